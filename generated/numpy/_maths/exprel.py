# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature("exprel", (rt.Argument("x"),)),
    rt.Built("numpy", "maths", "exprel"),
)
def exprel(x: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The relative exponential: the mean slope of exp between 0 and x.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """
    results: dict[str, object] = {}
    ratio = np.expm1(x) / x
    if "value" in call.want:
        results["value"] = arrays.void(ratio, ~(np.abs(ratio) < np.inf))
    if "grad x" in call.want:
        magnitude_x = np.abs(x)
        mask = magnitude_x < 1.0
        polynomial_x = arrays.polynomial(x, (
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
        exp_x = np.exp(x)
        difference = exp_x - ratio
        chosen = arrays.where(mask, polynomial_x, difference / x)
        magnitude = np.abs(difference)
        mask_2 = (call.tiny * 1048576.0 < np.abs(exp_x)) & (difference == 0.0)
        mask_3 = (magnitude_x < 0.00390625) & (magnitude < call.tiny) & ~mask_2
        mask_4 = call.full_precision & (16777216.0 * call.slack * magnitude < exp_x)
        checked = arrays.void(cotangent * chosen, ~(np.abs(chosen) < np.inf) | (~mask & (mask_3 | mask_4)))
        results["grad x"] = arrays.cleared(checked, cotangent == 0.0)
    return results


@exprel.tries_first(minds_underflow=True)
def _(x: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    expm1_x = np.expm1(x)
    ratio = expm1_x / x
    arrays.expect_finite(expm1_x)
    if "value" in call.want:
        results["value"] = ratio
    if "grad x" in call.want:
        mask = np.abs(x) < 1.0
        polynomial_x = arrays.polynomial(x, (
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
        exp_x = np.exp(x)
        difference = exp_x - ratio
        product = cotangent * arrays.where(mask, polynomial_x, difference / x)
        mask_2 = call.full_precision & ~mask & (16777216.0 * call.slack * np.abs(difference) < exp_x)
        cleared = arrays.cleared(arrays.void(product, mask_2), cotangent == 0.0)
        arrays.expect_at_least(exp_x, call.tiny)
        arrays.expect_finite(exp_x, sign=1)
        results["grad x"] = cleared
    return results
