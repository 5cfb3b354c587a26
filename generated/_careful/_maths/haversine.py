# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def haversine(lat1: rt.Balls, lon1: rt.Balls, lat2: rt.Balls, lon2: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    cos_lat2 = wide.cos(lat2)
    cos_lat1 = wide.cos(lat1)
    product = cos_lat2 * cos_lat1
    product_2 = wide.constant(1, 2) * (lon2 - lon1)
    sin = wide.sin(product_2)
    square = sin ** 2
    product_3 = wide.constant(1, 2) * (lat2 - lat1)
    sin_2 = wide.sin(product_3)
    added = product * square + sin_2 ** 2
    sqrt = wide.sqrt(added)
    mask_lat2 = lat2 > wide.constant(13176795, 8388608)
    mask_lat1 = lat1 < wide.constant(-13176795, 8388608)
    mask_lon1 = lon1 > wide.constant(13176795, 2097152)
    mask_lon1_2 = lon1 < wide.constant(-13176795, 2097152)
    mask_lat1_2 = lat1 > wide.constant(13176795, 8388608)
    mask_lon2 = lon2 < wide.constant(-13176795, 2097152)
    mask_lon2_2 = lon2 > wide.constant(13176795, 2097152)
    mask_lat2_2 = lat2 < wide.constant(-13176795, 8388608)
    if call.want & {"grad lat1", "grad lon1", "grad lat2", "grad lon2"}:
        mask = added > wide.constant(0)
        sqrt_2 = wide.sqrt((wide.constant(1) + sqrt) * (wide.constant(1) - sqrt))
        product_4 = sqrt * sqrt_2
        mask_2 = mask_lat2 | wide.isnan(lat2) | mask_lat1 | mask_lon1 | wide.isnan(lat1) | wide.isnan(lon1) | mask_lon1_2 | mask_lat1_2 | mask_lon2 | mask_lon2_2 | wide.isnan(lon2) | mask_lat2_2
    if call.want & {"grad lat1", "grad lat2"}:
        product_5 = sin_2 * wide.cos(product_3)
    if call.want & {"grad lon1", "grad lon2"}:
        ratio = product * wide.cos(product_2) * sin / product_4
    if "value" in call.want:
        mask_3 = mask_lat2 | mask_lat1 | mask_lon1 | mask_lon1_2 | mask_lat1_2 | mask_lon2 | mask_lon2_2 | mask_lat2_2
        results["value"] = wide.void(wide.constant(2) * wide.asin(sqrt), mask_3)
    if "grad lat1" in call.want:
        ratio_2 = -(product_5 + wide.sin(lat1) * cos_lat2 * square) / product_4
        weighted = wide.weighted(cotangent, wide.where(mask, ratio_2, wide.constant(0)))
        results["grad lat1"] = wide.void(weighted, mask_2)
    if "grad lon1" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask, -ratio, wide.constant(0)))
        results["grad lon1"] = wide.void(weighted_2, mask_2)
    if "grad lat2" in call.want:
        ratio_3 = (product_5 - wide.sin(lat2) * cos_lat1 * square) / product_4
        weighted_3 = wide.weighted(cotangent, wide.where(mask, ratio_3, wide.constant(0)))
        results["grad lat2"] = wide.void(weighted_3, mask_2)
    if "grad lon2" in call.want:
        weighted_4 = wide.weighted(cotangent, wide.where(mask, ratio, wide.constant(0)))
        results["grad lon2"] = wide.void(weighted_4, mask_2)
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
    mask_lat2 = lat2 > wide.constant(13176795, 8388608)
    mask_lat1 = lat1 < wide.constant(-13176795, 8388608)
    mask_lon1 = lon1 > wide.constant(13176795, 2097152)
    mask_lon1_2 = lon1 < wide.constant(-13176795, 2097152)
    mask_lat1_2 = lat1 > wide.constant(13176795, 8388608)
    mask_lon2 = lon2 < wide.constant(-13176795, 2097152)
    mask_lon2_2 = lon2 > wide.constant(13176795, 2097152)
    mask_lat2_2 = lat2 < wide.constant(-13176795, 8388608)
    if call.want & {"grad lat1", "grad lon1", "grad lat2", "grad lon2"}:
        mask = added > wide.constant(0)
        mask_lat1_3 = wide.equal(lat1, wide.constant(-884279719003555, 562949953421312))
        mask_lat2_3 = wide.equal(lat2, wide.constant(884279719003555, 562949953421312))
        magnitude = wide.absolute(wide.constant(2) * (lon1 - wide.constant(1, 2)))
        sin_3 = wide.sin(wide.constant(884279719003555, 562949953421312))
        added_2 = wide.constant(1) + sin_3
        difference_2 = wide.constant(1) - sin_3
        negated = -difference_2
        sin_4 = wide.sin(wide.constant(1, 2) * difference)
        square_2 = sin_4 ** 2
        square_3 = sin_3 ** 2
        mask_2 = -(added_2 * negated * square_2 / square_3) <= wide.constant(1, 8)
        square_4 = added_2 ** 2
        square_5 = square_4 ** 2
        square_6 = negated ** 2
        product_4 = wide.constant(7, 256) * (square_5 * added_2) * square_6 ** 2
        square_7 = square_2 ** 2
        square_8 = square_3 ** 2
        ratio = product_4 * (square_7 * sin_4) ** 2 / (square_8 ** 2 * sin_3)
        product_5 = wide.constant(5, 128) * square_5 * (square_6 * negated) * square_7 ** 2
        product_6 = square_3 * sin_3
        added_3 = wide.absolute(-ratio) + wide.absolute(-(product_5 / (product_6 ** 2 * sin_3)))
        mask_3 = mask_lat1_3 & mask_lat2_3 & (magnitude <= wide.constant(1, 8)) & mask_2 & (added_3 <= wide.constant(1, 1048576))
        difference_3 = wide.constant(1) - wide.constant(1, 2) * added_2 * square_2 / sin_3
        product_7 = wide.constant(1, 16) * (square_4 * added_2) * square_6 * (square_2 * sin_4) ** 2
        ratio_2 = wide.constant(1, 8) * square_4 * negated * square_7 / product_6
        blur = wide.blur(difference_3 - product_7 / (square_8 * sin_3) - ratio_2, added_3)
        chosen = wide.where(mask_3, difference_2 * blur, wide.of([np.nan]))
        product_8 = (wide.constant(1) + sqrt) * wide.best(wide.constant(1) - sqrt, chosen)
        product_9 = sqrt * wide.sqrt(product_8)
        mask_4 = mask_lat2 | wide.isnan(lat2) | mask_lat1 | mask_lon1 | wide.isnan(lat1) | wide.isnan(lon1) | mask_lon1_2 | mask_lat1_2 | mask_lon2 | mask_lon2_2 | wide.isnan(lon2) | mask_lat2_2
    if call.want & {"grad lat1", "grad lat2"}:
        product_10 = sin_2 * wide.cos(product_3)
    if call.want & {"grad lon1", "grad lon2"}:
        ratio_3 = product * wide.cos(product_2) * sin / product_9
    if "value" in call.want:
        mask_5 = mask_lat2 | mask_lat1 | mask_lon1 | mask_lon1_2 | mask_lat1_2 | mask_lon2 | mask_lon2_2 | mask_lat2_2
        results["value"] = wide.void(wide.constant(2) * wide.asin(sqrt), mask_5)
    if "grad lat1" in call.want:
        ratio_4 = -(product_10 + wide.sin(lat1) * cos_lat2 * square) / product_9
        weighted = wide.weighted(cotangent, wide.where(mask, ratio_4, wide.constant(0)))
        results["grad lat1"] = wide.void(weighted, mask_4)
    if "grad lon1" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask, -ratio_3, wide.constant(0)))
        results["grad lon1"] = wide.void(weighted_2, mask_4)
    if "grad lat2" in call.want:
        ratio_5 = (product_10 - wide.sin(lat2) * cos_lat1 * square) / product_9
        weighted_3 = wide.weighted(cotangent, wide.where(mask, ratio_5, wide.constant(0)))
        results["grad lat2"] = wide.void(weighted_3, mask_4)
    if "grad lon2" in call.want:
        weighted_4 = wide.weighted(cotangent, wide.where(mask, ratio_3, wide.constant(0)))
        results["grad lon2"] = wide.void(weighted_4, mask_4)
    return results


