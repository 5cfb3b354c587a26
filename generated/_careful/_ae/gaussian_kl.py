# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of ae."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def gaussian_kl(mu: rt.Balls, logvar: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad logvar"}:
        expm1_logvar = wide.expm1(logvar)
    if call.want & {"grad mu", "grad logvar"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        product = wide.constant(1, 2) * wide.total(mu ** 2 - logvar + expm1_logvar, -1)
        results["value"] = product
    if "grad mu" in call.want:
        cleared = wide.cleared(wide.void(cotangent * mu, wide.isnan(logvar)), mask_cotangent)
        results["grad mu"] = cleared
    if "grad logvar" in call.want:
        checked = wide.void(cotangent * (wide.constant(1, 2) * expm1_logvar), wide.isnan(mu))
        results["grad logvar"] = wide.cleared(checked, mask_cotangent)
    return results


def _gaussian_kl_for_series(mu: rt.Balls, logvar: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad logvar"}:
        exp_logvar = wide.exp(logvar)
    if call.want & {"grad mu", "grad logvar"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        total = wide.total(exp_logvar - wide.constant(1) - logvar + mu ** 2, -1)
        results["value"] = wide.constant(1, 2) * total
    if "grad mu" in call.want:
        chosen = wide.where(mask_cotangent, wide.constant(0), cotangent * mu)
        results["grad mu"] = chosen
    if "grad logvar" in call.want:
        product_cotangent = wide.constant(1, 2) * cotangent
        chosen_2 = wide.where(mask_cotangent, wide.constant(0), product_cotangent * exp_logvar - product_cotangent)
        results["grad logvar"] = chosen_2
    return results


def _gaussian_kl_with_alternatives(mu: rt.Balls, logvar: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad logvar"}:
        expm1_logvar = wide.expm1(logvar)
    if call.want & {"grad mu", "grad logvar"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        square_mu = mu ** 2
        mask = wide.absolute(-(square_mu / logvar)) <= wide.constant(1, 8)
        square_logvar = logvar ** 2
        product = square_logvar * logvar
        square = product ** 2
        added = square_logvar + wide.constant(2) * square_mu
        magnitude = wide.absolute(square * logvar / (wide.constant(2520) * added))
        added_2 = magnitude + wide.absolute(square / (wide.constant(360) * added))
        mask_2 = (wide.absolute(logvar) <= wide.constant(1, 8)) & mask & (added_2 <= wide.constant(1, 1048576))
        square_2 = square_logvar ** 2
        added_3 = wide.constant(1) + square_2 * logvar / (wide.constant(60) * added)
        added_4 = added_3 + square_2 / (wide.constant(12) * added) + product / (wide.constant(3) * added)
        product_2 = wide.constant(1, 2) * added * wide.blur(added_4, added_2)
        best = wide.best(square_mu - logvar + expm1_logvar, wide.where(mask_2, product_2, wide.of([np.nan])))
        results["value"] = wide.constant(1, 2) * wide.total(best, -1)
    if "grad mu" in call.want:
        cleared = wide.cleared(wide.void(cotangent * mu, wide.isnan(logvar)), mask_cotangent)
        results["grad mu"] = cleared
    if "grad logvar" in call.want:
        checked = wide.void(cotangent * (wide.constant(1, 2) * expm1_logvar), wide.isnan(mu))
        results["grad logvar"] = wide.cleared(checked, mask_cotangent)
    return results


gaussian_kl.for_series = _gaussian_kl_for_series
gaussian_kl.with_alternatives = _gaussian_kl_with_alternatives
gaussian_kl.report = rt.Report(
    rewrites=("expm1", "series"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1811,
            14.0,
            0.29,
            0,
            worst_input={
                "mu": [0.00012178543655811392, 0.00012178543655811392, 0.00012178543655811392],
                "logvar": [0.14276916872432013, 0.14276916872432013, 0.14276916872432013],
                "repeats along n_k": [1, 0, 0],
            },
        ),
        rt.Accuracy("gradient", "float64", 1824, 0.0, 0.0, 0),
        rt.Accuracy(
            "value",
            "float32",
            1054,
            11.0,
            0.31,
            0,
            worst_input={
                "mu": [7.624441e-05, 7.624441e-05, 7.624441e-05],
                "logvar": [-0.1380397, -0.1380397, -0.1380397],
                "repeats along n_k": [1, 0, 0],
            },
        ),
        rt.Accuracy("gradient", "float32", 1056, 0.0, 0.0, 0),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            452,
            33300000.0,
            0.45,
            7,
            worst_input={
                "mu": [1.5246623941004394e-23, -4.8775666648163855e-261, 1.5246623941004394e-23],
                "logvar": [-9.015960591776589e-05, -9.015960591781935e-05, -9.015960591776589e-05],
                "repeats along n_k": [1, 1, 0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            4.36e+18,
            6.25,
            206,
            worst_input={
                "mu": [0.0035132379917700808, 0.01410106018311192, -0.3157706845922269],
                "logvar": [-0.0019574428444891732, 1.0019405879626165e-16, -0.03293514731587167],
                "repeats along n_k": [1, 1, 10],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            263,
            29.0,
            0.4,
            0,
            worst_input={
                "mu": [0.19621238, 0.8145541, -0.11010099],
                "logvar": [0.004921118, 0.89477235, 0.1542263],
                "repeats along n_k": [1, 1, 998],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            849000000.0,
            2.24,
            89,
            worst_input={
                "mu": [-1.1525515, 2.0599984e-08, 4.3476533e-08],
                "logvar": [0.0012980606, 3.6626222e-08, -0.0003117542],
            },
        ),
    ),
)
