# Written by formgen. Change the spec and build again, rather than editing this file.
"""Features: transforms of the inputs that have nothing to learn."""

from typing import TYPE_CHECKING

from .. import _runtime as rt

if TYPE_CHECKING:
    from ._features.standardize import standardize as standardize
    from ._features.threshold_feature import threshold_feature as threshold_feature
    from ._features.zscore import zscore as zscore

    standardise = standardize
    standard_score = zscore

__getattr__, __dir__ = rt.on_demand(
    globals(),
    homes={
        "threshold_feature": "._features.threshold_feature",
        "standardize": "._features.standardize",
        "zscore": "._features.zscore",
    },
    aliases={"standardise": "standardize", "standard_score": "zscore"},
    families={},
)
