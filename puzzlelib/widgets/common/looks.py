"""How a state of any puzzle looks, as state-stage.js takes it."""

import base64
from typing import Any

from puzzlelib.drawing.states import Drawing, Tiles, Words


def data_url(content: str | bytes, kind: str = "svg+xml") -> str:
    data = content.encode() if isinstance(content, str) else content
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


def look_json(look: Tiles | Drawing | Words) -> dict[str, Any]:
    match look:
        case Tiles(rows, colours):
            return {"rows": [list(row) for row in rows], "colours": colours}
        case Drawing(svg):
            return {"image": data_url(svg)}
        case Words(text):
            return {"text": text}
