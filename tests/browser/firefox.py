"""A stock Firefox, driven over WebDriver BiDi. Playwright drives only a build of its own."""

import json
import os
import subprocess
from contextlib import closing, contextmanager

import websocket

from .lab import eventually


@contextmanager
def running_firefox(executable, profile):
    command = [executable, "--headless", "--profile", profile, "--remote-debugging-port", "0"]
    # As root, it refuses to start while HOME is another user's, as it is in GitHub's containers.
    environment = os.environ | {"HOME": str(profile)}
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = subprocess.Popen(command, env=environment, **quiet)
    try:
        note = profile / "WebDriverBiDiServer.json"
        server = json.loads(eventually(lambda: note.exists() and note.read_bytes(), "Firefox"))
        url = f"ws://{server['ws_host']}:{server['ws_port']}/session"
        with closing(websocket.create_connection(url, 120, suppress_origin=True)) as socket:
            yield Firefox(socket)
    finally:
        process.terminate()
        process.wait(60)


class Firefox:
    def __init__(self, socket):
        self.socket = socket
        self.ask("session.new", capabilities={})
        self.tab = self.ask("browsingContext.create", type="tab")["context"]

    def ask(self, method, **params):
        self.socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        reply = json.loads(self.socket.recv())  # no event comes, since none was asked for
        assert reply["type"] == "success", reply
        return reply["result"]

    def visit(self, url):
        self.ask("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def evaluate(self, expression):
        target = {"context": self.tab}
        reply = self.ask("script.evaluate", expression=expression, target=target, awaitPromise=True)
        assert reply["type"] == "success", reply
        return reply["result"]

    def wait_for(self, expression):
        eventually(lambda: self.evaluate(f"Boolean({expression})")["value"], expression)

    def click(self, expression):
        """With the mouse, on the element that the expression gives."""
        self.wait_for(expression)
        element = {"sharedId": self.evaluate(expression)["sharedId"]}
        steps = [
            {
                "type": "pointerMove",
                "x": 0,
                "y": 0,
                "origin": {"type": "element", "element": element},
            },
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        mouse = {"type": "pointer", "id": "mouse", "actions": steps}
        self.ask("input.performActions", context=self.tab, actions=[mouse])
