"""What a derivative means at kinks, ties and branches, and derivatives as formulas."""

import numpy as np
import pytest
import sympy as sp
from helpers import close, k, t, x, y, z
from scipy import special
from sympy import Abs, Max, Min, Piecewise, Product, Sum, exp, log, sqrt

import formgen
from formgen import AxisMax, formula
from formgen.specs import costs, maths, nnet


@pytest.mark.parametrize(
    ("expression", "at", "want"),
    [
        (Abs(x), 0, 0),
        (Max(x, 0), 0, 0.5),
        (Piecewise((x, x > 0), (x / 4, True)), 0, 0.625),
        (Piecewise((-x, x < 0), (0, sp.Eq(x, 0)), (3 * x, True)), 0, 1),
        (Piecewise((x, (x >= 0) & (x <= 1)), (1, x > 1), (0, True)), 1, 0.5),
        (Piecewise((3 * x, x > 0), (-x, x < 0), (0, True)), 0, 1),
        (x * sp.Heaviside(x), 0, 0.5),
        (sp.Heaviside(x) + sp.sign(x) + sp.floor(x), 0, 0),
        (Piecewise((1 / x, x > 0), (0, True)), 0, 0),
        (Piecewise((exp(x), x <= 0), (1 + x, True)), 1000, 1),
        (Piecewise((sqrt(x), x > 1), (1, True)), -4, 0),
        (Min(x, 0) - log(1 + exp(-Abs(x))), 0, 0.5),
    ],
    ids=str,
)
def test_kinks_steps_and_untaken_branches(make, expression, at, want):
    assert make(expression, [x]).grad(at, wrt="x") == want


def test_a_mask_at_its_border_is_no_kink_in_another_argument(make):
    assert make(Piecewise((x, y > 0), (0, True)), [x, y]).grad(0.0, 0.0, wrt="x") == 0


def test_ties_share_equally(make):
    close(make(Max(x, y, t), [x, y, t]).grad(1, 1, 1), [1 / 3] * 3)
    close(make(AxisMax(z, k), [z]).grad([2, 0, 2], wrt="z"), [0.5, 0, 0.5])


def test_a_norm_at_zero(make):
    assert make(sqrt(x**2 + y**2), [x, y]).grad(0, 0) == (0, 0)
    close(make(sqrt(Sum(z**2, k)), [z]).grad([0, 0], wrt="z"), [0, 0])


def test_a_product_with_zeros(make):
    close(make(Product(z, k), [z]).grad([[2, 3, 4], [2, 0, 4], [0, 3, 0]], wrt="z"), [[12, 8, 6], [0, 8, 0], [0, 0, 0]])


def test_a_zero_cotangent_wins_over_an_infinite_slope(make):
    close(make(sqrt(x), [x], domain={"x": "[0, inf)"}).vjp([0, 1], [0, 4], wrt="x"), [0, 0.25])


def test_second_derivatives(make):
    at = np.array([-40, 0, 2, 40])
    second = make(formgen.grad(formgen.grad(nnet.softplus, "x"), "x"))
    close(second(at), special.expit(at) * special.expit(-at))


@pytest.mark.filterwarnings("ignore::formgen.StabilityWarning")  # about third derivatives of near-equal scores
@pytest.mark.parametrize("scores", [[0.5, -1, 2], [1, 1, -3]])
def test_a_hessian_vector_product(make, scores):
    p, v, target = special.softmax(scores), np.array([1.0, -2, 0.5]), [0.25, 0.75, 0]
    want = p * (v - p @ v)
    close(make(formgen.vjp(formgen.grad(maths.logsumexp, "z"), "z"))(v, scores), want, floor=1)
    close(make(formgen.grad(costs.categorical_crossentropy, "z")).vjp(v, scores, target, wrt="z"), want, floor=1)


@pytest.mark.filterwarnings("ignore::formgen.StabilityWarning")
def test_a_derivative_inside_another_formula(make):
    @formula(axes={"z": k})
    def penalty(z):
        return Sum(formgen.grad(maths.logsumexp, "z")(2 * z) ** 2, k)

    close(make(penalty)([500.0, 501.0]), (special.softmax([0, 2]) ** 2).sum())
