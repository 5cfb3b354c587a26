# Written by formgen. Change the spec and build again, rather than editing this file.
"""Corruption processes.

A formula has no state, so the random draws are arguments: u is uniform on [0, 1), and epsilon is standard normal.
"""

import typing as _t

from numpy.typing import ArrayLike as _ArrayLike

from .._runtime import stubs as _rt

@_rt.kernel
def gaussian(x: _ArrayLike, epsilon: _ArrayLike, sigma: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """x with normal noise of standard deviation sigma.

    Arguments:
        x: shape (...), in [-inf, inf]
        epsilon: shape (...), in [-inf, inf]
        sigma: shape (...), in [0, inf), default 1

    Returns:
        shape (...)
    """

@_rt.kernel
def masking(x: _ArrayLike, u: _ArrayLike, rate: _ArrayLike, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """x, or 0 with probability rate.

    Arguments:
        x: shape (...), in [-inf, inf]
        u: shape (...), in [0, 1]
        rate: shape (...), in [0, 1]

    Returns:
        shape (...)
    """

@_rt.kernel
def salt_and_pepper(x: _ArrayLike, u: _ArrayLike, rate: _ArrayLike, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """x, or with probability rate a fair choice between 0 and 1.

    Arguments:
        x: shape (...), in [-inf, inf]
        u: shape (...), in [0, 1]
        rate: shape (...), in [0, 1]

    Returns:
        shape (...)
    """

@_rt.kernel
def dropout(x: _ArrayLike, u: _ArrayLike, rate: _ArrayLike = 0.5, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """Masking noise, scaled so that the mean stays x.

    Arguments:
        x: shape (...), in [-inf, inf]
        u: shape (...), in [0, 1]
        rate: shape (...), in [0, 1], default 0.5

    Returns:
        shape (...)
    """

@_rt.kernel
def gumbel(x: _ArrayLike, u: _ArrayLike, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """x with standard Gumbel noise. The largest of such scores is a draw from their softmax.

    Arguments:
        x: shape (...), in [-inf, inf]
        u: shape (...), in [0, 1]

    Returns:
        shape (...)
    """

gaussian_noise = gaussian
binomial = masking
masking_noise = masking
impulse_noise = salt_and_pepper
inverted_dropout = dropout
gumbel_noise = gumbel
