# Written by formgen. Change the spec and build again, rather than editing this file.
"""The careful paths of trees."""

from .. import _runtime

__getattr__, __dir__ = _runtime.on_demand(
    globals(),
    homes={
        "gini": "._trees.gini",
        "entropy": "._trees.entropy",
        "misclassification": "._trees.misclassification",
        "information_gain": "._trees.information_gain",
        "gain_ratio": "._trees.gain_ratio",
        "variance_reduction": "._trees.variance_reduction",
    },
    aliases={},
    families={},
)
