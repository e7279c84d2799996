"""SQLite: every statement that the bot runs is in this package."""
