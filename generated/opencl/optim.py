# Written by formgen. Change the spec and build again, rather than editing this file.
"""The update rules of gradient descent. Each gives the step to add to a weight, and then its new state."""

from typing import TYPE_CHECKING

from .. import _runtime as rt

if TYPE_CHECKING:
    from ._optim.adadelta import adadelta as adadelta
    from ._optim.adagrad import adagrad as adagrad
    from ._optim.adam import adam as adam
    from ._optim.clipped import clipped as clipped
    from ._optim.momentum import momentum as momentum
    from ._optim.moved import moved as moved
    from ._optim.nesterov_momentum import nesterov_momentum as nesterov_momentum
    from ._optim.rmsprop import rmsprop as rmsprop
    from ._optim.sgd import sgd as sgd

    gradient_descent = sgd
    heavy_ball = momentum
    nesterov = nesterov_momentum

__getattr__, __dir__ = rt.on_demand(
    globals(),
    homes={
        "sgd": "._optim.sgd",
        "momentum": "._optim.momentum",
        "nesterov_momentum": "._optim.nesterov_momentum",
        "adagrad": "._optim.adagrad",
        "rmsprop": "._optim.rmsprop",
        "adadelta": "._optim.adadelta",
        "adam": "._optim.adam",
        "clipped": "._optim.clipped",
        "moved": "._optim.moved",
    },
    aliases={"gradient_descent": "sgd", "heavy_ball": "momentum", "nesterov": "nesterov_momentum"},
    families={},
)
