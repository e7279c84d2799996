"""Commands."""

from enfilade.app.call import Command

COMMANDS: list[Command] = []
