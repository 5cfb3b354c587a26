# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

from ... import _runtime as rt


def quadratic_roots(a: rt.Balls, b: rt.Balls, c: rt.Balls, cotangent_0: rt.Balls, cotangent_1: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    square_b = b ** 2
    product = wide.constant(4) * a * c
    mask = square_b < product
    if call.want & {"value 0", "value 1", "grad a", "grad b", "grad c"}:
        difference = square_b - product
        sqrt = wide.sqrt(difference)
    if call.want & {"value 0", "value 1", "grad a", "grad b"}:
        mask_2 = (difference <= wide.constant(0)) | wide.equal(difference, wide.constant(0))
        mask_3 = mask | (wide.equal(a, wide.constant(0)) & mask_2)
    if call.want & {"grad a", "grad b", "grad c"}:
        product_cotangent_1 = wide.constant(1, 2) * cotangent_1
        product_cotangent_0 = wide.constant(1, 2) * cotangent_0
        difference_2 = product_cotangent_1 - product_cotangent_0
        mask_4 = wide.equal(cotangent_1, wide.constant(0)) & wide.equal(cotangent_0, wide.constant(0))
    if call.want & {"value 0", "grad a"}:
        negated = -(b + sqrt)
    if call.want & {"value 1", "grad a"}:
        difference_3 = sqrt - b
    if "value 0" in call.want:
        results["value 0"] = wide.void(wide.constant(1, 2) * negated / a, mask_3)
    if "value 1" in call.want:
        checked = wide.void(wide.constant(1, 2) * difference_3 / a, mask_3)
        results["value 1"] = checked
    if "grad a" in call.want:
        added = wide.constant(2) * c * difference_2 / sqrt + product_cotangent_0 * negated / a
        checked_2 = wide.void(-(added + product_cotangent_1 * difference_3 / a) / a, mask_3)
        results["grad a"] = wide.cleared(checked_2, mask_4)
    if "grad b" in call.want:
        difference_4 = b * difference_2 / sqrt - product_cotangent_0 - product_cotangent_1
        cleared = wide.cleared(wide.void(difference_4 / a, mask_3), mask_4)
        results["grad b"] = cleared
    if "grad c" in call.want:
        checked_3 = wide.void(-(wide.constant(2) * difference_2 / sqrt), mask)
        results["grad c"] = wide.cleared(checked_3, mask_4)
    if "assumptions" in call.want:
        chosen = wide.where(product <= square_b, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen
    results["required"] = ~mask
    return results


def _quadratic_roots_for_series(a: rt.Balls, b: rt.Balls, c: rt.Balls, cotangent_0: rt.Balls, cotangent_1: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    square_b = b ** 2
    product = wide.constant(4) * a * c
    if call.want & {"value 0", "value 1", "grad a", "grad b", "grad c"}:
        sqrt = wide.sqrt(square_b - product)
    if call.want & {"grad a", "grad b", "grad c"}:
        mask_cotangent_0 = wide.equal(cotangent_0, wide.constant(0))
        product_cotangent_0 = wide.constant(1, 2) * cotangent_0
        mask_cotangent_1 = wide.equal(cotangent_1, wide.constant(0))
        product_cotangent_1 = wide.constant(1, 2) * cotangent_1
        mask = ~mask_cotangent_0 | ~mask_cotangent_1
        chosen = wide.where(mask_cotangent_0, wide.constant(0), -(product_cotangent_0 / a))
        ratio = product_cotangent_1 / a
        added = chosen + wide.where(mask_cotangent_1, wide.constant(0), ratio)
    if call.want & {"value 0", "grad a"}:
        negated = -(b + sqrt)
    if call.want & {"value 1", "grad a"}:
        difference = sqrt - b
    if "value 0" in call.want:
        results["value 0"] = wide.constant(1, 2) * negated / a
    if "value 1" in call.want:
        results["value 1"] = wide.constant(1, 2) * difference / a
    if "grad a" in call.want:
        square_a = a ** 2
        chosen_2 = wide.where(mask_cotangent_0, wide.constant(0), -(product_cotangent_0 * negated / square_a))
        chosen_3 = wide.where(mask_cotangent_1, wide.constant(0), -(product_cotangent_1 * difference / square_a))
        chosen_4 = wide.where(mask, -(wide.constant(2) * c * added / sqrt), wide.constant(0))
        results["grad a"] = chosen_2 + chosen_3 + chosen_4
    if "grad b" in call.want:
        added_2 = wide.where(mask_cotangent_1, wide.constant(0), -ratio) + chosen
        added_3 = added_2 + wide.where(mask, b * added / sqrt, wide.constant(0))
        results["grad b"] = added_3
    if "grad c" in call.want:
        chosen_5 = wide.where(mask, -(wide.constant(2) * a * added / sqrt), wide.constant(0))
        results["grad c"] = chosen_5
    results["admitted"] = ~(square_b < product)
    return results


def _quadratic_roots_with_alternatives(a: rt.Balls, b: rt.Balls, c: rt.Balls, cotangent_0: rt.Balls, cotangent_1: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    square_b = b ** 2
    product_a = wide.constant(4) * a
    product = product_a * c
    mask = square_b < product
    if call.want & {"value 0", "value 1", "grad a", "grad b", "grad c"}:
        difference = square_b - product
        sqrt = wide.sqrt(difference)
    if call.want & {"value 0", "value 1", "grad a", "grad b"}:
        mask_2 = (difference <= wide.constant(0)) | wide.equal(difference, wide.constant(0))
        mask_3 = mask | (wide.equal(a, wide.constant(0)) & mask_2)
    if call.want & {"value 0", "value 1", "grad a"}:
        negated = -(b + sqrt)
        best = wide.best(sqrt - b, product / negated)
    if call.want & {"grad a", "grad b", "grad c"}:
        product_cotangent_1 = wide.constant(1, 2) * cotangent_1
        product_cotangent_0 = wide.constant(1, 2) * cotangent_0
        difference_2 = product_cotangent_1 - product_cotangent_0
        mask_4 = wide.equal(cotangent_1, wide.constant(0)) & wide.equal(cotangent_0, wide.constant(0))
    if call.want & {"value 0", "grad a"}:
        best_2 = wide.best(negated, product / best)
    if call.want & {"grad a", "grad b"}:
        square_cotangent_0 = cotangent_0 ** 2
        square_cotangent_1 = cotangent_1 ** 2
        product_2 = wide.constant(2) * a * c
        product_3 = square_b * cotangent_0
        product_4 = product_2 * cotangent_0
    if "value 0" in call.want:
        results["value 0"] = wide.void(wide.constant(1, 2) * best_2 / a, mask_3)
    if "value 1" in call.want:
        results["value 1"] = wide.void(wide.constant(1, 2) * best / a, mask_3)
    if "grad a" in call.want:
        added = wide.constant(2) * c * difference_2 / sqrt + product_cotangent_1 * best / a
        square_a = a ** 2
        square_c = c ** 2
        product_5 = square_a * square_c
        difference_3 = product_5 * square_cotangent_0 - square_b ** 2 * cotangent_0 * cotangent_1
        added_2 = difference_3 + product_a * square_b * c * cotangent_0 * cotangent_1
        product_6 = wide.constant(2) * square_a * square_c * cotangent_0 * cotangent_1
        product_7 = wide.constant(2) * (added_2 - product_6 + product_5 * square_cotangent_1)
        difference_4 = square_b * cotangent_1 - product_2 * cotangent_1 - product_3
        difference_5 = difference_4 + product_4 - b * cotangent_1 * sqrt - b * cotangent_0 * sqrt
        product_8 = wide.constant(2) * b * -(cotangent_0 + cotangent_1) * sqrt
        best_3 = wide.best(-(added + product_cotangent_0 * best_2 / a), -(product_7 / (a * sqrt * (difference_5 - product_8))))
        results["grad a"] = wide.cleared(wide.void(best_3 / a, mask_3), mask_4)
    if "grad b" in call.want:
        ratio = b * difference_2 / sqrt
        product_9 = a * c
        added_3 = product_4 * cotangent_1 + product_9 * square_cotangent_0 + product_9 * square_cotangent_1
        product_10 = difference * -(product_cotangent_0 + product_cotangent_1 + ratio)
        best_4 = wide.best(ratio - product_cotangent_0 - product_cotangent_1, -((added_3 - product_3 * cotangent_1) / product_10))
        results["grad b"] = wide.cleared(wide.void(best_4 / a, mask_3), mask_4)
    if "grad c" in call.want:
        checked = wide.void(-(wide.constant(2) * difference_2 / sqrt), mask)
        results["grad c"] = wide.cleared(checked, mask_4)
    if "assumptions" in call.want:
        chosen = wide.where(product <= square_b, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen
    results["required"] = ~mask
    return results


quadratic_roots.for_series = _quadratic_roots_for_series
quadratic_roots.with_alternatives = _quadratic_roots_with_alternatives
quadratic_roots.report = rt.Report(
    rewrites=("conjugate",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1799,
            2.0,
            0.26,
            0,
            worst_input={
                "a": -0.7747968438365298,
                "b": 0.17300192731141373,
                "c": 0.4827946193388806,
                "cotangent_0": 1.0,
                "cotangent_1": 0.0,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1799,
            35.0,
            0.39,
            0,
            worst_input={
                "a": -1.8694005761869141,
                "b": -0.3899145043957602,
                "c": 0.2050872159234779,
                "cotangent_0": 0.3236421088581767,
                "cotangent_1": 1.2433911705421408,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1043,
            2.0,
            0.31,
            0,
            worst_input={
                "a": 5.8449564,
                "b": -14.351245,
                "c": 8.790039e-05,
                "cotangent_0": -1.9037871,
                "cotangent_1": -1.1545011,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1043,
            13.0,
            0.43,
            0,
            worst_input={
                "a": -0.17232227,
                "b": -0.00047529454,
                "c": 9.7722346e-05,
                "cotangent_0": -0.9117717,
                "cotangent_1": 1.4184073,
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            451,
            1.84e+19,
            13.48,
            196,
            worst_input={
                "a": 2.1130125724259853e+265,
                "b": 2.5715193078265952e+287,
                "c": 2.952383205392791e+94,
                "cotangent_0": 1.2298702630240754,
                "cotangent_1": 0.8490445864097679,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            451,
            1.84e+19,
            10.99,
            113,
            worst_input={
                "a": -7.917497804690854e-216,
                "b": 1.4810022012336573e+257,
                "c": -2.524687761378225e-95,
                "cotangent_0": 0.0,
                "cotangent_1": 1.0,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            260,
            4290000000.0,
            5.61,
            87,
            worst_input={
                "a": -9.9626494e+17,
                "b": 1.8416406e+31,
                "c": -3.7452627e+21,
                "cotangent_0": 0.0,
                "cotangent_1": 1.0,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            260,
            4290000000.0,
            4.64,
            57,
            worst_input={
                "a": -5.8333774e-34,
                "b": 1.7525845e+19,
                "c": -3.020593e+29,
                "cotangent_0": 1.0,
                "cotangent_1": 0.0,
            },
        ),
    ),
    careful_share=0.035,
)
