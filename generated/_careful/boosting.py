# Written by formgen. Change the spec and build again, rather than editing this file.
"""The careful paths of boosting."""

from typing import TYPE_CHECKING

from .. import _runtime as rt

if TYPE_CHECKING:
    from ._boosting.adaboost_update import adaboost_update as adaboost_update
    from ._boosting.adaboost_weight import adaboost_weight as adaboost_weight
    from ._boosting.exponential_loss import exponential_loss as exponential_loss
    from ._boosting.exponential_newton import exponential_newton as exponential_newton
    from ._boosting.leaf_weight import leaf_weight as leaf_weight
    from ._boosting.logistic_loss import logistic_loss as logistic_loss
    from ._boosting.logistic_newton import logistic_newton as logistic_newton
    from ._boosting.samme_update import samme_update as samme_update
    from ._boosting.samme_weight import samme_weight as samme_weight
    from ._boosting.split_gain import split_gain as split_gain
    from ._boosting.weighted_error import weighted_error as weighted_error

__getattr__, __dir__ = rt.on_demand(
    globals(),
    homes={
        "weighted_error": "._boosting.weighted_error",
        "adaboost_weight": "._boosting.adaboost_weight",
        "adaboost_update": "._boosting.adaboost_update",
        "samme_weight": "._boosting.samme_weight",
        "samme_update": "._boosting.samme_update",
        "exponential_loss": "._boosting.exponential_loss",
        "logistic_loss": "._boosting.logistic_loss",
        "exponential_newton": "._boosting.exponential_newton",
        "logistic_newton": "._boosting.logistic_newton",
        "leaf_weight": "._boosting.leaf_weight",
        "split_gain": "._boosting.split_gain",
    },
    aliases={},
    families={},
)
