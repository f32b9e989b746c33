"""A solution, a checker, a reference: each something that answers a case, in another process."""
