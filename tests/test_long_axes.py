"""Faults that three elements do not show."""

import numpy as np
import pytest
import scipy.stats
import sympy as sp
from formgen.generated.numpy import boosting, nnet
from helpers import close, k, w, x, z
from scipy.special import log_expit, softmax

import formgen
from formgen import where

s = sp.IndexedBase("s")[k]


def mixture():
    """Of binned logistics with means z."""

    def edge(offset):
        return 1 / (1 + sp.exp(-(x + offset - z) / sp.exp(s)))

    hi, lo = where(x > 0.999, 1, edge(sp.Rational(1, 255))), where(x < -0.999, 0, edge(-sp.Rational(1, 255)))
    return -sp.log(sp.Sum(sp.exp(w) / sp.Sum(sp.exp(w), k) * (hi - lo), k))


@pytest.mark.parametrize("length", [2, 6, 10, 1000])
def test_a_mixture_of_binned_logistics_far_from_its_means(make, length, dtype):
    upper, lower = (log_expit(-(0.5 + offset) * np.exp(5)) for offset in (-1 / 255, 1 / 255))
    given = [dtype(0.5), dtype([0, 1] * (length // 2)), np.zeros(length, dtype), np.full(length, -5, dtype)]
    close(make(mixture(), [x, w, z, s])(*given), -upper - np.log(-np.expm1(lower - upper)), 64)


def test_a_product_of_a_million_factors_near_1(make):
    rates = np.full(10**6, 2e-8, np.float32)
    close(make(sp.Product(1 + z, k), [z])(rates), np.exp(1e6 * np.log1p(float(rates[0]))), 16)


@pytest.mark.parametrize("length", [3, 100_000])
def test_one_infinite_score_takes_all_of_a_softmax(length, dtype):
    close(nnet.softmax(np.where(np.arange(length) == 1, np.inf, 0.5).astype(dtype)), np.arange(length) == 1)


def test_a_split_of_nearly_equal_halves():
    given = np.float32([0.79716927, 0.0052298475, 0.79716927, 0.0052312985, 6.833113e-14, 2.7235015e-05])
    left, h_left, right, h_right, ridge, price = map(sp.Rational, given.tolist())
    gain = left**2 / (h_left + ridge) + right**2 / (h_right + ridge) - (left + right) ** 2 / (h_left + h_right + ridge)
    close(boosting.split_gain(*given), float(gain / 2 - price))


def test_a_branch_at_one_point_keeps_its_value_for_the_other_elements(make, dtype):
    mean_of_nonzeros = make(sp.Sum(z, k) / sp.Sum(where(sp.Ne(z, 0), 1, 0), k), [z])
    close(mean_of_nonzeros.grad(dtype([0, 2, 4]), wrt="z"), [0.5] * 3)
    reciprocals = make(sp.Sum(where(sp.Eq(z, 0), 0, 1 / z), k) ** 2, [z])
    close(reciprocals.grad(dtype([0, 2, 4]), wrt="z")[1:], [-0.375, -0.09375])


def test_the_top_of_computed_scores_is_no_doubtful_tie(monkeypatch):
    f = formgen.compile(sp.Sum(where(sp.Eq(z * w, formgen.AxisMax(z * w, k)), w, 0), k), [z, w])
    monkeypatch.setattr(f, "mend", lambda *_: pytest.fail("the careful path was taken"))
    assert f([0.1, 0.7, 0.3], [1.3, 1.1, 1.7]) == 1.1


def test_long_ordinary_rows_that_cancel_no_more_than_their_conditioning_stay_fast(monkeypatch):
    centred = z - sp.Sum(z, k) / k.size
    kurtosis = formgen.compile(k.size * sp.Sum(centred**4, k) / sp.Sum(centred**2, k) ** 2 - 3, [z])
    entropy = formgen.compile(sp.log(sp.Sum(sp.exp(z), k)) - sp.Sum(z * sp.exp(z), k) / sp.Sum(sp.exp(z), k), [z])
    for f in (kurtosis, entropy):
        monkeypatch.setattr(f, "mend", lambda *_: pytest.fail("the careful path was taken"))
    rows = np.random.default_rng(0).normal(size=(8, 1000))
    np.testing.assert_allclose(kurtosis(rows), scipy.stats.kurtosis(rows, axis=1), atol=1e-14)
    p = softmax(rows, axis=1)
    np.testing.assert_allclose(entropy.grad(rows, wrt="z"), p * ((p * rows).sum(1, keepdims=True) - rows), atol=1e-16)


def test_a_steep_function_of_a_product_with_two_zeros(make):
    f = make(sp.log(sp.exp(sp.Product(z, k)) - 1), [z], domain={"z": "[0, inf)"})
    close(f.grad([2.0, 0.0, 0.0], wrt="z"), [0.5, np.inf, np.inf])


@pytest.mark.parametrize("seed", range(8))
def test_equal_terms_between_a_matrix_and_a_vector(seed, dtype):
    entry, weight = dtype(np.random.default_rng(seed).uniform(0.5, 1.5, 2))
    j = formgen.Axis("j")
    matrix = sp.IndexedBase("m")[k, j]
    f = formgen.compile(sp.Sum(z * matrix, k), [z, matrix])
    want = float(4000 * sp.Rational(float(entry)) * sp.Rational(float(weight)))
    close(f(np.full(4000, entry), np.full((4000, 64), weight)), [want] * 64, 24)


def test_the_largest_of_some_sigmoids_has_the_slope(make, dtype):
    f = make(sp.log(formgen.AxisMax(1 / (1 + sp.exp(-z)), k)), [z])
    close(f.grad(dtype([3, 0, 0]), wrt="z"), [1 / (1 + np.exp(3)), 0, 0])


def test_a_branch_that_stands_in_for_a_pole_leaves_the_other_slopes(make, dtype):
    f = make(formgen.AxisMax(1 / where(sp.Eq(z, 0), 1, z), k), [z], domain={"z": "[-1, 1]"})
    close(f.grad(dtype([0.75, 0, 0.5]), wrt="z")[::2], [0, -4])
