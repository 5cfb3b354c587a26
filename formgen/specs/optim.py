"""The update rules of gradient descent. Each gives the step to add to a weight, and then its new state."""

from sympy import Expr, Min, sqrt

from formgen import formula

from ._domains import NONNEGATIVE, POSITIVE

_DECAY = "[0, 1)"
_RATE = {"learning_rate": NONNEGATIVE}
_SQUARES = {**_RATE, "squares": NONNEGATIVE, "epsilon": POSITIVE}


def _averaged(old: Expr, new: Expr, decay: Expr) -> Expr:
    return decay * old + (1 - decay) * new


@formula(domain=_RATE, tags=["update"], aliases=["gradient_descent"])
def sgd(gradient: Expr, learning_rate: Expr = 0.1) -> Expr:
    """A step straight down the gradient."""
    return -learning_rate * gradient


@formula(domain={**_RATE, "decay": _DECAY}, tags=["update"], aliases=["heavy_ball"])
def momentum(gradient: Expr, velocity: Expr, learning_rate: Expr = 0.01, decay: Expr = 0.9) -> tuple[Expr, Expr]:
    """A step along a decaying sum of gradients, and that sum."""
    velocity = decay * velocity + gradient
    return -learning_rate * velocity, velocity


@formula(domain={**_RATE, "decay": _DECAY}, tags=["update"], aliases=["nesterov"])
def nesterov_momentum(
    gradient: Expr, velocity: Expr, learning_rate: Expr = 0.01, decay: Expr = 0.9
) -> tuple[Expr, Expr]:
    """As momentum, with the step looking one update ahead."""
    velocity = decay * velocity + gradient
    return -learning_rate * (gradient + decay * velocity), velocity


@formula(domain=_SQUARES, tags=["update", "normalisation"])
def adagrad(gradient: Expr, squares: Expr, learning_rate: Expr = 0.01, epsilon: Expr = 1e-10) -> tuple[Expr, Expr]:
    """A step scaled by the root of the sum of all squared gradients, and that sum."""
    squares = squares + gradient**2
    return -learning_rate * gradient / (sqrt(squares) + epsilon), squares


@formula(domain={**_SQUARES, "decay": _DECAY}, tags=["update", "normalisation"])
def rmsprop(
    gradient: Expr, squares: Expr, learning_rate: Expr = 0.01, decay: Expr = 0.99, epsilon: Expr = 1e-8
) -> tuple[Expr, Expr]:
    """A step scaled by the root of a running mean of squared gradients, and that mean."""
    squares = _averaged(squares, gradient**2, decay)
    return -learning_rate * gradient / (sqrt(squares) + epsilon), squares


@formula(domain={**_SQUARES, "step_squares": NONNEGATIVE, "decay": _DECAY}, tags=["update", "normalisation"])
def adadelta(
    gradient: Expr, squares: Expr, step_squares: Expr, learning_rate: Expr = 1, decay: Expr = 0.9, epsilon: Expr = 1e-6
) -> tuple[Expr, Expr, Expr]:
    """A step in the units of the earlier ones, and the running means of squared gradients and of squared steps."""
    squares = _averaged(squares, gradient**2, decay)
    step = gradient * sqrt(step_squares + epsilon) / sqrt(squares + epsilon)
    return -learning_rate * step, squares, _averaged(step_squares, step**2, decay)


@formula(
    domain={**_SQUARES, "t": "integers [1, inf)", "decay1": _DECAY, "decay2": _DECAY}, tags=["update", "normalisation"]
)
def adam(
    gradient: Expr,
    average: Expr,
    squares: Expr,
    t: Expr,
    learning_rate: Expr = 0.001,
    decay1: Expr = 0.9,
    decay2: Expr = 0.999,
    epsilon: Expr = 1e-8,
) -> tuple[Expr, Expr, Expr]:
    """Step number t, from unbiased running means of the gradient and its square, and those means."""
    average, squares = _averaged(average, gradient, decay1), _averaged(squares, gradient**2, decay2)
    return -learning_rate * average / (1 - decay1**t) / (sqrt(squares / (1 - decay2**t)) + epsilon), average, squares


@formula(domain={"norm": POSITIVE, "limit": POSITIVE}, tags=["update", "robust"])
def clipped(gradient: Expr, norm: Expr, limit: Expr) -> Expr:
    """An element of a gradient, scaled so that the norm of the whole is at most the limit."""
    return gradient * Min(1, limit / norm)


@formula(tags=["update"])
def moved(weight: Expr, step: Expr) -> Expr:
    """A weight after a step."""
    return weight + step
