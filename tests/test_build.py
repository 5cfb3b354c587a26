"""`formgen build`, as users run it."""

import os
import shutil
from pathlib import Path

import pytest
from helpers import cli, python

from formgen.building import output

REPOSITORY = Path(__file__).parent.parent
SPEC = '''
"""My *own* formulas."""
from sympy import Sum, exp, log
from formgen import Axis, formula
from formgen.specs.nnet import sigmoid

k = Axis("k")

@formula(axes={"z": k}, range="[0, 1]", tags=["a `tag`_"], aliases=["normalised"])
def softmax(z):
    r\'\'\'Has """quotes""", */, {{ braces }}, \\back\\slashes, *stars, |bars| and ünïcode::\'\'\'
    return exp(z) / Sum(exp(z), k)

@formula
def kernel(half, np=2):
    return log(sigmoid(half)) * np
'''


@pytest.fixture
def project(tmp_path):
    (tmp_path / "my_specs.py").write_text(SPEC, encoding="utf-8")
    assert build(tmp_path).returncode == 0
    return tmp_path


def build(folder, *options, **keywords):
    return cli("build", "my_specs.py", "--out", "my_kernels", *options, cwd=folder, **keywords)


def contents(folder):
    return {str(p.relative_to(folder)): p.read_bytes() for p in folder.rglob("*") if p.is_file() and p.suffix != ".pyc"}


def test_the_output_stands_alone(project, backend):
    script = f"""
import sys
sys.modules.update(dict.fromkeys(["sympy", "formgen", "flint", "jinja2"]))
from my_kernels.{backend} import my_specs as m
print(m.normalised([1000, 1000]), m.kernel(-1000), m.softmax([float("inf"), 0]), m.softmax.report.rewrites)
print(hasattr(m, "sigmoid"), ascii(m.softmax.__doc__.splitlines()[0]))
"""
    result = python("-c", script, cwd=project)
    first, second = result.stdout.splitlines() or [result.stderr, ""]
    assert first == "[0.5 0.5] -2000.0 [1. 0.] ('softmax',)"
    assert second == "False " + ascii(
        'Has """quotes""", */, {{ braces }}, \\back\\slashes, *stars, |bars| and ünïcode::'
    )


def test_builds_are_repeatable_and_incremental(project):
    before = contents(project / "my_kernels")
    again = build(project)
    assert "0 files changed" in again.stdout and "compiling" not in again.stderr
    shutil.rmtree(project / "my_kernels")
    assert "2/2" in build(project, "--force", env=os.environ | {"PYTHONHASHSEED": "7"}).stderr
    assert contents(project / "my_kernels") == before

    (project / "my_specs.py").write_text(SPEC.replace("* np", "* np * 3"), encoding="utf-8")
    checked = build(project, "--check")
    assert checked.returncode == 1 and "my_specs.py" in checked.stdout and "1/1" in checked.stderr
    assert contents(project / "my_kernels") == before
    assert build(project).returncode == 0 and build(project, "--check").returncode == 0


@pytest.mark.parametrize(
    ("broken", "message"),
    [("def (", "my_specs.py:18: "), ("@formula\ndef bad(x):\n    return x.nonesuch", "my_specs.py:20: formula bad")],
)
def test_a_failed_build_leaves_the_output_whole(project, broken, message):
    before = contents(project / "my_kernels")
    (project / "my_specs.py").write_text(SPEC.replace("* np", "* np * 5") + "\n" + broken, encoding="utf-8")
    result = build(project)
    assert result.returncode == 2 and message in result.stderr and "Traceback" not in result.stderr
    assert contents(project / "my_kernels") == before


def test_only_its_own_files_are_overwritten_or_deleted(tmp_path):
    output.write(tmp_path, {"a/old.py": "1", "a/kept.py": "1"}, force=False)
    (tmp_path / "a/notes.py").write_text("mine")
    output.write(tmp_path, {"a/kept.py": "2"}, force=False)
    assert sorted(p.name for p in (tmp_path / "a").iterdir()) == ["kept.py", "notes.py"]
    with pytest.raises(output.BuildError, match="not written by formgen"):
        output.write(tmp_path, {"a/kept.py": "3", "a/notes.py": ""}, force=True)
    (tmp_path / "a/kept.py").write_text("edited")
    with pytest.raises(output.BuildError, match="--force"):
        output.write(tmp_path, {}, force=False)
    assert contents(tmp_path / "a") == {"kept.py": b"edited", "notes.py": b"mine"}
    assert output.write(tmp_path, {"a/kept.py": "3"}, force=True) == ["a/kept.py"]


def test_a_full_disk_changes_nothing(tmp_path, monkeypatch):
    output.write(tmp_path, {"a.py": "1", "b.py": "1"}, force=False)
    before, write = contents(tmp_path), Path.write_bytes

    def fail_on_b(path, data):
        if data == b"b":
            raise OSError("no space left")
        return write(path, data)

    monkeypatch.setattr(Path, "write_bytes", fail_on_b)
    with pytest.raises(OSError):
        output.write(tmp_path, {"a.py": "a", "b.py": "b"}, force=False)
    assert contents(tmp_path) == before


