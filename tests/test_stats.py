"""The distributions: their interface, their tails, the ends of their supports, and invalid parameters."""

from functools import cache
from operator import attrgetter

import mpmath as mp
import numpy as np
import pytest
import scipy.special
import scipy.stats
from formgen.generated.numpy.scipy import stats
from helpers import close
from numpy import inf, nan
from references import DISCRETE, STATS

SHAPES = {
    **dict.fromkeys(["norm", "expon", "laplace", "logistic", "cauchy", "gumbel_r"], ()),
    **dict.fromkeys(["lognorm", "weibull_min", "pareto", "gamma", "t", "chi2", "poisson"], (2.5,)),
    **{"truncnorm": (-1, 2), "beta": (2.5, 3), "bernoulli": (0.25,), "binom": (7, 0.25), "nbinom": (2.5, 0.25)},
}


def family(path):
    return path.partition(".")[0]


def methods(name):
    return [path for path in STATS if family(path) == name]


def each_method(table):
    """Rows that begin with a family, once for each of its methods."""
    return [pytest.param(path, *row, id=f"{path}{row[-1]}") for name, *row in table for path in methods(name)]


def kernel(path):
    return attrgetter(path)(stats)


def scipys(path, *arguments):
    with np.errstate(all="ignore"):
        return attrgetter(path)(scipy.stats)(*arguments)


def test_loc_and_scale_are_positional_keywords_or_left_out():
    x, want = np.array([1.5, 4]), scipy.stats.gamma.logpdf
    close(stats.gamma.logpdf(x, 3), want(x, 3))
    close(stats.gamma.logpdf(x, 3, 1), want(x, 3, 1))
    close(stats.gamma.logpdf(x, 3, 1, 2), want(x, 3, 1, 2))
    close(stats.gamma.logpdf(x, 3, scale=2), want(x, 3, scale=2))
    close(stats.gamma.logpdf(scale=2, loc=1, a=3, x=x), want(x, 3, 1, 2))


@pytest.mark.parametrize("path", STATS)
def test_a_method_has_scipys_names_and_freezes_by_them(path):
    name, method = path.split(".")
    theirs = getattr(scipy.stats, name)
    names = [*(theirs.shapes or "").replace(",", "").split(), "loc", *["scale"] * (name not in DISCRETE)]
    assert kernel(path).signature.names == ("k" if name in DISCRETE else "x", *names)

    values, x = [*SHAPES[name], -1, 2][: len(names)], [0, 2]
    for frozen in getattr(stats, name)(*values), getattr(stats, name)(**dict(zip(names, values))):
        close(getattr(frozen, method)(x), scipys(path, x, *values), 64)


def test_a_frozen_method_has_gradients(dtype):
    x, logsf = dtype([-3, 0, 5, 60]), stats.norm(0, 2).logsf
    z = x.astype(float) / 2
    slope = -np.sqrt(2 / np.pi) / scipy.special.erfcx(z / np.sqrt(2)) / 2
    close(logsf(x), scipy.stats.norm(0, 2).logsf(x.astype(float)))
    for got, want in zip(logsf.grad(x), (slope, -slope.sum(), -slope @ z), strict=True):
        close(got, want, 32)
    close(logsf.value_and_grad(x, wrt="x")[1], slope, 32)
    close(logsf.vjp(2 * x, x, wrt="x"), 4 * z * slope, 32)


def test_frozen_parameters_broadcast():
    x, df, scale = np.arange(4.0), np.array([[1.0], [2], [9]]), np.array([[[1.0]], [[3]]])
    value, gradients = stats.t(df, scale=scale).pdf.value_and_grad(x)
    close(value, scipy.stats.t(df, scale=scale).pdf(x), 32)
    assert [g.shape for g in gradients] == [x.shape, df.shape, (), scale.shape]


def test_freezing_needs_the_shapes_and_nothing_else():
    with pytest.raises(TypeError, match="missing the argument 'a'"):
        stats.gamma(scale=2)
    with pytest.raises(TypeError, match="unknown keyword 'scale'"):
        stats.poisson(3, scale=2)


@cache
def normal_mass(a, b):
    return mp.ncdf(b) - mp.ncdf(a) if a < 0 else mp.ncdf(-a) - mp.ncdf(-b)


