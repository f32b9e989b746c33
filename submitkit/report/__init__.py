"""Everything that the kit prints. It reads findings and decisions, and changes none."""
