"""Each case in the array libraries: their own built-in if they have one, else a stable form that they share."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

Versions = dict[str, Callable[..., Any]]
LOG_ROOT_TAU = math.log(math.tau) / 2


def shared(xp: Any, softplus: Callable, entr: Callable) -> Versions:
    """Stable forms in NumPy, jax.numpy or torch."""

    def huber(x: Any, target: Any, delta: float) -> Any:
        error = abs(x - target)
        return xp.where(error <= delta, error**2 / 2, delta * (error - delta / 2))

    def logistic_regression_loss(w: Any, x: Any, b: float, target: Any) -> Any:
        score = x @ w + b
        return softplus(score) - score * target

    def layer_norm(x: Any, gain: Any, bias: Any, eps: float) -> Any:
        centred = x - x.mean(-1)[:, None]
        return gain * centred / xp.sqrt((centred**2).mean(-1)[:, None] + eps) + bias

    def kinetic_energy(v: Any) -> Any:
        root = xp.sqrt((1 - v) * (1 + v))
        return v**2 / (root * (1 + root))

    return {
        "sigmoid_crossentropy": lambda x, target: softplus(x) - x * target,
        "squared_error": lambda x, target: (x - target) ** 2,
        "huber": huber,
        "elastic_net": lambda w, ratio: (ratio * abs(w) + (1 - ratio) / 2 * w**2).sum(-1),
        "logistic_regression_loss": logistic_regression_loss,
        "mish": lambda x: x * xp.tanh(softplus(x)),
        "layer_norm": layer_norm,
        "gaussian_kl": lambda mu, logvar: (xp.expm1(logvar) - logvar + mu**2).sum(-1) / 2,
        "dropout": lambda x, u, rate: xp.where(u < rate, 0, x / (1 - rate)),
        "free_energy": lambda W, a, b, v: -(v @ a) - softplus(v @ W.T + b).sum(-1),
        "entropy": lambda counts: entr(counts / counts.sum(-1)[:, None]).sum(-1) / math.log(2),
        "logistic_loss": lambda score, target: softplus(-target * score),
        "standardize": lambda x, mean, scale: (x - mean) / scale,
        "planck": lambda x: x**3 * xp.exp(-x) / -xp.expm1(-x),
        "kinetic_energy": kinetic_energy,
        "morse": lambda r, a: xp.expm1(a * (1 - r)) ** 2,
        "normal_mixture": lambda x, mu: xp.logaddexp(-(x**2) / 2, -((x - mu) ** 2) / 2) - (LOG_ROOT_TAU + math.log(2)),
        "dense": lambda W, x, b: x @ W.T + b,
    }


def in_jax() -> Versions:
    import jax.numpy as jnp
    from jax import nn
    from jax.scipy import special, stats

    return shared(jnp, nn.softplus, special.entr) | {
        "categorical_crossentropy": lambda z, target: -(target * nn.log_softmax(z)).sum(-1),
        "relu": nn.relu,
        "gelu": partial(nn.gelu, approximate=False),
        "mish": nn.mish,
        "log_ndtr": special.log_ndtr,
        "logsumexp": partial(nn.logsumexp, axis=-1),
        "norm.logpdf": stats.norm.logpdf,
        "t.logpdf": stats.t.logpdf,
    }


def in_torch() -> Versions:
    import torch
    from torch.nn import functional as F

    def loss(builtin: Callable) -> Callable:
        return lambda x, target: builtin(x, target.expand_as(x), reduction="none")

    # torch.distributions would make a tensor of each parameter on every call.
    def t_logpdf(x: Any, df: float, loc: float, scale: float) -> Any:
        peak = math.lgamma((df + 1) / 2) - math.lgamma(df / 2) - math.log(scale * math.sqrt(df * math.pi))
        return peak - (df + 1) / 2 * torch.log1p((x - loc) ** 2 / (df * scale**2))

    return shared(torch, F.softplus, torch.special.entr) | {
        "sigmoid_crossentropy": loss(F.binary_cross_entropy_with_logits),
        "categorical_crossentropy": loss(F.cross_entropy),
        "squared_error": loss(F.mse_loss),
        "huber": lambda x, target, delta: F.huber_loss(x, target.expand_as(x), reduction="none", delta=delta),
        "relu": F.relu,
        "gelu": F.gelu,
        "mish": F.mish,
        "layer_norm": lambda x, gain, bias, eps: F.layer_norm(x, gain.shape, gain, bias, eps),
        "log_ndtr": torch.special.log_ndtr,
        "logsumexp": lambda z: torch.logsumexp(z, -1),
        "norm.logpdf": lambda x, loc, scale: (x - loc) ** 2 / (-2 * scale**2) - (math.log(scale) + LOG_ROOT_TAU),
        "t.logpdf": t_logpdf,
        "dense": lambda W, x, b: F.linear(x, W, b),
    }


def in_scipy() -> Versions:
    import numpy as np
    from scipy import special, stats

    return shared(np, special.softplus, special.entr) | {
        "categorical_crossentropy": lambda z, target: -np.vecdot(target, special.log_softmax(z, -1)),
        "huber": lambda x, target, delta: special.huber(delta, x - target),
        "relu": lambda x: np.maximum(x, 0),
        "gelu": lambda x: x * special.ndtr(x),
        "log_ndtr": special.log_ndtr,
        "logsumexp": partial(special.logsumexp, axis=-1),
        "norm.logpdf": stats.norm.logpdf,
        "t.logpdf": stats.t.logpdf,
    }
