# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt


def _norm_cdf(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        mask = (scale < wide.constant(0)) | ~mask_scale
    if call.want & {"value", "grad x", "grad loc"}:
        plus_zero_scale = wide.plus_zero(scale)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        square_scale = scale ** 2
        exp = wide.exp(-(wide.constant(1, 2) * difference ** 2 / square_scale))
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc"}:
        product = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x2000000000000000000000000000000, exact=False) * exp
        ratio = product / plus_zero_scale
    if "value" in call.want:
        product_2 = wide.constant(0x5a827999fcef32422cbec4d9baa55f, 0x800000000000000000000000000000, exact=False) * difference
        product_3 = wide.constant(1, 2) * wide.erfc(-(product_2 / plus_zero_scale))
        results["value"] = wide.void(product_3, mask)
    if "grad x" in call.want:
        cleared = wide.cleared(wide.void(cotangent * ratio, mask), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        cleared_2 = wide.cleared(wide.void(cotangent * -ratio, mask), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        product_4 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x2000000000000000000000000000000, exact=False) * difference
        checked = wide.void(cotangent * -(product_4 * exp / square_scale), mask)
        results["grad scale"] = wide.cleared(checked, mask_cotangent)
    if "assumptions" in call.want:
        chosen = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen
    results["required"] = mask_scale
    return results


def __norm_cdf_for_series(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        product = wide.constant(1, 2) * wide.sqrt(wide.constant(2))
        difference = x - loc
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
        product_2 = product * cotangent
        square_scale = scale ** 2
        exp = wide.exp(-(wide.constant(1, 2) * difference ** 2 / square_scale))
        sqrt = wide.sqrt(wide.pi())
    if call.want & {"grad x", "grad loc"}:
        ratio = product_2 * exp / (scale * sqrt)
    if "value" in call.want:
        added = wide.constant(1) + wide.erf(product * difference / scale)
        results["value"] = wide.constant(1, 2) * added
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_cotangent, wide.constant(0), ratio)
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_cotangent, wide.constant(0), -ratio)
    if "grad scale" in call.want:
        chosen = wide.where(mask_cotangent, wide.constant(0), -(product_2 * difference * exp / (square_scale * sqrt)))
        results["grad scale"] = chosen
    results["admitted"] = ~(scale < wide.constant(0))
    return results


def __norm_cdf_with_alternatives(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        product = wide.constant(1, 2) * wide.sqrt(wide.constant(2))
        difference = x - loc
        mask = (scale < wide.constant(0)) | ~mask_scale
    if call.want & {"value", "grad x", "grad loc"}:
        plus_zero_scale = wide.plus_zero(scale)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        square_scale = scale ** 2
        exp = wide.exp(-(wide.constant(1, 2) * difference ** 2 / square_scale))
        sqrt = wide.sqrt(wide.pi())
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad scale"}:
        product_2 = product * difference
    if call.want & {"grad x", "grad loc"}:
        ratio = product * exp / (plus_zero_scale * sqrt)
    if "value" in call.want:
        product_3 = wide.constant(1, 2) * wide.erfc(-(product_2 / plus_zero_scale))
        results["value"] = wide.void(product_3, mask)
    if "grad x" in call.want:
        cleared = wide.cleared(wide.void(cotangent * ratio, mask), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        cleared_2 = wide.cleared(wide.void(cotangent * -ratio, mask), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        checked = wide.void(cotangent * -(product_2 * exp / (square_scale * sqrt)), mask)
        results["grad scale"] = wide.cleared(checked, mask_cotangent)
    if "assumptions" in call.want:
        chosen = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen
    results["required"] = mask_scale
    return results


_norm_cdf.for_series = __norm_cdf_for_series
_norm_cdf.with_alternatives = __norm_cdf_with_alternatives
_norm_cdf.report = rt.Report(
    rewrites=("erfc",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            1540.0,
            0.83,
            0,
            worst_input={
                "x": -42.712231584316626,
                "loc": -7.791267092003387e-113,
                "scale": 1.259295682192459,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            946.0,
            0.92,
            0,
            worst_input={"x": 3.810005141636259, "loc": -3.0852596031081774, "scale": 0.22343379374335798},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            128.0,
            0.77,
            0,
            worst_input={"x": -0.19226791, "loc": 1.6051366, "scale": 0.16247694},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            153.0,
            0.68,
            0,
            worst_input={"x": 0.5420077, "loc": 5.562226, "scale": 0.42349622},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.27e+18,
            3.91,
            42,
            worst_input={"x": -0.3678173269164129, "loc": 3.2649452683729714, "scale": 0.36781732691641306},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            3.53,
            36,
            worst_input={
                "x": -5.120811560983482e+290,
                "loc": -3.638870280418517e+126,
                "scale": 1.5664101807012192e+302,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            812000000.0,
            2.09,
            21,
            worst_input={"x": -1.3090396, "loc": 2.1736298, "scale": 0.5780677},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            1.75,
            15,
            worst_input={"x": 500725070000000.0, "loc": 0.002191721, "scale": 9.576858e-32},
        ),
    ),
    careful_share=0.028,
)
