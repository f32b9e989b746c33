"""Launching, limits, workers and interpreters. Nothing here knows of problems."""
