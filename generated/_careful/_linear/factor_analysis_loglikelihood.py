# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of linear."""

from __future__ import annotations

from ... import _runtime as rt


def factor_analysis_loglikelihood(W: rt.Balls, h: rt.Balls, mu: rt.Balls, psi: rt.Balls, x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    added = mu - x + wide.total(h * W, -2)
    plus_zero_psi = wide.plus_zero(psi)
    mask = (psi < wide.constant(0)).any(-1, keepdims=True)
    if call.want & {"grad W", "grad h", "grad mu", "grad psi", "grad x"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad psi"}:
        ratio = wide.constant(1, 2) * added ** 2 / plus_zero_psi
    if call.want & {"grad mu", "grad x"}:
        ratio_2 = cotangent * added / plus_zero_psi
    if "value" in call.want:
        ratio_3 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x2000000000000000000000000000000, exact=False) / wide.plus_zero(wide.sqrt(psi))
        checked = wide.void(-wide.total(ratio - wide.log(ratio_3), -1), mask)
        results["value"] = checked
    if "grad W" in call.want:
        checked_2 = wide.void(-(cotangent * h * added / plus_zero_psi), mask)
        results["grad W"] = wide.cleared(checked_2, mask_cotangent)
    if "grad h" in call.want:
        negated = -(cotangent * wide.total((added / plus_zero_psi) * W, -1))
        results["grad h"] = wide.cleared(wide.void(negated, mask), mask_cotangent)
    if "grad mu" in call.want:
        results["grad mu"] = wide.cleared(wide.void(-ratio_2, mask), mask_cotangent)
    if "grad psi" in call.want:
        ratio_4 = cotangent * (ratio - wide.constant(1, 2)) / plus_zero_psi
        results["grad psi"] = wide.cleared(wide.void(ratio_4, mask), mask_cotangent)
    if "grad x" in call.want:
        results["grad x"] = wide.cleared(wide.void(ratio_2, mask), mask_cotangent)
    return results


def _factor_analysis_loglikelihood_for_series(W: rt.Balls, h: rt.Balls, mu: rt.Balls, psi: rt.Balls, x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    added = mu - x + wide.total(h * W, -2)
    if call.want & {"grad W", "grad h", "grad mu", "grad psi", "grad x"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad h", "grad mu", "grad x"}:
        ratio = cotangent * added / psi
    if call.want & {"value", "grad psi"}:
        square = added ** 2
    if call.want & {"grad h", "grad mu"}:
        negated = -ratio
    if "value" in call.want:
        ratio_2 = wide.constant(1, 2) * wide.sqrt(wide.constant(2)) / wide.sqrt(wide.pi())
        product = ratio_2 * wide.exp(-(wide.constant(1, 2) * square / psi))
        results["value"] = -wide.total(-wide.log(product / wide.sqrt(psi)), -1)
    if "grad W" in call.want:
        chosen = wide.where(mask_cotangent, wide.constant(0), -(cotangent * h * added / psi))
        results["grad W"] = chosen
    if "grad h" in call.want:
        chosen_2 = wide.where(mask_cotangent, wide.constant(0), wide.total(negated * W, -1))
        results["grad h"] = chosen_2
    if "grad mu" in call.want:
        results["grad mu"] = wide.where(mask_cotangent, wide.constant(0), negated)
    if "grad psi" in call.want:
        product_cotangent = wide.constant(1, 2) * cotangent
        difference = product_cotangent * square / psi ** 2 - product_cotangent / psi
        results["grad psi"] = wide.where(mask_cotangent, wide.constant(0), difference)
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_cotangent, wide.constant(0), ratio)
    return results


def _factor_analysis_loglikelihood_with_alternatives(W: rt.Balls, h: rt.Balls, mu: rt.Balls, psi: rt.Balls, x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    added = mu - x + wide.total(h * W, -2)
    plus_zero_psi = wide.plus_zero(psi)
    mask = (psi < wide.constant(0)).any(-1, keepdims=True)
    if call.want & {"grad W", "grad h", "grad mu", "grad psi", "grad x"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad psi"}:
        ratio = wide.constant(1, 2) * added ** 2 / plus_zero_psi
    if call.want & {"grad mu", "grad x"}:
        ratio_2 = cotangent * added / plus_zero_psi
    if "value" in call.want:
        ratio_3 = wide.constant(1, 2) * wide.sqrt(wide.constant(2)) / wide.sqrt(wide.pi())
        difference = ratio - wide.log(ratio_3 / wide.plus_zero(wide.sqrt(psi)))
        results["value"] = wide.void(-wide.total(difference, -1), mask)
    if "grad W" in call.want:
        checked = wide.void(-(cotangent * h * added / plus_zero_psi), mask)
        results["grad W"] = wide.cleared(checked, mask_cotangent)
    if "grad h" in call.want:
        negated = -(cotangent * wide.total((added / plus_zero_psi) * W, -1))
        results["grad h"] = wide.cleared(wide.void(negated, mask), mask_cotangent)
    if "grad mu" in call.want:
        results["grad mu"] = wide.cleared(wide.void(-ratio_2, mask), mask_cotangent)
    if "grad psi" in call.want:
        ratio_4 = cotangent * (ratio - wide.constant(1, 2)) / plus_zero_psi
        results["grad psi"] = wide.cleared(wide.void(ratio_4, mask), mask_cotangent)
    if "grad x" in call.want:
        results["grad x"] = wide.cleared(wide.void(ratio_2, mask), mask_cotangent)
    return results


factor_analysis_loglikelihood.for_series = _factor_analysis_loglikelihood_for_series
factor_analysis_loglikelihood.with_alternatives = _factor_analysis_loglikelihood_with_alternatives
factor_analysis_loglikelihood.report = rt.Report(
    rewrites=("log space",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            10.0,
            0.41,
            0,
            worst_input={
                "W": [
                    [0.3531520961019411, 0.3531520961019411, 0.3531520961019411],
                    [0.45943894183725376, 0.45943894183725376, 0.45943894183725376],
                    [-1.2730776868510894e-07, -1.2730776868510894e-07, -1.2730776868510894e-07],
                ],
                "h": [-4.616681656810906, -61.181382554322916, -0.3006765528841948],
                "mu": [-0.1357871100051427, -0.1357871100051427, -0.1357871100051427],
                "psi": [0.4402791468293423, 0.4402791468293423, 0.4402791468293423],
                "x": [-31.192026886088122, -31.192026886088122, -31.192026886088122],
                "repeats along n_j": [1, 0, 0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            1150000.0,
            0.4,
            0,
            worst_input={
                "W": [
                    [0.9999989498629746, -0.9999989498624915, -0.9999989498629746],
                    [-0.9908636397778272, -0.9997389295860769, 0.9999989498629746],
                    [-0.9999989498629741, -0.9999989498629716, -0.9999989498638061],
                ],
                "h": [0.7258140041819001, 0.7258140041818998, 0.7258140074023716],
                "mu": [0.7258140042190869, 0.7258140041818997, 0.7258140074023716],
                "psi": [1.5779843093280124e+21, 6.368330955191302e+302, 1.0477858714619716e+201],
                "x": [-2.798516644018654e-229, 0.7034327076727249, -1.70057906522143e-09],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            104.0,
            0.45,
            0,
            worst_input={
                "W": [
                    [-1.0035051, 1.4698179, -1.0035051],
                    [8.936214e-25, -0.36226714, 8.936214e-25],
                    [3.1203253e-05, -1.9999998, 3.1203253e-05],
                ],
                "h": [4798535.5, -0.37897626, 1.183761e-07],
                "mu": [4798535.0, 0.37897688, 4798535.0],
                "psi": [1.8712602, 6.0579694e+32, 1.8712602],
                "x": [0.008557836, 1.0093278e-19, 0.008557836],
                "repeats along n_j": [1, 1, 0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            1240.0,
            0.42,
            0,
            worst_input={
                "W": [
                    [-62.392475, -314.8268, 4.4843573e-06],
                    [7.1686726, 0.0001553402, -3.708646e-05],
                    [-0.12526128, -0.3137835, 494.29395],
                ],
                "h": [0.002153518, 0.00036957147, 1.2762902e-05],
                "mu": [111.21402, 0.67837304, 0.9702706],
                "psi": [0.9347768, 0.2903686, 0.00020627637],
                "x": [-7.5124644e-06, -6.866746e-06, 2.6108384],
                "repeats along n_k": [1, 1, 10],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            228,
            4.57e+18,
            25.3,
            94,
            worst_input={
                "W": [
                    [-1.3949630260683054e-08, 0.0058019113298648575, -1.3949630260683054e-08],
                    [-3.337673007981004, 7.94606696923071e-06, -3.337673007981004],
                    [-0.29295226215169523, 7.93284314849796e-08, -0.29295226215169523],
                ],
                "h": [89.8682467452121, -7.643190146344313, 5.039134986365889e-05],
                "mu": [-15.147664636826859, 0.7311537484083657, -15.147664636826859],
                "psi": [45.438129345098666, 2.200078897978909, 45.438129345098666],
                "x": [16.290704681204236, 61.39338495822429, 16.290704681204236],
                "repeats along n_j": [1, 1, 0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            228,
            1.84e+19,
            2.96,
            45,
            worst_input={
                "W": [
                    [-1.9858057061893563e+114, 4.759221273864368e-285, -4.694274185248007e-49],
                    [6.277325799472312e-144, -1.4043464890991386e+154, -1.33706084466424e-117],
                    [-6.602587867782969e-94, -2.8283151396478585e+47, -4.2560340756868516e+181],
                ],
                "h": [3.1187257936902267e+117, -3.933029176368868e-128, 1.3833896418366796e+277],
                "mu": [-2.258122927738368e+241, 1.0496909902299549e+304, 4.481024571124652e+86],
                "psi": [1.000753343486575e-178, 4.6960757833139555e-107, 5.8619230238497805e-140],
                "x": [-4.509138346218398e-260, 6.550821997501722e+298, 6.219790921825075e+200],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            132,
            1010000000.0,
            14.25,
            64,
            worst_input={
                "W": [
                    [-1.5995832e-07, -107.22662, 0.0037296799],
                    [27.61563, -14.418135, -1.5268378],
                    [-1.5995832e-07, -107.22662, 0.0037296799],
                ],
                "h": [-0.71882725, 4.346e-07, -0.71882725],
                "mu": [-0.600403, -29.270111, -9.718389],
                "psi": [6.358742, 7.7745066, 10.367936],
                "x": [0.29933745, -6.3251326e-07, -3.347566],
                "repeats along n_k": [1, 1, 0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            132,
            4290000000.0,
            1.54,
            25,
            worst_input={
                "W": [
                    [1.7804905e+33, 2.5782601e-18, 9.2883305e+23],
                    [3.4947266e-17, -7.671643e-07, 5.9783174e-21],
                    [1.0835804e+30, 8.297496e-09, -8.1616984e-25],
                ],
                "h": [7.967395e-13, -1.853095e-35, -14564471000.0],
                "mu": [-1.1517087e+31, -1222720500000.0, -2.7849053e+19],
                "psi": [7.679556e-23, 0.00018784612, 1.0103028e+33],
                "x": [683836640000.0, -4.430499e+16, -8.819572e-21],
            },
        ),
    ),
)
