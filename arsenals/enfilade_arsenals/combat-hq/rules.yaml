# Distances are in inches. A unit's dice and range limits are its own, so no weapon row has any.
weapons:
  source: default
  gun: {name: gun, names: [tank gun, anti-tank gun, cannon, main gun, turret gun], kind: gun}
  mg: {name: MG, names: [machine gun, turret MG, coax], kind: machine-gun}
  hull-gun: {name: hull gun, kind: gun, in-hull: yes}
  hull-mg: {name: hull MG, names: [hull machine gun, bow MG], kind: machine-gun, in-hull: yes}
  rifles: {name: rifles, names: [rifle, small arms], kind: small-arms}

target-number:
  source: stated
  start: 4
  range: {short: -1, effective: 0, long: 1}
  flank: -1
  highest: 6
  lowest: 2

dice:
  source: stated
  move: {single: 0, double: -1, triple: -2}
  uphill: -1

reaction:
  source: stated
  cover: {open: 0, light: 1, medium: 2, hard: 3}
  succeeds-on: 4
  suppressed: 5

effect:
  source: stated
  net-successes:
    value: yes
    source: reading
    note: >-
      We count a disruption for each success beyond the target's. A shot that wins might cause just
      one, whatever its margin.
  removed-at: 3
  fall-back: 6
  fall-back-dice: 1

traits:
  source: stated
  driver-aimed:
    opportunity-after-moving:
      value: yes
      source: reading
      note: We allow opportunity fire after a move. It might be allowed only if the vehicle stayed still.
  hull-mounted:
    angle: 90
    fires-from: {open: yes, light: yes, medium: no, hard: no}
  anti-armour-mg:
    counts-cover:
      value: no
      source: reading
      note: We take off the printed reaction dice. The dice for cover might come off as well.
  one-man-turret: {single: -1, double: -2, triple: -3}
  two-man-turret: {single: -1, double: -2, triple: -3}
  no-he: {short: 0, effective: 1, long: 1}
  two-weapons: {one-a-turn: yes}

command-group:
  source: stated
  reach: 6
  no-radios: 3

moves:
  source: default
  add-up:
    value: no
    note: A pace is the unit's whole move for the turn, so a second /move replaces the first.

rally:
  source: default
  lifts-suppression: yes
  disruption: {value: 0, note: What a rally removes when the players give no number.}

published:
  source: stated
  fp: {mk-vib: 7}
  reaction: {m11-39: 5, l3-35: 3}
