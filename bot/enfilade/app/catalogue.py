"""Every command. The fronts, help and the reference are all built from this."""

from enfilade.app.call import Command
from enfilade.app.commands import (
    actions,
    board,
    campaign_battles,
    campaign_forces,
    campaigns,
    corrections,
    forces,
    free_rolls,
    games,
    help_pages,
    house,
    log,
    luck,
    odds,
    privacy,
    quick,
    reports,
    rulings,
    seats,
    table_settings,
    undo,
    waiting,
    why,
)
from enfilade.core.refusal import Refusal
from enfilade.kit.names import did_you_mean
from enfilade.kit.wording import quoted, series

GROUPS = {
    "game": "Start, join and end a game",
    "unit": "Add, change and show units",
    "point": "Supply points",
    "campaign": "Lasting forces, results and standings",
    "house": "This server's house rules",
    "force": "Ready-made forces, and this server's own",
}

_TOPICS = (
    games, seats, table_settings, actions, waiting, board, corrections, undo, why, log, luck,
    free_rolls, quick, odds, rulings, house, forces, reports, campaigns, campaign_forces,
    campaign_battles, privacy, help_pages,
)  # fmt: skip

COMMANDS: dict[str, Command] = {c.name: c for topic in _TOPICS for c in topic.COMMANDS}


def find_command(name: str) -> Command:
    if name in COMMANDS:
        return COMMANDS[name]
    group = name.partition(" ")[0]
    if group in GROUPS:
        inside = [f"/{known}" for known in COMMANDS if known.startswith(f"{group} ")]
        raise Refusal(f"There is no command {quoted('/' + name)}. Use {series(inside, 'or')}.")
    hint = did_you_mean(f"/{name}", (f"/{known}" for known in COMMANDS))
    raise Refusal(f"There is no command {quoted('/' + name)}.{hint} /help lists them all.")
