"""The careful path: runs an emitted function in wide arithmetic, and takes limits where it is undefined."""

from collections.abc import Callable, Sequence
from functools import reduce

import numpy as np

from . import arrays, wide
from .call import Call
from .signature import Domain
from .wide import Wide

# A limit is approached at two depths. Wide exponents reach so far that even a logarithm has settled there.
_DEPTHS, _NUDGES = (2.0**44, 2.0**47), (200.0, 400.0)
_MOVABLE: tuple[Callable, ...] = (np.isinf, np.logical_not, np.isfinite)  # infinities, then zeros, then all
ACCURATE = 2.0**-54
_AGREE = 2.0**-38


def void(x: Wide, condition: np.ndarray) -> Wide:
    return wide.where(condition, Wide.of([np.nan]), x) if condition.any() else x


def _infinite(x: Wide) -> np.ndarray:
    return np.isinf(x.hi)


def weighted(weight: Wide, x: Wide) -> Wide:
    return wide.where(wide.equal(weight, Wide.of([0.0])) & _infinite(x), weight, weight * x)


def power(base: Wide, exponent: Wide) -> Wide:
    """1**inf and inf**0 depend on how they are approached."""
    one, zero = Wide.of([1.0]), Wide.of([0.0])
    open_ended = (wide.equal(base, one) & _infinite(exponent)) | (_infinite(base) & wide.equal(exponent, zero))
    return void(wide.power(base, exponent), open_ended)


def less_periods(x: Wide, period: int) -> Wide:
    """x less some whole number of periods, exactly."""
    hi, lo = (wide.ldexp(Wide.of(part), x.exponent).to_float() for part in (x.hi, x.lo))
    reduced = Wide.of(np.fmod(hi, period)) + Wide.of(np.fmod(lo, period))
    return wide.where((x.radius == 0) & (x.exponent > 0) & np.isfinite(hi), reduced, x)


def polynomial(x: Wide, coefficients: tuple[Sequence[float], Sequence[float]]) -> Wide:
    return reduce(lambda y, c: y * x + c, reversed(coefficients[1]), Wide.of([0.0]))


def pick(x: Wide, label: Wide, axis: int) -> Wide:
    return x.map(lambda field: arrays.pick(field, label.to_float(), axis))


def doubt(x: Wide) -> np.ndarray:
    """The relative error, which is 0 where there is no value to get right."""
    return np.where(wide.isnan(x), 0.0, x.relative_error())


def is_lost(x: Wide) -> np.ndarray:
    """Where a result is too uncertain to round, unless it is surely below every float."""
    return (doubt(x) > ACCURATE) & ~((x.exponent < -1100) & np.isfinite(x.radius))


def _by_row(mask: np.ndarray) -> np.ndarray:
    return np.asarray(mask.any(axis=tuple(range(1, mask.ndim))))


def _balls(function: Callable, call: Call, operands: Sequence[Wide], count: int) -> dict[str, Wide]:
    """Each result as (rows, *its axes)."""
    signature = call.signature
    results = function(*(call.place(x, a.axes) for x, a in zip(operands, signature.operands)), call=call)
    shapes = {key: (count, *call.spread(signature.results[key])) for key in results}
    spread = {key: ball.map(lambda a, key=key: np.broadcast_to(a, shapes[key])) for key, ball in results.items()}
    return {key: call.unplace(ball, signature.results[key]) for key, ball in spread.items()}


