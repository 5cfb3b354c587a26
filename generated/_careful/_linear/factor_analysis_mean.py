# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of linear."""

from __future__ import annotations

from ... import _runtime as rt


def factor_analysis_mean(W: rt.Balls, h: rt.Balls, mu: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"grad W", "grad h", "grad mu"}:
        mask = (~wide.equal(cotangent, wide.constant(0))).any(-1, keepdims=True)
        mask_2 = ~mask
    if call.want & {"grad W", "grad mu"}:
        mask_mu = wide.isnan(mu)
    if "value" in call.want:
        results["value"] = mu + wide.total(h * W, -2)
    if "grad W" in call.want:
        cleared = wide.cleared(wide.void(cotangent * h, mask_mu | wide.isnan(W)), mask_2)
        results["grad W"] = cleared
    if "grad h" in call.want:
        cleared_2 = wide.cleared(wide.void(wide.total(cotangent * W, -1), wide.isnan(h)), mask_2)
        results["grad h"] = cleared_2
    if "grad mu" in call.want:
        results["grad mu"] = wide.cleared(wide.void(cotangent, mask_mu), mask_2)
    return results


def _factor_analysis_mean_for_series(W: rt.Balls, h: rt.Balls, mu: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"grad W", "grad h", "grad mu"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        results["value"] = mu + wide.total(h * W, -2)
    if "grad W" in call.want:
        chosen = wide.where(mask_cotangent, wide.constant(0), cotangent * h)
        results["grad W"] = chosen
    if "grad h" in call.want:
        chosen_2 = wide.where(mask_cotangent, wide.constant(0), cotangent * W)
        chosen_3 = wide.where((~mask_cotangent).any(-1, keepdims=True), wide.total(chosen_2, -1), wide.constant(0))
        results["grad h"] = chosen_3
    if "grad mu" in call.want:
        results["grad mu"] = wide.where(mask_cotangent, wide.constant(0), cotangent)
    return results


factor_analysis_mean.for_series = _factor_analysis_mean_for_series
factor_analysis_mean.report = rt.Report(
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            62.0,
            0.19,
            0,
            worst_input={
                "W": [
                    [0.5000002775262862, 1311004022728708.5, -2.2908048957751257],
                    [3.529068301665766e-07, 0.5632274732036793, 3.6088524057447944],
                    [937.0920083707786, -0.1549564396440688, -0.17954284408156257],
                ],
                "h": [0.4737020836904543, -0.2510679872057252, -4.8928423019558793e-262],
                "mu": [-1.9999999999999984, -3.3486570846855237, 1.9999999982334509],
                "cotangent": [1.0845337672801008, 0.4950697727253511, 0.48018018547434194],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            32.0,
            0.01,
            0,
            worst_input={
                "W": [
                    [-0.49409817926651955, -0.49999999999999994, -0.143026697261622],
                    [-1.582673586939696e+21, -214.60069512056245, -0.5637364158423692],
                    [0.4032882654584261, -13.877170918714292, -1.0226713208199354e+160],
                ],
                "h": [-5.330238546065496, 3.0412686073090188e-05, 1.6516357454811928e+126],
                "mu": [-8.938110422276984e-07, 2.3506833560756693e-37, 2.000000031392098],
                "cotangent": [1.5043950400756159, -0.7785397557420761, 1.4334561634361904],
                "repeats along n_j": [1, 5, 6],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            144.0,
            0.21,
            0,
            worst_input={
                "W": [
                    [-8.712454, 0.02204139, -0.0030273038],
                    [-504.05054, -5.5746837, -0.45718515],
                    [-29.452473, -0.15118569, -0.0001167082],
                ],
                "h": [1.9374834, 92.12815, 3.632629e-06],
                "mu": [1.9135128e-07, 514.0723, 0.1591576],
                "cotangent": [1.0, 0.0, 0.0],
                "repeats along n_j": [1, 1, 998],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            5.0,
            0.01,
            0,
            worst_input={
                "W": [
                    [-2.6659471e-24, -5.3510407e-24, -2.9967317e-24],
                    [3.359391e-24, -3.456248e-24, -3.3916025e-24],
                    [-3.2537958e-24, -2.5120325e-24, -1.9736797e-23],
                ],
                "h": [-0.43339896, 5.195609e-19, 4.4167315e-23],
                "mu": [0.80391794, 594456800.0, 6.738062e-21],
                "cotangent": [0.64381397, 1.3656169, -1.883117],
                "repeats along n_j": [1, 5, 6],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            228,
            16.0,
            0.18,
            0,
            worst_input={
                "W": [
                    [-11954.252554721286, -11954.252554721286, -11954.252554721286],
                    [9.323043337148187e-24, 9.323043337148187e-24, 9.323043337148187e-24],
                    [2.799690364862529e-64, 2.799690364862529e-64, 2.799690364862529e-64],
                ],
                "h": [92547629272.37918, -7.991304983879908e+301, 1.8168481171106247e-265],
                "mu": [7.397503054078655e+278, 7.397503054078655e+278, 7.397503054078655e+278],
                "cotangent": [0.0, 0.0, 0.0],
                "repeats along n_j": [1, 0, 0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            228,
            4.0,
            0.01,
            0,
            worst_input={
                "W": [
                    [-0.1807924183484797, -0.18080231754025758, -0.18079437051114172],
                    [-0.1808023152538489, -0.764344854448937, 0.18080231525381027],
                    [-0.009933701352039869, -0.18080231525380897, -3.114325567252094],
                ],
                "h": [-1.0677641454631187e-111, -1.4758108946967806e-113, -1.2842232720934879e-114],
                "mu": [-7.300464464927366e-131, -7.300464464927377e-131, 6.256844013686565e-131],
                "cotangent": [0.6877580586573542, 0.44154232723334397, -0.36872681465297913],
                "repeats along n_j": [1, 499, 500],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            132,
            9.0,
            0.22,
            0,
            worst_input={
                "W": [
                    [-0.1355006, -0.656325, 0.15690155],
                    [0.43652523, 0.33976495, -0.13589853],
                    [-2.7408843, 1.3268299, 0.8585107],
                ],
                "h": [0.34746328, -0.18816522, -0.84977573],
                "mu": [0.2315159, 1.4682496, -0.45937914],
                "cotangent": [-0.54468787, 1.5103121, -0.82717884],
                "repeats along n_j": [1, 1, 10],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            132,
            2.0,
            0.01,
            0,
            worst_input={
                "W": [
                    [-3.6207406e-24, -3.3917154e-24, -2.926303e-24],
                    [4.7572296e-24, -1.9531978e-23, -3.3916025e-24],
                    [-4.712852e-24, -0.016016357, -3.3915714e-24],
                ],
                "h": [-0.43339896, 5.195609e-19, 1.0801098e-21],
                "mu": [4.5096682e+22, 18141.383, 6.738062e-21],
                "cotangent": [0.64381397, 1.3656169, -1.883117],
                "repeats along n_j": [1, 5, 6],
            },
        ),
    ),
)
