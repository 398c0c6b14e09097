import ast
import json
import os
import secrets
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import nbformat

from puzzlelib.course.saving import LIVE_WIDGET

ROOT = Path(__file__).resolve().parents[2]
NOTEBOOKS = ROOT / "notebooks"
LAPTOP = {"width": 1366, "height": 768}
PANEL = "window.jupyterapp.shell.currentWidget"
PATIENCE = 60  # seconds
LONGEST_RUN = 300  # seconds, for all the cells of a lesson


class Lab(NamedTuple):
    url: str
    token: str
    folder: Path


@contextmanager
def running_lab(scratch, whole_page=True):
    """With `whole_page`, cells that are out of sight are drawn too, so that tests can read them."""
    shutil.copytree(NOTEBOOKS, scratch / "notebooks")
    settings = {
        "notebook-extension/tracker": {"windowingMode": "none"} if whole_page else {},
        "apputils-extension/themes": {"adaptive-theme": True},
    }
    for name, values in settings.items():
        path = scratch / "SETTINGS/@jupyterlab" / f"{name}.jupyterlab-settings"
        path.parent.mkdir(parents=True)
        path.write_text(json.dumps(values))
    with server_in(scratch) as lab:
        yield lab


@contextmanager
def server_in(scratch):
    """A new server for what `running_lab` has set up, or has left."""
    folder = scratch / "notebooks"
    environment = os.environ | {
        # This checkout's code and extension, whichever one is installed.
        "PYTHONPATH": os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")])),
        "JUPYTER_CONFIG_DIR": str(scratch / "CONFIG"),
        "JUPYTER_RUNTIME_DIR": str(scratch / "RUNTIME"),
        "JUPYTERLAB_SETTINGS_DIR": str(scratch / "SETTINGS"),
        "JUPYTERLAB_WORKSPACES_DIR": str(scratch / "WORKSPACES"),
    }
    options = ["--no-browser", "--LabApp.expose_app_in_browser=True"]
    options.append("--JupyterNotebookApp.expose_app_in_browser=True")
    with open(scratch / "server.log", "w") as log:
        command = [sys.executable, "-m", "puzzlelib.course.lab", folder, *options]
        server = subprocess.Popen(command, env=environment, stdout=log, stderr=log)
    try:
        deadline = time.monotonic() + 120
        # The server writes this page last, once its address is final.
        while not any(scratch.glob("RUNTIME/jpserver-*-open.html")):
            said = (scratch / "server.log").read_text()
            assert server.poll() is None, said
            assert time.monotonic() < deadline, said
            time.sleep(0.1)
        info = json.loads(next(scratch.glob("RUNTIME/jpserver-*.json")).read_text())
        yield Lab(info["url"], info["token"], folder)
    finally:
        server.terminate()
        server.wait(60)


