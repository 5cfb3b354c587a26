# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _gumbel_r_logsf(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = wide.plus_zero(scale)
        exp = wide.exp(-(difference / plus_zero_scale))
        negated = -exp
        exp_2 = wide.exp(negated)
        negated_2 = -wide.expm1(negated)
        mask = (scale < wide.constant(0)) | ~mask_scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        negated_3 = -wide.plus_zero(negated_2)
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc"}:
        ratio = exp * exp_2 / (plus_zero_scale * negated_3)
    if "value" in call.want:
        chosen = wide.where(negated < wide.constant(-3, 4), wide.log1p(-exp_2), wide.log(negated_2))
        results["value"] = wide.void(chosen, mask)
    if "grad x" in call.want:
        cleared = wide.cleared(wide.void(cotangent * ratio, mask), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        cleared_2 = wide.cleared(wide.void(cotangent * -ratio, mask), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        product = cotangent * -(difference * exp * exp_2 / (scale ** 2 * negated_3))
        results["grad scale"] = wide.cleared(wide.void(product, mask), mask_cotangent)
    if "assumptions" in call.want:
        chosen_2 = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen_2
    results["required"] = mask_scale
    return results


def __gumbel_r_logsf_for_series(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        exp = wide.exp(-(difference / scale))
        exp_2 = wide.exp(-exp)
        difference_2 = wide.constant(1) - exp_2
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc"}:
        ratio = cotangent * exp * exp_2 / (scale * difference_2)
    if "value" in call.want:
        results["value"] = wide.log(difference_2)
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_cotangent, wide.constant(0), -ratio)
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_cotangent, wide.constant(0), ratio)
    if "grad scale" in call.want:
        ratio_2 = cotangent * difference * exp * exp_2 / (scale ** 2 * difference_2)
        results["grad scale"] = wide.where(mask_cotangent, wide.constant(0), ratio_2)
    results["admitted"] = ~(scale < wide.constant(0))
    return results


def __gumbel_r_logsf_with_alternatives(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = wide.plus_zero(scale)
        ratio = difference / plus_zero_scale
        exp = wide.exp(-ratio)
        negated = -exp
        exp_2 = wide.exp(negated)
        negated_2 = -wide.expm1(negated)
        exp_3 = wide.exp(-(difference / plus_zero_scale))
        mask = exp_3 <= wide.constant(1, 8)
        exp_4 = wide.exp(-(wide.constant(4) * difference / plus_zero_scale))
        exp_5 = wide.exp(-(wide.constant(2) * difference / plus_zero_scale))
        mask_2 = (scale < wide.constant(0)) | ~mask_scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        negated_3 = -wide.plus_zero(negated_2)
        magnitude = wide.absolute(-(exp_4 / wide.constant(720)))
        mask_3 = mask & (magnitude <= wide.constant(1, 1048576))
        added = wide.constant(1) - wide.constant(1, 2) * exp_3 + exp_5 / wide.constant(12)
        blur = wide.blur(added, magnitude)
        exp_6 = wide.exp(-(ratio + exp))
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc"}:
        product = plus_zero_scale * negated_3
        chosen = wide.where(mask_3, -(blur / plus_zero_scale), wide.of([np.nan]))
        best = wide.best(wide.best(exp * exp_2 / product, chosen), exp_6 / product)
    if "value" in call.want:
        magnitude_2 = wide.absolute(scale * exp_4 / (wide.constant(2880) * difference))
        difference_2 = wide.constant(1) - scale * exp_5 / (wide.constant(24) * difference)
        added_2 = difference_2 + wide.constant(1, 2) * scale * exp_3 / difference
        ratio_2 = difference * wide.blur(added_2, magnitude_2) / plus_zero_scale
        chosen_2 = wide.where(mask & (magnitude_2 <= wide.constant(1, 1048576)), -ratio_2, wide.of([np.nan]))
        chosen_3 = wide.where(negated < wide.constant(-3, 4), wide.log1p(-exp_2), wide.best(wide.log(negated_2), chosen_2))
        results["value"] = wide.void(chosen_3, mask_2)
    if "grad x" in call.want:
        cleared = wide.cleared(wide.void(cotangent * best, mask_2), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        cleared_2 = wide.cleared(wide.void(cotangent * -best, mask_2), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        square_scale = scale ** 2
        product_2 = square_scale * negated_3
        chosen_4 = wide.where(mask_3, -(difference * blur / square_scale), wide.of([np.nan]))
        best_2 = wide.best(difference * exp * exp_2 / product_2, chosen_4)
        product_3 = cotangent * -wide.best(best_2, difference * exp_6 / product_2)
        cleared_3 = wide.cleared(wide.void(product_3, mask_2), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        chosen_5 = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen_5
    results["required"] = mask_scale
    return results


_gumbel_r_logsf.for_series = __gumbel_r_logsf_for_series
_gumbel_r_logsf.with_alternatives = __gumbel_r_logsf_with_alternatives
_gumbel_r_logsf.report = rt.Report(
    rewrites=("expm1", "log1mexp", "series", "log space"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            2230.0,
            0.73,
            0,
            worst_input={"x": 0.35036561656163584, "loc": 3.109716704740394, "scale": 0.4408036826250421},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            2580.0,
            0.67,
            0,
            worst_input={"x": 0.35036561656163584, "loc": 3.109716704740394, "scale": 0.4408036826250421},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            151.0,
            0.48,
            0,
            worst_input={"x": -0.27268827, "loc": 2.6248372, "scale": 0.7432602},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            246.0,
            0.54,
            0,
            worst_input={"x": -10.647214, "loc": 47.889835, "scale": 13.423697},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.59e+18,
            12.58,
            113,
            worst_input={"x": 82.5584159698841, "loc": 0.20467632328607516, "scale": 2.154091611906855},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            23.02,
            180,
            worst_input={"x": 6.005107048668151, "loc": 58.33331603989787, "scale": 0.01480718235485563},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            1040000000.0,
            6.5,
            58,
            worst_input={"x": 72.49243, "loc": 0.00028629258, "scale": 3.7146537},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            11.59,
            95,
            worst_input={"x": 0.005934114, "loc": 116.76411, "scale": 4.797183e-06},
        ),
    ),
    careful_share=0.097,
)
