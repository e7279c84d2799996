async def house(table, path, value):
    await table.do(f"/house set system:combat-hq rule:{path} value:{value}")
