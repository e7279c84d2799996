# `stand-in` marks a unit's figures as ours. `published=` takes the one figure that the author gives
# for that vehicle, from rules.yaml. A one-man turret's dice are listed with its -1 taken off.
british-1940:
  name: British
  letter: B
  units:
    - name: Mk VIb
      weapons: mg
      mods: published=mk-vib stand-in reaction=3 armoured ranges=4/8/16 anti-armour-mg two-man-turret
    - name: A9
      weapons: gun + mg
      mods: stand-in at=5 fp=2 mg-fp=6 reaction=4 armoured ranges=8/16/32 no-he
    - name: A10
      weapons: gun + mg
      mods: stand-in at=5 fp=2 mg-fp=5 reaction=5 armoured ranges=8/16/32 no-he
    - name: Matilda II
      weapons: gun + mg
      mods: stand-in at=5 fp=2 mg-fp=4 reaction=7 armoured ranges=8/16/32 no-he

italian-1940:
  name: Italian
  letter: I
  units:
    - name: M11/39
      weapons: gun + mg
      mods: >-
        published=m11-39 stand-in at=4 fp=3 mg-fp=4 armoured ranges=6/12/24 gun-hull-mounted
        mg-one-man-turret two-weapons no-radios
    - name: M13/40
      weapons: gun + hull-mg
      mods: stand-in at=5 fp=4 hull-mg-fp=5 reaction=5 armoured ranges=8/16/32 two-man-turret no-radios
    - name: L3/35
      weapons: hull-mg
      mods: published=l3-35 stand-in fp=5 armoured ranges=4/8/16 no-radios
