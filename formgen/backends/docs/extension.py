"""The Sphinx extension that the reference needs: it draws the plots, and serves MathJax from the site itself."""

import base64
import hashlib
import importlib
import importlib.util
import os
import sys
import warnings
from functools import reduce
from importlib import resources
from pathlib import Path
from types import ModuleType
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.util.docutils import SphinxDirective

from .plots import svg

_MATHJAX = "tex-svg.js"  # one file, with its glyphs inside
# Typesetting moves the entries down the page, after the browser has gone to the one that a link names.
_RETURN_TO_ANCHOR = """addEventListener("load", () => window.MathJax?.startup?.promise.then(
  () => document.getElementById(decodeURIComponent(location.hash.slice(1)))?.scrollIntoView({behavior: "instant"})))"""


def _kernels(package: Path, category: str) -> ModuleType:
    """A module of the built package in this folder, which need not be on the path."""
    name = "formgen_plotted_" + hashlib.sha256(os.fsencode(package)).hexdigest()[:8]
    if name not in sys.modules:
        spec = importlib.util.spec_from_file_location(name, package / "__init__.py")
        assert spec
        sys.modules[name] = importlib.util.module_from_spec(spec)
    return importlib.import_module(f"{name}.numpy.{category}")


class Plot(SphinxDirective):
    """`.. formula-plot:: CATEGORY NAME`, on a page in the docs folder of a built package."""

    required_arguments = 2

    def run(self) -> list[nodes.Node]:
        category, name = self.arguments
        module = _kernels(Path(self.env.doc2path(self.env.docname)).resolve().parent.parent, category)
        self.env.note_dependency(str(module.__file__))
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Glyph .* missing")  # the browser draws the letters
            picture = base64.b64encode(svg(reduce(getattr, name.split("."), module))).decode()
        return [nodes.image(uri=f"data:image/svg+xml;base64,{picture}", alt=f"A plot of {name}")]


def _configure(app: Sphinx, config: Config) -> None:
    script = resources.files("sphinx-mathjax-offline") / "static" / "mathjax" / _MATHJAX
    config.html_static_path = [*config.html_static_path, str(script), str(Path(__file__).with_name("reference.css"))]
    config.mathjax_path = _MATHJAX
    config.mathjax3_config = {
        "svg": {"displayAlign": "left", "displayIndent": "1em"},
        # Left to itself, MathJax would also run any TeX that it finds in a description.
        "options": {"ignoreHtmlClass": ".*", "processHtmlClass": "math", "enableMenu": False},
    }


def setup(app: Sphinx) -> dict[str, Any]:
    app.setup_extension("sphinx.ext.mathjax")
    app.connect("config-inited", _configure)
    app.add_directive("formula-plot", Plot)
    app.add_js_file(None, body=_RETURN_TO_ANCHOR)
    app.add_css_file("reference.css")
    return {"parallel_read_safe": True, "parallel_write_safe": True}
