# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature("logit", (rt.Argument("p", domain=rt.Domain(lo=0.0, hi=1.0)),)),
    rt.Built("numpy", "maths", "logit"),
)
def logit(p: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """A probability turned into a log-odds.

    Arguments:
        p: shape (...), in [0, 1]

    Returns:
        shape (...)
    """
    results: dict[str, object] = {}
    mask_p = p < 0.0
    mask_p_2 = p > 1.0
    if "value" in call.want:
        difference_p = p - 0.5
        mask = np.abs(difference_p) < 0.25
        square = np.square(difference_p)
        polynomial = arrays.polynomial(square, (
                    (
                        4.000000004972316,
                        5.333325677451227,
                        12.80191349130962,
                        36.393705708643786,
                        121.51560931816482,
                        204.7438437244729,
                        2922.4666449681913,
                    ),
                    (
                        4.0,
                        5.333333333333489,
                        12.799999999839454,
                        36.57142863638347,
                        113.77776409463388,
                        372.36535810913875,
                        1260.1678592871856,
                        4376.73674511934,
                        15129.076191179804,
                        62895.67092155845,
                        58797.609717023624,
                        2452095.7581496546,
                        -10369200.59655039,
                        60592499.48510172,
                    ),
                ))
        log_p = np.log(p)
        difference = log_p - arrays.log1p(-p)
        chosen = arrays.where(mask, difference_p * polynomial, difference)
        mask_2 = mask & ~(difference_p == 0.0) & (np.abs(square) < call.tiny)
        mask_3 = 16777216.0 * call.slack * np.abs(difference) < np.abs(log_p)
        mask_4 = mask_p | mask_p_2 | mask_2 | (call.full_precision & ~mask & mask_3)
        results["value"] = arrays.void(chosen, mask_4)
    if "grad p" in call.want:
        checked = arrays.void(cotangent * (1.0 / np.add(p, 0.0) + 1.0 / (1.0 - p)), mask_p | mask_p_2)
        results["grad p"] = arrays.cleared(checked, cotangent == 0.0)
    return results


@logit.tries_first(minds_underflow=True)
def _(p: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    arrays.expect_at_least(p, 0.0)
    arrays.expect_at_most(p, 1.0)
    if "value" in call.want:
        difference_p = p - 0.5
        mask = np.abs(difference_p) < 0.25
        polynomial = arrays.polynomial(np.square(difference_p), (
                    (
                        4.000000004972316,
                        5.333325677451227,
                        12.80191349130962,
                        36.393705708643786,
                        121.51560931816482,
                        204.7438437244729,
                        2922.4666449681913,
                    ),
                    (
                        4.0,
                        5.333333333333489,
                        12.799999999839454,
                        36.57142863638347,
                        113.77776409463388,
                        372.36535810913875,
                        1260.1678592871856,
                        4376.73674511934,
                        15129.076191179804,
                        62895.67092155845,
                        58797.609717023624,
                        2452095.7581496546,
                        -10369200.59655039,
                        60592499.48510172,
                    ),
                ))
        log_p = np.log(p)
        difference = log_p - arrays.log1p(-p)
        chosen = arrays.where(mask, difference_p * polynomial, difference)
        mask_2 = call.full_precision & ~mask & (16777216.0 * call.slack * np.abs(difference) < -log_p)
        results["value"] = arrays.void(chosen, mask_2)
    if "grad p" in call.want:
        cleared = arrays.cleared(cotangent * (1.0 / p + 1.0 / (1.0 - p)), cotangent == 0.0)
        results["grad p"] = cleared
    return results
