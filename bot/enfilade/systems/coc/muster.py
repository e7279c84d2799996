"""Turning force lists into units, and starting a battle."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from enfilade.core.pool import SIX
from enfilade.core.procedure import Procedure, Roll
from enfilade.core.refusal import Refusal
from enfilade.kit import limits
from enfilade.kit.forces import ForceList, TeamList, UnitList
from enfilade.kit.mods import Mod, Mods, read_mods
from enfilade.kit.names import clean_name, squash, whole
from enfilade.kit.pieces import Side
from enfilade.kit.rolls import TOTAL, summed
from enfilade.kit.system import Outcome, Plan
from enfilade.kit.weapon_lists import Arm, find_weapon, read_counts
from enfilade.kit.wording import Line
from enfilade.systems.coc import markers
from enfilade.systems.coc.rules import Ammo, Quality, Rules
from enfilade.systems.coc.state import Battle, Leader, Platoon, Team, Unit, Vehicle
from enfilade.systems.coc.words import FIRERS_STATE, TRAITS

ON_A_NEW_UNIT = (
    *TRAITS,
    *FIRERS_STATE,
    Mod("hidden", "kept off the other side's board until it acts"),
    Mod("junior", "a leader on his own is a junior, not a senior"),
)


def plan_start(rules: Rules, forces: Sequence[tuple[Side, ForceList]]) -> Plan[Battle]:
    platoon = Platoon(bombardment=rules.bombardment.rounds.value)
    battle = Battle(platoons=(platoon, platoon))
    for side, force in forces:
        for index, listed in enumerate(force.units):
            battle, _ = enlist(rules, battle, side, listed, str(index))
    stages = [_starting_morale(rules, battle, side) for side, _ in forces]

    def finish(morale: tuple[int, ...]) -> Outcome[Battle]:
        ready = battle
        lines = []
        for (side, _), value in zip(forces, morale, strict=True):
            ready = ready.with_platoon(
                side.number, replace(ready.platoon(side.number), morale=value)
            )
            lines.append(Line(f"force morale {value}.", lead=side.name))
        return Outcome(ready, "", lines)

    return Plan("Force morale", Procedure((), stages, finish))


def enlist(
    rules: Rules, battle: Battle, side: Side, listed: UnitList, place_in_list: str = ""
) -> tuple[Battle, Unit]:
    """Add a unit under the side's next id. One that players add is called by its name."""
    limits.check_units(len(battle.units) + 1)
    platoon = battle.platoon(side.number)
    if listed.weapons or listed.teams or listed.men:
        platoon = replace(platoon, units_numbered=(place := platoon.units_numbered + 1))
        unit_id = f"{side.letter}{place}"
    else:
        platoon = replace(platoon, leaders_numbered=(place := platoon.leaders_numbered + 1))
        unit_id = f"{side.letter}L{place}"
    name = clean_name(listed.name)
    blank = Unit(unit_id, side.number, place, name, unit_id if place_in_list else name)
    mods = read_mods(listed.mods, ON_A_NEW_UNIT)
    unit = with_traits(rules, equip(rules, blank, listed, mods, place_in_list), mods)
    battle = battle.with_platoon(side.number, platoon).with_units(unit)
    battle = markers.worsen(rules, battle, unit_id)
    return battle, battle.units[unit_id]


def equip(rules: Rules, unit: Unit, listed: UnitList, mods: Mods, place_in_list: str = "") -> Unit:
    """A listed weapon comes with its full crew and ammunition."""
    if listed.teams and (listed.weapons or listed.men):
        raise Refusal(f"{unit.name} has both teams and weapons of its own. Give one or the other.")
    if len(listed.teams) > limits.TEAMS_IN_A_UNIT:
        raise Refusal(f"A section has at most {limits.TEAMS_IN_A_UNIT} teams. Split {unit.name}.")
    lists = listed.teams or (TeamList(name="team", weapons=listed.weapons, men=listed.men),)
    lists = tuple(team for team in lists if team.weapons or team.men or listed.teams)
    if not lists and not listed.leader:
        raise Refusal(f"{unit.name} needs weapons or men, such as weapons:6 rifles + bren.")
    carried: dict[str, int | None] = {}
    teams: list[Team] = []
    for index, team_list in enumerate(lists):
        team_id = _team_id(unit, team_list, teams) if len(lists) > 1 else unit.id
        team = _team(rules, team_id, team_list, carried, short_handed="one-crew" in mods)
        teams.append(replace(team, listed=place_in_list and f"{place_in_list}.{index}"))
    if teams:
        teams[0] = replace(teams[0], shock=mods.number("shock") or 0)
    leader = _leader(rules, listed, junior=bool(teams) or "junior" in mods)
    if leader and place_in_list:
        leader = replace(leader, listed=f"{place_in_list}.leader")
    section = len(teams) > 1 or bool(teams and leader)
    carried = _carried(rules, listed, carried, section=section)
    stock = _stock(rules, teams, carried)
    return replace(
        unit,
        teams=tuple(teams),
        leader=leader,
        section=section,
        carried=tuple(carried),
        ammo=dict(stock),
        stock=stock,
    )


