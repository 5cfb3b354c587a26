# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of optim."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def clipped(gradient: rt.Balls, norm: rt.Balls, limit: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    plus_zero_norm = wide.plus_zero(norm)
    ratio = limit / plus_zero_norm
    mask_limit = limit < wide.constant(0)
    mask_norm = norm < wide.constant(0)
    if call.want & {"grad gradient", "grad norm", "grad limit"}:
        mask_gradient = wide.isnan(gradient)
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad gradient"}:
        minimum = wide.minimum(wide.constant(1), ratio)
    if call.want & {"grad norm", "grad limit"}:
        mask = ratio <= wide.constant(1)
        chosen = wide.where(wide.equal(ratio, wide.constant(1)), wide.constant(1, 2), wide.constant(1))
        difference = wide.constant(1) - ratio
        mask_2 = wide.equal(wide.absolute(norm), wide.of([np.inf])) | wide.equal(wide.absolute(limit), wide.of([np.inf])) | wide.equal(wide.absolute(ratio), wide.of([np.inf]))
        mask_3 = mask_limit | wide.isnan(limit) | mask_norm | mask_gradient | wide.isnan(norm) | wide.isnan(ratio) | wide.isnan(difference) | wide.is_unsure(difference) | (wide.equal(difference, wide.constant(0)) & mask_2)
    if "value" in call.want:
        results["value"] = wide.void(gradient * minimum, mask_limit | mask_norm)
    if "grad gradient" in call.want:
        checked = wide.void(cotangent * minimum, mask_limit | mask_norm | mask_gradient)
        results["grad gradient"] = wide.cleared(checked, mask_cotangent)
    if "grad norm" in call.want:
        chosen_2 = wide.where(mask, -(gradient * limit * chosen / norm ** 2), wide.constant(0))
        cleared = wide.cleared(wide.void(cotangent * chosen_2, mask_3), mask_cotangent)
        results["grad norm"] = cleared
    if "grad limit" in call.want:
        chosen_3 = wide.where(mask, gradient * chosen / plus_zero_norm, wide.constant(0))
        cleared_2 = wide.cleared(wide.void(cotangent * chosen_3, mask_3), mask_cotangent)
        results["grad limit"] = cleared_2
    return results


def _clipped_for_series(gradient: rt.Balls, norm: rt.Balls, limit: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    ratio = limit / norm
    if call.want & {"grad gradient", "grad norm", "grad limit"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad gradient"}:
        minimum = wide.minimum(wide.constant(1), ratio)
    if call.want & {"grad norm", "grad limit"}:
        mask = (ratio <= wide.constant(1)) & ~mask_cotangent
        product = cotangent * gradient
        chosen = wide.where(wide.equal(ratio, wide.constant(1)), wide.constant(1, 2), wide.constant(1))
    if "value" in call.want:
        results["value"] = gradient * minimum
    if "grad gradient" in call.want:
        chosen_2 = wide.where(mask_cotangent, wide.constant(0), cotangent * minimum)
        results["grad gradient"] = chosen_2
    if "grad norm" in call.want:
        chosen_3 = wide.where(mask, -(product * limit * chosen / norm ** 2), wide.constant(0))
        results["grad norm"] = chosen_3
    if "grad limit" in call.want:
        chosen_4 = wide.where(mask, product * chosen / norm, wide.constant(0))
        results["grad limit"] = chosen_4
    return results


clipped.for_series = _clipped_for_series
clipped.report = rt.Report(
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            1.0,
            0.12,
            0,
            worst_input={
                "gradient": 1.9486494471372438,
                "norm": 0.8069474978015185,
                "limit": 0.23651335828366277,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            2.0,
            0.05,
            0,
            worst_input={
                "gradient": -49.54920705805264,
                "norm": 6.758873732587963,
                "limit": 1.2295933904917772e-05,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            1.0,
            0.14,
            0,
            worst_input={"gradient": -3.5070262, "norm": 0.22395703, "limit": 0.1757486},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            2.0,
            0.06,
            0,
            worst_input={"gradient": -107.58187, "norm": 17.172026, "limit": 0.03883269},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            2.23e+18,
            0.37,
            2,
            worst_input={
                "gradient": -9.31902349566077e+207,
                "norm": 3.724557319687177e+77,
                "limit": 4.680113504922808e-290,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            0.54,
            11,
            worst_input={
                "gradient": -7.199798612103564e-145,
                "norm": 7.601863135412893e-258,
                "limit": 8.681747206212846e-273,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            44900000.0,
            0.26,
            1,
            worst_input={"gradient": -1.10829234e+27, "norm": 3.1624346e+36, "limit": 7.2399616e-28},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            0.38,
            9,
            worst_input={"gradient": 2.7732075e+26, "norm": 8.203915e+21, "limit": 4.4579413e+21},
        ),
    ),
)
