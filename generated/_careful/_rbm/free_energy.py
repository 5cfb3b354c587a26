# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of rbm."""

from __future__ import annotations

from ... import _runtime as rt


def free_energy(W: rt.Balls, a: rt.Balls, b: rt.Balls, v: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_v = v < wide.constant(0)
    mask_v_2 = v > wide.constant(1)
    if call.want & {"value", "grad W", "grad b", "grad v"}:
        added = b + wide.total(v * W, -1)
        exp = wide.exp(-wide.absolute(-added))
        mask = (mask_v | mask_v_2).any(-1, keepdims=True)
    if call.want & {"grad W", "grad a", "grad b", "grad v"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad W", "grad b", "grad v"}:
        maximum = wide.maximum(wide.of((added > wide.constant(0)) * 1.0), exp)
        ratio = maximum / (wide.constant(1) + exp)
    if call.want & {"grad W", "grad a"}:
        product = cotangent * v
        mask_a = wide.isnan(a)
    if "value" in call.want:
        total = wide.total(wide.maximum(wide.constant(0), added) + wide.log1p(exp), -2)
        results["value"] = wide.void(-(wide.total(a * v, -1) + total), mask)
    if "grad W" in call.want:
        cleared = wide.cleared(wide.void(-(product * ratio), mask_a | mask), mask_cotangent)
        results["grad W"] = cleared
    if "grad a" in call.want:
        cleared_2 = wide.cleared(wide.void(-product, mask_v | mask_a | mask_v_2), mask_cotangent)
        results["grad a"] = cleared_2
    if "grad b" in call.want:
        cleared_3 = wide.cleared(wide.void(-(cotangent * ratio), mask), mask_cotangent)
        results["grad b"] = cleared_3
    if "grad v" in call.want:
        checked = wide.void(cotangent * -(a + wide.total(ratio * W, -2)), mask)
        results["grad v"] = wide.cleared(checked, mask_cotangent)
    return results


def _free_energy_for_series(W: rt.Balls, a: rt.Balls, b: rt.Balls, v: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad W", "grad b", "grad v"}:
        exp = wide.exp(b + wide.total(v * W, -1))
        added = wide.constant(1) + exp
    if call.want & {"grad W", "grad a", "grad b", "grad v"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad W", "grad a"}:
        product = cotangent * v
    if call.want & {"grad b", "grad v"}:
        negated = -(cotangent * exp / added)
    if "value" in call.want:
        added_2 = wide.total(a * v, -1) + wide.log(wide.product(added, -2))
        results["value"] = -added_2
    if "grad W" in call.want:
        chosen = wide.where(mask_cotangent, wide.constant(0), -(product * exp / added))
        results["grad W"] = chosen
    if "grad a" in call.want:
        results["grad a"] = wide.where(mask_cotangent, wide.constant(0), -product)
    if "grad b" in call.want:
        results["grad b"] = wide.where(mask_cotangent, wide.constant(0), negated)
    if "grad v" in call.want:
        chosen_2 = wide.where(mask_cotangent, wide.constant(0), wide.total(negated * W, -2) - cotangent * a)
        results["grad v"] = chosen_2
    return results


free_energy.for_series = _free_energy_for_series
free_energy.report = rt.Report(
    rewrites=("log space", "log-sum-exp", "softplus"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            321.0,
            0.35,
            0,
            worst_input={
                "W": [
                    [-2.1670748419792636, -0.05488622459460949, -0.4291512539872807],
                    [2.744482048390038, 3.055915621959712, -0.3523128627958945],
                    [1.4390682105123638, -0.2494124754234826, 2.125064972973406],
                ],
                "a": [-2.7169800198498244, -0.7925700202825907, -0.7704366587198211],
                "b": [-0.2681504208804415, -2.0606036429341525, -3.163742225818147],
                "v": [1.0, 1.0, 0.7208135040539223],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            50900.0,
            0.47,
            0,
            worst_input={
                "W": [
                    [97.42126655653703, -97.4212552509635, 97.42126655653703],
                    [-97.4214231051531, 97.42126651713366, -97.4214231051531],
                    [97.42126655653703, 96.65508038960014, 97.42126655653703],
                ],
                "a": [3.680809329717873e-50, -2.271774118701312, 3.680809329717873e-50],
                "b": [-3.6808093297178714e-50, -2.2717741187013245, -0.3444584703646665],
                "v": [3.6808093297178685e-50, 0.4192434880457204, 3.6808093297178685e-50],
                "repeats along n_j": [1, 1, 0],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            139.0,
            0.38,
            0,
            worst_input={
                "W": [
                    [0.74063027, 0.906767, -0.80142444],
                    [0.41378027, -1.4170529, -0.5326352],
                    [35.07428, 0.6909074, 0.004247382],
                ],
                "a": [-0.290612, -0.6842786, -22.668259],
                "b": [-0.91681486, 1.343261, 0.5988744],
                "v": [0.60377467, 0.7713971, 1.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            444.0,
            0.36,
            0,
            worst_input={
                "W": [
                    [1.0201709, 0.29124847, -0.3277421],
                    [0.38300276, 0.34076083, 1.8826396],
                    [0.1509347, 0.3904086, -1.7778175],
                ],
                "a": [-0.37213686, 2.9105375, -0.7726675],
                "b": [-1.3439072, 1.3324294, 0.6519683],
                "v": [0.013239384, 0.4385159, 0.47349876],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            228,
            1.65e+19,
            20.08,
            74,
            worst_input={
                "W": [
                    [1.693805198916562e-239, -6.655939540894183e-234, 0.023175731295240382],
                    [-6.497578663901391e+17, 1.3327814561729534, -0.524390103510732],
                    [1.999999999999873, -0.24097717745370634, -4.247226924681459e+20],
                ],
                "a": [-5.051382256152359e+178, -1.507280906630736e+20, -131904085520142.4],
                "b": [-1.1975598442599826e+153, -0.003047671832413931, 5.411142847998719e+37],
                "v": [0.37807649043534897, 0.152293504276084, 4.66771162126098e-256],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            228,
            1.84e+19,
            17.7,
            74,
            worst_input={
                "W": [
                    [31.575041390710744, -0.3139110510032426, 7.809616332838839],
                    [-3.041396725173599e-08, -5.756824786668204, 824.6502519313857],
                    [-1.8026348235586858, -29.324371121829238, 0.5825038087970998],
                ],
                "a": [4.5442895054399683e-07, -0.1733372773243434, -3.1375741408674016],
                "b": [-8.276223937105412e-07, -0.47151702377946425, 72.90538845470178],
                "v": [0.10491696822042695, 0.4297650675930347, 0.15523666189864638],
                "repeats along n_j": [1, 1, 998],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            132,
            4020000000.0,
            13.62,
            60,
            worst_input={
                "W": [
                    [9.287982e-28, -1.4308277e-26, 1906889100.0],
                    [-4.733062e-13, -7.264224e-09, 2.0955526e+21],
                    [8.8277313e-10, -2.2658892e+31, 0.0352087],
                ],
                "a": [-0.0060415263, 39023084000.0, -3.4190735e+35],
                "b": [-2073184600000000.0, -1.1245004, -0.17421146],
                "v": [0.015709637, 1.1045277e-38, 7.7466444e-07],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            132,
            4290000000.0,
            11.39,
            61,
            worst_input={
                "W": [
                    [3.0236433, -0.4876159, -0.5720798],
                    [0.24358118, -0.16397893, -2.846653],
                    [0.45692566, 1.4091991, -0.19369921],
                ],
                "a": [-0.20028837, -0.12943426, -0.7137186],
                "b": [3.9047108, 0.34561038, -2.9176607],
                "v": [0.1525515, 0.89681715, 0.24230659],
                "repeats along n_k": [1, 1, 998],
            },
        ),
    ),
)
