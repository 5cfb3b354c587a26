"""Expressions, their gradients and the trainers, against PyTorch."""

import numpy as np
import pytest
import torch
from formgen.generated.numpy import nnet as kernels
from helpers import close, k, x, y, z
from sympy import Sum
from torch.nn import functional as F

import formgen
from formgen import models as m
from formgen import pipeline
from formgen.specs import costs, nnet

random = np.random.default_rng(0)
LABELS = np.array([2, 0, 2, 1])


@pytest.fixture(autouse=True)
def model():
    with m.Model() as entered:
        yield entered


def recurrent(tanh, W, h):
    for _ in range(5):
        h = tanh(W @ h)
    return h


# Each case: ours, PyTorch's if it is spelled otherwise, and the shapes of the parameters.
CASES = {
    "arithmetic": (lambda a, b: (a * b - 3) / (1 + b**2) + 2**a - abs(-a), None, (4, 3), (3,)),
    "broadcast ones": (lambda a, b, c: a * b + c, None, (4, 1), (1, 3), ()),
    "matrices": (lambda a, b, c: (a @ b).T @ a @ c, None, (4, 3), (3, 5), (3,)),
    "square": (lambda a, b: b @ (a @ a.T - a) @ b, None, (3, 3), (3,)),
    "stacks": (lambda a, b: a @ b, None, (2, 1, 4, 3), (5, 3, 2)),
    "outer": (lambda a: a[:, None] * a[None], None, (3,)),
    "centred": (lambda a: (a - a.mean(0, True)) ** 2 / a.sum(), None, (4, 3)),
    "extremes": (lambda a: a.max(1) * a.min((0, 1)), lambda a: a.amax(1) * a.amin(), (4, 3)),
    "comparisons": (lambda a, b: (a > b) * a + (a <= 0.3) * b + (a != b) * b, None, (4, 3), (3,)),
    "where": (
        lambda a: m.where(a > 0, m.log(a), m.exp(a)),
        lambda a: torch.where(a > 0, a.abs().log(), a.exp()),
        (4, 3),
    ),
    "rows": (lambda e, w: e[LABELS] @ w * e[-1].sum(), None, (3, 5), (5, 2)),
    "recurrent": (lambda W, h: recurrent(m.tanh, W, h), lambda W, h: recurrent(torch.tanh, W, h), (3, 3), (3,)),
    "relu layers": (
        lambda a, V, W: kernels.relu(a @ V) @ W,
        lambda a, V, W: (a @ V).relu() @ W,
        (4, 3),
        (3, 5),
        (5, 2),
    ),
    "dense": (lambda W, a: nnet.dense(W, nnet.dense(W, a), b=0.25), lambda W, a: a @ W.T @ W.T + 0.25, (3, 3), (4, 3)),
    "layer_norm": (lambda a, g: nnet.layer_norm(a, g), lambda a, g: F.layer_norm(a, (5,), g), (4, 5), (5,)),
    "cross-entropy": (
        lambda a, W: costs.sparse_crossentropy(a @ W, LABELS).mean(),
        lambda a, W: F.cross_entropy(a @ W, torch.tensor(LABELS)),
        *[(4, 5), (5, 3)],
    ),
}


@pytest.mark.parametrize("name", CASES)
@pytest.mark.sampled(3)
def test_values_and_gradients(name, backend):
    ours, theirs, *shapes = CASES[name]
    values = [np.random.default_rng(i).normal(size=shape) for i, shape in enumerate(shapes)]
    parameters, tensors = list(map(m.parameter, values)), [torch.tensor(v, requires_grad=True) for v in values]
    expression, want = ours(*parameters), (theirs or ours)(*tensors)
    weights = np.random.default_rng(9).normal(size=want.shape)
    assert expression.shape == want.shape
    close(m.compute_value(expression, backend), want.detach(), 64, floor=1)
    gradients = m.compute_gradients(weights * expression, backend)
    for parameter, slope in zip(parameters, torch.autograd.grad(want, tensors, torch.tensor(weights))):
        close(gradients[parameter], slope, 256, floor=1)


def test_a_formula_of_ones_own_and_its_kernel():
    @formgen.formula(axes={"z": k})
    def moments(z, scale=2):
        return Sum(z, k) / k.size, scale * z**2

    given = m.parameter([[1.0, 3.0]])
    for function in (moments, formgen.compile(moments)):
        mean, squares = function(given, scale=3)
        close(m.compute_value(mean), [2])
        close(m.compute_gradients(squares)[given], [[6, 18]])
    close(m.compute_value(formgen.compile(Sum(z, k) * x + y, [z, x, y])(given, 2, given.T[0])), [9])


def test_textbook_forms_are_rewritten():
    a = m.parameter([-800.0, 1e-20, 800.0])
    close(m.compute_value(m.log(1 + m.exp(a))), [0, np.log(2), 800])
    close(m.compute_value(m.sqrt(1 + abs(m.parameter([[1e-20, 3]]))) - 1), [[5e-21, 1]])


@pytest.mark.parametrize(
    "write",
    [
        lambda a: a + np.ones(2),
        lambda a: a @ a,
        lambda a: m.dot(np.ones(3), a),
        lambda a: m.distance2(a.sum(1, True), a.sum(1)),
        lambda a: nnet.dense(a, np.ones(2)),
        lambda a: a.sum(2),
        lambda a: a[2],
        lambda a: setattr(a, "value", np.ones(3)),
    ],
)
def test_a_mismatch_is_reported_where_it_is_written(write):
    with pytest.raises((ValueError, IndexError)):
        write(m.parameter(np.ones((2, 3))))


