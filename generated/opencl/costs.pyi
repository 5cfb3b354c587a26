# Written by formgen. Change the spec and build again, rather than editing this file.
"""Costs: how far a prediction is from its target."""

import typing as _t

from numpy.typing import ArrayLike as _ArrayLike

from .._runtime import stubs as _rt

@_rt.kernel
def binary_crossentropy(output: _ArrayLike | _t.Any, target: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The cross-entropy between a binary target and the probability predicted for it.

    Arguments:
        output: shape (...), in [0, 1]
        target: shape (...), in [0, 1]

    Returns:
        shape (...), in [0, inf]
    """

@_rt.kernel
def sigmoid_crossentropy(x: _ArrayLike | _t.Any, target: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """Binary cross-entropy of a score, which is the log-odds of the prediction.

    Arguments:
        x: shape (...), in [-inf, inf]
        target: shape (...), in [0, 1]

    Returns:
        shape (...), in [0, inf]
    """

@_rt.kernel
def categorical_crossentropy(z: _ArrayLike | _t.Any, target: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The cross-entropy between a target distribution and the softmax of some scores.

    Arguments:
        z: shape (..., k), in [-inf, inf]
        target: shape (..., k), in [0, 1]

    Returns:
        shape (...), in [0, inf]
    """

@_rt.kernel
def sparse_crossentropy(z: _ArrayLike | _t.Any, label: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """Categorical cross-entropy against the number of the right class, counted from 0.

    Arguments:
        z: shape (..., k), in [-inf, inf]
        label: shape (...), in integers [0, inf)

    Returns:
        shape (...), in [0, inf]
    """

@_rt.kernel
def squared_error(output: _ArrayLike | _t.Any, target: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The square of the difference.

    Arguments:
        output: shape (...), in [-inf, inf]
        target: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """

@_rt.kernel
def absolute_error(output: _ArrayLike | _t.Any, target: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The magnitude of the difference.

    Arguments:
        output: shape (...), in [-inf, inf]
        target: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """

@_rt.kernel
def huber(output: _ArrayLike | _t.Any, target: _ArrayLike | _t.Any, delta: _ArrayLike | _t.Any = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """Half the squared error up to an error of delta, and a straight line beyond.

    Arguments:
        output: shape (...), in [-inf, inf]
        target: shape (...), in [-inf, inf]
        delta: shape (...), in (0, inf), default 1

    Returns:
        shape (...), in [0, inf]
    """

@_rt.kernel
def log_cosh(output: _ArrayLike | _t.Any, target: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """A smooth cost that is quadratic for small errors and linear for large ones.

    Arguments:
        output: shape (...), in [-inf, inf]
        target: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """

@_rt.kernel
def hinge(output: _ArrayLike | _t.Any, target: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """How far a score falls short of a margin of 1 on its target's side.

    Arguments:
        output: shape (...), in [-inf, inf]
        target: shape (...), in {-1, 1}

    Returns:
        shape (...), in [0, inf]
    """

@_rt.kernel
def multiclass_hinge(z: _ArrayLike | _t.Any, label: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """How far the right class's score falls short of leading its best rival by 1.

    Arguments:
        z: shape (..., k), in [-inf, inf]
        label: shape (...), in integers [0, inf)

    Returns:
        shape (...), in [0, inf]
    """

@_rt.kernel
def focal(output: _ArrayLike | _t.Any, target: _ArrayLike | _t.Any, gamma: _ArrayLike | _t.Any = 2.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """Binary cross-entropy of a probability, with less weight on the examples that are already predicted well.

    Arguments:
        output: shape (...), in [0, 1]
        target: shape (...), in [0, 1]
        gamma: shape (...), in [0, inf), default 2

    Returns:
        shape (...), in [0, inf]
    """

@_rt.kernel
def sigmoid_focal(x: _ArrayLike | _t.Any, target: _ArrayLike | _t.Any, gamma: _ArrayLike | _t.Any = 2.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The focal cost of a score, which is the log-odds of the prediction.

    Arguments:
        x: shape (...), in [-inf, inf]
        target: shape (...), in [0, 1]
        gamma: shape (...), in [0, inf), default 2

    Returns:
        shape (...), in [0, inf]
    """

@_rt.kernel
def kl_divergence(p: _ArrayLike | _t.Any, q: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The Kullback-Leibler divergence of the distribution p from q, in nats.

    Arguments:
        p: shape (..., k), in [0, 1]
        q: shape (..., k), in [0, 1]

    Returns:
        shape (...)
    """

@_rt.kernel
def js_divergence(p: _ArrayLike | _t.Any, q: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The Jensen-Shannon divergence, in nats: the mean divergence of two distributions from their mixture.

    Arguments:
        p: shape (..., k), in [0, 1]
        q: shape (..., k), in [0, 1]

    Returns:
        shape (...), in [0, inf]
    """

@_rt.kernel
def poisson_nll(rate: _ArrayLike | _t.Any, target: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The negative log-likelihood of a count under a Poisson distribution.

    Arguments:
        rate: shape (...), in [0, inf)
        target: shape (...), in [0, inf)

    Returns:
        shape (...)
    """

@_rt.kernel
def gaussian_nll(mean: _ArrayLike | _t.Any, target: _ArrayLike | _t.Any, variance: _ArrayLike | _t.Any = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The negative log-likelihood of a target under a normal distribution.

    Arguments:
        mean: shape (...), in [-inf, inf]
        target: shape (...), in [-inf, inf]
        variance: shape (...), in (0, inf), default 1

    Returns:
        shape (...)
    """

@_rt.kernel
def cosine_distance(a: _ArrayLike | _t.Any, b: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """1 less the cosine of the angle between two vectors.

    Arguments:
        a: shape (..., k), in [-inf, inf]
        b: shape (..., k), in [-inf, inf]

    Returns:
        shape (...), in [0, 2]
    """

@_rt.kernel
def l1_sparsity(h: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The penalty on activations that a Laplace prior gives.

    Arguments:
        h: shape (..., k), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """

@_rt.kernel
def student_sparsity(h: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The penalty on activations that a Student prior with one degree of freedom gives.

    Arguments:
        h: shape (..., k), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """

log_loss = binary_crossentropy
binary_crossentropy_with_logits = sigmoid_crossentropy
softmax_crossentropy = categorical_crossentropy
sparse_categorical_crossentropy = sparse_crossentropy
l2_loss = squared_error
l1_loss = absolute_error
huber_loss = huber
logcosh = log_cosh
hinge_loss = hinge
crammer_singer = multiclass_hinge
focal_loss = focal
focal_with_logits = sigmoid_focal
kullback_leibler = kl_divergence
relative_entropy = kl_divergence
jensen_shannon = js_divergence
poisson_loss = poisson_nll
gaussian_loss = gaussian_nll
l1_penalty = l1_sparsity
student_penalty = student_sparsity
