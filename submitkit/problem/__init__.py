"""A problem as it is stored in a workspace: its solution, samples, page and checker."""
