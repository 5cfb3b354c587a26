# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "boxcox",
        (rt.Argument("x", domain=rt.Domain(lo=0.0, ends="()")), rt.Argument("lmbda")),
    ),
    rt.Built("numpy", "maths", "boxcox"),
)
def boxcox(x: rt.Array, lmbda: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The Box-Cox power transform.

    Arguments:
        x: shape (...), in (0, inf)
        lmbda: shape (...), in [-inf, inf]

    Returns:
        shape (...)
    """
    results: dict[str, object] = {}
    mask_lmbda = lmbda == 0.0
    mask_x = x < 0.0
    mask = ~mask_lmbda
    if call.want & {"value", "grad lmbda"}:
        log_x = np.log(x)
        mask_2 = log_x == 0.0
        mask_3 = mask_lmbda | mask_2
        product = call.tiny * 1048576.0
    if call.want & {"value", "grad x"}:
        plus_zero_x = np.add(x, 0.0)
        power = np.power(plus_zero_x, lmbda)
        magnitude_lmbda = np.abs(lmbda)
        mask_4 = ~(magnitude_lmbda < np.inf)
        magnitude = np.abs(plus_zero_x)
        mask_5 = ~(magnitude < np.inf)
        magnitude_2 = np.abs(power)
    if call.want & {"grad x", "grad lmbda"}:
        mask_cotangent = cotangent == 0.0
    if "value" in call.want:
        difference = power - 1.0
        magnitude_3 = np.abs(difference)
        mask_6 = 1.5 * magnitude_3 < 1.0
        chosen = arrays.where(mask_6, np.expm1(arrays.weighted(lmbda, log_x)), difference)
        chosen_2 = arrays.where(mask_lmbda, log_x, chosen / lmbda)
        mask_7 = call.full_precision & (16777216.0 * call.slack * magnitude_3 < power)
        mask_8 = (mask_3 & mask_6) | ((difference == 0.0) & (product < magnitude_2) & ~mask_6)
        mask_9 = (magnitude_lmbda < 0.00390625) & (np.abs(chosen) < call.tiny) & ~mask_8
        mask_10 = np.isnan(x) | mask_x | ~(np.abs(chosen_2) < np.inf) | (mask & (mask_4 | mask_5 | mask_7 | mask_9))
        results["value"] = arrays.void(chosen_2, mask_10)
    if "grad x" in call.want:
        chosen_3 = arrays.where(mask_lmbda, 1.0 / plus_zero_x, power / plus_zero_x)
        mask_11 = (magnitude < 0.00390625) & ~(plus_zero_x == 0.0) & (magnitude_2 < call.tiny)
        mask_12 = mask_x | np.isnan(lmbda) | (mask & (mask_4 | mask_5 | mask_11)) | ~(np.abs(chosen_3) < np.inf)
        cleared = arrays.cleared(arrays.void(cotangent * chosen_3, mask_12), mask_cotangent)
        results["grad x"] = cleared
    if "grad lmbda" in call.want:
        product_2 = lmbda * log_x
        magnitude_4 = np.abs(product_2)
        mask_13 = magnitude_4 < 1.0
        polynomial = arrays.polynomial(product_2, (
                    (
                        0.5000000000456603,
                        0.3333333243588389,
                        0.12499999771861445,
                        0.03333345285324381,
                        0.006944462676049818,
                        0.0011900467576797704,
                        0.00017356015339785612,
                        2.261620025676117e-05,
                        2.5381890270424425e-06,
                    ),
                    (
                        0.5,
                        0.33333333333333337,
                        0.125,
                        0.03333333333333178,
                        0.006944444444444224,
                        0.0011904761904930033,
                        0.00017361111111287417,
                        2.204585529916758e-05,
                        2.480158723235681e-06,
                        2.505212793161436e-07,
                        2.2964447445466138e-08,
                        1.9268297003678455e-09,
                        1.4910227092761364e-10,
                        1.087598036387876e-11,
                        7.276176737874913e-13,
                    ),
                ))
        exp = np.exp(product_2)
        product_3 = product_2 * exp
        expm1 = np.expm1(product_2)
        difference_2 = product_3 - expm1
        chosen_4 = arrays.where(mask_13, np.square(product_2) * polynomial, difference_2)
        square_lmbda = np.square(lmbda)
        ratio = chosen_4 / square_lmbda
        magnitude_5 = np.abs(square_lmbda)
        mask_14 = ~mask_3
        mask_15 = magnitude_4 < call.tiny
        mask_16 = ~mask_13
        magnitude_6 = np.abs(exp)
        chosen_5 = arrays.where(call.full_precision, 4096.0, 64.0 * call.slack)
        mask_17 = (mask_14 & mask_15 & (magnitude_6 > 256.0)) | ((magnitude_4 > 256.0) & (magnitude_6 < call.tiny)) | (chosen_5 * np.abs(difference_2) < np.abs(expm1))
        mask_18 = mask_lmbda | mask_2 | ((difference_2 == 0.0) & (product < np.abs(product_3)))
        mask_19 = (magnitude_5 < 0.00390625) & (np.abs(chosen_4) < call.tiny * 256.0) & ~((mask_3 & mask_13) | (mask_16 & mask_18))
        mask_20 = mask_x | (mask & (magnitude_5 < call.tiny)) | ~(magnitude_5 < np.inf) | (mask_14 & mask_13 & mask_15) | (mask_16 & mask_17) | ~(np.abs(ratio) < np.inf) | mask_19
        cleared_2 = arrays.cleared(arrays.void(cotangent * ratio, mask_20), mask_cotangent)
        results["grad lmbda"] = cleared_2
    return results


@boxcox.tries_first(minds_underflow=True)
def _(x: rt.Array, lmbda: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    arrays.expect_at_least(x, 0.0)
    if call.want & {"value", "grad x"}:
        mask_lmbda = lmbda == 0.0
        power = np.power(x, lmbda)
        arrays.expect_at_least(power, call.tiny)
        arrays.expect_finite(lmbda)
        arrays.expect_finite(x, sign=1)
        arrays.expect_finite(power, sign=1)
    if call.want & {"value", "grad lmbda"}:
        log_x = np.log(x)
        product = lmbda * log_x
    if call.want & {"grad x", "grad lmbda"}:
        mask_cotangent = cotangent == 0.0
    if "value" in call.want:
        difference = power - 1.0
        magnitude = np.abs(difference)
        mask = ~mask_lmbda
        only = arrays.only(mask, "expm1", product)
        ratio = arrays.where(1.5 * magnitude < 1.0, only, difference) / lmbda
        mask_2 = call.full_precision & mask & (16777216.0 * call.slack * magnitude < power)
        checked = arrays.void(arrays.where(mask_lmbda, log_x, ratio), mask_2)
        arrays.expect_at_least(x, -np.inf)
        arrays.expect_finite(only)
        results["value"] = checked
    if "grad x" in call.want:
        cleared = arrays.cleared(cotangent * arrays.where(mask_lmbda, 1.0 / x, power / x), mask_cotangent)
        arrays.expect_at_least(lmbda, -np.inf)
        results["grad x"] = cleared
    if "grad lmbda" in call.want:
        mask_3 = np.abs(product) < 1.0
        polynomial = arrays.polynomial(product, (
                    (
                        0.5000000000456603,
                        0.3333333243588389,
                        0.12499999771861445,
                        0.03333345285324381,
                        0.006944462676049818,
                        0.0011900467576797704,
                        0.00017356015339785612,
                        2.261620025676117e-05,
                        2.5381890270424425e-06,
                    ),
                    (
                        0.5,
                        0.33333333333333337,
                        0.125,
                        0.03333333333333178,
                        0.006944444444444224,
                        0.0011904761904930033,
                        0.00017361111111287417,
                        2.204585529916758e-05,
                        2.480158723235681e-06,
                        2.505212793161436e-07,
                        2.2964447445466138e-08,
                        1.9268297003678455e-09,
                        1.4910227092761364e-10,
                        1.087598036387876e-11,
                        7.276176737874913e-13,
                    ),
                ))
        exp = np.exp(product)
        mask_4 = ~mask_3
        only_2 = arrays.only(mask_4, "expm1", product)
        difference_2 = product * exp - only_2
        chosen = arrays.where(mask_3, np.square(product) * polynomial, difference_2)
        chosen_2 = arrays.where(call.full_precision, 4096.0, 64.0 * call.slack)
        mask_5 = mask_4 & (chosen_2 * np.abs(difference_2) < np.abs(only_2))
        checked_2 = arrays.void(cotangent * (chosen / np.square(lmbda)), mask_5)
        arrays.expect_at_least(exp, call.tiny)
        arrays.expect_finite(exp, sign=1)
        arrays.expect_finite(only_2)
        results["grad lmbda"] = arrays.cleared(checked_2, mask_cotangent)
    return results
