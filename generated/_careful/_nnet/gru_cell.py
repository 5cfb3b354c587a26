# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

from ... import _runtime as rt


def gru_cell(W: rt.Balls, U: rt.Balls, b: rt.Balls, x: rt.Balls, h: rt.Balls, d: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    added = d + wide.total(h * U, -1)
    added_2 = b + wide.total(x * W, -2)
    added_3 = wide.pick(added, wide.constant(1), -4) + wide.pick(added_2, wide.constant(1), -4)
    negated = -added_3
    exp = wide.exp(-wide.absolute(negated))
    maximum = wide.maximum(wide.of((added_3 > wide.constant(0)) * 1.0), exp)
    added_4 = wide.constant(1) + exp
    ratio = maximum / added_4
    maximum_2 = wide.maximum(wide.of((negated > wide.constant(0)) * 1.0), exp)
    ratio_2 = maximum_2 / added_4
    picked = wide.pick(added, wide.constant(2), -4)
    added_5 = wide.pick(added_2, wide.constant(0), -4) + wide.pick(added, wide.constant(0), -4)
    exp_2 = wide.exp(-wide.absolute(added_5))
    maximum_3 = wide.maximum(wide.of((added_5 > wide.constant(0)) * 1.0), exp_2)
    added_6 = wide.constant(1) + exp_2
    ratio_3 = maximum_3 / added_6
    added_7 = wide.pick(added_2, wide.constant(2), -4) + picked * ratio_3
    tanh = wide.tanh(added_7)
    if call.want & {"grad W", "grad U", "grad b", "grad x", "grad h", "grad d"}:
        mask = wide.equal(wide.constant(2), wide.of(call.index("g")))
        mask_2 = wide.equal(wide.constant(1), wide.of(call.index("g")))
        mask_3 = wide.equal(wide.constant(0), wide.of(call.index("g")))
        mask_4 = mask | mask_2 | mask_3
        product = cotangent * ratio_2 * ratio * (call.view(h, ("l",), ("k",)) - tanh)
        product_cotangent = wide.constant(4) * cotangent
        maximum_4 = wide.maximum(wide.of((-added_5 > wide.constant(0)) * 1.0), exp_2)
        product_2 = product_cotangent * picked * ratio_2 * ratio_3 * (maximum_4 / added_6)
        product_3 = wide.constant(2) * added_7
        exp_3 = wide.exp(-wide.absolute(product_3))
        maximum_5 = wide.maximum(wide.of((-product_3 > wide.constant(0)) * 1.0), exp_3)
        added_8 = wide.constant(1) + exp_3
        ratio_4 = maximum_5 / added_8
        maximum_6 = wide.maximum(wide.of((product_3 > wide.constant(0)) * 1.0), exp_3)
        ratio_5 = maximum_6 / added_8
        chosen = wide.where(mask_3, product_2 * ratio_4 * ratio_5, wide.constant(0))
        added_9 = wide.where(mask_2, product, wide.constant(0)) + chosen
        product_4 = product_cotangent * ratio_2
        mask_d = wide.isnan(d)
        mask_b = wide.isnan(b)
        mask_W = wide.isnan(W)
        mask_U = wide.isnan(U)
        mask_h = wide.isnan(h)
        mask_5 = (~wide.equal(cotangent, wide.constant(0))).any(-3, keepdims=True)
        mask_6 = ~mask_5
    if call.want & {"grad W", "grad U", "grad b", "grad x", "grad d"}:
        mask_x = wide.isnan(x)
        mask_h_2 = wide.isnan(call.view(h, ("l",), ("k",)))
    if call.want & {"grad W", "grad b", "grad x", "grad d"}:
        mask_7 = mask_h.any(-1, keepdims=True)
    if call.want & {"grad W", "grad b", "grad x"}:
        chosen_2 = wide.where(mask, product_4 * ratio_4 * ratio_5, wide.constant(0))
        added_10 = added_9 + chosen_2
    if call.want & {"grad W", "grad b", "grad d"}:
        mask_8 = mask_U.any(-1, keepdims=True)
    if call.want & {"grad U", "grad h", "grad d"}:
        chosen_3 = wide.where(mask, product_4 * ratio_3 * ratio_4 * ratio_5, wide.constant(0))
        added_11 = added_9 + chosen_3
    if call.want & {"grad U", "grad b", "grad d"}:
        mask_9 = mask_W.any(-2, keepdims=True)
        mask_10 = mask_x.any(-2, keepdims=True)
    if call.want & {"grad b", "grad d"}:
        mask_11 = mask_d | mask_b | mask_h_2 | mask_8 | mask_9 | mask_7 | mask_10
    if call.want & {"grad x", "grad h"}:
        mask_12 = mask_4.any(-4, keepdims=True)
        mask_13 = mask_W.any(-4, keepdims=True)
        mask_14 = (mask_b.any(-4, keepdims=True)).any(-3, keepdims=True)
        mask_15 = (mask_d.any(-4, keepdims=True)).any(-3, keepdims=True)
        mask_16 = (mask_U.any(-4, keepdims=True)).any(-3, keepdims=True)
    if "value" in call.want:
        results["value"] = call.view(h, ("l",), ("k",)) * ratio + ratio_2 * tanh
    if "grad W" in call.want:
        mask_17 = mask_d | mask_x | mask_b | mask_W | mask_h_2 | mask_8 | mask_7
        checked = wide.void(wide.where(mask_4, x * added_10, wide.constant(0)), mask_17)
        results["grad W"] = wide.cleared(checked, mask_6)
    if "grad U" in call.want:
        mask_18 = mask_d | mask_U | mask_b | mask_h | mask_h_2 | mask_9 | mask_10
        checked_2 = wide.void(wide.where(mask_4, h * added_11, wide.constant(0)), mask_18)
        results["grad U"] = wide.cleared(checked_2, mask_6)
    if "grad b" in call.want:
        checked_3 = wide.void(wide.where(mask_4, added_10, wide.constant(0)), mask_11)
        results["grad b"] = wide.cleared(checked_3, mask_6)
    if "grad x" in call.want:
        total = wide.total(wide.where(mask_4, added_10 * W, wide.constant(0)), -4)
        chosen_4 = wide.where(mask_12, wide.total(total, -3), wide.constant(0))
        mask_19 = mask_x | mask_h_2.any(-3, keepdims=True) | mask_7 | mask_13.any(-3, keepdims=True) | mask_14 | mask_15 | mask_16.any(-1, keepdims=True)
        results["grad x"] = wide.cleared(wide.void(chosen_4, mask_19), mask_6)
    if "grad h" in call.want:
        dot = wide.total(call.view(h, ("l",), ("k",)) * call.view(U, ("g", "k", "l"), ("g", "l", "k")), -3)
        picked_2 = wide.pick(call.view(d, ("g", "k"), ("g", "l")) + dot, wide.constant(1), -4)
        dot_2 = wide.total(x * call.view(W, ("g", "k", "j"), ("g", "l", "j")), -2)
        picked_3 = wide.pick(call.view(b, ("g", "k"), ("g", "l")) + dot_2, wide.constant(1), -4)
        added_12 = picked_2 + picked_3
        exp_4 = wide.exp(-wide.absolute(-added_12))
        maximum_7 = wide.maximum(wide.of((added_12 > wide.constant(0)) * 1.0), exp_4)
        product_5 = call.view(cotangent, ("k",), ("l",)) * (maximum_7 / (wide.constant(1) + exp_4))
        total_2 = wide.total(wide.where(mask_4, added_11 * U, wide.constant(0)), -4)
        chosen_5 = wide.where(mask_12, wide.total(total_2, -3), wide.constant(0))
        mask_20 = mask_h | mask_16 | mask_14 | mask_15 | (mask_13.any(-2, keepdims=True)).any(-3, keepdims=True)
        cleared = wide.cleared(wide.void(product_5 + chosen_5, mask_20), mask_6)
        results["grad h"] = cleared
    if "grad d" in call.want:
        checked_4 = wide.void(wide.where(mask_4, added_11, wide.constant(0)), mask_11)
        results["grad d"] = wide.cleared(checked_4, mask_6)
    return results


def _gru_cell_for_series(W: rt.Balls, U: rt.Balls, b: rt.Balls, x: rt.Balls, h: rt.Balls, d: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask = wide.equal(wide.constant(1), wide.of(call.index("g")))
    indicator = wide.of((mask) * 1.0)
    added = d + wide.total(h * U, -1)
    added_2 = b + wide.total(x * W, -2)
    added_3 = wide.total(indicator * added, -4) + wide.total(indicator * added_2, -4)
    exp = wide.exp(-added_3)
    added_4 = wide.constant(1) + exp
    difference = wide.constant(1) - wide.constant(1) / added_4
    mask_2 = wide.equal(wide.constant(2), wide.of(call.index("g")))
    indicator_2 = wide.of((mask_2) * 1.0)
    dot = wide.total(indicator_2 * added, -4)
    mask_3 = wide.equal(wide.constant(0), wide.of(call.index("g")))
    indicator_3 = wide.of((mask_3) * 1.0)
    added_5 = wide.total(indicator_3 * added_2, -4) + wide.total(indicator_3 * added, -4)
    exp_2 = wide.exp(-added_5)
    added_6 = wide.constant(1) + exp_2
    added_7 = wide.total(indicator_2 * added_2, -4) + dot / added_6
    tanh = wide.tanh(added_7)
    if call.want & {"grad W", "grad U", "grad b", "grad x", "grad h", "grad d"}:
        mask_4 = ~wide.equal(cotangent, wide.constant(0))
        mask_5 = mask_2 | mask | mask_3
        mask_6 = mask_4 & mask_5
        product_cotangent = wide.constant(4) * cotangent
        product = wide.constant(2) * added_7
        exp_3 = wide.exp(-wide.absolute(product))
        maximum = wide.maximum(wide.of((-product > wide.constant(0)) * 1.0), exp_3)
        added_8 = wide.constant(1) + exp_3
        ratio = maximum / added_8
        maximum_2 = wide.maximum(wide.of((product > wide.constant(0)) * 1.0), exp_3)
        ratio_2 = maximum_2 / added_8
        product_2 = product_cotangent * dot * exp_2 * difference * ratio * ratio_2
        chosen = wide.where(mask_3, product_2 / added_6 ** 2, wide.constant(0))
        product_3 = product_cotangent * difference * ratio * ratio_2
        square = added_4 ** 2
        difference_2 = cotangent * tanh / square - cotangent * call.view(h, ("l",), ("k",)) / square
        chosen_2 = wide.where(mask, -(exp * difference_2), wide.constant(0))
    if call.want & {"grad W", "grad b", "grad x"}:
        added_9 = chosen + wide.where(mask_2, product_3, wide.constant(0)) + chosen_2
    if call.want & {"grad U", "grad h", "grad d"}:
        chosen_3 = wide.where(mask_2, product_3 / added_6, wide.constant(0))
        added_10 = chosen_3 + chosen + chosen_2
    if call.want & {"grad x", "grad h"}:
        mask_7 = mask_4.any(-3, keepdims=True) & mask_5.any(-4, keepdims=True)
    if "value" in call.want:
        added_11 = call.view(h, ("l",), ("k",)) / added_4 + difference * tanh
        results["value"] = added_11
    if "grad W" in call.want:
        results["grad W"] = wide.where(mask_6, x * added_9, wide.constant(0))
    if "grad U" in call.want:
        results["grad U"] = wide.where(mask_6, h * added_10, wide.constant(0))
    if "grad b" in call.want:
        results["grad b"] = wide.where(mask_6, added_9, wide.constant(0))
    if "grad x" in call.want:
        total = wide.total(wide.where(mask_6, added_9 * W, wide.constant(0)), -4)
        chosen_4 = wide.where(mask_7, wide.total(total, -3), wide.constant(0))
        results["grad x"] = chosen_4
    if "grad h" in call.want:
        mask_cotangent = wide.equal(call.view(cotangent, ("k",), ("l",)), wide.constant(0))
        dot_2 = wide.total(x * call.view(W, ("g", "k", "j"), ("g", "l", "j")), -2)
        dot_3 = wide.total(indicator * (call.view(b, ("g", "k"), ("g", "l")) + dot_2), -4)
        dot_4 = wide.total(call.view(h, ("l",), ("k",)) * call.view(U, ("g", "k", "l"), ("g", "l", "k")), -3)
        dot_5 = wide.total(indicator * (call.view(d, ("g", "k"), ("g", "l")) + dot_4), -4)
        ratio_3 = call.view(cotangent, ("k",), ("l",)) / (wide.constant(1) + wide.exp(-(dot_3 + dot_5)))
        total_2 = wide.total(wide.where(mask_6, added_10 * U, wide.constant(0)), -4)
        chosen_5 = wide.where(mask_7, wide.total(total_2, -3), wide.constant(0))
        added_12 = wide.where(mask_cotangent, wide.constant(0), ratio_3) + chosen_5
        results["grad h"] = added_12
    if "grad d" in call.want:
        results["grad d"] = wide.where(mask_6, added_10, wide.constant(0))
    return results


gru_cell.for_series = _gru_cell_for_series
gru_cell.report = rt.Report(
    rewrites=("sigmoid",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            728,
            102.0,
            0.22,
            0,
            worst_input={
                "W": [
                    [
                        [-0.6099447161701541, 22.998752502862843, 3.9295567936606206e-08],
                        [-1.952537289999984, 12.345192086459992, 0.0008449870337217356],
                        [0.03585017991625947, 0.2578537775602436, 0.4551184636566231],
                    ],
                    [
                        [-1.8334924025897328, 0.8351145827708624, -2.8747753263506945],
                        [-0.16059019042564104, -1.0531174182433148e-08, 105.96916539915622],
                        [4.590015567426033, -42.55088046468299, 0.11314078690826526],
                    ],
                    [
                        [-0.01690055015593296, -15.805583891735893, -4.729298561786574e-08],
                        [-510.5431395154385, -3.299353481495383, 0.0019766195579876177],
                        [-209.5445508256924, 2.984435593939137e-06, -8.402802044540127e-05],
                    ],
                ],
                "U": [
                    [
                        [-4.690733512167387e-08, -67.19619597613018, 68.04870389624537],
                        [-5.704794673341123, -24.03207574381785, 0.27187976955826626],
                        [-0.26902782724905017, 0.17469116307047722, 24.251863505693024],
                    ],
                    [
                        [-0.0019759039217739326, 2.3330263596589403e-05, 0.21901456158896976],
                        [-0.12764158628574857, -25.96807560892031, -13.333406796316815],
                        [-10.76442794639057, 0.2136843924319628, -15.068792541044541],
                    ],
                    [
                        [3.9838298922840103, -127.29125387005504, -0.5398119698615798],
                        [-0.702772036352722, -7.516634365568585e-08, -32.22805045691723],
                        [0.007552863655472, -231.9875407340523, -1.0399571870061841],
                    ],
                ],
                "b": [
                    [51.87599260522936, 0.49604092960967033, 0.004470682526875926],
                    [-0.0006479868173743996, 0.15079847257598877, -0.3545316881802927],
                    [-27.74320565918731, 0.00041620640059061734, -0.8869060148238251],
                ],
                "x": [-29.510335641192842, -28.02522627568511, 0.00038674484929104733],
                "h": [-3.59818675519663, -0.0046364235449272324, 0.00025908610550916635],
                "d": [
                    [-41.16096098652099, 4.299277922462385, -13.094125155051273],
                    [1.7013284362401586, -0.23128422047697475, -12.742761503430135],
                    [56.80426397278798, 0.19280173762932845, -4.7646987812523684e-05],
                ],
                "cotangent": [0.0, 0.0, 1.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            728,
            12900.0,
            0.72,
            0,
            worst_input={
                "W": [
                    [
                        [3.2408675108423575, 3.7394402792788863, 1.3413880117550416],
                        [0.7465003284837941, 0.15367229966063062, 0.7265512165951973],
                        [0.5854611845793078, 1.3456081147054866, 3.2864038710421877],
                    ],
                    [
                        [-2.5533735583727823, 0.8264310905174233, -0.44928155917215973],
                        [-3.2591649550955224, -2.9385730793997, 0.34768377387820076],
                        [-1.0723702891932623, -3.5324708915429257, 0.9777277905036043],
                    ],
                    [
                        [1.241228705435484, 0.21203984175908666, 0.2003458063452775],
                        [-0.22659272464153263, -0.2103751636101902, 0.14950938331785132],
                        [-1.1349177742162708, -0.3342029635339857, 2.372256698936427],
                    ],
                ],
                "U": [
                    [
                        [-0.3787781799123547, 0.20225248084039354, 0.6483065780558726],
                        [0.7134898863039991, 0.22865241000253606, 3.4552752645410343],
                        [2.3120354348320755, 2.242813237223053, 1.830695658287327],
                    ],
                    [
                        [2.6980636372661833, 1.9288468373987482, -1.3143662321438692],
                        [-2.2183614660492603, -0.9488619714585085, 0.70765856894642],
                        [-3.2429898632540555, -1.3204901737675332, -0.20279522811235573],
                    ],
                    [
                        [-1.7270941872469918, 0.24721375485346525, 0.1316990685594424],
                        [1.944455015695381, 3.1128690336796936, 1.1490018859191249],
                        [-1.9666281149890983, 0.8907761334273687, 1.2001611472284361],
                    ],
                ],
                "b": [
                    [2.078019070779543, 2.4470226588504604, 1.0624015944944358],
                    [1.1584815598987692, -0.9826598415658758, -0.1946684160827602],
                    [0.2646253513454869, -0.2581227348017576, 1.8753187398439302],
                ],
                "x": [1.6479103365018517, -0.3840759641473873, 0.360194241335382],
                "h": [-1.3569074120455826, 0.4466571144207099, 0.1459719185109326],
                "d": [
                    [-3.9857642703391956, -2.984707043203117, 1.9618875098729291],
                    [-0.359541838333002, -1.5647691664783463, -2.1037841342345063],
                    [0.7826719629754899, -0.17169822018266573, -0.19417598286505028],
                ],
                "cotangent": [0.9297537340424886, 0.6451873146704159, 0.8271403362677116],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            417,
            49.0,
            0.22,
            0,
            worst_input={
                "W": [
                    [
                        [-0.1596114, 0.1450815, -3.9398508],
                        [-3.0321372, -2.2317312, -0.81174487],
                        [-0.22208539, -0.2016254, 0.95864886],
                    ],
                    [
                        [0.12994911, -0.19107366, -1.4593359],
                        [-0.2655874, 0.20516603, -3.7052658],
                        [-0.19911763, -0.15751219, 0.91994077],
                    ],
                    [
                        [0.7547479, -0.75544447, 0.43825755],
                        [-2.295844, -3.6392534, 0.21041086],
                        [-3.574194, -2.3832326, -0.22529551],
                    ],
                ],
                "U": [
                    [
                        [0.37690496, 0.35531673, -1.6581423],
                        [0.18313363, 1.0950751, -0.34473506],
                        [2.2717059, -0.47865593, 0.21761028],
                    ],
                    [
                        [1.4393106, 2.1415539, -1.1130279],
                        [-0.3156039, 1.5242857, -0.13827203],
                        [0.3407209, 0.29527172, -0.55203474],
                    ],
                    [
                        [-0.14008945, 0.14007217, -0.22892925],
                        [1.1801039, -1.1114461, -3.6616557],
                        [1.961011, -1.7342278, -1.0729624],
                    ],
                ],
                "b": [
                    [-1.0973278, 1.1038749, -1.0650984],
                    [0.3328352, 0.399451, 0.9582913],
                    [-2.3403118, -0.524735, 0.24558212],
                ],
                "x": [2.587908, -0.9542554, 0.13022697],
                "h": [-0.7885952, 0.25055176, 1.5082661],
                "d": [
                    [3.6202726, -1.6014031, -0.5745804],
                    [0.2821748, 1.5967692, 1.8424382],
                    [-0.73644525, 0.41857755, -0.895901],
                ],
                "cotangent": [-1.6223618, 0.43177354, -0.4944275],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            417,
            1350.0,
            0.43,
            0,
            worst_input={
                "W": [
                    [
                        [-0.8126307, 0.8468114, -1.5215251],
                        [2.6179364, -0.3488891, -3.8818684],
                        [-0.3003008, 0.49705473, -3.5166118],
                    ],
                    [
                        [-1.3597869, 0.2051892, 0.6904908],
                        [-0.17268662, 0.75190145, 1.0167228],
                        [-0.18669644, -1.9715984, 2.5709305],
                    ],
                    [
                        [0.43705449, 0.1803486, 0.30232027],
                        [0.47625065, 1.0168272, -2.6070178],
                        [-0.999513, 0.3155367, 1.8490446],
                    ],
                ],
                "U": [
                    [
                        [-3.0889652, 1.9931213, 1.9275317],
                        [-0.74858594, -0.24588537, 3.534663],
                        [0.3136892, -0.27462256, 0.25680813],
                    ],
                    [
                        [-0.3803626, 0.21937011, -1.1307619],
                        [-0.1502399, 3.9476514, -0.22587562],
                        [0.3308164, 0.97133315, -0.18467242],
                    ],
                    [
                        [-1.2539339, -0.3362521, -0.6360855],
                        [-3.3902063, 1.373862, 0.7889058],
                        [-3.2407322, -0.7522552, -1.4526899],
                    ],
                ],
                "b": [
                    [0.8915297, 1.7552922, -0.31092414],
                    [0.15691416, -0.4695174, 1.0474392],
                    [0.14016254, -3.2084548, 0.1545756],
                ],
                "x": [-3.88701, 0.22144516, -0.8702969],
                "h": [-0.1358575, 0.50836074, 0.82662094],
                "d": [
                    [-0.53780884, -0.14360979, 0.265779],
                    [1.4069117, -0.14979365, 0.9625502],
                    [0.5776222, -1.8030479, -1.0682634],
                ],
                "cotangent": [0.51587594, -0.9850744, -1.5174218],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            31,
            1.84e+19,
            15.52,
            9,
            worst_input={
                "W": [
                    [
                        [
                            1.0973016733593982e+282,
                            1.0973016733593982e+282,
                            1.0973016733593982e+282,
                        ],
                        [55.203039715702815, 55.203039715702815, 55.203039715702815],
                        [12721921490040.979, 12721921490040.979, 12721921490040.979],
                    ],
                    [
                        [8.405619813995814e-165, 8.405619813995814e-165, 8.405619813995814e-165],
                        [2.046984058487724e-268, 2.046984058487724e-268, 2.046984058487724e-268],
                        [8.093915063537624e-204, 8.093915063537624e-204, 8.093915063537624e-204],
                    ],
                    [
                        [
                            -8.482272439832648e+221,
                            -8.482272439832648e+221,
                            -8.482272439832648e+221,
                        ],
                        [5.759694362449149e-165, 5.759694362449149e-165, 5.759694362449149e-165],
                        [
                            -2.602238402635005e-188,
                            -2.602238402635005e-188,
                            -2.602238402635005e-188,
                        ],
                    ],
                ],
                "U": [
                    [
                        [2.4039008663404203e+307, 1.166686653509185e+49, -5.009228884011881e-95],
                        [-1.089085411899753e+205, -1.4870040194354017e-181, -15.17376934554157],
                        [-3.109501721374468e+64, -40746.02130007149, 2.4869535031539175e-94],
                    ],
                    [
                        [
                            -2.7598842386366466e-97,
                            2.528297584585756e-25,
                            -5.779730680065753e-163,
                        ],
                        [
                            1.7347697999574587e+221,
                            -7.935382982811152e-144,
                            1.1641783878489817e-270,
                        ],
                        [
                            5.333880669785713e+290,
                            3.7653535963928848e+270,
                            6.589237436922296e+199,
                        ],
                    ],
                    [
                        [
                            2.6112081375478714e-234,
                            -2.2569175154898733e-103,
                            4.144617793428455e+304,
                        ],
                        [
                            8.957750321895508e-216,
                            -4.8531242037553297e-85,
                            8.199415725651361e+105,
                        ],
                        [
                            -5.8949300350349684e+97,
                            4.945284407142091e-223,
                            1.2988569144888826e-142,
                        ],
                    ],
                ],
                "b": [
                    [
                        -3.137119784063174e-234,
                        -5.3931636188736006e-207,
                        -2.3172835862757858e-144,
                    ],
                    [1.157920859388317e-130, 2.775474482380665e-59, -2.944770498568157e+288],
                    [-3.4188268232364876e-20, -9.613574502906453e+84, -2.5760333166071576e-79],
                ],
                "x": [-1.3102067411942265e+237, -1.3102067411942265e+237, -1.3102067411942265e+237],
                "h": [-9.708269885044304e-186, 2.677265171647648e-284, -8.075845241839505e+90],
                "d": [
                    [3.4435761159392177e+246, -2.7715999851213046e+59, 1.0142683804816527e-49],
                    [8.394405776314456e+42, 4.5929481036191734e+268, 4.3747002476307245e-39],
                    [3.2145386052634656e-123, -2.648780384714576e-242, 3.836688044203693e-216],
                ],
                "cotangent": [0.0, 1.0, 0.0],
                "repeats along n_j": [1, 0, 0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            31,
            1.84e+19,
            26.84,
            22,
            worst_input={
                "W": [
                    [
                        [2.7780188933029093, -92.67673537607118, -1.0791407253848782e-07],
                        [-2.5975787012525627e-08, 0.1830851654418626, -44.05903009088466],
                        [51.61259996728384, -5.716928011400183, 9.524549192747678],
                    ],
                    [
                        [15.491144786406224, 4.9527041090087405, -4.19781064453627],
                        [-0.844725587740252, 13.12915058455229, 0.232532058512802],
                        [-0.1944732446494265, -1.8436065615284364e-08, -913.3241745763949],
                    ],
                    [
                        [0.001950374929678983, 16.372095118293608, -4.04645631418545],
                        [0.0008214110648789607, -27.521129801405884, 19.06734517662543],
                        [-3.87822646761073e-06, 3.9446252226053345e-05, -1.0153739747508287e-08],
                    ],
                ],
                "U": [
                    [
                        [15.483392222770647, 0.00023344625469484058, 0.03726516612414399],
                        [-0.00020936510333303358, -1.4194940077421989e-05, 0.8306548693641879],
                        [-0.00010188653593887353, -123.58959756753745, -5.4035026608723864e-05],
                    ],
                    [
                        [909.3387203013697, 1.2311294392793994, 98.28990754135765],
                        [1.806981266777278e-07, 9.342492722000278e-05, -0.41812573106079687],
                        [-2.9891901114013027e-05, 60.23978741301013, -2.10989849144225e-06],
                    ],
                    [
                        [-697.7979059494983, -0.013037246296615367, -563.3184938249301],
                        [1.004747863530013e-08, -46.15609760983254, 23.220250884765377],
                        [1.3075236515399355, -0.4774863532082458, -1.2791261720579166],
                    ],
                ],
                "b": [
                    [-0.19970589885514084, 1.344114290431139e-08, 511.0589124978054],
                    [106.68246372190828, -0.47924534221398507, 9.606512057965599e-08],
                    [-1.5922281700735568e-05, 0.23777524520130244, -0.314895715913425],
                ],
                "x": [0.7020692256837, -0.00018978496437184038, -0.002885125310561641],
                "h": [91.23018333657672, -390.2892723015218, 50.1226947535898],
                "d": [
                    [63.33687115778959, 0.11416367690996654, 0.4185389312056306],
                    [-5.367738506123173e-07, 1.731605181230885, -13.979880558002058],
                    [4.560794207681123e-07, -0.2104085668163478, -3.4868941451006363],
                ],
                "cotangent": [1.0, 0.0, 0.0],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            17,
            4290000000.0,
            6.4,
            5,
            worst_input={
                "W": [
                    [
                        [-2.864492e+32, -0.10325184, 460449200000.0],
                        [-11912674.0, -7.107636e-14, -0.20524856],
                        [1.5442736e+34, 1.5120997e-09, 1.930054e-36],
                    ],
                    [
                        [3.8009905e-37, 5.016417e+27, -154693120.0],
                        [3.0408667e-33, -1.7123705e+26, -4.0138003e-23],
                        [6.3845404e+31, 2.6133692e-25, -1.5622618e-12],
                    ],
                    [
                        [9.9756666e+30, -6.8949794e+19, 132026010.0],
                        [1.9453983e+30, 5.59616e-19, -5.0577463e-30],
                        [9.224314e-23, -8792915300000000.0, 11920892.0],
                    ],
                ],
                "U": [
                    [
                        [-7.0843437e-10, 2.6647755e+36, -1.7945104e+21],
                        [-3792005.5, -376719.6, 6.2503147e-34],
                        [4.669009e+30, 7.809084e+19, -1736947700000000.0],
                    ],
                    [
                        [-202346.94, 0.00010255874, 5.2718577e+37],
                        [2.475461e-06, 0.057885394, -9.4666394e-21],
                        [-5.1422598e+26, -4063032600.0, 3.3186122e-37],
                    ],
                    [
                        [5.487962e-22, 2.595959e-37, 2.1563538e-09],
                        [-2.3448946e+27, 18280.148, 4.3993798e-33],
                        [0.12631367, -5560084000000.0, 1.716326e+31],
                    ],
                ],
                "b": [
                    [-5.6171395e-18, 6.0631887e-20, 2.948149e-13],
                    [3.7269012e-06, -6.972325e-15, 5.666158e+23],
                    [9.1032914e-14, -2.2906335e-11, -4144361900000000.0],
                ],
                "x": [-1.7287048e-10, -4.44717e-17, -2.1297486e+28],
                "h": [5.9283917e-36, -5.7921724e+34, -1.0087291e+34],
                "d": [
                    [9866120000.0, -1.2890253e-08, -6.0815232e-37],
                    [32458426000.0, 14922519000.0, -9.648498e-11],
                    [2.3591504e-11, 5.1155374e-30, 5.6507383e-07],
                ],
                "cotangent": [0.0, 0.0, 1.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            17,
            4290000000.0,
            13.48,
            15,
            worst_input={
                "W": [
                    [
                        [0.1831488, 0.45125243, -227.35072],
                        [1.0516956, -18.02191, 0.913753],
                        [114.8767, 9.091175e-07, 16.440153],
                    ],
                    [
                        [-0.310842, 15.501637, -1.087352e-07],
                        [-61.069016, -1.4231548, -1.0527218e-06],
                        [2.4670885, -13.145534, -63.02027],
                    ],
                    [
                        [0.9813776, 1.4740143, 10.772586],
                        [-3.3292503, 7.416699e-06, 21.902042],
                        [3.1712008, 0.21640658, -25.093452],
                    ],
                ],
                "U": [
                    [
                        [-15.702335, 0.0064040883, -1.3503735],
                        [2.5735295e-08, 0.00065600005, 0.00024709725],
                        [6.0699334, 0.00030852712, -0.9171936],
                    ],
                    [
                        [7.885644, 0.30717093, -75.06618],
                        [-1022.9336, -7.8153954, 19.36681],
                        [-1.3448924e-07, 0.0044572065, -2.0966298e-05],
                    ],
                    [
                        [-1.0087441e-07, -0.0032178694, 4.1077895],
                        [2.0587295e-08, 0.44617665, 1.480361e-08],
                        [0.87203217, 31.978008, 3.4075896e-05],
                    ],
                ],
                "b": [
                    [0.00014916921, -0.0012957043, 1.1214718e-06],
                    [-2.2857802, 6.6617496e-08, 6.208963e-06],
                    [-53.892097, -0.24850845, 0.046939027],
                ],
                "x": [0.6091873, -2.9202468, 3.0604883e-07],
                "h": [2.3378582, 1.4916925, -6.7582574],
                "d": [
                    [-0.5361402, 0.08256173, -0.42627823],
                    [-4.0370154, 0.00035960425, 8.368374],
                    [0.08938024, -479.01315, -4.5437646],
                ],
                "cotangent": [1.6700824, -1.9325274, -1.6745374],
            },
        ),
    ),
    careful_share=0.171,
)
