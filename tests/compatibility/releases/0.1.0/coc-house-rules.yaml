format: enfilade-house-rules
version: 1
system: coc
weapons:
  Gammon bomb:
    like: grenade
rulings:
  bocage: Bocage is hard cover.
values:
  firing.to-hit.close.green: 2
  weapons.gammon-bomb.dice: 5
