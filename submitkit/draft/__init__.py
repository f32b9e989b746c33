"""Samples → a shape → the source of a generator. Start with generator.py."""
