# Written by formgen. Change the spec and build again, rather than editing this file.
"""General mathematics: arithmetic in log space, special functions, and statistics of a vector."""

from typing import TYPE_CHECKING

from .. import _runtime as rt

if TYPE_CHECKING:
    from ._maths.boxcox import boxcox as boxcox
    from ._maths.exprel import exprel as exprel
    from ._maths.haversine import haversine as haversine
    from ._maths.log1mexp import log1mexp as log1mexp
    from ._maths.log1pmx import log1pmx as log1pmx
    from ._maths.log_beta import log_beta as log_beta
    from ._maths.log_ndtr import log_ndtr as log_ndtr
    from ._maths.logaddexp import logaddexp as logaddexp
    from ._maths.logexpm1 import logexpm1 as logexpm1
    from ._maths.logit import logit as logit
    from ._maths.logmeanexp import logmeanexp as logmeanexp
    from ._maths.logsubexp import logsubexp as logsubexp
    from ._maths.logsumexp import logsumexp as logsumexp
    from ._maths.mean import mean as mean
    from ._maths.ndtr import ndtr as ndtr
    from ._maths.norm import norm as norm
    from ._maths.quadratic_roots import quadratic_roots as quadratic_roots
    from ._maths.sinc import sinc as sinc
    from ._maths.variance import variance as variance
    from ._maths.xlogy import xlogy as xlogy

    lse = logsumexp
    logadd = logaddexp
    logdiffexp = logsubexp
    inverse_softplus = logexpm1
    log_odds = logit
    inverse_sigmoid = logit
    cardinal_sine = sinc
    normal_cdf = ndtr
    log_normal_cdf = log_ndtr
    betaln = log_beta
    box_cox = boxcox
    euclidean_norm = norm
    average = mean
    var = variance
    great_circle_distance = haversine
    quadratic_formula = quadratic_roots

__getattr__, __dir__ = rt.on_demand(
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
