format: enfilade-house-rules
version: 1
system: coc
weapons:
  Gammon bomb:
    like: grenade
    names: [No 82]
    dice: 4
values:
  ammunition.smoke-grenade: 2
  weapons.grenade.ignores-cover: true
rulings:
  Bocage: A bocage hedge is hard cover – even from the flank.
