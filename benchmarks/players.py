"""Tables of Chain of Command, played through the loopback. A refusal stops the benchmark."""

import itertools

from tests.support.loopback import Loopback, until
from tests.support.payloads import Answer

SERVERS = [(number + 1) << 22 for number in range(100)]

_SHOTS = [("B1", "G1"), ("G2", "B2"), ("B3", "G3"), ("G1", "B1"), ("B2", "G2"), ("G3", "B3")]
_TYPING = [
    ("firer", {}),
    ("target", {"firer": "B1"}),
    ("range", {"firer": "B1", "target": "G1"}),
    ("cover", {"firer": "B1", "target": "G1", "range": "14"}),
    ("mods", {"firer": "B1", "target": "G1", "range": "14"}),
]


def seat(number: int) -> dict[str, int]:
    """Each table has a channel and a player of its own."""
    guild = SERVERS[number % len(SERVERS)]
    return {"guild": guild, "channel": 1_000_000 + number, "user": 2_000_000 + number}


class Table:
    def __init__(self, discord: Loopback, number: int) -> None:
        self._discord, self._seat = discord, seat(number)
        self._shots, self._typing = itertools.cycle(_SHOTS), itertools.cycle(_TYPING)
        for _ in range(number % len(_TYPING)):
            next(self._typing)

    async def start(self) -> None:
        await self._order("game start", "begins", side1="british-1944", side2="german-1944")

    async def fire(self) -> None:
        firer, target = next(self._shots)
        says = f"{firer} fires on {target}:"
        answer = await self._order(
            "fire", says, firer=firer, target=target, range="14", cover="light"
        )
        assert " dice at " in answer.text, answer.text
        assert "Why?" in answer.buttons, answer.buttons

    async def correct(self) -> None:
        await self._order("correct", "Corrected:", cover="hard")

    async def undo(self) -> None:
        await self._order("undo", "undone")

    async def last(self) -> None:
        await self._order("last", " fires on ")

    async def chart(self) -> None:
        options = {"firer": "B1", "target": "G1", "range": "14", "cover": "light"}
        answer = await self._discord.slash("odds", **self._seat, **options)
        shown = self._discord.shown[answer.interaction["id"]]
        # A slow chart follows its text.
        await until(lambda: any("chart.png" in each.files for each in shown))

    async def suggest(self) -> None:
        option, given = next(self._typing)
        assert await self._discord.suggest("fire", option, **self._seat, **given), option

    async def _order(self, command: str, says: str, **options: str) -> Answer:
        answer = await self._discord.slash(command, **self._seat, **options)
        assert says.lower() in answer.text.lower(), answer.text
        assert not answer.private, answer.text
        return answer


async def store_a_row(discord: Loopback, number: int) -> None:
    """The floor's one command."""
    answer = await discord.slash("store", **seat(number), text="B1 fires on G1")
    assert answer.text == "Stored.", answer.text