def test_an_interrupt_waits_until_every_file_is_swapped(tmp_path):
    script = """
import os, pathlib, signal
from formgen.building import output
signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job starts with it ignored
replace = os.replace
os.replace = lambda *paths: (replace(*paths), signal.raise_signal(signal.SIGINT))
output.write(pathlib.Path("out"), {"a.py": "a", "b.py": "b"}, False)
"""
    assert "KeyboardInterrupt" in python("-c", script, cwd=tmp_path).stderr
    assert not output.stale(tmp_path / "out", {"a.py": "a", "b.py": "b"})


def test_pyproject_names_a_folder_of_specs(tmp_path):
    (tmp_path / "specs/deep").mkdir(parents=True)
    (tmp_path / "specs/deep/statistics.py").write_text("\ufeff" + SPEC, encoding="utf-8", newline="\r\n")
    (tmp_path / "pyproject.toml").write_text('[tool.formgen]\nspecs = "specs"\nout = "built"\n')
    assert cli("build", cwd=tmp_path).returncode == 0
    script = "from built.numpy.deep.statistics import softmax; print(softmax([float('inf'), 1]))"
    assert python("-c", script, cwd=tmp_path).stdout == "[1. 0.]\n"
    assert cli("list", "normalised", cwd=tmp_path).stdout.startswith("deep.statistics.softmax ")


def test_the_library_loads_no_sympy():
    script = "import sys, formgen.generated.numpy.costs; print('sympy' in sys.modules, 'pyopencl' in sys.modules)"
    assert python("-c", script, cwd=REPOSITORY).stdout == "False False\n"


def test_a_damaged_or_unwritable_cache_costs_only_time(tmp_path):
    script = "import formgen, sympy; print(formgen.compile(sympy.Symbol('x') ** 2)(3))"
    env = os.environ | {"FORMGEN_CACHE": str(tmp_path)}
    assert python("-c", script, env=env).stdout == "9.0\n"
    (entry,) = (file for file in tmp_path.iterdir() if b"np.square" in file.read_bytes())
    entry.write_bytes(entry.read_bytes().replace(b"np.square", b"np.sqrt"))
    assert python("-c", script, env=env).stdout == "9.0\n"
    assert python("-c", script, env=env | {"FORMGEN_CACHE": str(entry / "below a file")}).stdout == "9.0\n"


FAMILY = """
import os
from pathlib import Path
from sympy import exp
from formgen import Family, formula
from formgen.specs.scipy.stats import norm

height = int(Path(__file__).with_name("height.txt").read_text()) + int(os.environ.get("EXTRA_HEIGHT", 0))
decay = Family(
    up=formula(lambda x, rate=1: height * exp(rate * x)), down=formula(lambda x, rate=1: height * exp(-rate * x))
)
"""


@pytest.fixture
def family(tmp_path):
    (tmp_path / "my_specs.py").write_text(FAMILY)
    (tmp_path / "height.txt").write_text("2")
    assert build(tmp_path).stdout.startswith("2 formulas")
    return tmp_path


def evaluated(folder, expression):
    return python("-c", f"from my_kernels.numpy.my_specs import *; print({expression})", cwd=folder).stdout.strip()


def test_a_family_freezes_its_shared_arguments(family):
    assert evaluated(family, "decay.up(0), decay(3).down.grad(0, wrt='x'), decay(3)") == "2.0 -6.0 decay(rate=3)"


def test_an_unchanged_build_traces_nothing_and_misses_no_change(family):
    script = "import sys; from formgen.cli import main; main(sys.argv[1:]); print('sympy' in sys.modules)"
    again = python("-c", script, "build", "my_specs.py", "--out", "my_kernels", cwd=family)
    assert again.stdout.endswith("0 files changed\nFalse\n")

    (family / "height.txt").write_text("3")
    assert build(family).returncode == 0 and evaluated(family, "decay.up(0)") == "3.0"
    assert build(family, env=os.environ | {"EXTRA_HEIGHT": "4"}).returncode == 0
    assert evaluated(family, "decay.up(0)") == "7.0"
    build(family)
    (family / "my_kernels/numpy/my_specs.py").unlink()
    assert build(family, "--check").returncode == 1 and "1 files changed" in build(family).stdout


def test_a_long_module_loads_a_kernel_when_it_is_used():
    script = """
import sys
from formgen.generated.opencl import nnet
from formgen.generated.numpy.nnet import swish, silu
loaded = [name.rpartition(".")[2] for name in sys.modules if "._nnet." in name]
print(loaded, swish is silu, "swish" in dir(nnet), hasattr(nnet, "nonesuch"), nnet.gelu, "pyopencl" in sys.modules)
"""
    assert python("-c", script).stdout == "['silu'] True True False <OpenCLKernel gelu(x)> False\n"
