# Written by formgen. Change the spec and build again, rather than editing this file.
"""Boosting: the reweighting of AdaBoost and SAMME, and the second-order terms of gradient boosting."""

import typing as _t

from numpy.typing import ArrayLike as _ArrayLike

from .._runtime import stubs as _rt

@_rt.kernel
def weighted_error(w: _ArrayLike, wrong: _ArrayLike, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The share of the sample weights w that a stage gets wrong.

    Arguments:
        w: shape (..., i), in [0, inf)
        wrong: shape (..., i), in {0, 1}

    Returns:
        shape (...), in [0, 1]
    """

@_rt.kernel
def adaboost_weight(error: _ArrayLike, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The vote of an AdaBoost stage with this weighted error.

    Arguments:
        error: shape (...), in [0, 1]

    Returns:
        shape (...)
    """

@_rt.kernel
def adaboost_update(w: _ArrayLike, wrong: _ArrayLike, alpha: _ArrayLike, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The sample weights after an AdaBoost stage with the vote alpha. They add up to 1.

    Arguments:
        w: shape (..., i), in [0, inf)
        wrong: shape (..., i), in {0, 1}
        alpha: shape (...), in [-inf, inf]

    Returns:
        shape (..., i), in [0, 1]
    """

@_rt.kernel
def samme_weight(error: _ArrayLike, classes: _ArrayLike, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The vote of a SAMME stage with this weighted error. With two classes it is twice AdaBoost's.

    Arguments:
        error: shape (...), in [0, 1]
        classes: shape (...), in integers [2, inf)

    Returns:
        shape (...)
    """

@_rt.kernel
def samme_update(w: _ArrayLike, wrong: _ArrayLike, alpha: _ArrayLike, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The sample weights after a SAMME stage with the vote alpha. They add up to 1.

    Arguments:
        w: shape (..., i), in [0, inf)
        wrong: shape (..., i), in {0, 1}
        alpha: shape (...), in [-inf, inf]

    Returns:
        shape (..., i), in [0, 1]
    """

@_rt.kernel
def exponential_loss(score: _ArrayLike, target: _ArrayLike, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The loss that AdaBoost minimises.

    Arguments:
        score: shape (...), in [-inf, inf]
        target: shape (...), in {-1, 1}

    Returns:
        shape (...), in [0, inf]
    """

@_rt.kernel
def logistic_loss(score: _ArrayLike, target: _ArrayLike, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The loss that LogitBoost minimises. The score is the log-odds of the target 1.

    Arguments:
        score: shape (...), in [-inf, inf]
        target: shape (...), in {-1, 1}

    Returns:
        shape (...), in [0, inf]
    """

@_rt.kernel
def exponential_newton(score: _ArrayLike, target: _ArrayLike, **options: _t.Unpack[_rt.Options]) -> tuple[_t.Any, _t.Any]:
    """The first and second derivatives of the exponential loss in the score.

    Arguments:
        score: shape (...), in [-inf, inf]
        target: shape (...), in {-1, 1}

    Returns:
        shape (...), in [-inf, inf]
        shape (...), in [0, inf]
    """

@_rt.kernel
def logistic_newton(score: _ArrayLike, target: _ArrayLike, **options: _t.Unpack[_rt.Options]) -> tuple[_t.Any, _t.Any]:
    """The first and second derivatives of the logistic loss in the score.

    Arguments:
        score: shape (...), in [-inf, inf]
        target: shape (...), in {-1, 1}

    Returns:
        shape (...), in [-1, 1]
        shape (...), in [0, 0.25]
    """

@_rt.kernel
def leaf_weight(G: _ArrayLike, H: _ArrayLike, lmbda: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The best value of a leaf whose samples' derivatives add up to G and H, under the l2 penalty lmbda.

    Arguments:
        G: shape (...), in [-inf, inf]
        H: shape (...), in (0, inf)
        lmbda: shape (...), in [0, inf), default 1

    Returns:
        shape (...)
    """

@_rt.kernel
def split_gain(G_L: _ArrayLike, H_L: _ArrayLike, G_R: _ArrayLike, H_R: _ArrayLike, lmbda: _ArrayLike = 1.0, gamma: _ArrayLike = 0.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """How much the second-order loss falls when a leaf is split in two, less the price gamma of a leaf.

    Arguments:
        G_L: shape (...), in [-inf, inf]
        H_L: shape (...), in (0, inf)
        G_R: shape (...), in [-inf, inf]
        H_R: shape (...), in (0, inf)
        lmbda: shape (...), in [0, inf), default 1
        gamma: shape (...), in [0, inf), default 0

    Returns:
        shape (...)
    """

adaboost_alpha = adaboost_weight
samme_alpha = samme_weight
adaboost_loss = exponential_loss
soft_margin_loss = logistic_loss
newton_step = leaf_weight
