"""Turning samples and claims into a Spec, and that into a `describe`. Start with drafts.py."""
