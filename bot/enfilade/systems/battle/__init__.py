"""Battle, hit-and-save variant."""

from enfilade.kit import enlisting, suggesting
from enfilade.kit.system import Action, System
from enfilade.systems.battle import board, firing, movement, units, words
from enfilade.systems.battle.rules import Rules
from enfilade.systems.battle.state import Field

_COVERS = suggesting.words(words.COVERS)
_SHOT = {"range": board.ranges, "cover": _COVERS, "mods": suggesting.mods(words.SHOOTING)}
_UNIT = {"unit": suggesting.units}

_ACTIONS: list[Action[Rules, Field]] = [
    Action(
        "fire",
        firing.plan_fire,
        {"firer": suggesting.units, "target": board.targets, **_SHOT, "weapon": board.weapons_held},
    ),
    Action("move", movement.plan_move, {**_UNIT, "pace": suggesting.words(words.PACES)}),
    Action("turn", movement.plan_turn, {}),
    Action("unit add", units.plan_add, enlisting.new_unit_options(words.ON_A_NEW_UNIT)),
    Action(
        "unit set",
        units.plan_set,
        {
            **_UNIT,
            "men": None,
            "cover": _COVERS,
            "mods": suggesting.mods(words.ON_A_UNIT),
            "name": None,
        },
    ),
    Action("unit remove", units.plan_remove, _UNIT),
]

SYSTEM = System(
    id="battle",
    name="Battle",
    credit="Battle is by Charles Grant, and this is a hobbyist's hit-and-save reworking of it.",
    rules=Rules,
    state=Field,
    start=units.plan_start,
    actions=_ACTIONS,
    quick=Action("quick", firing.plan_quick, {"weapons": suggesting.weapons, **_SHOT}),
    pieces=board.pieces,
    overview=board.overview,
    card=board.card,
    roll_call=units.roll_call,
    turn_out=units.turn_out,
    lacks={"grenade": "Its rules have no grenades: the nearest is fire at close assault range."},
)
