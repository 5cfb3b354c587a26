# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of ae."""

from __future__ import annotations

from ... import _runtime as rt


def contractive_penalty(W: rt.Balls, x: rt.Balls, b: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    total = wide.total(W ** 2, -1)
    added = b + wide.total(x * W, -1)
    negated = -added
    exp = wide.exp(-wide.absolute(negated))
    maximum = wide.maximum(wide.of(negated > wide.constant(0) * 1.0), exp)
    added_2 = wide.constant(1) + exp
    square = (maximum / added_2) ** 2
    maximum_2 = wide.maximum(wide.of(added > wide.constant(0) * 1.0), exp)
    square_2 = (maximum_2 / added_2) ** 2
    if call.want & {"grad W", "grad x", "grad b"}:
        product_cotangent = wide.constant(2) * cotangent
        tanh = wide.tanh(wide.constant(1, 2) * added)
    if call.want & {"value", "grad x"}:
        product = total * square * square_2
    if "value" in call.want:
        results["value"] = wide.total(product, -2)
    if "grad W" in call.want:
        difference = product_cotangent * square * square_2 * W - product_cotangent * x * total * square * square_2 * tanh
        results["grad W"] = difference
    if "grad x" in call.want:
        negated_2 = -(product_cotangent * wide.total(product * tanh * W, -2))
        results["grad x"] = negated_2
    if "grad b" in call.want:
        results["grad b"] = -(product_cotangent * total * square * square_2 * tanh)
    return results


contractive_penalty.report = rt.Report(
    rewrites=("sigmoid",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            182.0,
            0.67,
            0,
            worst_input={
                "W": [
                    [0.39115404477193144, 2.1703999143140837, -0.8209532823279023],
                    [0.28886125662482703, 7.053710810296988, -4.970473047692314],
                    [2.0291979961448785, -1.6290807895415105, -2.1992315554875765],
                ],
                "x": [1.405649928999948, 0.4193587056016752, -179.12463708319697],
                "b": [4.103237097498215, 1.0546709048993814, -0.7436055433304445],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            59500.0,
            1.22,
            0,
            worst_input={
                "W": [
                    [2.0, -2.0000000000006852, -1.999999999999564],
                    [-1.99999999998188, -2.0000000000006266, -1.9674632786465875],
                    [-1.9999608335911885, -1.9999999999999998, -2.000000000000002],
                ],
                "x": [-2.082582713279867e-11, 0.5636472170643889, 9.726358456874363e-06],
                "b": [1.7644251920015421e-06, -231.7924609772952, 2.691721240033915e-54],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            24.0,
            0.49,
            0,
            worst_input={
                "W": [
                    [2.8959162, -0.14542101, 0.08996615],
                    [0.22365615, 0.77841777, 0.41865352],
                    [3.1155045, -1.0121465, -1.7129936],
                ],
                "x": [-1.921713, 21.798176, -1.8408581],
                "b": [0.8581635, 5.422053, 0.7440486],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            5900.0,
            0.84,
            0,
            worst_input={
                "W": [
                    [-0.4175331, 17.733377, 7.270695e-23],
                    [0.45258477, -0.2537798, -2.9510798],
                    [-0.24384415, 1.583505, -0.1340894],
                ],
                "x": [-1.4973798, -1.1324611, 0.6092842],
                "b": [0.8578263, -0.0010770736, 0.29890105],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            228,
            1.84e+19,
            21.12,
            83,
            worst_input={
                "W": [
                    [3.574108063568921e+245, 2.2805215801636543e+34, 7.859071246830207e+25],
                    [4.8713613425423883e-150, -1.8522993402448145e-271, 1.294171601154847e+155],
                    [-6.071157680128685e-269, 1.4919926782220641e-117, -2.628992173130032e-187],
                ],
                "x": [-2.5911185900732233e+197, 8.271308646378153e-115, -3.4636309892492493e+195],
                "b": [-2.4652174872532284e-175, -8.445502177423739e+98, 2.7622541561492647e+144],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            228,
            1.84e+19,
            25.77,
            145,
            worst_input={
                "W": [
                    [-0.4468216164200991, 0.07186786994795913, 0.0015124268529702004],
                    [-122.98315561304774, -36.487911220685575, 26.22932755153627],
                    [-0.16461359208710308, -10.553122668073021, 6.380331164126024e-06],
                ],
                "x": [1.4178108137145742, 99.92827516683684, -0.0004034337825935756],
                "b": [0.7709493423723486, -0.12943496791303957, -0.0012030708969754272],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            132,
            4290000000.0,
            9.64,
            39,
            worst_input={
                "W": [
                    [-8.933757e-23, 5.761237e+33, -5.3016454e+21],
                    [1.5135648e+16, -1.04300695e+17, 3.1300192e-06],
                    [4.202631e+29, -4.2686443e-07, -1.1798239e-10],
                ],
                "x": [388243.8, 1.2902634e-24, 4.2356805e-05],
                "b": [-1.0786132e+34, 6.163928e-14, 0.15292469],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            132,
            4290000000.0,
            12.34,
            86,
            worst_input={
                "W": [
                    [50.140316, -9.195629, 4.0255945e-06],
                    [-0.00035732813, -75.3203, -2.819325e-08],
                    [10.736349, 3.6252353, -0.35710055],
                ],
                "x": [-0.6556523, -0.00060463743, 948.28436],
                "b": [-6.4614296, 0.99963063, -1.7670815],
            },
        ),
    ),
)
