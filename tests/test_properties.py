"""Random expressions, shapes and layouts, against the oracle."""

import random

import numpy as np
import pytest
import sympy as sp
from helpers import k, w, x, z

from benchmarks import random_formulas
from formgen import AxisMax, where
from formgen.accuracy.error import judges
from formgen.accuracy.oracle import Oracle
from formgen.accuracy.samples import Samples
from formgen.language.program import make_program
from formgen.stability.derivatives import results

UNARY = [sp.sin, sp.tanh, sp.atan, sp.erf, sp.Abs, sp.asinh, lambda a: sp.exp(-(a**2)), lambda a: sp.log(1 + a**2)]
UNARY += [lambda a: 1 / (1 + sp.exp(-a)), lambda a: sp.sqrt(1 + a**2), lambda a: sp.Sum(a, k) / k.size]
UNARY += [lambda a: AxisMax(a, k), lambda a: sp.exp(a) / sp.Sum(sp.exp(a), k), lambda a: sp.log(sp.Sum(sp.exp(a), k))]
BINARY = [sp.Add, sp.Mul, lambda a, b: a - 2 * b, lambda a, b: a / (2 + b**2), lambda a, b: where(a > 0.1, a * b, b)]


def expression(choose, depth):
    if depth == 0:
        return choose.choice([x, z, z, w])
    if choose.random() < 0.5:
        return choose.choice(UNARY)(expression(choose, depth - 1))
    return choose.choice(BINARY)(expression(choose, depth - 1), expression(choose, choose.randrange(depth)))


def scattered(values, choose):
    """The same values in some other memory layout."""
    if values.ndim == 0 or choose.random() < 0.3:
        return values
    if choose.random() < 0.5:
        return np.asfortranarray(values)
    return np.repeat(values[..., ::-1], 2, -1)[..., ::-2]


@pytest.mark.filterwarnings("ignore::formgen.StabilityWarning")
@pytest.mark.parametrize("seed", range(12))
def test_kernels_agree_with_the_oracle(make, seed):
    choose, numbers = random.Random(seed), np.random.default_rng(seed)
    formula, dtype = expression(choose, 3), np.dtype(choose.choice(["float32", "float64"]))
    program = make_program(formula, [x, z, w], name="f", origin="")
    length, batch = choose.choice([1, 2, 5, 17, 40]), choose.choice([(), (3,), (2, 3)])
    own = [tuple(choose.choice([1, n]) for n in batch[choose.randrange(len(batch) + 1) :]) for _ in "xz"] + [batch]
    cores = [(), (length,), (length,), (length,) * len(program.signature.outputs[0])]
    *given, cotangent = (numbers.normal(size=b + core).astype(dtype) for b, core in zip([*own, batch], cores))
    if not cores[-1]:
        cotangent[...] = 1

    rows = tuple(
        np.broadcast_to(a, batch + core).reshape(-1, *core).astype(float) for a, core in zip([*given, cotangent], cores)
    )
    samples, oracle = Samples(program, dtype, rows, np.zeros(len(rows[0]))), Oracle([results(program)])
    exact = oracle(samples)
    allowed = judges(samples, exact, oracle)[-1](np.arange(len(samples)))

    f, laid_out = make(formula, [x, z, w]), [scattered(a, choose) for a in given]
    got = [f(*laid_out), *f.vjp(cotangent, *laid_out)]
    for result, key, b, core in zip(got, exact, [batch, *own], [cores[-1], *cores]):
        shared = tuple(d for d, n in enumerate((1,) * (len(batch) - len(b)) + b) if n == 1)
        want, error = (a[key].reshape(batch + core).sum(shared).reshape(b + core) for a in (exact, allowed))
        assert result.dtype == dtype and result.shape == want.shape
        assert (np.abs(result - want) <= error).all()


@pytest.mark.sampled(6)
@pytest.mark.parametrize("seed", range(1, 25))
def test_no_number_is_wrong_at_a_special_point(make, seed):
    found, arguments, domain = random_formulas.formula(seed)
    assert not list(random_formulas.wrong_points(make(found, arguments, domain=domain), seed, 12))
