"""C++, and C for a reference or a generator. guest/ has what is compiled into their programs."""
