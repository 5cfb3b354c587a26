"""The OpenCL math library against ball arithmetic."""

import math
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np
import pyopencl as cl
import pytest
from flint import arb, ctx

from formgen.backends import fit
from formgen.runtime.opencl.devices import library

pytestmark = pytest.mark.filterwarnings("ignore::pyopencl.CompilerWarning")

INF, NAN = math.inf, math.nan
SAMPLES = 400
FILES = ("types.cl", "coefficients.cl", "elementary.cl", "special.cl")


class Case(NamedTuple):
    call: str
    reference: Callable[[arb], arb]
    ulps: float
    everyday: tuple[float, float]
    thresholds: tuple[float, ...]
    exact: tuple[tuple[float, float], ...]  # Arguments and results that must match to the sign of zero.
    domain: tuple[float, float] = (-INF, INF)  # Open; the result is NaN beyond it unless `partial`.
    partial: bool = False


def exp(x: arb) -> arb:
    return x.max(-1000).min(1000).exp()


def erfcx(x: arb) -> arb:
    if x > 2**40:
        return 1 / (x * arb.pi().sqrt())
    x = x.max(-30)
    return (x * x).exp() * x.erfc()


def polygamma(n: int, x: arb) -> arb:
    return x.digamma() if n == 0 else (-1) ** (n + 1) * arb.fac_ui(n) * arb(n + 1).zeta(x)


def polygamma_case(n: int) -> Case:
    sign = (-1.0) ** (n + 1)
    pole = INF if n % 2 else NAN
    exact = ((0.0, sign * INF), (-0.0, INF), (INF, sign * 0.0 if n else INF), (-INF, NAN))
    exact += ((-1, pole), (-2, pole), (-1e30, pole))
    thresholds = (1, 1.4616321449683623, 3, 2.0**-64)
    return Case(f"polygamma(x, {n})", lambda x: polygamma(n, x), 4, (0, 8 + n), thresholds, exact, (0, INF), True)


ZEROS = ((0.0, 0.0), (-0.0, -0.0))
ONE_AT_ZERO = ((0.0, 1), (-0.0, 1))
UNDERFLOWS = (-745.1332191019411, -730, -708.3964185322641, -103.97207708, -95, -87.33654475)
OVERFLOWS = (88.72283905, 709.782712893384)
HALF_LN2 = math.log(2) / 2
ORDERS = (0, 1, 2, 3, 10, 41, 200)

