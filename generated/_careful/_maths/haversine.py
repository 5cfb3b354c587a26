# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def haversine(lat1: rt.Balls, lon1: rt.Balls, lat2: rt.Balls, lon2: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    cos_lat2 = wide.cos(lat2)
    cos_lat1 = wide.cos(lat1)
    product = wide.constant(1, 2) * (lon2 - lon1)
    sin = wide.sin(product)
    square = sin ** 2
    product_2 = wide.constant(1, 2) * (lat2 - lat1)
    sin_2 = wide.sin(product_2)
    added = cos_lat2 * cos_lat1 * square + sin_2 ** 2
    sqrt = wide.sqrt(added)
    mask = (lat2 > wide.constant(13176795, 8388608)) | (lat1 < wide.constant(-13176795, 8388608)) | (lon1 > wide.constant(13176795, 2097152)) | (lon1 < wide.constant(-13176795, 2097152)) | (lat1 > wide.constant(13176795, 8388608)) | (lon2 < wide.constant(-13176795, 2097152)) | (lon2 > wide.constant(13176795, 2097152)) | (lat2 < wide.constant(-13176795, 8388608))
    if call.want & {"grad lat1", "grad lon1", "grad lat2", "grad lon2"}:
        chosen = wide.where(added > wide.constant(0), wide.constant(1, 2) / sqrt, wide.constant(0))
        sqrt_2 = wide.sqrt((wide.constant(1) + sqrt) * (wide.constant(1) - sqrt))
        plus_zero = wide.plus_zero(sqrt_2)
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad lat1", "grad lat2"}:
        product_3 = wide.constant(2) * sin_2 * wide.cos(product_2)
    if call.want & {"grad lon1", "grad lon2"}:
        product_4 = wide.constant(2) * cos_lat2 * cos_lat1 * wide.cos(product)
        ratio = product_4 * sin * chosen / plus_zero
    if "value" in call.want:
        results["value"] = wide.void(wide.constant(2) * wide.asin(sqrt), mask)
    if "grad lat1" in call.want:
        added_2 = product_3 + wide.constant(2) * wide.sin(lat1) * cos_lat2 * square
        checked = wide.void(cotangent * (-added_2 * chosen / plus_zero), mask)
        results["grad lat1"] = wide.cleared(checked, mask_cotangent)
    if "grad lon1" in call.want:
        cleared = wide.cleared(wide.void(cotangent * -ratio, mask), mask_cotangent)
        results["grad lon1"] = cleared
    if "grad lat2" in call.want:
        difference = product_3 - wide.constant(2) * wide.sin(lat2) * cos_lat1 * square
        checked_2 = wide.void(cotangent * (difference * chosen / plus_zero), mask)
        results["grad lat2"] = wide.cleared(checked_2, mask_cotangent)
    if "grad lon2" in call.want:
        cleared_2 = wide.cleared(wide.void(cotangent * ratio, mask), mask_cotangent)
        results["grad lon2"] = cleared_2
    return results


