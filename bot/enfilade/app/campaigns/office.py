"""Finding a server's campaign, and adding to its record."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from enfilade.app.call import Call, Option
from enfilade.app.campaigns.forces import Force
from enfilade.app.campaigns.ledger import Ledger, derive
from enfilade.app.campaigns.record import EVENT, Enlistment, Event, Terms
from enfilade.core.refusal import Refusal
from enfilade.kit.asking import Ask
from enfilade.kit.names import did_you_mean, matches
from enfilade.kit.wording import Choice, quoted, series
from enfilade.store.campaigns import CampaignRow

T = TypeVar("T")

AT = "at"
"""An option that pickers carry: the record's length, so that a double tap acts once."""


@dataclass(frozen=True)
class Campaign:
    row: CampaignRow
    record: Sequence[Event]

    @property
    def name(self) -> str:
        return self.row.name

    @cached_property
    def ledger(self) -> Ledger:
        return derive(self.record)

    @property
    def terms(self) -> Terms:
        return next(event for event in reversed(self.record) if isinstance(event, Terms))

    def with_event(self, event: Event) -> "Campaign":
        return Campaign(self.row, [*self.record, event])

    def is_run_by(self, call: Call) -> bool:
        return call.who.manager or call.who.id == self.terms.organiser.id

    def check_organiser(self, call: Call) -> None:
        if not self.is_run_by(call):
            raise Refusal(
                f"Only {self.name}'s organiser, {self.terms.organiser.name}, or a server manager "
                "can change it. Ask one of them."
            )

    def check_open(self) -> None:
        if self.terms.ended:
            raise Refusal(f"{self.name} has ended. Reopen it with /campaign settings ended:no.")

    def check_player(self, call: Call, forces: Sequence[Force]) -> None:
        if not self.is_run_by(call) and all(p.id != call.who.id for f in forces for p in f.players):
            raise Refusal(
                f"You play neither {forces[0].name} nor {forces[1].name}. The organiser can add "
                "you with /campaign players."
            )

    def force(self, call: Call, option: str, prompt: str = "Which force?") -> Force:
        forces = list(self.ledger.forces.values())
        if not forces:
            raise Refusal(f"{self.name} has no forces yet. Add them with /campaign enlist.")
        return pick(call, option, prompt, forces, lambda force: force.name, "force")


def pick(
    call: Call, option: str, prompt: str, things: Sequence[T], name: Callable[[T], str], what: str
) -> T:
    """One of these, by its name or a unique part of it."""
    typed = call.options.get(option)
    found = matches(typed, things, lambda thing: [name(thing)]) if typed else things
    if typed and len(found) == 1:
        return found[0]
    if found:
        names = [name(thing) for thing in found]
        question = f"{quoted(typed)} could be {series(names, 'or', most=6)}." if typed else prompt
        raise Ask(option, question, [Choice(each, label=each) for each in names])
    known = [name(thing) for thing in things]
    advice = f"{did_you_mean(typed or '', known)} Use {series(known, 'or', most=12)}."
    raise Refusal(
        f"No {what} is called {quoted(typed or '')}.{advice if known else ' There is none.'}"
    )


async def read_campaign(call: Call, row: CampaignRow) -> Campaign:
    bodies = await call.services.campaigns.events(row.id)
    return Campaign(row, [EVENT.validate_json(body) for body in bodies])


async def find_campaign(call: Call) -> Campaign:
    """The one named, which may be left out where the server has only one."""
    rows = await call.services.campaigns.of(call.request.server)
    if not rows:
        raise Refusal("This server has no campaign. Start one with /campaign create.")
    if len(rows) == 1 and "campaign" not in call.options:
        return await read_campaign(call, rows[0])
    row = pick(call, "campaign", "Which campaign?", rows[::-1], lambda row: row.name, "campaign")
    return await read_campaign(call, row)


@asynccontextmanager
async def in_office(call: Call) -> AsyncIterator[None]:
    """One change at a time to a server's campaigns. A channel's lock is always taken first."""
    async with call.tables.lock(f"campaigns of {call.request.server}"):
        yield


@asynccontextmanager
async def changing(call: Call, *, organiser_only: bool = True) -> AsyncIterator[Campaign]:
    async with in_office(call):
        key = call.request.key
        if key and await call.services.campaigns.has_key(key):
            raise Refusal("That is already in the record. /campaign history shows it.")
        campaign = await find_campaign(call)
        if organiser_only:
            campaign.check_organiser(call)
        if call.options.setdefault(AT, str(len(campaign.record))) != str(len(campaign.record)):
            raise Refusal(
                f"{campaign.name} has changed since that button, so I did nothing. Look at "
                "/campaign history, then send the command again."
            )
        yield campaign


async def add_event(call: Call, campaign: Campaign, event: Event) -> Campaign:
    seq, body = len(campaign.record) + 1, EVENT.dump_json(event).decode()
    await call.services.campaigns.append(campaign.row.id, seq, call.request.key, body)
    return campaign.with_event(event)


async def check_not_fighting(call: Call, campaign: Campaign, *forces: Force) -> None:
    for row in await call.services.campaigns.fielded_in_campaign(campaign.row.id):
        if row.force in (force.number for force in forces):
            game = await call.tables.journal.game(row.game)
            raise Refusal(
                f"{campaign.ledger.forces[row.force].name} is in a live game"
                f"{f', {game.name}' if game else ''}. Finish that with /game end first."
            )


async def suggest_campaigns(call: Call) -> Sequence[Choice]:
    rows = await call.services.campaigns.of(call.request.server)
    return [Choice(row.name, label=row.name) for row in reversed(rows)]


async def suggest_forces(call: Call) -> Sequence[Choice]:
    record = (await find_campaign(call)).record
    names = (event.force.name for event in record if isinstance(event, Enlistment))
    return [Choice(name, label=name) for name in names]


CAMPAIGN = Option("campaign", "The campaign, if the server has several", suggest_campaigns)
FORCE = Option("force", "An enlisted force", suggest_forces)