# fmt: off
CASES = {
    "exp": Case("exp(x)", exp, 1, (-20, 20), (HALF_LN2, *UNDERFLOWS, *OVERFLOWS),
                (*ONE_AT_ZERO, (-INF, 0.0), (INF, INF))),
    "exp_nonpositive": Case("exp_nonpositive(x)", exp, 1, (-20, 0), (-HALF_LN2, -132.4, -753.5, *UNDERFLOWS),
                            (*ONE_AT_ZERO, (-INF, 0.0)), (-INF, 0), True),
    "expm1": Case("expm1(x)", lambda x: x.max(-1000).min(1000).expm1(), 1.5, (-4, 4),
                  (-40, -17, -HALF_LN2, 2.0**-60, HALF_LN2, 17, 37, *OVERFLOWS),
                  (*ZEROS, (-INF, -1), (INF, INF))),
    "log": Case("log(x)", arb.log, 1, (0, 4), (0.75, 1, 1.5),
                ((0.0, -INF), (-0.0, -INF), (1, 0.0), (INF, INF)), (0, INF)),
    "log1p": Case("log1p(x)", arb.log1p, 1, (-1, 4), (-1, -0.25, 0.5, 2**24, 2**53),
                  (*ZEROS, (-1, -INF), (INF, INF)), (-1, INF)),
    "log1p_unit": Case("log1p_unit(x)", arb.log1p, 1.5, (0, 1), (1,), ZEROS, (0, math.nextafter(1, 2)), True),
    "tanh": Case("tanh(x)", arb.tanh, 1.3, (-4, 4), (0.875, 9, 20), (*ZEROS, (-INF, -1), (INF, 1))),
    "erf": Case("erf(x)", arb.erf, 1.5, (-6, 6), (1, 4, 6), (*ZEROS, (-INF, -1), (INF, 1))),
    "erfc": Case("erfc(x)", lambda x: x.min(30).erfc(), 4, (-3, 10), (9.2, 10.05, 11.5, 26.55, 27.2, 27.45),
                 (*ONE_AT_ZERO, (-INF, 2), (INF, 0.0))),
    "erfcx": Case("erfcx(x)", erfcx, 4, (-9, 9), (-26.62873571375149, -9.38241, 0.5),
                  (*ONE_AT_ZERO, (-INF, INF), (INF, 0.0))),
    "erfinv": Case("erfinv(x)", arb.erfinv, 4, (-1, 1), (-1, 0.99875985, 1),
                   (*ZEROS, (-1, -INF), (1, INF)), (-1, 1)),
    "erfcinv": Case("erfcinv(x)", arb.erfcinv, 4, (0, 2), (0.00124015, 0.5, 1, 2),
                    ((0.0, INF), (-0.0, INF), (1, 0.0), (2, -INF)), (0, 2)),
    "lgamma": Case("lgamma(x)", arb.lgamma, 4, (0, 8), (1, 2, 3, 4.085e36, 2.55998e305),
                   ((0.0, INF), (-0.0, INF), (1, 0.0), (2, 0.0), (INF, INF)), (0, INF)),
    **{f"polygamma{n}": polygamma_case(n) for n in ORDERS},
}
# fmt: on


@pytest.fixture(scope="module", params=[np.float32, np.float64])
def dtype(request):
    return request.param


@pytest.fixture(scope="module", params=[1, 8])
def width(request):
    return request.param


@cache
def build(context, dtype, width):
    source = f"#define DOUBLE {int(dtype is np.float64)}\n#define WIDTH {width}\n"
    source += "".join(library(name) for name in FILES)
    for name, case in CASES.items():
        source += f"""kernel void run_{name}(global real *data) {{
            real x = data[get_global_id(0)];
            data[get_global_id(0)] = fg_{case.call};
        }}\n"""
    source += """kernel void run_votes(global real *data) {
        real x = data[get_global_id(0)];
        data[get_global_id(0)] = (real)((scalar)(ANY(x > R(0.0)) + ALL(x > R(0.0))));
    }"""
    program = cl.Program(context, source).build("-cl-std=CL1.2")
    return {kernel.function_name: kernel for kernel in program.all_kernels()}


