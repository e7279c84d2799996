synonyms:
  building: [house, farmhouse, barn]
  vehicle: [tank, armour, armor, panzer, half-track]
  double time: [run, running, sprint, at the double, rush]
  save: [saving throw, saving roll]
  flamethrower: [flame, flamer, burn]
  figure: [man, men, soldier, model]
  casualty: [dead, die first, removed, loss]

entries:
  to-hit:
    title: Ranges and the score to hit
    asks: [what do I need to hit, how far can a rifle shoot, what is short range, range bands]
    answer: >-
      Small arms hit on {bands.close-assault.to-hit|need} to {bands.close-assault.reach}",
      {bands.short.to-hit|need} to {bands.short.reach}" and {bands.long.to-hit|need} to
      {bands.long.reach}".
    lines:
      - Those are close assault, short and long range. [stated]

  dice:
    title: How many dice to roll
    asks: [how many dice does a squad roll, dice for a machine gun, firepower of rifles]
    answer: >-
      A rifle rolls {weapons.rifle.dice|dice}, an LMG {weapons.lmg.dice} and an HMG
      {weapons.hmg.dice}.

  hmg-range:
    title: An HMG past long range
    asks: [how far can an hmg fire, hmg beyond long range, heavy machine gun at 15 inches]
    answer: >-
      An HMG reaches {weapons.hmg.reach}". Past {bands.long.reach}" it rolls
      {weapons.hmg.far-dice|dice}, hitting on {weapons.hmg.far-to-hit|need}.

  saves:
    title: Saves and cover
    asks: [what do I save on, what cover is a building, are woods cover, save in a trench or bunker]
    answer: >-
      Each hit gets one save: {saves.cover.open|need} in the open, {saves.cover.light|need} in light
      cover and {saves.cover.heavy|need} in heavy cover.
    lines:
      - Light: woods and wooden buildings. [stated]
      - Heavy: trenches, stone buildings and bunkers. [stated]

  slow-move:
    title: Moving slowly and at double time
    asks: [how far can infantry move, save at double time, does moving slowly help in cover]
    answer: >-
      In the open, figures that moved {movement.slow}" or less save on {saves.cover.open|need}. At
      double time, {movement.double-time}", they save on {saves.double-time|need}.
    lines:
      - In cover the pace makes no difference. [stated]

  flame:
    title: Flame cones
    asks: [how does a flamethrower work, does cover help against a flamethrower, size of the cone]
    answer: >-
      Flame hits every figure in a cone {weapons.flamethrower.reach}" long and
      {weapons.flamethrower.cone-width}" wide at its end. Each saves on {saves.flame|need}, whatever
      its cover.
    lines:
      - Give the number in the cone with mods:figures=3. [note]

  casualties:
    title: Which figure falls
    asks: [which casualty do I take off, does the gunner fall first, what does a failed save do]
    answer: >-
      Each failed save removes one figure,
      {saves.riflemen-fall-first?riflemen before gunners|gunners before riflemen}.

  hand-held:
    title: Personal anti-tank weapons
    asks: [can infantry shoot a vehicle, bazooka range and strike, what does a piat need to hit]
    answer: >-
      A bazooka hits on {weapons.bazooka.to-hit|need} to {weapons.bazooka.reach}", and a PIAT on
      {weapons.piat.to-hit|need} to {weapons.piat.reach}".
    lines:
      - Panzerfaust: '{weapons.panzerfaust.to-hit|need} to {weapons.panzerfaust.reach}"'
      - Anti-tank rifle: '{weapons.at-rifle.to-hit|need} to {weapons.at-rifle.reach}"'
      - Strike: >-
          bazooka {weapons.bazooka.strike}, PIAT {weapons.piat.strike}, Panzerfaust
          {weapons.panzerfaust.strike}, anti-tank rifle {weapons.at-rifle.strike}

  tank-ranges:
    title: Tank range bands
    asks: [how far can a vehicle gun fire, what is point blank, what does a tank gun need to hit]
    answer: >-
      Point blank is to {tanks.bands.point-blank.reach}", short to {tanks.bands.short.reach}", medium
      to {tanks.bands.medium.reach}", long to {tanks.bands.long.reach}" and extreme to
      {tanks.bands.extreme.reach}".
    lines:
      - To hit, in that order: >-
          {tanks.bands.point-blank.to-hit|need}, {tanks.bands.short.to-hit|need},
          {tanks.bands.medium.to-hit|need}, {tanks.bands.long.to-hit|need},
          {tanks.bands.extreme.to-hit|need}

  knocking-out:
    title: Knocking out a vehicle
    asks: [how do I destroy a vehicle, strike against defence, does a hit knock out a vehicle]
    answer: >-
      A hit knocks a vehicle out when {tanks.strike-dice}D6 plus the strike
      {tanks.ties-knock-out?reaches|beats} its defence.
    open:
      stated: the tank range bands, and the personal weapons' scores to hit.
      unstated: how a hit is resolved. That part of the text is lost to us.
      bot: takes each defence and gun strike from the players.

  scale:
    title: Ground scale
    asks: [what is the ground scale, how many yards is an inch]
    answer: An inch stands for about 50 yards.
    source: stated

not-covered:
  morale: [morale test, rout, retreat, pinned, shock, suppression]
  grenades: [throw a grenade, smoke]
  artillery: [mortar, barrage, indirect fire, aircraft]
  melee: [hand to hand, bayonet charge]
  vehicle movement: [vehicle speed, how fast does a vehicle move]
  turn order: [who goes first, initiative]

weapon-card:
  asks: [dice, range, stats]
  lines:
    - Dice: "{.dice?{.dice}}"
    - Reach: '{.reach}"'
    - Reach: '{.kind=small-arms?{.reach?|{bands.long.reach}"}}'
    - Reach: '{.kind=tank-gun?{tanks.bands.extreme.reach}"}'
    - Past long range: "{.far-dice|dice}, hitting on {.far-to-hit|need}"
    - To hit: "{.to-hit|need}"
    - Strike: "{.strike?{.strike}}"
    - Cone: '{.cone-width}" wide at its end, hitting every figure in it'
