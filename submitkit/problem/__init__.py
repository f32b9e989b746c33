"""A problem as it is stored: its source, header, samples and style, and the comparison rule."""
