"""`/luck`: each side's dice against expectation."""

from enfilade.app.call import Call, Command
from enfilade.app.fortune import in_words, luck_of
from enfilade.app.history import game_to_read, read_history
from enfilade.app.replies import Reply, in_rows
from enfilade.app.results import BOARD
from enfilade.kit.wording import Line


async def luck(call: Call) -> Reply:
    game = await game_to_read(call)
    runs = luck_of((await read_history(call, game)).standing)
    lines, summary = [], []
    for side in game.sides:
        own = {key[1:]: run for key, run in runs.items() if key[0] == side.number}
        lines.append(Line(side.name, "heading"))
        lines += [
            Line(in_words(run), lead=f"{score.capitalize()}, {'own' if by_hand else 'bot'} dice")
            for (by_hand, score), run in own.items()
        ] or [Line("No shots yet.")]
        hits = [run for (_, score), run in own.items() if score == "hits"]
        scored, expected = sum(r.scored for r in hits), sum(r.expected for r in hits)
        summary.append(f"{side.name} {scored} hits for {expected:.1f} expected")
    note = "Kills are set against the hits that were scored. Void dice and hits= are left out."
    return Reply(
        f"Luck: {'; '.join(summary)}.",
        [*lines, Line(note, "note")],
        in_rows(call.buttons([BOARD] * (not game.ended))),
        data={
            "luck": [
                {"side": side, "by_hand": by_hand, "score": score, "dice": run.dice}
                | {"scored": run.scored, "expected": run.expected}
                for (side, by_hand, score), run in runs.items()
            ]
        },
    )


COMMANDS = [
    Command(
        "luck", "Each side's hits and kills against what was to be expected", luck, looks_back=True
    )
]
