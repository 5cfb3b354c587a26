# Written by formgen. Change the spec and build again, rather than editing this file.
"""The careful paths of maths."""

from .. import _runtime

__getattr__, __dir__ = _runtime.on_demand(
    globals(),
    homes={
        "logsumexp": "._maths.logsumexp",
        "logaddexp": "._maths.logaddexp",
        "logsubexp": "._maths.logsubexp",
        "logmeanexp": "._maths.logmeanexp",
        "log1mexp": "._maths.log1mexp",
        "logexpm1": "._maths.logexpm1",
        "log1pmx": "._maths.log1pmx",
        "logit": "._maths.logit",
        "xlogy": "._maths.xlogy",
        "exprel": "._maths.exprel",
        "sinc": "._maths.sinc",
        "ndtr": "._maths.ndtr",
        "log_ndtr": "._maths.log_ndtr",
        "log_beta": "._maths.log_beta",
        "boxcox": "._maths.boxcox",
        "norm": "._maths.norm",
        "mean": "._maths.mean",
        "variance": "._maths.variance",
        "haversine": "._maths.haversine",
        "quadratic_roots": "._maths.quadratic_roots",
    },
    aliases={},
    families={},
)
