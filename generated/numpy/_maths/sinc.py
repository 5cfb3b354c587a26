# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature("sinc", (rt.Argument("x"),)),
    rt.Built("numpy", "maths", "sinc"),
)
def sinc(x: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The normalised sinc, as in NumPy: 1 at 0, and 0 at every other whole number.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [-0.22, 1]
    """
    results: dict[str, object] = {}
    sinpi_x = arrays.sinpi(x)
    product = 0.3183098861837907 * sinpi_x
    ratio = product / x
    magnitude_x = np.abs(x)
    mask = magnitude_x < 0.00390625
    mask_2 = sinpi_x == 0.0
    mask_3 = mask & ~mask_2 & (np.abs(product) < call.tiny)
    if "value" in call.want:
        results["value"] = arrays.void(ratio, mask_3)
    if "grad x" in call.want:
        mask_4 = magnitude_x < 1.0
        square_x = np.square(x)
        polynomial = arrays.polynomial(square_x, (
                    (
                        -3.2898681332588335,
                        3.246969658138214,
                        -1.144510254485408,
                        0.2091786214437349,
                        -0.023448836899209232,
                        0.0017633757698934827,
                        -8.443113887674966e-05,
                    ),
                    (
                        -3.289868133696453,
                        3.2469697011334144,
                        -1.1445109447324997,
                        0.20918278254115097,
                        -0.023460810353857924,
                        0.0017811455130990865,
                        -9.766222171756937e-05,
                        4.049929956574377e-06,
                        -1.3146324066264329e-07,
                        3.416873533527001e-09,
                        -6.672589926781738e-11,
                    ),
                ))
        cospi_x = arrays.cospi(x)
        difference = cospi_x - ratio
        chosen = arrays.where(mask_4, x * polynomial, difference / x)
        magnitude = np.abs(difference)
        magnitude_2 = np.abs(cospi_x)
        mask_5 = call.full_precision & (16777216.0 * call.slack * magnitude < magnitude_2)
        mask_6 = (call.tiny * 1048576.0 < magnitude_2) & (difference == 0.0)
        mask_7 = mask & (magnitude < call.tiny * 256.0) & ~((mask_2 & (cospi_x == 0.0)) | mask_6)
        mask_8 = (mask_4 & ~(x == 0.0) & (np.abs(square_x) < call.tiny)) | ~(np.abs(chosen) < np.inf) | (~mask_4 & (mask_3 | mask_5 | mask_7))
        cleared = arrays.cleared(arrays.void(cotangent * chosen, mask_8), cotangent == 0.0)
        results["grad x"] = cleared
    return results


@sinc.tries_first(minds_underflow=True)
def _(x: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    ratio = 0.3183098861837907 * arrays.sinpi(x) / x
    if "value" in call.want:
        results["value"] = ratio
    if "grad x" in call.want:
        mask = np.abs(x) < 1.0
        polynomial = arrays.polynomial(np.square(x), (
                    (
                        -3.2898681332588335,
                        3.246969658138214,
                        -1.144510254485408,
                        0.2091786214437349,
                        -0.023448836899209232,
                        0.0017633757698934827,
                        -8.443113887674966e-05,
                    ),
                    (
                        -3.289868133696453,
                        3.2469697011334144,
                        -1.1445109447324997,
                        0.20918278254115097,
                        -0.023460810353857924,
                        0.0017811455130990865,
                        -9.766222171756937e-05,
                        4.049929956574377e-06,
                        -1.3146324066264329e-07,
                        3.416873533527001e-09,
                        -6.672589926781738e-11,
                    ),
                ))
        cospi_x = arrays.cospi(x)
        difference = cospi_x - ratio
        product = cotangent * arrays.where(mask, x * polynomial, difference / x)
        mask_2 = 16777216.0 * call.slack * np.abs(difference) < np.abs(cospi_x)
        checked = arrays.void(product, call.full_precision & ~mask & mask_2)
        results["grad x"] = arrays.cleared(checked, cotangent == 0.0)
    return results
