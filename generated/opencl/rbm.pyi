# Written by formgen. Change the spec and build again, rather than editing this file.
"""Restricted Boltzmann machines with binary hidden units h, and binary or Gaussian visible units v.

W has a row for each hidden unit. a is the bias of the visible units, and b that of the hidden ones. A Gaussian unit
has the standard deviation sigma. The random draws are arguments: u is uniform on [0, 1), epsilon standard normal.
"""

import typing as _t

from numpy.typing import ArrayLike as _ArrayLike

from .._runtime import stubs as _rt

@_rt.kernel
def energy(W: _ArrayLike | _t.Any, a: _ArrayLike | _t.Any, b: _ArrayLike | _t.Any, v: _ArrayLike | _t.Any, h: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The energy of a joint state.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        a: shape (..., j), in [-inf, inf]
        b: shape (..., k), in [-inf, inf]
        v: shape (..., j), in [0, 1]
        h: shape (..., k), in [0, 1]

    Returns:
        shape (...)
    """

@_rt.kernel
def free_energy(W: _ArrayLike | _t.Any, a: _ArrayLike | _t.Any, b: _ArrayLike | _t.Any, v: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The energy of a visible state, with the hidden units summed out.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        a: shape (..., j), in [-inf, inf]
        b: shape (..., k), in [-inf, inf]
        v: shape (..., j), in [0, 1]

    Returns:
        shape (...)
    """

@_rt.kernel
def hidden_given_visible(W: _ArrayLike | _t.Any, b: _ArrayLike | _t.Any, v: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The probability that each hidden unit is on.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        b: shape (..., k), in [-inf, inf]
        v: shape (..., j), in [-inf, inf]

    Returns:
        shape (..., k), in [0, 1]
    """

@_rt.kernel
def visible_given_hidden(W: _ArrayLike | _t.Any, a: _ArrayLike | _t.Any, h: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The probability that each visible unit is on.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        a: shape (..., j), in [-inf, inf]
        h: shape (..., k), in [-inf, inf]

    Returns:
        shape (..., j), in [0, 1]
    """

@_rt.kernel
def gibbs_step(W: _ArrayLike | _t.Any, a: _ArrayLike | _t.Any, b: _ArrayLike | _t.Any, v: _ArrayLike | _t.Any, u_h: _ArrayLike | _t.Any, u_v: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The next visible state of a Gibbs chain: draw the hidden units, then the visible ones.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        a: shape (..., j), in [-inf, inf]
        b: shape (..., k), in [-inf, inf]
        v: shape (..., j), in [0, 1]
        u_h: shape (..., k), in [0, 1]
        u_v: shape (..., j), in [0, 1]

    Returns:
        shape (..., j), in {0, 1}
    """

@_rt.kernel
def contrastive_divergence(W: _ArrayLike | _t.Any, a: _ArrayLike | _t.Any, b: _ArrayLike | _t.Any, v: _ArrayLike | _t.Any, sample: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The cost whose gradient is the contrastive-divergence update. The sample ends a Gibbs chain that began at v.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        a: shape (..., j), in [-inf, inf]
        b: shape (..., k), in [-inf, inf]
        v: shape (..., j), in [0, 1]
        sample: shape (..., j), in [0, 1]

    Returns:
        shape (...)
    """

@_rt.kernel
def gaussian_energy(W: _ArrayLike | _t.Any, a: _ArrayLike | _t.Any, b: _ArrayLike | _t.Any, v: _ArrayLike | _t.Any, h: _ArrayLike | _t.Any, sigma: _ArrayLike | _t.Any = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The energy of a joint state with Gaussian visible units.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        a: shape (..., j), in [-inf, inf]
        b: shape (..., k), in [-inf, inf]
        v: shape (..., j), in [-inf, inf]
        h: shape (..., k), in [0, 1]
        sigma: shape (..., j), in (0, inf), default 1

    Returns:
        shape (...)
    """

@_rt.kernel
def gaussian_free_energy(W: _ArrayLike | _t.Any, a: _ArrayLike | _t.Any, b: _ArrayLike | _t.Any, v: _ArrayLike | _t.Any, sigma: _ArrayLike | _t.Any = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The energy of a Gaussian visible state, with the hidden units summed out.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        a: shape (..., j), in [-inf, inf]
        b: shape (..., k), in [-inf, inf]
        v: shape (..., j), in [-inf, inf]
        sigma: shape (..., j), in (0, inf), default 1

    Returns:
        shape (...)
    """

@_rt.kernel
def gaussian_hidden_given_visible(W: _ArrayLike | _t.Any, b: _ArrayLike | _t.Any, v: _ArrayLike | _t.Any, sigma: _ArrayLike | _t.Any = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The probability that each hidden unit is on, given Gaussian visible units.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        b: shape (..., k), in [-inf, inf]
        v: shape (..., j), in [-inf, inf]
        sigma: shape (..., j), in (0, inf), default 1

    Returns:
        shape (..., k), in [0, 1]
    """

@_rt.kernel
def gaussian_visible_given_hidden(W: _ArrayLike | _t.Any, a: _ArrayLike | _t.Any, h: _ArrayLike | _t.Any, sigma: _ArrayLike | _t.Any = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The mean of each Gaussian visible unit.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        a: shape (..., j), in [-inf, inf]
        h: shape (..., k), in [-inf, inf]
        sigma: shape (..., j), in (0, inf), default 1

    Returns:
        shape (..., j)
    """

@_rt.kernel
def gaussian_gibbs_step(W: _ArrayLike | _t.Any, a: _ArrayLike | _t.Any, b: _ArrayLike | _t.Any, v: _ArrayLike | _t.Any, u_h: _ArrayLike | _t.Any, epsilon: _ArrayLike | _t.Any, sigma: _ArrayLike | _t.Any = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The next state of a Gibbs chain with Gaussian visible units.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        a: shape (..., j), in [-inf, inf]
        b: shape (..., k), in [-inf, inf]
        v: shape (..., j), in [-inf, inf]
        u_h: shape (..., k), in [0, 1]
        epsilon: shape (..., j), in [-inf, inf]
        sigma: shape (..., j), in (0, inf), default 1

    Returns:
        shape (..., j)
    """

@_rt.kernel
def gaussian_contrastive_divergence(W: _ArrayLike | _t.Any, a: _ArrayLike | _t.Any, b: _ArrayLike | _t.Any, v: _ArrayLike | _t.Any, sample: _ArrayLike | _t.Any, sigma: _ArrayLike | _t.Any = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The contrastive-divergence cost with Gaussian visible units.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        a: shape (..., j), in [-inf, inf]
        b: shape (..., k), in [-inf, inf]
        v: shape (..., j), in [-inf, inf]
        sample: shape (..., j), in [-inf, inf]
        sigma: shape (..., j), in (0, inf), default 1

    Returns:
        shape (...)
    """

propup = hidden_given_visible
propdown = visible_given_hidden
cd_cost = contrastive_divergence
