"""The built library against SciPy and finite differences."""

from importlib import import_module

import numpy as np
import pytest
from helpers import close
from scipy import special, stats

random = np.random.default_rng(0)
X, Y, P, Q = *random.normal(0, 2, (2, 4, 5)), *random.uniform(0.05, 0.95, (2, 4, 5))
W = random.normal(size=(5, 5))

CASES = {
    "nnet.sigmoid": (special.expit, X),
    "nnet.softplus": (lambda x: np.logaddexp(0, x), X),
    "nnet.gelu": (lambda x: x * stats.norm.cdf(x), X),
    "nnet.mish": (lambda x: x * np.tanh(np.logaddexp(0, x)), X),
    "nnet.softmax": (lambda z: special.softmax(z, -1), X),
    "nnet.log_softmax": (lambda z: special.log_softmax(z, -1), X),
    "nnet.layer_norm": (
        lambda x, g, b, eps: g * stats.zscore(x, -1) / np.sqrt(1 + eps / x.var(-1, keepdims=True)) + b,
        X,
        Y[0],
        Y[1],
        np.array(0.1),
    ),
    "costs.binary_crossentropy": (lambda p, t: -special.xlogy(t, p) - special.xlog1py(1 - t, -p), P, Q),
    "costs.sigmoid_crossentropy": (lambda x, t: -t * special.log_expit(x) - (1 - t) * special.log_expit(-x), X, Q),
    "costs.categorical_crossentropy": (lambda z, t: -(t * special.log_softmax(z, -1)).sum(-1), X, Q),
    "costs.squared_error": (lambda a, b: np.square(a - b), X, Y),
    "maths.logsumexp": (lambda z: special.logsumexp(z, -1), X),
    "linear.softmax_regression": (lambda W, x, b: special.softmax(x @ W.T + b, -1), W, X, Y[0]),
}


@pytest.mark.parametrize("path", CASES)
def test_an_entry_matches_an_independent_source(path, backend, dtype):
    category, name = path.rsplit(".", 1)
    kernel = getattr(import_module(f"formgen.generated.{backend}.{category}"), name)
    reference, *given = CASES[path]
    given = [a.astype(dtype) for a in given]
    exact = [a.astype(float) for a in given]
    close(kernel(*given), reference(*exact), 64, floor=1)

    cotangent = np.random.default_rng(1).normal(size=reference(*exact).shape).astype(dtype)
    for i, gradient in enumerate(kernel.vjp(cotangent, *given)):
        step = 1e-6 * np.random.default_rng(i).normal(size=given[i].shape)
        ahead, behind = (reference(*exact[:i], exact[i] + h, *exact[i + 1 :]) for h in (step, -step))
        assert (gradient * step).sum() == pytest.approx((cotangent * (ahead - behind)).sum() / 2, rel=1e-4, abs=1e-11)


def test_a_zero_target_masks_its_score(backend):
    costs = import_module(f"formgen.generated.{backend}.costs")
    close(costs.binary_crossentropy([0, 1, 0], [0, 1, 1]), [0, 0, np.inf])
    close(costs.binary_crossentropy.grad([0, 1], [0, 1], wrt="output"), [1, -1])
    value, gradient = costs.categorical_crossentropy.value_and_grad([0, 0, -np.inf], [1, 0, 0], wrt="z")
    close(value, np.log(2))
    close(gradient, [-0.5, 0.5, 0])


@pytest.mark.parametrize("path", CASES)
def test_the_plain_gradient_of_long_ordinary_rows_stays_on_the_fast_path(path, dtype, monkeypatch):
    category, name = path.rsplit(".", 1)
    kernel = getattr(import_module(f"formgen.generated.numpy.{category}"), name)
    monkeypatch.setattr(kernel, "mend", lambda *_: pytest.fail("the careful path was taken"))
    draw, needed = np.random.default_rng(0).uniform, [a for a in kernel.signature.arguments if a.default is None]
    given = [draw(0.01, 0.99, (300,) * len(a.axes) if len(a.axes) > 1 else (40, 300)).astype(dtype) for a in needed]
    assert np.isfinite(kernel.value_and_grad(*given)[0]).all()
