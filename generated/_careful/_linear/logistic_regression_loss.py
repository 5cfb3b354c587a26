# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of linear."""

from __future__ import annotations

from ... import _runtime as rt


def logistic_regression_loss(w: rt.Balls, x: rt.Balls, b: rt.Balls, target: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    added = b + wide.total(w * x, -1)
    negated = -added
    mask_target = target > wide.constant(1)
    mask_target_2 = target < wide.constant(0)
    if call.want & {"value", "grad w", "grad x", "grad b"}:
        difference_target = wide.constant(1) - target
        exp = wide.exp(-wide.absolute(negated))
        mask = mask_target | mask_target_2
    if call.want & {"grad w", "grad x", "grad b"}:
        maximum = wide.maximum(wide.of(added > wide.constant(0) * 1.0), exp)
        added_2 = wide.constant(1) + exp
        maximum_2 = wide.maximum(wide.of(negated > wide.constant(0) * 1.0), exp)
        difference = difference_target * (maximum / added_2) - target * (maximum_2 / added_2)
    if "value" in call.want:
        log1p = wide.log1p(exp)
        weighted = wide.weighted(difference_target, wide.maximum(wide.constant(0), added) + log1p)
        weighted_2 = wide.weighted(target, wide.maximum(wide.constant(0), negated) + log1p)
        results["value"] = wide.void(weighted + weighted_2, mask)
    if "grad w" in call.want:
        checked = wide.void(wide.weighted(cotangent, difference * x), mask)
        results["grad w"] = checked
    if "grad x" in call.want:
        checked_2 = wide.void(wide.weighted(cotangent, difference * w), mask)
        results["grad x"] = checked_2
    if "grad b" in call.want:
        results["grad b"] = wide.void(wide.weighted(cotangent, difference), mask)
    if "grad target" in call.want:
        checked_3 = wide.void(wide.weighted(cotangent, negated), mask_target | wide.isnan(target) | mask_target_2)
        results["grad target"] = checked_3
    return results


logistic_regression_loss.report = rt.Report(
    rewrites=("sigmoid", "softplus", "xlogy"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            25.0,
            0.37,
            0,
            worst_input={
                "w": [0.23750053852278016, 0.4635379248428726, -0.0015597217149160862],
                "x": [-89.97662450322414, 0.7944431543573156, -0.17779661220204174],
                "b": -3.762617011560469e-14,
                "target": 3.216574019390723e-20,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            431.0,
            0.37,
            0,
            worst_input={
                "w": [-6.285616047041538e-07, -116.0075321726155, 11.427217383643772],
                "x": [5.029062940825565, 6.837848158342745e-05, -1.9555157924458367e-05],
                "b": 0.9737185425857418,
                "target": 0.7244124820476012,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            31.0,
            0.42,
            0,
            worst_input={
                "w": [9.572141, -0.043845233, 0.6596843],
                "x": [-0.0008234859, -7.0765085, -60.926437],
                "b": 30.708103,
                "target": 2.7856763e-07,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            2830.0,
            0.45,
            0,
            worst_input={
                "w": [5.4095216, -2.5773227, 1.2615648e-05],
                "x": [-3.1344407, -0.21068947, 18.048534],
                "b": 0.00071038416,
                "target": 7.510902e-08,
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            26.37,
            208,
            worst_input={
                "w": [1.0638540167104359e+285, 7.507213932730285e+77, -6.865812953132158e+207],
                "x": [5.634603214375199e+178, 3850893561.06436, 9.095603890557247e+234],
                "b": 2.1402738214965847e+206,
                "target": 3.692087282639516e-56,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            30.26,
            246,
            worst_input={
                "w": [-0.5083681786583027, 63.365579416968274, 64.77455847120132],
                "x": [-13.668533086282736, -19.21490499967183, 0.16232616726814375],
                "b": -0.3916733944812076,
                "target": 1.6633800362846734e-08,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            14.29,
            132,
            worst_input={
                "w": [6.967762e-21, -2.8131262e+33, 119667640000.0],
                "x": [-1447780.2, 14606481000000.0, 8.617487e+27],
                "b": 3.5223576e+22,
                "target": 1.2396161e-08,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            16.47,
            145,
            worst_input={
                "w": [-1.5769409e-08, -29.06944, 2.3351115e-08],
                "x": [-7.096202e-06, 2.6421757, 1.4727888e-08],
                "b": 2.108874,
                "target": 0.030202426,
            },
        ),
    ),
)
