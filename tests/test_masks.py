"""A cotangent of 0 contributes 0, whatever its element holds, and so does a lookup in a branch that is not taken."""

import jax
import numpy as np
import pytest
import sympy as sp
from helpers import close, j, k, x, y, z
from scipy import special
from sympy import Eq, KroneckerDelta, Sum, exp, log
from test_frameworks import fw, layer, pytestmark  # noqa: F401

import formgen
from formgen import formula, where
from formgen.specs import costs, nnet

SCORES = np.array([[1.0, 2, 3], [0, 5, 1], [np.nan, 0, 0], [np.inf, np.inf, -np.inf], [2, 0, 1]])
LABELS = np.array([2, -100, -100, -100, 0])
KEPT = LABELS != -100
CHANCES = special.softmax(np.where(KEPT[:, None], SCORES, 0), axis=1) * KEPT[:, None]
SLOPES = CHANCES - (np.arange(3) == LABELS[:, None])
CURVATURES = CHANCES[:, :, None] * (np.eye(3) - CHANCES[:, None, :])
LOSSES = np.where(KEPT, -np.log(CHANCES[np.arange(5), LABELS * KEPT] + ~KEPT), 0)
MATRIX = np.array([[0.5, -1, 0.25], [0.125, 0.25, -0.5]])


@formula(axes={"z": k}, domain={"y": "integers [-100, inf)"})
def ignoring(z, y):
    return where(Eq(y, -100), 0, log(Sum(exp(z), k)) - Sum(KroneckerDelta(k, y) * z, k))


@formula(axes={"W": (k, j), "v": j}, domain={"y": "integers [0, inf)"})
def classifier(W, v, y):
    return costs.sparse_crossentropy(Sum(W * v, j), y)


@pytest.fixture(params=["numpy", "opencl-cpu", "opencl-gpu", "torch", "jax"])
def anywhere(request, monkeypatch):
    name, _, schedule = request.param.partition("-")
    if schedule:
        request.getfixturevalue("device")
        monkeypatch.setenv("FORMGEN_OPENCL_SCHEDULE", schedule)
    if name == "jax":
        jax.config.update("jax_enable_x64", True)
    return lambda *args: formgen.compile(*args, backend=name)


def exactly_masked(got, want):
    close(got, want, floor=1)
    assert not np.asarray(got)[~KEPT].any()


def test_rows_with_a_zero_cotangent(anywhere, dtype):
    f = anywhere(costs.sparse_crossentropy)
    for _ in range(2):
        exactly_masked(f.vjp(KEPT.astype(dtype), SCORES.astype(dtype), LABELS.astype(dtype), wrt="z"), SLOPES)
    assert np.isnan(np.asarray(f.grad(SCORES.astype(dtype), LABELS, wrt="z"))[~KEPT]).all()


def test_a_lookup_in_a_branch_that_is_not_taken(anywhere, dtype):
    f, finite = anywhere(ignoring), np.nan_to_num(SCORES, posinf=np.inf, neginf=-np.inf).astype(dtype)
    value, slope = f.value_and_grad(finite, LABELS, wrt="z")
    exactly_masked(value, LOSSES)
    exactly_masked(slope, SLOPES)
    assert np.isnan(np.asarray(f(finite[:2], [3, -1]))).all()


def test_elements_with_a_zero_cotangent(anywhere, dtype):
    f, given = anywhere(y * log(x), [x, y]), dtype([2, np.nan, np.inf, 0, -1, 4])
    for _ in range(2):
        own, shared = f.vjp(dtype([1, 0, 0, 0, -0.0, 2]), given, dtype(3))
        close(own, [1.5, 0, 0, 0, 0, 1.5], 1)
        close(shared, np.log(32))
    close(f.vjp(0.0, given, dtype(3), wrt="x"), np.zeros(6), 0)


def test_weights_that_masked_rows_share(anywhere, dtype):
    f, host, weights = anywhere(classifier), formgen.compile(classifier), KEPT.astype(dtype)
    labels = np.minimum(LABELS, 1)
    by_matrix, by_row = f.vjp(weights, MATRIX.astype(dtype), SCORES.astype(dtype), labels)
    close(by_matrix, host.grad(MATRIX, SCORES[KEPT], labels[KEPT], wrt="W"), floor=1)
    assert not np.asarray(by_row)[~KEPT].any()
    got = anywhere(layer).vjp(weights[:, None], MATRIX.astype(dtype), SCORES.astype(dtype), dtype(0.5))
    want = formgen.compile(layer).grad(MATRIX, SCORES[KEPT], 0.5)
    for part, whole in zip((got[0], np.asarray(got[1])[KEPT], got[2]), want):
        close(part, whole, floor=1)


def test_part_of_a_row_with_a_zero_cotangent(anywhere, dtype):
    f = anywhere(y * sp.sqrt(z), [z, y])
    own, shared = f.vjp(dtype([[1, 0, 0, 0]]), dtype([[4, 0, np.inf, np.nan]]), dtype(3))
    close(own, [[0.75, 0, 0, 0]], 1)
    close(shared, 2)


def test_one_of_two_outputs_with_a_zero_cotangent(anywhere, dtype):
    f = anywhere((x**2, log(x) * y), [x, y])
    by_x, by_y = f.vjp((dtype([1] * 4), dtype([0] * 4)), dtype([0, -1, 3, 3]), dtype([1, 1, np.inf, np.nan]))
    close(by_x, [0, -2, 6, 6], 1)
    close(by_y, [0] * 4, 0)


def test_a_mask_around_the_kernel(fw):  # noqa: F811
    f, scores, labels = (
        formgen.compile(costs.sparse_crossentropy, backend=fw.name),
        fw.array(SCORES.astype(np.float32)),
        fw.array(LABELS),
    )

    def loss(a, b):
        return f.library.where(b != -100, f(a, b), 0).sum()

    for slope in (fw.grad(loss), fw.jit(fw.grad(loss)), fw.vmap(fw.grad(loss)), fw.forward(loss)):
        exactly_masked(slope(scores, labels), SLOPES)
    for outer in (fw.forward, fw.reverse):
        exactly_masked(fw.vmap(outer(fw.grad(loss)))(scores, labels), CURVATURES)
        whole = np.asarray(fw.jit(outer(fw.grad(loss)))(scores, labels))
        exactly_masked(whole, np.einsum("ij,iab->iajb", np.eye(5), CURVATURES))


def test_a_mask_around_an_elementwise_kernel_twice_differentiated(fw):  # noqa: F811
    f, given = formgen.compile(nnet.softplus, backend=fw.name), fw.array(np.array([0, np.nan]))

    def loss(a):
        return f.library.where(a == a, f(a), 0).sum()

    close(fw.grad(loss)(given), [0.5, 0])
    for outer in (fw.forward, fw.reverse):
        close(outer(fw.grad(loss))(given), [[0.25, 0], [0, 0]])


def test_a_cotangent_that_passes_through_zero_keeps_its_derivatives(fw):  # noqa: F811
    f = formgen.compile(exp(x) - 1, [x], backend=fw.name)
    close(fw.grad(fw.grad(fw.grad(lambda a: f(a) ** 2)))(fw.array(np.array(0.0))), 6)
