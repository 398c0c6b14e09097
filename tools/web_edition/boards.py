"""Widgets on a page that has no kernel. assets/widgets.js brings them to life."""

import hashlib
import json
import re
from html import escape
from pathlib import Path
from typing import Any

# These make their moves in the browser, as does a game that has been given its rules.
_PLAYABLE = re.compile(
    r"<(SwapGame|SlideGame|InvariantBoard|KlotskiGame|Player|InversionExplorer|SearchViewer)\b"
)


def can_be_played(shown: dict[str, Any], state: dict[str, Any]) -> bool:
    return bool(_PLAYABLE.match(shown["text/plain"]) or state.get("_scene", {}).get("rules"))


class Boards:
    """Writes each script and style once into a folder of the site, for the pages to share."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir()
        self._folder = folder
        self._needed: dict[str, None] = {}

    def html(self, shown: dict[str, Any], state: dict[str, Any]) -> str:
        state = state | {part: self._shared(state[part]) for part in ("_esm", "_css")}
        state["_filmable"] = False  # it is Python that draws a GIF
        return f'<div data-widget="{escape(json.dumps(state))}">{shown["text/html"]}</div>'

    def scripts(self) -> str:
        """For the foot of a page: what the widgets since the last call need."""
        needed, self._needed = self._needed, {}
        return "".join(f'<script src="{self._folder.name}/{name}.js"></script>' for name in needed)

    def _shared(self, source: str) -> str:
        name = hashlib.sha256(source.encode()).hexdigest()[:12]
        script = f"(window.sources ??= {{}})['{name}'] = {json.dumps(source)};\n"
        (self._folder / f"{name}.js").write_text(script, "utf-8")
        self._needed[name] = None
        return name
