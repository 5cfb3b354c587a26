"""Double-word arithmetic on bare (hi, lo) pairs: about 104 bits, no radius, the range of float64."""

from typing import Any

from numpy.typing import NDArray

Array = NDArray[Any]
Pair = tuple[Any, Any]


def two_sum(a: Any, b: Any) -> Pair:
    """a + b, exactly."""
    hi = a + b
    part = hi - a
    return hi, (a - (hi - part)) + (b - part)


def ordered_sum(a: Any, b: Any) -> Pair:
    """a + b, exactly if |a| >= |b|."""
    hi = a + b
    return hi, b - (hi - a)


def _halves(a: Any) -> Pair:
    scaled = a * (2.0**27 + 1)
    head = scaled - (scaled - a)
    return head, a - head


def _product_error(rounded: Any, a: Pair, b: Pair) -> Any:
    return (a[0] * b[0] - rounded) + a[0] * b[1] + a[1] * b[0] + a[1] * b[1]


def two_product(a: Any, b: Any) -> Pair:
    """a * b, exactly, by Dekker's splitting."""
    hi = a * b
    return hi, _product_error(hi, _halves(a), _halves(b))


def add(a: Pair, b: Pair) -> Pair:
    hi, lo = two_sum(a[0], b[0])
    return ordered_sum(hi, lo + (a[1] + b[1]))


def multiply(a: Pair, b: Pair) -> Pair:
    hi, lo = two_product(a[0], b[0])
    return ordered_sum(hi, lo + (a[0] * b[1] + a[1] * b[0]))


def divide(a: Pair, b: Pair) -> Pair:
    quotient = a[0] / b[0]
    hi, lo = two_product(quotient, b[0])
    return ordered_sum(quotient, ((a[0] - hi) - lo + (a[1] - quotient * b[1])) / b[0])


def remainder(x: Pair, k: Array, period: Array) -> Pair:
    """x - k * period, for a period in three words and an integer k < 2**51 nearest to x / period."""
    first, first_error = two_product(k, period[0])
    second, second_error = two_product(k, period[1])
    hi, lo = two_sum((x[0] - first) - first_error, x[1])
    hi, rest = two_sum(hi, -second)
    return two_sum(hi, (lo + rest) - (second_error + k * period[2]))


def polynomial(x: Pair, coefficients: Array, precise: int) -> Pair:
    """A series of shrinking terms, one (hi, lo) row each; all but the first `precise` use plain floats."""
    hi, lo = coefficients[-1][0], 0.0
    for c in coefficients[-2 : precise - 1 : -1]:
        hi = hi * x[0] + c[0]
    halves = _halves(x[0])
    for c in coefficients[precise - 1 :: -1]:
        product = hi * x[0]
        error = _product_error(product, _halves(hi), halves) + (hi * x[1] + lo * x[0])
        hi, lo = ordered_sum(c[0], product)
        lo = lo + (error + c[1])
    return ordered_sum(hi, lo)


def lookup(table: Array, index: Array) -> Pair:
    """Rows of a table by a float index; the index of a NaN picks an arbitrary row."""
    rows = table.take(index.astype(int), axis=0, mode="clip")
    return rows[..., 0], rows[..., 1]
