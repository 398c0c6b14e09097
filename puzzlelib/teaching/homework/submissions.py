"""The files in a folder or a ZIP file. Each is read, or has the reason why it was not.

Nothing is unpacked on to the disk.
"""

import hashlib
import io
import os
import re
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from puzzlelib.formats import files
from puzzlelib.formats.files import MB
from puzzlelib.model.errors import PuzzleError

from .online_text import text_in

_MAX_TEXT = 50_000
_MAX_HTML = 200_000
# The bytes and the files in a download, and in a student's own ZIP file within it.
_ZIP_LIMITS = [(500 * MB, 10_000), (10 * MB, 50)]
_NOT_PLAIN = (".doc", ".docx", ".odt", ".pages", ".pdf", ".rtf", ".ipynb")
# What systems and editors leave behind. Any other hidden file may be somebody's paper.
_LITTER = re.compile(
    r"(?i)thumbs\.db|desktop\.ini|__MACOSX|\.(DS_Store|git\w*|ipynb_checkpoints|_.*|~lock.*|.*\.swp)"
    r"|~\$.*"
)
# What zipfile raises, where a RuntimeError may be for a password.
_DAMAGE = (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError)


class Submission(NamedTuple):
    file: str  # within the folder
    text: str
    fault: str
    checksum: str


def submissions(answers: Path, is_ours: Callable[[Path], bool]) -> list[Submission]:
    """Oldest first. Folders and ZIP files within are read too, as learning platforms make them."""
    reader = _Reader()
    try:
        if answers.is_dir():
            paths = [path for path in _walk(answers) if not is_ours(path)]
            paths.sort(key=lambda path: (path.lstat().st_mtime, path))
            return [paper for path in paths for paper in reader.on_disk(path, answers)]
        with files.naming(answers):
            if not answers.is_file():
                raise PuzzleError("There is no such folder or ZIP file.")
            with answers.open("rb") as file:
                return reader.in_zip("", file, depth=0)
    except OSError as error:
        raise PuzzleError(f"{error.filename}: It cannot be read: {error.strerror}.") from None


def _walk(folder: Path) -> Iterator[Path]:
    for path in folder.iterdir():
        if _LITTER.fullmatch(path.name):
            continue
        if path.is_dir() and not path.is_symlink():
            yield from _walk(path)
        else:
            yield path


class _Reader:
    def __init__(self) -> None:
        self._room = _ZIP_LIMITS[0][0]  # bytes, for all the ZIP files together

    def on_disk(self, path: Path, folder: Path) -> list[Submission]:
        name = path.relative_to(folder).as_posix()
        if not Path(os.path.realpath(path)).is_relative_to(folder.resolve()):
            return _unread(name, "It is a link to something outside the folder.")
        if not path.is_file():
            return _unread(name, "It is not an ordinary file.")
        try:
            with path.open("rb") as file:
                return self._in_file(name, file, depth=0)
        except OSError as error:
            return _unread(name, f"It cannot be read: {error.strerror}.")

    def in_zip(self, prefix: str, file: io.BufferedIOBase, depth: int) -> list[Submission]:
        if depth == len(_ZIP_LIMITS):
            raise PuzzleError("It is a ZIP file within two others: unpack it.")
        try:
            archive = ZipFile(file)
        except _DAMAGE:
            raise PuzzleError("It is not a ZIP file, or it is damaged.") from None
        members = [member for member in archive.infolist() if _is_paper(member)]
        if not members:
            raise PuzzleError("It holds no files.")
        self._make_room(members, *_ZIP_LIMITS[depth])
        found = []
        for member in sorted(members, key=lambda member: (member.date_time, member.filename)):
            name = prefix + _name_of(member)
            try:
                if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                    raise BadZipFile  # zipfile puts no bound on what the other methods unpack
                with archive.open(member) as packed:
                    data = packed.read(member.file_size)
            except _DAMAGE:
                fault = "It is damaged, has a password, or is packed in an unusual way."
                found += _unread(name, fault, f"{member.CRC:x}")
            else:
                found += self._in_file(name, io.BytesIO(data), depth + 1)
        return found

    def _make_room(self, members: list[ZipInfo], most_bytes: int, most_files: int) -> None:
        size = sum(member.file_size for member in members)
        if size > most_bytes or len(members) > most_files:
            raise PuzzleError(
                f"It unpacks to {size / MB:,.1f} MB in {len(members):,} files, and the limit is "
                f"{most_bytes // MB} MB and {most_files:,} files."
            )
        if size > self._room:
            raise PuzzleError(f"With it, the ZIP files pass {_ZIP_LIMITS[0][0] // MB} MB in all.")
        self._room -= size

    def _in_file(self, name: str, file: io.BufferedIOBase, depth: int) -> list[Submission]:
        checksum = hashlib.file_digest(file, "sha256").hexdigest()[:6]
        file.seek(0)
        try:
            if name.lower().endswith(".zip"):
                return self.in_zip(f"{name}/", file, depth)
            text, shows_more = _read(file, PurePosixPath(name).suffix.lower())
            if shows_more:
                fault = f"Open {name}: it has more than text, such as a picture or a crossing-out."
                return [Submission(name, text, fault, checksum)]
            if not text and "_assignsubmission_onlinetext" in name:
                return []  # the box was left empty, as it is by one who uploads a file
            files.check_not_empty(text)
        except PuzzleError as error:
            return _unread(name, str(error), checksum)
        return [Submission(name, text, "", checksum)]


def _unread(name: str, reason: str, checksum: str = "") -> list[Submission]:
    return [Submission(name, "", f"{name} was not read. {reason}", checksum)]


def _name_of(member: ZipInfo) -> str:
    name = member.filename
    if not member.flag_bits & 0x800:  # macOS writes UTF-8 and does not say so
        name = name.encode("cp437", "replace").decode("utf-8", "replace")
    return name.replace("\\", "/")


def _is_paper(member: ZipInfo) -> bool:
    parts = _name_of(member).split("/")
    return bool(parts[-1]) and not any(map(_LITTER.fullmatch, parts))


def _read(file: io.BufferedIOBase, suffix: str) -> tuple[str, bool]:
    """The text, and whether the file shows more than that."""
    if suffix in _NOT_PLAIN:
        raise PuzzleError(f"It is a {suffix} file: save it as plain text.")
    is_html = suffix in (".html", ".htm")
    limit = _MAX_HTML if is_html else _MAX_TEXT
    data = file.read(limit + 1)
    if len(data) > limit:
        raise PuzzleError(f"It is larger than {limit // 1000} kB, which is the limit.")
    text = files.tidy(files.decode(data))
    if text.startswith("{\\rtf"):
        raise PuzzleError("It is rich text: save it as plain text.")
    if not is_html:
        return text, False
    text, shows_more = text_in(text)
    if len(text) > _MAX_TEXT:
        raise PuzzleError(f"Its text is longer than {_MAX_TEXT // 1000} kB, which is the limit.")
    return files.tidy(text), shows_more
