# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _lognorm_logpdf(x: rt.Balls, s: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    mask_s = s > wide.constant(0)
    if call.want & {"value", "grad x", "grad s", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio >= wide.constant(0)
        log = wide.log(ratio)
        square_s = s ** 2
        mask_2 = (scale < wide.constant(0)) | wide.isnan(s) | wide.isnan(loc) | (s < wide.constant(0)) | wide.isnan(scale) | wide.isnan(x) | ~mask_scale | ~mask_s
    if call.want & {"value", "grad s"}:
        square = log ** 2
    if call.want & {"grad x", "grad loc"}:
        added = wide.constant(1) + log / square_s
    if "value" in call.want:
        ratio_2 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x2000000000000000000000000000000, exact=False) / (s * difference)
        difference_2 = wide.log(ratio_2) - wide.constant(1, 2) * square / square_s
        checked = wide.void(wide.where(mask, difference_2, -wide.of([np.inf])), mask_2)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask, -added / difference, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_2)
    if "grad s" in call.want:
        chosen = wide.where(mask, (square / square_s - wide.constant(1)) / s, wide.constant(0))
        results["grad s"] = wide.void(wide.weighted(cotangent, chosen), mask_2)
    if "grad loc" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask, added / difference, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_2, mask_2)
    if "grad scale" in call.want:
        chosen_2 = wide.where(mask, log / (square_s * scale), wide.constant(0))
        results["grad scale"] = wide.void(wide.weighted(cotangent, chosen_2), mask_2)
    if "assumptions" in call.want:
        chosen_3 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_s, chosen_3, wide.constant(1))
    results["required"] = mask_scale & mask_s
    return results


def __lognorm_logpdf_with_alternatives(x: rt.Balls, s: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    mask_s = s > wide.constant(0)
    if call.want & {"value", "grad x", "grad s", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio >= wide.constant(0)
        log = wide.log(ratio)
        mask_2 = wide.absolute(ratio - wide.constant(1)) < wide.constant(1, 2)
        chosen = wide.where(mask_2, wide.log1p(-((loc + scale - x) / scale)), log)
        best = wide.best(log, chosen)
        square_s = s ** 2
        mask_3 = (scale < wide.constant(0)) | wide.isnan(s) | wide.isnan(loc) | (s < wide.constant(0)) | wide.isnan(scale) | wide.isnan(x) | ~mask_scale | ~mask_s
    if call.want & {"value", "grad s"}:
        square = best ** 2
    if call.want & {"grad x", "grad loc"}:
        added = wide.constant(1) + best / square_s
    if "value" in call.want:
        ratio_2 = wide.constant(1, 2) * wide.sqrt(wide.constant(2)) / (s * difference * wide.sqrt(wide.pi()))
        difference_2 = wide.log(ratio_2) - wide.constant(1, 2) * square / square_s
        checked = wide.void(wide.where(mask, difference_2, -wide.of([np.inf])), mask_3)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask, -added / difference, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_3)
    if "grad s" in call.want:
        chosen_2 = wide.where(mask, (square / square_s - wide.constant(1)) / s, wide.constant(0))
        results["grad s"] = wide.void(wide.weighted(cotangent, chosen_2), mask_3)
    if "grad loc" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask, added / difference, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_2, mask_3)
    if "grad scale" in call.want:
        chosen_3 = wide.where(mask, best / (square_s * scale), wide.constant(0))
        results["grad scale"] = wide.void(wide.weighted(cotangent, chosen_3), mask_3)
    if "assumptions" in call.want:
        chosen_4 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_s, chosen_4, wide.constant(1))
    results["required"] = mask_scale & mask_s
    return results


_lognorm_logpdf.with_alternatives = __lognorm_logpdf_with_alternatives
_lognorm_logpdf.report = rt.Report(
    rewrites=("log space", "log1p"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1821,
            167.0,
            0.28,
            0,
            worst_input={
                "x": -0.3475186379849654,
                "s": 0.4299016541220966,
                "loc": -0.7975442373811426,
                "scale": 0.26715121883981124,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            340.0,
            0.27,
            0,
            worst_input={
                "x": 1.8340543365540642,
                "s": 0.8142932463588952,
                "loc": 1.6505311515935303e-64,
                "scale": 0.813382363036331,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1051,
            50.0,
            0.34,
            0,
            worst_input={"x": -5.970141e-05, "s": 6.2849035, "loc": -0.056286935, "scale": 1.0108707},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            712.0,
            0.33,
            0,
            worst_input={"x": 1.9049466, "s": 3.0684779, "loc": -2.0561554, "scale": 0.18384579},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            455,
            1.84e+19,
            10.54,
            76,
            worst_input={
                "x": -4.579839899359258e-272,
                "s": 3.0488082232939007e+216,
                "loc": -6.389218940092074e-271,
                "scale": 2.645837890627543e+263,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            13.32,
            97,
            worst_input={
                "x": 1.0843875212688035e-08,
                "s": 0.025903156894096856,
                "loc": -1.182470055691712e-07,
                "scale": 0.13246895320428764,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            262,
            4290000000.0,
            6.03,
            51,
            worst_input={
                "x": 1.3253542e+32,
                "s": 3.3178265e+25,
                "loc": 15842973000000.0,
                "scale": 2.3824302e-16,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            7.94,
            66,
            worst_input={"x": 6.5284843, "s": 3.7699568e-08, "loc": -0.0008244776, "scale": 0.552523},
        ),
    ),
)
