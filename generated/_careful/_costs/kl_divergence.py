# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

from ... import _runtime as rt


def kl_divergence(p: rt.Balls, q: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    ratio = p / q
    mask_q = q > wide.constant(1)
    mask_q_2 = q < wide.constant(0)
    mask_p = p < wide.constant(0)
    mask_p_2 = p > wide.constant(1)
    if call.want & {"value", "grad p"}:
        log = wide.log(ratio)
    if call.want & {"grad p", "grad q"}:
        mask_p_3 = wide.equal(p, wide.constant(0))
    if "value" in call.want:
        mask = (mask_q | mask_q_2).any(-1, keepdims=True) | (mask_p | mask_p_2).any(-1, keepdims=True)
        results["value"] = wide.void(wide.total(wide.weighted(p, log), -1), mask)
    if "grad p" in call.want:
        added = wide.where(mask_p_3, wide.constant(0), wide.constant(1)) + log
        checked = wide.void(wide.weighted(cotangent, added), mask_q | mask_q_2 | mask_p | mask_p_2)
        results["grad p"] = checked
    if "grad q" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask_p_3, wide.constant(0), -ratio))
        checked_2 = wide.void(weighted, mask_q | mask_q_2 | mask_p | wide.isnan(q) | mask_p_2)
        results["grad q"] = checked_2
    return results


def _kl_divergence_with_alternatives(p: rt.Balls, q: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    ratio = p / q
    mask_q = q > wide.constant(1)
    mask_q_2 = q < wide.constant(0)
    mask_p = p < wide.constant(0)
    mask_p_2 = p > wide.constant(1)
    if call.want & {"value", "grad p"}:
        log = wide.log(ratio)
        mask = wide.absolute(ratio - wide.constant(1)) < wide.constant(1, 2)
        best = wide.best(log, wide.where(mask, wide.log1p((p - q) / q), log))
    if call.want & {"grad p", "grad q"}:
        mask_p_3 = wide.equal(p, wide.constant(0))
    if "value" in call.want:
        mask_2 = (mask_q | mask_q_2).any(-1, keepdims=True) | (mask_p | mask_p_2).any(-1, keepdims=True)
        checked = wide.void(wide.total(wide.weighted(p, best), -1), mask_2)
        results["value"] = checked
    if "grad p" in call.want:
        added = wide.where(mask_p_3, wide.constant(0), wide.constant(1)) + best
        checked_2 = wide.void(wide.weighted(cotangent, added), mask_q | mask_q_2 | mask_p | mask_p_2)
        results["grad p"] = checked_2
    if "grad q" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask_p_3, wide.constant(0), -ratio))
        checked_3 = wide.void(weighted, mask_q | mask_q_2 | mask_p | wide.isnan(q) | mask_p_2)
        results["grad q"] = checked_3
    return results


kl_divergence.with_alternatives = _kl_divergence_with_alternatives
kl_divergence.report = rt.Report(
    rewrites=("xlogy", "log1p"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            2250000000000000.0,
            1.42,
            0,
            worst_input={
                "p": [6.177235972531694e-14, 1.260729757609628e-265, 0.9999999999999994],
                "q": [6.1772359725317e-14, 1.260729757609628e-265, 0.9999999999999991],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            351.0,
            0.13,
            0,
            worst_input={
                "p": [0.16209221191282064, 0.10181914389287461, 0.35286870065857456],
                "q": [0.8244225168815499, 0.6668554539279069, 0.9580380097249875],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            6260000.0,
            1.0,
            0,
            worst_input={
                "p": [2.5411794e-11, 0.5356587, 0.14346543],
                "q": [2.5411792e-11, 0.5356587, 0.14346543],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            941.0,
            0.17,
            0,
            worst_input={
                "p": [0.46662384, 0.11711144, 0.21093617],
                "q": [0.05240291, 0.09264496, 0.5731305],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            1.81,
            5,
            worst_input={
                "p": [0.0, 8.699978508923975e-23, 3.2490906895420764e-21],
                "q": [0.5000000000000036, 0.9999639419198098, 0.5103704479385213],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            351.0,
            0.15,
            0,
            worst_input={
                "p": [0.16209221191282064, 0.10181914389287461, 0.35286870065857456],
                "q": [0.8244225168815499, 0.6668554539279069, 0.9580380097249875],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            1.15,
            1,
            worst_input={"p": [0.14642648, 0.0, 0.08526681], "q": [0.030025596, 0.030025601, 0.03003403]},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            183.0,
            0.17,
            0,
            worst_input={
                "p": [0.18861605, 1.2969516e-05, 0.33884823],
                "q": [0.116332754, 0.941531, 0.92282933],
            },
        ),
    ),
)
