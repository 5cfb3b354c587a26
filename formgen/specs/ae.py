"""Auto-encoders with sigmoid units, and the Gaussian terms of variational ones.

W has a row for each hidden unit. b is the bias of the hidden units, and c that of the reconstruction.
"""

from sympy import Expr, Sum, exp

from formgen import formula

from ._axes import j, k
from ._domains import NONNEGATIVE, UNIT
from .costs import binary_crossentropy
from .nnet import dense, sigmoid

_LAYER = {"W": (k, j), "x": j, "b": k}
_LOSS = "[0, inf]"


@formula(axes=_LAYER, range=UNIT, tags=["layer", "latent"])
def encoder(W: Expr, x: Expr, b: Expr) -> Expr:
    """The hidden code of an input."""
    return sigmoid(dense(W, x, b))


@formula(axes={"V": (j, k), "h": k, "c": j}, range=UNIT, tags=["layer", "latent"], aliases=["untied_decoder"])
def decoder(V: Expr, h: Expr, c: Expr) -> Expr:
    """The input that a code stands for, by weights of the decoder's own: V has a row for each feature."""
    return sigmoid(dense.along({k: j, j: k})(V, h, c))


@formula(axes={"W": (k, j), "h": k, "c": j}, range=UNIT, tags=["layer", "latent"])
def tied_decoder(W: Expr, h: Expr, c: Expr) -> Expr:
    """The input that a code stands for, by the transpose of the encoder's weights."""
    return decoder(W, h, c)


@formula(axes={**_LAYER, "c": j}, range=UNIT, tags=["model", "latent"])
def reconstruction(W: Expr, x: Expr, b: Expr, c: Expr) -> Expr:
    """An input encoded and decoded again, with tied weights."""
    return tied_decoder(W, encoder(W, x, b), c)


@formula(axes={**_LAYER, "c": j}, domain={"x": UNIT}, range=_LOSS, tags=["cost", "cross-entropy", "latent"])
def reconstruction_cost(W: Expr, x: Expr, b: Expr, c: Expr) -> Expr:
    """The cross-entropy between an input and its reconstruction."""
    return denoising_cost(W, x, b, c, x)


@formula(
    axes={**_LAYER, "c": j, "corrupted": j},
    domain={"x": UNIT},
    range=_LOSS,
    tags=["cost", "cross-entropy", "latent"],
    aliases=["dae_cost"],
)
def denoising_cost(W: Expr, x: Expr, b: Expr, c: Expr, corrupted: Expr) -> Expr:
    """The cross-entropy between an input and the reconstruction of a corrupted copy."""
    return Sum(binary_crossentropy(reconstruction(W, corrupted, b, c), x), j)


@formula(axes=_LAYER, range=_LOSS, tags=["penalty", "latent"], aliases=["jacobian_penalty"])
def contractive_penalty(W: Expr, x: Expr, b: Expr) -> Expr:
    """The squared Frobenius norm of the encoder's Jacobian."""
    h = encoder(W, x, b)
    return Sum((h * (1 - h)) ** 2 * Sum(W**2, j), k)


@formula(
    axes={**_LAYER, "c": j},
    domain={"x": UNIT, "strength": NONNEGATIVE},
    range=_LOSS,
    tags=["cost", "latent"],
    aliases=["cae_cost"],
)
def contractive_cost(W: Expr, x: Expr, b: Expr, c: Expr, strength: Expr = 0.1) -> Expr:
    """The reconstruction cost, plus a penalty on how much the code moves with the input."""
    return reconstruction_cost(W, x, b, c) + strength * contractive_penalty(W, x, b)


@formula(
    axes={"mu": k, "logvar": k}, range=_LOSS, tags=["penalty", "divergence", "latent", "gaussian"], aliases=["vae_kl"]
)
def gaussian_kl(mu: Expr, logvar: Expr) -> Expr:
    """The divergence from the standard normal of a normal with means mu and log-variances logvar."""
    return Sum(exp(logvar) + mu**2 - 1 - logvar, k) / 2


@formula(tags=["sampling", "latent", "gaussian"], aliases=["reparameterize"])
def reparameterise(mu: Expr, logvar: Expr, epsilon: Expr) -> Expr:
    """A normal sample that is differentiable in its mean and log-variance. epsilon is a standard normal draw."""
    return mu + exp(logvar / 2) * epsilon
