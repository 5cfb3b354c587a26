# Written by formgen. Change the spec and build again, rather than editing this file.
"""Features: transforms of the inputs that have nothing to learn."""

import typing as _t

from numpy.typing import ArrayLike as _ArrayLike

from .._runtime import stubs as _rt

@_rt.kernel
def threshold_feature(x: _ArrayLike | _t.Any, xi: _ArrayLike | _t.Any, threshold: _ArrayLike | _t.Any, sign: _ArrayLike | _t.Any = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """Whether x lies strictly beyond the threshold against the direction xi (1), along it (-1), or neither (0).

    The sign multiplies the result.

    Arguments:
        x: shape (..., k), in [-inf, inf]
        xi: shape (..., k), in [-inf, inf]
        threshold: shape (...), in [-inf, inf]
        sign: shape (...), in {-1, 1}, default 1

    Assumes: Sum(xi[k]**2, (k, 0, n_k - 1)) > 0

    Returns:
        shape (...), in {-1, 0, 1}
    """

@_rt.kernel
def standardize(x: _ArrayLike | _t.Any, mean: _ArrayLike | _t.Any, scale: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """x in units of a scale about a mean, such as those of the training rows.

    Arguments:
        x: shape (...), in [-inf, inf]
        mean: shape (...), in [-inf, inf]
        scale: shape (...), in (0, inf)

    Returns:
        shape (...)
    """

@_rt.kernel
def zscore(x: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """A vector standardized by its own mean and standard deviation.

    Arguments:
        x: shape (..., k), in [-inf, inf]

    Returns:
        shape (..., k)
    """

standardise = standardize
standard_score = zscore
