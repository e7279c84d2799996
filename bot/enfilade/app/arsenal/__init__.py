"""Loading the games and their numbers."""
