turn:
  simultaneous:
    value: true
    source: default
    note: The article also allows alternate moves. With no, each shot is rolled as it is given.

small-arms:
  source: stated
  to-hit: {short: 4, medium: 5, long: 6}
  first-medium-is-short:
    value: true
    source: reading
    note: >-
      The article names medium range twice, and we take the first as short. Otherwise the higher
      factors hold out to a base's medium range.
  confirm:
    exposed:
      value: [1, 2, 3, 4, 5, 6]
      source: reading
      note: We count every hit on exposed troops, with no roll. They might need confirming too.
    prone: [2, 4, 6]
    light:
      value: [5, 6]
      source: reading
      note: A later passage has "4-6", which may mean 4 or 6, or else 4+.
    heavy: [6]
  going-to-ground-as: {value: prone, source: default}
  hurt-soft-vehicles: {value: true, source: default}

fast-play:
  source: default
  in-use:
    value: false
    note: One die for a unit's small arms, in place of factors and confirming.
  caps: {short: 4, medium: 3, long: 2}

suppression:
  source: stated
  factors-a-step: 4
  light-cover: 2
  medium-guns-ignore-light: true
  heavy-cover: &heavy-cover
    value: 3
    source: reading
    note: We treble the need for medium guns too. They might count in full, as in light cover.
  medium-guns-ignore-heavy: {<<: *heavy-cover, value: false}
  least-accurate-first: {value: true, source: default}
  gun-in-cover-keeps:
    value: 1
    source: reading
    note: We leave a towed gun in cover one die. It might be silenced like a rifle base.
  tank-mgs-suffer: {value: true, source: default}

casualties:
  source: stated
  together-within: 5
  dispersed-lose-named-base: {value: true, source: default}
  ties-take-riflemen: {value: true, source: default}
  exposed-gunners-first: true
  stop-riflemen-advancing: 2
  factors-stay-whole:
    value: true
    source: reading
    note: We keep a base's factors until it is empty. They might fall with each figure lost.

anti-tank:
  source: stated
  to-hit: {short: 4, medium: 5, long: 6}
  reach:
    source: reading
    note: We use the guns' own table to hit. The prose elsewhere borrows machine-gun ranges.
    short: 12
    medium: 24
    long: 48
  last-band-extends:
    value: true
    source: reading
    note: We let a gun hit out to its own long range. It might stop where the table to hit does.
  refuse-harmless-shots: {value: true, source: default}
  soft-as: {value: light, source: default}
  moving-tank-loses: 1

vehicles:
  source: stated
  usual-armour: {value: medium, source: default}
  turret-fires-one-weapon: true
  further-mgs-in-hull: {value: true, source: default}
  arc-on-infantry: 30
  arc-on-vehicles: 45
  assault-gun-arc: 30
  infantry-must-show: true
  overrun-casualties: 1

movement:
  source: stated
  march: 3
  rush: 5
  speeds:
    heavy: {road: 15, field: 10, rough: 5, least: 3}
    italian-medium: {road: 20, field: 15, rough: 10}
    medium: {road: 25, field: 18, rough: 15}
    cruiser: {road: 30, field: 20, rough: 15}
    m3-light: {road: 35, field: 25, rough: 15}
    armoured-car: {road: 40, field: 15, rough: 10, least: 3}
    half-track: {road: 40, field: 15, rough: 10}
    unarmoured: {road: 45, field: 10, rough: 5}
  # Each takes one part in so many.
  buttoned-loses: 3
  firing-loses: 3
  speed-left-rounds-up:
    value: true
    source: reading
    note: After firing we round up the speed that is left. The part that is lost might round up.

artillery:
  source: stated
  true-on: 3
  inches-a-pip: {value: 1, source: default}
  far-multiplies: 2
  stays-registered:
    value: true
    source: reading
    note: We let a registered battery fire with no new scatter. It might scatter every turn.
  must-range-in:
    value: false
    source: default
    note: The players say who is in the zone, so a battery may fire with no ranging shot on record.
  troops: {exposed: 3, going-to-ground: 4, prone: 5, light: 5, heavy: 6}
  vehicles: {soft: 3, light: 5, medium: 5, heavy: 6}
  disabled-is-out: {value: true, source: default}