def test_the_same_structure_compiles_once(monkeypatch):
    W, table, trainer = m.parameter(np.ones((2, 3))), m.parameter(np.ones((7, 2))), m.SGD(0.01)

    def step(count, row):
        return trainer.receive(m.distance2(m.tanh(random.normal(size=(count, 3)) @ W.T) + table[row], random.normal()))

    step(4, 0)
    monkeypatch.setattr(pipeline, "cached", lambda _: pytest.fail("it looked for a kernel again"))
    assert all(step(count, count) > 0 for count in (1, 2, 3, 6))


def test_a_constant_may_take_another_batch():
    W, batch = m.parameter(np.float32([[1, 2]])), m.constant(np.ones((4, 1)))
    total = (batch @ W).sum()
    batch.value = [[1], [2]]
    assert m.compute_value(total) == 9 and m.compute_gradients(total)[W].dtype == np.float32
    spread = (row := m.constant(np.ones((1, 2)))) + np.ones((3, 2))
    row.value = np.ones((3, 2))
    with pytest.raises(ValueError, match="size 3"):
        m.compute_value(spread)


TRAINERS = {
    m.SGD: (torch.optim.SGD, {}),
    m.Momentum: (torch.optim.SGD, {"momentum": 0.9}),
    m.NesterovMomentum: (torch.optim.SGD, {"momentum": 0.9, "nesterov": True}),
    m.AdaGrad: (torch.optim.Adagrad, {}),
    m.AdaDelta: (torch.optim.Adadelta, {}),
    m.RMSprop: (torch.optim.RMSprop, {}),
    m.Adam: (torch.optim.Adam, {}),
}


@pytest.mark.parametrize("kind", TRAINERS, ids=lambda kind: kind.__name__)
@pytest.mark.parametrize("place", ["numpy", pytest.param("opencl", marks=pytest.mark.opencl)])
def test_a_trainer_follows_pytorch(kind, place, request):
    """Every third step leaves a parameter out, and one is too large to be updated with the others."""
    if place == "opencl":
        request.getfixturevalue("device")
    draw = np.random.default_rng(0).normal
    values = [draw(size=shape) / 10 for shape in ((70, 60), (60,), (60,))]
    parameters, tensors = list(map(m.parameter, values)), [torch.tensor(v, requires_grad=True) for v in values]
    ours, theirs = kind(0.01, backend=place), TRAINERS[kind][0](tensors, lr=0.01, **TRAINERS[kind][1])
    for step in range(100):
        given = draw(size=(8, 70))

        def loss(tanh, given, W, v, b, step=step):
            return ((tanh(given @ W + b if step % 3 else given @ W) @ v - 1) ** 2).mean()

        theirs.zero_grad()
        (want := loss(torch.tanh, torch.tensor(given), *tensors)).backward()
        theirs.step()
        assert ours.receive(loss(m.tanh, given, *parameters)) == pytest.approx(want.item(), abs=1e-10)
    assert all((parameter.resident is not None) == (place == "opencl") for parameter in parameters)
    for parameter, tensor in zip(parameters, tensors):
        np.testing.assert_allclose(parameter.value, tensor.detach(), rtol=0, atol=1e-10)


@pytest.mark.parametrize("kind", TRAINERS, ids=lambda kind: kind.__name__)
def test_ordinary_steps_stay_on_the_fast_path(kind, dtype, monkeypatch):
    weights, trainer, draw = m.parameter(np.zeros(500, dtype)), kind(), np.random.default_rng(0).normal
    monkeypatch.setattr(trainer._kernel, "mend", lambda *_: pytest.fail("the careful path was taken"))
    for _ in range(5):
        trainer.receive(weights @ np.maximum(draw(size=500), 0) - weights @ np.maximum(draw(size=500), 0))
    assert weights.value.any()


def test_clipping_scales_all_gradients_alike(backend):
    a, b, trainer = m.parameter([1.0]), m.parameter(np.float32(1)), m.SGD(1, clip_gradients=1, backend=backend)
    for scale, moved in ((1e30, 0.4), (0.01, 0.37)):
        trainer.receive(scale * (3 * a + 4 * b))
        close(a.value, [moved], 2**30)
    close(b.value, 0.16)


def test_a_step_that_is_not_finite_changes_nothing(backend):
    a, b, trainer = m.parameter([0.0, 1.0]), m.parameter(3.0), m.Adam(backend=backend)
    for expression, cause in ((m.log(a) * b, "loss"), (m.sqrt(a) * b, "gradient"), (a * np.nan + b, "loss")):
        with pytest.raises(FloatingPointError, match=cause):
            trainer.receive(expression)
    assert a.value.tolist() == [0, 1] and b.value == 3 and not any(x.steps for x in trainer.memories.values())


def test_a_textbook_softmax_with_huge_scores_trains(backend, dtype):
    given, target = np.eye(3, dtype=dtype), np.eye(3)[[1, 2, 0]]
    W, trainer = m.parameter(1e4 * given), m.SGD(3e3, backend=backend)
    weights = m.exp(given @ W)
    loss = -(target * m.log(weights / weights.sum(1, keepdims=True))).sum(1).mean()
    losses = [trainer.receive(loss) for _ in range(20)]
    assert losses[0] == 1e4 and losses[-1] < 1e-6


def test_settings_are_checked_and_may_change():
    with pytest.raises(ValueError, match="decay"):
        m.Momentum(decay=1.5)
    a, trainer = m.parameter(0.0), m.SGD()
    trainer.receive(a)
    trainer.learning_rate = 1
    trainer.receive(a)
    close(a.value, -1.1)
