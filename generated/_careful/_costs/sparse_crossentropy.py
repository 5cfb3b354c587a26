# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

from ... import _runtime as rt


def sparse_crossentropy(z: rt.Balls, label: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference = z - wide.largest(z, -1)
    mask = wide.equal(difference, wide.constant(0))
    exp = wide.exp(difference)
    total = wide.total(wide.where(mask, wide.constant(0), exp), -1)
    total_2 = wide.total(wide.of(mask * 1.0), -1)
    added = total + (total_2 - wide.constant(1))
    mask_2 = (label >= wide.constant(0)) & (label < wide.of(call.size("n_k"))) & (label <= wide.floor(label))
    mask_3 = (label < wide.constant(0)) | ~mask_2
    if "value" in call.want:
        checked = wide.void(-wide.pick(difference - wide.log1p(added), label, -1), mask_3)
        results["value"] = checked
    if "grad z" in call.want:
        ratio = wide.constant(1) / (wide.constant(1) + added)
        chosen = wide.where(wide.equal(label, wide.of(call.index("k"))), wide.constant(-1), wide.constant(0))
        picked = wide.pick(wide.where(mask, wide.constant(0), wide.constant(-1)), label, -1)
        picked_2 = wide.pick(wide.where(mask, wide.constant(-1), wide.constant(0)), label, -1)
        product = ratio * (total * chosen - picked + (total_2 * chosen - picked_2))
        chosen_2 = wide.where(mask, product, chosen - (picked_2 + picked) * ratio * exp)
        results["grad z"] = wide.void(wide.weighted(cotangent, chosen_2), mask_3)
    return results


sparse_crossentropy.report = rt.Report(
    rewrites=("softmax", "log-softmax"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            300.0,
            0.36,
            0,
            worst_input={"z": [79.19101066819341, -22.91363124942568, 624.253864871348], "label": 2.0},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            441.0,
            0.61,
            0,
            worst_input={
                "z": [0.00014949614388216702, 650.1822315176673, -0.10080529498014601],
                "label": 0.0,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            22.0,
            0.27,
            0,
            worst_input={"z": [0.0407769, 59.929848, 5.596269e-06], "label": 1.0},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            38.0,
            0.53,
            0,
            worst_input={"z": [70.52658, 0.29198036, 0.030513827], "label": 1.0},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            22.74,
            175,
            worst_input={"z": [2.8453869521583443e-07, 742.584309778058, 5.133887706455262], "label": 2.0},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            8.51,
            147,
            worst_input={
                "z": [-12.537762442966315, -921.2571088007892, -1.4334424232942717e-06],
                "label": 1.0,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            10.84,
            93,
            worst_input={"z": [-0.54161006, 19.738342, -105.92091], "label": 1.0},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            4.14,
            78,
            worst_input={"z": [-35.844536, 0.9761203, 102.477196], "label": 0.0},
        ),
    ),
)
