"""A server's own forces, and the files that they come in."""
