# Written by formgen. Change the spec and build again, rather than editing this file.
"""Penalties on parameters and activations."""

import typing as _t

from numpy.typing import ArrayLike as _ArrayLike

from .._runtime import stubs as _rt

@_rt.kernel
def l1(w: _ArrayLike | _t.Any, target: _ArrayLike | _t.Any = 0.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The sum of the weights' distances from a target.

    Arguments:
        w: shape (..., k), in [-inf, inf]
        target: shape (..., k), in [-inf, inf], default 0

    Returns:
        shape (...), in [0, inf]
    """

@_rt.kernel
def l2(w: _ArrayLike | _t.Any, target: _ArrayLike | _t.Any = 0.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The sum of the weights' squared distances from a target.

    Arguments:
        w: shape (..., k), in [-inf, inf]
        target: shape (..., k), in [-inf, inf], default 0

    Returns:
        shape (...), in [0, inf]
    """

@_rt.kernel
def elastic_net(w: _ArrayLike | _t.Any, ratio: _ArrayLike | _t.Any = 0.5, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """A blend of l1, whose share is the ratio, and half of l2.

    Arguments:
        w: shape (..., k), in [-inf, inf]
        ratio: shape (...), in [0, 1], default 0.5

    Returns:
        shape (...), in [0, inf]
    """

@_rt.kernel
def group_lasso(W: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The sum of the lengths of the rows, each weighted by the root of its size. It drives whole rows to 0.

    Arguments:
        W: shape (..., m, k), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """

@_rt.kernel
def kl_sparsity(activation: _ArrayLike | _t.Any, rho: _ArrayLike | _t.Any = 0.05, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The divergence of the wanted firing rate rho from each unit's mean activation, summed over the units.

    Arguments:
        activation: shape (..., k), in [0, 1]
        rho: shape (...), in [0, 1], default 0.05

    Returns:
        shape (...), in [0, inf]
    """

@_rt.kernel
def soft_threshold(x: _ArrayLike | _t.Any, threshold: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """x moved towards 0 by the threshold, and no further: the proximal step of l1.

    Arguments:
        x: shape (...), in [-inf, inf]
        threshold: shape (...), in [0, inf)

    Returns:
        shape (...)
    """

lasso = l1
ridge = l2
weight_decay = l2
shrinkage = soft_threshold
softshrink = soft_threshold
