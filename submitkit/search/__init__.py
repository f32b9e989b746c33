"""The stress engine: generate inputs, try them, and shrink the first that fails."""
