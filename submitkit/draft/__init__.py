"""Samples and claims → a Spec → the source of a `describe`. Start with drafts.py."""
