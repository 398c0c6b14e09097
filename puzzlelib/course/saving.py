"""An extension of the Jupyter server, which saves our widgets as their still pictures.

A saved widget names a model in a kernel. Once that has gone, JupyterLab shows "model not found",
although a picture stands beside the name. Only the file loses the name: the page stays live.
"""

from typing import Any

LIVE_WIDGET = "application/vnd.jupyter.widget-view+json"
_WIDGET_STATE = "application/vnd.jupyter.widget-state+json"
# As in widgets/common/base.py, which is too heavy for a server to import.
MARK = "puzzlelib.still"
_PRINTING = "puzzlelib.drawing.paper.notebooks.KeepPictures"


def keep_pictures(model: dict[str, Any], **_: Any) -> None:
    if model.get("type") != "notebook" or not model.get("content"):
        return
    notebook = model["content"]
    # With "Save Widget State Automatically", the notebook brings its own models.
    models = notebook["metadata"].get("widgets", {}).get(_WIDGET_STATE, {}).get("state", {})
    for cell in notebook["cells"]:
        for output in cell.get("outputs", []):
            data = output.get("data", {})
            is_ours = MARK in output.get("metadata", {}) and LIVE_WIDGET in data
            if is_ours and data[LIVE_WIDGET]["model_id"] not in models:
                del data[LIVE_WIDGET]


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:
    server.contents_manager.register_pre_save_hook(keep_pictures)
    # File → Export reads the server's settings, and not nbconvert's.
    server.config.LatexExporter.preprocessors.append(_PRINTING)
