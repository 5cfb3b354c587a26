# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of rbm."""

from __future__ import annotations

from ... import _runtime as rt


def gaussian_energy(W: rt.Balls, a: rt.Balls, b: rt.Balls, v: rt.Balls, h: rt.Balls, sigma: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad W", "grad a", "grad v", "grad h", "grad sigma"}:
        mask_sigma = sigma < wide.constant(0)
    if call.want & {"value", "grad W", "grad b", "grad v", "grad h", "grad sigma"}:
        mask_h = h > wide.constant(1)
        mask_h_2 = h < wide.constant(0)
    if call.want & {"grad W", "grad a", "grad b", "grad v", "grad h", "grad sigma"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad W", "grad v", "grad h", "grad sigma"}:
        plus_zero_sigma = wide.plus_zero(sigma)
    if call.want & {"value", "grad a", "grad v", "grad sigma"}:
        difference = v - a
    if call.want & {"value", "grad v", "grad h", "grad sigma"}:
        mask = mask_sigma.any(-1, keepdims=True)
        mask_2 = (mask_h | mask_h_2).any(-2, keepdims=True)
    if call.want & {"value", "grad a", "grad sigma"}:
        square_sigma = sigma ** 2
    if call.want & {"value", "grad v", "grad sigma"}:
        mask_3 = mask | mask_2
    if call.want & {"value", "grad sigma"}:
        square = difference ** 2
    if call.want & {"value", "grad h"}:
        added = b + wide.total((v / plus_zero_sigma) * W, -1)
    if call.want & {"grad W", "grad b"}:
        product = cotangent * h
        mask_b = wide.isnan(b)
    if call.want & {"grad v", "grad sigma"}:
        dot = wide.total(h * W, -2)
    if "value" in call.want:
        product_2 = wide.constant(1, 2) * wide.total(square / square_sigma, -1)
        results["value"] = wide.void(product_2 - wide.total(h * added, -2), mask_3)
    if "grad W" in call.want:
        mask_4 = mask_h | wide.isnan(a) | mask_sigma | mask_b | wide.isnan(W) | mask_h_2
        cleared = wide.cleared(wide.void(-(product * v / plus_zero_sigma), mask_4), mask_cotangent)
        results["grad W"] = cleared
    if "grad a" in call.want:
        checked = wide.void(-(cotangent * difference / square_sigma), mask_sigma)
        results["grad a"] = wide.cleared(checked, mask_cotangent)
    if "grad b" in call.want:
        cleared_2 = wide.cleared(wide.void(-product, mask_h | mask_b | mask_h_2), mask_cotangent)
        results["grad b"] = cleared_2
    if "grad v" in call.want:
        ratio = cotangent * (difference / plus_zero_sigma - dot) / plus_zero_sigma
        results["grad v"] = wide.cleared(wide.void(ratio, mask_3), mask_cotangent)
    if "grad h" in call.want:
        checked_2 = wide.void(-(cotangent * added), wide.isnan(h) | mask | mask_2)
        results["grad h"] = wide.cleared(checked_2, mask_cotangent)
    if "grad sigma" in call.want:
        ratio_2 = cotangent * (v * dot - square / plus_zero_sigma) / square_sigma
        results["grad sigma"] = wide.cleared(wide.void(ratio_2, mask_3), mask_cotangent)
    return results


def _gaussian_energy_for_series(W: rt.Balls, a: rt.Balls, b: rt.Balls, v: rt.Balls, h: rt.Balls, sigma: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"grad W", "grad a", "grad b", "grad v", "grad h", "grad sigma"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad a", "grad v", "grad sigma"}:
        difference = v - a
        square_sigma = sigma ** 2
    if call.want & {"grad W", "grad b", "grad v", "grad sigma"}:
        product = cotangent * h
    if call.want & {"value", "grad sigma"}:
        square = difference ** 2
    if call.want & {"value", "grad h"}:
        added = b + wide.total((v / sigma) * W, -1)
    if call.want & {"grad a", "grad v"}:
        ratio = cotangent * difference / square_sigma
    if call.want & {"grad b", "grad v"}:
        negated = -product
    if "value" in call.want:
        total = wide.total(wide.constant(1, 2) * square / square_sigma, -1)
        results["value"] = total - wide.total(h * added, -2)
    if "grad W" in call.want:
        chosen = wide.where(mask_cotangent, wide.constant(0), -(product * v / sigma))
        results["grad W"] = chosen
    if "grad a" in call.want:
        results["grad a"] = wide.where(mask_cotangent, wide.constant(0), -ratio)
    if "grad b" in call.want:
        results["grad b"] = wide.where(mask_cotangent, wide.constant(0), negated)
    if "grad v" in call.want:
        chosen_2 = wide.where(mask_cotangent, wide.constant(0), ratio + wide.total(negated * (W / sigma), -2))
        results["grad v"] = chosen_2
    if "grad h" in call.want:
        chosen_3 = wide.where(mask_cotangent, wide.constant(0), -(cotangent * added))
        results["grad h"] = chosen_3
    if "grad sigma" in call.want:
        difference_2 = wide.total(product * (v / square_sigma * W), -2) - cotangent * square / (square_sigma * sigma)
        chosen_4 = wide.where(mask_cotangent, wide.constant(0), difference_2)
        results["grad sigma"] = chosen_4
    return results


gaussian_energy.for_series = _gaussian_energy_for_series
gaussian_energy.report = rt.Report(
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            85.0,
            0.42,
            0,
            worst_input={
                "W": [
                    [-1.3809014070809107, -0.3108764963608121, 0.6471818787619399],
                    [-6.368346532911604, -0.1995764798706684, 5.060638623499165],
                    [-7.691357909395691, -0.12608883804083112, -0.3617539578433495],
                ],
                "a": [0.4447042185492025, 0.6791608789204715, -2.3892532846707395],
                "b": [-1.3017915768744297, -1.12587118659409, -0.8883756520056352],
                "v": [-0.9349232435728732, -0.5127696798728864, -0.179230120505593],
                "h": [0.003412143940815125, 0.8776208938224451, 0.12022781601256752],
                "sigma": [3.4831722478291685, 2.458004904736553, 3.1414963701007497],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            2650.0,
            0.26,
            0,
            worst_input={
                "W": [
                    [0.3039132481658625, -0.7391263700252444, -0.2275245599050937],
                    [-3.7708575607141857, -1.0868148262342157, -0.3142724659968473],
                    [0.652430434331309, 2.348735137439111, -0.36675710700998704],
                ],
                "a": [-0.34962755597746153, 1.2744210850174291, -0.7596818267683432],
                "b": [0.20937467629579887, -3.6419853343756463, -0.20806964196063998],
                "v": [-0.16674476804097013, -0.7500214401197378, 0.6382592400199885],
                "h": [0.6640745345886454, 0.2904582030640459, 0.42146388190502904],
                "sigma": [1.655256684878224, 0.6181121229739324, 0.13505909555148904],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            65.0,
            0.4,
            0,
            worst_input={
                "W": [
                    [3.5047064, 3.5786335, 3.5786295],
                    [3.5786548, -3.5786557, 3.5786545],
                    [3.578656, 3.5786695, 3.5786543],
                ],
                "a": [11.991481, 2.1107717e-05, -3.2447298e-07],
                "b": [2.000056, 0.5000015, 0.8944225],
                "v": [30.574127, -4.8107534e-18, -1.0000002],
                "h": [0.950617, 4.810753e-18, 0.2261338],
                "sigma": [3.2880692, 0.39360484, 0.18004896],
                "repeats along n_k": [1, 5, 6],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            169.0,
            0.26,
            0,
            worst_input={
                "W": [
                    [0.9303507, -0.62357336, -0.5706233],
                    [0.8350309, 0.92781484, -0.5835265],
                    [1.3955573, -52.059895, -1.5614008],
                ],
                "a": [0.13300335, -0.8762044, -0.63967353],
                "b": [-0.5093281, 0.7172647, 1.9215667],
                "v": [-0.6114173, 3.390951, 2.7934425],
                "h": [1.0, 0.25287578, 0.5263894],
                "sigma": [1.1777803, 2.6016548, 1.0892059],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            228,
            1.84e+19,
            10.55,
            36,
            worst_input={
                "W": [
                    [1.2470481526036754e-231, -3.262245308562411e-121, 5.0590330639093115e+92],
                    [-8.853455061319301e+102, -3.957307593885916e+21, -1.8744627574548846e-24],
                    [8.41343160103218e-241, -1.6189805341728956e+263, -1.2890141145342694e+93],
                ],
                "a": [-4.216371058538938e+302, 2.190939545677109e-110, -4.0189520325688133e-115],
                "b": [-4.187330276281732e-05, 4.1223945080553895e+249, 5.382028221585724e-139],
                "v": [1.4116449379480061e-210, 8.847257383347218e+136, 4.7821347079951956e-79],
                "h": [1.1521892415143836e-15, 3.6185095957023125e-146, 1.0799054982213191e-10],
                "sigma": [3.601046403598924e+300, 2.3246072767674207e-141, 1.796135548470631e-83],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            228,
            1.84e+19,
            2.33,
            51,
            worst_input={
                "W": [
                    [1.2470481526036754e-231, -3.262245308562411e-121, 5.0590330639093115e+92],
                    [-8.853455061319301e+102, -3.957307593885916e+21, -1.8744627574548846e-24],
                    [8.41343160103218e-241, -1.6189805341728956e+263, -1.2890141145342694e+93],
                ],
                "a": [-4.216371058538938e+302, 2.190939545677109e-110, -4.0189520325688133e-115],
                "b": [-4.187330276281732e-05, 4.1223945080553895e+249, 5.382028221585724e-139],
                "v": [1.4116449379480061e-210, 8.847257383347218e+136, 4.7821347079951956e-79],
                "h": [1.1521892415143836e-15, 3.6185095957023125e-146, 1.0799054982213191e-10],
                "sigma": [3.601046403598924e+300, 2.3246072767674207e-141, 1.796135548470631e-83],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            132,
            4290000000.0,
            6.47,
            25,
            worst_input={
                "W": [
                    [-212.43494, -2.0396041e+21, 6.845337e-27],
                    [1.0823668e+19, 2.7563987e+19, -4.0498646e-16],
                    [1.8698661e-06, 1.7334843e-07, 6.728708e-11],
                ],
                "a": [2.2109736e-19, 0.0017461944, -4.304151e-22],
                "b": [-1.0769046e+24, -8530719400000.0, -4.386272e-35],
                "v": [2.8778186e+22, 5.197846e+16, -6.6923266e-25],
                "h": [0.6158065, 0.019316558, 1.1413656e-05],
                "sigma": [4.8295888e-06, 3.1057334e-09, 9.183732e-18],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            132,
            4290000000.0,
            1.36,
            37,
            worst_input={
                "W": [
                    [-212.43494, -2.0396041e+21, 6.845337e-27],
                    [1.0823668e+19, 2.7563987e+19, -4.0498646e-16],
                    [1.8698661e-06, 1.7334843e-07, 6.728708e-11],
                ],
                "a": [2.2109736e-19, 0.0017461944, -4.304151e-22],
                "b": [-1.0769046e+24, -8530719400000.0, -4.386272e-35],
                "v": [2.8778186e+22, 5.197846e+16, -6.6923266e-25],
                "h": [0.6158065, 0.019316558, 1.1413656e-05],
                "sigma": [4.8295888e-06, 3.1057334e-09, 9.183732e-18],
            },
        ),
    ),
)
