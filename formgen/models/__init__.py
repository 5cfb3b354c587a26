"""Models and training. An expression becomes the compiler's own graph, and is compiled once for each structure."""

from .compiled import compute_gradients, compute_value
from .expressions import Expression
from .functions import amax, amin, asum, distance2, dot, exp, log, maximum, mean, minimum, sqrt, tanh, transpose, where
from .leaves import constant
from .model import Model, parameter
from .storage import load_model, save_model
from .trainers import (
    SGD,
    AdaDelta,
    Adadelta,
    AdaGrad,
    Adagrad,
    Adam,
    Momentum,
    NesterovMomentum,
    RMSprop,
    StochasticGradientDescent,
)

__all__ = [
    "SGD",
    "AdaDelta",
    "AdaGrad",
    "Adadelta",
    "Adagrad",
    "Adam",
    "Expression",
    "Model",
    "Momentum",
    "NesterovMomentum",
    "RMSprop",
    "StochasticGradientDescent",
    "amax",
    "amin",
    "asum",
    "compute_gradients",
    "compute_value",
    "constant",
    "distance2",
    "dot",
    "exp",
    "load_model",
    "log",
    "maximum",
    "mean",
    "minimum",
    "parameter",
    "save_model",
    "sqrt",
    "tanh",
    "transpose",
    "where",
]
