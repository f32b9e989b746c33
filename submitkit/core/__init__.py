"""The values that every other folder passes around."""
