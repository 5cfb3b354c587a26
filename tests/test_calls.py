"""Shapes, dtypes and keywords: the same on every backend."""

import math
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import sympy as sp
from helpers import close, j, k, t, x, y, z
from scipy import special
from sympy import Piecewise, Sum, exp, log, sqrt

from formgen import formula
from formgen.specs import costs, linear, nnet

SCORES = np.array([-1000.0, -40, 0, 40, 1000])
TAIL = math.exp(-40)
random = np.random.default_rng(0)


def test_softplus_in_the_tails(make, dtype):
    value, (slope,) = make(log(1 + exp(x)), [x]).value_and_grad(SCORES.astype(dtype))
    close(value, [0, TAIL, math.log(2), 40, 1000], 2)
    close(slope, [0, TAIL, 0.5, 1, 1], 2)


@pytest.mark.parametrize("target", [0, 1])
def test_crossentropies_in_the_tails(make, dtype, target):
    scores, sign = SCORES.astype(dtype), 1 - 2 * target
    loss, slope = np.logaddexp(0, sign * SCORES), sign * special.expit(sign * SCORES)
    value, gradient = make(costs.sigmoid_crossentropy).value_and_grad(scores, target, wrt="x")
    close(value, loss, 2)
    close(gradient, slope, 2)
    pairs = np.stack([scores, 0 * scores], -1)
    value, gradient = make(costs.categorical_crossentropy).value_and_grad(pairs, [target, 1 - target], wrt="z")
    assert value.dtype == gradient.dtype == dtype
    close(value, loss, 2)
    close(gradient, np.stack([slope, -slope], -1), 2)


def test_a_constant_has_the_full_shape(make):
    close(make(3 * x, [x]).grad([0.0, 1.0, 2.0])[0], [3, 3, 3])
    close(make(sp.Rational(1, 10), [x, y])(np.ones((2, 1)), np.ones(3)), np.full((2, 3), 0.1), 0)


def test_integers_are_not_computed_as_integers(make):
    close(make(3 ** (1 - x), [x])(np.array([1, 2, 3])), [1, 1 / 3, 1 / 9], 2)


def test_an_untaken_branch_neither_raises_nor_warns(make):
    assert make(Piecewise((1 / x, x > 0), (0, True)), [x])(0) == 0
    close(make(Piecewise((sqrt(x), x >= 0), (sqrt(-x), True)), [x])([-4.0, 9.0]), [2, 3], 0)


def test_an_index_with_any_name(make):
    alpha = sp.Idx(r"\alpha", sp.Symbol("K", integer=True))
    vector = sp.IndexedBase("z")
    assert make(Sum(vector[alpha], alpha), [vector])([1, 2, 3]) == 6


@pytest.mark.slow
@pytest.mark.sampled(0)
def test_thousands_of_terms(make):
    assert make(sp.Add(*(x**n for n in range(1, 4001))), [x])(1.0) == 4000


@pytest.mark.parametrize(
    ("a", "b", "want"),
    [
        (np.float32([1]), 2.0, np.float32),
        (np.float32([1]), np.array([2]), np.float32),
        (np.float32([1]), np.array([True]), np.float32),
        (np.float32([1]), np.float64([2]), np.float64),
        (np.float32(1), 2, np.float32),
        (np.array([1], ">f4"), 2, np.float32),
        (np.float16([1]), 2, np.float16),
        (np.array([1]), 2, np.float64),
        (1, True, np.float64),
    ],
)
def test_promotion(make, a, b, want):
    value, gradients = make(x / sqrt(2) + y, [x, y]).value_and_grad(a, b)
    assert [r.dtype for r in (value, *gradients)] == [want] * 3
    close(value, np.asarray(a, float) / math.sqrt(2) + b)


@pytest.mark.parametrize(
    "shapes",
    [
        ((), ()),
        ((0,), ()),
        ((3, 0), (3, 1)),
        ((5, 1), (7,)),
        ((2, 1, 33), (4, 1)),
        ((), (300,)),
        ((1, 9), (9,)),
        ((70, 601), (601,)),
        ((40001,), (1,)),
    ],
    ids=str,
)
def test_broadcasting(make, shapes):
    a, b = (random.random(shape) + 1 for shape in shapes)
    value, (da, db) = make(x * y + 2 * x, [x, y]).value_and_grad(a, b)

    def summed_to(full, like):
        full = np.broadcast_to(full, np.shape(value)).astype(np.longdouble)
        full = full.sum(tuple(range(full.ndim - np.ndim(like))))
        return full.sum(tuple(d for d, n in enumerate(np.shape(like)) if n == 1), keepdims=True)

    close(value, a * b + 2 * a)
    close(da, summed_to(b + 2, a))
    close(db, summed_to(a, b))


