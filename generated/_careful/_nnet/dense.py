# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

from ... import _runtime as rt


def dense(W: rt.Balls, x: rt.Balls, b: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"grad W", "grad b"}:
        mask_b = wide.isnan(b)
    if "value" in call.want:
        results["value"] = b + wide.total(x * W, -1)
    if "grad W" in call.want:
        results["grad W"] = wide.void(cotangent * x, mask_b | wide.isnan(W))
    if "grad x" in call.want:
        results["grad x"] = wide.void(wide.total(cotangent * W, -2), wide.isnan(x))
    if "grad b" in call.want:
        results["grad b"] = wide.void(cotangent, mask_b)
    return results


dense.report = rt.Report(
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            315.0,
            0.17,
            0,
            worst_input={
                "W": [
                    [0.18333331746070125, 0.45747282029023717, -0.19983409842158065],
                    [0.096127139419035, 6.4778468810503265, -0.8132320020161213],
                    [-0.4855901330771636, -0.9011230781590294, -1.1223675465955072],
                ],
                "x": [-1.352641903550524, -0.8438661599215597, 0.14851768071120214],
                "b": [3.228606659072801, 2.802814672104877, -1.2512213977425384],
                "cotangent": [0.7853438099509258, 0.5097054726294881, -0.25596646669879375],
            },
        ),
        rt.Accuracy("gradient", "float64", 1824, 0.0, 0.0, 0),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            175.0,
            0.19,
            0,
            worst_input={
                "W": [
                    [-1.001326, 3.455278e-16, -6.89784e-16],
                    [3.6930037, -6.749356e-05, -0.96788585],
                    [-0.1715761, 1.9997318, 1.9999983],
                ],
                "x": [3.6318154, 0.9998019, -613.5001],
                "b": [3.6318166, -0.99980634, 613.4884],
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
            15.0,
            0.15,
            0,
            worst_input={
                "W": [
                    [0.4497839227514696, -0.9455636436865628, -0.2472638984625517],
                    [-0.3419311557146407, 1.2516651775815242, -1.1108207735463091],
                    [-2.8724638345988183, -1.8070271602470545, 0.6173223938122588],
                ],
                "x": [0.3926080429985779, -0.7513329632394611, -0.25072182480013117],
                "b": [0.8656380427557672, 0.8177683371218294, 0.23552548073134458],
                "cotangent": [-1.0001752588409394, -0.7410183904992349, 1.8850219565188118],
            },
        ),
        rt.Accuracy("gradient", "float64", 228, 0.0, 0.0, 0),
        rt.Accuracy(
            "value",
            "float32",
            132,
            10.0,
            0.19,
            0,
            worst_input={
                "W": [
                    [-2.1855469, -7.885668e+27, -5.0278e+17],
                    [3.4580198e-14, -0.99881357, 2.0000274],
                    [0.27758935, -1.702015e-07, 0.23502125],
                ],
                "x": [-0.6898824, 0.5000005, -5.3838867e-15],
                "b": [-0.68988234, 0.49999717, -5.383884e-15],
                "cotangent": [1.0, 0.0, 0.0],
            },
        ),
        rt.Accuracy("gradient", "float32", 132, 0.0, 0.0, 0),
    ),
)
