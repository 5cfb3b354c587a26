# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of ae."""

from __future__ import annotations

from ... import _runtime as rt


def encoder(W: rt.Balls, x: rt.Balls, b: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    added = b + wide.total(x * W, -1)
    negated = -added
    exp = wide.exp(-wide.absolute(negated))
    maximum = wide.maximum(wide.of((added > wide.constant(0)) * 1.0), exp)
    added_2 = wide.constant(1) + exp
    ratio = maximum / added_2
    if call.want & {"grad W", "grad x", "grad b"}:
        maximum_2 = wide.maximum(wide.of((negated > wide.constant(0)) * 1.0), exp)
        ratio_2 = maximum_2 / added_2
        mask = (~wide.equal(cotangent, wide.constant(0))).any(-2, keepdims=True)
        mask_2 = ~mask
    if call.want & {"grad x", "grad b"}:
        product = cotangent * ratio_2 * ratio
    if "value" in call.want:
        results["value"] = ratio
    if "grad W" in call.want:
        results["grad W"] = wide.cleared(cotangent * x * ratio_2 * ratio, mask_2)
    if "grad x" in call.want:
        results["grad x"] = wide.cleared(wide.total(product * W, -2), mask_2)
    if "grad b" in call.want:
        results["grad b"] = wide.cleared(product, mask_2)
    return results


def _encoder_for_series(W: rt.Balls, x: rt.Balls, b: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    exp = wide.exp(-(b + wide.total(x * W, -1)))
    added = wide.constant(1) + exp
    if call.want & {"grad W", "grad x", "grad b"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
        square = added ** 2
    if call.want & {"grad x", "grad b"}:
        ratio = cotangent * exp / square
    if "value" in call.want:
        results["value"] = wide.constant(1) / added
    if "grad W" in call.want:
        chosen = wide.where(mask_cotangent, wide.constant(0), cotangent * x * exp / square)
        results["grad W"] = chosen
    if "grad x" in call.want:
        total = wide.total(wide.where(mask_cotangent, wide.constant(0), ratio * W), -2)
        chosen_2 = wide.where((~mask_cotangent).any(-2, keepdims=True), total, wide.constant(0))
        results["grad x"] = chosen_2
    if "grad b" in call.want:
        results["grad b"] = wide.where(mask_cotangent, wide.constant(0), ratio)
    return results


encoder.for_series = _encoder_for_series
encoder.report = rt.Report(
    rewrites=("sigmoid",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            489.0,
            0.63,
            0,
            worst_input={
                "W": [
                    [-0.4657433789802873, -1.3738654249819668, 30.52692038654303],
                    [8.815023167753088e-07, -37.54158563228745, 0.3839764775434148],
                    [115.10237284830441, -1.423564099532736e-08, -13.813566719413046],
                ],
                "x": [-361.4290970162807, 18.663481676272397, -22.700989651411525],
                "b": [3.736901638433959, -0.49127919037071666, 8.082088429286696e-05],
                "cotangent": [-1.465077965915241, 1.164220143843846, 0.5543396821924881],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            684.0,
            0.81,
            0,
            worst_input={
                "W": [
                    [-0.4657433789802873, -1.3738654249819668, 30.52692038654303],
                    [8.815023167753088e-07, -37.54158563228745, 0.3839764775434148],
                    [115.10237284830441, -1.423564099532736e-08, -13.813566719413046],
                ],
                "x": [-361.4290970162807, 18.663481676272397, -22.700989651411525],
                "b": [3.736901638433959, -0.49127919037071666, 8.082088429286696e-05],
                "cotangent": [-1.465077965915241, 1.164220143843846, 0.5543396821924881],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            69.0,
            0.4,
            0,
            worst_input={
                "W": [
                    [0.00022319275, -0.9211423, -52.76035],
                    [1.6588306, 70.59303, 0.00014024579],
                    [-1.2283349, -0.08681918, 4.4470653e-06],
                ],
                "x": [0.0039041666, -0.92205614, 66.97728],
                "b": [-12.173034, 8.879499, 199.9187],
                "cotangent": [1.0, 0.0, 0.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            141.0,
            0.57,
            0,
            worst_input={
                "W": [
                    [0.77164537, -68.86736, 3.3264406],
                    [0.015480125, 52.063328, 2.1964242],
                    [0.55747926, 4.5995436, 1.5487251],
                ],
                "x": [1.3624763e-08, -1.6940856e-08, 0.008760942],
                "b": [0.3372573, -5.1856587e-05, -0.00048292434],
                "cotangent": [-0.3881962, 0.26789585, 0.42501727],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            228,
            489.0,
            0.68,
            0,
            worst_input={
                "W": [
                    [-0.4657433789802873, -1.3738654249819668, 30.52692038654303],
                    [8.815023167753088e-07, -37.54158563228745, 0.3839764775434148],
                    [115.10237284830441, -1.423564099532736e-08, -13.813566719413046],
                ],
                "x": [-361.4290970162807, 18.663481676272397, -22.700989651411525],
                "b": [3.736901638433959, -0.49127919037071666, 8.082088429286696e-05],
                "cotangent": [-1.465077965915241, 1.164220143843846, 0.5543396821924881],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            228,
            1.84e+19,
            16.4,
            94,
            worst_input={
                "W": [
                    [0.3425665902689615, -14.265636435462232, -2.902484124063797],
                    [-3.8359604473472615, 2.984707043203117, -0.8735659366179671],
                    [-0.0003511150764970723, -1.5647691664783463, 2.1037841342345063],
                ],
                "x": [-1.4736247914557782e-08, 981.9328449052292, 1.6189264021609548e-06],
                "b": [-92.95824664607288, -30.03196028053273, 45.0326062596458],
                "cotangent": [0.0, 1.0, 0.0],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            132,
            31.0,
            0.35,
            0,
            worst_input={
                "W": [
                    [0.35097757, -1.3662966e-06, -0.00010667245],
                    [-3.178468e-05, -1.2752093, 3.3144526],
                    [-2.1833198, 6.734754, -0.63620585],
                ],
                "x": [-27.874363, 89.646576, -0.00093580177],
                "b": [-21.111324, 84.34778, 0.22217014],
                "cotangent": [0.0, 1.0, 0.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            132,
            4290000000.0,
            10.83,
            73,
            worst_input={
                "W": [
                    [0.75303245, 3.5701706, 2.5900128],
                    [-0.44219294, -0.19070369, 0.287262],
                    [-0.24562097, -0.35040906, -0.32380855],
                ],
                "x": [-2.084463, 0.20460492, -3.4724064],
                "b": [1.6686059, -0.16564168, 3.7596056],
                "cotangent": [-0.29560745, -0.47380275, -0.47291043],
                "repeats along n_j": [1, 499, 500],
            },
        ),
    ),
)
