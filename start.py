"""Set up a local environment, then open, test or publish the course. Needs only Python.

python3 start.py                  open JupyterLab on the first notebook
python3 start.py --lessons core   from now on, open a copy in my-lessons/ with just these lessons
python3 start.py test             run pytest and nbval
python3 start.py site             build the web site, in site/ or in the folder that follows

Further arguments go to JupyterLab, to pytest or to the builder: try `site --help`.
"""

import argparse
import hashlib
import os
import signal
import subprocess
import sys
import time
import venv
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent
COPY = ROOT / "my-lessons"
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# Written last, so an interrupted set-up has none and is done again.
STAMP = ENVIRONMENT / "puzzlelib-ready"
WITHOUT_NUMBA = f"""\
numba could not be installed, so the set-up goes on without it. The solvers will be slower, and
their plans longer. To try again, delete {STAMP} and run the same command."""
FIRST_SOLVES = """
import puzzlelib as pz
pz.swap.solve("9 8 7 / 6 5 4 / 3 2 1")
for method in ("optimal", "beam"):
    pz.slide.solve("8 6 7 / 2 5 4 / 3 _ 1", method=method)
"""


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("puzzlelib needs Python 3.11 or later. This is " + sys.version.split()[0] + ".")
    task = arguments[0] if arguments else ""
    if task in ("-h", "--help"):
        print(__doc__)
        return 0
    if task not in ("", "test", "site") and not task.startswith("-"):
        print(__doc__)
        return 2
    try:
        with only_one_at_a_time():
            set_up()
    except KeyboardInterrupt:
        sys.exit("\nThe set-up was interrupted. Run the same command to start it again.")
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"The set-up failed: {error}\nMend the cause and run the same command again.")

    if task == "test":
        # A notebook's cells must all run in one process.
        command = ["pytest", "-n", "auto", "--maxprocesses=4", "--dist=loadfile", *arguments[1:]]
    elif task == "site":
        # A relative path begins in the user's folder. With -P, nothing is imported from there.
        return hand_over([str(PYTHON), "-P", "-m", "tools.web_edition", *arguments[1:]], Path.cwd())
    else:
        command = ["puzzlelib.course.lab", *folder_and_options(arguments)]
    return hand_over([str(PYTHON), "-m", *command], ROOT)


def folder_and_options(arguments: "list[str]") -> "list[str]":
    """Once lessons have been chosen, the learner's work is in the copy, so we always open that."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--lessons")
    ours, options = parser.parse_known_args(arguments)
    if ours.lessons is None and not COPY.exists():
        return [str(ROOT / "notebooks"), *options]
    choice = [] if ours.lessons is None else [f"--lessons={ours.lessons}"]
    try:
        run("-m", "puzzlelib", "lab", str(COPY), "--copy-only", *choice)
    except subprocess.CalledProcessError as error:  # it has said why
        sys.exit(error.returncode)
    return [str(COPY), *options]


def set_up() -> None:
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest() + f" {ROOT}"
    had = STAMP.read_text("utf-8", "replace") if STAMP.exists() and PYTHON.exists() else ""
    if had == wanted:
        return
    print("Setting up in .venv. This takes a few minutes, and only the first time.", flush=True)
    if not had.endswith(f" {ROOT}"):  # else only the requirements changed: keep the user's packages
        try:
            venv.create(ENVIRONMENT, clear=True, with_pip=True, symlinks=os.name != "nt")
        except (SystemExit, subprocess.CalledProcessError):
            sys.exit("This Python cannot make environments. On Debian: apt install python3-venv")
    install()
    spell_the_link_in_ascii()
    print("Compiling the solvers.", flush=True)
    run("-c", FIRST_SOLVES)
    STAMP.write_text(wanted, "utf-8")


def install() -> None:
    """From wheels where there are any, since most machines have no compiler."""
    import tomllib  # not at the top, where an old Python would fail before it is told why

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    extras = project["optional-dependencies"]
    needs = project["dependencies"] + extras["test"] + extras["site"]
    numba = next(need for need in needs if need.startswith("numba")).partition(";")[0]
    pip = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--prefer-binary"]
    run(*pip, *(need for need in needs if not need.startswith("numba")))
    run(*pip, "--no-deps", "--editable", ".")
    try:
        run(*pip, "--only-binary=:all:", numba)
    except subprocess.CalledProcessError:
        print(WITHOUT_NUMBA, flush=True)


def spell_the_link_in_ascii() -> None:
    """pip writes our path in UTF-8, but Python before 3.13 reads it in the locale's encoding."""
    for link in ENVIRONMENT.rglob("*puzzlelib*.pth"):
        link.write_text(f"import sys; sys.path.append({str(ROOT)!a})\n")


def run(*arguments: str) -> None:
    subprocess.run([str(PYTHON), *arguments], cwd=ROOT, check=True)


@contextmanager
def only_one_at_a_time() -> Iterator[None]:
    """Two set-ups at once would wreck each other. The system frees the lock if we are killed."""
    with open(ROOT / ".venv.lock", "a+b") as file:
        if not try_to_lock(file.fileno()):
            print("Waiting for another set-up to finish.", flush=True)
            while not try_to_lock(file.fileno()):
                time.sleep(0.5)
        yield


def try_to_lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    except OSError:
        pass  # a network drive with no locks
    return True


def hand_over(command: "list[str]", folder: Path) -> int:
    """Run the command in our place, as if the environment had been activated."""
    os.chdir(folder)
    # Kernels inherit PYTHONPATH. They cannot rely on pip's link, a .pth file: iCloud marks that as
    # hidden, and Python then skips it.
    for variable, first in (("PATH", PYTHON.parent), ("PYTHONPATH", ROOT)):
        folders = [str(first), os.environ.get(variable)]
        os.environ[variable] = os.pathsep.join(filter(None, folders))
    if os.name != "nt":
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the command to handle
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
