# Written by formgen. Change the spec and build again, rather than editing this file.
"""General mathematics: arithmetic in log space, special functions, and statistics of a vector."""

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
    aliases={
        "lse": "logsumexp",
        "logadd": "logaddexp",
        "logdiffexp": "logsubexp",
        "inverse_softplus": "logexpm1",
        "log_odds": "logit",
        "inverse_sigmoid": "logit",
        "cardinal_sine": "sinc",
        "normal_cdf": "ndtr",
        "log_normal_cdf": "log_ndtr",
        "betaln": "log_beta",
        "box_cox": "boxcox",
        "euclidean_norm": "norm",
        "average": "mean",
        "var": "variance",
        "great_circle_distance": "haversine",
        "quadratic_formula": "quadratic_roots",
    },
    families={},
)
