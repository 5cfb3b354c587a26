# Written by formgen. Change the spec and build again, rather than editing this file.
"""Activations and layers of neural networks."""

import typing as _t

from numpy.typing import ArrayLike as _ArrayLike

from .._runtime import stubs as _rt

@_rt.kernel
def sigmoid(x: _ArrayLike, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The logistic function: a log-odds turned into a probability.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [0, 1]
    """

@_rt.kernel
def log_sigmoid(x: _ArrayLike, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """A log-odds turned into a log-probability.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [-inf, 0]
    """

@_rt.kernel
def tanh(x: _ArrayLike, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The hyperbolic tangent.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [-1, 1]
    """

@_rt.kernel
def scaled_tanh(x: _ArrayLike, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """LeCun's hyperbolic tangent, scaled to take 1 to about 1.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [-1.7159, 1.7159]
    """

@_rt.kernel
def abs_tanh(x: _ArrayLike, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The magnitude of the hyperbolic tangent.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [0, 1]
    """

@_rt.kernel
def softplus(x: _ArrayLike, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """A smooth rectifier.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """

@_rt.kernel
def softsign(x: _ArrayLike, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """A squashing function whose tails flatten as a power, not exponentially.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [-1, 1]
    """

@_rt.kernel
def relu(x: _ArrayLike, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The rectified linear unit.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """

@_rt.kernel
def leaky_relu(x: _ArrayLike, alpha: _ArrayLike = 0.01, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """A rectifier with the slope alpha below 0.

    Arguments:
        x: shape (...), in [-inf, inf]
        alpha: shape (...), in [-inf, inf], default 0.01

    Returns:
        shape (...)
    """

@_rt.kernel
def elu(x: _ArrayLike, alpha: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The exponential linear unit, which levels off at -alpha.

    Arguments:
        x: shape (...), in [-inf, inf]
        alpha: shape (...), in [-inf, inf], default 1

    Returns:
        shape (...)
    """

@_rt.kernel
def selu(x: _ArrayLike, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The exponential linear unit, scaled so that a standard normal input leaves with mean 0 and variance 1.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [-1.76, inf]
    """

@_rt.kernel
def gelu(x: _ArrayLike, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The Gaussian error linear unit: x times the normal distribution function.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [-0.17, inf]
    """

@_rt.kernel
def gelu_tanh(x: _ArrayLike, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The approximation of gelu by a hyperbolic tangent.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [-0.171, inf]
    """

@_rt.kernel
def silu(x: _ArrayLike, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The sigmoid-weighted linear unit.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [-0.28, inf]
    """

@_rt.kernel
def mish(x: _ArrayLike, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """A smooth, self-gated activation.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [-0.31, inf]
    """

@_rt.kernel
def softmax(z: _ArrayLike, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """Scores turned into probabilities.

    Arguments:
        z: shape (..., k), in [-inf, inf]

    Returns:
        shape (..., k), in [0, 1]
    """

@_rt.kernel
def log_softmax(z: _ArrayLike, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """Scores turned into log-probabilities.

    Arguments:
        z: shape (..., k), in [-inf, inf]

    Returns:
        shape (..., k), in [-inf, 0]
    """

@_rt.kernel
def masked_softmax(z: _ArrayLike, mask: _ArrayLike, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The softmax of the scores whose mask is 1. The others get 0, as does a row with no score left.

    Arguments:
        z: shape (..., k), in [-inf, inf]
        mask: shape (..., k), in {0, 1}

    Returns:
        shape (..., k), in [0, 1]
    """

@_rt.kernel
def layer_norm(x: _ArrayLike, gain: _ArrayLike = 1.0, bias: _ArrayLike = 0.0, eps: _ArrayLike = 1e-05, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """A vector shifted to mean 0 and scaled to variance 1, then given a gain and a bias.

    Arguments:
        x: shape (..., k), in [-inf, inf]
        gain: shape (..., k), in [-inf, inf], default 1
        bias: shape (..., k), in [-inf, inf], default 0
        eps: shape (...), in (0, inf), default 1e-05

    Returns:
        shape (..., k)
    """

@_rt.kernel
def rms_norm(x: _ArrayLike, gain: _ArrayLike = 1.0, eps: _ArrayLike = 1e-06, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """A vector scaled to a mean square of 1, then given a gain.

    Arguments:
        x: shape (..., k), in [-inf, inf]
        gain: shape (..., k), in [-inf, inf], default 1
        eps: shape (...), in (0, inf), default 1e-06

    Returns:
        shape (..., k)
    """

@_rt.kernel
def dense(W: _ArrayLike, x: _ArrayLike, b: _ArrayLike = 0.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """A matrix product and a bias. W has a row for each output.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        x: shape (..., j), in [-inf, inf]
        b: shape (..., k), in [-inf, inf], default 0

    Returns:
        shape (..., k)
    """

@_rt.kernel
def lstm_cell(W: _ArrayLike, U: _ArrayLike, b: _ArrayLike, x: _ArrayLike, h: _ArrayLike, c: _ArrayLike, **options: _t.Unpack[_rt.Options]) -> tuple[_t.Any, _t.Any]:
    """One step of a long short-term memory: the new hidden state and the new cell.

    The weights are stacked along g in PyTorch's order: input gate, forget gate, candidate, output gate.

    Arguments:
        W: shape (..., g, k, j), in [-inf, inf]
        U: shape (..., g, k, l), in [-inf, inf]
        b: shape (..., g, k), in [-inf, inf]
        x: shape (..., j), in [-inf, inf]
        h: shape (..., l), in [-inf, inf]
        c: shape (..., k), in [-inf, inf]

    Returns:
        shape (..., k), in [-1, 1]
        shape (..., k), in [-inf, inf]
    """

@_rt.kernel
def gru_cell(W: _ArrayLike, U: _ArrayLike, b: _ArrayLike, x: _ArrayLike, h: _ArrayLike, d: _ArrayLike = 0.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """One step of a gated recurrent unit: the new hidden state. b is the bias of the input, and d of the state.

    The weights are stacked along g in PyTorch's order: reset gate, update gate, candidate.

    Arguments:
        W: shape (..., g, k, j), in [-inf, inf]
        U: shape (..., g, k, l), in [-inf, inf]
        b: shape (..., g, k), in [-inf, inf]
        x: shape (..., j), in [-inf, inf]
        h: shape (..., l), in [-inf, inf]
        d: shape (..., g, k), in [-inf, inf], default 0

    Returns:
        shape (..., k)
    """

@_rt.kernel
def attention(query: _ArrayLike, key: _ArrayLike, value: _ArrayLike, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """For each query, the mean of the values, weighted by the softmax of its scaled dot products with their keys.

    Arguments:
        query: shape (..., i, j), in [-inf, inf]
        key: shape (..., m, j), in [-inf, inf]
        value: shape (..., m, k), in [-inf, inf]

    Returns:
        shape (..., i, k)
    """

logistic = sigmoid
expit = sigmoid
log_expit = log_sigmoid
hyperbolic_tangent = tanh
lecun_tanh = scaled_tanh
absolute_tanh = abs_tanh
log1pexp = softplus
rectifier = relu
prelu = leaky_relu
approximate_gelu = gelu_tanh
swish = silu
softargmax = softmax
affine = dense
fully_connected = dense
lstm = lstm_cell
gru = gru_cell
dot_product_attention = attention
scaled_dot_product_attention = attention
