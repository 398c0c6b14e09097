"""Sphinx's settings."""

from pathlib import Path
from typing import Any

from docutils import nodes
from docutils.utils.math.latex2mathml import tex2mathml
from sphinx.application import Sphinx

_HERE = Path(__file__).parent
_EXTENSION = _HERE.parents[1] / "puzzlelib/data/jupyter/labextensions/puzzlelib"

project = html_title = "puzzlelib"
extensions = ["myst_parser", "sphinx.ext.githubpages"]
myst_enable_extensions = ["colon_fence", "dollarmath", "strikethrough"]
suppress_warnings = ["myst.strikethrough"]  # that it works only in HTML
myst_heading_anchors = 3
smartquotes = False  # R' is a move
highlight_language = "text"

templates_path = ["templates"]
html_theme = "furo"
html_theme_options: dict[str, Any] = {"top_of_page_buttons": []}
html_static_path = ["assets", str(_EXTENSION / "lesson.css"), str(_EXTENSION / "veil.css")]
html_favicon = "assets/icon.svg"
html_css_files = ["lesson.css", "veil.css", "site.css"]
html_js_files = ["page.js", "widgets.js"]
html_search_scorer = str(_HERE / "ranking.js")
html_math_renderer = "mathml"
html_copy_source = False
html_use_index = False
html_show_copyright = False


def setup(app: Sphinx) -> None:
    # Browsers draw MathML by themselves, whereas MathJax would come from another host.
    app.add_html_math_renderer("mathml", (_write_formula, None), (_write_formula, None))
    # As JupyterLab writes it, with no <div> inside, so that lesson.css sets a proof in both.
    app.add_node(nodes.block_quote, override=True, html=(_open_quote, _close_quote))
    app.connect("html-page-context", _choose_template)


def _write_formula(writer: Any, node: nodes.Element) -> None:
    writer.body.append(tex2mathml(node.astext(), as_block=isinstance(node, nodes.math_block)))
    raise nodes.SkipNode


def _open_quote(writer: Any, _node: nodes.Element) -> None:
    writer.body.append("<blockquote>")


def _close_quote(writer: Any, _node: nodes.Element) -> None:
    writer.body.append("</blockquote>")


def _choose_template(_app: Sphinx, page: str, _: str, context: Any, _tree: Any) -> str | None:
    context["next"] = context["prev"] = None  # a lesson ends with links that follow its track
    return "front.html" if page == "index" else None
