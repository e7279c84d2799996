# The command base is ours.
rifle-company:
  name: Company
  letter: A
  units:
    - {name: Company, weapons: command + 3 rifle + mmg + light-mortar}

# Our own stand-in, with something of every arm.
company-group:
  name: Group
  letter: A
  units:
    - {name: Company, weapons: command + 3 rifle + mmg + light-mortar}
    - {name: Tank, weapons: medium-at + tank-mg, mods: armour=medium speed=medium}
    - {name: AT gun, weapons: medium-at}
    - {name: Battery, weapons: light-gun}
