"""The measure of error.

A result is stable if it is within 16 x (one ULP of the exact answer + what moving each input by one ULP does
to that answer). An error below the smallest normal number never counts against it, and is
reported as one ULP.
"""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import numpy as np

from ..runtime.report import Accuracy

if TYPE_CHECKING:
    from .samples import Samples

SLACK = 16
Values = Mapping[str, np.ndarray]  # by result, as (rows, *all axes)
Exact = Callable[["Samples"], Values]
Judge = Callable[[np.ndarray], Values]  # the tolerances of some rows


def to_ordinal(x: np.ndarray) -> np.ndarray:
    """Each float's place among all floats of its dtype."""
    magnitude = np.abs(x).view(f"i{x.itemsize}").astype(np.int64)
    return np.where(x < 0, -magnitude, magnitude)


def from_ordinal(places: np.ndarray, dtype: np.dtype) -> np.ndarray:
    magnitude = np.abs(places).astype(f"i{dtype.itemsize}").view(dtype)
    return np.where(places < 0, -magnitude, magnitude)


@np.errstate(all="ignore")
def ulps(got: np.ndarray, want: np.ndarray, dtype: np.dtype) -> np.ndarray:
    """How many floats apart. It is 0 where `want` is NaN, and the most possible where only `got` is."""
    got, want = (np.asarray(x).astype(dtype) for x in np.broadcast_arrays(got, want))
    a, b = to_ordinal(got), to_ordinal(want)
    apart = np.where((a < 0) == (b < 0), np.abs(a - b), np.abs(a.astype(float) - b))
    tiny = np.finfo(dtype).tiny
    apart = np.where((np.abs(got - want) < tiny) & (np.abs(want) < tiny * 2**20), np.minimum(apart, 1), apart)
    return np.where(np.isnan(want), 0.0, np.where(np.isnan(got), 2.0 ** (8 * dtype.itemsize), apart))


def by_row(x: np.ndarray) -> np.ndarray:
    return x.max(axis=tuple(range(1, x.ndim)), initial=0)


def _moves(samples: "Samples", coarse: bool) -> Iterator["Samples"]:
    """The samples with one element moved by one ULP, for each element; or if `coarse`, most of an operand at a time."""
    dtype, signature, random = samples.dtype, samples.program.signature, np.random.default_rng(0)
    for i, (operand, x) in enumerate(zip(signature.operands, samples.operands)):
        if operand.domain.continuous and (i < len(signature.arguments) or signature.outputs != ((),)):
            step, size = np.nextafter(x.astype(dtype), dtype.type(0)) - x, math.prod(x.shape[1:])
            for chosen in [np.arange(size) != random.integers(size)] if coarse and size > 1 else np.eye(size):
                moved = x + step * chosen.reshape(x.shape[1:])
                yield replace(samples, operands=(*samples.operands[:i], moved, *samples.operands[i + 1 :])).tidied()


class Tolerances:
    """The absolute error that a stable result may have, worked out for rows as they are asked for.

    `exact` gives the results at moved inputs. `coarse` tolerances are lower bounds, and cheaper along axes.
    """

    def __init__(self, samples: "Samples", want: Values, exact: Exact, coarse: bool = False) -> None:
        self.samples, self.want, self.exact, self.coarse = samples, want, exact, coarse
        self.allowed = {key: np.zeros(x.shape) for key, x in want.items()}
        self.known = np.zeros(len(samples), bool)

    @np.errstate(all="ignore")
    def __call__(self, rows: np.ndarray) -> dict[str, np.ndarray]:
        if (new := rows[~self.known[rows]]).size:
            info, moved = np.finfo(self.samples.dtype), list(_moves(self.samples[new], self.coarse))
            shifted = self.exact(self.samples.joined(moved)) if moved else {k: x[new] for k, x in self.want.items()}
            for key, value in ((key, x[new]) for key, x in self.want.items()):
                changes = np.abs(shifted[key].reshape(-1, *value.shape) - value)
                spacing = np.spacing(np.minimum(np.abs(value.astype(info.dtype)), info.max / 2)).astype(float)
                least = np.maximum(spacing, info.tiny / SLACK)
                self.allowed[key][new] = SLACK * (least + np.where(np.isfinite(changes), changes, 0).sum(0))
            self.known[new] = True
        return {key: x[rows] for key, x in self.allowed.items()}


def judges(samples: "Samples", want: Values, exact: Exact) -> list[Tolerances]:
    """Coarse tolerances first, where they would save work."""
    many = sum(math.prod(x.shape[1:]) for x in samples.operands) > 2 * len(samples.operands)
    return [Tolerances(samples, want, exact, coarse) for coarse in (True, False)[not many :]]


@dataclass(frozen=True)
class Errors:
    """For each result and element: the error in ULPs, and as a share of what stability allows."""

    samples: "Samples"
    want: Values
    ulps: Values
    excess: Values

    def worst_by_row(self) -> np.ndarray:
        return np.max([by_row(x) for x in self.excess.values()], axis=0)

    def worst_rows(self, count: int) -> np.ndarray:
        return np.argsort(-self.worst_by_row(), kind="stable")[:count]

    def figures(self) -> list[Accuracy]:
        signature, found = self.samples.program.signature, []
        for part, keys in (("value", signature.values), ("gradient", tuple(signature.gradients))):
            if not keys or not len(self.samples):
                continue
            known = np.concatenate([~np.isnan(self.want[key]).reshape(len(self.samples), -1) for key in keys], axis=1)
            errors, excess = (
                np.concatenate([x[key].reshape(len(self.samples), -1) for key in keys], axis=1)
                for x in (self.ulps, self.excess)
            )
            unstable = by_row(excess) > 1
            worst = int(np.argmax(by_row(np.where(excess > 1, errors, 0)) if unstable.any() else by_row(errors)))
            mean = float(np.log2(1 + errors[known]).mean()) if known.any() else 0.0
            place = self.samples.describe(worst) if errors.any() else {}
            counted = int(known.any(axis=1).sum())
            found.append(
                Accuracy(
                    part,
                    self.samples.dtype.name,
                    counted,
                    float(f"{errors.max():.3g}"),
                    round(mean, 2),
                    int(unstable.sum()),
                    place,
                )
            )
        return found


@np.errstate(all="ignore")
def measure(samples: "Samples", got: Values, want: Values, judges: Sequence[Judge], above: float = SLACK) -> Errors:
    """Compare results with exact values. The tolerance is worked out only for errors of over `above` ULPs.

    A later, slower judge looks again at what still seems unstable.
    """
    errors = {key: ulps(got[key], want[key], samples.dtype) for key in want}
    excess = {key: error / SLACK for key, error in errors.items()}
    top = float(np.finfo(samples.dtype).max)  # an overflow that is one rounding away is no worse than that
    for judge in judges:
        rows = np.flatnonzero(np.any([by_row(share) > above / SLACK for share in excess.values()], axis=0))
        allowed = judge(rows) if rows.size else {}
        for key in allowed:
            result, truth = (np.clip(np.broadcast_to(x[key], want[key].shape)[rows], -top, top) for x in (got, want))
            excess[key][rows] = np.fmin(np.abs(result - truth) / allowed[key], excess[key][rows])
    return Errors(samples, want, errors, excess)
