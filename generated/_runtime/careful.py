"""The careful path: runs an emitted function in wide arithmetic, in Arb's if that fails, or on series for a limit."""

import warnings
from collections.abc import Callable, Sequence
from functools import partial
from importlib.util import find_spec
from typing import Any

import numpy as np

from . import wide
from .call import Call, rearranged
from .locks import shared_state
from .wide import Wide

ACCURATE = 2.0**-54
Results = dict[str, np.ndarray]


def doubt(x: Wide) -> np.ndarray:
    """The relative error, which is 0 where there is no value to get right."""
    return np.where(wide.isnan(x), 0.0, x.relative_error())


def is_lost(x: Wide, accurate: float = ACCURATE) -> np.ndarray:
    """Where a result is too uncertain to round, unless it is surely below every float."""
    return (doubt(x) > accurate) & ~((x.exponent < -1100) & np.isfinite(x.radius))


def _by_row(mask: np.ndarray) -> np.ndarray:
    return np.asarray(mask.any(axis=tuple(range(1, mask.ndim))))


def _rows_of(masks: Results) -> np.ndarray:
    return np.any([_by_row(mask) for mask in masks.values()], axis=0)


def _balls(function: Callable, call: Call, operands: Sequence[Any], arithmetic: Any = wide) -> dict[str, Any]:
    """Each result as (rows, *its axes)."""
    signature, found = call.signature, {}
    placed = (call.place(x, a.axes) for x, a in zip(operands, signature.operands))
    for key, ball in function(*placed, call=call, wide=arithmetic).items():
        axes = signature.results.get(key, ())
        spread = rearranged(ball, partial(np.broadcast_to, shape=(operands[0].shape[0], *call.spread(axes))))
        found[key] = call.unplace(spread, axes)
    return found


def _ill_conditioned(function: Callable, call: Call, rows: Sequence[np.ndarray], balls: dict[str, Wide]) -> Results:
    """Where the last bits of the inputs move a result by far more than its error, so that more digits mean nothing."""
    moved, random = [], np.random.default_rng(0)
    for x, operand in zip(rows, call.signature.operands):
        chosen = operand.domain.continuous & (random.random(x.shape[1:]) < 0.6) & np.isfinite(x)
        moved.append(Wide.of(np.where(chosen, np.nextafter(x, 0), x)))
    changes = {key: ball - balls[key] for key, ball in _balls(function, call, moved).items() if key in balls}
    return {key: np.isfinite(x.to_float()) & (x.radius < np.abs(x.hi) / 16) & ~x.vague for key, x in changes.items()}


def _has_arb(call: Call) -> bool:
    if not (found := bool(find_spec("flint"))):
        warnings.warn(f"{call.signature.name}: these inputs give NaN without python-flint", RuntimeWarning, 2)
    return found


def _exactly(function: Callable, call: Call, rows: Sequence[np.ndarray], lost: Results) -> Results:
    """The results where they are `lost` and Arb decides them, else NaN."""
    found = {key: np.full(mask.shape, np.nan) for key, mask in lost.items()}
    if not any(mask.any() for mask in lost.values()) or not _has_arb(call):
        return found
    from flint import ctx

    from . import exact

    for precision in exact.PRECISIONS:
        if (pending := _rows_of({key: mask & np.isnan(found[key]) for key, mask in lost.items()})).any():
            with shared_state, ctx.workprec(precision):
                balls = _balls(function, call, [exact.operand(x[pending]) for x in rows], exact)
                for key, mask in lost.items():
                    decided = np.where(mask[pending], exact.to_float(balls[key]), np.nan)
                    found[key][pending] = np.where(np.isnan(decided), found[key][pending], decided)
    return found


def _recovered(function: Callable, call: Call, rows: Sequence[np.ndarray]) -> Results:
    """The results for rows that the formula as written loses in wide arithmetic."""
    balls = {key: x for key, x in _balls(function, call, [Wide.of(x) for x in rows]).items() if key in call.want}
    lost = {key: is_lost(ball) for key, ball in balls.items()}
    if _rows_of(lost).any():
        lost = {key: lost[key] & ~excused for key, excused in _ill_conditioned(function, call, rows, balls).items()}
    decided = _exactly(function, call, rows, lost)
    return {key: np.where(lost[key], x, balls[key].to_float()) for key, x in decided.items()}


def _asking(call: Call, keys: Sequence[str], rows: Sequence[np.ndarray]) -> Call:
    return Call(call.signature, keys, call.dtype, [x.shape for x in rows], call.sizes)


def _take_limits(
    function: Any, call: Call, rows: Sequence[np.ndarray], results: Results, open_rows: np.ndarray
) -> None:
    if not open_rows.any() or not _has_arb(call):
        return
    from . import limits

    wanted = {key: np.isnan(x[open_rows]) for key, x in results.items()}
    asked = _asking(call, (*call.signature.values, *results), rows)
    for key, limit in limits.take(function.for_series, asked, [x[open_rows] for x in rows], wanted).items():
        results[key][open_rows] = np.where(wanted[key], limit, results[key][open_rows])


def evaluate(function: Callable, call: Call, rows: Sequence[np.ndarray]) -> Results:
    """The wanted results in float64, for operands that have one entry per row."""
    signature, rows = call.signature, [x.astype(np.float64) for x in rows]
    balls = _balls(function, call, [Wide.of(x) for x in rows])
    outside = [_by_row((x < a.domain.lo) | (x > a.domain.hi)) for x, a in zip(rows, signature.operands)]
    inside = ~np.any(outside, axis=0) & balls.pop("required", True)
    results = {key: ball.to_float().copy() for key, ball in balls.items()}
    if (lost := _rows_of({key: is_lost(ball) for key, ball in balls.items()})).any():
        thorough = getattr(function, "with_alternatives", function)
        for key, value in _recovered(thorough, call, [x[lost] for x in rows]).items():
            results[key][lost] = value

    def open_rows(found: Results) -> np.ndarray:
        return inside & _rows_of({key: np.isnan(x) for key, x in found.items()})

    if values := {key: x for key, x in results.items() if key in signature.values}:
        is_given = ~np.any([_by_row(np.isnan(x)) for x in rows], axis=0)
        _take_limits(function, call, rows, values, open_rows(values) & is_given)
    slopes = {key: x for key, x in results.items() if key in signature.gradients}
    if not slopes or not (chosen := open_rows(slopes)).any():
        return results
    if call.want.issuperset(signature.values):  # there is a slope only where each value with a cotangent is a number
        cotangents = zip(signature.values, rows[len(signature.arguments) :])
        chosen &= ~_rows_of({key: np.isnan(values[key]) & (g != 0) for key, g in cotangents})
        _take_limits(function, call, rows, slopes, chosen)
    else:  # the values tell whether there is one, and whether other forms are needed
        own = [x[chosen] for x in rows]
        again = evaluate(function, _asking(call, (*signature.values, *slopes), own), own)
        for key, x in slopes.items():
            x[chosen] = again[key]
    return results
