"""Rules that help at some inputs and harm at others, so the search measures them before it uses them."""

from ...graph.build import (
    absolute,
    acos,
    acosh,
    asin,
    cos,
    cosh,
    erfcinv,
    exp,
    expm1,
    less,
    log,
    log1p,
    power,
    sin,
    sinh,
    softplus,
    sqrt,
    where,
)
from ..matching import Rule
from .wildcards import a, b, p

RULES = [
    Rule("half angles", 1 - cos(a), 2 * sin(a / 2) ** 2),
    Rule("half angles", 1 + cos(a), 2 * cos(a / 2) ** 2),
    Rule("half angles", cosh(a) - 1, 2 * sinh(a / 2) ** 2),
    Rule("half angles", acos(1 - a), 2 * asin(sqrt(a / 2))),
    Rule("half angles", 1 - sin(a) ** 2, cos(a) ** 2),
    Rule("half angles", 1 - cos(a) ** 2, sin(a) ** 2),
    Rule("log1p", acosh(1 + a), log1p(a + sqrt(a * (a + 2)))),
    Rule("log1p", power(1 + a, b), where(less(absolute(a), 0.5), exp(b * log1p(a)), power(1 + a, b))),
    Rule("erfcinv", erfcinv(a), where(less(1, a), -erfcinv(2 - a), erfcinv(a))),
    Rule("expm1", power(p, a) - 1, expm1(a * log(p))),
    Rule(
        "log space",
        log(cosh(a)),
        where(less(absolute(a), 2), log1p(2 * sinh(a / 2) ** 2), absolute(a) - log(2) + softplus(-2 * absolute(a))),
    ),
]
