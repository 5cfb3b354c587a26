# Written by formgen. Change the spec and build again, rather than editing this file.
"""Boosting: the reweighting of AdaBoost and SAMME, and the second-order terms of gradient boosting."""

from .. import _runtime

__getattr__, __dir__ = _runtime.on_demand(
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
    aliases={
        "adaboost_alpha": "adaboost_weight",
        "samme_alpha": "samme_weight",
        "adaboost_loss": "exponential_loss",
        "soft_margin_loss": "logistic_loss",
        "newton_step": "leaf_weight",
    },
    families={},
)