class Notebook:
    def __init__(self, browser, lab, **options):
        self.lab, self.faults = lab, []
        # An earlier test's choices at predictions.
        shutil.rmtree(lab.folder.parent / "SETTINGS/puzzlelib", ignore_errors=True)
        self.context = browser.new_context(
            **{"viewport": {"width": 1300, "height": 1000}} | options
        )
        self.page = page = self.context.new_page()
        page.set_default_timeout(1000 * PATIENCE)
        self.context.route(lambda url: not url.startswith((lab.url, "blob:")), self._refuse)
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.faults.append(line.text))

    def _refuse(self, route):
        self.faults.append(f"outside request: {route.request.url}")
        route.abort()

    def open(self, name, veiled=False):
        workspace = f"lab/workspaces/{secrets.token_hex(4)}"
        self.page.goto(f"{self.lab.url}{workspace}/tree/{name}?token={self.lab.token}")
        kernel = f"window.jupyterapp && {PANEL}?.sessionContext?.session?.kernel"
        self.page.wait_for_function(f"({kernel})?.connectionStatus === 'connected'")
        self.value("0")
        return self if veiled else self.unveil()

    def unveil(self):
        """Skip every prediction, and show every solution."""
        self.command("puzzlelib:skip-predictions")
        buttons = "cell.node.querySelector('.pz-veil-line button')"
        self.page.evaluate(f"{PANEL}.content.widgets.forEach((cell) => {buttons}?.click())")
        return self

    def write(self, *cells):
        """Open a new notebook of these cells."""
        sources = ("import puzzlelib as pz", *cells)
        return self.open(self.save([nbformat.v4.new_code_cell(source) for source in sources]))

    def save(self, cells):
        """Returns the name of a new notebook."""
        metadata = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
        path = self.lab.folder / f"test-{secrets.token_hex(4)}.ipynb"
        nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=metadata), path)
        return path.name

    def awaited(self, function, argument=None):
        """As `page.evaluate`, which would wait for ever if the kernel never answered."""
        late = f"new Promise((_, fail) => setTimeout(fail, {1000 * LONGEST_RUN}, 'no answer'))"
        return self.page.evaluate(f"(it) => Promise.race([({function})(it), {late}])", argument)

    def command(self, name, wait=True):
        call = f"window.jupyterapp.commands.execute('{name}')"
        self.awaited(f"async () => {{ {'await ' * wait}{call} }}")

    def run_all(self):
        self.command("notebook:run-all-cells")
        errors = self.page.locator('[data-mime-type="application/vnd.jupyter.error"]')
        assert errors.all_inner_texts() == []
        return self

    def wait_for_widgets(self):
        """Until each widget that the cells have put out is drawn. Returns how many there are."""
        count = self.page.evaluate(
            f"""{PANEL}.model.toJSON().cells.flatMap((cell) => cell.outputs ?? [])
              .filter((output) => output.data?.["{LIVE_WIDGET}"]).length"""
        )
        drawn = "document.querySelectorAll('.jp-OutputArea-output:has(.pz, .jupyter-widgets)')"
        self.page.wait_for_function(f"{drawn}.length >= {count}")
        return count

    def too_tall(self):
        """A sentence for each widget that cannot be seen whole, with its buttons."""
        room = self.page.locator(".jp-Notebook .jp-WindowedPanel-outer").bounding_box()["height"]
        sizes = self.page.locator(".pz").evaluate_all(
            "(all) => all.map((one) => [one.className, one.offsetHeight])"
        )
        return [f"{name} is {size} px tall, of {room:.0f}" for name, size in sizes if size > room]

    def widget(self, index=0):
        return self.page.locator(".pz").nth(index)

    def value(self, expression):
        """The value of a Python expression in the notebook's kernel."""
        reply = self.awaited(
            f"""async (value) => {{
              const request = {{code: "", silent: true, user_expressions: {{value}}}};
              const future = {PANEL}.sessionContext.session.kernel.requestExecute(request);
              return (await future.done).content.user_expressions.value;
            }}""",
            f"repr(({expression}))",
        )
        assert reply["status"] == "ok", reply
        return ast.literal_eval(ast.literal_eval(reply["data"]["text/plain"]))

    def expect(self, expression, wanted):
        """Wait for Python to catch up with the page."""
        deadline = time.monotonic() + PATIENCE
        while (found := self.value(expression)) != wanted and time.monotonic() < deadline:
            time.sleep(0.05)
        assert found == wanted, f"{expression} is {found}"

    def close(self):
        faults = list(self.faults)  # shutting a kernel down is noisy
        if self.page.url != "about:blank":
            self.page.evaluate("window.jupyterapp?.serviceManager.sessions.shutdownAll()")
        self.context.close()
        self.faults = faults


def eventually(look, what):
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.1)
    return found


def prediction(question, slide_type="slide", **reasons):
    folds = [
        f"<details><summary>{choice}</summary>\n\n{reason}\n\n</details>"
        for choice, reason in reasons.items()
    ]
    metadata = {"tags": ["predict"], "slideshow": {"slide_type": slide_type}}
    source = f"**Predict.** {question}\n\n" + "\n".join(folds)
    return nbformat.v4.new_markdown_cell(source, metadata=metadata)


def press(widget, *names):
    for name in names:
        widget.get_by_role("button", name=str(name), exact=True).click()


def shows(widget, text):
    widget.get_by_text(text).first.wait_for()