@pytest.mark.parametrize("length", [1, 3, 8, 33, 300, 9001])
def test_rows_of_any_length(make, dtype, length):
    scores, g = (random.normal(size=(2, length)).astype(dtype) for _ in "zg")
    p, f = special.softmax(scores.astype(float), -1), make(nnet.softmax)
    close(f(scores), p)
    close(f.vjp(g, scores, wrt="z"), p * (g - (p * g).sum(-1, keepdims=True)), 16, floor=4 * p.max())


def test_strided_and_read_only_inputs_are_left_alone(make):
    whole = random.normal(size=(6, 10))
    before, f = whole.copy(), make(nnet.log_softmax)
    whole.flags.writeable = False
    for _ in range(2):
        for view in (whole, whole[::2, ::-3], whole.T, np.broadcast_to(whole[0], (6, 10))):
            close(f(view), special.log_softmax(view, -1))
    assert (whole == before).all()


def test_a_result_is_never_an_input_or_another_result(make):
    a = np.ones(3)
    results = make((x, x, exp(x), exp(x)), [x])(a)
    assert not any(np.shares_memory(p, q) for i, p in enumerate(results) for q in (a, *results[:i]))


def test_axis(make):
    scores, target = random.normal(size=(4, 3, 2)), random.random((4, 3, 2))
    close(make(nnet.softmax)(scores, axis=1), special.softmax(scores, 1))
    value, gradient = make(costs.categorical_crossentropy).value_and_grad(scores, target, wrt="z", axis=0)
    close(value, -(target * special.log_softmax(scores, 0)).sum(0))
    close(gradient, special.softmax(scores, 0) * target.sum(0) - target, floor=1)
    with pytest.raises(np.exceptions.AxisError):
        make(nnet.softmax)(scores, axis=3)


@pytest.mark.parametrize("size", [5, 30000])
def test_out(make, size):
    f, a = make(x * y + x, [x, y]), random.random(size)
    want, out = a * a + a, np.empty((size, 2))
    for target in (np.empty(size), out[:, 1], np.empty(size, np.float32)):
        assert f(a, a, out=target) is target
        close(target, want)
    total = np.empty(())
    assert f.grad(a, 2.0, out=(out[:, 0], total))[1] is total
    close(total, a.sum(), 16)
    close(f(a, a, out=a), want)
    with pytest.raises(ValueError, match="shape"):
        f(a, a, out=np.empty(2))


def test_out_may_be_an_input_that_the_careful_path_reads(make):
    a = np.array([3e200, 3.0])
    close(make(sqrt(x**2 + y**2), [x, y])(a, [4e200, 4], out=a), [5e200, 5])


def test_wrt(make):
    f = make(x * y**2 * t, [x, y, t], domain={"t": "{0, 1}"})
    assert f.grad(2, 3, 1) == (9, 12) and f.grad(2, t=1, y=3, wrt="y") == 12
    assert f.value_and_grad(2, 3, 1, wrt=("y", "x")) == (18, (12, 9))
    assert [f.vjp(g, 2, 3, 1, wrt="x") for g in (1, 2)] == [9, 18]
    with pytest.raises(ValueError, match="no gradient in 't'"):
        f.grad(2, 3, 1, wrt="t")


def test_a_default_stands_in_for_a_whole_axis(make):
    rows = random.normal(size=(4, 5))
    value, (_, gain, bias, _) = make(nnet.layer_norm).value_and_grad(rows)
    close(value, (rows - rows.mean(-1, keepdims=True)) / np.sqrt(rows.var(-1, keepdims=True) + 1e-5), floor=1)
    assert gain.shape == () and bias == 20


def test_nan_and_values_outside_the_domain(make):
    f = make(sp.Abs(x) * Piecewise((1, y > 0), (2, True)), [x, y], domain={"x": "[0, 1]"}, assume=[x < y + 9])
    value, gradients = f.value_and_grad([0.5, -0.5, np.nan, 0.5, 0.5], [1, 1, 1, np.nan, -20])
    for result, first in zip((value, *gradients), (0.5, 1, 0)):
        close(result, [first] + [np.nan] * 4)


