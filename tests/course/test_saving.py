"""A saved notebook keeps the pictures of our widgets."""

from copy import deepcopy
from types import SimpleNamespace

import ipywidgets
import nbformat
from jupyter_server.services.contents.filemanager import FileContentsManager
from traitlets.config import Config

from puzzlelib.course import saving
from puzzlelib.widgets import SlideGame
from tests.widgets.test_games import NEARLY


def notebook_of(*widgets):
    outputs = []
    for widget in widgets:
        bundle = widget._repr_mimebundle_()
        data, metadata = bundle if isinstance(bundle, tuple) else (bundle, {})
        data.setdefault("text/html", "<p>A picture of its own</p>")
        outputs.append(nbformat.v4.new_output("display_data", data, metadata=metadata))
    outputs.append(nbformat.v4.new_output("stream", text="Hello"))
    cells = [nbformat.v4.new_code_cell(outputs=outputs), nbformat.v4.new_markdown_cell()]
    return nbformat.v4.new_notebook(cells=cells)


def test_saving_changes_only_our_outputs_and_keeps_the_users_hook(tmp_path):
    seen = []
    manager = FileContentsManager(root_dir=str(tmp_path))
    manager.pre_save_hook = lambda path, **_: seen.append(path)
    saving._load_jupyter_server_extension(
        SimpleNamespace(contents_manager=manager, config=Config())
    )
    game = SlideGame(NEARLY)
    notebook = notebook_of(game, ipywidgets.IntSlider())
    manager.save({"type": "notebook", "content": deepcopy(notebook)}, "a.ipynb")
    manager.save({"type": "file", "format": "text", "content": "Hello"}, "a.txt")

    ours, *others = nbformat.read(tmp_path / "a.ipynb", 4).cells[0].outputs
    assert set(ours.data) == {"text/plain", "text/html"}
    assert ours.data["text/html"].startswith(game._still()._repr_html_())
    assert game._footnote in ours.data["text/html"]
    assert others == notebook.cells[0].outputs[1:]
    assert seen == ["a.ipynb", "a.txt"]


def test_a_notebook_that_holds_the_widgets_state_keeps_the_widget():
    game = SlideGame(NEARLY)
    notebook = notebook_of(game)
    state = ipywidgets.Widget.get_manager_state(widgets=[game])
    notebook.metadata.widgets = {"application/vnd.jupyter.widget-state+json": state}
    saving.keep_pictures({"type": "notebook", "content": notebook})
    assert saving.LIVE_WIDGET in notebook.cells[0].outputs[0].data
