# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def boxcox(x: rt.Balls, lmbda: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    plus_zero_x = wide.plus_zero(x)
    power = wide.strict_power(plus_zero_x, lmbda)
    mask_x = x < wide.constant(0)
    if call.want & {"value", "grad x"}:
        mask_lmbda = wide.equal(lmbda, wide.constant(0))
    if call.want & {"value", "grad lmbda"}:
        log_x = wide.log(x)
        ratio = (power - wide.constant(1)) / lmbda
    if call.want & {"grad x", "grad lmbda"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        checked = wide.void(wide.where(mask_lmbda, log_x, ratio), wide.isnan(x) | mask_x)
        results["value"] = checked
    if "grad x" in call.want:
        chosen = wide.where(mask_lmbda, wide.constant(1) / plus_zero_x, power / plus_zero_x)
        checked_2 = wide.void(cotangent * chosen, mask_x | wide.isnan(lmbda))
        results["grad x"] = wide.cleared(checked_2, mask_cotangent)
    if "grad lmbda" in call.want:
        product = cotangent * ((wide.weighted(power, log_x) - ratio) / lmbda)
        results["grad lmbda"] = wide.cleared(wide.void(product, mask_x), mask_cotangent)
    return results


def _boxcox_for_series(x: rt.Balls, lmbda: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_lmbda = wide.equal(lmbda, wide.constant(0))
    power = wide.strict_power(x, lmbda)
    if call.want & {"value", "grad lmbda"}:
        log_x = wide.log(x)
        difference = power - wide.constant(1)
    if call.want & {"grad x", "grad lmbda"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        results["value"] = wide.where(mask_lmbda, log_x, difference / lmbda)
    if "grad x" in call.want:
        chosen = wide.where(mask_lmbda, wide.constant(0), cotangent * power / x)
        added = wide.where(mask_lmbda, cotangent / x, wide.constant(0)) + chosen
        results["grad x"] = wide.where(mask_cotangent, wide.constant(0), added)
    if "grad lmbda" in call.want:
        difference_2 = cotangent * wide.weighted(power, log_x) / lmbda - cotangent * difference / lmbda ** 2
        chosen_2 = wide.where(~mask_lmbda & ~mask_cotangent, difference_2, wide.constant(0))
        results["grad lmbda"] = chosen_2
    return results


def _boxcox_with_alternatives(x: rt.Balls, lmbda: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    plus_zero_x = wide.plus_zero(x)
    power = wide.strict_power(plus_zero_x, lmbda)
    mask_x = x < wide.constant(0)
    if call.want & {"value", "grad x"}:
        mask_lmbda = wide.equal(lmbda, wide.constant(0))
    if call.want & {"value", "grad lmbda"}:
        log_x = wide.log(x)
        best = wide.best(power - wide.constant(1), wide.expm1(wide.weighted(lmbda, log_x)))
        ratio = best / lmbda
    if call.want & {"grad x", "grad lmbda"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        results["value"] = wide.void(wide.where(mask_lmbda, log_x, ratio), mask_x)
    if "grad x" in call.want:
        chosen = wide.where(mask_lmbda, wide.constant(1) / plus_zero_x, power / plus_zero_x)
        checked = wide.void(cotangent * chosen, mask_x | wide.isnan(lmbda))
        results["grad x"] = wide.cleared(checked, mask_cotangent)
    if "grad lmbda" in call.want:
        product = lmbda * log_x
        square_lmbda = lmbda ** 2
        square = square_lmbda ** 2
        square_2 = log_x ** 2
        square_3 = square_2 ** 2
        magnitude = wide.absolute(square * lmbda * (square_3 * log_x) / wide.constant(420))
        added = magnitude + wide.absolute(square * square_3 / wide.constant(72))
        mask = (wide.absolute(product) <= wide.constant(1, 8)) & (added <= wide.constant(1, 1048576))
        added_2 = wide.constant(1) + wide.constant(1, 4) * square_lmbda * square_2
        ratio_2 = square_lmbda * lmbda * (square_2 * log_x) / wide.constant(15)
        added_3 = added_2 + ratio_2 + wide.constant(2) * lmbda * log_x / wide.constant(3)
        product_2 = wide.constant(1, 2) * lmbda * square_2 * wide.blur(added_3, added)
        best_2 = wide.best(wide.weighted(power, log_x) - ratio, wide.where(mask, product_2, wide.of([np.nan])))
        exp = wide.exp(-product)
        ratio_3 = wide.constant(1) / product
        magnitude_2 = wide.absolute(exp / product)
        mask_2 = (exp <= wide.constant(1, 8)) & (wide.absolute(-ratio_3) <= wide.constant(1, 8)) & (magnitude_2 <= wide.constant(1, 1048576))
        product_3 = log_x * wide.exp(product) * wide.blur(wide.constant(1) - ratio_3, magnitude_2)
        best_3 = wide.best(best_2, wide.where(mask_2, product_3, wide.of([np.nan])))
        cleared = wide.cleared(wide.void(cotangent * (best_3 / lmbda), mask_x), mask_cotangent)
        results["grad lmbda"] = cleared
    return results


boxcox.for_series = _boxcox_for_series
boxcox.with_alternatives = _boxcox_with_alternatives
boxcox.report = rt.Report(
    rewrites=("expm1", "series", "polynomial"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            2.0,
            0.21,
            0,
            worst_input={"x": 3.8183777332515056, "lmbda": 0.36999543933494033},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            586.0,
            0.57,
            0,
            worst_input={"x": 2.5863929443455725e+150, "lmbda": 1.809252709645126},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            2.0,
            0.24,
            0,
            worst_input={"x": 0.52299917, "lmbda": -0.52299917},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            43.0,
            0.54,
            0,
            worst_input={"x": 1.461505e-19, "lmbda": -1.7774011},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.65e+18,
            9.97,
            100,
            worst_input={"x": 5e-324, "lmbda": 5e-324},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            9.64,
            161,
            worst_input={"x": 0.0760434965952054, "lmbda": -494.8860041662988},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            1120000000.0,
            4.12,
            46,
            worst_input={"x": 9.590648e-39, "lmbda": 4.8586945e-27},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            5.52,
            96,
            worst_input={"x": 111.95476, "lmbda": 59.30995},
        ),
    ),
)
