"""Boosting: the reweighting of AdaBoost and SAMME, and the second-order terms of gradient boosting."""

from sympy import Expr, Sum, exp, log

from formgen import formula, grad

from ._axes import i
from ._domains import BIT, NONNEGATIVE, POSITIVE, SIGN, UNIT

_SAMPLES = {"w": i, "wrong": i}
_WEIGHTED = {"w": NONNEGATIVE, "wrong": BIT}


@formula(axes=_SAMPLES, domain=_WEIGHTED, range=UNIT, tags=["reduction"])
def weighted_error(w: Expr, wrong: Expr) -> Expr:
    """The share of the sample weights w that a stage gets wrong."""
    return Sum(w * wrong, i) / Sum(w, i)


@formula(domain={"error": UNIT}, tags=["update", "binary"], aliases=["adaboost_alpha"])
def adaboost_weight(error: Expr) -> Expr:
    """The vote of an AdaBoost stage with this weighted error."""
    return log((1 - error) / error) / 2


@formula(axes=_SAMPLES, domain=_WEIGHTED, range=UNIT, tags=["update", "binary"])
def adaboost_update(w: Expr, wrong: Expr, alpha: Expr) -> Expr:
    """The sample weights after an AdaBoost stage with the vote alpha. They add up to 1."""
    moved = w * exp(alpha * (2 * wrong - 1))
    return moved / Sum(moved, i)


@formula(domain={"error": UNIT, "classes": "integers [2, inf)"}, tags=["update", "multiclass"], aliases=["samme_alpha"])
def samme_weight(error: Expr, classes: Expr) -> Expr:
    """The vote of a SAMME stage with this weighted error. With two classes it is twice AdaBoost's."""
    return log((1 - error) / error) + log(classes - 1)


@formula(axes=_SAMPLES, domain=_WEIGHTED, range=UNIT, tags=["update", "multiclass"])
def samme_update(w: Expr, wrong: Expr, alpha: Expr) -> Expr:
    """The sample weights after a SAMME stage with the vote alpha. They add up to 1."""
    moved = w * exp(alpha * wrong)
    return moved / Sum(moved, i)


@formula(domain={"target": SIGN}, range="[0, inf]", tags=["cost", "binary", "margin"], aliases=["adaboost_loss"])
def exponential_loss(score: Expr, target: Expr) -> Expr:
    """The loss that AdaBoost minimises."""
    return exp(-target * score)


@formula(domain={"target": SIGN}, range="[0, inf]", tags=["cost", "binary", "margin"], aliases=["soft_margin_loss"])
def logistic_loss(score: Expr, target: Expr) -> Expr:
    """The loss that LogitBoost minimises. The score is the log-odds of the target 1."""
    return log(1 + exp(-target * score))


@formula(domain={"target": SIGN}, range=("[-inf, inf]", "[0, inf]"), tags=["update", "binary"])
def exponential_newton(score: Expr, target: Expr) -> tuple[Expr, Expr]:
    """The first and second derivatives of the exponential loss in the score."""
    slope = grad(exponential_loss, "score")
    return slope(score, target), grad(slope, "score")(score, target)


@formula(domain={"target": SIGN}, range=("[-1, 1]", "[0, 0.25]"), tags=["update", "binary"])
def logistic_newton(score: Expr, target: Expr) -> tuple[Expr, Expr]:
    """The first and second derivatives of the logistic loss in the score."""
    slope = grad(logistic_loss, "score")
    return slope(score, target), grad(slope, "score")(score, target)


@formula(domain={"H": POSITIVE, "lmbda": NONNEGATIVE}, tags=["update"], aliases=["newton_step"])
def leaf_weight(G: Expr, H: Expr, lmbda: Expr = 1) -> Expr:
    """The best value of a leaf whose samples' derivatives add up to G and H, under the l2 penalty lmbda."""
    return -G / (H + lmbda)


@formula(domain={"H_L": POSITIVE, "H_R": POSITIVE, "lmbda": NONNEGATIVE, "gamma": NONNEGATIVE}, tags=["split"])
def split_gain(G_L: Expr, H_L: Expr, G_R: Expr, H_R: Expr, lmbda: Expr = 1, gamma: Expr = 0) -> Expr:
    """How much the second-order loss falls when a leaf is split in two, less the price gamma of a leaf."""

    def worth(G: Expr, H: Expr) -> Expr:
        return G**2 / (H + lmbda)

    return (worth(G_L, H_L) + worth(G_R, H_R) - worth(G_L + G_R, H_L + H_R)) / 2 - gamma
