"""Limits: the inputs that approach a point where a formula is undefined, and what its values there settle on."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from . import wide
from .signature import Domain
from .wide import Wide

# A limit is approached at two depths. Wide exponents reach so far that even a logarithm has settled there.
_DEPTHS, _NUDGES = (2.0**44, 2.0**47), (200.0, 400.0)
MOVABLE: tuple[Callable, ...] = (np.isinf, np.logical_not, np.isfinite)  # infinities, then zeros, then all
_AGREE = 2.0**-38


def approach(x: np.ndarray, domain: Domain, position: int, reach: int) -> Wide:
    """Four copies of x, from two sides at two depths, with the infinities (reach 0), zeros (1) or all (2) moved."""
    depth, nudge, side = (
        np.repeat(v, len(x)).reshape(-1, *[1] * (x.ndim - 1)) for v in (_DEPTHS * 2, _NUDGES * 2, [1, 1, -1, -1])
    )
    # Each element moves at its own rate, so that a limit which depends on the path shows as a disagreement.
    rank = position + np.arange(x[0].size).reshape(x.shape[1:]) / (x[0].size or 1)
    x = np.concatenate([x] * 4)
    exact = Wide.of(x)
    inward = np.where(x <= domain.lo, 1, np.where(x >= domain.hi, -1, side))
    # The second path reverses the order of the elements, by its side or else by its rates.
    rate = 1 + np.where(side > 0, 1, np.where(domain.at_end(x) | np.isinf(x), -1, 1 / (1.5 + rank))) / (4 + 2 * rank)
    moved = wide.where(np.isinf(x), wide.ldexp(Wide.of(np.sign(x) * rate), depth), exact)
    if reach > 0 and domain.continuous:
        moved = wide.where(x == 0, wide.ldexp(Wide.of(inward * rate), -depth), moved)
    if reach > 1 and domain.continuous:
        nudged = exact + wide.ldexp(Wide.of(np.abs(x)) * Wide.of(inward * rate), -nudge)
        moved = wide.where(np.isfinite(x) & (x != 0), nudged, moved)
    return moved


class SameBranches:
    """Wide arithmetic that notes each choice at some points, and after `replay` makes it again on the ways to them."""

    def __init__(self) -> None:
        self.choices: list[np.ndarray] = []
        self.replayed: Iterator[np.ndarray] | None = None

    def __getattr__(self, name: str) -> Any:
        return getattr(wide, name)

    def replay(self) -> None:
        self.replayed = (np.concatenate([mask] * 4) if len(mask) > 1 else mask for mask in self.choices)

    def where(self, mask: np.ndarray, a: Wide, b: Wide) -> Wide:
        if self.replayed:
            return wide.where(next(self.replayed), a, b)
        self.choices.append(mask)
        return wide.where(mask, a, b)


def settled(ball: Wide) -> np.ndarray:
    """The limit that four approaches show, or NaN."""
    shape = (2, 2, ball.shape[0] // 4, *ball.shape[1:])
    value, size = ball.to_float().reshape(shape), ball.log2_magnitude().reshape(shape)
    is_zero = (value == 0) & np.isfinite(ball.radius).reshape(shape)  # without a bound, it is a guess at 0 / 0
    known = ((ball.relative_error() < _AGREE).reshape(shape) | is_zero).all(axis=1)
    near, far, trend = value[:, 0], value[:, 1], size[:, 1] - size[:, 0]
    moving = np.where(trend < -0.4, 0.0, np.where(trend > 0.02, np.copysign(np.inf, far), np.nan))
    a, b = np.where(known, np.where(np.isclose(near, far, _AGREE, 0), far, moving), np.nan)
    undefined = wide.isnan(ball).reshape(shape)[:, 1]  # on one side only, as sqrt is
    return np.where(undefined[0], b, np.where(undefined[1] | np.isclose(a, b, _AGREE, 0), a, np.nan)) + 0.0