haversine.with_alternatives = _haversine_with_alternatives
haversine.report = rt.Report(
    rewrites=("hypot", "polynomial", "series"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            219.0,
            0.43,
            0,
            worst_input={
                "lat1": -0.001874092732594485,
                "lon1": 0.0018740927276946527,
                "lat2": 3.9249497905811953e-07,
                "lon2": -6.283185288351339,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            1020000.0,
            0.72,
            0,
            worst_input={
                "lat1": -1.5707963267948963,
                "lon1": 6.283182561130387,
                "lat2": 5.367797106178483e-08,
                "lon2": 5.36779710617848e-08,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            211.0,
            0.49,
            0,
            worst_input={
                "lat1": 9.7797056e-05,
                "lon1": -6.283185,
                "lat2": 8.8373905e-05,
                "lon2": 0.0027475848,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            12300000.0,
            0.89,
            0,
            worst_input={"lat1": -0.78401196, "lon1": 6.283185, "lat2": 0.80711067, "lon2": -1.9371875e-07},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            2.14e+18,
            1.23,
            8,
            worst_input={
                "lat1": 4.644704929390503e-205,
                "lon1": 8.02251915950811e-276,
                "lat2": 1.8958334873760915e-248,
                "lon2": 2.393585881887839e-165,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            1.93,
            10,
            worst_input={
                "lat1": 1.0074991849397594e-209,
                "lon1": -3.4456611857169565e-201,
                "lat2": 4.8678451183201437e-222,
                "lon2": 7.845688187207957e-263,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            266000000.0,
            0.64,
            1,
            worst_input={
                "lat1": -2.1750267e-29,
                "lon1": 3.3956868e-34,
                "lat2": 2.157471e-36,
                "lon2": 1.12146944e-32,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            1.34,
            6,
            worst_input={
                "lat1": -2.1750267e-29,
                "lon1": 3.3956868e-34,
                "lat2": 2.157471e-36,
                "lon2": 1.12146944e-32,
            },
        ),
    ),
    careful_share=0.142,
)
