"""The referee: one neutral request in, one neutral reply out, whichever front it came from."""
