# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of linear."""

from __future__ import annotations

from ... import _runtime as rt


def pca_projection(V: rt.Balls, x: rt.Balls, mu: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"grad V", "grad x", "grad mu"}:
        mask = (~wide.equal(cotangent, wide.constant(0))).any(-2, keepdims=True)
        mask_2 = ~mask
    if call.want & {"value", "grad V"}:
        difference = x - mu
    if call.want & {"grad x", "grad mu"}:
        dot = wide.total(cotangent * V, -2)
        mask_3 = wide.isnan(mu) | wide.isnan(x)
    if "value" in call.want:
        results["value"] = wide.total(difference * V, -1)
    if "grad V" in call.want:
        cleared = wide.cleared(wide.void(cotangent * difference, wide.isnan(V)), mask_2)
        results["grad V"] = cleared
    if "grad x" in call.want:
        results["grad x"] = wide.cleared(wide.void(dot, mask_3), mask_2)
    if "grad mu" in call.want:
        results["grad mu"] = wide.cleared(wide.void(-dot, mask_3), mask_2)
    return results


def _pca_projection_for_series(V: rt.Balls, x: rt.Balls, mu: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"grad V", "grad x", "grad mu"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad V"}:
        difference = x - mu
    if call.want & {"grad x", "grad mu"}:
        mask = (~mask_cotangent).any(-2, keepdims=True)
        chosen = wide.where(mask_cotangent, wide.constant(0), cotangent * V)
        total = wide.total(chosen, -2)
    if "value" in call.want:
        results["value"] = wide.total(difference * V, -1)
    if "grad V" in call.want:
        chosen_2 = wide.where(mask_cotangent, wide.constant(0), cotangent * difference)
        results["grad V"] = chosen_2
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask, total, wide.constant(0))
    if "grad mu" in call.want:
        results["grad mu"] = wide.where(mask, -total, wide.constant(0))
    return results


pca_projection.for_series = _pca_projection_for_series
pca_projection.report = rt.Report(
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            9400.0,
            0.23,
            0,
            worst_input={
                "V": [
                    [-0.3392094382402836, -0.3920928226208774, -0.7517514028667072],
                    [0.8133312856688123, 0.25023654766470155, -0.8848951131832072],
                    [-1.1234023281631536, 0.8406872309170176, -0.4209041998569644],
                ],
                "x": [0.898703596391097, 0.10882751501577635, -1.2387664584669895],
                "mu": [-0.1330722995990499, -6.693377759492674, 2.7745382597645465],
                "cotangent": [1.6389072883656217, 0.7875547575531543, 0.7289507839139913],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            7.0,
            0.04,
            0,
            worst_input={
                "V": [
                    [0.5733914355669084, -0.18098229524859294, -0.703306422516924],
                    [-0.6532536087653511, -0.03654236379044578, 0.8106737240701811],
                    [0.3161715004556739, -0.24231145738218773, 0.09597727022986201],
                ],
                "x": [0.932722333051801, -0.903855791308195, 0.5802591891476545],
                "mu": [-1.8013006684788255, 1.9478899969678543, -0.004185714557929986],
                "cotangent": [-1.9856772679988606, -1.9576986843901107, 0.2847004622426618],
                "repeats along n_k": [1, 499, 500],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            1310.0,
            0.25,
            0,
            worst_input={
                "V": [
                    [-8.512719, 34.53977, 8.28327],
                    [-0.6471831, -61.79752, 2.1933684],
                    [-0.32833138, -0.094064206, -0.46637264],
                ],
                "x": [0.04559033, -0.15837938, -0.62233835],
                "mu": [-2.3235445, -0.8913452, -1.0946607e-09],
                "cotangent": [0.7349276, -1.6057854, 0.301438],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            32.0,
            0.07,
            0,
            worst_input={
                "V": [
                    [-0.99999994, -0.49995342, -0.99809104],
                    [-0.28254494, 0.9993524, 0.4991404],
                    [0.8619141, 0.99999946, -0.49999946],
                ],
                "x": [-0.70907384, -0.010478109, -0.010478118],
                "mu": [0.017282642, -0.00979934, -0.010478109],
                "cotangent": [-0.6658171, -1.823626, -1.2581875],
                "repeats along n_k": [1, 5, 6],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            228,
            59.0,
            0.24,
            0,
            worst_input={
                "V": [
                    [0.07889397414411697, 0.3576219928139228, 25.113935722522385],
                    [-0.00015898776961558, 9.835843157229245, 114.08652245549395],
                    [0.0006178949829797618, -2.194446852865199, 11.514174961767253],
                ],
                "x": [33.13361631134058, -29.40752161303912, -5.503017870966307],
                "mu": [-0.9163602292444262, -0.4632559409765377, 1.5931512213518123e-07],
                "cotangent": [0.32575445243405254, 0.33715273589095474, -1.7845851405637345],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            228,
            4.0,
            0.04,
            0,
            worst_input={
                "V": [
                    [0.9110452670674158, 5.848924584152021e-05, -1.5199748934918747e-06],
                    [23.31822535159088, -0.9575142341203786, 0.4581209861158162],
                    [-0.9105087699718941, -0.0009203846235418913, -0.7848753306690994],
                ],
                "x": [-7.45583002742388e-07, 3.034478473959084, -0.0008517207697522795],
                "mu": [-0.8509121072577623, -0.0032519927398700498, 0.003190776627029186],
                "cotangent": [-0.37254478753871434, 1.2909095661644512, 0.7804869056047405],
                "repeats along n_k": [1, 499, 500],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            132,
            26.0,
            0.26,
            0,
            worst_input={
                "V": [
                    [0.47728842, 0.28425732, 1.6921285],
                    [-1.950742, 3.2141695, -1.7873572],
                    [-6.8404913, -18.689377, -0.12323176],
                ],
                "x": [2.6877608e-08, 0.0052751047, -98.33295],
                "mu": [-1.4671783, -0.022405675, -11.813629],
                "cotangent": [-1.6763234, -0.35873592, 0.71676046],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            132,
            8.0,
            0.06,
            0,
            worst_input={
                "V": [
                    [-0.9051571, -0.99990684, -0.49904552],
                    [-0.5007073, 0.4993052, 0.4991404],
                    [0.5000175, 0.49999973, -0.49999946],
                ],
                "x": [-0.022158558, -0.67059886, -0.0124099525],
                "mu": [0.013098063, -0.0104122795, -0.59796226],
                "cotangent": [-0.6658171, -1.823626, -1.2581875],
                "repeats along n_k": [1, 5, 6],
            },
        ),
    ),
)
