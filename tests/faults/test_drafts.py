"""A reply is worded before its commit ends, and must not be seen unless that succeeds."""

import asyncio

import pytest

from tests.faults.support import SHOT, SIDES, entries_of, sql

REFUSE = "CREATE TRIGGER broken BEFORE INSERT ON entries BEGIN SELECT * FROM absent; END"


def shot(table):
    return table.console.request("fire", SHOT)


async def test_the_draft_is_the_reply(coc):
    drafts = []
    reply = await coc.referee.handle(shot(coc), drafts.append)
    assert [draft is reply for draft in drafts] == [True]
    last = await coc.do("/last")
    assert (reply.text, reply.rows) == (last.text, last.rows)


async def test_a_draft_is_dropped_when_its_commit_fails(coc):
    drafts = []
    sql(REFUSE, path=coc.path)
    reply = await coc.referee.handle(shot(coc), drafts.append)
    assert ["fires on" in each.text for each in (*drafts, reply)] == [True, False]
    assert (await coc.game()).seq == 1


async def test_a_front_that_fails_to_lay_out_still_gets_the_reply(coc):
    reply = await coc.referee.handle(shot(coc), lambda _: 1 / 0)
    assert "B1 fires on G1" in reply.text
    assert "fault" not in reply.data


async def test_discord_never_sees_the_dice_of_a_failed_commit(discord):
    await discord.launch()
    await discord.slash("game start", **SIDES)
    sql(REFUSE)
    answer = await discord.slash("fire", **SHOT)
    assert "nothing has changed" in answer.text
    assert "fires on" not in answer.text
    assert discord.shown[answer.interaction["id"]] == [answer]


@pytest.mark.parametrize("tables", [1, 40])
async def test_each_table_gets_its_own_shot_once_it_is_stored(discord, tables):
    await discord.launch()
    seats = [{"channel": 500 + n, "user": 600 + n} for n in range(tables)]
    await asyncio.gather(*(discord.slash("game start", **seat, **SIDES) for seat in seats))

    async def fire(seat):
        answer = await discord.slash("fire", **seat, **SHOT)
        assert entries_of(answer.interaction) == 1
        assert (await discord.slash("last", **seat)).text == answer.text

    await asyncio.gather(*map(fire, seats))
