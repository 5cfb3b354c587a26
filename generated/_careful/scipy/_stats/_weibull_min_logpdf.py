# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _weibull_min_logpdf(x: rt.Balls, c: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_c = c > wide.constant(0)
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad c", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio >= wide.constant(0)
        power = wide.strict_power(ratio, c)
        mask_2 = (scale < wide.constant(0)) | (c < wide.constant(0)) | wide.isnan(c) | wide.isnan(loc) | wide.isnan(scale) | wide.isnan(x) | ~mask_c | ~mask_scale
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference_c = c - wide.constant(1)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_c_2 = wide.equal(c, wide.constant(0))
        mask_3 = wide.equal(difference_c, wide.constant(0))
        mask_4 = ~mask_c_2 | ~mask_3
        chosen = wide.where(mask_3, wide.constant(0), scale * difference_c / difference)
        chosen_2 = wide.where(mask_c_2, wide.constant(0), -(c * scale * power / difference))
        added = chosen + chosen_2
    if call.want & {"value", "grad c"}:
        log = wide.log(ratio)
    if call.want & {"grad x", "grad loc"}:
        mask_5 = mask & mask_4
        ratio_2 = added / scale
    if "value" in call.want:
        added_2 = wide.log(c / scale) - power + wide.weighted(difference_c, log)
        checked = wide.void(wide.where(mask, added_2, -wide.of([np.inf])), mask_2)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask_5, ratio_2, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_2)
    if "grad c" in call.want:
        chosen_3 = wide.where(mask, wide.constant(1) / c + log - wide.weighted(power, log), wide.constant(0))
        results["grad c"] = wide.void(wide.weighted(cotangent, chosen_3), mask_2)
    if "grad loc" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask_5, -ratio_2, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_2, mask_2)
    if "grad scale" in call.want:
        chosen_4 = wide.where(mask_4, -(difference * added / scale ** 2), wide.constant(0))
        chosen_5 = wide.where(mask, chosen_4 - wide.constant(1) / scale, wide.constant(0))
        results["grad scale"] = wide.void(wide.weighted(cotangent, chosen_5), mask_2)
    if "assumptions" in call.want:
        chosen_6 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_c, chosen_6, wide.constant(1))
    results["required"] = mask_c & mask_scale
    return results


def __weibull_min_logpdf_with_alternatives(x: rt.Balls, c: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_c = c > wide.constant(0)
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad c", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio >= wide.constant(0)
        power = wide.strict_power(ratio, c)
        mask_2 = (scale < wide.constant(0)) | (c < wide.constant(0)) | wide.isnan(c) | wide.isnan(loc) | wide.isnan(scale) | wide.isnan(x) | ~mask_c | ~mask_scale
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference_c = c - wide.constant(1)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_c_2 = wide.equal(c, wide.constant(0))
        mask_3 = ~mask_c_2
        mask_4 = wide.equal(difference_c, wide.constant(0))
        mask_5 = ~mask_4
        mask_6 = mask_3 | mask_5
        chosen = wide.where(mask_4, wide.constant(0), scale * difference_c / difference)
        chosen_2 = wide.where(mask_c_2, wide.constant(0), -(c * scale * power / difference))
        added = chosen + chosen_2
    if call.want & {"value", "grad c"}:
        log = wide.log(ratio)
    if call.want & {"grad x", "grad loc"}:
        mask_7 = mask & mask_6
        ratio_2 = added / scale
    if "value" in call.want:
        added_2 = wide.log(c / scale) - power + wide.weighted(difference_c, log)
        checked = wide.void(wide.where(mask, added_2, -wide.of([np.inf])), mask_2)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask_7, ratio_2, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_2)
    if "grad c" in call.want:
        chosen_3 = wide.where(mask, wide.constant(1) / c + log - wide.weighted(power, log), wide.constant(0))
        results["grad c"] = wide.void(wide.weighted(cotangent, chosen_3), mask_2)
    if "grad loc" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask_7, -ratio_2, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_2, mask_2)
    if "grad scale" in call.want:
        chosen_4 = wide.where(mask_6, -(difference * added / scale ** 2), wide.constant(0))
        best = wide.best(chosen_4 - wide.constant(1) / scale, -((c - c * power) / scale))
        difference_2 = wide.log(difference) - wide.log(scale)
        square_c = c ** 2
        square = square_c ** 2
        square_2 = difference_2 ** 2
        square_3 = square_2 ** 2
        ratio_3 = square * c * (square_3 * difference_2) / wide.constant(720)
        added_3 = wide.absolute(ratio_3) + wide.absolute(square * square_3 / wide.constant(120))
        mask_8 = (c <= wide.constant(1, 8)) & mask_3 & (difference >= wide.constant(0)) & mask_5 & mask_6 & (wide.absolute(c * difference_2) <= wide.constant(1, 8)) & (added_3 <= wide.constant(1, 1048576))
        added_4 = wide.constant(1) + square_c * square_2 / wide.constant(6)
        ratio_4 = square_c * c * (square_2 * difference_2) / wide.constant(24)
        added_5 = added_4 + wide.constant(1, 2) * c * difference_2 + ratio_4
        ratio_5 = square_c * difference_2 * wide.blur(added_5, added_3) / scale
        best_2 = wide.best(best, wide.where(mask_8, ratio_5, wide.of([np.nan])))
        weighted_3 = wide.weighted(cotangent, wide.where(mask, best_2, wide.constant(0)))
        results["grad scale"] = wide.void(weighted_3, mask_2)
    if "assumptions" in call.want:
        chosen_5 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_c, chosen_5, wide.constant(1))
    results["required"] = mask_c & mask_scale
    return results


_weibull_min_logpdf.with_alternatives = __weibull_min_logpdf_with_alternatives
_weibull_min_logpdf.report = rt.Report(
    rewrites=("log space", "xlogy", "common denominator", "series", "log1p"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            212.0,
            0.35,
            0,
            worst_input={
                "x": -0.003722256060665707,
                "c": 284.1140287212148,
                "loc": -1.5562176482590546,
                "scale": 0.6226705274056252,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            64000.0,
            0.38,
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
            0.3,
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
            10.59,
            78,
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
            12.24,
            128,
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
            7.46,
            64,
            worst_input={"x": -2.1902549e-08, "c": 57.880516, "loc": -14.85923, "scale": 0.00034328902},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            8.93,
            93,
            worst_input={"x": -2.1902549e-08, "c": 57.880516, "loc": -14.85923, "scale": 0.00034328902},
        ),
    ),
    careful_share=0.038,
)
