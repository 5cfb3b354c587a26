"""Imports point one way."""

import ast
from importlib.util import resolve_name
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
LAYERS = ["runtime", "errors", "cache", "graph", "language", "accuracy", "stability", "backends", "pipeline", "derived"]
LAYERS += ["compiler", "building", "inspection", "models", "cli"]


@pytest.mark.parametrize("layer", LAYERS)
def test_a_layer_imports_only_from_those_before_it(layer):
    files, used = [*ROOT.glob(f"formgen/{layer}.py"), *ROOT.glob(f"formgen/{layer}/**/*.py")], set()
    for file in files:
        package = ".".join(file.relative_to(ROOT).parent.parts)
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.ImportFrom):
                module = resolve_name("." * node.level + (node.module or ""), package)
                used |= {f"{module}.{name.name}".split(".")[1] for name in node.names if module.startswith("formgen")}
    assert files and used <= set(LAYERS[: LAYERS.index(layer) + 1])
