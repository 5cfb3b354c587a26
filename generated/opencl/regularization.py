# Written by formgen. Change the spec and build again, rather than editing this file.
"""Penalties on parameters and activations."""

from typing import TYPE_CHECKING

from .. import _runtime as rt

if TYPE_CHECKING:
    from ._regularization.elastic_net import elastic_net as elastic_net
    from ._regularization.group_lasso import group_lasso as group_lasso
    from ._regularization.kl_sparsity import kl_sparsity as kl_sparsity
    from ._regularization.l1 import l1 as l1
    from ._regularization.l2 import l2 as l2
    from ._regularization.soft_threshold import soft_threshold as soft_threshold

    lasso = l1
    ridge = l2
    weight_decay = l2
    shrinkage = soft_threshold
    softshrink = soft_threshold

__getattr__, __dir__ = rt.on_demand(
    globals(),
    homes={
        "l1": "._regularization.l1",
        "l2": "._regularization.l2",
        "elastic_net": "._regularization.elastic_net",
        "group_lasso": "._regularization.group_lasso",
        "kl_sparsity": "._regularization.kl_sparsity",
        "soft_threshold": "._regularization.soft_threshold",
    },
    aliases={
        "lasso": "l1",
        "ridge": "l2",
        "weight_decay": "l2",
        "shrinkage": "soft_threshold",
        "softshrink": "soft_threshold",
    },
    families={},
)
