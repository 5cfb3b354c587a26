# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

from ... import _runtime as rt


def gaussian_nll(mean: rt.Balls, target: rt.Balls, variance: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference = mean - target
    plus_zero_variance = wide.plus_zero(variance)
    mask_variance = variance < wide.constant(0)
    if call.want & {"grad mean", "grad target", "grad variance"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad variance"}:
        ratio = wide.constant(1, 2) * difference ** 2 / plus_zero_variance
    if call.want & {"grad mean", "grad target"}:
        ratio_2 = difference / plus_zero_variance
    if "value" in call.want:
        ratio_3 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x2000000000000000000000000000000, exact=False) / wide.plus_zero(wide.sqrt(variance))
        results["value"] = wide.void(ratio - wide.log(ratio_3), mask_variance)
    if "grad mean" in call.want:
        cleared = wide.cleared(wide.void(cotangent * ratio_2, mask_variance), mask_cotangent)
        results["grad mean"] = cleared
    if "grad target" in call.want:
        cleared_2 = wide.cleared(wide.void(cotangent * -ratio_2, mask_variance), mask_cotangent)
        results["grad target"] = cleared_2
    if "grad variance" in call.want:
        product = cotangent * ((wide.constant(1, 2) - ratio) / plus_zero_variance)
        cleared_3 = wide.cleared(wide.void(product, mask_variance), mask_cotangent)
        results["grad variance"] = cleared_3
    return results


def _gaussian_nll_for_series(mean: rt.Balls, target: rt.Balls, variance: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference = mean - target
    if call.want & {"grad mean", "grad target", "grad variance"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad variance"}:
        square = difference ** 2
    if call.want & {"grad mean", "grad target"}:
        ratio = cotangent * difference / variance
    if "value" in call.want:
        product = wide.constant(1, 2) * wide.sqrt(wide.constant(2)) * wide.exp(-(wide.constant(1, 2) * square / variance))
        log = wide.log(product / (wide.sqrt(variance) * wide.sqrt(wide.pi())))
        results["value"] = -log
    if "grad mean" in call.want:
        results["grad mean"] = wide.where(mask_cotangent, wide.constant(0), ratio)
    if "grad target" in call.want:
        results["grad target"] = wide.where(mask_cotangent, wide.constant(0), -ratio)
    if "grad variance" in call.want:
        product_cotangent = wide.constant(1, 2) * cotangent
        difference_2 = product_cotangent / variance - product_cotangent * square / variance ** 2
        chosen = wide.where(mask_cotangent, wide.constant(0), difference_2)
        results["grad variance"] = chosen
    return results


def _gaussian_nll_with_alternatives(mean: rt.Balls, target: rt.Balls, variance: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference = mean - target
    plus_zero_variance = wide.plus_zero(variance)
    mask_variance = variance < wide.constant(0)
    if call.want & {"grad mean", "grad target", "grad variance"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad variance"}:
        ratio = wide.constant(1, 2) * difference ** 2 / plus_zero_variance
    if call.want & {"grad mean", "grad target"}:
        ratio_2 = difference / plus_zero_variance
    if "value" in call.want:
        product = wide.plus_zero(wide.sqrt(variance)) * wide.sqrt(wide.pi())
        ratio_3 = wide.constant(1, 2) * wide.sqrt(wide.constant(2)) / product
        results["value"] = wide.void(ratio - wide.log(ratio_3), mask_variance)
    if "grad mean" in call.want:
        cleared = wide.cleared(wide.void(cotangent * ratio_2, mask_variance), mask_cotangent)
        results["grad mean"] = cleared
    if "grad target" in call.want:
        cleared_2 = wide.cleared(wide.void(cotangent * -ratio_2, mask_variance), mask_cotangent)
        results["grad target"] = cleared_2
    if "grad variance" in call.want:
        product_2 = cotangent * ((wide.constant(1, 2) - ratio) / plus_zero_variance)
        cleared_3 = wide.cleared(wide.void(product_2, mask_variance), mask_cotangent)
        results["grad variance"] = cleared_3
    return results


gaussian_nll.for_series = _gaussian_nll_for_series
gaussian_nll.with_alternatives = _gaussian_nll_with_alternatives
gaussian_nll.report = rt.Report(
    rewrites=("log space", "laws of exp and log"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            107.0,
            0.41,
            0,
            worst_input={
                "mean": -1.3710889964635216e-45,
                "target": -2.2111577571928043e-13,
                "variance": 0.15698234518530024,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            673000.0,
            0.27,
            0,
            worst_input={
                "mean": 1.0000000000000007,
                "target": 2.0000000000031917,
                "variance": 1.00000018184608,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            32.0,
            0.4,
            0,
            worst_input={"mean": -1.0000153, "target": -0.9725126, "variance": 0.16026124},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            269.0,
            0.29,
            0,
            worst_input={"mean": 0.72991174, "target": -0.9814507, "variance": 2.9217207},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.57e+18,
            14.59,
            106,
            worst_input={
                "mean": 7.297690067526199,
                "target": -161.18595171321107,
                "variance": 11.854773970063444,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            1.24,
            23,
            worst_input={
                "mean": -5.120811560983482e+290,
                "target": -3.638870280418517e+126,
                "variance": 1.5664101807012192e+302,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            1030000000.0,
            9.3,
            82,
            worst_input={"mean": 2.1024435e+19, "target": -2.3792366e-15, "variance": 2.6806977e+38},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            0.74,
            12,
            worst_input={"mean": 1699.2396, "target": 5.0400413e+24, "variance": 8.738546e+28},
        ),
    ),
)
