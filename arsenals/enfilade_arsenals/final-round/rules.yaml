# Distances are in centimetres, and a band includes its upper end. We have no gun data or saves.
weapons:
  source: default
  gun:
    name: gun
    names: [gun team, cannon, anti-tank gun, AT gun, field gun, infantry gun]
    kind: gun
    rof: 2
    reduced: 1
    firepower: 1
  infantry:
    name: infantry team
    names: [rifle, rifle team]
    rof: 2
    reduced: 1
  command:
    name: command team
    names: [HQ]
    rof: 2
    reduced: 1
  unarmed:
    name: unarmed team
    rof: 0
    reduced: 0

bands:
  source: stated
  short: {reach: 30, modifier: 0}
  medium: {reach: 60, modifier: -1}
  long: {reach: 90, modifier: -2}

hitting:
  source: stated
  need: 3
  reduced-rate: -1
  untrained: -1
  large: 1
  fire-beyond-range: {value: false, source: default}
  six-always-hits: {value: false, source: default}
  one-always-misses: {value: true, source: default}

moving:
  source: default
  gun-stays-laid:
    value: true
    source: reading
    note: >-
      A gun must turn for any shot but a second at a target that has stayed put. The other reading
      leaves its arc to the players, so that it is laid unless they say rotated.
  laid-with-no-game: true
  infantry-move-lasts:
    value: true
    note: After /move, an infantry team counts as moved until it fires or the turn ends.

buildings:
  source: stated
  cover: hard
  teams-reached: [1, 1, 2, 2, 3, 3]
  only-those-inside: {value: true, source: default}
  teams-with-no-game: {value: 1, source: default}

allocation:
  source: default
  doubling-up:
    value: true
    note: The defender may give one team several hits while another has none.

saves:
  source: default
  cover: {open: 5, soft: 4, hard: 3}
  six-always-saves: false
