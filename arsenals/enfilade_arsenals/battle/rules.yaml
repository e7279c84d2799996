# Distances are in inches, and a band includes its upper end.
weapons:
  source: stated
  rifle: {name: rifle, names: [rifleman, riflemen], dice: 1}
  lmg: {name: LMG, names: [light machine gun, machine gun, MG, Bren, BAR], dice: 3}
  hmg:
    name: HMG
    names: [heavy machine gun, machine gun, MG, Vickers]
    dice: 5
    reach: 20
    far-dice: &hmg-far
      value: 2
      source: reading
      note: Past long range we give it 2 dice that hit on 6. It might keep all its dice.
    far-to-hit: {<<: *hmg-far, value: 6}
  flamethrower:
    name: flamethrower
    names: [flame, flamer]
    kind: flame
    dice: 0
    reach: 3
    cone-width: 1
  piat: &hand-held
    name: PIAT
    kind: anti-tank
    dice: 1
    reach: 3
    to-hit: 4
    strike: {value: 7, source: reading, note: The text allows 7 or more. We take the lowest.}
  panzerfaust: {<<: *hand-held, name: Panzerfaust, names: [faust]}
  bazooka: {<<: *hand-held, name: bazooka, reach: 5}
  at-rifle:
    <<: *hand-held
    name: anti-tank rifle
    names: [ATR, Boys]
    reach: 5
    strike: {value: 2, source: reading, note: The text allows 2 or 3. We take the lower.}
  tank-gun:
    source: default
    name: tank gun
    names: [gun, cannon, tank]
    kind: tank-gun
    dice: 1

bands:
  source: stated
  close-assault: {reach: 2, to-hit: 4}
  short: {reach: 5, to-hit: 5}
  long: {reach: 10, to-hit: 6}

saves:
  source: stated
  cover: {open: 4, light: 4, heavy: 3}
  double-time: 5
  flame: 5
  riflemen-fall-first: {value: true, source: default}

movement:
  source: stated
  slow: 3
  double-time: 6

# The part on tank combat is lost to us. Only its ranges are known.
tanks:
  source: default
  bands:
    point-blank: {reach: {value: 2, source: stated}, to-hit: 2}
    short: {reach: {value: 10, source: stated}, to-hit: 3}
    medium: {reach: {value: 20, source: stated}, to-hit: 4}
    long: {reach: {value: 30, source: stated}, to-hit: 5}
    extreme: {reach: {value: 40, source: stated}, to-hit: 6}
  strike-dice: 2
  ties-knock-out: false
