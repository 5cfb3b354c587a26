"""The device's ball arithmetic must enclose the exact value or give up, and be tight on everyday arguments."""

import numpy as np
import pyopencl as cl
import pytest
from flint import arb, ctx
from helpers import close, x, y
from sympy import exp, log

import formgen
from formgen.runtime.opencl.devices import Target, library

FLOAT64 = np.dtype(np.float64)
# By name: the exact function of a, or of a and b, and the range of everyday arguments.
CASES = {
    **{name: (getattr(arb, name), -5, 5) for name in ("exp", "expm1", "sin", "cos", "tan", "atan", "erf", "erfc")},
    **{name: (getattr(arb, name), -5, 5) for name in ("sinh", "cosh", "tanh", "asinh")},
    **{name: (getattr(arb, name), -1, 1) for name in ("asin", "acos", "atanh", "log1p")},
    **{name: (getattr(arb, name), 0, 50) for name in ("sqrt", "log", "lgamma", "gamma")},
    "acosh": (arb.acosh, 1, 9),
    "sinpi": (arb.sin_pi, -5, 5),
    "cospi": (arb.cos_pi, -5, 5),
    "erfcx": (lambda a: (a * a).exp() * a.erfc(), -5, 20),
    "root(a, 3)": (lambda a: a.root(3), 0, 50),
    "polygamma(a, 0)": (arb.digamma, 0, 50),
    "plus(a, b)": (arb.__add__, -5, 5),
    "times(a, b)": (arb.__mul__, -5, 5),
    "divide(a, b)": (arb.__truediv__, -5, 5),
    "power(a, b)": (arb.__pow__, 0, 5),
    "atan2(a, b)": (arb.atan2, -5, 5),
    "maximum(a, b)": (arb.max, -5, 5),
}
COUNT = 96


def computed(device, name, given):
    """Each ball as its three rows: high, low and error."""
    cases = (f"case {i}: y = ball_{call}{'(a)' * ('(' not in call)}; break;" for i, call in enumerate(CASES))
    source = f"""kernel void run(output data, long which, long n) {{
        output p = data + WORKER;
        ball a = {{p[0], p[n], p[2 * n]}}, b = {{p[3 * n], p[4 * n], p[5 * n]}}, y;
        switch (which) {{ {" ".join(cases)} }}
        p[0] = y.hi, p[n] = y.lo, p[2 * n] = y.error;
    }}"""
    kernel = device.kernel(library("balls.cl") + source, "run", [None, np.int64, np.int64], Target(FLOAT64, FLOAT64, 1))
    buffer, found = cl.Buffer(device.context, cl.mem_flags.COPY_HOST_PTR, hostbuf=given), np.empty_like(given)
    device.launch(kernel, [buffer, list(CASES).index(name), given.shape[-1]], given.shape[-1], 1)
    cl.enqueue_copy(device.queue, found, buffer)
    return found[0]


@pytest.mark.parametrize("name", CASES)
def test_a_ball_holds_the_exact_value(name, device):
    """The first third is everyday, the second has operands with errors, and the last has any size."""
    (function, lo, hi), random = CASES[name], np.random.default_rng(0)
    extreme = random.choice([-1, 1], (2, COUNT)) * 2 ** (random.uniform(-1, 1, (2, COUNT)) ** 5 * 1000)
    high = np.concatenate([random.uniform(lo, hi, (2, 2 * COUNT)), extreme], axis=1)
    low, error = high * random.uniform(-1, 1, high.shape) * 2.0**-54, np.zeros_like(high)
    error[:, COUNT : 2 * COUNT] = 2 ** random.uniform(-70, 1, (2, COUNT))
    found = computed(device, name, np.stack([high, low, error], axis=1))
    assert np.quantile(found[2, :COUNT] / np.abs(found[0, :COUNT]), 0.95) < 2.0**-66
    with ctx.workprec(2400):
        for i in np.flatnonzero(np.isfinite(found).all(axis=0)):
            moved = (
                arb(high[j, i]) + low[j, i] + error[j, i] * random.choice([-1, 1]) for j in range(1 + ("b)" in name))
            )
            missed = abs(function(*moved) - found[0, i] - found[1, i])
            assert missed.is_finite() and not missed > found[2, i] * 1.001, f"at {high[:, i]}"


def test_float64_that_cancels_is_mended_on_the_device(device, monkeypatch):
    f = formgen.compile(log(x) + exp(y) - 3, [x, y], domain={x: "(0, inf)"}, backend="opencl")
    monkeypatch.setattr(f, "mend", lambda *_: pytest.fail("the host was asked"))
    other = np.random.default_rng(0).uniform(-1, 1, 1000)
    given = np.exp(3 - np.exp(other)) * (1 + np.where(np.arange(1000) % 3, 1, 1e-7))
    with ctx.workprec(200):
        want = np.array([float(arb(a).log() + arb(b).exp() - 3) for a, b in zip(given, other)])
    close(f(given, other)[::3], want[::3], 1)
