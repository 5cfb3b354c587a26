"""Models with matrix products: right where they cancel or underflow, and else on the fast path."""

import mpmath
import numpy as np
import pytest
from helpers import close, k, x
from sympy import Eq, KroneckerDelta, Sum, exp, log, sqrt

import formgen
from formgen import models as m
from formgen.runtime.eager import EagerKernel
from formgen.specs import costs, nnet
from formgen.stability import stabilise


@pytest.fixture(autouse=True)
def model():
    with m.Model() as entered:
        yield entered


@pytest.fixture
def only_fast(monkeypatch):
    monkeypatch.setattr(EagerKernel, "mend", lambda *_: pytest.fail("the careful path was taken"))


def binned(z):
    return m.log(nnet.sigmoid(z + 0.5) - nnet.sigmoid(z - 0.5))


def exactly(function, at):
    """The values and the slopes."""
    with mpmath.workdps(200):
        return np.array([[function(mpmath.mpf(z)), mpmath.diff(function, z)] for z in map(float, at)], float).T


def exact_binned(z):
    return mpmath.log(1 / (1 + mpmath.exp(-z - 0.5)) - 1 / (1 + mpmath.exp(0.5 - z)))


REGIONS = {
    "binned logistic": (binned, exact_binned, [40, -40, 17, 0.25]),
    "root": (lambda z: m.sqrt(1 + z**2) - 1, lambda z: mpmath.sqrt(1 + z**2) - 1, [1e-10, -1e-4, 0.5, 3]),
    "saturated": (lambda z: (m.tanh(z) - 1) ** 2, lambda z: (mpmath.tanh(z) - 1) ** 2, [15, 8, 0.5, -3]),
}


@pytest.mark.parametrize("name", REGIONS)
@pytest.mark.sampled(3)
def test_a_region_after_a_product_is_mended(name, backend, dtype, request):
    if dtype is np.float64:  # in float32, a term of the gradient at 40 underflows
        request.getfixturevalue("only_fast")
    function, exact, at = REGIONS[name]
    W, (value, slope) = m.parameter(dtype([at])), exactly(exact, dtype(at))
    expression = function(np.ones((1, 1)) @ W)
    close(m.compute_value(expression, backend), [value], 32)
    close(m.compute_gradients(expression, backend)[W], [slope], 32)


def test_the_chain_rule_joins_mended_regions_with_shared_weights(only_fast):
    torch = pytest.importorskip("torch")

    def network(binned, W, b, given):
        return binned(binned(binned(given @ W + b) @ W.T) @ W + b).mean()

    def theirs(z):
        return ((z + 0.5).sigmoid() - (z - 0.5).sigmoid()).log()

    values = [np.random.default_rng(0).normal(size=shape) / 4 for shape in ((3, 3), (3,), (4, 3))]
    parameters, tensors = list(map(m.parameter, values)), [torch.tensor(v, requires_grad=True) for v in values]
    gradients = m.compute_gradients(network(binned, *parameters))
    for parameter, slope in zip(parameters, torch.autograd.grad(network(theirs, *tensors), tensors)):
        close(gradients[parameter], slope, 64, floor=1)


def test_equal_regions_are_searched_once_and_cached(monkeypatch, tmp_path):
    searched, search = [], stabilise._search
    monkeypatch.setenv("FORMGEN_CACHE", str(tmp_path))
    monkeypatch.setattr(stabilise, "_search", lambda *given: searched.append(given) or search(*given))
    for depth in (3, 2):
        h = np.ones((2, 2))
        for _ in range(depth):
            h = nnet.silu(h @ m.parameter(np.eye(2)) + m.parameter(np.zeros(2)))
        m.compute_gradients(h @ m.parameter(np.ones(2)))
    assert len(searched) == 1


@pytest.mark.sampled(4)
def test_an_underflow_that_later_products_magnify(backend, dtype):
    score, large = (-800, 1e150) if dtype is np.float64 else (-120, 1e15)
    V, W = m.parameter(dtype([[score]])), m.parameter(dtype([[large]]))
    expression, want = m.exp(np.ones((1, 1)) @ V) @ W @ W, mpmath.exp(score) * mpmath.mpf(W.value.item()) ** 2
    close(m.compute_value(expression, backend), [[want]])
    close(m.compute_gradients(expression, backend)[V], [[want]])


@pytest.mark.parametrize(("count", "factor"), [(8, 256), (32, 4)])
def test_an_underflow_in_a_product_that_many_mild_ones_magnify(count, factor):
    h, W = np.float32([1e-25]) @ m.parameter(np.float32([[1e-25]])), m.parameter(np.float32([[factor]]))
    for _ in range(count):
        h = h @ W
    close(m.compute_value(h), [1e-50 * 2.0**64])


@pytest.mark.parametrize("size", [1e-20, 1e-3])
def test_products_with_a_factor_in_common_may_cancel(size, dtype):
    W, given, step = m.parameter(dtype([[0.3], [0.7]])), m.constant([[1.0, 2.0]]), dtype([[size, size]])
    close(m.compute_value((given + step) @ W - given @ W), [[size]])


