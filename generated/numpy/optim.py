# Written by formgen. Change the spec and build again, rather than editing this file.
"""The update rules of gradient descent. Each gives the step to add to a weight, and then its new state."""

from .. import _runtime

__getattr__, __dir__ = _runtime.on_demand(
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
