# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _weibull_min_logpdf(x: rt.Balls, c: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_c = c > wide.constant(0)
    mask_scale = scale > wide.constant(0)
    mask = ~mask_c
    mask_2 = ~mask_scale
    if call.want & {"value", "grad x", "grad c", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = wide.plus_zero(scale)
        ratio = difference / plus_zero_scale
        mask_3 = ratio >= wide.constant(0)
        power = wide.strict_power(wide.plus_zero(ratio), c)
        mask_scale_2 = scale < wide.constant(0)
        mask_c_2 = c < wide.constant(0)
        mask_c_3 = wide.isnan(c)
        mask_loc = wide.isnan(loc)
        mask_scale_3 = wide.isnan(scale)
        mask_x = wide.isnan(x)
        mask_4 = wide.is_unsure(ratio)
        mask_5 = wide.isnan(ratio)
        mask_6 = wide.equal(wide.absolute(x), wide.of([np.inf])) | wide.equal(wide.absolute(scale), wide.of([np.inf])) | wide.equal(wide.absolute(loc), wide.of([np.inf])) | wide.equal(wide.absolute(ratio), wide.of([np.inf]))
        mask_7 = wide.equal(ratio, wide.constant(0)) & mask_6
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference_c = c - wide.constant(1)
    if call.want & {"grad x", "grad c", "grad loc", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_8 = wide.equal(difference_c, wide.constant(0)) & ~(ratio > wide.constant(0))
        chosen = wide.where(mask_8, wide.constant(0), scale * difference_c / difference)
        difference_2 = chosen - c * scale * power / difference
        mask_9 = wide.equal(difference, wide.constant(0))
        product = c * wide.strict_power(ratio, difference_c) * wide.exp(-wide.strict_power(ratio, c))
        chosen_2 = wide.where(mask_3, product / plus_zero_scale, wide.constant(0))
        mask_10 = (ratio <= wide.constant(0)) | wide.equal(ratio, wide.constant(0)) | (chosen_2 <= wide.constant(0))
        mask_11 = mask_3 & ((mask_9 & ~mask_8 & mask_10) | (mask_9 & mask_10))
        mask_12 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask | mask_2 | mask_4 | mask_5 | mask_7 | mask_11
    if call.want & {"value", "grad c"}:
        log = wide.log(ratio)
        mask_13 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask | mask_2 | mask_4 | mask_5 | mask_7
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = difference_2 / plus_zero_scale
    if "value" in call.want:
        added = wide.log(c / plus_zero_scale) - power + wide.weighted(difference_c, log)
        checked = wide.void(wide.where(mask_3, added, -wide.of([np.inf])), mask_13)
        results["value"] = checked
    if "grad x" in call.want:
        product_2 = cotangent * wide.where(mask_3, ratio_2, wide.constant(0))
        cleared = wide.cleared(wide.void(product_2, mask_12), mask_cotangent)
        results["grad x"] = cleared
    if "grad c" in call.want:
        difference_3 = wide.constant(1) / wide.plus_zero(c) + log - wide.weighted(power, log)
        product_3 = cotangent * wide.where(mask_3, difference_3, wide.constant(0))
        cleared_2 = wide.cleared(wide.void(product_3, mask_13), mask_cotangent)
        results["grad c"] = cleared_2
    if "grad loc" in call.want:
        product_4 = cotangent * wide.where(mask_3, -ratio_2, wide.constant(0))
        cleared_3 = wide.cleared(wide.void(product_4, mask_12), mask_cotangent)
        results["grad loc"] = cleared_3
    if "grad scale" in call.want:
        added_2 = wide.constant(1) + difference * difference_2 / plus_zero_scale
        chosen_3 = wide.where(mask_3, -added_2 / plus_zero_scale, wide.constant(0))
        cleared_4 = wide.cleared(wide.void(cotangent * chosen_3, mask_12), mask_cotangent)
        results["grad scale"] = cleared_4
    if "assumptions" in call.want:
        chosen_4 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_c, chosen_4, wide.constant(1))
    results["required"] = ~(mask | mask_2)
    return results


def __weibull_min_logpdf_for_series(x: rt.Balls, c: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad x", "grad c", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio >= wide.constant(0)
        difference_c = c - wide.constant(1)
        power = wide.strict_power(ratio, difference_c)
        power_2 = wide.strict_power(ratio, c)
        exp = wide.exp(-power_2)
        chosen = wide.where(mask, c * power * exp / scale, wide.constant(0))
    if call.want & {"grad x", "grad c", "grad loc", "grad scale"}:
        mask_2 = ~wide.equal(cotangent, wide.constant(0)) & mask
        product = c * cotangent
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product_2 = difference * chosen
        difference_2 = product * difference_c * power * exp / product_2 - c ** 2 * cotangent * power * power_2 * exp / product_2
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = difference_2 / scale
    if call.want & {"grad c", "grad scale"}:
        product_3 = product * power
    if "value" in call.want:
        results["value"] = wide.log(chosen)
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_2, ratio_2, wide.constant(0))
    if "grad c" in call.want:
        log = wide.log(ratio)
        product_4 = scale * chosen
        added = product * wide.weighted(power, log) * exp / product_4 + cotangent * power * exp / product_4
        ratio_3 = product_3 * wide.weighted(power_2, log) * exp / product_4
        results["grad c"] = wide.where(mask_2, added - ratio_3, wide.constant(0))
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_2, -ratio_2, wide.constant(0))
    if "grad scale" in call.want:
        square_scale = scale ** 2
        added_2 = product_3 * exp / (square_scale * chosen) + difference * difference_2 / square_scale
        results["grad scale"] = wide.where(mask_2, -added_2, wide.constant(0))
    results["admitted"] = ~((scale < wide.constant(0)) | (c < wide.constant(0)))
    return results


