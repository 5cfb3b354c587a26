"""Impurities and split criteria of decision trees.

A node is given by how many of its samples are in each class k: counts, weights or shares. A split is a table of such
counts with a row for each branch m.
"""

from sympy import Eq, Expr, Sum, log

from formgen import AxisMax, formula, where

from ._axes import i, k, m
from ._domains import BIT, NONNEGATIVE, UNIT
from .maths import variance

_COUNTS = {"counts": NONNEGATIVE}


def _shares(counts: Expr) -> Expr:
    return counts / Sum(counts, k)


@formula(axes={"counts": k}, domain=_COUNTS, range=UNIT, tags=["impurity"], aliases=["gini_impurity"])
def gini(counts: Expr) -> Expr:
    """The chance that two samples drawn from a node are in different classes."""
    return 1 - Sum(_shares(counts) ** 2, k)


@formula(
    axes={"counts": k}, domain=_COUNTS, range="[0, inf]", tags=["impurity", "information"], aliases=["shannon_entropy"]
)
def entropy(counts: Expr) -> Expr:
    """The entropy of a node's classes, in bits."""
    p = _shares(counts)
    return -Sum(p * log(p), k) / log(2)


@formula(axes={"counts": k}, domain=_COUNTS, range=UNIT, tags=["impurity"], aliases=["error_rate"])
def misclassification(counts: Expr) -> Expr:
    """The share of a node's samples that are not in its commonest class."""
    return 1 - AxisMax(counts, k) / Sum(counts, k)


@formula(
    axes={"counts": (m, k)},
    domain=_COUNTS,
    range="[0, inf]",
    tags=["split", "information"],
    aliases=["mutual_information"],
)
def information_gain(counts: Expr) -> Expr:
    """The bits of entropy that a split removes."""
    size = Sum(counts, k)
    remaining = Sum(where(size > 0, size * entropy(counts), 0), m) / Sum(size, m)
    return entropy(Sum(counts, m)) - remaining


@formula(axes={"counts": (m, k)}, domain=_COUNTS, range=UNIT, tags=["split", "information"])
def gain_ratio(counts: Expr) -> Expr:
    """The information gain as a share of the entropy of the split itself. It is 0 if one branch has all."""
    split = entropy.along({k: m})(Sum(counts, k))
    return where(Eq(Sum(where(Sum(counts, k) > 0, 1, 0), m), 1), 0, information_gain(counts) / split)


@formula(axes={"y": i, "left": i}, domain={"left": BIT}, range="[0, inf]", tags=["split", "regression"])
def variance_reduction(y: Expr, left: Expr) -> Expr:
    """The variance of the targets y that a split removes. left is 1 in one branch, and 0 in the other."""

    def scatter(member: Expr) -> Expr:
        size = Sum(member, i)
        return where(size > 0, Sum(member * (y - Sum(member * y, i) / size) ** 2, i), 0)

    return variance.along({k: i})(y) - (scatter(left) + scatter(1 - left)) / i.size
