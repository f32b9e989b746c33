"""C and C++, in which a reference or a generator may be written."""
