# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of ae."""

from __future__ import annotations

from ... import _runtime as rt


def tied_decoder(W: rt.Balls, h: rt.Balls, c: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    added = c + wide.total(h * W, -2)
    negated = -added
    exp = wide.exp(-wide.absolute(negated))
    maximum = wide.maximum(wide.of((added > wide.constant(0)) * 1.0), exp)
    added_2 = wide.constant(1) + exp
    ratio = maximum / added_2
    if call.want & {"grad W", "grad h", "grad c"}:
        maximum_2 = wide.maximum(wide.of((negated > wide.constant(0)) * 1.0), exp)
        ratio_2 = maximum_2 / added_2
        mask = (~wide.equal(cotangent, wide.constant(0))).any(-1, keepdims=True)
        mask_2 = ~mask
    if call.want & {"grad h", "grad c"}:
        product = cotangent * ratio_2 * ratio
    if "value" in call.want:
        results["value"] = ratio
    if "grad W" in call.want:
        results["grad W"] = wide.cleared(cotangent * h * ratio_2 * ratio, mask_2)
    if "grad h" in call.want:
        results["grad h"] = wide.cleared(wide.total(product * W, -1), mask_2)
    if "grad c" in call.want:
        results["grad c"] = wide.cleared(product, mask_2)
    return results


def _tied_decoder_for_series(W: rt.Balls, h: rt.Balls, c: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    exp = wide.exp(-(c + wide.total(h * W, -2)))
    added = wide.constant(1) + exp
    if call.want & {"grad W", "grad h", "grad c"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
        square = added ** 2
    if call.want & {"grad h", "grad c"}:
        ratio = cotangent * exp / square
    if "value" in call.want:
        results["value"] = wide.constant(1) / added
    if "grad W" in call.want:
        chosen = wide.where(mask_cotangent, wide.constant(0), cotangent * h * exp / square)
        results["grad W"] = chosen
    if "grad h" in call.want:
        total = wide.total(wide.where(mask_cotangent, wide.constant(0), ratio * W), -1)
        chosen_2 = wide.where((~mask_cotangent).any(-1, keepdims=True), total, wide.constant(0))
        results["grad h"] = chosen_2
    if "grad c" in call.want:
        results["grad c"] = wide.where(mask_cotangent, wide.constant(0), ratio)
    return results


tied_decoder.for_series = _tied_decoder_for_series
tied_decoder.report = rt.Report(
    rewrites=("sigmoid",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            522.0,
            0.62,
            0,
            worst_input={
                "W": [
                    [-22.594436070450683, 7.374897414066538e-07, 62.18945441127964],
                    [0.8311876050264572, 2.26468553058294e-08, 26.934752883762215],
                    [367.45611157433893, -3.1956570603953554e-06, 0.0675875531175867],
                ],
                "h": [12.806534783526129, 0.0054441985558574945, -0.88894865619202],
                "c": [3.2513322129811056e-06, -72.85023954608363, 0.0003036802065729342],
                "cotangent": [1.0, 0.0, 0.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            836.0,
            0.8,
            0,
            worst_input={
                "W": [
                    [-22.594436070450683, 7.374897414066538e-07, 62.18945441127964],
                    [0.8311876050264572, 2.26468553058294e-08, 26.934752883762215],
                    [367.45611157433893, -3.1956570603953554e-06, 0.0675875531175867],
                ],
                "h": [12.806534783526129, 0.0054441985558574945, -0.88894865619202],
                "c": [3.2513322129811056e-06, -72.85023954608363, 0.0003036802065729342],
                "cotangent": [1.0, 0.0, 0.0],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            50.0,
            0.45,
            0,
            worst_input={
                "W": [
                    [-2.621255e-06, -35.174007, 3.6894841],
                    [0.13075249, 1.6179976e-07, -0.744499],
                    [-0.036105774, 128.50723, 0.67731905],
                ],
                "h": [-0.13664046, 100.53926, 9.375029],
                "c": [120.59944, 0.70934254, -0.036419373],
                "cotangent": [-0.73355097, -0.84640384, 1.7733239],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            861.0,
            0.6,
            0,
            worst_input={
                "W": [
                    [-0.9278836, -0.7322057, 0.9279077],
                    [5.471343, -0.51818013, -0.9277936],
                    [-0.92827517, -0.92788345, 10.606331],
                ],
                "h": [-3.77097e-08, -0.0021670735, -0.56161416],
                "c": [4.1467883e-06, 0.66625005, 0.19002503],
                "cotangent": [-0.27607366, 0.45305523, -0.26890257],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            228,
            391.0,
            0.66,
            0,
            worst_input={
                "W": [
                    [-1.938541083541991e-11, 0.4424183548171797, 0.4999999933797538],
                    [-3.3797436530411797, 6.548114906152346, -1.1950871328336599],
                    [0.2205031734371739, 0.8230369043943744, -10.454308947298001],
                ],
                "h": [-0.7116991930668176, 2.8743151253672403, -2.846944782570394],
                "c": [-7.5084081932066e-21, -9.936399584637079e+263, -541.8579838424747],
                "cotangent": [1.0, 0.0, 0.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            228,
            1.84e+19,
            18.64,
            108,
            worst_input={
                "W": [
                    [0.3425665902689615, -14.265636435462232, -2.902484124063797],
                    [-3.8359604473472615, 2.984707043203117, -0.8735659366179671],
                    [-0.0003511150764970723, -1.5647691664783463, 2.1037841342345063],
                ],
                "h": [-1.4736247914557782e-08, 981.9328449052292, 1.6189264021609548e-06],
                "c": [-92.95824664607288, -30.03196028053273, 45.0326062596458],
                "cotangent": [0.0, 1.0, 0.0],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            132,
            40.0,
            0.43,
            0,
            worst_input={
                "W": [
                    [0.35097757, -1.3662966e-06, -0.00010667245],
                    [-3.178468e-05, -1.2752093, 3.3144526],
                    [-2.1833198, 6.734754, -0.63620585],
                ],
                "h": [-27.874363, 89.646576, -0.00093580177],
                "c": [-21.111324, 84.34778, 0.22217014],
                "cotangent": [0.0, 1.0, 0.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            132,
            4290000000.0,
            9.25,
            55,
            worst_input={
                "W": [
                    [-8.478013, -2.4291797, -71.01477],
                    [-1.4736633e-05, 7.415331e-07, 9.611775e-06],
                    [0.09740305, 1.3951524e-06, -44.009506],
                ],
                "h": [0.0016187064, -3.1404278, 0.14879489],
                "c": [4.571801, -0.017308386, -42.650913],
                "cotangent": [1.1287086, -0.48798528, -0.9795298],
                "repeats along n_k": [1, 1, 998],
            },
        ),
    ),
)
