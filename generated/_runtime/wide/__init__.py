"""Arithmetic for the careful path: arrays of balls with about 104 bits and an exponent of their own.

Each value carries a running estimate of its error, so a caller can tell a result from a guess.
Call everything under `np.errstate(all="ignore")`.
"""

from .arrays import (
    absolute,
    best,
    blur,
    equal,
    floor,
    isnan,
    largest,
    ldexp,
    maximum,
    minimum,
    product,
    sign,
    smallest,
    total,
)
from .ball import Wide, constant, where
from .circular import acos, asin, atan, atan2, cos, cospi, sin, sinpi, tan
from .conventions import cleared, is_unsure, less_periods, pick, plus_zero, polynomial, strict_power, void, weighted
from .erfs import erf, erfc, erfcinv, erfcx, erfinv
from .exponential import acosh, asinh, atanh, cosh, exp, expm1, log, log1p, power, root, sinh, sqrt, tanh
from .gammas import gamma, lgamma, polygamma
from .tools import pi

of = Wide.of

__all__ = [
    "Wide",
    "absolute",
    "acos",
    "acosh",
    "asin",
    "asinh",
    "atan",
    "atan2",
    "atanh",
    "best",
    "blur",
    "cleared",
    "constant",
    "cos",
    "cosh",
    "cospi",
    "equal",
    "erf",
    "erfc",
    "erfcinv",
    "erfcx",
    "erfinv",
    "exp",
    "expm1",
    "floor",
    "gamma",
    "is_unsure",
    "isnan",
    "largest",
    "ldexp",
    "less_periods",
    "lgamma",
    "log",
    "log1p",
    "maximum",
    "minimum",
    "of",
    "pi",
    "pick",
    "plus_zero",
    "polygamma",
    "polynomial",
    "power",
    "product",
    "root",
    "sign",
    "sin",
    "sinh",
    "sinpi",
    "smallest",
    "sqrt",
    "strict_power",
    "tan",
    "tanh",
    "total",
    "void",
    "weighted",
    "where",
]