@pytest.fixture
def evaluate(queue, dtype, width):
    if dtype is np.float64 and not queue.device.double_fp_config:
        pytest.skip("the device has no float64")

    def run(name, x):
        data = np.resize(np.asarray(x, dtype), len(x) + -len(x) % width)
        buffer = cl.Buffer(queue.context, cl.mem_flags.COPY_HOST_PTR, hostbuf=data)
        build(queue.context, dtype, width)[f"run_{name}"](queue, (len(data) // width,), (1,), buffer)
        cl.enqueue_copy(queue, data, buffer)
        return data[: len(x)]

    return run


@cache
def arguments(name, dtype):
    """Return finite arguments in a random order, so that one vector mixes regimes."""
    case, info, rng = CASES[name], np.finfo(dtype), np.random.default_rng(0)
    ends = np.array([info.smallest_subnormal, info.tiny / 3, info.tiny, info.max])
    steps = np.arange(-4, 5) * float(info.eps) / 2
    offsets = rng.normal(size=SAMPLES // 16) * 2 ** rng.uniform(-20, -3, SAMPLES // 16)
    with np.errstate(over="ignore", invalid="ignore"):
        parts = [
            np.frombuffer(rng.bytes(SAMPLES * info.bits // 8), dtype),
            rng.uniform(*case.everyday, SAMPLES),
            rng.choice([-1, 1], SAMPLES) * 2 ** rng.uniform(-30, 10, SAMPLES),
            np.outer(case.thresholds, 1 + steps).ravel(),
            np.outer(case.thresholds, 1 + offsets).ravel(),
            ends,
            -ends,
        ]
        x = np.concatenate(parts).astype(dtype)
    return rng.permutation(x[np.isfinite(x)])


def precisely(function, x):
    """Return function(x) to 70 bits, or to far below the smallest denormal."""
    for bits in (128, 512, 2048):
        with ctx.workprec(bits):
            value = function(arb(float(x)))
        if value.rel_accuracy_bits() >= 70 or abs(value) < arb(2) ** -1100:
            return value.mid()
    raise AssertionError(f"no reference value at {x!r}")


@cache
def references(name, dtype):
    case, x = CASES[name], arguments(name, dtype).astype(float)
    x = x[(case.domain[0] < x) & (x < case.domain[1])]
    return x, [precisely(case.reference, value) for value in x]


def ulps(result, reference, scale=None):
    """Return the error in units of the last place of `scale`, which defaults to the reference."""
    info = np.finfo(result.dtype)
    if np.isnan(result):
        return INF
    limit = arb(2) ** info.maxexp  # Stands for infinity.
    value = limit * int(np.sign(result)) if np.isinf(result) else arb(float(result))
    if abs(reference) > limit:
        reference = limit * reference.sgn()
    size = min(max(abs(float(reference if scale is None else scale)), float(info.tiny)), float(info.max))
    return float(abs(value - reference) * arb(2) ** (info.nmant + 1 - math.frexp(size)[1]))


@pytest.mark.parametrize("name", CASES)
def test_accuracy(name, evaluate, dtype):
    x, expected = references(name, dtype)
    error, where = max(zip(map(ulps, evaluate(name, x), expected), x))
    assert error <= CASES[name].ulps, f"at {where!r}"


@pytest.mark.parametrize("name", CASES)
def test_special_values(name, evaluate, dtype):
    case = CASES[name]
    pairs = [*case.exact, (NAN, NAN), (-NAN, NAN)]
    if not case.partial:
        candidates = (*arguments(name, dtype), -INF, INF)
        pairs += [(x, NAN) for x in candidates if not case.domain[0] <= x <= case.domain[1]]
    x, expected = np.array(pairs, dtype).T
    assert list(map(repr, evaluate(name, x))) == list(map(repr, expected))


@pytest.mark.parametrize("n", ORDERS)
def test_polygamma_reflection(n, evaluate, dtype):
    """Even orders have roots between poles, so errors are measured against the nearer pole's term."""
    rng = np.random.default_rng(n)
    near_poles = rng.normal(size=20) * 1e-3 - rng.integers(1, 9, 20)
    x = np.concatenate([-rng.uniform(0, 1, 40), -rng.uniform(1, 30, 40), near_poles, [-1e-9, -0.5, -7.5]])
    x = x.astype(dtype)
    for value, result in zip(x.tolist(), evaluate(f"polygamma{n}", x)):
        steps = math.ceil(-value)

        def recurrence(x, steps=steps):
            terms = sum((x + k) ** -(n + 1) for k in range(steps))
            return polygamma(n, x + steps) + (-1) ** (n + 1) * arb.fac_ui(n) * terms

        expected = precisely(recurrence, value)
        pole = abs(arb.fac_ui(n) / arb(value - round(value)) ** (n + 1))
        assert ulps(result, expected, max(abs(float(expected)), float(pole))) <= 8, f"at {value!r}"


def test_any_and_all(evaluate, width):
    lanes = np.vstack([np.zeros(width), np.eye(width), 1 - np.eye(width), np.ones(width)])
    expected = lanes.any(axis=1).astype(int) + lanes.all(axis=1)
    np.testing.assert_array_equal(evaluate("votes", lanes.ravel())[::width], expected)


def test_coefficients_are_current():
    for path, text in fit.sources().items():
        assert path.read_text() == text, "run python -m formgen.backends.fit"
