# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of boosting."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "samme_weight",
        (
            rt.Argument("error", domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("classes", domain=rt.Domain(lo=2.0, ends="[)", integers=True)),
        ),
    ),
    rt.Built("numpy", "boosting", "samme_weight"),
)
def samme_weight(error: rt.Array, classes: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The vote of a SAMME stage with this weighted error. With two classes it is twice AdaBoost's.

    Arguments:
        error: shape (...), in [0, 1]
        classes: shape (...), in integers [2, inf)

    Returns:
        shape (...)
    """
    results: dict[str, object] = {}
    mask_error = error < 0.0
    mask_error_2 = error > 1.0
    mask_classes = classes < 2.0
    if "value" in call.want:
        log = np.log(classes - 1.0)
        difference_error = error - 0.5
        mask = np.abs(difference_error) < 0.25
        square = np.square(difference_error)
        polynomial = arrays.polynomial(square, (
                    (
                        -4.000000004972316,
                        -5.333325677451227,
                        -12.80191349130962,
                        -36.393705708643786,
                        -121.51560931816482,
                        -204.7438437244729,
                        -2922.4666449681913,
                    ),
                    (
                        -4.0,
                        -5.333333333333489,
                        -12.799999999839454,
                        -36.57142863638347,
                        -113.77776409463388,
                        -372.36535810913875,
                        -1260.1678592871856,
                        -4376.73674511934,
                        -15129.076191179804,
                        -62895.67092155845,
                        -58797.609717023624,
                        -2452095.7581496546,
                        10369200.59655039,
                        -60592499.48510172,
                    ),
                ))
        log_error = np.log(error)
        difference = arrays.log1p(-error) - log_error
        chosen = arrays.where(mask, difference_error * polynomial, difference)
        added = log + chosen
        chosen_2 = arrays.where(call.full_precision, 4503599627370496.0, 8388608.0 * call.slack)
        mask_2 = ~(difference_error == 0.0) & mask & (np.abs(square) < call.tiny)
        product = 16777216.0 * call.slack
        mask_3 = call.full_precision & ~mask & (product * np.abs(difference) < np.abs(log_error))
        magnitude = np.abs(added)
        mask_4 = mask_error | mask_error_2 | mask_classes | (chosen_2 < np.abs(classes)) | mask_2 | mask_3 | ~(magnitude < np.inf) | (call.full_precision & (product * magnitude < log))
        results["value"] = arrays.void(added, mask_4)
    if "grad error" in call.want:
        product_2 = cotangent * -(1.0 / np.add(error, 0.0) + 1.0 / (1.0 - error))
        mask_5 = np.isnan(classes) | mask_error | mask_error_2 | mask_classes
        cleared = arrays.cleared(arrays.void(product_2, mask_5), cotangent == 0.0)
        results["grad error"] = cleared
    return results


@samme_weight.tries_first(minds_underflow=True)
def _(error: rt.Array, classes: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    arrays.expect_at_least(error, 0.0)
    arrays.expect_at_most(error, 1.0)
    arrays.expect_at_least(classes, 2.0)
    if "value" in call.want:
        log = np.log(classes - 1.0)
        difference_error = error - 0.5
        mask = np.abs(difference_error) < 0.25
        polynomial = arrays.polynomial(np.square(difference_error), (
                    (
                        -4.000000004972316,
                        -5.333325677451227,
                        -12.80191349130962,
                        -36.393705708643786,
                        -121.51560931816482,
                        -204.7438437244729,
                        -2922.4666449681913,
                    ),
                    (
                        -4.0,
                        -5.333333333333489,
                        -12.799999999839454,
                        -36.57142863638347,
                        -113.77776409463388,
                        -372.36535810913875,
                        -1260.1678592871856,
                        -4376.73674511934,
                        -15129.076191179804,
                        -62895.67092155845,
                        -58797.609717023624,
                        -2452095.7581496546,
                        10369200.59655039,
                        -60592499.48510172,
                    ),
                ))
        log_error = np.log(error)
        difference = arrays.log1p(-error) - log_error
        chosen = arrays.where(mask, difference_error * polynomial, difference)
        added = log + chosen
        product = 16777216.0 * call.slack
        mask_2 = call.full_precision & ~mask & (product * np.abs(difference) < -log_error)
        mask_3 = mask_2 | (call.full_precision & (product * np.abs(added) < log))
        arrays.expect_at_most(np.abs(classes), 1048576.0)
        results["value"] = arrays.void(added, mask_3)
    if "grad error" in call.want:
        cleared = arrays.cleared(cotangent * -(1.0 / error + 1.0 / (1.0 - error)), cotangent == 0.0)
        arrays.expect_at_least(classes, -np.inf)
        results["grad error"] = cleared
    return results
