"""Bytes on disk: reading whatever an editor saved, and writing without risk to the old file."""

import codecs
import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BufferedReader
from pathlib import Path
from typing import IO, TypeAlias

from puzzlelib.model.errors import PuzzleError, quoted

MB = 1_000_000
MAX_BOARD_BYTES = 1 * MB
MAX_PLAN_BYTES = 100 * MB

PathLike: TypeAlias = str | os.PathLike[str]

UNDECODED = "\N{REPLACEMENT CHARACTER}"
"""What `decode` leaves in the place of a byte that it could not read."""

# UTF-32's mark comes first, since it begins like UTF-16's.
_MARKS = {
    (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE): "utf-32",
    (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE): "utf-16",
    (codecs.BOM_UTF8,): "utf-8-sig",
}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_INVISIBLE = re.compile(r"[\ufeff\u200b\u200e\u200f\u2060\x1a]|\x1b\[[\d;]{0,20}m")  # or a colour
_ODD_SPACE = re.compile(r"[^\S\n\t ]")
_LINE_END = re.compile(r"\r+\n|[\r\x85\u2028\u2029]")


def as_path(path: PathLike) -> Path:
    if not isinstance(path, str | os.PathLike) or "\0" in os.fspath(path):
        raise PuzzleError(f"Expected a file's name, not {quoted(path)}.")
    return Path(os.path.expanduser(path))


@contextmanager
def naming(source: object) -> Iterator[None]:
    """Put the name of a file, or of some other source, before any error raised inside."""
    try:
        yield
    except PuzzleError as error:
        raise PuzzleError(f"{source}: {error}") from None


def read_file(path: PathLike, encoding: str | None = None) -> str:
    with reading(path) as file:
        return read_stream(file, encoding)


@contextmanager
def reading(path: PathLike) -> Iterator[BufferedReader]:
    try:
        with as_path(path).open("rb") as file:
            yield file
    except FileNotFoundError:
        raise PuzzleError("There is no such file.") from None
    except OSError as error:
        reason = "it is a folder" if os.path.isdir(path) else error.strerror
        raise PuzzleError(f"The file cannot be read: {reason}.") from None


def read_stream(stream: IO[bytes], encoding: str | None = None) -> str:
    data = stream.read(MAX_PLAN_BYTES + 1)
    if len(data) > MAX_PLAN_BYTES:
        limits = f"{MAX_BOARD_BYTES // MB} MB for a board, and {MAX_PLAN_BYTES // MB} MB for a plan"
        raise PuzzleError(f"The file is too large: the limit is {limits}.")
    return decode(data, encoding)


def check_not_empty(text: str) -> None:
    if not text.strip("\ufeff \t\r\n"):
        raise PuzzleError("The file is empty.")


def check_length(length: int, limit: int) -> None:
    if length > limit:
        raise PuzzleError(f"The text is longer than {limit // MB} MB, which is the limit.")


def decode(data: bytes, encoding: str | None = None) -> str:
    """The text, as its byte-order mark says, or else in `encoding`, or else in UTF-8.

    A byte that does not fit becomes UNDECODED, which does no harm in a title. Whoever keeps a
    piece of the text, such as a tile or a name, passes it to `check_decoded`.
    """
    marked = next((name for marks, name in _MARKS.items() if data.startswith(marks)), None)
    try:
        text = data.decode(marked or encoding or "utf-8", errors="replace")
    except (LookupError, TypeError, ValueError):
        raise PuzzleError(f"Unknown encoding {quoted(encoding)}: try cp1250 or cp1252.") from None
    if _CONTROL.search(text):
        raise PuzzleError(
            "This is a binary file, or UTF-16 with no byte-order mark. "
            'Save it as "CSV UTF-8", or as text in UTF-8.'
        )
    return text


def check_decoded(text: str, place: str) -> None:
    """Refuse a piece of text that `decode` could not read. `place` is such as "Line 3"."""
    if UNDECODED in text:
        raise PuzzleError(
            f"{place}: {quoted(text)} has a character that could not be read, since the file is "
            'in another encoding. Save it as "CSV UTF-8", or name its encoding with --encoding '
            "(encoding= in Python): cp1250 is Central European, and cp1252 Western."
        )


def tidy(text: str) -> str:
    """One kind of line end, one kind of space, one spelling of each accent."""
    text = _INVISIBLE.sub("", _LINE_END.sub("\n", text))
    return unicodedata.normalize("NFC", _ODD_SPACE.sub(" ", text))


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """A file to write, which takes the place of `path` only once it is complete."""
    path = Path(os.path.realpath(path))  # write through a link, and keep the link
    draft = path.with_name(f".{path.name[:40]}.{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        with suppress(FileNotFoundError):
            draft.chmod(path.stat().st_mode)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def write_file(path: Path, content: str | bytes, encoding: str = "utf-8") -> None:
    data = content.encode(encoding) if isinstance(content, str) else content
    if os.path.exists(path) and not (path.is_file() and os.access(path, os.W_OK)):
        raise PuzzleError("This is not a file that may be written.")
    try:
        with replacing(path) as file:
            file.write(data)
    except FileNotFoundError:
        raise PuzzleError("Its folder does not exist.") from None
    except OSError as error:
        raise PuzzleError(f"The file cannot be written: {error.strerror}.") from None
