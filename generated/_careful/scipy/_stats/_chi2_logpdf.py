# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _chi2_logpdf(x: rt.Balls, df: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    mask_df = df > wide.constant(0)
    if call.want & {"value", "grad x", "grad df", "grad loc", "grad scale"}:
        difference = x - loc
        mask = difference / scale >= wide.constant(0)
        product_df = wide.constant(1, 2) * df
        mask_2 = (scale < wide.constant(0)) | (df < wide.constant(0)) | wide.isnan(loc) | wide.isnan(df) | wide.isnan(scale) | wide.isnan(x) | ~mask_scale | ~mask_df
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference_2 = product_df - wide.constant(1)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        chosen = wide.where(wide.equal(difference_2, wide.constant(0)), wide.constant(0), scale * difference_2 / difference)
        difference_3 = chosen - wide.constant(1, 2)
    if call.want & {"value", "grad df"}:
        ratio = wide.constant(1, 2) * difference / scale
        log = wide.log(ratio)
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = difference_3 / scale
    if "value" in call.want:
        difference_4 = wide.log(wide.constant(1, 2) / scale) - wide.lgamma(product_df)
        chosen_2 = wide.where(mask, difference_4 - ratio + wide.weighted(difference_2, log), -wide.of([np.inf]))
        results["value"] = wide.void(chosen_2, mask_2)
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask, ratio_2, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_2)
    if "grad df" in call.want:
        difference_5 = wide.constant(1, 2) * log - wide.constant(1, 2) * wide.polygamma(product_df, 0)
        weighted_2 = wide.weighted(cotangent, wide.where(mask, difference_5, wide.constant(0)))
        results["grad df"] = wide.void(weighted_2, mask_2)
    if "grad loc" in call.want:
        weighted_3 = wide.weighted(cotangent, wide.where(mask, -ratio_2, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_3, mask_2)
    if "grad scale" in call.want:
        ratio_3 = -(wide.constant(1) + difference * difference_3 / scale) / scale
        weighted_4 = wide.weighted(cotangent, wide.where(mask, ratio_3, wide.constant(0)))
        results["grad scale"] = wide.void(weighted_4, mask_2)
    if "assumptions" in call.want:
        chosen_3 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_df, chosen_3, wide.constant(1))
    results["required"] = mask_scale & mask_df
    return results


def __chi2_logpdf_with_alternatives(x: rt.Balls, df: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    mask_df = df > wide.constant(0)
    if call.want & {"value", "grad x", "grad df", "grad loc", "grad scale"}:
        difference = x - loc
        mask = difference / scale >= wide.constant(0)
        product_df = wide.constant(1, 2) * df
        mask_2 = (scale < wide.constant(0)) | (df < wide.constant(0)) | wide.isnan(loc) | wide.isnan(df) | wide.isnan(scale) | wide.isnan(x) | ~mask_scale | ~mask_df
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference_2 = product_df - wide.constant(1)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        chosen = wide.where(wide.equal(difference_2, wide.constant(0)), wide.constant(0), scale * difference_2 / difference)
        difference_3 = chosen - wide.constant(1, 2)
    if call.want & {"value", "grad df"}:
        ratio = wide.constant(1, 2) * difference / scale
        log = wide.log(ratio)
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = difference_3 / scale
    if "value" in call.want:
        difference_4 = wide.log(wide.constant(1, 2) / scale) - wide.lgamma(product_df)
        chosen_2 = wide.where(mask, difference_4 - ratio + wide.weighted(difference_2, log), -wide.of([np.inf]))
        results["value"] = wide.void(chosen_2, mask_2)
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask, ratio_2, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_2)
    if "grad df" in call.want:
        difference_5 = wide.constant(1, 2) * log - wide.constant(1, 2) * wide.polygamma(product_df, 0)
        weighted_2 = wide.weighted(cotangent, wide.where(mask, difference_5, wide.constant(0)))
        results["grad df"] = wide.void(weighted_2, mask_2)
    if "grad loc" in call.want:
        weighted_3 = wide.weighted(cotangent, wide.where(mask, -ratio_2, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_3, mask_2)
    if "grad scale" in call.want:
        product_scale = wide.constant(2) * scale
        product = wide.constant(1, 2) * (loc + product_scale - x + product_scale * difference_2)
        best = wide.best(-(wide.constant(1) + difference * difference_3 / scale), -(product / scale))
        best_2 = wide.best(best, -(wide.constant(1, 2) * (loc - x + df * scale) / scale))
        weighted_4 = wide.weighted(cotangent, wide.where(mask, best_2 / scale, wide.constant(0)))
        results["grad scale"] = wide.void(weighted_4, mask_2)
    if "assumptions" in call.want:
        chosen_3 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_df, chosen_3, wide.constant(1))
    results["required"] = mask_scale & mask_df
    return results


_chi2_logpdf.with_alternatives = __chi2_logpdf_with_alternatives
_chi2_logpdf.report = rt.Report(
    rewrites=("log space", "xlogy", "common denominator", "laws of exp and log"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            10.0,
            0.39,
            0,
            worst_input={
                "x": 1.6663265456737517,
                "df": 21.967819932197862,
                "loc": -33.68454345694745,
                "scale": 3.9732619780352696,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            200.0,
            0.26,
            0,
            worst_input={
                "x": -1.469965880206427,
                "df": 0.44551822279224473,
                "loc": -1.9573762322680008,
                "scale": 1.0956465406946427,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            11.0,
            0.42,
            0,
            worst_input={
                "x": 8.7837626e-10,
                "df": 9.151454e-15,
                "loc": 3.0263577e-34,
                "scale": 0.00020566265,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            570.0,
            0.32,
            0,
            worst_input={"x": 90.15078, "df": 90.15027, "loc": -90.14906, "scale": 2.0485983},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            13.57,
            98,
            worst_input={
                "x": -3.43924016633913e-295,
                "df": 9.83543174510475e-256,
                "loc": 2.0010620733448134e-176,
                "scale": 6.486566245805229e+303,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            16.3,
            135,
            worst_input={
                "x": 1.6883854265155,
                "df": 76.79093177894238,
                "loc": -0.7062521761423892,
                "scale": 5.478561336662115e-08,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            8.51,
            72,
            worst_input={"x": -7.1618214, "df": 248.73795, "loc": -101.35039, "scale": 0.19270065},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            9.89,
            85,
            worst_input={"x": -0.16487429, "df": 1.2955012, "loc": -1.3843149, "scale": 8.129857e-06},
        ),
    ),
    careful_share=0.069,
)
