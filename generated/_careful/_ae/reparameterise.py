# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of ae."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def reparameterise(mu: rt.Balls, logvar: rt.Balls, epsilon: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad logvar", "grad epsilon"}:
        exp = wide.exp(wide.constant(1, 2) * logvar)
    if call.want & {"grad mu", "grad logvar", "grad epsilon"}:
        mask_mu = wide.isnan(mu)
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad mu", "grad epsilon"}:
        mask_epsilon = wide.isnan(epsilon)
    if "value" in call.want:
        results["value"] = mu + epsilon * exp
    if "grad mu" in call.want:
        checked = wide.void(cotangent * wide.constant(1), mask_epsilon | mask_mu | wide.isnan(logvar))
        results["grad mu"] = wide.cleared(checked, mask_cotangent)
    if "grad logvar" in call.want:
        checked_2 = wide.void(cotangent * (wide.constant(1, 2) * epsilon * exp), mask_mu)
        results["grad logvar"] = wide.cleared(checked_2, mask_cotangent)
    if "grad epsilon" in call.want:
        cleared = wide.cleared(wide.void(cotangent * exp, mask_epsilon | mask_mu), mask_cotangent)
        results["grad epsilon"] = cleared
    return results


def _reparameterise_for_series(mu: rt.Balls, logvar: rt.Balls, epsilon: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad logvar", "grad epsilon"}:
        exp = wide.exp(wide.constant(1, 2) * logvar)
    if call.want & {"grad mu", "grad logvar", "grad epsilon"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        results["value"] = mu + epsilon * exp
    if "grad mu" in call.want:
        results["grad mu"] = wide.where(mask_cotangent, wide.constant(0), cotangent)
    if "grad logvar" in call.want:
        chosen = wide.where(mask_cotangent, wide.constant(0), wide.constant(1, 2) * cotangent * epsilon * exp)
        results["grad logvar"] = chosen
    if "grad epsilon" in call.want:
        chosen_2 = wide.where(mask_cotangent, wide.constant(0), cotangent * exp)
        results["grad epsilon"] = chosen_2
    return results


def _reparameterise_with_alternatives(mu: rt.Balls, logvar: rt.Balls, epsilon: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad logvar", "grad epsilon"}:
        product_logvar = wide.constant(1, 2) * logvar
        exp = wide.exp(product_logvar)
    if call.want & {"grad mu", "grad logvar", "grad epsilon"}:
        mask_mu = wide.isnan(mu)
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad logvar"}:
        product_epsilon = wide.constant(1, 2) * epsilon
    if call.want & {"grad mu", "grad epsilon"}:
        mask_epsilon = wide.isnan(epsilon)
    if "value" in call.want:
        square = product_logvar ** 2
        square_2 = square ** 2
        added = epsilon + mu + epsilon * product_logvar
        magnitude = wide.absolute(epsilon * square_2 / (wide.constant(24) * added))
        ratio = epsilon * (square_2 * product_logvar) / (wide.constant(120) * added)
        added_2 = magnitude + wide.absolute(ratio)
        mask = (wide.absolute(product_logvar) <= wide.constant(1, 8)) & (added_2 <= wide.constant(1, 1048576))
        ratio_2 = epsilon * (square * product_logvar) / (wide.constant(6) * added)
        added_3 = wide.constant(1) + ratio_2 + product_epsilon * square / added
        chosen = wide.where(mask, added * wide.blur(added_3, added_2), wide.of([np.nan]))
        results["value"] = wide.best(mu + epsilon * exp, chosen)
    if "grad mu" in call.want:
        checked = wide.void(cotangent * wide.constant(1), mask_epsilon | mask_mu | wide.isnan(logvar))
        results["grad mu"] = wide.cleared(checked, mask_cotangent)
    if "grad logvar" in call.want:
        cleared = wide.cleared(wide.void(cotangent * (product_epsilon * exp), mask_mu), mask_cotangent)
        results["grad logvar"] = cleared
    if "grad epsilon" in call.want:
        cleared_2 = wide.cleared(wide.void(cotangent * exp, mask_epsilon | mask_mu), mask_cotangent)
        results["grad epsilon"] = cleared_2
    return results


reparameterise.for_series = _reparameterise_for_series
reparameterise.with_alternatives = _reparameterise_with_alternatives
reparameterise.report = rt.Report(
    rewrites=("series",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            3470000.0,
            0.3,
            0,
            worst_input={
                "mu": -6.989290565459058,
                "logvar": -2.9226511782245203e-07,
                "epsilon": 6.989290565463911,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            1.0,
            0.07,
            0,
            worst_input={
                "mu": 0.5720798063598169,
                "logvar": -0.3464622485180924,
                "epsilon": -0.15818192893984723,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            10700.0,
            0.27,
            0,
            worst_input={"mu": 4.9323244e-05, "logvar": -4.9323167e-05, "epsilon": -4.932231e-05},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            1.0,
            0.07,
            0,
            worst_input={"mu": 3.0236433, "logvar": -0.34067422, "epsilon": -0.29934856},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            41.0,
            0.31,
            0,
            worst_input={
                "mu": 0.7928790782148217,
                "logvar": 0.35962786884071474,
                "epsilon": -0.6657709957547004,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.0,
            0.06,
            0,
            worst_input={
                "mu": -0.7747968438365298,
                "logvar": 0.17300192731141373,
                "epsilon": 0.4827946193388806,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            11.0,
            0.22,
            0,
            worst_input={"mu": 0.6135788, "logvar": -0.30751324, "epsilon": -0.70697796},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            1.0,
            0.07,
            0,
            worst_input={"mu": 3.0236433, "logvar": -0.34067422, "epsilon": -0.29934856},
        ),
    ),
)
