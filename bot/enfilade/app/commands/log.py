"""`/log`: a game page by page, or as a file."""

from enfilade.app import exports
from enfilade.app.archive import GAME, LIST, game_to_read, list_games
from enfilade.app.call import Call, Command, Option, fixed
from enfilade.app.history import History, read_history
from enfilade.app.journal.entries import Entry
from enfilade.app.replies import Reply, in_rows
from enfilade.app.results import BOARD
from enfilade.kit.names import fold, one_of, whole
from enfilade.kit.wording import Line, Offer

ENTRIES_ON_A_PAGE = 8

_FORMATS = {"markdown": exports.as_markdown, "json": exports.as_json}
_LONGEST_DICE = 60


async def log(call: Call) -> Reply:
    if fold(call.options.get("game", "")) in LIST:
        return await list_games(call)
    history = await read_history(call, await game_to_read(call))
    if typed := call.options.get("export"):
        wanted = one_of(typed, (*_FORMATS, "both"), "export", {"md": "markdown"})
        files = [write(history) for name, write in _FORMATS.items() if wanted in (name, "both")]
        note = [Line("The seed is added when the game ends.", "note")] * (not history.game.ended)
        return Reply(f"The log of {history.game.row.name}.", note, private=True, files=files)
    return _page(call, history)


def _page(call: Call, history: History) -> Reply:
    entries, size = history.told, ENTRIES_ON_A_PAGE
    pages = -(-len(entries) // size)
    page = whole(call.options.get("page", str(pages)), "the page", 1, pages)
    shown = entries[(page - 1) * size : page * size]
    turns = [("First", 1), ("Earlier", page - 1)] * (page > 1)
    turns += [("Later", page + 1), ("Latest", pages)] * (page < pages)
    paging = [
        call.button(Offer(label, "log", {"page": str(n)}), picking=True) for label, n in turns
    ]
    more = [Offer("Export", "log", {"export": "both"}), Offer("Luck", "luck")]
    return Reply(
        f"{history.game.row.name}: log, page {page} of {pages}.",
        [line for entry in shown for line in _lines(entry, void=entry.seq in history.void)],
        in_rows(
            paging,
            call.buttons([*more, Offer("Report", "report") if history.game.ended else BOARD]),
        ),
        private=True,
        data={"page": page, "pages": pages},
    )


def _lines(entry: Entry, *, void: bool) -> list[Line]:
    lines = [Line(entry.headline, lead=f"{entry.seq}{' (void)' * void}")]
    if pools := entry.record.pools:
        faces = ", ".join(f"{p.stage} {''.join(map(str, p.faces))}" for p in pools)
        faces = faces if len(faces) <= _LONGEST_DICE else f"{faces[:_LONGEST_DICE]}…"
        whose = ", own dice" * any(pool.by_hand for pool in pools)
        lines.append(Line(faces + whose, "item"))
    return lines


COMMANDS = [
    Command(
        "log",
        "Page through this game or a past one, or export it",
        log,
        [
            Option("page", "A page number; the last if left out"),
            Option("export", "As a file: markdown, json or both", fixed(*_FORMATS, "both")),
            GAME,
        ],
        private=True,
        looks_back=True,
    )
]
