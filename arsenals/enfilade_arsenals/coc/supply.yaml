ammunition:
  source: stated 12.3
  smoke-grenade: 1
  grenade: 3
  rifle-grenade: 3
  mortar: 3
  anti-tank: 3

resupply:
  source: stated 12.3
  replen-types: 3
  replen-fixed-types:
    value: []
    source: reading 12.3
    note: The types are chosen as they are drawn. They might be chosen before the game.
  jop-finds-on: 4
  jop-rounds: 3
  jop-rolls-once:
    value: true
    source: reading 12.3
    note: >-
      Each point is rolled for once per type per game, and what a unit cannot carry waits there.
      Each visit might roll afresh.
  jump-off-points: {value: 3, source: default, note: How many the bot offers. A side may use more.}
