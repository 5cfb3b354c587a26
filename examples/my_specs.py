"""Two formulas, written as a textbook has them."""

from sympy import Expr, Sum, cos, exp

from formgen import Axis, formula

k = Axis("k")


@formula(axes={"z": k}, range="[0, 1]", tags=["activation"])
def softmax(z: Expr) -> Expr:
    """Scores turned into probabilities."""
    return exp(z) / Sum(exp(z), k)


@formula(domain={"angle": "[0, inf)"}, range="[0, 0.5]", tags=["geometry"])
def rodrigues(angle: Expr) -> Expr:
    """The second coefficient of Rodrigues' rotation formula."""
    return (1 - cos(angle)) / angle**2
