# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def boxcox(x: rt.Balls, lmbda: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    power = wide.strict_power(x, lmbda)
    mask_x = x < wide.constant(0)
    if call.want & {"value", "grad x"}:
        mask_lmbda = wide.equal(lmbda, wide.constant(0))
    if call.want & {"value", "grad lmbda"}:
        log_x = wide.log(x)
        ratio = (power - wide.constant(1)) / lmbda
    if "value" in call.want:
        checked = wide.void(wide.where(mask_lmbda, log_x, ratio), wide.isnan(x) | mask_x)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask_lmbda, wide.constant(1) / x, power / x))
        results["grad x"] = wide.void(weighted, mask_x | wide.isnan(lmbda))
    if "grad lmbda" in call.want:
        weighted_2 = wide.weighted(cotangent, (wide.weighted(power, log_x) - ratio) / lmbda)
        results["grad lmbda"] = wide.void(weighted_2, mask_x)
    return results


def _boxcox_with_alternatives(x: rt.Balls, lmbda: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    power = wide.strict_power(x, lmbda)
    mask_x = x < wide.constant(0)
    if call.want & {"value", "grad x"}:
        mask_lmbda = wide.equal(lmbda, wide.constant(0))
    if call.want & {"value", "grad lmbda"}:
        log_x = wide.log(x)
        best = wide.best(power - wide.constant(1), wide.expm1(wide.weighted(lmbda, log_x)))
        ratio = best / lmbda
    if "value" in call.want:
        results["value"] = wide.void(wide.where(mask_lmbda, log_x, ratio), mask_x)
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask_lmbda, wide.constant(1) / x, power / x))
        results["grad x"] = wide.void(weighted, mask_x | wide.isnan(lmbda))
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
        blur = wide.blur(added_2 + ratio_2 + wide.constant(2, 3) * lmbda * log_x, added)
        chosen = wide.where(mask, wide.constant(1, 2) * lmbda * square_2 * blur, wide.of([np.nan]))
        exp = wide.exp(-product)
        ratio_3 = wide.constant(1) / product
        magnitude_2 = wide.absolute(exp / product)
        mask_2 = (exp <= wide.constant(1, 8)) & (wide.absolute(-ratio_3) <= wide.constant(1, 8)) & (magnitude_2 <= wide.constant(1, 1048576))
        product_2 = log_x * wide.exp(product) * wide.blur(wide.constant(1) - ratio_3, magnitude_2)
        best_2 = wide.best(wide.best(wide.weighted(power, log_x) - ratio, chosen), wide.where(mask_2, product_2, wide.of([np.nan])))
        checked = wide.void(wide.weighted(cotangent, best_2 / lmbda), mask_x)
        results["grad lmbda"] = checked
    return results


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
