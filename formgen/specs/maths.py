"""General mathematics."""

from sympy import Expr, Sum, exp, log

from formgen import formula

from ._axes import k


@formula(axes={"z": k}, tags=["reduction", "log-space"], aliases=["lse"])
def logsumexp(z: Expr) -> Expr:
    """The logarithm of a sum of exponentials: a smooth maximum."""
    return log(Sum(exp(z), k))
