"""Opens JupyterLab on a copy of the course."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

from .selection import chosen_for

_OURS = str(Path(__file__).parents[1] / "data/jupyter")


def open_lab(folder: Path, arguments: Sequence[str] = ()) -> None:
    """It listens on this machine only, and keeps its token."""
    from jupyterlab.labapp import LabApp

    options = [
        "--ip=127.0.0.1",
        f"--ServerApp.root_dir={folder}",
        f"--LabApp.default_url=/lab/tree/{chosen_for(folder).lessons[0].notebook}",
        "--LabApp.extension_manager=readonly",  # the other one asks the network for a catalogue
    ]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.append("--allow-root")  # as in a container, where there is no other user
    given = {argument.partition("=")[0] for argument in arguments}
    options = [option for option in options if option.partition("=")[0] not in given]
    add_our_defaults()
    LabApp.launch_instance(argv=[*options, *arguments])


def add_our_defaults() -> None:
    """For the JupyterLab that this process runs. No file of the user's is touched."""
    from jupyter_core.paths import SYSTEM_CONFIG_PATH

    # No prompt for news. This comes last, so that any other folder of settings overrules it.
    SYSTEM_CONFIG_PATH.append(_OURS)
    # The extension for slides comes first: a checkout's may be newer than the one installed.
    folders = [_OURS, os.environ.get("JUPYTER_PATH")]
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, folders))


if __name__ == "__main__":
    open_lab(Path(sys.argv[1]), sys.argv[2:])
