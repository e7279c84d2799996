"""A game as an append-only list of entries, and the live games replayed from them."""
