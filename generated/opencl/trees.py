# Written by formgen. Change the spec and build again, rather than editing this file.
"""Impurities and split criteria of decision trees.

A node is given by how many of its samples are in each class k: counts, weights or shares. A split is a table of such
counts with a row for each branch m.
"""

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
    aliases={
        "gini_impurity": "gini",
        "shannon_entropy": "entropy",
        "error_rate": "misclassification",
        "mutual_information": "information_gain",
    },
    families={},
)
