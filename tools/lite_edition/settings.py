"""How JupyterLab looks and behaves in the page."""

from typing import Any

# The defaults of JupyterLab's settings, by plug-in: overrides.json.
OVERRIDES: dict[str, dict[str, Any]] = {
    "@jupyterlab/apputils-extension:themes": {"adaptive-theme": True},
    "@jupyterlab/docmanager-extension:plugin": {"autosaveInterval": 5},  # tabs get closed unsaved
}

# Added to "jupyter-config-data" in jupyter-lite.json.
PAGE: dict[str, Any] = {
    "appName": "puzzlelib",
    "exposeAppInBrowser": True,  # for the tests and the benchmark
}
