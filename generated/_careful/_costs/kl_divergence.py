# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

from ... import _runtime as rt


def kl_divergence(p: rt.Balls, q: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    ratio = p / wide.plus_zero(q)
    mask_q = q > wide.constant(1)
    mask_q_2 = q < wide.constant(0)
    mask_p = p < wide.constant(0)
    mask_p_2 = p > wide.constant(1)
    if call.want & {"value", "grad p"}:
        log = wide.log(ratio)
    if call.want & {"grad p", "grad q"}:
        mask = wide.equal(p, wide.constant(0)) & ~(ratio > wide.constant(0))
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        mask_2 = (mask_q | mask_q_2).any(-1, keepdims=True) | (mask_p | mask_p_2).any(-1, keepdims=True)
        results["value"] = wide.void(wide.total(wide.weighted(p, log), -1), mask_2)
    if "grad p" in call.want:
        added = log + wide.where(mask, wide.constant(0), wide.constant(1))
        checked = wide.void(cotangent * added, mask_q | mask_q_2 | mask_p | mask_p_2)
        results["grad p"] = wide.cleared(checked, mask_cotangent)
    if "grad q" in call.want:
        mask_3 = mask_q | mask_q_2 | mask_p | wide.isnan(q) | mask_p_2 | wide.isnan(p)
        checked_2 = wide.void(cotangent * wide.where(mask, wide.constant(0), -ratio), mask_3)
        results["grad q"] = wide.cleared(checked_2, mask_cotangent)
    return results


def _kl_divergence_for_series(p: rt.Balls, q: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad p"}:
        log = wide.log(p / q)
    if call.want & {"grad p", "grad q"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        results["value"] = wide.total(wide.weighted(p, log), -1)
    if "grad p" in call.want:
        chosen = wide.where(mask_cotangent, wide.constant(0), cotangent + wide.weighted(cotangent, log))
        results["grad p"] = chosen
    if "grad q" in call.want:
        chosen_2 = wide.where(mask_cotangent, wide.constant(0), -(cotangent * p / q))
        results["grad q"] = chosen_2
    return results


def _kl_divergence_with_alternatives(p: rt.Balls, q: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    plus_zero_q = wide.plus_zero(q)
    ratio = p / plus_zero_q
    mask_q = q > wide.constant(1)
    mask_q_2 = q < wide.constant(0)
    mask_p = p < wide.constant(0)
    mask_p_2 = p > wide.constant(1)
    if call.want & {"value", "grad p"}:
        log = wide.log(ratio)
        mask = wide.absolute(ratio - wide.constant(1)) < wide.constant(1, 2)
        best = wide.best(log, wide.where(mask, wide.log1p((p - q) / plus_zero_q), log))
    if call.want & {"grad p", "grad q"}:
        mask_2 = wide.equal(p, wide.constant(0)) & ~(ratio > wide.constant(0))
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        mask_3 = (mask_q | mask_q_2).any(-1, keepdims=True) | (mask_p | mask_p_2).any(-1, keepdims=True)
        checked = wide.void(wide.total(wide.weighted(p, best), -1), mask_3)
        results["value"] = checked
    if "grad p" in call.want:
        added = wide.where(mask_2, wide.constant(0), wide.constant(1)) + best
        checked_2 = wide.void(cotangent * added, mask_q | mask_q_2 | mask_p | mask_p_2)
        results["grad p"] = wide.cleared(checked_2, mask_cotangent)
    if "grad q" in call.want:
        mask_4 = mask_q | mask_q_2 | mask_p | wide.isnan(q) | mask_p_2 | wide.isnan(p)
        checked_3 = wide.void(cotangent * wide.where(mask_2, wide.constant(0), -ratio), mask_4)
        results["grad q"] = wide.cleared(checked_3, mask_cotangent)
    return results


kl_divergence.for_series = _kl_divergence_for_series
kl_divergence.with_alternatives = _kl_divergence_with_alternatives
kl_divergence.report = rt.Report(
    rewrites=("xlogy", "log1p"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1822,
            8.49e+18,
            1.38,
            0,
            worst_input={
                "p": [2.1546949665764865e-19, 0.5987167103729729, 0.26446852400741505],
                "q": [2.1546949665764865e-19, 0.598716710372973, 0.26446852400741494],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            351.0,
            0.14,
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
            10400000.0,
            1.01,
            0,
            worst_input={"p": [0.54387623, 0.5782445, 0.578273], "q": [0.54387635, 0.5782446, 0.5782728]},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            5720.0,
            0.17,
            0,
            worst_input={
                "p": [0.092663735, 0.8623089, 0.19021766],
                "q": [0.25190493, 0.44488356, 0.343452],
                "repeats along n_k": [1, 1, 10],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            1.2,
            1,
            worst_input={
                "p": [0.0, 4.8539568221159735e-09, 0.5838660778381607],
                "q": [6.192332040982273e-45, 4.026056498842894e-09, 0.5838660778381612],
                "repeats along n_k": [1, 1, 10],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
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
            264,
            4290000000.0,
            1.41,
            4,
            worst_input={"p": [0.0, 0.5, 0.46253604], "q": [1.0, 0.5805947, 0.7982817]},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            72.0,
            0.16,
            0,
            worst_input={"p": [0.29261786, 0.29252192, 0.29250094], "q": [0.9421486, 0.1041696, 0.8074104]},
        ),
    ),
)
