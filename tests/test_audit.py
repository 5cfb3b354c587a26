"""The audit finds each kind of fault once its repair is taken out."""

import numpy as np
import pytest
from helpers import x, y
from sympy import Abs, exp, log, sign
from test_long_axes import mixture, s, w, z

import formgen
from formgen.graph import kinks
from formgen.inspection.audit import audit, second_derivatives
from formgen.runtime import careful
from formgen.stability import stabilise

FLOAT64 = np.dtype(float)


@pytest.fixture(autouse=True)
def cold(monkeypatch, tmp_path):
    monkeypatch.setenv("FORMGEN_CACHE", str(tmp_path))


def faults(f, run=audit):
    return {figure.part for figure in run(f.home.program, [f], FLOAT64, 200)[0] if figure.unstable}


@pytest.mark.parametrize(
    ("expression", "guess", "part"), [((x**y - 1) / y, 0.0, "gradient"), (log(x) - log(y), 0.069, "value")]
)
def test_a_wrong_limit(expression, guess, part, monkeypatch):
    def guessed(function, call, rows, results, open_rows):
        for key in results if (part == "value") == ("value" in results) else ():
            results[key][open_rows] = np.nan_to_num(results[key][open_rows], nan=guess)
        take_limits(function, call, rows, results, open_rows)

    f, take_limits = formgen.compile(expression, [x, y]), careful._take_limits
    assert not faults(f)
    monkeypatch.setattr(careful, "_take_limits", guessed)
    assert part in faults(f)


@pytest.mark.parametrize("is_repaired", [True, False])
def test_a_kink(is_repaired, monkeypatch):
    if not is_repaired:
        monkeypatch.setattr(kinks, "gap", lambda node: None)
    first, second = (formgen.compile(e, [x]) for e in (sign(x) * log(1 + Abs(x)), (1 + Abs(x)) * exp(-Abs(x))))
    assert faults(first) | faults(second, second_derivatives) == (
        set() if is_repaired else {"gradient", "second derivative"}
    )


@pytest.mark.exhaustive
def test_a_long_axis(monkeypatch):
    sampler = stabilise.Sampler
    monkeypatch.setattr(stabilise, "Sampler", lambda *args, longest: sampler(*args))
    f = formgen.compile(mixture(), [x, w, z, s])
    assert f(0.5, [0, 1] * 5, [0] * 10, [-5] * 10) == np.inf and "value" in faults(f)
