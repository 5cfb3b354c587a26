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
    difference = lon2 - lon1
    product = 0.5 * difference
    sin = np.sin(product)
    square = np.square(sin)
    product_2 = cos_lat2 * cos_lat1 * square
    difference_2 = lat2 - lat1
    product_3 = 0.5 * difference_2
    sin_2 = np.sin(product_3)
    added = product_2 + np.square(sin_2)
    sqrt = np.sqrt(added)
    mask_lat2 = lat2 > 1.5707963705062866
    mask_lat1 = lat1 < -1.5707963705062866
    mask_lon1 = lon1 > 6.2831854820251465
    mask_lon1_2 = lon1 < -6.2831854820251465
    mask_lat1_2 = lat1 > 1.5707963705062866
    mask_lon2 = lon2 < -6.2831854820251465
    mask_lon2_2 = lon2 > 6.2831854820251465
    mask_lat2_2 = lat2 < -1.5707963705062866
    magnitude = np.abs(product_3)
    mask = 4194304.0 * call.slack < magnitude
    product_4 = 262144.0 * call.slack
    mask_2 = np.abs(product_3 * np.cos(product_3)) <= product_4 * np.abs(sin_2)
    mask_3 = ~mask_2
    magnitude_2 = np.abs(added)
    magnitude_3 = np.abs(product_2)
    mask_4 = product_4 * magnitude_2 < magnitude_3
    mask_5 = 268435456.0 * call.slack < np.abs(product)
    product_5 = 16777216.0 * call.slack
    mask_6 = np.abs(product * np.cos(product)) <= product_5 * np.abs(sin)
    mask_7 = call.full_precision & (mask_5 | ~mask_6)
    mask_8 = difference_2 == 0.0
    mask_9 = cos_lat1 == 0.0
    mask_10 = cos_lat2 == 0.0
    mask_11 = difference == 0.0
    product_6 = call.tiny * 1048576.0
    mask_12 = (mask_8 & (mask_9 | mask_10 | mask_11)) | ((product_6 < magnitude_3) & (added == 0.0))
    mask_13 = (magnitude_2 < call.tiny) & ~mask_12
    difference_3 = 1.0 - sqrt
    product_7 = (1.0 + sqrt) * difference_3
    plus_zero = np.add(np.sqrt(product_7), 0.0)
    if call.want & {"value", "grad lat1", "grad lon1", "grad lon2"}:
        product_8 = 8.0 * call.slack
    if call.want & {"grad lat1", "grad lon1", "grad lat2", "grad lon2"}:
        chosen = arrays.where(added > 0.0, 0.5 / sqrt, 0.0)
        magnitude_4 = np.abs(difference_3)
        product_9 = call.tiny * 2.0
        mask_14 = np.abs(chosen) > 256.0
        mask_15 = ~(difference_3 == 0.0) & (np.abs(product_7) < call.tiny)
        product_10 = call.tiny * 512.0
        mask_16 = chosen == 0.0
        mask_17 = np.abs(plus_zero) < 0.00390625
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad lat1", "grad lon1", "grad lon2"}:
        mask_18 = product_8 * magnitude_4 < sqrt
    if call.want & {"grad lat1", "grad lat2"}:
        cos = np.cos(product_3)
        product_11 = 2.0 * sin_2 * cos
        mask_19 = 64.0 * call.slack < magnitude
        mask_20 = np.abs(-(product_3 * np.sin(product_3))) <= 4.0 * call.slack * np.abs(cos)
        mask_21 = ~mask_20
        magnitude_5 = np.abs(product_11)
        mask_22 = product_6 < magnitude_5
    if call.want & {"grad lon1", "grad lon2"}:
        product_12 = 2.0 * cos_lat2
        cos_2 = np.cos(product)
        product_13 = product_12 * cos_lat1 * cos_2 * sin
        product_14 = product_13 * chosen
        ratio = product_14 / plus_zero
        mask_23 = np.abs(-(product * np.sin(product))) <= product_5 * np.abs(cos_2)
        mask_24 = call.full_precision & (mask_5 | ~mask_23)
        mask_25 = product_12 == 0.0
        mask_26 = ~(mask_9 | mask_11 | mask_25) & (np.abs(product_13) < product_9) & mask_14
        mask_27 = ~(mask_9 | mask_11 | mask_25 | mask_16) & (np.abs(product_14) < product_10) & mask_17
    if "value" in call.want:
        asin = np.arcsin(sqrt)
        mask_28 = mask_lat2 | mask_lat1 | mask_lon1 | mask_lon1_2 | mask_lat1_2 | mask_lon2 | mask_lon2_2 | mask_lat2_2 | mask | mask_3 | mask_4 | mask_7 | mask_13 | ~(np.abs(sqrt / plus_zero) <= product_8 * np.abs(asin))
        results["value"] = arrays.void(2.0 * asin, mask_28)
    if "grad lat1" in call.want:
        product_15 = 2.0 * np.sin(lat1)
        added_2 = product_11 + product_15 * cos_lat2 * square
        negated = -added_2
        product_16 = negated * chosen
        ratio_2 = product_16 / plus_zero
        magnitude_6 = np.abs(negated)
        mask_29 = call.full_precision & (product_5 * magnitude_6 < magnitude_5)
        mask_30 = mask_8 & (mask_10 | mask_11 | (product_15 == 0.0))
        mask_31 = mask_22 & (added_2 == 0.0)
        mask_32 = (magnitude_6 < product_9) & ~(mask_30 | mask_31) & mask_14
        mask_33 = (np.abs(product_16) < product_10) & ~(mask_30 | mask_31 | mask_16) & mask_17
        mask_34 = mask_lat2 | mask_lat1 | mask_lon1 | mask_lon1_2 | mask_lat1_2 | mask_lon2 | mask_lon2_2 | mask_lat2_2 | mask | mask_19 | mask_3 | mask_21 | mask_4 | mask_7 | mask_29 | mask_18 | mask_13 | mask_32 | mask_15 | mask_33 | ~(np.abs(ratio_2) < np.inf)
        cleared = arrays.cleared(arrays.void(cotangent * ratio_2, mask_34), mask_cotangent)
        results["grad lat1"] = cleared
    if "grad lon1" in call.want:
        negated_2 = -ratio
        mask_35 = mask_lat2 | mask_lat1 | mask_lon1 | mask_lon1_2 | mask_lat1_2 | mask_lon2 | mask_lon2_2 | mask_lat2_2 | mask | mask_3 | mask_4 | mask_7 | mask_18 | mask_13 | mask_24 | mask_26 | mask_15 | mask_27 | ~(np.abs(negated_2) < np.inf)
        cleared_2 = arrays.cleared(arrays.void(cotangent * negated_2, mask_35), mask_cotangent)
        results["grad lon1"] = cleared_2
    if "grad lat2" in call.want:
        product_17 = 2.0 * np.sin(lat2)
        difference_4 = product_11 - product_17 * cos_lat1 * square
        product_18 = difference_4 * chosen
        ratio_3 = product_18 / plus_zero
        magnitude_7 = np.abs(difference_4)
        mask_36 = call.full_precision & (product_5 * magnitude_7 < magnitude_5)
        mask_37 = mask_8 & (mask_9 | mask_11 | (product_17 == 0.0))
        mask_38 = (difference_4 == 0.0) & mask_22
        mask_39 = (magnitude_7 < product_9) & ~(mask_37 | mask_38) & mask_14
        mask_40 = ~(mask_37 | mask_38 | mask_16) & (np.abs(product_18) < product_10) & mask_17
        mask_41 = mask_lat2 | mask_lat1 | mask_lon1 | mask_lon1_2 | mask_lat1_2 | mask_lon2 | mask_lon2_2 | mask_lat2_2 | mask | mask_19 | mask_3 | mask_21 | mask_4 | mask_7 | mask_36 | (16.0 * call.slack * magnitude_4 < sqrt) | mask_13 | mask_39 | mask_15 | mask_40 | ~(np.abs(ratio_3) < np.inf)
        cleared_3 = arrays.cleared(arrays.void(cotangent * ratio_3, mask_41), mask_cotangent)
        results["grad lat2"] = cleared_3
    if "grad lon2" in call.want:
        mask_42 = mask_lat2 | mask_lat1 | mask_lon1 | mask_lon1_2 | mask_lat1_2 | mask_lon2 | mask_lon2_2 | mask_lat2_2 | mask | mask_3 | mask_4 | mask_7 | mask_18 | mask_13 | mask_24 | mask_26 | mask_15 | mask_27 | ~(np.abs(ratio) < np.inf)
        cleared_4 = arrays.cleared(arrays.void(cotangent * ratio, mask_42), mask_cotangent)
        results["grad lon2"] = cleared_4
    return results


