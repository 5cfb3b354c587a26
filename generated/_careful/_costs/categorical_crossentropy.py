# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

from ... import _runtime as rt


def categorical_crossentropy(z: rt.Balls, target: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference = z - wide.largest(z, -1)
    mask = wide.equal(difference, wide.constant(0))
    exp = wide.exp(difference)
    total = wide.total(wide.where(mask, wide.constant(0), exp), -1)
    total_2 = wide.total(wide.of(mask * 1.0), -1)
    added = total + (total_2 - wide.constant(1))
    mask_2 = (target > wide.constant(1)) | (target < wide.constant(0))
    mask_3 = mask_2.any(-1, keepdims=True)
    if call.want & {"value", "grad target"}:
        log1p = wide.log1p(added)
    if "value" in call.want:
        total_3 = wide.total(wide.weighted(target, difference - log1p), -1)
        results["value"] = wide.void(-total_3, mask_3)
    if "grad z" in call.want:
        ratio = wide.constant(1) / (wide.constant(1) + added)
        total_4 = wide.total(wide.where(mask, target, wide.constant(0)), -1)
        total_5 = wide.total(wide.where(mask, wide.constant(0), target), -1)
        product = ratio * (total_2 * target - total_4 + (total * target - total_5))
        chosen = wide.where(mask, product, target - (total_5 + total_4) * ratio * exp)
        results["grad z"] = wide.void(wide.weighted(cotangent, -chosen), mask_3)
    if "grad target" in call.want:
        checked = wide.void(wide.weighted(cotangent, log1p - difference), wide.isnan(target) | mask_3)
        results["grad target"] = checked
    return results


categorical_crossentropy.report = rt.Report(
    rewrites=("softmax", "log-softmax", "xlogy"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            2.0,
            0.33,
            0,
            worst_input={
                "z": [0.6829217645902586, 0.2646056124059504, 0.4100026395794192],
                "target": [0.19362441742556802, 0.5036283345830826, 0.13141980519867213],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            183000000000.0,
            0.45,
            0,
            worst_input={
                "z": [-8.175376044391618e-22, -8.175376044391547e-22, 8.175376044323184e-22],
                "target": [8.17537604439162e-22, 8.175376044391547e-22, 8.175376044323184e-22],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            2.0,
            0.31,
            0,
            worst_input={
                "z": [1.2832049e-05, 4.378315e-07, 0.023687726],
                "target": [0.35004777, 0.5994734, 0.7275851],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            41500.0,
            0.39,
            0,
            worst_input={
                "z": [-1.5975119e-06, 1.5974665e-06, 1.5977215e-06],
                "target": [1.5975121e-06, 1.5974663e-06, 1.5977215e-06],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            18.83,
            134,
            worst_input={
                "z": [0.3590937561026903, 989.4145511801876, -0.5719049602311598],
                "target": [2.1455812746062058e-05, 0.12592617211097848, 0.9222462606985816],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            14.05,
            218,
            worst_input={
                "z": [0.3590937561026903, 989.4145511801876, -0.5719049602311598],
                "target": [2.1455812746062058e-05, 0.12592617211097848, 0.9222462606985816],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            9.88,
            82,
            worst_input={
                "z": [-3.333164e-08, 126.32149, -1.3286767],
                "target": [0.32987154, 0.8077319, 0.45295537],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            7.06,
            120,
            worst_input={
                "z": [-3.333164e-08, 126.32149, -1.3286767],
                "target": [0.32987154, 0.8077319, 0.45295537],
            },
        ),
    ),
)