def test_the_careful_path_keeps_the_parentheses_of_a_product():
    V, given = m.parameter([[-800.0]]), m.constant([[1.0, 2.0]])
    product = (given + np.ones((1, 2))) @ m.parameter([[1e300], [1e300]])
    close(m.compute_value(m.exp(np.ones((1, 1)) @ V) @ product), [[mpmath.exp(-800) * 5e300]])


def test_a_kink_in_a_mended_region():
    W = m.parameter([[0.0, 40.0]])
    scores = np.ones((1, 1)) @ W
    slopes = m.compute_gradients(binned(m.where(scores > 0, scores, 2 * m.tanh(scores))))
    close(slopes[W], [[0, -1]], floor=1)


def test_the_terms_of_a_total_may_cancel():
    total = m.tanh(np.ones((1, 1)) @ m.parameter([[20.0, -21.0]])).sum()
    close(m.compute_value(total), 2 * (np.exp(-42) - np.exp(-40)))


def recurrent(given, weights):
    W, U, h = weights(24, 24), weights(24, 24), np.zeros(given.shape)
    for _ in range(3):
        h = m.tanh(h @ W + given @ U)
    return h


def attending(given, weights):
    mask = np.triu(np.full((len(given),) * 2, -1e9), 1)
    return nnet.softmax((given @ weights(24, 8)) @ (given @ weights(24, 8)).T + mask) @ (given @ weights(24, 24))


ORDINARY = {
    "relu": lambda given, weights: nnet.relu(nnet.relu(given @ weights(24, 64)) @ weights(64, 24)),
    "saturated": lambda given, weights: m.tanh(255 * given @ weights(24, 24)),
    "recurrent": recurrent,
    "attention": attending,
    "normalised": lambda given, weights: nnet.layer_norm(given @ weights(24, 64)) @ weights(64, 24),
}


@pytest.mark.parametrize("name", ORDINARY)
def test_an_ordinary_network_stays_on_the_fast_path(name, dtype, only_fast):
    random = np.random.default_rng(0)

    def weights(*shape):
        return m.parameter(dtype(random.normal(size=shape) / np.sqrt(shape[0])))

    given, labels = np.maximum(random.normal(size=(64, 24)), 0), random.integers(10, size=64)
    loss = costs.sparse_crossentropy(ORDINARY[name](given, weights) @ weights(24, 10), labels).mean()
    trainer = m.SGD(1e-4)
    losses = [trainer.receive(loss) for _ in range(5)]
    assert losses[-1] < losses[0]


@formgen.formula(axes={"z": k})
def ignoring(z, label):
    return formgen.where(Eq(label, -100), 0, log(Sum(exp(z), k)) - Sum(KroneckerDelta(k, label) * z, k))


@pytest.mark.parametrize("loss", [lambda z, y: m.where(y == -100, 0, costs.sparse_crossentropy(z, y)), ignoring])
def test_a_masked_label_may_be_anything(loss, backend):
    W, labels = m.parameter(np.zeros((2, 2))), m.constant([-100, 1])
    expression = loss(np.eye(2) @ W, labels)
    close(m.compute_value(expression, backend), [0, np.log(2)])
    close(m.compute_gradients(expression, backend)[W], [[0, 0], [0.5, -0.5]])
    labels.value = [-1, 1]
    assert np.isnan(m.compute_value(expression, backend)[0])


def test_a_masked_row_number_may_be_anything():
    table, rows = m.parameter([[1.0, 2], [3, 4]]), m.constant([-100, 1])
    expression = m.where(rows[:, None] == -100, 0, table[rows])
    close(m.compute_value(expression), [[0, 0], [3, 4]])
    close(m.compute_gradients(expression)[table], [[0, 0], [1, 1]])


def test_a_masked_formula_has_its_domain_in_its_branch_only():
    same, a = formgen.compile(sqrt(x**2), [x], domain={x: "[0, inf)"}), m.parameter([-3.0, -1, 2])
    close(m.compute_value(m.where(a < -2, 0, same(a))), [0, np.nan, 2])


@pytest.mark.parametrize("pair", [(1700000001, 1700000000), (-1700000001, -1700000000), (1700000001.5, 1700000000.0)])
def test_a_float32_model_does_not_round_what_float32_would_spoil(pair):
    got = m.compute_value((m.constant([pair[0]]) - pair[1]) @ m.parameter(np.float32([[2]])))
    assert got.dtype == np.float32 and got.tolist() == [2 * (pair[0] - pair[1])]


def test_a_float32_model_trains_on_such_data(backend):
    W = m.parameter(np.float32([[2]]))
    assert m.SGD(0.5, backend=backend).receive(((m.constant([1700000001]) - 1700000000) @ W).sum()) == 2
    assert W.value.dtype == np.float32 and W.value.tolist() == [[1.5]]
