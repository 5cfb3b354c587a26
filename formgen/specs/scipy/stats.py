"""Probability distributions with the interface of scipy.stats, and with gradients in every real parameter.

Call a method with the parameters, as in norm.logpdf(x, loc=0, scale=2), or freeze them first, as in
norm(0, 2).logpdf(x). Outside the support a density is 0 and its logarithm -inf. Invalid parameters give NaN.
"""

import sympy
from sympy import Abs, Expr, Piecewise, atan, binomial, exp, log, oo, pi, sqrt

from .._domains import NONNEGATIVE, POSITIVE, UNIT
from ..maths import ndtr
from ..nnet import sigmoid
from ._families import continuous, discrete


def _bell(z: Expr) -> Expr:
    return exp(-(z**2) / 2) / sqrt(2 * pi)


def _gamma_density(z: Expr, a: Expr) -> Expr:
    return z ** (a - 1) * exp(-z) / sympy.gamma(a)


def _from_zero(*_: Expr) -> tuple[int, Expr]:
    return 0, oo


norm = continuous("the normal distribution", _bell, ndtr)

lognorm = continuous(
    "the log-normal distribution",
    pdf=lambda z, s: _bell(log(z) / s) / (s * z),
    cdf=lambda z, s: ndtr(log(z) / s),
    support=_from_zero,
    s=POSITIVE,
)

expon = continuous("the exponential distribution", lambda z: exp(-z), lambda z: 1 - exp(-z), _from_zero)

laplace = continuous(
    "the Laplace distribution",
    pdf=lambda z: exp(-Abs(z)) / 2,
    cdf=lambda z: Piecewise((exp(z) / 2, z < 0), (1 - exp(-z) / 2, True)),
)

logistic = continuous("the logistic distribution", lambda z: exp(-z) / (1 + exp(-z)) ** 2, sigmoid)

cauchy = continuous("the Cauchy distribution", lambda z: 1 / (pi * (1 + z**2)), lambda z: atan(z) / pi + 0.5)

gumbel_r = continuous("the Gumbel distribution of maxima", lambda z: exp(-z - exp(-z)), lambda z: exp(-exp(-z)))

weibull_min = continuous(
    "the Weibull distribution",
    pdf=lambda z, c: c * z ** (c - 1) * exp(-(z**c)),
    cdf=lambda z, c: 1 - exp(-(z**c)),
    support=_from_zero,
    c=POSITIVE,
)

pareto = continuous(
    "the Pareto distribution",
    pdf=lambda z, b: b / z ** (b + 1),
    cdf=lambda z, b: 1 - z**-b,
    support=lambda b: (1, oo),
    b=POSITIVE,
)

truncnorm = continuous(
    "the normal distribution cut to the standardised interval from a to b",
    pdf=lambda z, a, b: _bell(z) / (ndtr(b) - ndtr(a)),
    cdf=lambda z, a, b: (ndtr(z) - ndtr(a)) / (ndtr(b) - ndtr(a)),
    support=lambda a, b: (a, b),
    requires="a < b",
)

gamma = continuous("the gamma distribution", _gamma_density, support=_from_zero, a=POSITIVE)

beta = continuous(
    "the beta distribution",
    pdf=lambda z, a, b: z ** (a - 1) * (1 - z) ** (b - 1) / sympy.beta(a, b),
    support=lambda a, b: (0, 1),
    a=POSITIVE,
    b=POSITIVE,
)

t = continuous(
    "Student's t distribution",
    pdf=lambda z, df: (
        sympy.gamma((df + 1) / 2) / (sqrt(pi * df) * sympy.gamma(df / 2)) * (1 + z**2 / df) ** (-(df + 1) / 2)
    ),
    df=POSITIVE,
)

chi2 = continuous(
    "the chi-squared distribution", lambda z, df: _gamma_density(z / 2, df / 2) / 2, support=_from_zero, df=POSITIVE
)

bernoulli = discrete("the Bernoulli distribution", lambda z, p: p**z * (1 - p) ** (1 - z), lambda p: (0, 1), p=UNIT)

binom = discrete(
    "the binomial distribution",
    pmf=lambda z, n, p: binomial(n, z) * p**z * (1 - p) ** (n - z),
    support=lambda n, p: (0, n),
    requires="n <= floor(n)",
    n="integers [0, inf)",
    p=UNIT,
)

poisson = discrete(
    "the Poisson distribution", lambda z, mu: mu**z * exp(-mu) / sympy.factorial(z), _from_zero, mu=NONNEGATIVE
)

nbinom = discrete(
    "the negative binomial distribution",
    pmf=lambda z, n, p: binomial(z + n - 1, z) * p**n * (1 - p) ** z,
    support=_from_zero,
    requires="p > 0",
    n=POSITIVE,
    p="(0, 1]",
)