# SciPy underflows or cancels in far tails, so these are exact: the density, then the cdf and sf if the family has them.
EXACT = {
    "norm": lambda x: (mp.npdf(x), mp.ncdf(x), mp.ncdf(-x)),
    "lognorm": lambda x, s: (mp.npdf(mp.log(x), 0, s) / x, mp.ncdf(mp.log(x), 0, s), mp.ncdf(-mp.log(x), 0, s)),
    "expon": lambda x: (mp.exp(-x), -mp.expm1(-x), mp.exp(-x)),
    "laplace": lambda x: (tail := mp.exp(-abs(x)) / 2, *(tail, 1 - tail)[:: 1 if x < 0 else -1]),
    "logistic": lambda x: (mp.sech(x / 2) ** 2 / 4, mp.sigmoid(x), mp.sigmoid(-x)),
    "cauchy": lambda x: (mp.im(1 / (x - 1j)) / mp.pi, mp.atan2(1, -x) / mp.pi, mp.atan2(1, x) / mp.pi),
    "gumbel_r": lambda x: ((u := mp.exp(-x)) * mp.exp(-u), mp.exp(-u), -mp.expm1(-u)),
    "weibull_min": lambda x, c: (c * (u := x**c) / x * mp.exp(-u), -mp.expm1(-u), mp.exp(-u)),
    "pareto": lambda x, b: (b * x**-b / x, -mp.powm1(x, -b), x**-b),
    "truncnorm": lambda x, a, b: [p / normal_mass(a, b) for p in (mp.npdf(x), normal_mass(a, x), normal_mass(x, b))],
    "gamma": lambda x, a: [x**a / x * mp.exp(-x) * mp.rgamma(a)],
    "chi2": lambda x, df: [(x / 2) ** (df / 2) / x * mp.exp(-x / 2) * mp.rgamma(df / 2)],
    "beta": lambda x, a, b: [x**a * (1 - x) ** b / (x - x * x) / mp.beta(a, b)],
    "t": lambda x, df: [(df / (df + x * x)) ** ((df + 1) / 2) / mp.sqrt(df) / mp.beta(df / 2, 0.5)],
    "bernoulli": lambda k, p: [p if k else 1 - p],
    "binom": lambda k, n, p: [mp.binomial(n, k) * p**k * (1 - p) ** (n - k)],
    "poisson": lambda k, mu: [mu**k * mp.exp(-mu) / mp.factorial(k)],
    "nbinom": lambda k, n, p: [mp.rf(n, k) / mp.factorial(k) * p**n * (1 - p) ** k],
}
TAILS = [
    ("norm", [-1e4, -30, -9, 9, 30, 1e4], ()),
    ("lognorm", [1e-30, 1e-3, 1e3, 1e30], (0.5,)),
    ("expon", [1e-30, 50, 1e6], ()),
    ("laplace", [-1e6, -50, 50, 1e6], ()),
    ("logistic", [-1e6, -50, 50, 1e6], ()),
    ("cauchy", [-1e30, -1e9, 1e9, 1e30], ()),
    ("gumbel_r", [-20, -4, 50, 1e4], ()),
    ("weibull_min", [1e-30, 1e-6, 5, 1e4], (2.5,)),
    ("pareto", [1 + 2**-20, 1e6, 1e30], (2.5,)),
    ("truncnorm", [40.25, 41, 49], (40, 50)),
    ("truncnorm", [-49, -41, -40.25], (-50, -40)),
    ("truncnorm", [0.5, 9, 50], (0, inf)),
    ("truncnorm", [-50, -9, 0.5], (-inf, 1)),
    ("truncnorm", [-50, 0.5, 50], (-inf, inf)),
    ("gamma", [1e-30, 50, 1e6], (2.5,)),
    ("gamma", [1, 1e6, 1.01e6], (1e6,)),
    ("chi2", [1e-30, 100, 1e6], (3,)),
    ("beta", [1e-30, 0.25, 1 - 2**-20], (0.5, 3)),
    ("beta", [0.01, 0.25, 0.26], (1e5, 3e5)),
    ("t", [-1e30, 50, 1e9], (2.5,)),
    ("t", [0, 3, 50], (1e12,)),
    ("bernoulli", [0, 1], (1e-20,)),
    ("binom", [0, 250_000, 251_000, 10**6], (10**6, 0.25)),
    ("binom", [0, 1, 10], (10, 1e-20)),
    ("poisson", [0, 10**6, 1_001_000], (1e6,)),
    ("poisson", [0, 1, 1000], (1e-10,)),
    ("nbinom", [0, 3 * 10**5, 10**6], (1e5, 0.25)),
]


