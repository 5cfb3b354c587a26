# Written by formgen. Change the spec and build again, rather than editing this file.
"""The careful paths of trees."""

from typing import TYPE_CHECKING

from .. import _runtime as rt

if TYPE_CHECKING:
    from ._trees.entropy import entropy as entropy
    from ._trees.gain_ratio import gain_ratio as gain_ratio
    from ._trees.gini import gini as gini
    from ._trees.information_gain import information_gain as information_gain
    from ._trees.misclassification import misclassification as misclassification
    from ._trees.variance_reduction import variance_reduction as variance_reduction

__getattr__, __dir__ = rt.on_demand(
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
