"""General mathematics: arithmetic in log space, special functions, and statistics of a vector."""

from sympy import Eq, Expr, Piecewise, Sum, asin, beta, cos, erf, exp, log, pi, sin, sqrt

from formgen import formula

from ._axes import k
from ._domains import NONNEGATIVE, POSITIVE, UNIT


@formula(axes={"z": k}, tags=["reduction", "log-space"], aliases=["lse"])
def logsumexp(z: Expr) -> Expr:
    """The logarithm of a sum of exponentials: a smooth maximum."""
    return log(Sum(exp(z), k))


@formula(tags=["log-space"], aliases=["logadd"])
def logaddexp(a: Expr, b: Expr) -> Expr:
    """The sum of two numbers that are held as logarithms."""
    return log(exp(a) + exp(b))


@formula(assume="a > b", tags=["log-space"], aliases=["logdiffexp"])
def logsubexp(a: Expr, b: Expr) -> Expr:
    """The difference of two numbers that are held as logarithms."""
    return log(exp(a) - exp(b))


@formula(axes={"z": k}, tags=["reduction", "log-space"])
def logmeanexp(z: Expr) -> Expr:
    """The mean of numbers that are held as logarithms."""
    return log(mean(exp(z)))


@formula(domain={"x": "(-inf, 0]"}, range="[-inf, 0]", tags=["log-space", "probability"])
def log1mexp(x: Expr) -> Expr:
    """The log-probability of an event's complement, from that of the event."""
    return log(1 - exp(x))


@formula(domain={"x": NONNEGATIVE}, tags=["log-space"], aliases=["inverse_softplus"])
def logexpm1(x: Expr) -> Expr:
    """The inverse of softplus."""
    return log(exp(x) - 1)


@formula(domain={"x": "[-1, inf)"}, range="[-inf, 0]", tags=["special-function"])
def log1pmx(x: Expr) -> Expr:
    """How far log(1 + x) lies below its tangent at 0."""
    return log(1 + x) - x


@formula(domain={"p": UNIT}, tags=["probability"], aliases=["log_odds", "inverse_sigmoid"])
def logit(p: Expr) -> Expr:
    """A probability turned into a log-odds."""
    return log(p / (1 - p))


@formula(domain={"y": NONNEGATIVE}, tags=["information"])
def xlogy(x: Expr, y: Expr) -> Expr:
    """x times the logarithm of y, which is 0 where x is."""
    return x * log(y)


@formula(range="[0, inf]", tags=["special-function"])
def exprel(x: Expr) -> Expr:
    """The relative exponential: the mean slope of exp between 0 and x."""
    return (exp(x) - 1) / x


@formula(range="[-0.22, 1]", tags=["special-function"], aliases=["cardinal_sine"])
def sinc(x: Expr) -> Expr:
    """The normalised sinc, as in NumPy: 1 at 0, and 0 at every other whole number."""
    return sin(pi * x) / (pi * x)


@formula(range=UNIT, tags=["special-function", "probability", "gaussian"], aliases=["normal_cdf"])
def ndtr(x: Expr) -> Expr:
    """The standard normal distribution function."""
    return (1 + erf(x / sqrt(2))) / 2


@formula(range="[-inf, 0]", tags=["special-function", "log-space", "gaussian"], aliases=["log_normal_cdf"])
def log_ndtr(x: Expr) -> Expr:
    """The logarithm of the standard normal distribution function."""
    return log(ndtr(x))


@formula(domain={"a": POSITIVE, "b": POSITIVE}, tags=["special-function", "log-space"], aliases=["betaln"])
def log_beta(a: Expr, b: Expr) -> Expr:
    """The logarithm of the beta function."""
    return log(beta(a, b))


@formula(domain={"x": POSITIVE}, tags=["normalisation"], aliases=["box_cox"])
def boxcox(x: Expr, lmbda: Expr) -> Expr:
    """The Box-Cox power transform."""
    return Piecewise((log(x), Eq(lmbda, 0)), ((x**lmbda - 1) / lmbda, True))


@formula(axes={"x": k}, range="[0, inf]", tags=["reduction", "distance"], aliases=["euclidean_norm"])
def norm(x: Expr) -> Expr:
    """The length of a vector."""
    return sqrt(Sum(x**2, k))


@formula(axes={"x": k}, tags=["reduction"], aliases=["average"])
def mean(x: Expr) -> Expr:
    """The arithmetic mean."""
    return Sum(x, k) / k.size


@formula(axes={"x": k}, range="[0, inf]", tags=["reduction"], aliases=["var"])
def variance(x: Expr) -> Expr:
    """The population variance: the mean square less the square of the mean."""
    return mean(x**2) - mean(x) ** 2


@formula(
    domain={"lat1": "[-pi/2, pi/2]", "lon1": "[-2*pi, 2*pi]", "lat2": "[-pi/2, pi/2]", "lon2": "[-2*pi, 2*pi]"},
    range="[0, pi]",
    tags=["distance"],
    aliases=["great_circle_distance"],
)
def haversine(lat1: Expr, lon1: Expr, lat2: Expr, lon2: Expr) -> Expr:
    """The distance between two points on the unit sphere, from their latitudes and longitudes in radians."""
    return 2 * asin(sqrt(sin((lat2 - lat1) / 2) ** 2 + cos(lat1) * cos(lat2) * sin((lon2 - lon1) / 2) ** 2))


@formula(assume="b**2 >= 4*a*c", aliases=["quadratic_formula"])
def quadratic_roots(a: Expr, b: Expr, c: Expr) -> tuple[Expr, Expr]:
    """The real roots of a x^2 + b x + c. The first is the smaller if a is positive."""
    root = sqrt(b**2 - 4 * a * c)
    return (-b - root) / (2 * a), (-b + root) / (2 * a)
