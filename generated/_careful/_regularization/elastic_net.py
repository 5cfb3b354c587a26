# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of regularization."""

from __future__ import annotations

from ... import _runtime as rt


def elastic_net(w: rt.Balls, ratio: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_ratio = ratio < wide.constant(0)
    mask_ratio_2 = ratio > wide.constant(1)
    if call.want & {"value", "grad ratio"}:
        total = wide.total(wide.absolute(w), -1)
        total_2 = wide.total(w ** 2, -1)
    if call.want & {"value", "grad w"}:
        difference_ratio = wide.constant(1) - ratio
        mask = mask_ratio | mask_ratio_2
    if call.want & {"grad w", "grad ratio"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        added = ratio * total + wide.constant(1, 2) * difference_ratio * total_2
        results["value"] = wide.void(added, mask)
    if "grad w" in call.want:
        chosen = wide.where(wide.equal(w, wide.constant(0)), wide.constant(0), ratio * wide.sign(w))
        checked = wide.void(cotangent * (difference_ratio * w + chosen), mask)
        results["grad w"] = wide.cleared(checked, mask_cotangent)
    if "grad ratio" in call.want:
        checked_2 = wide.void(cotangent * (total - wide.constant(1, 2) * total_2), mask_ratio | mask_ratio_2 | wide.isnan(ratio))
        results["grad ratio"] = wide.cleared(checked_2, mask_cotangent)
    return results


def _elastic_net_for_series(w: rt.Balls, ratio: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad w"}:
        difference_ratio = wide.constant(1) - ratio
    if call.want & {"value", "grad ratio"}:
        total = wide.total(wide.absolute(w), -1)
        total_2 = wide.total(w ** 2, -1)
    if call.want & {"grad w", "grad ratio"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        added = ratio * total + wide.constant(1, 2) * difference_ratio * total_2
        results["value"] = added
    if "grad w" in call.want:
        added_2 = cotangent * ratio * wide.sign(w) + cotangent * difference_ratio * w
        results["grad w"] = wide.where(mask_cotangent, wide.constant(0), added_2)
    if "grad ratio" in call.want:
        difference = cotangent * total - wide.constant(1, 2) * cotangent * total_2
        results["grad ratio"] = wide.where(mask_cotangent, wide.constant(0), difference)
    return results


elastic_net.for_series = _elastic_net_for_series
elastic_net.report = rt.Report(
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            2.0,
            0.27,
            0,
            worst_input={
                "w": [-1.745824255386502, -10.859638193737318, 10.701827059671583],
                "ratio": 0.7346397924779547,
                "repeats along n_k": [1, 1, 10],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            205000.0,
            0.28,
            0,
            worst_input={
                "w": [2.000003525604009, 2.000003525604009, 2.000003525604009],
                "ratio": 2.7220724704566456e-49,
                "repeats along n_k": [1, 0, 0],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            2.0,
            0.29,
            0,
            worst_input={"w": [-3.4398189, 0.45889232, -0.32046947], "ratio": 0.21070556},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            33000.0,
            0.31,
            0,
            worst_input={"w": [-1.999986, 1.9999636, 1.9999975], "ratio": 0.0},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            2.0,
            0.26,
            0,
            worst_input={
                "w": [-0.16265809219390132, 0.1626580915208266, -0.16265809219422103],
                "ratio": 0.15476602599455835,
                "repeats along n_k": [1, 5, 6],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            598.0,
            0.28,
            0,
            worst_input={
                "w": [-2.0003469399148313, -2.0003469399148313, -2.0003469399148313],
                "ratio": 1.972995303809581e-213,
                "repeats along n_k": [1, 0, 0],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            16600000.0,
            0.35,
            1,
            worst_input={
                "w": [-0.5, -1.9417043e+19, -3.6597245],
                "ratio": 0.5375738,
                "repeats along n_k": [1, 1, 10],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            7480000.0,
            0.33,
            1,
            worst_input={
                "w": [-0.5, -1.9417043e+19, -3.6597245],
                "ratio": 0.5375738,
                "repeats along n_k": [1, 1, 10],
            },
        ),
    ),
)
