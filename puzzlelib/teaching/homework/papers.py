"""The papers in a folder or a ZIP file. A paper is a file that a student handed in.

Each is read, or has the reason why it was not. Nothing is unpacked on to the disk.
"""

import hashlib
import io
import re
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from puzzlelib.formats import files
from puzzlelib.formats.files import MB
from puzzlelib.model.errors import PuzzleError

from .online_text import text_in

_MAX_BYTES = 200_000
# The bytes and the files in a download, and in a student's own ZIP file within it.
_ZIP_LIMITS = [(500 * MB, 10_000), (10 * MB, 50)]
# What systems and editors leave behind. Any other hidden file may be somebody's paper.
_LITTER = re.compile(
    r"(?i)thumbs\.db|desktop\.ini|__MACOSX|\.(DS_Store|git\w*|ipynb_checkpoints|_.*|~lock.*|.*\.swp)"
    r"|~\$.*"
)
# What zipfile raises, where a RuntimeError may be for a password.
_DAMAGE = (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError)


class Paper(NamedTuple):
    file: str  # within the folder
    checksum: str
    text: str = ""
    fault: str = ""  # why it was not read


def read_papers(source: Path, is_ours: Callable[[Path], bool]) -> list[Paper]:
    """Folders and ZIP files within are read too, as learning platforms make them."""
    if not source.is_dir():
        with files.naming(source), files.reading(source) as file:
            return _in_zip(file, "", depth=0)
    try:
        return list(_in_folder(source, "", is_ours))
    except OSError as error:
        raise PuzzleError(f"The folder {source} cannot be read: {error.strerror}.") from None


def _in_folder(folder: Path, prefix: str, is_ours: Callable[[Path], bool]) -> Iterator[Paper]:
    for path in sorted(folder.iterdir()):
        name = prefix + _printable(path.name)
        if _LITTER.fullmatch(path.name) or is_ours(path):
            continue
        try:
            if path.is_symlink() or not (path.is_dir() or path.is_file()):  # it may be the key
                raise PuzzleError("It is a link, or some other thing than a file.")
            if path.is_dir():
                yield from _in_folder(path, f"{name}/", is_ours)
            else:
                with path.open("rb") as file:
                    yield from _in_file(file, name, depth=0)
        except (PuzzleError, OSError) as error:
            yield Paper(name, "", fault=str(error))


def _in_zip(file: io.BufferedIOBase, prefix: str, depth: int) -> list[Paper]:
    if depth == len(_ZIP_LIMITS):
        raise PuzzleError("It is a ZIP file within two others: unpack it.")
    try:
        archive = ZipFile(file)
    except _DAMAGE:
        raise PuzzleError("It is not a ZIP file, or it is damaged.") from None
    members = [member for member in archive.infolist() if _is_paper(member)]
    most_bytes, most_files = _ZIP_LIMITS[depth]
    if not members:
        raise PuzzleError("It holds no files.")
    if sum(member.file_size for member in members) > most_bytes or len(members) > most_files:
        raise PuzzleError(f"Unpacked, its limit is {most_bytes // MB} MB in {most_files:,} files.")
    papers = []
    for member in sorted(members, key=_name_of):
        name = prefix + _name_of(member)
        try:
            if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise BadZipFile  # zipfile puts no bound on what the other methods unpack
            with archive.open(member) as packed:
                data = packed.read(member.file_size)
        except _DAMAGE:
            fault = "It is damaged, has a password, or is packed in an unusual way."
            papers.append(Paper(name, f"{member.CRC:x}", fault=fault))
        else:
            papers += _in_file(io.BytesIO(data), name, depth + 1)
    return papers


def _name_of(member: ZipInfo) -> str:
    name = member.filename
    if not member.flag_bits & 0x800:  # macOS writes UTF-8 and does not say so
        name = name.encode("cp437", "replace").decode("utf-8", "replace")
    return _printable(name).replace("\\", "/")


def _is_paper(member: ZipInfo) -> bool:
    parts = _name_of(member).split("/")
    return bool(parts[-1]) and not any(map(_LITTER.fullmatch, parts))


def _in_file(file: io.BufferedIOBase, name: str, depth: int) -> list[Paper]:
    checksum = hashlib.file_digest(file, "sha256").hexdigest()[:6]
    file.seek(0)
    try:
        if name.lower().endswith(".zip"):
            return _in_zip(file, f"{name}/", depth)
        text = _text(file.read(_MAX_BYTES + 1), name)
        if not text and "_assignsubmission_onlinetext" in name:
            return []  # the box was left empty, as it is by one who uploads a file
        files.check_not_empty(text)
    except PuzzleError as error:
        return [Paper(name, checksum, fault=str(error))]
    return [Paper(name, checksum, text)]


def _text(data: bytes, name: str) -> str:
    """A plain answer is ASCII, so it reads the same whichever Windows code page saved it."""
    if len(data) > _MAX_BYTES:
        raise PuzzleError(f"It is larger than {_MAX_BYTES // 1000} kB, which is the limit.")
    try:
        text = files.decode(data)
    except PuzzleError:
        raise PuzzleError("It is not plain text in UTF-8: open it, and mark it by hand.") from None
    return files.tidy(text_in(text) if name.lower().endswith((".html", ".htm")) else text)


def _printable(name: str) -> str:
    """A file's name goes into the marks, which must stay a text file that can be read back."""
    return "".join(letter if letter.isprintable() else "?" for letter in files.tidy(name)[:1000])
