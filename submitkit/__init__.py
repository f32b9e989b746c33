"""A local judge and stress tester for competitive programming in Python."""

__version__ = "0.2.0"
