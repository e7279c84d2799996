"""The commands, by topic. Each module lists its own in `COMMANDS`."""
