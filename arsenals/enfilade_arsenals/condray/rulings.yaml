synonyms:
  vehicle: [tank, armour, armor, panzer, half-track, truck, tiger, panther]
  light gun: [37mm, 2-pounder]
  unit: [company, platoon]
  troops: [infantry, men]
  fire: [shoot, shot]
  battery: [artillery, mortar, howitzer, barrage, shelling, bombardment]
  suppression: [suppress, suppressed, pin, pinned, fire superiority]
  casualty: [dead, loss, losses, removed]
  heavy cover: [foxhole, trench, masonry, bunker, dug in]
  light cover: [woods, wall, ditch, crater]
  factor: [fire factor, firepower]
  overrun: [drive over, run over, crush]
  anti-tank: [antitank, AT gun]
  scatter: [deviation, deviate, drift]
  speed: [how fast]

entries:
  turn:
    title: Simultaneous fire
    asks:
      - who fires first
      - is fire simultaneous
      - can a wiped out unit still fire back
      - alternate moves
    answer: >-
      {turn.simultaneous?Both sides declare, and all fire is rolled before any casualty is
      taken|Each shot is rolled as it is given, and suppresses its target until the turn ends}.
    lines:
      - The article allows either simultaneous or alternate moves. [stated]
      - Declare with /fire or /bombard, withdraw with mods:hold, and roll with /turn. [note]

  factors:
    title: Fire factors of a halted base
    asks: [how many dice do I roll, how many factors does a base have, dice for a halted base]
    answer: >-
      Roll a die for each factor. A halted rifle base has {weapons.rifle.halted-short} within
      {weapons.rifle.short-column}" and {weapons.rifle.halted-long} beyond.
    lines:
      - Command: "{weapons.command.halted-short} short, {weapons.command.halted-long} long"
      - SMG: '{weapons.smg.halted-short} within {weapons.smg.short-column}", then {weapons.smg.halted-long}'
      - LMG: "{weapons.lmg.halted-short} short, {weapons.lmg.halted-long} long"
      - MMG: "{weapons.mmg.halted-short} short, {weapons.mmg.halted-long} long"
      - The higher factors stop at {small-arms.first-medium-is-short?short|medium} range.

  advancing:
    title: Firing while advancing
    asks: [can I move and fire, can an mmg fire after moving, factors when advancing]
    answer: >-
      An advancing base has fewer factors. A rifle base has {weapons.rifle.advancing-short} at short
      range and {weapons.rifle.advancing-long} at long.
    lines:
      - Command: "{weapons.command.advancing-short} short, {weapons.command.advancing-long} long"
      - SMG: "{weapons.smg.advancing-short} short, {weapons.smg.advancing-long} long"
      - LMG: "{weapons.lmg.advancing-short} short, {weapons.lmg.advancing-long} long"
      - MMG: "{weapons.mmg.advancing-short} short, {weapons.mmg.advancing-long} long"

  to-hit:
    title: Small-arms ranges and the score to hit
    asks: [what do I need to hit, how far can rifles shoot, what is short range for small arms]
    answer: >-
      Small arms hit on {small-arms.to-hit.short|need} at short range,
      {small-arms.to-hit.medium|need} at medium and {small-arms.to-hit.long|need} at long.
    lines:
      - Command: '{weapons.command.short}", {weapons.command.medium}", {weapons.command.long}"'
      - Rifle: '{weapons.rifle.short}", {weapons.rifle.medium}", {weapons.rifle.long}"'
      - SMG: 'short to {weapons.smg.short}", then long to {weapons.smg.long}"'
      - LMG: '{weapons.lmg.short}", {weapons.lmg.medium}", {weapons.lmg.long}"'
      - MMG: '{weapons.mmg.short}", {weapons.mmg.medium}", {weapons.mmg.long}"'

  confirming:
    title: Confirming hits in cover
    asks:
      - how do I confirm a hit
      - what kills prone troops
      - what cover are woods
      - save in a foxhole
      - hits on exposed troops
    answer: >-
      A hit is confirmed on {small-arms.confirm.prone|faces} against prone troops, and on
      {small-arms.confirm.heavy|faces} in heavy cover: foxholes, trenches and masonry.
    lines:
      - Light cover: "{small-arms.confirm.light|faces}, in woods, walls, ditches, craters and hasty works"
      - Exposed: "{small-arms.confirm.exposed|faces}. With all six faces, no die is rolled."
      - Going to ground: counts as {small-arms.going-to-ground-as}

  fast-play:
    title: Fast play
    asks: [is there a fast play option, one die for a whole unit, quicker way to shoot]
    answer: >-
      In fast play a unit rolls one die. A score up to {fast-play.caps.short} at short range,
      {fast-play.caps.medium} at medium or {fast-play.caps.long} at long is that many casualties,
      and a higher score is none.
    lines:
      - It is {fast-play.in-use?in use|not in use} here.
      - A unit that is suppressed to nothing does not roll. [default]
      - Turn it on with /house set, at fast-play.in-use. [note]

  suppression:
    title: Suppression by fire
    asks:
      - how does suppression work
      - how long does suppression last
      - does incoming fire reduce my dice
      - does a unit lose dice when fired at
    answer: >-
      For this turn only, a unit loses 1 factor for every full {suppression.factors-a-step} aimed at
      it, counted before their own firer is suppressed.
    lines:
      - Its {suppression.least-accurate-first?least|most} accurate dice go first.
      - No base goes below 0. [stated]

  shelled:
    title: Suppression by batteries and vehicles
    asks: [does artillery suppress, do tanks in the way screen infantry, suppression per battery]
    answer: >-
      Each base drops 1 factor for each battery firing into its zone, and 1 for each enemy armoured
      vehicle between it and its target, a group of 3 to 5 bases.
    source: stated

  suppression-in-cover:
    title: Suppression in cover
    asks:
      - does cover help against suppression
      - suppressing troops in a trench
      - medium guns against cover
    answer: >-
      In light cover each step takes {suppression.light-cover} times as many factors, batteries or
      vehicles{suppression.medium-guns-ignore-light?, but medium guns count in full}.
    lines:
      - Heavy cover: >-
          {suppression.heavy-cover} times as many,
          {suppression.medium-guns-ignore-heavy?but medium guns count in full|medium guns too}

  casualties:
    title: Which base takes a casualty
    asks:
      - which base loses a figure
      - who takes the casualties
      - dispersed bases
      - do the gunners fall first
    answer: >-
      While a unit's bases are within {casualties.together-within}" of each other, each casualty comes
      off the base with the most survivors.
    lines:
      - Dispersed: "{casualties.dispersed-lose-named-base?off the base that was named|the same}"
      - Ties: "{casualties.ties-take-riflemen?a rifle base|the first listed}"
      - "{casualties.exposed-gunners-first?If a machine gun fires while the rifle bases are suppressed to nothing, its gunners fall first.}"

  weakened:
    title: A base with casualties
    asks:
      - can a base with two casualties advance
      - does a weakened base lose factors
      - last man on a base
    answer: >-
      A rifle base with {casualties.stop-riflemen-advancing|count:casualty,casualties} may defend, but
      not advance.
    lines:
      - Factors {casualties.factors-stay-whole?stay whole until the base is empty|fall with each figure}.

  anti-tank:
    title: Anti-tank fire
    asks: [what does an anti-tank gun need to hit, anti-tank dice, how do I shoot at a tank]
    answer: >-
      A gun hits on {anti-tank.to-hit.short|need} to {anti-tank.reach.short}",
      {anti-tank.to-hit.medium|need} to {anti-tank.reach.medium}" and {anti-tank.to-hit.long|need} to
      {anti-tank.reach.long}"{anti-tank.last-band-extends?, or to its own long range}.
    lines:
      - Dice: light {weapons.light-at.dice}, medium {weapons.medium-at.dice}, heavy {weapons.heavy-at.dice}

  killing:
    title: Destroying a vehicle
    asks:
      - can a light gun kill heavy armour
      - can a 37mm kill a tank
      - does a hit destroy a tank
      - killing range
      - penetration
    answer: A hit inside the gun's killing range destroys the vehicle. [stated]
    lines:
      - Light gun: >-
          light armour {weapons.light-at.kills-light}, medium {weapons.light-at.kills-medium}, heavy
          {weapons.light-at.kills-heavy}
      - Medium gun: >-
          light armour {weapons.medium-at.kills-light}, medium {weapons.medium-at.kills-medium}, heavy
          {weapons.medium-at.kills-heavy}
      - Heavy gun: >-
          light armour {weapons.heavy-at.kills-light}, medium {weapons.heavy-at.kills-medium}, heavy
          {weapons.heavy-at.kills-heavy}
      - Beyond that range, {anti-tank.refuse-harmless-shots?the shot is refused|hits do nothing}.
      - Those are the gun's own range bands, which /weapon gives. [note]

  soft-vehicles:
    title: Soft vehicles
    asks: [can rifles hurt a truck, shooting at soft transport, small arms against armour]
    answer: >-
      Small arms never hurt armour, and {small-arms.hurt-soft-vehicles?one hit knocks out|do nothing to}
      a soft vehicle. A gun treats it as {anti-tank.soft-as} armour.

  gun-classes:
    title: Classes of gun
    asks: [what class is my gun, is a 47mm light or medium, very heavy guns, calibre]
    answer: Light is to 47mm, medium from a long 50 to a short 76, and heavy from a long 75 to 90mm. [stated]
    lines:
      - A second scale in the article calls 47mm medium, so the players choose. [stated]
      - The very heavy class, 90 to 120mm, has no figures, and fires as heavy. [default]

  rockets:
    title: Rockets
    asks:
      - can infantry attack a tank with a rocket
      - how does a bazooka work
      - what can a rocket kill
    answer: A rocket reaches {weapons.rocket.short}".
    lines:
      - It rolls {weapons.rocket.dice|dice}, and kills as a medium gun does at short range.

  guns-under-fire:
    title: Suppressing guns and tanks
    asks: [can a tank be suppressed, are towed guns suppressed, does a gun in cover keep a die]
    answer: A tank's cannon is never suppressed. [stated]
    lines:
      - A towed gun is suppressed like a rifle base, but in cover keeps {suppression.gun-in-cover-keeps|dice}.
      - A tank MG is {suppression.tank-mgs-suffer?suppressed like a base|never suppressed}.

  tank-weapons:
    title: A tank's cannon and machine guns
    asks:
      - can a tank fire its cannon and machine gun in one turn
      - can a tank move and fire
      - can a tank fire after moving
      - turret weapons
      - tank firing on the move
    answer: >-
      The turret gun and turret MG {vehicles.turret-fires-one-weapon?cannot|may} both fire in a turn.
      A cannon loses {anti-tank.moving-tank-loses|dice} if the tank moved.
    lines:
      - A tank MG fires as a halted base, {weapons.tank-mg.still-as} when still and {weapons.tank-mg.moving-as} when moving.
      - Any further MG is in the {vehicles.further-mgs-in-hull?hull, and is free to fire|turret too}.
      - With alternate moves, the first player declares the MG or holds the cannon before his move ends. [stated]

  arcs:
    title: Vehicle arcs
    asks: [what is a tank's arc of fire, assault gun arc, can a tank see infantry, firing angle]
    answer: >-
      A vehicle fires on infantry within {vehicles.arc-on-infantry} degrees of its hull's path or
      turret, and on vehicles within {vehicles.arc-on-vehicles}. An assault gun has
      {vehicles.assault-gun-arc} for everything.
    lines:
      - "{vehicles.infantry-must-show?The infantry must have fired or moved in its sight.}"

  overrun:
    title: Overruns
    asks: [can a tank drive over infantry, how are prisoners captured, overrun a base]
    answer: >-
      Driving over an exposed base causes {vehicles.overrun-casualties|count:casualty,casualties}. The
      rest are captured if friendly infantry reach it that turn.
    lines:
      - Declare it with /fire mods:overrun, and add escorted for the infantry. [note]

  infantry-moves:
    title: Infantry moves
    asks: [how far can infantry move, march distance, how far is a rush]
    answer: Infantry march {movement.march}" and rush {movement.rush}".

  speeds:
    title: Vehicle speeds
    asks:
      - how fast is a tank
      - how far can a vehicle move
      - road speed
      - speed of a sherman in rough going
    answer: >-
      A Panzer III or IV, M4 or M3 medium moves {movement.speeds.medium.road}" by road,
      {movement.speeds.medium.field}" in fields and {movement.speeds.medium.rough}" in rough going.
    lines:
      - Infantry tanks, German heavies: >-
          {movement.speeds.heavy.road}", {movement.speeds.heavy.field}",
          {movement.speeds.heavy.rough}"
      - Italian mediums: >-
          {movement.speeds.italian-medium.road}", {movement.speeds.italian-medium.field}",
          {movement.speeds.italian-medium.rough}"
      - M5 light, cruisers: >-
          {movement.speeds.cruiser.road}", {movement.speeds.cruiser.field}",
          {movement.speeds.cruiser.rough}"
      - M3 light: >-
          {movement.speeds.m3-light.road}", {movement.speeds.m3-light.field}",
          {movement.speeds.m3-light.rough}"
      - Armoured cars: >-
          {movement.speeds.armoured-car.road}", {movement.speeds.armoured-car.field}",
          {movement.speeds.armoured-car.rough}"
      - Half-tracks: >-
          {movement.speeds.half-track.road}", {movement.speeds.half-track.field}",
          {movement.speeds.half-track.rough}"
      - Unarmoured: >-
          {movement.speeds.unarmoured.road}", {movement.speeds.unarmoured.field}",
          {movement.speeds.unarmoured.rough}"

  buttoned:
    title: Buttoning up, and speed when firing
    asks: [what does buttoned up do, hatches closed, does firing the cannon slow a vehicle]
    answer: >-
      Buttoned up, a vehicle loses {movement.buttoned-loses|fraction} of its speed, and what is left
      rounds up. Firing its cannon takes {movement.firing-loses|fraction} again.
    lines:
      - After firing, what is left rounds {movement.speed-left-rounds-up?up|down}.
      - Infantry tanks and heavies keep {movement.speeds.heavy.least}", and armoured cars {movement.speeds.armoured-car.least}".

  ranging:
    title: Ranging shots and scatter
    asks: [how does artillery scatter, how do I range in a mortar, elevation and windage]
    answer: >-
      Roll one die for elevation and one for windage. A {artillery.true-on} is true, less is short or
      left, and more is long or right.
    lines:
      - Each pip from true is {artillery.inches-a-pip}".
      - The error is {artillery.far-multiplies} times as much beyond the battery's best range, or if its aim is spoiled.

  registered:
    title: Registered batteries
    asks: [does a registered battery scatter again, do I range in every turn, keeping registration]
    answer: >-
      A registered battery {artillery.stays-registered?fires for effect with no new scatter|must range
      in again each turn}.
    lines:
      - A battery that moves is no longer registered. [default]
      - One that has not ranged in {artillery.must-range-in?cannot fire for effect|may still fire, on whoever the players name}.

  zones:
    title: A battery's zone
    asks: [how big is an artillery zone, blast area, bases just outside the zone]
    answer: >-
      The zone is {weapons.light-mortar.zone}" for a light mortar, {weapons.medium-mortar.zone}" for a
      medium mortar, {weapons.light-gun.zone}" for a light gun and {weapons.medium-gun.zone}" for a
      medium gun.
    lines:
      - Bases in the open are also hit within: >-
          {weapons.light-mortar.splash}", {weapons.medium-mortar.splash}", {weapons.light-gun.splash}"
          and {weapons.medium-gun.splash}", in that order

  effect:
    title: Fire for effect on troops
    asks:
      - what does artillery need to cause a casualty
      - shelling troops in a trench
      - going to ground under a barrage
      - what does a mortar need against prone troops
    answer: >-
      Each battery rolls a die for each base in its zone. A casualty takes
      {artillery.troops.exposed|need} if exposed, {artillery.troops.going-to-ground|need} going to
      ground, {artillery.troops.prone|need} prone, {artillery.troops.light|need} in light cover and
      {artillery.troops.heavy|need} in heavy.

  shelling-vehicles:
    title: Shelling vehicles
    asks: [can artillery knock out a tank, losing tracks, what does disabled mean]
    answer: >-
      A battery disables soft transport on {artillery.vehicles.soft|need} and light armour on
      {artillery.vehicles.light|need}. Medium armour loses its tracks on
      {artillery.vehicles.medium|need}, and heavy on {artillery.vehicles.heavy|need}.
    lines:
      - A disabled vehicle {artillery.disabled-is-out?is out of the game|cannot move, but may fire}.

not-covered:
  morale: [morale test, rout, retreat, rally, shock]
  grenades: [throw a grenade, smoke]
  melee: [hand to hand, bayonet charge, close combat]
  other arms: [aircraft, air strike, mines, flamethrower, barbed wire]
  overwatch: [opportunity fire, reaction fire]
  ammunition: [run out of ammo, resupply]

weapon-card:
  asks: [dice, range, stats, factors]
  lines:
    - Figures: "{.kind=small-arms,gun,rocket,battery?{.figures}{.fewest-figures?, or {.fewest-figures}}}"
    - Halted: "{.kind=small-arms?{.halted-short} factors short, {.halted-long} long}"
    - Advancing: "{.kind=small-arms?{.advancing-short} factors short, {.advancing-long} long}"
    - Long factors: '{.kind=small-arms?beyond {.short-column}"}'
    - Still: fires as a halted {.still-as} base
    - Moving: fires as a halted {.moving-as} base
    - Dice: "{.kind=gun,rocket?{.dice}}"
    - Short range: 'to {.short}"{.kind=small-arms?, hitting on {small-arms.to-hit.short|need}}'
    - Medium range: 'to {.medium}"{.kind=small-arms?, hitting on {small-arms.to-hit.medium|need}}'
    - Long range: 'to {.long}"{.kind=small-arms?, hitting on {small-arms.to-hit.long|need}}'
    - Kills out to: >-
        {.kind=gun,rocket?light armour {.kills-light}, medium {.kills-medium}, heavy {.kills-heavy}}
    - Zone: '{.kind=battery?{.zone}", and bases in the open within {.splash}"}'
    - Suppression: "{.kind=battery?{.medium-shell?counts as a medium gun}}"
    - Use: "{.kind=transport?unarmed {.kind}, soft unless it is given armour}"
