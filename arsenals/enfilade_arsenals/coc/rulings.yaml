# What /rule and /weapon say. docs/rulings-format.md describes this file.
synonyms:
  building: [house, farmhouse, barn]
  lower floor: [ground floor, downstairs]
  storm: [storm of steel, exploding sixes, exploding dice]

entries:
  mortar-buildings:
    title: Mortars against buildings and bunkers
    asks: [can a mortar hurt men on the lower floor of a building, mortar against a bunker]
    answer: >-
      A light mortar {mortars.hurt-lower-floors?can|cannot} hurt men on a building's lower floors,
      and {mortars.hurt-bunkers?can|cannot} hurt men in a bunker.
    lines:
      - Say mods:lower-floor or cover:bunker. A refused shot spends no round. [note]

  storm:
    title: Storm of Steel
    asks: [do sixes add dice]
    answer: >-
      {firing.storm-adds-dice?Each 6 to hit is a hit and earns another die|Sixes earn no more dice}.

not-covered:
  close combat: [melee, bayonet charge, hand to hand]

weapon-card:
  asks: [dice, range, stats]
  lines:
    - Dice: "{.dice}"
    - Close: '{.close?to {.close}"|any range}'
    - Storm of Steel: "{.storm?each 6 to hit adds a die}"