def _approach(x: np.ndarray, domain: Domain, position: int, reach: int) -> Wide:
    """Four copies of x, from two sides at two depths, with the infinities (reach 0), zeros (1) or all (2) moved."""
    depth, nudge, side = (
        np.repeat(v, len(x)).reshape(-1, *[1] * (x.ndim - 1)) for v in (_DEPTHS * 2, _NUDGES * 2, [1, 1, -1, -1])
    )
    # Each element moves at its own rate, so that a limit which depends on the path shows as a disagreement.
    rank = position + np.arange(x[0].size).reshape(x.shape[1:]) / (x[0].size or 1)
    rate = 1 + 1 / (2 + rank) * side / 2
    x = np.concatenate([x] * 4)
    exact = Wide.of(x)
    if not domain.continuous:
        return exact
    inward = np.where(x <= domain.lo, 1, np.where(x >= domain.hi, -1, side))
    moved = wide.where(np.isinf(x), wide.ldexp(Wide.of(np.sign(x) * rate), depth), exact)
    if reach > 0:
        moved = wide.where(x == 0, wide.ldexp(Wide.of(inward * rate), -depth), moved)
    if reach > 1:
        nudged = exact + wide.ldexp(Wide.of(np.abs(x)) * Wide.of(inward * rate), -nudge)
        moved = wide.where(np.isfinite(x) & (x != 0), nudged, moved)
    return moved


def _settled(ball: Wide) -> np.ndarray:
    """The limit that four approaches show, or NaN."""
    shape = (2, 2, ball.shape[0] // 4, *ball.shape[1:])
    value, size = ball.to_float().reshape(shape), ball.log2_magnitude().reshape(shape)
    known = ((ball.relative_error() < _AGREE).reshape(shape) | (value == 0)).all(axis=1)
    near, far, trend = value[:, 0], value[:, 1], size[:, 1] - size[:, 0]
    moving = np.where(trend < -0.4, 0.0, np.where(trend > 0.02, np.copysign(np.inf, far), np.nan))
    a, b = np.where(known, np.where(np.isclose(near, far, _AGREE, 0), far, moving), np.nan)
    undefined = wide.isnan(ball).reshape(shape)[:, 1]  # on one side only, as sqrt is
    return np.where(undefined[0], b, np.where(undefined[1] | np.isclose(a, b, _AGREE, 0), a, np.nan)) + 0.0


def evaluate(function: Callable, call: Call, rows: Sequence[np.ndarray]) -> dict[str, np.ndarray]:
    """The wanted results in float64, for operands that have one entry per row."""
    arguments = call.signature.arguments
    rows = [x.astype(np.float64) for x in rows]
    for x, argument in zip(rows, arguments):
        if argument.domain.lo >= 0 or argument.domain.hi <= 0:
            x[x == 0] = 0.0 if argument.domain.lo >= 0 else -0.0  # a zero at the domain's end lies inside it
    balls = _balls(function, call, [Wide.of(x) for x in rows], len(rows[0]))
    results = {key: ball.to_float().copy() for key, ball in balls.items()}
    thorough = getattr(function, "with_alternatives", function)
    lost = np.any([_by_row(is_lost(ball)) for ball in balls.values()], axis=0)
    if thorough is not function and lost.any():
        for key, ball in _balls(thorough, call, [Wide.of(x[lost]) for x in rows], int(lost.sum())).items():
            results[key][lost] = ball.to_float()

    inside = ~np.any([_by_row((x < a.domain.lo) | (x > a.domain.hi)) for x, a in zip(rows, arguments)], axis=0)
    for reach, movable in enumerate(_MOVABLE):
        pending = inside & np.any([_by_row(np.isnan(value)) for value in results.values()], axis=0)
        pending &= np.any([_by_row(movable(x)) for x in rows[: len(arguments)]], axis=0)
        if pending.any():
            moved = [_approach(x[pending], a.domain, i, reach) for i, (x, a) in enumerate(zip(rows, arguments))]
            moved += [Wide.of(np.concatenate([x[pending]] * 4)) for x in rows[len(arguments) :]]
            for key, ball in _balls(thorough, call, moved, 4 * int(pending.sum())).items():
                old, limit = results[key][pending], _settled(ball)
                # Two paths cannot try every order of a row's elements, so one open entry leaves the row open.
                limit[_by_row(np.isnan(old) & np.isnan(limit))] = np.nan
                results[key][pending] = np.where(np.isnan(old), limit, old)
    return results
