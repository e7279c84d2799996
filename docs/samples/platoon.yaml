format: enfilade-force
version: 1
system: coc
name: Régiment de la Chaudière
units:
  - name: Lieutenant
    leader: pistol
  - name: 1 Section
    leader: Sten
    teams:
      - {name: Bren, weapons: Bren + 1 rifle, men: 3}
      - {name: rifles, weapons: 6 rifles}
  - name: 2 Section
    leader: Sten
    carries: 4 grenades
    mods: green
    teams:
      - {name: Bren, weapons: Bren + 1 rifle, men: 3}
      - {name: rifles, weapons: 5 rifles}
  - name: Mortar
    weapons: 2" mortar
  - name: Vickers
    weapons: Vickers
    men: 5
