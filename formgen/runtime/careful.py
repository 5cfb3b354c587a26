"""The careful path: runs an emitted function in wide arithmetic, in Arb's where that fails, or towards a limit."""

import warnings
from collections.abc import Callable, Sequence
from functools import partial
from importlib.util import find_spec
from typing import Any

import numpy as np

from . import limits, wide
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


def _exactly(function: Callable, call: Call, rows: Sequence[np.ndarray], lost: Results) -> Results:
    """The results where they are `lost` and Arb decides them, else NaN."""
    found = {key: np.full(mask.shape, np.nan) for key, mask in lost.items()}
    if not any(mask.any() for mask in lost.values()):
        return found
    if not find_spec("flint"):
        warnings.warn(
            f"{call.signature.name}: these inputs need over 104 bits; install python-flint", RuntimeWarning, 2
        )
        return found
    from flint import ctx

    from . import exact

    for precision in exact.PRECISIONS:
        if (pending := _rows_of({key: mask & np.isnan(found[key]) for key, mask in lost.items()})).any():
            with shared_state, ctx.workprec(precision):
                balls = _balls(function, call, [exact.operand(x[pending]) for x in rows], exact)
                for key, mask in lost.items():
                    found[key][pending] = np.where(mask[pending], exact.to_float(balls[key]), np.nan)
    return found


def _recovered(function: Callable, call: Call, rows: Sequence[np.ndarray]) -> Results:
    """The results for rows that the formula as written loses in wide arithmetic."""
    balls = {key: x for key, x in _balls(function, call, [Wide.of(x) for x in rows]).items() if key in call.want}
    lost = {key: is_lost(ball) for key, ball in balls.items()}
    if _rows_of(lost).any():
        lost = {key: lost[key] & ~excused for key, excused in _ill_conditioned(function, call, rows, balls).items()}
    decided = _exactly(function, call, rows, lost)
    return {key: np.where(np.isnan(x), balls[key].to_float(), x) for key, x in decided.items()}


def _take_limits(
    function: Callable,
    call: Call,
    rows: Sequence[np.ndarray],
    results: Results,
    candidates: np.ndarray,
    reach: dict,
    same_branches: bool = False,
) -> None:
    """Replace NaNs in the candidate rows by their limits, as the operands at the positions in `reach` move."""
    if (pending := candidates & _rows_of({key: np.isnan(value) for key, value in results.items()})).any():
        moved = [
            limits.approach(x[pending], a.domain, i, reach[i])
            if i in reach
            else Wide.of(np.concatenate([x[pending]] * 4))
            for i, (x, a) in enumerate(zip(rows, call.signature.operands))
        ]
        arithmetic: Any = wide
        if same_branches:
            _balls(function, call, [Wide.of(x[pending]) for x in rows], arithmetic := limits.SameBranches())
            arithmetic.replay()
        balls = _balls(function, call, moved, arithmetic)
        for key, value in results.items():
            old, limit = value[pending], limits.settled(balls[key])
            # Two paths cannot try every order of a row's elements, so one open entry leaves the row open.
            limit[_by_row(np.isnan(old) & np.isnan(limit))] = np.nan
            value[pending] = np.where(np.isnan(old), limit, old)


def evaluate(function: Callable, call: Call, rows: Sequence[np.ndarray]) -> Results:
    """The wanted results in float64, for operands that have one entry per row."""
    arguments = call.signature.arguments
    rows = [x.astype(np.float64) for x in rows]
    for x, argument in zip(rows, arguments):
        if argument.domain.lo >= 0 or argument.domain.hi <= 0:
            x[x == 0] = 0.0 if argument.domain.lo >= 0 else -0.0  # a zero at the domain's end lies inside it
    balls = _balls(function, call, [Wide.of(x) for x in rows])
    inside = ~np.any([_by_row((x < a.domain.lo) | (x > a.domain.hi)) for x, a in zip(rows, arguments)], axis=0)
    inside &= balls.pop("required", True)
    results = {key: ball.to_float().copy() for key, ball in balls.items()}

    thorough = getattr(function, "with_alternatives", function)
    if (lost := _rows_of({key: is_lost(ball) for key, ball in balls.items()})).any():
        for key, value in _recovered(thorough, call, [x[lost] for x in rows]).items():
            results[key][lost] = value

    count, signature = len(arguments), call.signature
    for reach, movable in enumerate(limits.MOVABLE):
        candidates = inside & np.any([_by_row(movable(x)) for x in rows[:count]], axis=0)
        _take_limits(thorough, call, rows, results, candidates, dict.fromkeys(range(count), reach))
    # On the border of a branch, as where a density's support begins, the other side has no say.
    finite = inside & np.all([_by_row(np.isfinite(x)) for x in rows], axis=0)
    for reach in (1, 2) * (not call.layout):
        _take_limits(function, call, rows, results, finite, dict.fromkeys(range(count), reach), same_branches=True)
    # At an end of its domain, an argument's own derivative may exist though the others cannot move too.
    for key, i in signature.gradients.items():
        if key in results:
            candidates = inside & _by_row(arguments[i].domain.at_end(rows[i]) & np.isfinite(rows[i]))
            _take_limits(thorough, call, rows, {key: results[key]}, candidates, {i: len(limits.MOVABLE) - 1})
    return results
