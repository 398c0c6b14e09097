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

# What the page of a lesson does without: whole extensions, and plug-ins of those that it needs.
_NEEDLESS_EXTENSIONS = """
    audio cell-toolbar celltags console csvviewer documentsearch filebrowser fileeditor help
    htmlviewer imageviewer inspector launcher logconsole lsp mainmenu mermaid metadataform pdf
    running settingeditor statusbar terminal theme-dark-high-contrast toc vega5 video workspaces
"""
_NEEDLESS_PLUGINS = {
    "@jupyterlab/application": """
        commands context-menu dirty faviconbusy move-widget notfound property-inspector top-bar
    """,
    "@jupyterlab/apputils": """
        kernel-status licenses-plugin move-sections palette palette-restorer print
        running-sessions-status splash state themes-palette-menu toggle-header workspaces
    """,
    "@jupyterlab/completer": "inline-completer inline-completer-factory inline-history",
    "@jupyterlab/notebook": """
        active-cell-tool execution-indicator export kernel-status language-server metadata-editor
        open-with-no-kernel search toc tools update-raw-mimetype
    """,
    "@jupyterlab/tooltip": "consoles files",
    "@jupyterlite/application": """
        lite-router logo lsp-connection-manager mode-support opener plugin-manager resolver router
        share-file workspaces
    """,
    "@jupyterlite/apputils": "kernel-status",
}

# The main menu would bind these.
_SHORTCUTS = [
    {"keys": [keys], "command": f"notebook:{command}", "selector": ".jp-Notebook"}
    for keys, command in {
        "Shift Enter": "run-cell-and-select-next",
        "Accel Z": "undo",
        "Accel Shift Z": "redo",
    }.items()
]

# As PAGE, but only for the page of a lesson.
LESSON_PAGE: dict[str, Any] = {
    "mode": "single-document",
    "faviconUrl": "../../_static/icon.svg",
    "disabledExtensions": [
        *(f"@jupyterlab/{name}-extension" for name in _NEEDLESS_EXTENSIONS.split()),
        *(
            f"{package}-extension:{name}"
            for package, names in _NEEDLESS_PLUGINS.items()
            for name in names.split()
        ),
    ],
    "settingsOverrides": {
        "@jupyterlab/docmanager-extension:plugin": {"autosave": False},  # saving.js does it
        "@jupyterlab/notebook-extension:tracker": {
            "autoStartDefaultKernel": True,  # an uploaded notebook may name another
            "scrollPastEnd": False,
        },
        "@jupyterlab/shortcuts-extension:shortcuts": {"shortcuts": _SHORTCUTS},
    },
}
