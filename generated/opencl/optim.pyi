# Written by formgen. Change the spec and build again, rather than editing this file.
"""The update rules of gradient descent. Each gives the step to add to a weight, and then its new state."""

import typing as _t

from numpy.typing import ArrayLike as _ArrayLike

from .._runtime import stubs as _rt

@_rt.kernel
def sgd(gradient: _ArrayLike | _t.Any, learning_rate: _ArrayLike | _t.Any = 0.1, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """A step straight down the gradient.

    Arguments:
        gradient: shape (...), in [-inf, inf]
        learning_rate: shape (...), in [0, inf), default 0.1

    Returns:
        shape (...)
    """

@_rt.kernel
def momentum(gradient: _ArrayLike | _t.Any, velocity: _ArrayLike | _t.Any, learning_rate: _ArrayLike | _t.Any = 0.01, decay: _ArrayLike | _t.Any = 0.9, **options: _t.Unpack[_rt.Options]) -> tuple[_t.Any, _t.Any]:
    """A step along a decaying sum of gradients, and that sum.

    Arguments:
        gradient: shape (...), in [-inf, inf]
        velocity: shape (...), in [-inf, inf]
        learning_rate: shape (...), in [0, inf), default 0.01
        decay: shape (...), in [0, 1), default 0.9

    Returns:
        shape (...)
        shape (...)
    """

@_rt.kernel
def nesterov_momentum(gradient: _ArrayLike | _t.Any, velocity: _ArrayLike | _t.Any, learning_rate: _ArrayLike | _t.Any = 0.01, decay: _ArrayLike | _t.Any = 0.9, **options: _t.Unpack[_rt.Options]) -> tuple[_t.Any, _t.Any]:
    """As momentum, with the step looking one update ahead.

    Arguments:
        gradient: shape (...), in [-inf, inf]
        velocity: shape (...), in [-inf, inf]
        learning_rate: shape (...), in [0, inf), default 0.01
        decay: shape (...), in [0, 1), default 0.9

    Returns:
        shape (...)
        shape (...)
    """

@_rt.kernel
def adagrad(gradient: _ArrayLike | _t.Any, squares: _ArrayLike | _t.Any, learning_rate: _ArrayLike | _t.Any = 0.01, epsilon: _ArrayLike | _t.Any = 1e-10, **options: _t.Unpack[_rt.Options]) -> tuple[_t.Any, _t.Any]:
    """A step scaled by the root of the sum of all squared gradients, and that sum.

    Arguments:
        gradient: shape (...), in [-inf, inf]
        squares: shape (...), in [0, inf)
        learning_rate: shape (...), in [0, inf), default 0.01
        epsilon: shape (...), in (0, inf), default 1e-10

    Returns:
        shape (...)
        shape (...)
    """

@_rt.kernel
def rmsprop(gradient: _ArrayLike | _t.Any, squares: _ArrayLike | _t.Any, learning_rate: _ArrayLike | _t.Any = 0.01, decay: _ArrayLike | _t.Any = 0.99, epsilon: _ArrayLike | _t.Any = 1e-08, **options: _t.Unpack[_rt.Options]) -> tuple[_t.Any, _t.Any]:
    """A step scaled by the root of a running mean of squared gradients, and that mean.

    Arguments:
        gradient: shape (...), in [-inf, inf]
        squares: shape (...), in [0, inf)
        learning_rate: shape (...), in [0, inf), default 0.01
        decay: shape (...), in [0, 1), default 0.99
        epsilon: shape (...), in (0, inf), default 1e-08

    Returns:
        shape (...)
        shape (...)
    """

@_rt.kernel
def adadelta(gradient: _ArrayLike | _t.Any, squares: _ArrayLike | _t.Any, step_squares: _ArrayLike | _t.Any, learning_rate: _ArrayLike | _t.Any = 1.0, decay: _ArrayLike | _t.Any = 0.9, epsilon: _ArrayLike | _t.Any = 1e-06, **options: _t.Unpack[_rt.Options]) -> tuple[_t.Any, _t.Any, _t.Any]:
    """A step in the units of the earlier ones, and the running means of squared gradients and of squared steps.

    Arguments:
        gradient: shape (...), in [-inf, inf]
        squares: shape (...), in [0, inf)
        step_squares: shape (...), in [0, inf)
        learning_rate: shape (...), in [0, inf), default 1
        decay: shape (...), in [0, 1), default 0.9
        epsilon: shape (...), in (0, inf), default 1e-06

    Returns:
        shape (...)
        shape (...)
        shape (...)
    """

@_rt.kernel
def adam(gradient: _ArrayLike | _t.Any, average: _ArrayLike | _t.Any, squares: _ArrayLike | _t.Any, t: _ArrayLike | _t.Any, learning_rate: _ArrayLike | _t.Any = 0.001, decay1: _ArrayLike | _t.Any = 0.9, decay2: _ArrayLike | _t.Any = 0.999, epsilon: _ArrayLike | _t.Any = 1e-08, **options: _t.Unpack[_rt.Options]) -> tuple[_t.Any, _t.Any, _t.Any]:
    """Step number t, from unbiased running means of the gradient and its square, and those means.

    Arguments:
        gradient: shape (...), in [-inf, inf]
        average: shape (...), in [-inf, inf]
        squares: shape (...), in [0, inf)
        t: shape (...), in integers [1, inf)
        learning_rate: shape (...), in [0, inf), default 0.001
        decay1: shape (...), in [0, 1), default 0.9
        decay2: shape (...), in [0, 1), default 0.999
        epsilon: shape (...), in (0, inf), default 1e-08

    Returns:
        shape (...)
        shape (...)
        shape (...)
    """

@_rt.kernel
def clipped(gradient: _ArrayLike | _t.Any, norm: _ArrayLike | _t.Any, limit: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """An element of a gradient, scaled so that the norm of the whole is at most the limit.

    Arguments:
        gradient: shape (...), in [-inf, inf]
        norm: shape (...), in (0, inf)
        limit: shape (...), in (0, inf)

    Returns:
        shape (...)
    """

@_rt.kernel
def moved(weight: _ArrayLike | _t.Any, step: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """A weight after a step.

    Arguments:
        weight: shape (...), in [-inf, inf]
        step: shape (...), in [-inf, inf]

    Returns:
        shape (...)
    """

gradient_descent = sgd
heavy_ball = momentum
nesterov = nesterov_momentum
