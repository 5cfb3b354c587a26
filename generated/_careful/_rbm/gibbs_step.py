# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of rbm."""

from __future__ import annotations

from ... import _runtime as rt


def gibbs_step(W: rt.Balls, a: rt.Balls, b: rt.Balls, v: rt.Balls, u_h: rt.Balls, u_v: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad W", "grad a", "grad v", "grad u_v"}:
        mask_v = wide.isnan(v)
        mask_u_v = wide.isnan(u_v)
        mask_a = wide.isnan(a)
        mask_v_2 = v < wide.constant(0)
        mask_v_3 = v > wide.constant(1)
        mask_u_v_2 = u_v > wide.constant(1)
        mask_u_v_3 = u_v < wide.constant(0)
    if call.want & {"value", "grad W", "grad b", "grad u_h"}:
        mask_b = wide.isnan(b)
        mask_u_h = wide.isnan(u_h)
        mask_u_h_2 = u_h < wide.constant(0)
        mask_u_h_3 = u_h > wide.constant(1)
    if call.want & {"grad a", "grad v", "grad u_v"}:
        mask = mask_v | mask_u_v_2 | mask_v_2 | mask_u_v | mask_u_v_3 | mask_a | mask_v_3
        checked = wide.void(wide.constant(0), mask)
    if call.want & {"value", "grad W"}:
        mask_W = wide.isnan(W)
    if call.want & {"grad b", "grad u_h"}:
        checked_2 = wide.void(wide.constant(0), mask_u_h_2 | mask_b | mask_u_h | mask_u_h_3)
    if "value" in call.want:
        added = b + wide.total(v * W, -1)
        exp = wide.exp(-wide.absolute(-added))
        maximum = wide.maximum(wide.of(added > wide.constant(0) * 1.0), exp)
        chosen = wide.where(u_h < maximum / (wide.constant(1) + exp), W, wide.constant(0))
        added_2 = a + wide.total(chosen, -2)
        exp_2 = wide.exp(-wide.absolute(-added_2))
        maximum_2 = wide.maximum(wide.of(added_2 > wide.constant(0) * 1.0), exp_2)
        indicator = wide.of(u_v < maximum_2 / (wide.constant(1) + exp_2) * 1.0)
        mask_2 = mask_v | mask_u_v | mask_a | mask_b.any(-2, keepdims=True) | mask_u_h.any(-2, keepdims=True) | mask_W.any(-2, keepdims=True) | (mask_v_2 | mask_v_3).any(-1, keepdims=True) | (mask_u_v_2 | mask_u_v_3).any(-1, keepdims=True) | (mask_u_h_2 | mask_u_h_3).any(-2, keepdims=True)
        results["value"] = wide.void(indicator, mask_2)
    if "grad W" in call.want:
        mask_3 = mask_v | mask_u_v_2 | mask_v_2 | mask_u_v | mask_u_v_3 | mask_u_h_2 | mask_a | mask_b | mask_W | mask_v_3 | mask_u_h | mask_u_h_3
        results["grad W"] = wide.void(wide.constant(0), mask_3)
    if "grad a" in call.want:
        results["grad a"] = checked
    if "grad b" in call.want:
        results["grad b"] = checked_2
    if "grad v" in call.want:
        results["grad v"] = checked
    if "grad u_h" in call.want:
        results["grad u_h"] = checked_2
    if "grad u_v" in call.want:
        results["grad u_v"] = checked
    return results


gibbs_step.report = rt.Report(
    rewrites=("sigmoid",),
    accuracy=(
        rt.Accuracy("value", "float64", 1824, 0.0, 0.0, 0),
        rt.Accuracy("gradient", "float64", 1824, 0.0, 0.0, 0),
        rt.Accuracy("value", "float32", 1056, 0.0, 0.0, 0),
        rt.Accuracy("gradient", "float32", 1056, 0.0, 0.0, 0),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            228,
            4.61e+18,
            0.27,
            2,
            worst_input={
                "W": [
                    [-0.25316653461289745, -2.0000000000000098, -0.8982283769800464],
                    [-0.2217093005520292, 0.23928455087631811, 1.999999999538648],
                    [9.356105046598261e-07, -9.266275280146173e-24, 5.352610170483479e-183],
                ],
                "a": [-1405093434827673.0, -1416143479348197.2, 1416143465824989.2],
                "b": [-3.704395625223751e-43, -3.704272345493056e-43, -3.704395625223751e-43],
                "v": [3.7043956252237326e-43, 3.704272345521478e-43, 3.704395635596205e-43],
                "u_h": [0.5025411928738065, 0.8369789939319973, 0.4663359987137725],
                "u_v": [0.0, 4.547600102709743e-53, 0.7086993471924867],
                "cotangent": [1.0, 0.0, 0.0],
            },
        ),
        rt.Accuracy("gradient", "float64", 228, 0.0, 0.0, 0),
        rt.Accuracy("value", "float32", 132, 0.0, 0.0, 0),
        rt.Accuracy("gradient", "float32", 132, 0.0, 0.0, 0),
    ),
)