def _haversine_for_series(lat1: rt.Balls, lon1: rt.Balls, lat2: rt.Balls, lon2: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    cos_lat2 = wide.cos(lat2)
    cos_lat1 = wide.cos(lat1)
    product = wide.constant(1, 2) * (lon2 - lon1)
    sin = wide.sin(product)
    square = sin ** 2
    product_2 = wide.constant(1, 2) * (lat2 - lat1)
    sin_2 = wide.sin(product_2)
    sqrt = wide.sqrt(cos_lat2 * cos_lat1 * square + sin_2 ** 2)
    if call.want & {"grad lat1", "grad lon1", "grad lat2", "grad lon2"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
        sqrt_2 = wide.sqrt((wide.constant(1) + sqrt) * (wide.constant(1) - sqrt))
        product_3 = sqrt * sqrt_2
    if call.want & {"grad lat1", "grad lat2"}:
        ratio = cotangent * sin_2 * wide.cos(product_2) / product_3
    if call.want & {"grad lon1", "grad lon2"}:
        product_4 = cotangent * cos_lat2 * cos_lat1 * wide.cos(product) * sin
        ratio_2 = product_4 / product_3
    if "value" in call.want:
        results["value"] = wide.constant(2) * wide.asin(sqrt)
    if "grad lat1" in call.want:
        ratio_3 = cotangent * wide.sin(lat1) * cos_lat2 * square / product_3
        chosen = wide.where(mask_cotangent, wide.constant(0), -(ratio + ratio_3))
        results["grad lat1"] = chosen
    if "grad lon1" in call.want:
        results["grad lon1"] = wide.where(mask_cotangent, wide.constant(0), -ratio_2)
    if "grad lat2" in call.want:
        ratio_4 = cotangent * wide.sin(lat2) * cos_lat1 * square / product_3
        chosen_2 = wide.where(mask_cotangent, wide.constant(0), ratio - ratio_4)
        results["grad lat2"] = chosen_2
    if "grad lon2" in call.want:
        results["grad lon2"] = wide.where(mask_cotangent, wide.constant(0), ratio_2)
    return results


def _haversine_with_alternatives(lat1: rt.Balls, lon1: rt.Balls, lat2: rt.Balls, lon2: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    cos_lat2 = wide.cos(lat2)
    cos_lat1 = wide.cos(lat1)
    product = cos_lat2 * cos_lat1
    difference = lon2 - lon1
    product_2 = wide.constant(1, 2) * difference
    sin = wide.sin(product_2)
    square = sin ** 2
    product_3 = wide.constant(1, 2) * (lat2 - lat1)
    sin_2 = wide.sin(product_3)
    added = product * square + sin_2 ** 2
    sqrt = wide.sqrt(added)
    mask = (lat2 > wide.constant(13176795, 8388608)) | (lat1 < wide.constant(-13176795, 8388608)) | (lon1 > wide.constant(13176795, 2097152)) | (lon1 < wide.constant(-13176795, 2097152)) | (lat1 > wide.constant(13176795, 8388608)) | (lon2 < wide.constant(-13176795, 2097152)) | (lon2 > wide.constant(13176795, 2097152)) | (lat2 < wide.constant(-13176795, 8388608))
    if call.want & {"grad lat1", "grad lon1", "grad lat2", "grad lon2"}:
        chosen = wide.where(added > wide.constant(0), wide.constant(1, 2) / sqrt, wide.constant(0))
        mask_lat1 = wide.equal(lat1, wide.constant(-884279719003555, 562949953421312))
        mask_lat2 = wide.equal(lat2, wide.constant(884279719003555, 562949953421312))
        sin_3 = wide.sin(wide.constant(884279719003555, 562949953421312))
        added_2 = wide.constant(1) + sin_3
        difference_2 = sin_3 - wide.constant(1)
        sin_4 = wide.sin(wide.constant(1, 2) * difference)
        square_2 = sin_4 ** 2
        square_3 = sin_3 ** 2
        mask_2 = -(added_2 * difference_2 * square_2 / square_3) <= wide.constant(1, 8)
        square_4 = added_2 ** 2
        square_5 = square_4 ** 2
        square_6 = difference_2 ** 2
        product_4 = wide.constant(7, 256) * (square_5 * added_2) * square_6 ** 2
        square_7 = square_2 ** 2
        square_8 = square_3 ** 2
        ratio = product_4 * (square_7 * sin_4) ** 2 / (square_8 ** 2 * sin_3)
        product_5 = wide.constant(5, 128) * square_5 * (square_6 * difference_2)
        product_6 = square_3 * sin_3
        magnitude = wide.absolute(-(product_5 * square_7 ** 2 / (product_6 ** 2 * sin_3)))
        added_3 = wide.absolute(-ratio) + magnitude
        mask_3 = mask_lat1 & mask_lat2 & mask_2 & (added_3 <= wide.constant(1, 1048576))
        difference_3 = wide.constant(1) - wide.constant(1, 2) * added_2 * square_2 / sin_3
        product_7 = wide.constant(1, 16) * (square_4 * added_2) * square_6 * (square_2 * sin_4) ** 2
        ratio_2 = wide.constant(1, 8) * square_4 * difference_2 * square_7 / product_6
        blur = wide.blur(difference_3 - product_7 / (square_8 * sin_3) - ratio_2, added_3)
        chosen_2 = wide.where(mask_3, (wide.constant(1) - sin_3) * blur, wide.of([np.nan]))
        product_8 = (wide.constant(1) + sqrt) * wide.best(wide.constant(1) - sqrt, chosen_2)
        plus_zero = wide.plus_zero(wide.sqrt(product_8))
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad lat1", "grad lat2"}:
        product_9 = wide.constant(2) * sin_2 * wide.cos(product_3)
        product_10 = wide.constant(1, 2) * (lat1 - lat2)
        cos = wide.cos(product_10)
        product_11 = wide.sin(product_10) * cos
        square_9 = wide.sin(wide.constant(1, 2) * (lon1 - lon2)) ** 2
        sqrt_2 = wide.sqrt(cos ** 2 - product * square_9)
    if call.want & {"grad lon1", "grad lon2"}:
        product_12 = wide.constant(2) * cos_lat2 * cos_lat1 * wide.cos(product_2)
        ratio_3 = product_12 * sin * chosen / plus_zero
    if "value" in call.want:
        results["value"] = wide.void(wide.constant(2) * wide.asin(sqrt), mask)
    if "grad lat1" in call.want:
        sin_lat1 = wide.sin(lat1)
        added_4 = product_9 + wide.constant(2) * sin_lat1 * cos_lat2 * square
        product_13 = wide.constant(2) * (product_11 - sin_lat1 * cos_lat2 * square_9)
        best = wide.best(-added_4 * chosen / plus_zero, product_13 * chosen / sqrt_2)
        cleared = wide.cleared(wide.void(cotangent * best, mask), mask_cotangent)
        results["grad lat1"] = cleared
    if "grad lon1" in call.want:
        cleared_2 = wide.cleared(wide.void(cotangent * -ratio_3, mask), mask_cotangent)
        results["grad lon1"] = cleared_2
    if "grad lat2" in call.want:
        sin_lat2 = wide.sin(lat2)
        difference_4 = product_9 - wide.constant(2) * sin_lat2 * cos_lat1 * square
        product_14 = wide.constant(2) * (sin_lat2 * cos_lat1 * square_9 + product_11)
        best_2 = wide.best(difference_4 * chosen / plus_zero, -(product_14 * chosen / sqrt_2))
        cleared_3 = wide.cleared(wide.void(cotangent * best_2, mask), mask_cotangent)
        results["grad lat2"] = cleared_3
    if "grad lon2" in call.want:
        cleared_4 = wide.cleared(wide.void(cotangent * ratio_3, mask), mask_cotangent)
        results["grad lon2"] = cleared_4
    return results


haversine.for_series = _haversine_for_series
haversine.with_alternatives = _haversine_with_alternatives
haversine.report = rt.Report(
    rewrites=("hypot", "series", "laws of exp and log"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            72.0,
            0.46,
            0,
            worst_input={
                "lat1": -7.865561890700718e-07,
                "lon1": 6.149640827201766,
                "lat2": -2.8925399483677406e-08,
                "lon2": -0.16194496225349322,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            11000000.0,
            0.73,
            0,
            worst_input={
                "lat1": -1.5707963232198683,
                "lon1": 9.49416293153156e-100,
                "lat2": 0.5840640511430419,
                "lon2": 1.570796223491605,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            902.0,
            0.51,
            0,
            worst_input={
                "lat1": 0.00010703074,
                "lon1": -0.00028469987,
                "lat2": -8.787084e-15,
                "lon2": 6.283185,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            3860000.0,
            0.88,
            0,
            worst_input={
                "lat1": -5.0157063e-29,
                "lon1": 1.5707966,
                "lat2": 0.2214419,
                "lon2": 1.6999443e-16,
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.85e+18,
            1.26,
            8,
            worst_input={
                "lat1": 5.301141721810348e-212,
                "lon1": -1.5024721715519414e-285,
                "lat2": -1.5654710044302866e-245,
                "lon2": 2.6295124560290098e-185,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            1.97,
            10,
            worst_input={
                "lat1": 8.638614605339093e-247,
                "lon1": -6.110871417744258e-282,
                "lat2": -1.4344364627405707e-285,
                "lon2": -1.8961438873125633e-227,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            2680000.0,
            0.69,
            2,
            worst_input={
                "lat1": -3.9792503e-36,
                "lon1": 3.0832218e-35,
                "lat2": -5.794732e-23,
                "lon2": -1.6001951e-34,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            1.48,
            8,
            worst_input={"lat1": -1.5707963, "lon1": 2.7851183, "lat2": 1.5707963, "lon2": -3.575618},
        ),
    ),
    careful_share=0.257,
)
