"""The edition with Python in the page, on a plain static server, with the outside cut off."""

import ast
import gzip
import io
import secrets
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import nbformat

from .lab import PANEL, Notebook

_COMPRESSIBLE = (".css", ".html", ".ipynb", ".js", ".json", ".mjs", ".svg", ".wasm")


class _Handler(SimpleHTTPRequestHandler):
    """It is the browser's proxy too, so a request for the outside, even a worker's, ends here."""

    def do_CONNECT(self):
        if not self.path.startswith("content-autofill."):  # Chromium's own, about any text box
            self.server.outside.append(self.path)
        self.send_error(403)

    def do_GET(self):
        if self.path.startswith("/"):
            super().do_GET()
        else:
            self.do_CONNECT()

    def copyfile(self, source, target):
        content = source.read()
        self.server.sent.append((self.path.partition("?")[0], content))
        super().copyfile(io.BytesIO(content), target)

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=folder))
        self.folder = Path(folder)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.proxy = {"server": self.url, "bypass": "127.0.0.1"}
        self.outside = []
        self.sent = []

    def megabytes(self):
        """Sent since the last call: as they were, and as a host that uses gzip would send them."""
        sent, self.sent = self.sent, []
        packed = [
            gzip.compress(data, 6) if path.endswith(_COMPRESSIBLE) else data for path, data in sent
        ]
        return sum(len(data) for _, data in sent) / 1e6, sum(map(len, packed)) / 1e6


@contextmanager
def serving(folder):
    with Host(folder) as host:
        threading.Thread(target=host.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()


class LiteNotebook(Notebook):
    """`url` is the edition's. What the page stores lasts as long as the context."""

    def __init__(self, context, url, patience=300):
        self.context = context
        self.url = url
        self.faults = []
        self.page = page = context.new_page()
        page.set_default_timeout(1000 * patience)
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", self._hear)
        page.on("dialog", lambda dialog: dialog.accept())  # "Leave this page?"

    def _hear(self, line):
        url = line.location["url"]
        # JupyterLite asks the host about each of the learner's own folders too.
        is_expected = url.endswith(("/favicon.ico", "/all.json"))
        if line.type == "error" and not is_expected:
            self.faults.append(f"{line.text} {url}")

    def open(self, name, veiled=False):
        self.page.goto(f"{self.url}/lab/index.html?path={name}")
        return self._started(name, veiled)

    def write(self, *cells):
        """Open a new notebook of these cells, in place of the one that is open."""
        sources = ("import puzzlelib as pz", *cells)
        notebook = nbformat.v4.new_notebook(
            cells=[nbformat.v4.new_code_cell(source) for source in sources],
            metadata={"kernelspec": {"name": "python", "display_name": "Python"}},
        )
        if self.page.url == "about:blank":
            self.page.goto(f"{self.url}/lab/index.html")
            self.page.locator(".jp-Launcher").wait_for()
        name = f"test-{secrets.token_hex(4)}.ipynb"
        self.page.evaluate(
            """async ([path, content]) => {
              const { serviceManager, commands } = window.jupyterapp;
              await serviceManager.contents.save(path, {type: "notebook", format: "json", content});
              await commands.execute("docmanager:open", {path});
            }""",
            [name, notebook],
        )
        return self._started(name)

    def _started(self, name, veiled=False):
        self.name = name
        is_open = f"window.jupyterapp && {PANEL}?.context?.path === '{name}'"
        kernel = f"{PANEL}.sessionContext.session?.kernel"
        self.page.wait_for_function(f"{is_open} && {kernel}?.connectionStatus === 'connected'")
        self.printed("pass")
        return self if veiled else self.unveil()

    def append(self, source):
        """Add a cell at the end, and start it."""
        self.page.evaluate(
            f"""(source) => {{
              const {{ content, model }} = {PANEL};
              model.sharedModel.addCell({{cell_type: "code", source, metadata: {{trusted: true}}}});
              content.deselectAll();
              content.activeCellIndex = model.cells.length - 1;
            }}""",
            source,
        )
        self.command("notebook:run-cell", wait=False)

    def printed(self, code):
        return self.page.evaluate(
            f"""async (code) => {{
              const future = {PANEL}.sessionContext.session.kernel.requestExecute({{code}});
              let text = "";
              future.onIOPub = ({{content}}) => {{ text += content.text ?? content.ename ?? "" }};
              await future.done;
              return text;
            }}""",
            code,
        )

    def value(self, expression):
        """This kernel has no user_expressions."""
        return ast.literal_eval(self.printed(f"print(repr(({expression})))"))

    def outputs(self):
        cells = self.page.evaluate(f"{PANEL}.model.toJSON().cells")
        return [output for cell in cells for output in cell.get("outputs", [])]

    def run_all(self):
        """A failure shows the traceback, since the page is hard to look into."""
        self.command("notebook:run-all-cells")
        errors = [output for output in self.outputs() if output["output_type"] == "error"]
        assert ["\n".join(error["traceback"]) for error in errors] == []
        return self
