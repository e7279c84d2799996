"""The one error meant for players."""


class Refusal(Exception):
    """An order that cannot be carried out. Its text names the cause and what would work."""
