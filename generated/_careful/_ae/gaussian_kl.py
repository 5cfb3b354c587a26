# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of ae."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def gaussian_kl(mu: rt.Balls, logvar: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad logvar"}:
        expm1_logvar = wide.expm1(logvar)
    if "value" in call.want:
        product = wide.constant(1, 2) * wide.total(mu ** 2 - logvar + expm1_logvar, -1)
        results["value"] = product
    if "grad mu" in call.want:
        checked = wide.void(wide.weighted(cotangent, mu), wide.isnan(logvar))
        results["grad mu"] = checked
    if "grad logvar" in call.want:
        weighted = wide.weighted(cotangent, wide.constant(1, 2) * expm1_logvar)
        results["grad logvar"] = wide.void(weighted, wide.isnan(mu))
    return results


def _gaussian_kl_with_alternatives(mu: rt.Balls, logvar: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad logvar"}:
        expm1_logvar = wide.expm1(logvar)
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
        checked = wide.void(wide.weighted(cotangent, mu), wide.isnan(logvar))
        results["grad mu"] = checked
    if "grad logvar" in call.want:
        weighted = wide.weighted(cotangent, wide.constant(1, 2) * expm1_logvar)
        results["grad logvar"] = wide.void(weighted, wide.isnan(mu))
    return results


gaussian_kl.with_alternatives = _gaussian_kl_with_alternatives
gaussian_kl.report = rt.Report(
    rewrites=("expm1", "series"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            7.0,
            0.25,
            0,
            worst_input={
                "mu": [-3.602426001075438e-245, 3.602426001075437e-245, -2.439316481764878e-245],
                "logvar": [-0.16504114939106865, 1.2838445561919962e-23, -1.8376124825256795e-63],
            },
        ),
        rt.Accuracy("gradient", "float64", 1824, 0.0, 0.0, 0),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            3.0,
            0.23,
            0,
            worst_input={
                "mu": [4.4904535e-08, 1.0249274e-21, 0.17472613],
                "logvar": [-4.4904535e-08, 1.0249274e-21, -0.17473298],
            },
        ),
        rt.Accuracy("gradient", "float32", 1056, 0.0, 0.0, 0),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            7.73e+18,
            0.79,
            5,
            worst_input={
                "mu": [-1.8121748760544193e-71, -1.7334163228313478e-103, -4.6279825868412805e-65],
                "logvar": [1.4022277297961603e-33, 8.769031795473682e-128, 2.9380988596339965e-185],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            4.35e+18,
            5.31,
            225,
            worst_input={
                "mu": [0.5000000092552404, -0.009750060954035262, 0.2821827176803313],
                "logvar": [0.1769143840335114, -4.148671782501019e-19, -1.6580946619622036e-17],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            296000000.0,
            0.51,
            3,
            worst_input={
                "mu": [-5.170999e-12, 5.1709956e-12, -5.173977e-12],
                "logvar": [-5.1710008e-12, 5.172111e-12, -5.173979e-12],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            851000000.0,
            2.53,
            115,
            worst_input={
                "mu": [1.5011736, -0.69396764, 0.29783773],
                "logvar": [61.83125, 9.144294, 4.289281e-08],
            },
        ),
    ),
)