def test_check(make):
    f = make(log(y - x), [x, y], domain={"x": "(0, 1]"}, assume=["x < y"])
    assert f(1, 2, check=True) == 0
    with pytest.raises(ValueError, match=r"x\[1, 0\] is 0, outside \(0, 1\]"):
        f([[1], [0]], 2, check=True)
    with pytest.raises(ValueError, match=r"x < y does not hold at \[1\]"):
        f(1, [2, 1], check=True)


@pytest.mark.parametrize(
    ("args", "keywords", "error", "message"),
    [
        ((np.ones((2, 3)), np.ones(4), np.ones(2)), {}, ValueError, "axis j has size 4 in x, but 3 in W"),
        ((np.ones(3), np.ones(3), np.ones(2)), {}, ValueError, r"W needs the axes \(k, j\)"),
        ((np.ones((2, 3)), np.ones((4, 3)), np.ones((5, 2))), {}, ValueError, "do not broadcast"),
        ((np.ones((2, 3)), np.ones(3, complex), np.ones(2)), {}, TypeError, "x must hold real numbers"),
        ((np.ones((2, 3)), "abc", np.ones(2)), {}, TypeError, "x must hold real numbers"),
        ((np.ones((2, 3)), np.ma.masked_equal([1, 2, 3], 2), np.ones(2)), {}, TypeError, "masked"),
        ((np.ones((2, 3)), np.ones(3)), {}, TypeError, "missing the argument 'b'"),
        ((np.ones((2, 3)), np.ones(3), np.ones(2)), {"bias": 1}, TypeError, "unknown keyword 'bias'"),
        ((np.ones((2, 3)), np.ones(3), np.ones(2)), {"axis": 0}, TypeError, "one named axis"),
    ],
)
def test_bad_calls(make, args, keywords, error, message):
    with pytest.raises(error, match=message):
        make(linear.softmax_regression)(*args, **keywords)


@pytest.mark.parametrize(
    "batches", [((), ()), ((), (9,)), ((2, 1), (3,)), ((4,), (4,)), ((4,), ()), ((), (0,))], ids=str
)
def test_contractions_and_their_gradients(make, batches):
    @formula(axes={"W": (k, j), "x": j})
    def penalised(W, x):
        return Sum(W * x, j) + Sum(W**2, j)

    W, X = random.normal(size=(*batches[0], 19, 5)), random.normal(size=(*batches[1], 5))
    batch, f = np.broadcast_shapes(*batches), make(penalised)
    g = random.normal(size=(*batch, 19))
    close(f(W, X), np.einsum("...kj,...j->...k", W, X) + (W**2).sum(-1), floor=10)
    full = (g[..., None] * (X[..., None, :] + 2 * W), np.einsum("...k,...kj->...j", g, W))
    for got, want, own in zip(f.vjp(g, W, X), full, batches):
        padded = (1,) * (len(batch) - len(own)) + own
        close(got, want.sum(tuple(d for d, n in enumerate(padded) if n == 1)).reshape(got.shape), floor=30)
        assert got.shape[: len(own)] == own


@pytest.mark.slow
def test_long_sums_stay_accurate_along_any_axis(make):
    mean = make(Sum(z, k) / k.size, [z])
    close(mean(np.ones((20_000_000, 2), np.float32), axis=0), np.float32([1, 1]), 0)
    tenths = np.full((3_000_000, 2), 0.1, np.float32)
    close(mean(tenths, axis=0), tenths[0], 4)
    close(make(x * y, [x, y]).grad(tenths, np.float32([1, 1]), wrt="y"), 3e6 * tenths[0], 4)


@pytest.mark.slow
def test_threads_share_a_kernel(make):
    f, rows = make(nnet.softplus), random.normal(size=(16, 500))
    with ThreadPoolExecutor(8) as pool:
        close(list(pool.map(f, rows)), np.logaddexp(0, rows))


def test_a_large_result_keeps_its_memory_while_any_view_of_it_lives(make):
    f, data = make(2 * x, [x]), np.arange(50_000.0)
    view, whole = f(data)[10:20], f(data + 1)
    for shift in range(2, 9):
        close(f(data + shift), 2 * (data + shift), 0)
    close(view, 2 * data[10:20], 0)
    close(whole, 2 * data + 2, 0)
