# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of linear."""

from __future__ import annotations

from ... import _runtime as rt


def pca_reconstruction(V: rt.Balls, h: rt.Balls, mu: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"grad V", "grad mu"}:
        mask_mu = wide.isnan(mu)
    if "value" in call.want:
        results["value"] = mu + wide.total(h * V, -2)
    if "grad V" in call.want:
        results["grad V"] = wide.void(cotangent * h, mask_mu | wide.isnan(V))
    if "grad h" in call.want:
        results["grad h"] = wide.void(wide.total(cotangent * V, -1), wide.isnan(h))
    if "grad mu" in call.want:
        results["grad mu"] = wide.void(cotangent, mask_mu)
    return results


pca_reconstruction.report = rt.Report(
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            1230.0,
            0.17,
            0,
            worst_input={
                "V": [
                    [-0.3124183310668154, -0.6778029712488394, -2.4776523567837723],
                    [1.1989501860407293e-20, 3.101040686223895e-09, 0.481523454320691],
                    [3.3886016708251434, 1.8418590145887426, 0.4521381215312666],
                ],
                "h": [4.201734176616414, 1.9999999999999998, 1.4781901031742302],
                "mu": [1.7334737248353713, 0.1253717358253758, -0.3691712302265886],
                "cotangent": [1.0, 0.0, 0.0],
            },
        ),
        rt.Accuracy("gradient", "float64", 1824, 0.0, 0.0, 0),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            68.0,
            0.19,
            0,
            worst_input={
                "V": [
                    [-0.72018856, 1.9474533, 0.7499479],
                    [0.7126143, -0.20252669, 0.47155574],
                    [-0.97447187, -0.73002255, -0.21971612],
                ],
                "h": [-0.6895911, -0.22325991, 1.139373],
                "mu": [0.7970225, 2.1401637, 2.2618995],
                "cotangent": [0.0, 0.0, 1.0],
            },
        ),
        rt.Accuracy("gradient", "float32", 1056, 0.0, 0.0, 0),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            228,
            57.0,
            0.2,
            0,
            worst_input={
                "V": [
                    [0.7190250022524772, 347397.94468360546, -0.42220546358207534],
                    [8.502040947473702, 0.9999999999999992, 1.0325215668151879e-83],
                    [0.007388319123851071, -5.255344512900543e+173, -8.840411556314416e-22],
                ],
                "h": [1.9999999999997038, 0.748951031804984, 4.46931469907271],
                "mu": [1.9999999999999987, 1.164651335139756, 0.851291730095834],
                "cotangent": [-0.6399648706553658, -0.49291816215145334, -1.1318770158991005],
            },
        ),
        rt.Accuracy("gradient", "float64", 228, 0.0, 0.0, 0),
        rt.Accuracy(
            "value",
            "float32",
            132,
            19.0,
            0.21,
            0,
            worst_input={
                "V": [
                    [0.20660079, 0.15923114, 3.4053042],
                    [0.24297518, -0.28169575, 0.93238914],
                    [-1.1333368, 1.3807819, 2.859548],
                ],
                "h": [-3.895973, 0.48261145, -1.4080342],
                "mu": [-0.91620195, 0.039693426, 0.4016487],
                "cotangent": [1.9173874, 1.7740695, 1.7677573],
            },
        ),
        rt.Accuracy("gradient", "float32", 132, 0.0, 0.0, 0),
    ),
)