@pytest.mark.parametrize(("path", "points", "shapes"), each_method(TAILS))
@mp.workdps(50)
def test_a_far_tail_is_stable(path, points, shapes, dtype):
    """The value and the slope, within 16 times one ULP of the answer and the effect of one ULP of each input."""
    (name, method), signature, info = path.split("."), kernel(path).signature, np.finfo(dtype)
    side, in_logs = {"cdf": 1, "sf": -1}.get(method.removeprefix("log"), 0), method.startswith("log")
    along, eps = len(shapes) if name in DISCRETE else 0, mp.mpf(float(info.eps))

    def exact(at):
        parts = EXACT[name](*at)
        if side:
            slope = side * parts[0]
        else:
            slope = mp.diff(lambda a: EXACT[name](*at[:along], a, *at[along + 1 :])[0], at[along])
        p = parts[side]
        log_p = mp.log1p(-parts[-side]) if side and p > 0.5 else mp.log(p)
        return np.array([log_p, slope / p] if in_logs else [p, slope])

    for point in points:
        given = dtype([point, *shapes])
        at = [mp.mpf(float(a)) for a in given]
        want = exact(at)
        moved = [[*at[:i], at[i] * (1 + eps), *at[i + 1 :]] for i in signature.gradients.values() if i < len(at)]
        spread = eps * abs(want) + sum(abs(exact(other) - want) for other in moved)
        for got, true, ulp in zip(kernel(path).value_and_grad(*given, wrt=signature.names[along]), want, spread):
            if abs(true) > float(info.max):
                assert got == mp.sign(true) * inf, point
            else:
                assert abs(float(got) - true) <= 16 * ulp + float(info.tiny), (point, got, float(true))


def outside(path):
    lower, upper = getattr(scipy.stats, family(path)).support(*SHAPES[family(path)])
    return [-inf, lower - 1, upper + 1, inf, *[0.5] * (family(path) in DISCRETE)]


@pytest.mark.parametrize("path", STATS)
def test_outside_the_support_and_at_infinity_a_method_is_constant(path, dtype):
    x, method = np.array(outside(path), dtype), path.split(".")[1]
    want = {"cdf": x > 0.5, "sf": x < 0.5}.get(method.removeprefix("log"), np.zeros(len(x)))
    value = kernel(path)(x, *SHAPES[family(path)])
    close(value, np.where(want, 0, -inf) if method.startswith("log") else want)

    flat = np.isfinite(x) | np.isfinite(value)  # on its way to -inf, a logarithm has a slope
    for name, gradient in zip(kernel(path).signature.gradients, kernel(path).grad(x[flat], *SHAPES[family(path)])):
        assert not gradient.any(), (name, x[flat], gradient)


ENDS = [
    ("expon", [0], ()),
    ("lognorm", [0], (0.5,)),
    ("pareto", [1], (1,)),
    ("pareto", [1], (2.5,)),
    ("truncnorm", [-1, 2], (-1, 2)),
    ("truncnorm", [0, inf], (0, inf)),
    ("truncnorm", [40, 50], (40, 50)),
    *((name, [0], (shape,)) for name in ("gamma", "weibull_min") for shape in (0.5, 1, 2.5)),
    *(("chi2", [0], (df,)) for df in (1, 2, 3)),
    *(("beta", [0, 1], shapes) for shapes in [(1, 1), (1, 3), (3, 1), (0.5, 0.5), (2, 3)]),
    ("t", [-30, 0, 1.5], (inf,)),
    *(("bernoulli", [0, 1], (p,)) for p in (0, 1)),
    *(("binom", [0, 1, 7], (n, p)) for n in (0, 7) for p in (0, 0.25, 1)),
    ("poisson", [0, 1, 5], (0,)),
    ("nbinom", [0, 1, 5], (2.5, 1)),
]


