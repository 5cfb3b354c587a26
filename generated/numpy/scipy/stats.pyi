# Written by formgen. Change the spec and build again, rather than editing this file.
"""Probability distributions with the interface of scipy.stats, and with gradients in every real parameter.

Call a method with the parameters, as in norm.logpdf(x, loc=0, scale=2), or freeze them first, as in
norm(0, 2).logpdf(x). Outside the support a density is 0 and its logarithm -inf. Invalid parameters give NaN.
"""

import typing as _t

from numpy.typing import ArrayLike as _ArrayLike

from ..._runtime import stubs as _rt

@_rt.kernel
def _norm_pdf(x: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The density of the normal distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...), in [0, inf]
    """

@_rt.kernel
def _norm_logpdf(x: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The log-density of the normal distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...)
    """

@_rt.kernel
def _norm_cdf(x: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The distribution function of the normal distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...), in [0, 1]
    """

@_rt.kernel
def _norm_logcdf(x: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The log-distribution function of the normal distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...), in [-inf, 0]
    """

@_rt.kernel
def _norm_sf(x: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The survival function of the normal distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...), in [0, 1]
    """

@_rt.kernel
def _norm_logsf(x: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The log-survival function of the normal distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...), in [-inf, 0]
    """

@_rt.kernel
def _lognorm_pdf(x: _ArrayLike, s: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The density of the log-normal distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        s: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: s > 0; scale > 0

    Returns:
        shape (...), in [0, inf]
    """

@_rt.kernel
def _lognorm_logpdf(x: _ArrayLike, s: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The log-density of the log-normal distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        s: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: s > 0; scale > 0

    Returns:
        shape (...)
    """

@_rt.kernel
def _lognorm_cdf(x: _ArrayLike, s: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The distribution function of the log-normal distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        s: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: s > 0; scale > 0

    Returns:
        shape (...), in [0, 1]
    """

@_rt.kernel
def _lognorm_logcdf(x: _ArrayLike, s: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The log-distribution function of the log-normal distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        s: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: s > 0; scale > 0

    Returns:
        shape (...), in [-inf, 0]
    """

@_rt.kernel
def _lognorm_sf(x: _ArrayLike, s: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The survival function of the log-normal distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        s: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: s > 0; scale > 0

    Returns:
        shape (...), in [0, 1]
    """

@_rt.kernel
def _lognorm_logsf(x: _ArrayLike, s: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The log-survival function of the log-normal distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        s: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: s > 0; scale > 0

    Returns:
        shape (...), in [-inf, 0]
    """

@_rt.kernel
def _expon_pdf(x: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The density of the exponential distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...), in [0, inf]
    """

@_rt.kernel
def _expon_logpdf(x: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The log-density of the exponential distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...)
    """

@_rt.kernel
def _expon_cdf(x: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The distribution function of the exponential distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...), in [0, 1]
    """

@_rt.kernel
def _expon_logcdf(x: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The log-distribution function of the exponential distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...), in [-inf, 0]
    """

@_rt.kernel
def _expon_sf(x: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The survival function of the exponential distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...), in [0, 1]
    """

@_rt.kernel
def _expon_logsf(x: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The log-survival function of the exponential distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...), in [-inf, 0]
    """

@_rt.kernel
def _laplace_pdf(x: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The density of the Laplace distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...), in [0, inf]
    """

@_rt.kernel
def _laplace_logpdf(x: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The log-density of the Laplace distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...)
    """

@_rt.kernel
def _laplace_cdf(x: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The distribution function of the Laplace distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...), in [0, 1]
    """

@_rt.kernel
def _laplace_logcdf(x: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The log-distribution function of the Laplace distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...), in [-inf, 0]
    """

@_rt.kernel
def _laplace_sf(x: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The survival function of the Laplace distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...), in [0, 1]
    """

@_rt.kernel
def _laplace_logsf(x: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The log-survival function of the Laplace distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...), in [-inf, 0]
    """

@_rt.kernel
def _logistic_pdf(x: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The density of the logistic distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...), in [0, inf]
    """

@_rt.kernel
def _logistic_logpdf(x: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The log-density of the logistic distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...)
    """

@_rt.kernel
def _logistic_cdf(x: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The distribution function of the logistic distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...), in [0, 1]
    """

@_rt.kernel
def _logistic_logcdf(x: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The log-distribution function of the logistic distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...), in [-inf, 0]
    """

@_rt.kernel
def _logistic_sf(x: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The survival function of the logistic distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...), in [0, 1]
    """

@_rt.kernel
def _logistic_logsf(x: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The log-survival function of the logistic distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...), in [-inf, 0]
    """

@_rt.kernel
def _cauchy_pdf(x: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The density of the Cauchy distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...), in [0, inf]
    """

@_rt.kernel
def _cauchy_logpdf(x: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The log-density of the Cauchy distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...)
    """

@_rt.kernel
def _cauchy_cdf(x: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The distribution function of the Cauchy distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...), in [0, 1]
    """

@_rt.kernel
def _cauchy_logcdf(x: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The log-distribution function of the Cauchy distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...), in [-inf, 0]
    """

@_rt.kernel
def _cauchy_sf(x: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The survival function of the Cauchy distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...), in [0, 1]
    """

@_rt.kernel
def _cauchy_logsf(x: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The log-survival function of the Cauchy distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...), in [-inf, 0]
    """

@_rt.kernel
def _gumbel_r_pdf(x: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The density of the Gumbel distribution of maxima.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...), in [0, inf]
    """

@_rt.kernel
def _gumbel_r_logpdf(x: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The log-density of the Gumbel distribution of maxima.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...)
    """

@_rt.kernel
def _gumbel_r_cdf(x: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The distribution function of the Gumbel distribution of maxima.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...), in [0, 1]
    """

@_rt.kernel
def _gumbel_r_logcdf(x: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The log-distribution function of the Gumbel distribution of maxima.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...), in [-inf, 0]
    """

@_rt.kernel
def _gumbel_r_sf(x: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The survival function of the Gumbel distribution of maxima.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...), in [0, 1]
    """

@_rt.kernel
def _gumbel_r_logsf(x: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The log-survival function of the Gumbel distribution of maxima.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...), in [-inf, 0]
    """

@_rt.kernel
def _weibull_min_pdf(x: _ArrayLike, c: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The density of the Weibull distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        c: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: c > 0; scale > 0

    Returns:
        shape (...), in [0, inf]
    """

@_rt.kernel
def _weibull_min_logpdf(x: _ArrayLike, c: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The log-density of the Weibull distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        c: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: c > 0; scale > 0

    Returns:
        shape (...)
    """

@_rt.kernel
def _weibull_min_cdf(x: _ArrayLike, c: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The distribution function of the Weibull distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        c: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: c > 0; scale > 0

    Returns:
        shape (...), in [0, 1]
    """

@_rt.kernel
def _weibull_min_logcdf(x: _ArrayLike, c: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The log-distribution function of the Weibull distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        c: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: c > 0; scale > 0

    Returns:
        shape (...), in [-inf, 0]
    """

@_rt.kernel
def _weibull_min_sf(x: _ArrayLike, c: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The survival function of the Weibull distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        c: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: c > 0; scale > 0

    Returns:
        shape (...), in [0, 1]
    """

@_rt.kernel
def _weibull_min_logsf(x: _ArrayLike, c: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The log-survival function of the Weibull distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        c: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: c > 0; scale > 0

    Returns:
        shape (...), in [-inf, 0]
    """

@_rt.kernel
def _pareto_pdf(x: _ArrayLike, b: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The density of the Pareto distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        b: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: b > 0; scale > 0

    Returns:
        shape (...), in [0, inf]
    """

@_rt.kernel
def _pareto_logpdf(x: _ArrayLike, b: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The log-density of the Pareto distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        b: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: b > 0; scale > 0

    Returns:
        shape (...)
    """

@_rt.kernel
def _pareto_cdf(x: _ArrayLike, b: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The distribution function of the Pareto distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        b: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: b > 0; scale > 0

    Returns:
        shape (...), in [0, 1]
    """

@_rt.kernel
def _pareto_logcdf(x: _ArrayLike, b: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The log-distribution function of the Pareto distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        b: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: b > 0; scale > 0

    Returns:
        shape (...), in [-inf, 0]
    """

@_rt.kernel
def _pareto_sf(x: _ArrayLike, b: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The survival function of the Pareto distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        b: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: b > 0; scale > 0

    Returns:
        shape (...), in [0, 1]
    """

@_rt.kernel
def _pareto_logsf(x: _ArrayLike, b: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The log-survival function of the Pareto distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        b: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: b > 0; scale > 0

    Returns:
        shape (...), in [-inf, 0]
    """

@_rt.kernel
def _truncnorm_pdf(x: _ArrayLike, a: _ArrayLike, b: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The density of the normal distribution cut to the standardised interval from a to b.

    Arguments:
        x: shape (...), in [-inf, inf]
        a: shape (...), in [-inf, inf]
        b: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0; a < b

    Returns:
        shape (...), in [0, inf]
    """

@_rt.kernel
def _truncnorm_logpdf(x: _ArrayLike, a: _ArrayLike, b: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The log-density of the normal distribution cut to the standardised interval from a to b.

    Arguments:
        x: shape (...), in [-inf, inf]
        a: shape (...), in [-inf, inf]
        b: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0; a < b

    Returns:
        shape (...)
    """

@_rt.kernel
def _truncnorm_cdf(x: _ArrayLike, a: _ArrayLike, b: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The distribution function of the normal distribution cut to the standardised interval from a to b.

    Arguments:
        x: shape (...), in [-inf, inf]
        a: shape (...), in [-inf, inf]
        b: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0; a < b

    Returns:
        shape (...), in [0, 1]
    """

@_rt.kernel
def _truncnorm_logcdf(x: _ArrayLike, a: _ArrayLike, b: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The log-distribution function of the normal distribution cut to the standardised interval from a to b.

    Arguments:
        x: shape (...), in [-inf, inf]
        a: shape (...), in [-inf, inf]
        b: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0; a < b

    Returns:
        shape (...), in [-inf, 0]
    """

@_rt.kernel
def _truncnorm_sf(x: _ArrayLike, a: _ArrayLike, b: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The survival function of the normal distribution cut to the standardised interval from a to b.

    Arguments:
        x: shape (...), in [-inf, inf]
        a: shape (...), in [-inf, inf]
        b: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0; a < b

    Returns:
        shape (...), in [0, 1]
    """

@_rt.kernel
def _truncnorm_logsf(x: _ArrayLike, a: _ArrayLike, b: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The log-survival function of the normal distribution cut to the standardised interval from a to b.

    Arguments:
        x: shape (...), in [-inf, inf]
        a: shape (...), in [-inf, inf]
        b: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0; a < b

    Returns:
        shape (...), in [-inf, 0]
    """

@_rt.kernel
def _gamma_pdf(x: _ArrayLike, a: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The density of the gamma distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        a: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: a > 0; scale > 0

    Returns:
        shape (...), in [0, inf]
    """

@_rt.kernel
def _gamma_logpdf(x: _ArrayLike, a: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The log-density of the gamma distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        a: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: a > 0; scale > 0

    Returns:
        shape (...)
    """

@_rt.kernel
def _beta_pdf(x: _ArrayLike, a: _ArrayLike, b: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The density of the beta distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        a: shape (...), in (0, inf)
        b: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: a > 0; b > 0; scale > 0

    Returns:
        shape (...), in [0, inf]
    """

@_rt.kernel
def _beta_logpdf(x: _ArrayLike, a: _ArrayLike, b: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The log-density of the beta distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        a: shape (...), in (0, inf)
        b: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: a > 0; b > 0; scale > 0

    Returns:
        shape (...)
    """

@_rt.kernel
def _t_pdf(x: _ArrayLike, df: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The density of Student's t distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        df: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: df > 0; scale > 0

    Returns:
        shape (...), in [0, inf]
    """

@_rt.kernel
def _t_logpdf(x: _ArrayLike, df: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The log-density of Student's t distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        df: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: df > 0; scale > 0

    Returns:
        shape (...)
    """

@_rt.kernel
def _chi2_pdf(x: _ArrayLike, df: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The density of the chi-squared distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        df: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: df > 0; scale > 0

    Returns:
        shape (...), in [0, inf]
    """

@_rt.kernel
def _chi2_logpdf(x: _ArrayLike, df: _ArrayLike, loc: _ArrayLike = 0.0, scale: _ArrayLike = 1.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The log-density of the chi-squared distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        df: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: df > 0; scale > 0

    Returns:
        shape (...)
    """

@_rt.kernel
def _bernoulli_pmf(k: _ArrayLike, p: _ArrayLike, loc: _ArrayLike = 0.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The probability of the Bernoulli distribution.

    Arguments:
        k: shape (...), in integers (-inf, inf)
        p: shape (...), in [0, 1]
        loc: shape (...), in integers (-inf, inf), default 0

    Returns:
        shape (...), in [0, 1]
    """

@_rt.kernel
def _bernoulli_logpmf(k: _ArrayLike, p: _ArrayLike, loc: _ArrayLike = 0.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The log-probability of the Bernoulli distribution.

    Arguments:
        k: shape (...), in integers (-inf, inf)
        p: shape (...), in [0, 1]
        loc: shape (...), in integers (-inf, inf), default 0

    Returns:
        shape (...), in [-inf, 0]
    """

@_rt.kernel
def _binom_pmf(k: _ArrayLike, n: _ArrayLike, p: _ArrayLike, loc: _ArrayLike = 0.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The probability of the binomial distribution.

    Arguments:
        k: shape (...), in integers (-inf, inf)
        n: shape (...), in integers [0, inf)
        p: shape (...), in [0, 1]
        loc: shape (...), in integers (-inf, inf), default 0

    Assumes: n <= floor(n)

    Returns:
        shape (...), in [0, 1]
    """

@_rt.kernel
def _binom_logpmf(k: _ArrayLike, n: _ArrayLike, p: _ArrayLike, loc: _ArrayLike = 0.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The log-probability of the binomial distribution.

    Arguments:
        k: shape (...), in integers (-inf, inf)
        n: shape (...), in integers [0, inf)
        p: shape (...), in [0, 1]
        loc: shape (...), in integers (-inf, inf), default 0

    Assumes: n <= floor(n)

    Returns:
        shape (...), in [-inf, 0]
    """

@_rt.kernel
def _poisson_pmf(k: _ArrayLike, mu: _ArrayLike, loc: _ArrayLike = 0.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The probability of the Poisson distribution.

    Arguments:
        k: shape (...), in integers (-inf, inf)
        mu: shape (...), in [0, inf)
        loc: shape (...), in integers (-inf, inf), default 0

    Returns:
        shape (...), in [0, 1]
    """

@_rt.kernel
def _poisson_logpmf(k: _ArrayLike, mu: _ArrayLike, loc: _ArrayLike = 0.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The log-probability of the Poisson distribution.

    Arguments:
        k: shape (...), in integers (-inf, inf)
        mu: shape (...), in [0, inf)
        loc: shape (...), in integers (-inf, inf), default 0

    Returns:
        shape (...), in [-inf, 0]
    """

@_rt.kernel
def _nbinom_pmf(k: _ArrayLike, n: _ArrayLike, p: _ArrayLike, loc: _ArrayLike = 0.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The probability of the negative binomial distribution.

    Arguments:
        k: shape (...), in integers (-inf, inf)
        n: shape (...), in (0, inf)
        p: shape (...), in (0, 1]
        loc: shape (...), in integers (-inf, inf), default 0

    Assumes: n > 0; p > 0

    Returns:
        shape (...), in [0, 1]
    """

@_rt.kernel
def _nbinom_logpmf(k: _ArrayLike, n: _ArrayLike, p: _ArrayLike, loc: _ArrayLike = 0.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The log-probability of the negative binomial distribution.

    Arguments:
        k: shape (...), in integers (-inf, inf)
        n: shape (...), in (0, inf)
        p: shape (...), in (0, 1]
        loc: shape (...), in integers (-inf, inf), default 0

    Assumes: n > 0; p > 0

    Returns:
        shape (...), in [-inf, 0]
    """

class _norm_family(_rt.Family):
    pdf = _norm_pdf
    logpdf = _norm_logpdf
    cdf = _norm_cdf
    logcdf = _norm_logcdf
    sf = _norm_sf
    logsf = _norm_logsf

norm: _norm_family

class _lognorm_family(_rt.Family):
    pdf = _lognorm_pdf
    logpdf = _lognorm_logpdf
    cdf = _lognorm_cdf
    logcdf = _lognorm_logcdf
    sf = _lognorm_sf
    logsf = _lognorm_logsf

lognorm: _lognorm_family

class _expon_family(_rt.Family):
    pdf = _expon_pdf
    logpdf = _expon_logpdf
    cdf = _expon_cdf
    logcdf = _expon_logcdf
    sf = _expon_sf
    logsf = _expon_logsf

expon: _expon_family

class _laplace_family(_rt.Family):
    pdf = _laplace_pdf
    logpdf = _laplace_logpdf
    cdf = _laplace_cdf
    logcdf = _laplace_logcdf
    sf = _laplace_sf
    logsf = _laplace_logsf

laplace: _laplace_family

class _logistic_family(_rt.Family):
    pdf = _logistic_pdf
    logpdf = _logistic_logpdf
    cdf = _logistic_cdf
    logcdf = _logistic_logcdf
    sf = _logistic_sf
    logsf = _logistic_logsf

logistic: _logistic_family

class _cauchy_family(_rt.Family):
    pdf = _cauchy_pdf
    logpdf = _cauchy_logpdf
    cdf = _cauchy_cdf
    logcdf = _cauchy_logcdf
    sf = _cauchy_sf
    logsf = _cauchy_logsf

cauchy: _cauchy_family

class _gumbel_r_family(_rt.Family):
    pdf = _gumbel_r_pdf
    logpdf = _gumbel_r_logpdf
    cdf = _gumbel_r_cdf
    logcdf = _gumbel_r_logcdf
    sf = _gumbel_r_sf
    logsf = _gumbel_r_logsf

gumbel_r: _gumbel_r_family

class _weibull_min_family(_rt.Family):
    pdf = _weibull_min_pdf
    logpdf = _weibull_min_logpdf
    cdf = _weibull_min_cdf
    logcdf = _weibull_min_logcdf
    sf = _weibull_min_sf
    logsf = _weibull_min_logsf

weibull_min: _weibull_min_family

class _pareto_family(_rt.Family):
    pdf = _pareto_pdf
    logpdf = _pareto_logpdf
    cdf = _pareto_cdf
    logcdf = _pareto_logcdf
    sf = _pareto_sf
    logsf = _pareto_logsf

pareto: _pareto_family

class _truncnorm_family(_rt.Family):
    pdf = _truncnorm_pdf
    logpdf = _truncnorm_logpdf
    cdf = _truncnorm_cdf
    logcdf = _truncnorm_logcdf
    sf = _truncnorm_sf
    logsf = _truncnorm_logsf

truncnorm: _truncnorm_family

class _gamma_family(_rt.Family):
    pdf = _gamma_pdf
    logpdf = _gamma_logpdf

gamma: _gamma_family

class _beta_family(_rt.Family):
    pdf = _beta_pdf
    logpdf = _beta_logpdf

beta: _beta_family

class _t_family(_rt.Family):
    pdf = _t_pdf
    logpdf = _t_logpdf

t: _t_family

class _chi2_family(_rt.Family):
    pdf = _chi2_pdf
    logpdf = _chi2_logpdf

chi2: _chi2_family

class _bernoulli_family(_rt.Family):
    pmf = _bernoulli_pmf
    logpmf = _bernoulli_logpmf

bernoulli: _bernoulli_family

class _binom_family(_rt.Family):
    pmf = _binom_pmf
    logpmf = _binom_logpmf

binom: _binom_family

class _poisson_family(_rt.Family):
    pmf = _poisson_pmf
    logpmf = _poisson_logpmf

poisson: _poisson_family

class _nbinom_family(_rt.Family):
    pmf = _nbinom_pmf
    logpmf = _nbinom_logpmf

nbinom: _nbinom_family
