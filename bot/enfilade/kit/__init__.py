"""What every game is built from: its record, its orders, and reading what players type."""
