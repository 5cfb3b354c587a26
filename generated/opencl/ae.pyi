# Written by formgen. Change the spec and build again, rather than editing this file.
"""Auto-encoders with sigmoid units, and the Gaussian terms of variational ones.

W has a row for each hidden unit. b is the bias of the hidden units, and c that of the reconstruction.
"""

import typing as _t

from numpy.typing import ArrayLike as _ArrayLike

from .._runtime import stubs as _rt

@_rt.kernel
def encoder(W: _ArrayLike | _t.Any, x: _ArrayLike | _t.Any, b: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The hidden code of an input.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        x: shape (..., j), in [-inf, inf]
        b: shape (..., k), in [-inf, inf]

    Returns:
        shape (..., k), in [0, 1]
    """

@_rt.kernel
def decoder(V: _ArrayLike | _t.Any, h: _ArrayLike | _t.Any, c: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The input that a code stands for, by weights of the decoder's own: V has a row for each feature.

    Arguments:
        V: shape (..., j, k), in [-inf, inf]
        h: shape (..., k), in [-inf, inf]
        c: shape (..., j), in [-inf, inf]

    Returns:
        shape (..., j), in [0, 1]
    """

@_rt.kernel
def tied_decoder(W: _ArrayLike | _t.Any, h: _ArrayLike | _t.Any, c: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The input that a code stands for, by the transpose of the encoder's weights.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        h: shape (..., k), in [-inf, inf]
        c: shape (..., j), in [-inf, inf]

    Returns:
        shape (..., j), in [0, 1]
    """

@_rt.kernel
def reconstruction(W: _ArrayLike | _t.Any, x: _ArrayLike | _t.Any, b: _ArrayLike | _t.Any, c: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """An input encoded and decoded again, with tied weights.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        x: shape (..., j), in [-inf, inf]
        b: shape (..., k), in [-inf, inf]
        c: shape (..., j), in [-inf, inf]

    Returns:
        shape (..., j), in [0, 1]
    """

@_rt.kernel
def reconstruction_cost(W: _ArrayLike | _t.Any, x: _ArrayLike | _t.Any, b: _ArrayLike | _t.Any, c: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The cross-entropy between an input and its reconstruction.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        x: shape (..., j), in [0, 1]
        b: shape (..., k), in [-inf, inf]
        c: shape (..., j), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """

@_rt.kernel
def denoising_cost(W: _ArrayLike | _t.Any, x: _ArrayLike | _t.Any, b: _ArrayLike | _t.Any, c: _ArrayLike | _t.Any, corrupted: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The cross-entropy between an input and the reconstruction of a corrupted copy.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        x: shape (..., j), in [0, 1]
        b: shape (..., k), in [-inf, inf]
        c: shape (..., j), in [-inf, inf]
        corrupted: shape (..., j), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """

@_rt.kernel
def contractive_penalty(W: _ArrayLike | _t.Any, x: _ArrayLike | _t.Any, b: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The squared Frobenius norm of the encoder's Jacobian.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        x: shape (..., j), in [-inf, inf]
        b: shape (..., k), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """

@_rt.kernel
def contractive_cost(W: _ArrayLike | _t.Any, x: _ArrayLike | _t.Any, b: _ArrayLike | _t.Any, c: _ArrayLike | _t.Any, strength: _ArrayLike | _t.Any = 0.1, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The reconstruction cost, plus a penalty on how much the code moves with the input.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        x: shape (..., j), in [0, 1]
        b: shape (..., k), in [-inf, inf]
        c: shape (..., j), in [-inf, inf]
        strength: shape (...), in [0, inf), default 0.1

    Returns:
        shape (...), in [0, inf]
    """

@_rt.kernel
def gaussian_kl(mu: _ArrayLike | _t.Any, logvar: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The divergence from the standard normal of a normal with means mu and log-variances logvar.

    Arguments:
        mu: shape (..., k), in [-inf, inf]
        logvar: shape (..., k), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """

@_rt.kernel
def reparameterise(mu: _ArrayLike | _t.Any, logvar: _ArrayLike | _t.Any, epsilon: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """A normal sample that is differentiable in its mean and log-variance. epsilon is a standard normal draw.

    Arguments:
        mu: shape (...), in [-inf, inf]
        logvar: shape (...), in [-inf, inf]
        epsilon: shape (...), in [-inf, inf]

    Returns:
        shape (...)
    """

untied_decoder = decoder
dae_cost = denoising_cost
jacobian_penalty = contractive_penalty
cae_cost = contractive_cost
vae_kl = gaussian_kl
reparameterize = reparameterise
