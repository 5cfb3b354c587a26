# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

from ... import _runtime as rt


def dense(W: rt.Balls, x: rt.Balls, b: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"grad W", "grad x", "grad b"}:
        mask = (~wide.equal(cotangent, wide.constant(0))).any(-2, keepdims=True)
        mask_2 = ~mask
    if call.want & {"grad W", "grad b"}:
        mask_b = wide.isnan(b)
    if "value" in call.want:
        results["value"] = b + wide.total(x * W, -1)
    if "grad W" in call.want:
        cleared = wide.cleared(wide.void(cotangent * x, mask_b | wide.isnan(W)), mask_2)
        results["grad W"] = cleared
    if "grad x" in call.want:
        cleared_2 = wide.cleared(wide.void(wide.total(cotangent * W, -2), wide.isnan(x)), mask_2)
        results["grad x"] = cleared_2
    if "grad b" in call.want:
        results["grad b"] = wide.cleared(wide.void(cotangent, mask_b), mask_2)
    return results


def _dense_for_series(W: rt.Balls, x: rt.Balls, b: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"grad W", "grad x", "grad b"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        results["value"] = b + wide.total(x * W, -1)
    if "grad W" in call.want:
        chosen = wide.where(mask_cotangent, wide.constant(0), cotangent * x)
        results["grad W"] = chosen
    if "grad x" in call.want:
        chosen_2 = wide.where(mask_cotangent, wide.constant(0), cotangent * W)
        chosen_3 = wide.where((~mask_cotangent).any(-2, keepdims=True), wide.total(chosen_2, -2), wide.constant(0))
        results["grad x"] = chosen_3
    if "grad b" in call.want:
        results["grad b"] = wide.where(mask_cotangent, wide.constant(0), cotangent)
    return results


dense.for_series = _dense_for_series
dense.report = rt.Report(
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            673.0,
            0.18,
            0,
            worst_input={
                "W": [
                    [0.733333269842805, 0.45747282029023717, -0.3812451238621331],
                    [1.9554694638281596, 0.21457597921653365, -0.4780263152460038],
                    [-0.4855901330771636, -0.9011230781590294, -1.1223675465955067],
                ],
                "x": [-2.705283807101048, -0.8165400575243761, 0.7115689542162918],
                "b": [3.2286066590728, 1.8215311110061372, -1.2512213977425384],
                "cotangent": [0.7853438099509258, 0.5097054726294881, -0.25596646669879375],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            7.0,
            0.0,
            0,
            worst_input={
                "W": [
                    [1.7515132809882525, -1.7515132809882525, -1.7515132809882532],
                    [1.7515132809882523, 1.7515132334258279, -1.7515132493908252],
                    [1.7515132809832847, 1.7514926174589394, -1.7515132809882537],
                ],
                "x": [-19.606626809604087, 2.9782347069125304e-37, -445290498645481.06],
                "b": [-6.447731033324683e-22, -2.0213060518653974, 3.307935001361935],
                "cotangent": [0.581240937337175, -0.6275742484003224, 0.6583852878839234],
                "repeats along n_k": [1, 5, 6],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            251.0,
            0.22,
            0,
            worst_input={
                "W": [
                    [7.0581083, 5.4474397e+18, -0.3431451],
                    [-6.763806, -3.4972608e-11, -2.0756065e-08],
                    [-0.8035537, -3.2121682, -289363100.0],
                ],
                "x": [-0.010163573, -2.7068322, -0.45022196],
                "b": [1.2532929e-09, -0.06864728, 20.073528],
                "cotangent": [-0.8229037, -1.5738857, 0.62727016],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            1.0,
            0.0,
            0,
            worst_input={
                "W": [
                    [1.7199094, 0.91778463, -0.32046947],
                    [0.15190227, 0.20491642, -0.9025274],
                    [-0.4909177, 0.5752624, -0.3705531],
                ],
                "x": [1.7834466, 0.14717746, 0.7445582],
                "b": [2.7277858, 3.6100214, 0.731289],
                "cotangent": [-0.6610086, -0.96398467, -0.47996444],
                "repeats along n_k": [1, 1, 10],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            228,
            8.0,
            0.19,
            0,
            worst_input={
                "W": [
                    [1.5722891842830293, 1.4552914594104416, 2.0178987072844206],
                    [-0.7595913805785774, -2.252737246372493, -0.2512764198870385],
                    [-0.22452842379805332, 0.9553265057264508, 1.0723200974103522],
                ],
                "x": [3.8894060283103293, -1.2973425907157143, -0.7261340777776799],
                "b": [-1.8553626300323565, -0.15735691040079816, 1.3226615572358211],
                "cotangent": [0.0, 1.0, 0.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            228,
            2.0,
            0.0,
            0,
            worst_input={
                "W": [
                    [2.6640868238501514, 0.8905952510381892, 2.6776848193215326],
                    [2.8452567928495625, -0.3922818799036585, 1.0868148722148938],
                    [0.21355234461423325, 1.7891546237051466, 0.8995981898580574],
                ],
                "x": [2.8788530367563014, -0.5706030795559119, 2.100636503087754],
                "b": [-0.9214758522177761, -2.6000245119661263, -1.0731625070560038],
                "cotangent": [-0.3128224745068799, -0.29243386954782535, 0.43025821187383206],
                "repeats along n_k": [1, 499, 500],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            132,
            3.0,
            0.24,
            0,
            worst_input={
                "W": [
                    [-0.87138706, 1.4262709e-05, 2.8813952e-06],
                    [-0.0100706825, 1.014267e-06, -32.45486],
                    [-0.0035368225, -86.38003, 211.77315],
                ],
                "x": [-1.0014232, -0.0026776372, -0.8894093],
                "b": [-0.78018063, -5.1494385e-07, 3.2398958e-08],
                "cotangent": [-0.25883648, 0.28306842, 0.2678042],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            132,
            1.0,
            0.0,
            0,
            worst_input={
                "W": [
                    [3.621538, -2.638918, -7.805803],
                    [9.813006, 0.40150726, 0.13108088],
                    [-0.57424533, -1.8354602e-07, -0.0052833385],
                ],
                "x": [12.027477, -0.15176122, 3.1975082e-07],
                "b": [-20.592932, -0.019642413, -0.60587245],
                "cotangent": [0.719088, 1.9612931, 1.2531978],
                "repeats along n_k": [1, 499, 500],
            },
        ),
    ),
)
