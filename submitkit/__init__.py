"""A local judge and stress tester for BOJ and Programmers solutions."""

__version__ = "0.1.0"
