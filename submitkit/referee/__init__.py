"""What the checks work with: the solution, the checker and the reference. See referee.py."""
