# Our own stand-in.
platoon-with-gun:
  name: Platoon
  letter: A
  units:
    - {name: Command, weapons: command, mods: group=platoon}
    - {name: Infantry 1, weapons: infantry, mods: group=platoon}
    - {name: Infantry 2, weapons: infantry, mods: group=platoon}
    - {name: Infantry 3, weapons: infantry, mods: group=platoon}
    - {name: Infantry 4, weapons: infantry, mods: group=platoon}
    - {name: Infantry 5, weapons: infantry, mods: group=platoon}
    - {name: Infantry 6, weapons: infantry, mods: group=platoon}
    - {name: Gun, weapons: gun}
