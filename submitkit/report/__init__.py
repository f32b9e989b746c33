"""Everything that the kit prints."""
