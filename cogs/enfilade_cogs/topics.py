"""One cog for each topic. Their names are prefixed, to keep clear of a host bot's own."""

from enfilade_cogs.slash import Topic, group, slash


class Games(Topic, name="Enfilade games"):
    game = group("game")
    unit = group("unit")
    status = slash("status")
    help = slash("help")
    privacy = slash("privacy")


class Shooting(Topic, name="Enfilade shooting"):
    fire = slash("fire")
    grenade = slash("grenade")
    mortar = slash("mortar")
    bombard = slash("bombard")


class Supply(Topic, name="Enfilade supply"):
    resupply = slash("resupply")
    point = group("point")


class Turns(Topic, name="Enfilade turns"):
    phase = slash("phase")
    points = slash("points")
    turn = slash("turn")
    move = slash("move")
    rally = slash("rally")
    morale = slash("morale")


class Dice(Topic, name="Enfilade dice"):
    dice = slash("dice")
    allocate = slash("allocate")
    roll = slash("roll")


class Records(Topic, name="Enfilade records"):
    last = slash("last")
    why = slash("why")
    correct = slash("correct")
    undo = slash("undo")
    log = slash("log")
    luck = slash("luck")
    report = slash("report")


class Rulings(Topic, name="Enfilade rulings"):
    quick = slash("quick")
    odds = slash("odds")
    rule = slash("rule")
    weapon = slash("weapon")


class Club(Topic, name="Enfilade club"):
    house = group("house")
    force = group("force")
    campaign = group("campaign")


TOPICS = (Games, Shooting, Supply, Turns, Dice, Records, Rulings, Club)
