"""Reading a solution for what would work here and fail on the judge."""
