"""pandas, xarray, masked arrays, SciPy's optimisers, notebooks and editors."""

import inspect
from functools import partial
from pathlib import Path

import dask.array as da
import numpy as np
import pandas as pd
import pytest
import sympy as sp
import xarray as xr
from formgen.generated.numpy import costs, linear, nnet
from formgen.generated.numpy.scipy import stats
from helpers import cli, close, k, python, x, y, z
from IPython.core.formatters import DisplayFormatter
from scipy import optimize, special

import formgen
from formgen.specs import nnet as formulas

random = np.random.default_rng(0)
TABLE = pd.DataFrame(random.normal(size=(3, 2)), index=list("abc"), columns=["u", "v"])


def test_a_series_keeps_its_labels():
    value, (slope, target) = costs.squared_error.value_and_grad(TABLE.u, 1)
    pd.testing.assert_series_equal(value, (TABLE.u - 1) ** 2)
    pd.testing.assert_series_equal(slope, 2 * (TABLE.u - 1))
    assert np.isclose(target, -slope.sum()) and nnet.sigmoid(TABLE.u.astype(np.float32)).dtype == np.float32


def test_a_frame_keeps_the_labels_of_the_dimensions_that_are_left():
    pd.testing.assert_frame_equal(nnet.softmax(TABLE, axis=0), np.exp(TABLE) / np.exp(TABLE).sum())
    pd.testing.assert_frame_equal(costs.squared_error(TABLE, TABLE.mean()), (TABLE - TABLE.mean()) ** 2)
    labels = pd.Series([0, 1, 0], TABLE.index)
    assert costs.sparse_crossentropy(TABLE, labels).index.equals(TABLE.index)
    weights = pd.DataFrame(np.eye(2), index=["p", "q"], columns=TABLE.columns)
    assert list(linear.softmax_regression(weights, TABLE, [0, 0]).columns) == ["p", "q"]


def test_missing_values_and_mixed_columns():
    mixed = pd.DataFrame({"n": pd.array([0, None], "Int64"), "b": [False, False]})
    close(nnet.sigmoid(mixed), [[0.5, 0.5], [np.nan, 0.5]])


@pytest.mark.parametrize(
    ("given", "keywords", "error", "message"),
    [
        ((TABLE.u, TABLE.u[::-1]), {}, ValueError, "target has other labels"),
        ((TABLE.assign(w="text"), 0), {}, TypeError, "output must hold real numbers"),
        ((TABLE, np.ones((2, 1, 1))), {}, ValueError, "cannot hold 3 dimensions"),
        ((TABLE.u, 0), {"out": np.ones(3)}, TypeError, "`out` is for plain arrays"),
        ((TABLE.u, da.ones(3)), {}, TypeError, "do not mix"),
        ((xr.Dataset({"a": ("t", [1.0])}), 0), {}, TypeError, "output is a Dataset"),
        ((xr.DataArray([1], {"t": [0]}), xr.DataArray([1], {"t": [1]})), {}, ValueError, "align"),
    ],
)
def test_what_would_lose_or_confuse_labels_is_refused(given, keywords, error, message):
    with pytest.raises(error, match=message):
        costs.squared_error(*given, **keywords)


def test_xarray_broadcasts_by_name():
    a = xr.DataArray(
        random.normal(size=(2, 3)), {"t": [5, 6], "s": list("abc"), "height": ("s", [7, 8, 9])}, ("t", "s")
    )
    b = xr.DataArray(random.normal(size=(4, 2)), {"t": [5, 6]}, ("r", "t"))
    value, (da_, db) = costs.squared_error.value_and_grad(a, b)
    xr.testing.assert_allclose(value, (a - b) ** 2)
    xr.testing.assert_allclose(da_, 2 * (a - b).sum("r"))
    xr.testing.assert_allclose(db, 2 * (b - a).sum("s"))
    lazy = nnet.softmax(a.chunk(1), axis="t")
    assert isinstance(lazy.data, da.Array)
    xr.testing.assert_allclose(lazy, np.exp(a) / np.exp(a).sum("t"))
    xr.testing.assert_allclose(costs.categorical_crossentropy(a, 0 * a + 1), -nnet.log_softmax(a).sum("s"))
    with pytest.raises(ValueError, match="target has 't' for the axis k"):
        costs.categorical_crossentropy(a, a.T)


def test_a_masked_entry_stays_masked_and_adds_nothing_to_a_gradient():
    data = np.ma.masked_invalid([1, np.nan, 4])
    value, (slope, loc, _) = stats.norm.logpdf.value_and_grad(data, 2.0, check=True)
    assert value.mask.tolist() == slope.mask.tolist() == [False, True, False]
    assert slope.compressed().tolist() == [1, -2] and loc == 1
    assert costs.squared_error.grad(data, np.zeros((2, 3)), wrt="target").tolist() == [[-2, 0, -8]] * 2
    assert nnet.sigmoid(np.ma.masked) is np.ma.masked
    rows = nnet.softmax(np.ma.array(np.zeros((2, 2), np.float32), mask=[[1, 0], [1, 0]]), axis=0)
    assert rows.tolist() == [[None, 0.5]] * 2 and rows.dtype == np.float32


def test_value_and_grad_feeds_minimize():
    rows, labels = random.normal(size=(50, 2)), random.random(50) < 0.5

    def loss(w):
        value, slope = linear.logistic_regression_loss.value_and_grad(w, rows, 0.0, labels, wrt="w")
        return value.sum(), slope

    found = optimize.minimize(loss, np.zeros(2), jac=True).x
    assert abs(rows.T @ (special.expit(rows @ found) - labels)).max() < 1e-4
    bowl = partial(formgen.compile(sp.Sum((z - y) ** 2, k), [z, y]).value_and_grad, wrt="z")
    for method in ("BFGS", "L-BFGS-B", "Newton-CG", "SLSQP"):
        close(optimize.minimize(bowl, [0, 1], args=(3,), jac=True, method=method).x.round(4), [3, 3])


def shown(thing):
    return DisplayFormatter().format(thing)[0]


def test_notebooks_show_latex_and_tables():
    assert r"\log" in shown(formulas.softplus)["text/latex"] and r"\log" in shown(nnet.softplus)["text/latex"]
    assert r"\sum" in shown(formulas.softmax)["text/latex"] and "text/latex" in shown(stats.norm.logpdf)
    odd = sp.Symbol("<b>$")
    f = formgen.compile(sp.sqrt(odd + 1) - y, [odd, y])
    assert r"\sqrt{\mathit{<b>\$} + 1}" in shown(f)["text/latex"]
    table = shown(f.report)["text/html"]
    assert table.count("<tr>") == 9 and "<b>" not in table and "&lt;b&gt;" in table


def test_help_shows_the_arguments():
    assert str(inspect.signature(stats.norm.logpdf)) == "(x, loc=0.0, scale=1.0, **options)"
    assert str(inspect.signature(formgen.compile(x * sp.Symbol("lambda")))) == "(*arguments, **options)"


def test_a_type_checker_sees_the_signatures(tmp_path):
    assert (
        cli("build", Path(__file__).parent.parent / "examples/my_specs.py", "--out", "b", cwd=tmp_path).returncode == 0
    )
    (tmp_path / "user.py").write_text(
        "from b.numpy.my_specs import softmax\nsoftmax.grad(z=[1.0], wrt='z', axis=0)\nsoftmax(scores=[1.0])\n"
    )
    found = python("-m", "mypy", "--follow-imports=silent", "--no-site-packages", "user.py", cwd=tmp_path).stdout
    assert 'user.py:3: error: Unexpected keyword argument "scores"' in found and "user.py:2" not in found
