# Our own stand-in.
infantry-platoon:
  name: Platoon
  letter: A
  units:
    - {name: Squad 1, weapons: 8 rifles + lmg}
    - {name: Squad 2, weapons: 8 rifles + lmg}
    - {name: Squad 3, weapons: 8 rifles + lmg}
    - {name: Bazooka, weapons: bazooka}
