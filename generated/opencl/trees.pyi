# Written by formgen. Change the spec and build again, rather than editing this file.
"""Impurities and split criteria of decision trees.

A node is given by how many of its samples are in each class k: counts, weights or shares. A split is a table of such
counts with a row for each branch m.
"""

import typing as _t

from numpy.typing import ArrayLike as _ArrayLike

from .._runtime import stubs as _rt

@_rt.kernel
def gini(counts: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The chance that two samples drawn from a node are in different classes.

    Arguments:
        counts: shape (..., k), in [0, inf)

    Returns:
        shape (...), in [0, 1]
    """

@_rt.kernel
def entropy(counts: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The entropy of a node's classes, in bits.

    Arguments:
        counts: shape (..., k), in [0, inf)

    Returns:
        shape (...), in [0, inf]
    """

@_rt.kernel
def misclassification(counts: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The share of a node's samples that are not in its commonest class.

    Arguments:
        counts: shape (..., k), in [0, inf)

    Returns:
        shape (...), in [0, 1]
    """

@_rt.kernel
def information_gain(counts: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The bits of entropy that a split removes.

    Arguments:
        counts: shape (..., m, k), in [0, inf)

    Returns:
        shape (...), in [0, inf]
    """

@_rt.kernel
def gain_ratio(counts: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The information gain as a share of the entropy of the split itself. It is 0 if one branch has all.

    Arguments:
        counts: shape (..., m, k), in [0, inf)

    Returns:
        shape (...), in [0, 1]
    """

@_rt.kernel
def variance_reduction(y: _ArrayLike | _t.Any, left: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The variance of the targets y that a split removes. left is 1 in one branch, and 0 in the other.

    Arguments:
        y: shape (..., i), in [-inf, inf]
        left: shape (..., i), in {0, 1}

    Returns:
        shape (...), in [0, inf]
    """

gini_impurity = gini
shannon_entropy = entropy
error_rate = misclassification
mutual_information = information_gain
