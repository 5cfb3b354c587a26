"""The manual's snippets and the examples run."""

import re
from pathlib import Path

import pytest
from helpers import python

ROOT = Path(__file__).parent.parent
PAGES = [
    page for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))] if "```python" in page.read_text("utf-8")
]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_snippets_of_a_page_run(page, tmp_path, request):
    code = "\n".join(re.findall(r"```python\n(.*?)```", page.read_text("utf-8"), re.DOTALL))
    if "opencl" in code:
        request.getfixturevalue("device")
    (tmp_path / "page.py").write_text(code, "utf-8")
    result = python("-W", "error", tmp_path / "page.py", cwd=tmp_path)
    assert result.returncode == 0, result.stderr


def test_the_quickstart():
    assert (
        "formgen  [1.00000000e+03 4.00000000e+01 6.93147181e-01 4.24835426e-18"
        in python(ROOT / "examples/quickstart.py").stdout
    )
