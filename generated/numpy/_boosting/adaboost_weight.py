# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of boosting."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature("adaboost_weight", (rt.Argument("error", domain=rt.Domain(lo=0.0, hi=1.0)),)),
    rt.Built("numpy", "boosting", "adaboost_weight"),
)
def adaboost_weight(error: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The vote of an AdaBoost stage with this weighted error.

    Arguments:
        error: shape (...), in [0, 1]

    Returns:
        shape (...)
    """
    results: dict[str, object] = {}
    mask_error = error < 0.0
    mask_error_2 = error > 1.0
    if "value" in call.want:
        difference_error = error - 0.5
        mask = np.abs(difference_error) < 0.25
        square = np.square(difference_error)
        polynomial = arrays.polynomial(square, (
                    (
                        -2.000000002486158,
                        -2.6666628387256135,
                        -6.40095674565481,
                        -18.196852854321893,
                        -60.75780465908241,
                        -102.37192186223645,
                        -1461.2333224840957,
                    ),
                    (
                        -2.0,
                        -2.6666666666667447,
                        -6.399999999919727,
                        -18.285714318191737,
                        -56.88888204731694,
                        -186.18267905456938,
                        -630.0839296435928,
                        -2188.36837255967,
                        -7564.538095589902,
                        -31447.835460779224,
                        -29398.804858511812,
                        -1226047.8790748273,
                        5184600.298275195,
                        -30296249.74255086,
                    ),
                ))
        log1p = arrays.log1p(-error)
        log_error = np.log(error)
        difference = log1p - log_error
        product = 0.5 * difference
        chosen = arrays.where(mask, difference_error * polynomial, product)
        mask_2 = ~(difference_error == 0.0) & mask & (np.abs(square) < call.tiny)
        product_2 = 16777216.0 * call.slack
        magnitude = np.abs(log_error)
        mask_3 = product_2 * np.abs(product) < arrays.maximum(magnitude, np.abs(log1p))
        mask_4 = call.full_precision & ~mask & (product_2 * np.abs(difference) < magnitude) & mask_3
        mask_5 = mask_error | mask_error_2 | mask_2 | mask_4 | ~(np.abs(chosen) < np.inf)
        results["value"] = arrays.void(chosen, mask_5)
    if "grad error" in call.want:
        product_3 = cotangent * -(0.5 / np.add(error, 0.0) + 0.5 / (1.0 - error))
        cleared = arrays.cleared(arrays.void(product_3, mask_error | mask_error_2), cotangent == 0.0)
        results["grad error"] = cleared
    return results


@adaboost_weight.tries_first(minds_underflow=True)
def _(error: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    arrays.expect_at_least(error, 0.0)
    arrays.expect_at_most(error, 1.0)
    if "value" in call.want:
        difference_error = error - 0.5
        mask = np.abs(difference_error) < 0.25
        polynomial = arrays.polynomial(np.square(difference_error), (
                    (
                        -2.000000002486158,
                        -2.6666628387256135,
                        -6.40095674565481,
                        -18.196852854321893,
                        -60.75780465908241,
                        -102.37192186223645,
                        -1461.2333224840957,
                    ),
                    (
                        -2.0,
                        -2.6666666666667447,
                        -6.399999999919727,
                        -18.285714318191737,
                        -56.88888204731694,
                        -186.18267905456938,
                        -630.0839296435928,
                        -2188.36837255967,
                        -7564.538095589902,
                        -31447.835460779224,
                        -29398.804858511812,
                        -1226047.8790748273,
                        5184600.298275195,
                        -30296249.74255086,
                    ),
                ))
        log1p = arrays.log1p(-error)
        log_error = np.log(error)
        difference = log1p - log_error
        product = 0.5 * difference
        chosen = arrays.where(mask, difference_error * polynomial, product)
        product_2 = 16777216.0 * call.slack
        mask_2 = product_2 * np.abs(product) < arrays.maximum(np.abs(log_error), np.abs(log1p))
        mask_3 = call.full_precision & ~mask & (product_2 * np.abs(difference) < -log_error) & mask_2
        results["value"] = arrays.void(chosen, mask_3)
    if "grad error" in call.want:
        cleared = arrays.cleared(cotangent * -(0.5 / error + 0.5 / (1.0 - error)), cotangent == 0.0)
        results["grad error"] = cleared
    return results
