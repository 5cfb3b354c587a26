# Written by formgen. Change the spec and build again, rather than editing this file.
"""The careful paths of features."""

from .. import _runtime

__getattr__, __dir__ = _runtime.on_demand(
    globals(),
    homes={
        "threshold_feature": "._features.threshold_feature",
        "standardize": "._features.standardize",
        "zscore": "._features.zscore",
    },
    aliases={},
    families={},
)
