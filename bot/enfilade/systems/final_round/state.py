"""The table. These names are stored in journals: add fields with defaults, and rename none."""

from dataclasses import dataclass, field, replace

from enfilade.kit.pieces import Piece
from enfilade.systems.final_round.rules import Cover


@dataclass(frozen=True, slots=True)
class Aim:
    """What a team last fired on, or a gun was turned to."""

    teams: tuple[str, ...] = ()
    house: str | None = None
    range: str | None = None


@dataclass(frozen=True, slots=True)
class Team:
    """It fires and falls whole."""

    id: str
    side: int
    number: int
    name: str
    call: str
    weapon: str
    men: int = 1
    """A head count for reports. With none, the team is out of action."""
    listed: str = ""
    group: str | None = None
    house: str | None = None
    cover: Cover | None = None
    rof: int | None = None
    reduced: int | None = None
    firepower: int | None = None
    untrained: bool = False
    large: bool = False
    moved: bool = False
    hidden: bool = False
    aim: Aim | None = None

    @property
    def piece(self) -> Piece:
        """Enough to find it by name. The board adds the rest."""
        summary = f"{self.men} men" if self.men > 1 else "in action"
        return Piece(
            self.id,
            self.side,
            self.name,
            self.call,
            self.men,
            "ok" if self.men else "gone",
            summary if self.men else "out of action",
            hidden=self.hidden,
        )


@dataclass(frozen=True, slots=True)
class Field:
    teams: dict[str, Team] = field(default_factory=dict)
    numbered: tuple[int, int] = (0, 0)
    turn: int = 1

    def with_teams(self, *changed: Team) -> "Field":
        return replace(self, teams=self.teams | {team.id: team for team in changed})

    def without(self, team_id: str) -> "Field":
        return replace(self, teams={k: t for k, t in self.teams.items() if k != team_id})

    def in_order(self) -> list[Team]:
        return sorted(self.teams.values(), key=lambda team: (team.side, team.number))

    def inside(self, house: str) -> list[Team]:
        return [team for team in self.in_order() if team.men and team.house == house]
