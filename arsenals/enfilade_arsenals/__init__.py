"""The numbers of each game, as YAML: one folder a game."""