@pytest.mark.parametrize(("path", "points", "shapes"), each_method(ENDS))
def test_the_ends_of_the_support_and_of_the_parameters_agree_with_scipy(path, points, shapes, dtype):
    close(kernel(path)(dtype(points), *shapes), scipys(path, points, *shapes), 1024, floor=1e-3)


@pytest.mark.parametrize(
    ("path", "given", "wrt", "want"),
    [
        ("bernoulli.pmf", ([0, 1, 0, 1], [0, 0, 1, 1]), "p", [-1, 1, -1, 1]),
        ("bernoulli.logpmf", ([0, 1], [0, 1]), "p", [-1, 1]),
        ("binom.pmf", ([0, 1, 2], 7, [0, 0, 0]), "p", [-7, 7, 0]),
        ("binom.logpmf", ([0, 7, 0], [7, 7, 0], [0, 1, 0.5]), "p", [-7, 7, 0]),
        ("poisson.pmf", ([0, 1, 2], [0, 0, 0]), "mu", [-1, 1, 0]),
        ("poisson.logpmf", (0, 0), "mu", -1),
        ("nbinom.logpmf", (0, 2.5, 1), "p", 2.5),
        ("expon.logpdf", (0, 0, 2), "scale", -0.5),
        ("gamma.logpdf", (0, 1, 0, 2), "scale", -0.5),
        ("weibull_min.logpdf", (0, 1, 0, 2), "scale", -0.5),
        ("beta.logpdf", (0, 1, 4), "b", 0.25),
        ("pareto.logpdf", (1, 4), "b", 0.25),
        ("laplace.logpdf", (0,), "x", 0),
        ("laplace.cdf", (0,), "x", 0.5),
        ("t.logpdf", (1.5, inf), "x", -1.5),
        ("t.logpdf", (1.5, inf), "df", 0),
        ("truncnorm.logpdf", (1, 0, inf), "a", np.sqrt(2 / np.pi)),
        ("truncnorm.logpdf", (1, 0, inf), "b", 0),
        ("truncnorm.logpdf", (2, -inf, inf), "scale", 3),
    ],
    ids=str,
)
def test_a_gradient_at_an_end(path, given, wrt, want, dtype):
    close(kernel(path).grad(*map(dtype, given), wrt=wrt), want, floor=1)


def assert_nan(path, rows):
    """Each row is one set of arguments."""
    value, gradients = kernel(path).value_and_grad(*rows.T)
    assert all(np.isnan(result).all() for result in (value, *gradients)), (rows, value, gradients)


@pytest.mark.parametrize("path", STATS)
def test_a_nan_in_any_argument_gives_nan(path, dtype):
    count = len(kernel(path).signature.names)
    for x in 1, -5:
        assert_nan(path, np.where(np.eye(count), nan, dtype([x, *SHAPES[family(path)], 0, 1][:count])))


INVALID = [
    *((name, (*shapes, 0, scale)) for name, shapes in SHAPES.items() if name not in DISCRETE for scale in (0, -1)),
    *((name, (shape,)) for name in ("lognorm", "weibull_min", "pareto", "gamma", "t", "chi2") for shape in (0, -1.5)),
    *(("beta", shapes) for shapes in [(0, 2), (2, 0), (-1.5, 2), (2, -1.5)]),
    *(("truncnorm", shapes) for shapes in [(1, 1), (2, -1), (inf, inf)]),
    *(("bernoulli", (p,)) for p in (-0.5, 1.5)),
    *(("binom", shapes) for shapes in [(7, -0.5), (7, 1.5), (2.5, 0.5), (-1, 0.5)]),
    ("poisson", (-1,)),
    *(("nbinom", shapes) for shapes in [(0, 0.5), (-1.5, 0.5), (2, 0), (2, -0.5), (2, 1.5)]),
]


@pytest.mark.parametrize(("path", "parameters"), each_method(INVALID))
def test_invalid_parameters_give_nan(path, parameters, dtype):
    rows = dtype([[x, *parameters] for x in (-5, 1)])
    assert np.isnan(scipys(path, *rows.T)).all()
    assert_nan(path, rows)
