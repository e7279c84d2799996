"""One package for each game. Each has a `SYSTEM`, and a data folder of the same id."""
