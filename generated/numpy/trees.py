# Written by formgen. Change the spec and build again, rather than editing this file.
"""Impurities and split criteria of decision trees.

A node is given by how many of its samples are in each class k: counts, weights or shares. A split is a table of such
counts with a row for each branch m.
"""

from typing import TYPE_CHECKING

from .. import _runtime as rt

if TYPE_CHECKING:
    from ._trees.entropy import entropy as entropy
    from ._trees.gain_ratio import gain_ratio as gain_ratio
    from ._trees.gini import gini as gini
    from ._trees.information_gain import information_gain as information_gain
    from ._trees.misclassification import misclassification as misclassification
    from ._trees.variance_reduction import variance_reduction as variance_reduction

    gini_impurity = gini
    shannon_entropy = entropy
    error_rate = misclassification
    mutual_information = information_gain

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
    aliases={
        "gini_impurity": "gini",
        "shannon_entropy": "entropy",
        "error_rate": "misclassification",
        "mutual_information": "information_gain",
    },
    families={},
)