def with_traits(rules: Rules, unit: Unit, mods: Mods) -> Unit:
    """Apply the words that describe a unit, leaving the rest as it was."""
    quality = cast("Quality | None", mods.one_among("green", "regular", "elite"))
    barrels, armour = mods.number("barrels"), mods.number("armour")
    arms = [rules.weapons[arm.weapon] for team in unit.teams for arm in team.arms]
    if barrels and barrels > 1 and not any(weapon.mountable for weapon in arms):
        raise Refusal("Only a machine gun or a gun has several barrels. Leave barrels= out.")
    if mods.only("he", "strike").given and not any(w.kind.value == "gun" for w in arms):
        raise Refusal("Only a gun takes he= and strike=. List gun among the weapons.")
    if armour is not None:
        if len(unit.teams) != 1 or unit.leader:
            raise Refusal("A vehicle is one crew with no leader of its own. Leave armour= out.")
        unit = replace(unit, vehicle=replace(unit.vehicle or Vehicle(armour), armour=armour))
    stance = unit.stance
    if "pinned" in mods or "firer-pinned" in mods:
        stance = markers.marked(stance, "pinned")
    he, strike = mods.number("he"), mods.number("strike")
    return replace(
        unit,
        quality=quality or unit.quality,
        storm=unit.storm or "storm" in mods,
        hidden=unit.hidden or "hidden" in mods,
        barrels=barrels or unit.barrels,
        he=unit.he if he is None else he,
        strike=unit.strike if strike is None else strike,
        stance=replace(stance, tactical=stance.tactical or "tactical" in mods),
    )


def _team_id(unit: Unit, listed: TeamList, others: Sequence[Team]) -> str:
    team_id = f"{unit.id}.{squash(listed.name) or len(others) + 1}"
    if any(team.id == team_id for team in others):
        raise Refusal(f"{unit.name} has two teams called {listed.name}. Number them.")
    return team_id


def _team(
    rules: Rules,
    team_id: str,
    listed: TeamList,
    carried: dict[str, int | None],
    *,
    short_handed: bool,
) -> Team:
    arms = []
    for weapon, number in (
        read_counts(listed.weapons, rules.weapons) if listed.weapons else {}
    ).items():
        kind = rules.kind_of(weapon)
        if kind == "barrage":
            raise Refusal("Medium mortars fire from off the table. Call them in with /bombard.")
        if kind in ("thrown", "smoke"):
            carried[weapon] = number
        else:
            arms.append(Arm(weapon, number or 1))
    crews = (1 if short_handed else rules.weapons[arm.weapon].crew.value for arm in arms)
    needed = max(1, sum(arm.count * crew for arm, crew in zip(arms, crews, strict=True)))
    men = whole(str(needed if listed.men is None else listed.men), "men", 1, limits.MEN_IN_A_TEAM)
    return Team(team_id, clean_name(listed.name), tuple(arms), men)


def _leader(rules: Rules, listed: UnitList, *, junior: bool) -> Leader | None:
    if not listed.leader:
        return None
    weapon = find_weapon(listed.leader, rules.weapons)
    if rules.kind_of(weapon) != "small-arms":
        raise Refusal(f"A leader cannot carry the {weapon}. Give him an SMG, a rifle or a pistol.")
    name = clean_name(listed.leader_name) if listed.leader_name else ""
    return Leader("junior" if junior else "senior", weapon, name)


def _carried(
    rules: Rules, listed: UnitList, in_teams: dict[str, int | None], *, section: bool
) -> dict[str, int | None]:
    carried = in_teams | (read_counts(listed.carries, rules.weapons) if listed.carries else {})
    for weapon in carried:
        if rules.weapons[weapon].ammo.value is None:
            raise Refusal(f"The {weapon} needs a man to fire it. List it among a team's weapons.")
    kinds = {rules.kind_of(weapon) for weapon in carried}
    usual = (rules.first_of(kind) for kind in ("thrown", "smoke") if section and kind not in kinds)
    return dict.fromkeys(filter(None, usual)) | carried


def _stock(rules: Rules, teams: Sequence[Team], carried: dict[str, int | None]) -> dict[Ammo, int]:
    stock: Counter[Ammo] = Counter()
    for weapon, number in carried.items():
        if ammo := rules.weapons[weapon].ammo.value:
            stock[ammo] += number or rules.ammunition[ammo].value
    for arm in (arm for team in teams for arm in team.arms):
        if ammo := rules.weapons[arm.weapon].ammo.value:
            stock[ammo] += arm.count * rules.ammunition[ammo].value
    return dict(stock)


def _starting_morale(rules: Rules, battle: Battle, side: Side) -> Roll[tuple[int, ...]]:
    qualities = Counter(u.quality for u in battle.units.values() if u.side == side.number)
    quality: Quality = max(qualities, key=qualities.__getitem__, default="regular")
    table, modifier = rules.morale.start, rules.morale.start_modifier[quality]
    pool = summed(
        "morale",
        f"{side.name} morale die",
        1,
        table.why(f"Force morale starts at {', '.join(map(str, table.value))} on 1 to 6."),
        modifier.why(f"A {quality} force adds {modifier.value} to the die."),
    )

    def look_up(face: int) -> int:
        return table.value[min(SIX, max(1, face + modifier.value)) - 1]

    return Roll(lambda _: pool, lambda so_far, tally: (*so_far, look_up(tally[TOTAL])))
