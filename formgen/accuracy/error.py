"""The measure of error.

A result is stable if it is within 16 x (one ULP of the exact answer + what moving each input by one ULP does
to that answer). An error below the smallest normal number never counts against it, and is
reported as one ULP.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import numpy as np

from ..runtime.report import Accuracy

if TYPE_CHECKING:
    from .samples import Samples

SLACK = 16
Values = Mapping[str, np.ndarray]  # by result, as (rows, *all axes)
Exact = Callable[["Samples"], Values]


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


@np.errstate(all="ignore")
def tolerances(samples: "Samples", want: Values, exact: Exact) -> dict[str, np.ndarray]:
    """The absolute error that a stable result may have."""
    dtype, signature = samples.dtype, samples.program.signature
    moved = []
    for i, (operand, x) in enumerate(zip(signature.operands, samples.operands)):
        if operand.domain.continuous and (i < len(signature.arguments) or signature.outputs != ((),)):
            for element in np.ndindex(x.shape[1:]):
                nearer = x.copy()
                nearer[:, *element] = np.nextafter(x[:, *element].astype(dtype), dtype.type(0))
                moved.append(replace(samples, operands=(*samples.operands[:i], nearer, *samples.operands[i + 1 :])))
    shifted = exact(samples.joined([samples, *moved])) if moved else want
    allowed = {}
    for key, value in want.items():
        changes = np.abs(shifted[key].reshape(-1, *value.shape)[1:] - value)
        spacing = np.spacing(np.minimum(np.abs(value.astype(dtype)), np.finfo(dtype).max / 2)).astype(float)
        allowed[key] = SLACK * (
            np.maximum(spacing, np.finfo(dtype).tiny / SLACK) + np.where(np.isfinite(changes), changes, 0).sum(0)
        )
    return allowed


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
def measure(samples: "Samples", got: Values, want: Values, judges: Sequence[Exact], above: float = SLACK) -> Errors:
    """Compare results with exact values. The tolerance is worked out only for errors of over `above` ULPs.

    Each judge gives exact values at moved inputs. A later, slower one looks again at what still seems unstable.
    """
    errors = {key: ulps(got[key], want[key], samples.dtype) for key in want}
    excess = {key: error / SLACK for key, error in errors.items()}
    top = float(np.finfo(samples.dtype).max)  # an overflow that is one rounding away is no worse than that
    for exact in judges:
        rows = np.flatnonzero(np.any([by_row(share) > above / SLACK for share in excess.values()], axis=0))
        allowed = tolerances(samples[rows], {key: x[rows] for key, x in want.items()}, exact) if rows.size else {}
        for key in allowed:
            result, truth = (np.clip(np.broadcast_to(x[key], want[key].shape)[rows], -top, top) for x in (got, want))
            excess[key][rows] = np.fmin(np.abs(result - truth) / allowed[key], excess[key][rows])
    return Errors(samples, want, errors, excess)
