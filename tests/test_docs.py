"""The manual's snippets and the examples run."""

import os
import re
import shutil
import subprocess
import sys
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


def test_the_readme_prints_what_its_comments_say(tmp_path):
    text = (ROOT / "README.md").read_text("utf-8")
    code = re.findall(r"```python\n(.*?)```", text, re.DOTALL)[0]
    assert python("-c", code).stdout.splitlines() == re.findall(r"print.*  # (.*)", code)


def test_the_readme_builds_imports_and_documents_the_example(tmp_path):
    (commands,) = re.findall(
        r"```sh\nsource .venv/bin/activate\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.S
    )
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    env = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    result = subprocess.run(["sh", "-ec", commands], cwd=tmp_path, env=env, capture_output=True, text=True)
    assert "(np.float64(0.5), (np.float64(-8.33333333333333" in result.stdout, result.stderr
    assert "rodrigues" in (tmp_path / "site/my_specs.html").read_text("utf-8")


def test_the_quickstart():
    assert (
        "formgen  [1.00000000e+03 4.00000000e+01 6.93147181e-01 4.24835426e-18"
        in python(ROOT / "examples/quickstart.py").stdout
    )
