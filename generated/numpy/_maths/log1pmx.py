# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature("log1pmx", (rt.Argument("x", domain=rt.Domain(lo=-1.0, ends="[)")),)),
    rt.Built("numpy", "maths", "log1pmx"),
)
def log1pmx(x: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """How far log(1 + x) lies below its tangent at 0.

    Arguments:
        x: shape (...), in [-1, inf)

    Returns:
        shape (...), in [-inf, 0]
    """
    results: dict[str, object] = {}
    mask_x = x < -1.0
    if "value" in call.want:
        mask = np.abs(x) < 0.25
        polynomial_x = arrays.polynomial(x, (
                    (
                        -0.5000000001804984,
                        0.33333327766181947,
                        -0.24999985646471154,
                        0.20001177948585472,
                        -0.1666848752094252,
                        0.1421878338513898,
                        -0.12419631453810911,
                        0.12500594746979127,
                        -0.11426501938793378,
                    ),
                    (
                        -0.5,
                        0.3333333333333334,
                        -0.25000000000000033,
                        0.19999999999993576,
                        -0.1666666666664866,
                        0.14285714287515633,
                        -0.12500000003670664,
                        0.11111110881846645,
                        -0.09999999620519132,
                        0.09090924866909983,
                        -0.083333558222621,
                        0.07691671913222851,
                        -0.07142048339136382,
                        0.06682072258908973,
                        -0.06267904985061223,
                        0.05662805187062101,
                        -0.05318622931239745,
                        0.06929858803109451,
                        -0.06688652858296823,
                    ),
                ))
        log1p_x = arrays.log1p(x)
        difference = log1p_x - x
        chosen = arrays.where(mask, np.square(x) * polynomial_x, difference)
        chosen_2 = arrays.where(call.full_precision, 4096.0, 64.0 * call.slack)
        mask_2 = ~mask & (chosen_2 * np.abs(difference) < np.abs(log1p_x))
        checked = arrays.void(chosen, mask_x | mask_2 | ~(np.abs(chosen) < np.inf))
        results["value"] = checked
    if "grad x" in call.want:
        cleared = arrays.cleared(arrays.void(cotangent * -(x / (1.0 + x)), mask_x), cotangent == 0.0)
        results["grad x"] = cleared
    return results


@log1pmx.tries_first()
def _(x: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    arrays.expect_at_least(x, -1.0)
    if "value" in call.want:
        mask = np.abs(x) < 0.25
        polynomial_x = arrays.polynomial(x, (
                    (
                        -0.5000000001804984,
                        0.33333327766181947,
                        -0.24999985646471154,
                        0.20001177948585472,
                        -0.1666848752094252,
                        0.1421878338513898,
                        -0.12419631453810911,
                        0.12500594746979127,
                        -0.11426501938793378,
                    ),
                    (
                        -0.5,
                        0.3333333333333334,
                        -0.25000000000000033,
                        0.19999999999993576,
                        -0.1666666666664866,
                        0.14285714287515633,
                        -0.12500000003670664,
                        0.11111110881846645,
                        -0.09999999620519132,
                        0.09090924866909983,
                        -0.083333558222621,
                        0.07691671913222851,
                        -0.07142048339136382,
                        0.06682072258908973,
                        -0.06267904985061223,
                        0.05662805187062101,
                        -0.05318622931239745,
                        0.06929858803109451,
                        -0.06688652858296823,
                    ),
                ))
        log1p_x = arrays.log1p(x)
        difference = log1p_x - x
        chosen = arrays.where(mask, np.square(x) * polynomial_x, difference)
        chosen_2 = arrays.where(call.full_precision, 4096.0, 64.0 * call.slack)
        mask_2 = ~mask & (chosen_2 * np.abs(difference) < np.abs(log1p_x))
        results["value"] = arrays.void(chosen, mask_2)
    if "grad x" in call.want:
        cleared = arrays.cleared(cotangent * -(x / (1.0 + x)), cotangent == 0.0)
        results["grad x"] = cleared
    return results
