"""Putting a shot's harm on the table, and telling the players what to move."""

from collections.abc import Sequence
from dataclasses import replace

from enfilade.core.pool import SIX
from enfilade.core.procedure import Measure
from enfilade.core.trace import Reason
from enfilade.kit.rolls import TOTAL
from enfilade.kit.system import Forecast
from enfilade.kit.wording import Line, count, men, sentence
from enfilade.systems.coc import leaders, markers
from enfilade.systems.coc.harm import Harm, Loss, casualties
from enfilade.systems.coc.leaders import leader_call, orders_left, wounded
from enfilade.systems.coc.parties import Party, figures, leaders_with, party, team_call
from enfilade.systems.coc.rules import Rules
from enfilade.systems.coc.state import Battle, Team, Unit

_GONE = len(markers.SEVERITY)


def hurt(team: Team, loss: Loss | None) -> Team:
    """Kills beyond a team's men are lost, and a wiped-out team's shock goes with it."""
    if loss is None:
        return team
    left = max(0, team.men - loss.kills)
    return replace(team, men=left, shock=team.shock + loss.shock if left else 0)


def suffer(rules: Rules, battle: Battle, targets: Sequence[Party], harm: Harm) -> Battle:
    losses = {loss.team: loss for loss in harm.losses}
    for unit_id, wound in harm.wounds:
        unit = battle.units[unit_id]
        if unit.leader:
            battle = battle.with_units(replace(unit, leader=wounded(unit.leader, wound)))
    for unit_id in dict.fromkeys(target.unit.id for target in targets):
        unit = battle.units[unit_id]
        teams = [hurt(team, losses.get(team.id)) for team in unit.teams]
        battle = markers.worsen(rules, battle.with_units(unit.with_teams(*teams)), unit_id)
    return battle


def toll(before: Battle, after: Battle, targets: Sequence[Party], harm: Harm) -> str:
    """For a headline: "1 killed, 2 shock, leader wounded"."""
    units = dict.fromkeys(target.unit.id for target in targets)
    dead = sum(_rank_and_file(before.units[u]) - _rank_and_file(after.units[u]) for u in units)
    shock = sum(loss.shock for loss in harm.losses if party(before, loss.team).teams)
    wounds = [wound for _, wound in harm.wounds]
    parts = [casualties(dead, shock)] if dead or shock or not wounds else []
    for wound in dict.fromkeys(wounds):
        number = wounds.count(wound)
        parts.append(f"{count(number, 'leader') if number > 1 else 'leader'} {wound}")
    return ", ".join(parts)


def news(after: Battle, target: Party) -> str:
    """For a headline: what has become of the target, if that has changed."""
    if target.notional:
        return ""
    now = party(after, target.id)
    if not now.body.men:
        return f" {now.body.call} is wiped out." if now.unit.teams else ""
    if now.stance.marker != target.stance.marker:
        return f" {now.body.call} is {now.stance.marker}."
    return ""


def on_the_table_now(rules: Rules, before: Battle, after: Battle, target: Party) -> list[Line]:
    """What to take off and put on, team by team, then how the whole body stands."""
    if target.notional:
        return []
    body = party(after, target.id).body
    teams = {team.id: team for team in body.unit.teams}
    largest_first = sorted(target.teams, key=lambda team: -team.men)
    changes = {team_call(body.unit, old): _change(old, teams[old.id]) for old in largest_first}
    own = changes.pop(body.call, "")
    lines = [Line(f"{change}.", lead=call) for call, change in changes.items() if change]
    lines += [
        Line(f"{wound}.", lead=leader_call(unit))
        for unit in leaders_with(before, target)
        if (wound := _leader_news(rules, unit, after.units[unit.id]))
    ]
    moved = own or lines or body.stance.marker != target.stance.marker
    if body.teams and moved:
        now = f"now {state_of(body)}"
        lines.append(Line(f"{own}. {sentence(now)}." if own else f"{now}.", lead=body.call))
    elif own:
        lines.append(Line(f"{own}.", lead=body.call))
    elif body.men and body.stance.marker != target.stance.marker:
        lines.append(Line(f"now {body.stance.marker}.", lead=body.call))
    return lines


def state_of(who: Party) -> str:
    parts = [men(who.men)] + [f"{who.shock} shock"] * bool(who.shock)
    return ", ".join(parts + [who.stance.marker] * (who.stance.marker != "ok"))


def why_state(rules: Rules, after: Battle, target: Party) -> list[Reason]:
    body = party(after, target.id).body
    if target.notional or not body.shock or body.unit.vehicle:
        return []
    return [markers.why_marked(rules, after, body)]


def forecast(rules: Rules, battle: Battle, target: Party) -> Forecast | None:
    body = target.body
    teams = body.teams
    if target.notional or target.unit.vehicle or not teams:
        return None
    present = leaders_with(battle, body)

    def severity(harm: Harm) -> int:
        losses = {loss.team: loss for loss in harm.losses}
        left = [hurt(team, losses.get(team.id)) for team in teams]
        if not any(team.men for team in left):
            return _GONE
        down = {unit_id for unit_id, wound in harm.wounds if wound != "wounded"}
        standing = figures(left, (unit for unit in present if unit.id not in down))
        marker = markers.marker_for(rules, sum(team.shock for team in left), standing)
        return max(markers.SEVERITY[marker], markers.SEVERITY[body.stance.marker])

    # More kills or shock than this on one team can change nothing.
    most_kills = max(SIX, *(team.men + 1 for team in teams))
    most_shock = max(1, figures(teams, present) * rules.state.broken_at.value)
    needs = dict.fromkeys((TOTAL, "hits", *leaders.SCORES), None)
    measure = Measure(read=severity, needs={**needs, "kills": most_kills, "shock": most_shock})
    now = markers.SEVERITY[body.stance.marker]
    steps = {"Pinned or worse": 1, "Broken or worse": 2, "Wiped out": _GONE}
    return Forecast(measure, {name: step for name, step in steps.items() if step > now})


def _rank_and_file(unit: Unit) -> int:
    return sum(team.men for team in unit.teams)


def _change(old: Team, new: Team) -> str:
    if not new.men:
        return f"wiped out, remove {men(old.men)}"
    dead, shock = old.men - new.men, new.shock - old.shock
    return ", ".join([f"remove {men(dead)}"] * bool(dead) + [f"add {shock} shock"] * bool(shock))


def _leader_news(rules: Rules, old: Unit, new: Unit) -> str:
    if not old.leader or not new.leader or old.leader == new.leader:
        return ""
    if new.leader.dead:
        return "killed, remove him"
    if new.leader.wounds > old.leader.wounds:
        return f"wounded, down to {count(orders_left(rules, new.leader), 'order')}"
    return "stunned until the turn ends"
