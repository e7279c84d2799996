synonyms:
  target number: [tn, to hit, score to hit]
  armour: [armor, armoured, armored, tank]
  mg: [machine gun, machinegun]
  he: [high explosive]
  flank: [side, rear]
  suppress: [suppression, pinned, pin]
  disruption: [disrupted, damage]
  fall back: [retreat, fallback, withdraw]
  reaction: [react, save, saving throw, defence]
  remove: [destroy, kill, knock out, knocked out]
  uphill: [hill, higher ground]
  fire: [shoot, shot]
  arc: [sideways, traverse, angle]
  rally: [get rid of, recover]
  radio: [wireless]
  infantry: [soft target]

entries:
  target-number:
    title: Target number
    asks: [what is the target number, what do I need to hit, target number at long range, short range modifier]
    answer: Each die succeeds on the target number (TN), which begins at {target-number.start}.
    lines:
      - Short range: "{target-number.range.short|signed}"
      - Effective range: "{target-number.range.effective|signed}"
      - Long range: "{target-number.range.long|signed}"
      - Flank or rear: "{target-number.flank|signed}"

  off-the-scale:
    title: Target numbers off the scale
    asks: [target number over 6, target number under 2, target number off the scale]
    answer: A TN over {target-number.highest} stays there, and costs a die for each step.
    lines:
      - A TN under {target-number.lowest} stays there, and gains a die for each step.

  flank:
    title: Flank and rear shots
    asks: [flank shot, firing at the rear, is there a bonus for the flank]
    answer: A shot at the flank or rear is {target-number.flank|signed} to the target number.
    lines:
      - Add the mod flank or rear. [note]

  dice:
    title: Firepower and anti-tank dice
    asks: [how many dice do I roll, what is fp, firepower or anti-tank dice, what if no dice are left]
    answer: Roll the unit's firepower (FP) at a soft target, or its anti-tank dice (AT) at armour.
    source: stated
    lines:
      - A shot with no dice left cannot be taken.

  ranges:
    title: Range limits
    asks: [how far can a unit fire, maximum range, what are the range bands]
    answer: Each unit has its own limits for short, effective and long range, from your list.
    source: stated
    lines:
      - Enter them as ranges=8/16/32. A band includes its far end. [note]

  moving:
    title: Moving and firing
    asks: [can I move and fire, double move penalty, triple move, firing on the move]
    answer: >-
      A single move is {dice.move.single|signed} to the dice, a double move
      {dice.move.double|signed} and a triple move {dice.move.triple|signed}.
    lines:
      - Small turrets have their own figures. [stated]
      - A second move in a turn {moves.add-up?adds to|replaces} the first.

  uphill:
    title: A target uphill
    asks: [firing uphill, target is on a hill, uphill penalty]
    answer: A target uphill is {dice.uphill|signed} to the dice.

  reaction:
    title: Reaction dice
    asks: [how do reaction dice work, does the target get a save, when does the target react]
    answer: If any die succeeded, the target rolls its reaction dice, needing {reaction.succeeds-on|need}.
    lines:
      - When suppressed: "{reaction.suppressed|need}"

  cover:
    title: Cover
    asks: [what does cover do, hard cover bonus, light cover, medium cover]
    answer: >-
      Cover adds reaction dice: {reaction.cover.light} in light, {reaction.cover.medium} in medium
      and {reaction.cover.hard} in hard.

  disruption:
    title: Disruption
    asks: [how does disruption work, how many disruptions remove a unit, how do I destroy a tank]
    answer: >-
      {effect.net-successes?Each success beyond the target's|Rolling more successes than the target}
      is one disruption.
    lines:
      - It takes {effect.removed-at} to remove a unit.

  suppression:
    title: Suppression
    asks: [when is a unit suppressed, can a suppressed unit fire, can a suppressed tank fire, what do sixes do]
    answer: A target is suppressed if the firer rolls more 6s than it does. It then cannot fire. [stated]
    lines:
      - It reacts on {reaction.suppressed|need} while suppressed.

  falling-back:
    title: Falling back
    asks: [how far does a unit fall back, when does a unit fall back, unmatched sixes]
    answer: >-
      A unit that one shot suppresses and disrupts falls back {effect.fall-back}", plus
      {effect.fall-back-dice|dice} for each unmatched 6.

  rally:
    title: Rallying
    asks: [how do I rally, how to remove suppression, recover from disruption]
    answer: A rally removes what the players say. We do not have the author's rule for it. [default]
    lines:
      - >-
        Unless you say otherwise, it {rally.lifts-suppression?lifts|leaves} suppression and removes
        {rally.disruption} disruption.
      - Use /rally, with shock:1 to remove a disruption. [note]

  driver-aimed:
    title: Driver-aimed guns
    asks: [driver aimed, can a driver-aimed gun fire after moving, opportunity fire]
    answer: A driver-aimed gun cannot fire if the vehicle moved. [stated]
    lines:
      - >-
        It may take opportunity fire
        {traits.driver-aimed.opportunity-after-moving?even after a move|only if it stayed still}.

  hull-mounted:
    title: Hull-mounted weapons
    asks: [hull mounted, arc of a hull gun, can a hull gun fire from behind cover, hull down]
    answer: A hull-mounted weapon fires up to {traits.hull-mounted.angle}° either side of the front.
    lines:
      - From behind light cover: "{traits.hull-mounted.fires-from.light?yes|no}"
      - From behind medium cover: "{traits.hull-mounted.fires-from.medium?yes|no}"
      - From behind hard cover: "{traits.hull-mounted.fires-from.hard?yes|no}"

  anti-armour-mg:
    title: Anti-armour machine guns
    asks: [anti armour mg, can a machine gun hurt a tank, mg against armour]
    answer: >-
      Against armour, an anti-armour MG rolls its FP less the target's reaction dice. The target
      still reacts in full. [stated]
    lines:
      - Dice for cover {traits.anti-armour-mg.counts-cover?come off too|do not come off}.

  one-man-turret:
    title: One-man turrets
    asks: [one man turret, one-man turret penalty, moving with a one-man turret]
    answer: >-
      Single, double and triple moves change a one-man turret's dice by
      {traits.one-man-turret.single|signed}, {traits.one-man-turret.double|signed} and
      {traits.one-man-turret.triple|signed}, in place of the usual figures.
    lines:
      - Its listed dice already include its own -1. Never take that off again. [stated]

  two-man-turret:
    title: Two-man turrets
    asks: [two man turret, two-man turret penalty, moving with a two-man turret]
    answer: >-
      Single, double and triple moves change a two-man turret's dice by
      {traits.two-man-turret.single|signed}, {traits.two-man-turret.double|signed} and
      {traits.two-man-turret.triple|signed}, in place of the usual figures.

  no-he:
    title: Guns with no HE
    asks: [no he, gun against infantry, do guns have high explosive]
    answer: >-
      Against soft targets, a gun with no HE is a further {traits.no-he.effective|signed} TN at
      effective range and {traits.no-he.long|signed} at long.
    lines:
      - At short range: "{traits.no-he.short?{traits.no-he.short|signed}|no change}"
      - A gun has HE unless it is marked no-he. [stated]

  no-radios:
    title: No radios
    asks: [no radios, command group distance, how far from the leader, command radius]
    answer: >-
      With no radios, a command group reaches {command-group.no-radios}" from its leader, not
      {command-group.reach}".

  two-weapons:
    title: Two weapons
    asks: [two weapons, can I fire both weapons, fire the gun and the mg in the same turn]
    answer: >-
      A vehicle with the two-weapons trait fires
      {traits.two-weapons.one-a-turn?only one of them each turn, chosen before rolling|both}.

  mounts:
    title: Hull and turret on one vehicle
    asks: [do turret traits affect a hull weapon, weapons in different mounts, which weapon has the trait]
    answer: Turret traits do not touch a hull weapon, nor hull traits a turret weapon.
    source: stated
    lines:
      - Put the weapon before a word to give it to that one alone, as in mg-fp=4 or gun-hull-mounted. [note]

  published:
    title: Published vehicle figures
    asks: [which figures are published, Mk VIb firepower, M11/39 reaction, L3/35 reaction, Matilda stats]
    answer: >-
      The author's example gives a Mk VIb {published.fp.mk-vib} FP, an M11/39 reaction
      {published.reaction.m11-39} and an L3/35 reaction {published.reaction.l3-35}.
    lines:
      - Every other figure in the ready-made forces is our stand-in. [default]

not-covered:
  artillery: [mortar, barrage, indirect fire, aircraft, smoke]
  assaults: [close assault, melee, close combat, grenade, overrun]
  command dice: [activation, initiative, who goes first, how many command dice]
  move distances: [how far can a tank move, vehicle speed, difficult terrain]
  morale: [morale test, rout, break point]
  spotting: [line of sight, visibility]

weapon-card:
  asks: [dice, range, stats]
  lines:
    - Its dice and range limits are the unit's own, from your list. [stated]
    - Against soft targets: FP dice{.kind=gun?, with HE unless it is marked no-he} [stated]
    - Against armour: "{.kind=gun?AT dice} [stated]"
    - Against armour: "{.kind=machine-gun?if it is an anti-armour MG, FP less the target's reaction} [stated]"
    - Mount: "{.in-hull?hull-mounted, firing up to {traits.hull-mounted.angle}° off the front}"
