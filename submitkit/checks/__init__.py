"""The checks that commands are made of. Each yields findings, and decide.py gives the verdict."""
