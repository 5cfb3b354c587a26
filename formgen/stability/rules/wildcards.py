"""The variables of the rules."""

from ...graph.interval import NONNEGATIVE, NONPOSITIVE
from ..matching import wildcard

a, b, c = map(wildcard, "abc")
p, q = (wildcard(name, NONNEGATIVE) for name in "pq")
m = wildcard("m", NONPOSITIVE)
z, w = (wildcard(name, along=True) for name in "zw")