@haversine.tries_first(minds_underflow=True)
def _(lat1: rt.Array, lon1: rt.Array, lat2: rt.Array, lon2: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    cos_lat2 = np.cos(lat2)
    cos_lat1 = np.cos(lat1)
    product = 0.5 * (lon2 - lon1)
    sin = np.sin(product)
    square = np.square(sin)
    product_2 = cos_lat2 * cos_lat1 * square
    product_3 = 0.5 * (lat2 - lat1)
    sin_2 = np.sin(product_3)
    added = product_2 + np.square(sin_2)
    sqrt = np.sqrt(added)
    product_4 = 262144.0 * call.slack
    mask = np.abs(product_3 * np.cos(product_3)) <= product_4 * np.abs(sin_2)
    mask_2 = ~mask
    product_5 = 16777216.0 * call.slack
    mask_3 = np.abs(product * np.cos(product)) <= product_5 * np.abs(sin)
    mask_4 = call.full_precision & ~mask_3
    mask_5 = product_4 * np.abs(added) < np.abs(product_2)
    difference = 1.0 - sqrt
    sqrt_2 = np.sqrt((1.0 + sqrt) * difference)
    arrays.expect_at_most(lat2, 1.5707963705062866)
    arrays.expect_at_least(lat1, -1.5707963705062866)
    arrays.expect_at_most(lon1, 6.2831854820251465)
    arrays.expect_at_least(lon1, -6.2831854820251465)
    arrays.expect_at_most(lat1, 1.5707963705062866)
    arrays.expect_at_least(lon2, -6.2831854820251465)
    arrays.expect_at_most(lon2, 6.2831854820251465)
    arrays.expect_at_least(lat2, -1.5707963705062866)
    arrays.expect_at_most(np.abs(product), 1048576.0)
    arrays.expect_at_most(np.abs(product_3), 1048576.0)
    if call.want & {"value", "grad lat1", "grad lon1", "grad lon2"}:
        product_6 = 8.0 * call.slack
    if call.want & {"grad lat1", "grad lon1", "grad lat2", "grad lon2"}:
        chosen = arrays.where(added > 0.0, 0.5 / sqrt, 0.0)
        magnitude = np.abs(difference)
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad lat1", "grad lon1", "grad lon2"}:
        mask_6 = product_6 * magnitude < sqrt
    if call.want & {"grad lat1", "grad lat2"}:
        cos = np.cos(product_3)
        product_7 = 2.0 * sin_2 * cos
        mask_7 = np.abs(product_3 * np.sin(product_3)) <= 4.0 * call.slack * np.abs(cos)
        mask_8 = ~mask_7
        magnitude_2 = np.abs(product_7)
    if call.want & {"grad lon1", "grad lon2"}:
        cos_2 = np.cos(product)
        ratio = 2.0 * cos_lat2 * cos_lat1 * cos_2 * sin * chosen / sqrt_2
        mask_9 = np.abs(product * np.sin(product)) <= product_5 * np.abs(cos_2)
        mask_10 = mask_2 | (call.full_precision & ~mask_9) | mask_4 | mask_5 | mask_6
    if "value" in call.want:
        asin = np.arcsin(sqrt)
        mask_11 = mask_2 | mask_4 | mask_5 | ~(sqrt / sqrt_2 <= product_6 * np.abs(asin))
        results["value"] = arrays.void(2.0 * asin, mask_11)
    if "grad lat1" in call.want:
        added_2 = product_7 + 2.0 * np.sin(lat1) * cos_lat2 * square
        mask_12 = call.full_precision & (product_5 * np.abs(added_2) < magnitude_2)
        checked = arrays.void(cotangent * (-added_2 * chosen / sqrt_2), mask_8 | mask_2 | mask_4 | mask_5 | mask_12 | mask_6)
        results["grad lat1"] = arrays.cleared(checked, mask_cotangent)
    if "grad lon1" in call.want:
        cleared = arrays.cleared(arrays.void(cotangent * -ratio, mask_10), mask_cotangent)
        results["grad lon1"] = cleared
    if "grad lat2" in call.want:
        difference_2 = product_7 - 2.0 * np.sin(lat2) * cos_lat1 * square
        mask_13 = call.full_precision & (product_5 * np.abs(difference_2) < magnitude_2)
        mask_14 = mask_8 | mask_2 | mask_4 | mask_5 | mask_13 | (16.0 * call.slack * magnitude < sqrt)
        checked_2 = arrays.void(cotangent * (difference_2 * chosen / sqrt_2), mask_14)
        results["grad lat2"] = arrays.cleared(checked_2, mask_cotangent)
    if "grad lon2" in call.want:
        cleared_2 = arrays.cleared(arrays.void(cotangent * ratio, mask_10), mask_cotangent)
        results["grad lon2"] = cleared_2
    return results
