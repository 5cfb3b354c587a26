# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "haversine",
        (
            rt.Argument("lat1", domain=rt.Domain(lo=-1.5707963267948966, hi=1.5707963267948966)),
            rt.Argument("lon1", domain=rt.Domain(lo=-6.283185307179586, hi=6.283185307179586)),
            rt.Argument("lat2", domain=rt.Domain(lo=-1.5707963267948966, hi=1.5707963267948966)),
            rt.Argument("lon2", domain=rt.Domain(lo=-6.283185307179586, hi=6.283185307179586)),
        ),
    ),
    rt.Built("numpy", "maths", "haversine"),
)
def haversine(lat1: rt.Array, lon1: rt.Array, lat2: rt.Array, lon2: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The distance between two points on the unit sphere, from their latitudes and longitudes in radians.

    Arguments:
        lat1: shape (...), in [-1.5707963267948966, 1.5707963267948966]
        lon1: shape (...), in [-6.283185307179586, 6.283185307179586]
        lat2: shape (...), in [-1.5707963267948966, 1.5707963267948966]
        lon2: shape (...), in [-6.283185307179586, 6.283185307179586]

    Returns:
        shape (...), in [0, 3.141592653589793]
    """
    results: dict[str, object] = {}
    cos_lat2 = np.cos(lat2)
    cos_lat1 = np.cos(lat1)
    product = cos_lat2 * cos_lat1
    difference = lon2 - lon1
    product_2 = 0.5 * difference
    sin = np.sin(product_2)
    square = np.square(sin)
    product_3 = product * square
    difference_2 = lat2 - lat1
    product_4 = 0.5 * difference_2
    sin_2 = np.sin(product_4)
    square_2 = np.square(sin_2)
    added = product_3 + square_2
    sqrt = np.sqrt(added)
    mask_lat2 = lat2 > 1.5707963705062866
    mask_lat1 = lat1 < -1.5707963705062866
    mask_lon1 = lon1 > 6.2831854820251465
    mask_lon1_2 = lon1 < -6.2831854820251465
    mask_lat1_2 = lat1 > 1.5707963705062866
    mask_lon2 = lon2 < -6.2831854820251465
    mask_lon2_2 = lon2 > 6.2831854820251465
    mask_lat2_2 = lat2 < -1.5707963705062866
    mask = 4194304.0 * call.slack < np.abs(product_4)
    product_5 = 262144.0 * call.slack
    mask_2 = np.abs(product_4 * np.cos(product_4)) <= product_5 * np.abs(sin_2)
    mask_3 = ~mask_2
    magnitude = np.abs(added)
    magnitude_2 = np.abs(product_3)
    mask_4 = product_5 * magnitude < magnitude_2
    mask_5 = 268435456.0 * call.slack < np.abs(product_2)
    product_6 = 16777216.0 * call.slack
    mask_6 = np.abs(product_2 * np.cos(product_2)) <= product_6 * np.abs(sin)
    mask_7 = call.full_precision & (mask_5 | ~mask_6)
    mask_8 = difference_2 == 0.0
    mask_9 = cos_lat1 == 0.0
    mask_10 = cos_lat2 == 0.0
    mask_11 = difference == 0.0
    mask_12 = mask_9 | mask_10 | mask_11
    product_7 = call.tiny * 1048576.0
    mask_13 = product_7 < magnitude_2
    mask_14 = (magnitude < call.tiny) & ~((mask_8 & mask_12) | (mask_13 & (added == 0.0)))
    difference_3 = 1.0 - sqrt
    product_8 = (1.0 + sqrt) * difference_3
    product_9 = 8.0 * call.slack
    if call.want & {"grad lat1", "grad lon1", "grad lat2", "grad lon2"}:
        mask_15 = added > 0.0
        difference_4 = product_3 - 1.0
        added_2 = difference_4 + square_2
        mask_16 = np.abs(added_2) < 1.0
        square_3 = np.square(added_2)
        polynomial = arrays.polynomial(square_3, ((-1.0, -2.8076291382657557e-120), (-1.0, -2.8076291382657557e-120)))
        chosen = arrays.where(mask_16, added_2 * polynomial, product_8)
        sqrt_2 = np.sqrt(chosen)
        product_10 = sqrt * sqrt_2
        mask_lat2_3 = np.isnan(lat2)
        mask_lat1_3 = np.isnan(lat1)
        mask_lon1_3 = np.isnan(lon1)
        mask_lon2_3 = np.isnan(lon2)
        maximum = arrays.maximum(arrays.maximum(1.0, square_2), magnitude_2)
        mask_17 = product_9 * np.abs(added_2) < maximum
        mask_18 = (mask_8 & (difference_4 == 0.0) & mask_13) | ((product_7 < np.abs(difference_4)) & (added_2 == 0.0))
        mask_19 = mask_16 & (np.abs(square_3) < call.tiny) & ~mask_18
        mask_20 = ~mask_16
        chosen_2 = arrays.where(call.full_precision, 4096.0, 64.0 * call.slack)
        mask_21 = mask_4 | (chosen_2 * np.abs(difference_3) < sqrt) | mask_14
        mask_22 = mask_20 & mask_21
        mask_23 = ~((mask_18 & mask_16) | ((difference_3 == 0.0) & mask_20))
        mask_24 = mask_23 & (np.abs(chosen) < call.tiny * 2.0)
        magnitude_3 = np.abs(product_10)
        mask_25 = magnitude_3 < 0.00390625
        mask_26 = (magnitude_3 < call.tiny) & ~((sqrt == 0.0) | (sqrt_2 == 0.0))
    if call.want & {"grad lat1", "grad lat2"}:
        cos = np.cos(product_4)
        product_11 = sin_2 * cos
        mask_27 = np.abs(-(product_4 * np.sin(product_4))) <= product_5 * np.abs(cos)
        mask_28 = ~mask_27
        magnitude_4 = np.abs(product_11)
        mask_29 = product_7 < magnitude_4
    if call.want & {"grad lon1", "grad lon2"}:
        cos_2 = np.cos(product_2)
        product_12 = product * cos_2 * sin
        ratio = product_12 / product_10
        mask_30 = np.abs(-(product_2 * np.sin(product_2))) <= product_6 * np.abs(cos_2)
        mask_31 = mask_17 | (call.full_precision & (mask_5 | ~mask_30)) | mask_19 | mask_22 | mask_24 | (~mask_12 & (np.abs(product_12) < call.tiny) & mask_25) | mask_26
        mask_32 = mask_lat2 | mask_lat2_3 | mask_lat1 | mask_lon1 | mask_lat1_3 | mask_lon1_3 | mask_lon1_2 | mask_lat1_2 | mask_lon2 | mask_lon2_2 | mask_lon2_3 | mask_lat2_2 | mask | mask_3 | mask_4 | mask_7 | mask_14 | (mask_15 & mask_31)
    if "value" in call.want:
        asin = np.arcsin(sqrt)
        mask_33 = np.abs(sqrt / np.sqrt(product_8)) <= product_9 * np.abs(asin)
        mask_34 = mask_lat2 | mask_lat1 | mask_lon1 | mask_lon1_2 | mask_lat1_2 | mask_lon2 | mask_lon2_2 | mask_lat2_2 | mask | mask_3 | mask_4 | mask_7 | mask_14 | ~mask_33
        results["value"] = arrays.void(2.0 * asin, mask_34)
    if "grad lat1" in call.want:
        sin_lat1 = np.sin(lat1)
        added_3 = product_11 + sin_lat1 * cos_lat2 * square
        negated = -added_3
        weighted = arrays.weighted(cotangent, arrays.where(mask_15, negated / product_10, 0.0))
        magnitude_5 = np.abs(negated)
        mask_35 = call.full_precision & (product_6 * magnitude_5 < magnitude_4)
        mask_36 = (mask_8 & ((sin_lat1 == 0.0) | mask_10 | mask_11)) | (mask_29 & (added_3 == 0.0))
        mask_37 = mask_28 | mask_17 | mask_35 | mask_19 | mask_22 | mask_24 | ((magnitude_5 < call.tiny) & ~mask_36 & mask_25) | mask_26
        mask_38 = mask_lat2 | mask_lat2_3 | mask_lat1 | mask_lon1 | mask_lat1_3 | mask_lon1_3 | mask_lon1_2 | mask_lat1_2 | mask_lon2 | mask_lon2_2 | mask_lon2_3 | mask_lat2_2 | mask | mask_3 | mask_4 | mask_7 | mask_14 | (mask_15 & mask_37)
        results["grad lat1"] = arrays.void(weighted, mask_38)
    if "grad lon1" in call.want:
        weighted_2 = arrays.weighted(cotangent, arrays.where(mask_15, -ratio, 0.0))
        results["grad lon1"] = arrays.void(weighted_2, mask_32)
    if "grad lat2" in call.want:
        sin_lat2 = np.sin(lat2)
        difference_5 = product_11 - sin_lat2 * cos_lat1 * square
        weighted_3 = arrays.weighted(cotangent, arrays.where(mask_15, difference_5 / product_10, 0.0))
        magnitude_6 = np.abs(difference_5)
        mask_39 = call.full_precision & (product_6 * magnitude_6 < magnitude_4)
        mask_40 = (mask_8 & (mask_9 | mask_11 | (sin_lat2 == 0.0))) | (mask_29 & (difference_5 == 0.0))
        mask_41 = mask_28 | mask_17 | mask_39 | mask_19 | mask_22 | mask_24 | ((magnitude_6 < call.tiny) & ~mask_40 & mask_25) | mask_26
        mask_42 = mask_lat2 | mask_lat2_3 | mask_lat1 | mask_lon1 | mask_lat1_3 | mask_lon1_3 | mask_lon1_2 | mask_lat1_2 | mask_lon2 | mask_lon2_2 | mask_lon2_3 | mask_lat2_2 | mask | mask_3 | mask_4 | mask_7 | mask_14 | (mask_15 & mask_41)
        results["grad lat2"] = arrays.void(weighted_3, mask_42)
    if "grad lon2" in call.want:
        weighted_4 = arrays.weighted(cotangent, arrays.where(mask_15, ratio, 0.0))
        results["grad lon2"] = arrays.void(weighted_4, mask_32)
    return results


@haversine.tries_first(minds_underflow=True)
def _(lat1: rt.Array, lon1: rt.Array, lat2: rt.Array, lon2: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    cos_lat2 = np.cos(lat2)
    cos_lat1 = np.cos(lat1)
    product = cos_lat2 * cos_lat1
    product_2 = 0.5 * (lon2 - lon1)
    sin = np.sin(product_2)
    square = np.square(sin)
    product_3 = product * square
    product_4 = 0.5 * (lat2 - lat1)
    sin_2 = np.sin(product_4)
    square_2 = np.square(sin_2)
    added = product_3 + square_2
    sqrt = np.sqrt(added)
    product_5 = 262144.0 * call.slack
    mask = np.abs(product_4 * np.cos(product_4)) <= product_5 * np.abs(sin_2)
    mask_2 = ~mask
    product_6 = 16777216.0 * call.slack
    mask_3 = np.abs(product_2 * np.cos(product_2)) <= product_6 * np.abs(sin)
    mask_4 = call.full_precision & ~mask_3
    magnitude = np.abs(product_3)
    mask_5 = product_5 * np.abs(added) < magnitude
    difference = 1.0 - sqrt
    product_7 = (1.0 + sqrt) * difference
    product_8 = 8.0 * call.slack
    arrays.expect_at_most(lat2, 1.5707963705062866)
    arrays.expect_at_least(lat1, -1.5707963705062866)
    arrays.expect_at_most(lon1, 6.2831854820251465)
    arrays.expect_at_least(lon1, -6.2831854820251465)
    arrays.expect_at_most(lat1, 1.5707963705062866)
    arrays.expect_at_least(lon2, -6.2831854820251465)
    arrays.expect_at_most(lon2, 6.2831854820251465)
    arrays.expect_at_least(lat2, -1.5707963705062866)
    arrays.expect_at_most(np.abs(product_2), 1048576.0)
    arrays.expect_at_most(np.abs(product_4), 1048576.0)
    if call.want & {"grad lat1", "grad lon1", "grad lat2", "grad lon2"}:
        mask_6 = added > 0.0
        added_2 = product_3 - 1.0 + square_2
        mask_7 = np.abs(added_2) < 1.0
        polynomial = arrays.polynomial(np.square(added_2), ((-1.0, -2.8076291382657557e-120), (-1.0, -2.8076291382657557e-120)))
        sqrt_2 = np.sqrt(arrays.where(mask_7, added_2 * polynomial, product_7))
        product_9 = sqrt * sqrt_2
        mask_8 = product_8 * np.abs(added_2) < arrays.maximum(arrays.maximum(1.0, square_2), magnitude)
        chosen = arrays.where(call.full_precision, 4096.0, 64.0 * call.slack)
        mask_9 = ~mask_7 & (mask_5 | (chosen * np.abs(difference) < sqrt))
        arrays.expect_at_least(lat2, -np.inf)
        arrays.expect_at_least(lat1, -np.inf)
        arrays.expect_at_least(lon1, -np.inf)
        arrays.expect_at_least(lon2, -np.inf)
    if call.want & {"grad lat1", "grad lat2"}:
        cos = np.cos(product_4)
        product_10 = sin_2 * cos
        mask_10 = np.abs(product_4 * np.sin(product_4)) <= product_5 * np.abs(cos)
        mask_11 = ~mask_10
        magnitude_2 = np.abs(product_10)
    if call.want & {"grad lon1", "grad lon2"}:
        cos_2 = np.cos(product_2)
        ratio = product * cos_2 * sin / product_9
        mask_12 = np.abs(product_2 * np.sin(product_2)) <= product_6 * np.abs(cos_2)
        mask_13 = mask_6 & ((call.full_precision & ~mask_12) | mask_8 | mask_9)
        mask_14 = mask_2 | mask_4 | mask_5 | mask_13
    if "value" in call.want:
        asin = np.arcsin(sqrt)
        mask_15 = mask_2 | mask_4 | mask_5 | ~(sqrt / np.sqrt(product_7) <= product_8 * np.abs(asin))
        results["value"] = arrays.void(2.0 * asin, mask_15)
    if "grad lat1" in call.want:
        added_3 = product_10 + np.sin(lat1) * cos_lat2 * square
        weighted = arrays.weighted(cotangent, arrays.where(mask_6, -added_3 / product_9, 0.0))
        mask_16 = call.full_precision & (product_6 * np.abs(added_3) < magnitude_2)
        mask_17 = mask_2 | mask_4 | mask_5 | (mask_6 & (mask_11 | mask_8 | mask_16 | mask_9))
        results["grad lat1"] = arrays.void(weighted, mask_17)
    if "grad lon1" in call.want:
        weighted_2 = arrays.weighted(cotangent, arrays.where(mask_6, -ratio, 0.0))
        results["grad lon1"] = arrays.void(weighted_2, mask_14)
    if "grad lat2" in call.want:
        difference_2 = product_10 - np.sin(lat2) * cos_lat1 * square
        weighted_3 = arrays.weighted(cotangent, arrays.where(mask_6, difference_2 / product_9, 0.0))
        mask_18 = call.full_precision & (product_6 * np.abs(difference_2) < magnitude_2)
        mask_19 = mask_2 | mask_4 | mask_5 | (mask_6 & (mask_11 | mask_8 | mask_18 | mask_9))
        results["grad lat2"] = arrays.void(weighted_3, mask_19)
    if "grad lon2" in call.want:
        weighted_4 = arrays.weighted(cotangent, arrays.where(mask_6, ratio, 0.0))
        results["grad lon2"] = arrays.void(weighted_4, mask_14)
    return results