def __weibull_min_logpdf_with_alternatives(x: rt.Balls, c: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_c = c > wide.constant(0)
    mask_scale = scale > wide.constant(0)
    mask = ~mask_c
    mask_2 = ~mask_scale
    if call.want & {"value", "grad x", "grad c", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = wide.plus_zero(scale)
        ratio = difference / plus_zero_scale
        mask_3 = ratio >= wide.constant(0)
        power = wide.strict_power(wide.plus_zero(ratio), c)
        mask_scale_2 = scale < wide.constant(0)
        mask_c_2 = c < wide.constant(0)
        mask_c_3 = wide.isnan(c)
        mask_loc = wide.isnan(loc)
        mask_scale_3 = wide.isnan(scale)
        mask_x = wide.isnan(x)
        mask_4 = wide.is_unsure(ratio)
        mask_5 = wide.isnan(ratio)
        mask_6 = wide.equal(wide.absolute(x), wide.of([np.inf])) | wide.equal(wide.absolute(scale), wide.of([np.inf])) | wide.equal(wide.absolute(loc), wide.of([np.inf])) | wide.equal(wide.absolute(ratio), wide.of([np.inf]))
        mask_7 = wide.equal(ratio, wide.constant(0)) & mask_6
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference_c = c - wide.constant(1)
    if call.want & {"grad x", "grad c", "grad loc", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_8 = wide.equal(difference_c, wide.constant(0))
        mask_9 = ~(ratio > wide.constant(0))
        mask_10 = mask_8 & mask_9
        chosen = wide.where(mask_10, wide.constant(0), scale * difference_c / difference)
        difference_2 = chosen - c * scale * power / difference
        mask_11 = wide.equal(difference, wide.constant(0))
        mask_12 = ~mask_10
        product = c * wide.strict_power(ratio, difference_c) * wide.exp(-wide.strict_power(ratio, c))
        chosen_2 = wide.where(mask_3, product / plus_zero_scale, wide.constant(0))
        mask_13 = (ratio <= wide.constant(0)) | wide.equal(ratio, wide.constant(0)) | (chosen_2 <= wide.constant(0))
        mask_14 = mask_11 & mask_12 & mask_13
        mask_15 = mask_11 & mask_13
        mask_16 = mask_14 | mask_15
    if call.want & {"value", "grad c"}:
        log = wide.log(ratio)
        mask_17 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask | mask_2 | mask_4 | mask_5 | mask_7
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = difference_2 / plus_zero_scale
        mask_18 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask | mask_2 | mask_4 | mask_5 | mask_7 | (mask_3 & mask_16)
    if "value" in call.want:
        added = wide.log(c / plus_zero_scale) - power + wide.weighted(difference_c, log)
        checked = wide.void(wide.where(mask_3, added, -wide.of([np.inf])), mask_17)
        results["value"] = checked
    if "grad x" in call.want:
        product_2 = cotangent * wide.where(mask_3, ratio_2, wide.constant(0))
        cleared = wide.cleared(wide.void(product_2, mask_18), mask_cotangent)
        results["grad x"] = cleared
    if "grad c" in call.want:
        difference_3 = wide.constant(1) / wide.plus_zero(c) + log - wide.weighted(power, log)
        product_3 = cotangent * wide.where(mask_3, difference_3, wide.constant(0))
        cleared_2 = wide.cleared(wide.void(product_3, mask_17), mask_cotangent)
        results["grad c"] = cleared_2
    if "grad loc" in call.want:
        product_4 = cotangent * wide.where(mask_3, -ratio_2, wide.constant(0))
        cleared_3 = wide.cleared(wide.void(product_4, mask_18), mask_cotangent)
        results["grad loc"] = cleared_3
    if "grad scale" in call.want:
        added_2 = wide.constant(1) + difference * difference_2 / plus_zero_scale
        negated = -added_2
        chosen_3 = wide.where(mask_10, negated, c * (power - wide.constant(1)))
        difference_4 = wide.log(difference) - wide.log(scale)
        square_c = c ** 2
        square = square_c ** 2
        square_2 = difference_4 ** 2
        square_3 = square_2 ** 2
        ratio_3 = square * c * (square_3 * difference_4) / wide.constant(720)
        added_3 = wide.absolute(ratio_3) + wide.absolute(square * square_3 / wide.constant(120))
        mask_19 = (c <= wide.constant(1, 8)) & (difference >= wide.constant(0)) & mask_12 & (wide.absolute(c * difference_4) <= wide.constant(1, 8)) & (added_3 <= wide.constant(1, 1048576))
        added_4 = wide.constant(1) + square_c * square_2 / wide.constant(6)
        ratio_4 = square_c * c * (square_2 * difference_4) / wide.constant(24)
        added_5 = added_4 + wide.constant(1, 2) * c * difference_4 + ratio_4
        chosen_4 = wide.where(mask_19, square_c * difference_4 * wide.blur(added_5, added_3), wide.of([np.nan]))
        ratio_5 = wide.best(wide.best(negated, chosen_3), chosen_4) / plus_zero_scale
        product_5 = cotangent * wide.where(mask_3, ratio_5, wide.constant(0))
        mask_20 = mask_3 & (mask_14 | mask_15 | (mask_8 & mask_9 & mask_16))
        mask_21 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask | mask_2 | mask_4 | mask_5 | mask_7 | mask_20
        cleared_4 = wide.cleared(wide.void(product_5, mask_21), mask_cotangent)
        results["grad scale"] = cleared_4
    if "assumptions" in call.want:
        chosen_5 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_c, chosen_5, wide.constant(1))
    results["required"] = ~(mask | mask_2)
    return results


_weibull_min_logpdf.for_series = __weibull_min_logpdf_for_series
_weibull_min_logpdf.with_alternatives = __weibull_min_logpdf_with_alternatives
_weibull_min_logpdf.report = rt.Report(
    rewrites=("log space", "xlogy", "common denominator", "series", "log1p"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            106.0,
            0.36,
            0,
            worst_input={
                "x": 0.633154019313235,
                "c": 127.89050216608356,
                "loc": -0.5783519937191554,
                "scale": 0.11705872005063181,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            64000.0,
            0.37,
            0,
            worst_input={
                "x": 1.0000000000000295,
                "c": 260419.24700296772,
                "loc": -1.183226399912002e-41,
                "scale": 1.0000000000000002,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            39.0,
            0.31,
            0,
            worst_input={"x": 105.524475, "c": 64.02108, "loc": 12.457049, "scale": 47.793827},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            934.0,
            0.38,
            0,
            worst_input={"x": 0.35077825, "c": 0.6256338, "loc": -3.9234736, "scale": 1.1803237},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            10.34,
            76,
            worst_input={
                "x": -1.6021733516695056e-142,
                "c": 2.692193706563064e+47,
                "loc": -9.98641977046889e+306,
                "scale": 2.2950357479291918e-66,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            12.05,
            129,
            worst_input={
                "x": 118.86891771061013,
                "c": 6.287703061362356,
                "loc": -13.84485092296407,
                "scale": 0.13772479555239325,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            7.36,
            63,
            worst_input={"x": -2.1902549e-08, "c": 57.880516, "loc": -14.85923, "scale": 0.00034328902},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            8.75,
            85,
            worst_input={"x": -2.1902549e-08, "c": 57.880516, "loc": -14.85923, "scale": 0.00034328902},
        ),
    ),
    careful_share=0.021,
)
