# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "poisson_nll",
        (
            rt.Argument("rate", domain=rt.Domain(lo=0.0, ends="[)")),
            rt.Argument("target", domain=rt.Domain(lo=0.0, ends="[)")),
        ),
    ),
    rt.Built("numpy", "costs", "poisson_nll"),
)
def poisson_nll(rate: rt.Array, target: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The negative log-likelihood of a count under a Poisson distribution.

    Arguments:
        rate: shape (...), in [0, inf)
        target: shape (...), in [0, inf)

    Returns:
        shape (...)
    """
    results: dict[str, object] = {}
    mask_target = target < 0.0
    mask_rate = rate < 0.0
    if call.want & {"value", "grad target"}:
        log_rate = np.log(rate)
        added_target = 1.0 + target
        product = 16777216.0 * call.slack
    if call.want & {"grad rate", "grad target"}:
        mask_cotangent = cotangent == 0.0
    if "value" in call.want:
        weighted = arrays.weighted(target, log_rate)
        difference_target = target - 1.0
        mask = np.abs(difference_target) < 0.5
        polynomial = arrays.polynomial(difference_target, (
                    (
                        0.4227843349991114,
                        0.32246701788359344,
                        -0.06735228129865486,
                        0.020581630642947785,
                        -0.007386177637204783,
                        0.002878826909956992,
                        -0.0011858376980732241,
                        0.0005703469213916325,
                        -0.0002538618465087723,
                    ),
                    (
                        0.42278433509846713,
                        0.32246703342411326,
                        -0.06735230105319814,
                        0.020580808427780335,
                        -0.007385551028668096,
                        0.002890510331036772,
                        -0.0011927539120033873,
                        0.0005096695153484373,
                        -0.00022315475069647703,
                        9.945767440096764e-05,
                        -4.492635166770342e-05,
                        2.0505584372896933e-05,
                        -9.438454884054723e-06,
                        4.3847319318293745e-06,
                        -2.044935323180052e-06,
                        9.199898075671394e-07,
                        -4.303234692956732e-07,
                        2.7880013392491846e-07,
                        -1.341570273460026e-07,
                    ),
                ))
        mask_target_2 = target < 0.5
        polynomial_target = arrays.polynomial(target, (
                    (
                        -0.5772156646644189,
                        0.8224669547526664,
                        -0.4006813097911272,
                        0.2704884145041417,
                        -0.20638227629895978,
                        0.16329073568999028,
                        -0.12007209543592111,
                        0.0674272282362737,
                        -0.01986675094489917,
                    ),
                    (
                        -0.5772156649015329,
                        0.8224670334241115,
                        -0.40068563438620214,
                        0.2705808084023378,
                        -0.2073855499908531,
                        0.16955715123344461,
                        -0.14404947325821238,
                        0.12550480380525333,
                        -0.11129375261751494,
                        0.09984889479073819,
                        -0.0897837256855583,
                        0.07918143536840105,
                        -0.06550004366862132,
                        0.047231245099303945,
                        -0.026761497060173514,
                        0.010223611096412991,
                        -0.0019239722388263386,
                    ),
                ))
        lgamma = arrays.lgamma(added_target)
        chosen = arrays.where(mask_target_2, target * polynomial_target, lgamma)
        chosen_2 = arrays.where(mask, difference_target * polynomial, chosen)
        added = rate - weighted + chosen_2
        mask_2 = np.abs(added_target * arrays.polygamma(added_target, 0)) <= product * np.abs(lgamma)
        magnitude = np.abs(added)
        maximum = arrays.maximum(arrays.maximum(rate, np.abs(weighted)), np.abs(chosen_2))
        mask_3 = mask_target | mask_rate | (call.full_precision & ~mask_target_2 & ~mask & ~mask_2) | ~(magnitude < np.inf) | (4.0 * call.slack * magnitude < maximum)
        results["value"] = arrays.void(added, mask_3)
    if "grad rate" in call.want:
        chosen_3 = arrays.where((target == 0.0) & ~(rate > 0.0), 1.0, (rate - target) / np.add(rate, 0.0))
        mask_4 = mask_target | np.isnan(rate) | np.isnan(target) | mask_rate | ~(np.abs(chosen_3) < np.inf)
        cleared = arrays.cleared(arrays.void(cotangent * chosen_3, mask_4), mask_cotangent)
        results["grad rate"] = cleared
    if "grad target" in call.want:
        polygamma = arrays.polygamma(added_target, 0)
        difference = polygamma - log_rate
        magnitude_2 = np.abs(difference)
        mask_5 = np.abs(added_target * arrays.polygamma(added_target, 1)) <= product * np.abs(polygamma)
        mask_6 = mask_target | mask_rate | (3.0 * call.slack * magnitude_2 < np.abs(log_rate)) | ~(magnitude_2 < np.inf) | (call.full_precision & ~mask_5)
        cleared_2 = arrays.cleared(arrays.void(cotangent * difference, mask_6), mask_cotangent)
        results["grad target"] = cleared_2
    return results


@poisson_nll.tries_first()
def _(rate: rt.Array, target: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    arrays.expect_at_least(target, 0.0)
    arrays.expect_at_least(rate, 0.0)
    if call.want & {"value", "grad target"}:
        log_rate = np.log(rate)
        added_target = 1.0 + target
        product = 16777216.0 * call.slack
    if call.want & {"grad rate", "grad target"}:
        mask_cotangent = cotangent == 0.0
    if "value" in call.want:
        product_2 = target * log_rate
        difference_target = target - 1.0
        mask = np.abs(difference_target) < 0.5
        polynomial = arrays.polynomial(difference_target, (
                    (
                        0.4227843349991114,
                        0.32246701788359344,
                        -0.06735228129865486,
                        0.020581630642947785,
                        -0.007386177637204783,
                        0.002878826909956992,
                        -0.0011858376980732241,
                        0.0005703469213916325,
                        -0.0002538618465087723,
                    ),
                    (
                        0.42278433509846713,
                        0.32246703342411326,
                        -0.06735230105319814,
                        0.020580808427780335,
                        -0.007385551028668096,
                        0.002890510331036772,
                        -0.0011927539120033873,
                        0.0005096695153484373,
                        -0.00022315475069647703,
                        9.945767440096764e-05,
                        -4.492635166770342e-05,
                        2.0505584372896933e-05,
                        -9.438454884054723e-06,
                        4.3847319318293745e-06,
                        -2.044935323180052e-06,
                        9.199898075671394e-07,
                        -4.303234692956732e-07,
                        2.7880013392491846e-07,
                        -1.341570273460026e-07,
                    ),
                ))
        mask_target = target < 0.5
        polynomial_target = arrays.polynomial(target, (
                    (
                        -0.5772156646644189,
                        0.8224669547526664,
                        -0.4006813097911272,
                        0.2704884145041417,
                        -0.20638227629895978,
                        0.16329073568999028,
                        -0.12007209543592111,
                        0.0674272282362737,
                        -0.01986675094489917,
                    ),
                    (
                        -0.5772156649015329,
                        0.8224670334241115,
                        -0.40068563438620214,
                        0.2705808084023378,
                        -0.2073855499908531,
                        0.16955715123344461,
                        -0.14404947325821238,
                        0.12550480380525333,
                        -0.11129375261751494,
                        0.09984889479073819,
                        -0.0897837256855583,
                        0.07918143536840105,
                        -0.06550004366862132,
                        0.047231245099303945,
                        -0.026761497060173514,
                        0.010223611096412991,
                        -0.0019239722388263386,
                    ),
                ))
        mask_2 = ~mask
        only = arrays.only(mask_2, "lgamma", added_target)
        chosen = arrays.where(mask_target, target * polynomial_target, only)
        chosen_2 = arrays.where(mask, difference_target * polynomial, chosen)
        added = rate - product_2 + chosen_2
        mask_3 = np.abs(added_target * arrays.polygamma(added_target, 0)) <= product * np.abs(only)
        maximum = arrays.maximum(arrays.maximum(rate, np.abs(product_2)), np.abs(chosen_2))
        mask_4 = (call.full_precision & ~mask_target & mask_2 & ~mask_3) | (4.0 * call.slack * np.abs(added) < maximum)
        arrays.expect_finite(only)
        results["value"] = arrays.void(added, mask_4)
    if "grad rate" in call.want:
        chosen_3 = arrays.where((target == 0.0) & ~(rate > 0.0), 1.0, (rate - target) / rate)
        arrays.expect_at_least(rate, -np.inf)
        arrays.expect_at_least(target, -np.inf)
        results["grad rate"] = arrays.cleared(cotangent * chosen_3, mask_cotangent)
    if "grad target" in call.want:
        polygamma = arrays.polygamma(added_target, 0)
        difference = polygamma - log_rate
        mask_5 = added_target * arrays.polygamma(added_target, 1) <= product * np.abs(polygamma)
        mask_6 = (3.0 * call.slack * np.abs(difference) < np.abs(log_rate)) | (call.full_precision & ~mask_5)
        cleared = arrays.cleared(arrays.void(cotangent * difference, mask_6), mask_cotangent)
        arrays.expect_finite(polygamma)
        results["grad target"] = cleared
    return results
