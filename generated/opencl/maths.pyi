# Written by formgen. Change the spec and build again, rather than editing this file.
"""General mathematics: arithmetic in log space, special functions, and statistics of a vector."""

import typing as _t

from numpy.typing import ArrayLike as _ArrayLike

from .._runtime import stubs as _rt

@_rt.kernel
def logsumexp(z: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The logarithm of a sum of exponentials: a smooth maximum.

    Arguments:
        z: shape (..., k), in [-inf, inf]

    Returns:
        shape (...)
    """

@_rt.kernel
def logaddexp(a: _ArrayLike | _t.Any, b: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The sum of two numbers that are held as logarithms.

    Arguments:
        a: shape (...), in [-inf, inf]
        b: shape (...), in [-inf, inf]

    Returns:
        shape (...)
    """

@_rt.kernel
def logsubexp(a: _ArrayLike | _t.Any, b: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The difference of two numbers that are held as logarithms.

    Arguments:
        a: shape (...), in [-inf, inf]
        b: shape (...), in [-inf, inf]

    Assumes: a > b

    Returns:
        shape (...)
    """

@_rt.kernel
def logmeanexp(z: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The mean of numbers that are held as logarithms.

    Arguments:
        z: shape (..., k), in [-inf, inf]

    Returns:
        shape (...)
    """

@_rt.kernel
def log1mexp(x: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The log-probability of an event's complement, from that of the event.

    Arguments:
        x: shape (...), in (-inf, 0]

    Returns:
        shape (...), in [-inf, 0]
    """

@_rt.kernel
def logexpm1(x: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The inverse of softplus.

    Arguments:
        x: shape (...), in [0, inf)

    Returns:
        shape (...)
    """

@_rt.kernel
def log1pmx(x: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """How far log(1 + x) lies below its tangent at 0.

    Arguments:
        x: shape (...), in [-1, inf)

    Returns:
        shape (...), in [-inf, 0]
    """

@_rt.kernel
def logit(p: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """A probability turned into a log-odds.

    Arguments:
        p: shape (...), in [0, 1]

    Returns:
        shape (...)
    """

@_rt.kernel
def xlogy(x: _ArrayLike | _t.Any, y: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """x times the logarithm of y, which is 0 where x is.

    Arguments:
        x: shape (...), in [-inf, inf]
        y: shape (...), in [0, inf)

    Returns:
        shape (...)
    """

@_rt.kernel
def exprel(x: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The relative exponential: the mean slope of exp between 0 and x.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """

@_rt.kernel
def sinc(x: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The normalised sinc, as in NumPy: 1 at 0, and 0 at every other whole number.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [-0.22, 1]
    """

@_rt.kernel
def ndtr(x: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The standard normal distribution function.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [0, 1]
    """

@_rt.kernel
def log_ndtr(x: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The logarithm of the standard normal distribution function.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [-inf, 0]
    """

@_rt.kernel
def log_beta(a: _ArrayLike | _t.Any, b: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The logarithm of the beta function.

    Arguments:
        a: shape (...), in (0, inf)
        b: shape (...), in (0, inf)

    Returns:
        shape (...)
    """

@_rt.kernel
def boxcox(x: _ArrayLike | _t.Any, lmbda: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The Box-Cox power transform.

    Arguments:
        x: shape (...), in (0, inf)
        lmbda: shape (...), in [-inf, inf]

    Returns:
        shape (...)
    """

@_rt.kernel
def norm(x: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The length of a vector.

    Arguments:
        x: shape (..., k), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """

@_rt.kernel
def mean(x: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The arithmetic mean.

    Arguments:
        x: shape (..., k), in [-inf, inf]

    Returns:
        shape (...)
    """

@_rt.kernel
def variance(x: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The population variance: the mean square less the square of the mean.

    Arguments:
        x: shape (..., k), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """

@_rt.kernel
def haversine(lat1: _ArrayLike | _t.Any, lon1: _ArrayLike | _t.Any, lat2: _ArrayLike | _t.Any, lon2: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The distance between two points on the unit sphere, from their latitudes and longitudes in radians.

    Arguments:
        lat1: shape (...), in [-1.5707963267948966, 1.5707963267948966]
        lon1: shape (...), in [-6.283185307179586, 6.283185307179586]
        lat2: shape (...), in [-1.5707963267948966, 1.5707963267948966]
        lon2: shape (...), in [-6.283185307179586, 6.283185307179586]

    Returns:
        shape (...), in [0, 3.141592653589793]
    """

@_rt.kernel
def quadratic_roots(a: _ArrayLike | _t.Any, b: _ArrayLike | _t.Any, c: _ArrayLike | _t.Any, **options: _t.Unpack[_rt.Options]) -> tuple[_t.Any, _t.Any]:
    """The real roots of a x^2 + b x + c. The first is the smaller if a is positive.

    Arguments:
        a: shape (...), in [-inf, inf]
        b: shape (...), in [-inf, inf]
        c: shape (...), in [-inf, inf]

    Assumes: b**2 >= 4*a*c

    Returns:
        shape (...)
        shape (...)
    """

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
