"""The edition with Python in the page, on a plain static server, with the outside cut off."""

import ast
import gzip
import io
import threading
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import nbformat

from .lab import PANEL, Notebook, press

_COMPRESSIBLE = (".css", ".html", ".ipynb", ".js", ".json", ".mjs", ".svg", ".wasm")

# Requests that were left unanswered would use up the browser's six connections.
_WAIT = """while (await (await fetch("/may-python-come")).text() !== "True") {
  await new Promise((resolve) => setTimeout(resolve, 500));
}
"""


class _Handler(SimpleHTTPRequestHandler):
    """It is the browser's proxy too, so a request for the outside, even a worker's, ends here."""

    def do_CONNECT(self):
        if not self.path.startswith("content-autofill."):  # Chromium's own, about any text box
            self.server.outside.append(self.path)
        self.send_error(403)

    def do_GET(self):
        if not self.path.startswith("/"):
            return self.do_CONNECT()
        if self.path == "/may-python-come":
            return self._say(str(self.server.python_may_come))
        if self.path.endswith("/pyodide.mjs") and not self.server.python_may_come:
            return self._say(_WAIT + Path(self.translate_path(self.path)).read_text("utf-8"))
        if "/service-worker.js" in self.path:
            self.server.worker_may_come.wait()
        if self.server.lost and self.server.lost in self.path:
            return self.send_error(503)
        with suppress(ConnectionError):  # the page has been left
            super().do_GET()

    def _say(self, text):
        self.send_response(200)
        self.send_header("Content-Type", "text/javascript")
        self.end_headers()
        self.wfile.write(text.encode())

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
        self.lost = None  # part of the path of what cannot be had
        self.python_may_come = True
        self.worker_may_come = threading.Event()
        self.worker_may_come.set()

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
        # The icon is the site's. JupyterLite asks the host about the learner's own folders too.
        is_expected = url.endswith(("/favicon.ico", "/icon.svg", "/all.json"))
        if line.type == "error" and not is_expected:
            self.faults.append(f"{line.text} {url}")

    def visit(self, name):
        """Follow a link, and wait for nothing."""
        self.page.goto(f"{self.url}/lab/index.html?path={name}", wait_until="commit")
        return self

    def open(self, name, veiled=False):
        return self.visit(name).started(name, veiled)

    def choose(self, label):
        press(self.page, "Menu", label)

    def upload(self, name, data):
        file = {"name": name, "mimeType": "application/json", "buffer": data}
        with self.page.expect_file_chooser() as chooser:
            self.page.get_by_label("upload one").click()
        chooser.value.set_files(file)

    def write(self, *cells):
        """Upload a notebook of these cells, as a lecturer would."""
        sources = ("import puzzlelib as pz", *cells)
        notebook = nbformat.v4.new_notebook(
            cells=[nbformat.v4.new_code_cell(source) for source in sources],
            metadata={"kernelspec": {"name": "python3", "display_name": "Python 3"}},
        )
        self.page.goto(f"{self.url}/lab/index.html")
        self.upload("my talk.ipynb", nbformat.writes(notebook).encode())
        return self.started("my talk.ipynb")

    def started(self, name, veiled=False):
        self.name = name
        is_open = f"window.jupyterapp && {PANEL}?.context?.path === '{name}'"
        kernel = f"{PANEL}.sessionContext.session?.kernel"
        try:
            self.page.wait_for_function(f"{is_open} && {kernel}?.connectionStatus === 'connected'")
        except Exception as error:
            error.add_note(f"The page says: {self.page.inner_text('#pz-status')}\n{self.faults}")
            raise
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
        return self.awaited(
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
