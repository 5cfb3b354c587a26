# Written by formgen. Change the spec and build again, rather than editing this file.
"""The careful paths of regularization."""

from .. import _runtime

__getattr__, __dir__ = _runtime.on_demand(
    globals(),
    homes={
        "l1": "._regularization.l1",
        "l2": "._regularization.l2",
        "elastic_net": "._regularization.elastic_net",
        "group_lasso": "._regularization.group_lasso",
        "kl_sparsity": "._regularization.kl_sparsity",
        "soft_threshold": "._regularization.soft_threshold",
    },
    aliases={},
    families={},
)
