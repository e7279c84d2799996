"""Files as people save them."""

import codecs
from pathlib import Path

from enfilade.app.requests import Upload
from enfilade.core.refusal import Refusal

UPLOAD_BYTES = 5 * 1024 * 1024

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"\x1f\x8b")


def check_size(size: int, limit: int = UPLOAD_BYTES) -> None:
    if size > limit:
        raise Refusal(
            f"That file has {-(-size // 1024)} kB, and the limit is {limit // 1024} kB. "
            "Send only the part that I need."
        )


def read_file(path: Path, limit: int = UPLOAD_BYTES) -> Upload:
    try:
        check_size(path.stat().st_size, limit)
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", error)
        raise Refusal(f"I cannot read {path}: {cause}. Check the path.") from None
    check_size(len(data), limit)
    return Upload(path.name, data)


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or Windows-1252, with any line ending."""
    if data.startswith(_NOT_TEXT):
        raise Refusal("That is not a text file. From a spreadsheet, save it as CSV.")
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if encoding is None and data.count(0) > len(data) // 4:
        encoding = "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    for name in [encoding] if encoding else ["utf-8", "cp1252"]:
        try:
            text = data.decode(name)
        except UnicodeDecodeError:
            continue
        text = text.replace("\ufeff", "").rstrip("\x1a\x00")
        if "\x00" not in text:
            return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    raise Refusal("I cannot read that file as text. Save it as UTF-8.")
