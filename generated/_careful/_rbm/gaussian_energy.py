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
        added = b + wide.total(v / sigma * W, -1)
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
        results["grad W"] = wide.void(-(product * v / sigma), mask_4)
    if "grad a" in call.want:
        checked = wide.void(-(cotangent * difference / square_sigma), mask_sigma)
        results["grad a"] = checked
    if "grad b" in call.want:
        results["grad b"] = wide.void(-product, mask_h | mask_b | mask_h_2)
    if "grad v" in call.want:
        checked_2 = wide.void(cotangent * (difference / sigma - dot) / sigma, mask_3)
        results["grad v"] = checked_2
    if "grad h" in call.want:
        checked_3 = wide.void(-(cotangent * added), wide.isnan(h) | mask | mask_2)
        results["grad h"] = checked_3
    if "grad sigma" in call.want:
        checked_4 = wide.void(cotangent * (v * dot - square / sigma) / square_sigma, mask_3)
        results["grad sigma"] = checked_4
    return results


gaussian_energy.report = rt.Report(
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            109.0,
            0.41,
            0,
            worst_input={
                "W": [
                    [0.4737340272090072, 0.5767442764483772, 2.037946719825127],
                    [-0.27142747505323095, -0.5236589701947463, 0.9191472451279705],
                    [0.1760742947705642, 1.5190957467905468, -0.341235525007894],
                ],
                "a": [-0.9537600733690874, 0.5692148053828238, -0.18175896456976548],
                "b": [0.9273799979505326, -0.013198239657255997, 3.0121341831311406],
                "v": [-0.2279730402129561, -0.10496357567033865, 0.9187303570820086],
                "h": [0.004180688688222335, 0.5514427669193277, 0.20006775039914482],
                "sigma": [0.6348578917903503, 8.532461300502685, 13.024822390155512],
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
            10.0,
            0.41,
            0,
            worst_input={
                "W": [
                    [-0.009548103, 9.927237, 89.05517],
                    [-15.981267, -23.688112, 29.958782],
                    [6.9664725e-07, 0.97894806, -0.010247645],
                ],
                "a": [113.54976, 0.12799549, 6.7942004],
                "b": [0.5269925, -8.552192e-09, 0.18579291],
                "v": [0.9533539, -5.3844167e-05, 0.96221745],
                "h": [0.5632449, 1.0, 1.0],
                "sigma": [58.291424, 1.8834081, 0.28374252],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            109.0,
            0.26,
            0,
            worst_input={
                "W": [
                    [-0.7853424, -2.1876903, -0.3478451],
                    [-0.31909975, 0.18452087, -5.844112],
                    [-0.7118687, -1.5863004, -0.56134534],
                ],
                "a": [-2.6653824, -0.1288137, -0.70291024],
                "b": [-0.35051307, 0.5726158, -0.8058373],
                "v": [-0.89480215, 0.57534295, -1.945992],
                "h": [0.54415965, 0.89518327, 0.44597223],
                "sigma": [3.383216, 0.51569146, 0.972805],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            228,
            1.84e+19,
            12.95,
            45,
            worst_input={
                "W": [
                    [-7.43220977272913e+93, 4.277468536828673e+195, 3.8569325946845954e-76],
                    [1.328304541536731e+260, 2.035266606057938e-263, 9.867965437979186e-235],
                    [-3.472906577669317e-186, -1.8735287014030904e+270, 1.7902183534765068e+39],
                ],
                "a": [7.66050940830055e+196, 1.6455408884427834e-197, -1.2814451725194708e+254],
                "b": [-4.216371058538938e+302, 2.190939545677109e-110, -4.0189520325688133e-115],
                "v": [-4.187330276281732e-05, 4.1223945080553895e+249, 5.382028221585724e-139],
                "h": [3.4701094181205497e-130, 1.6097956680437338e-43, 2.5745226439007517e-97],
                "sigma": [2.192307090960585e+278, 1.646394401785633e+17, 2.0442349191166793e+288],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            228,
            1.84e+19,
            2.85,
            65,
            worst_input={
                "W": [
                    [-7.43220977272913e+93, 4.277468536828673e+195, 3.8569325946845954e-76],
                    [1.328304541536731e+260, 2.035266606057938e-263, 9.867965437979186e-235],
                    [-3.472906577669317e-186, -1.8735287014030904e+270, 1.7902183534765068e+39],
                ],
                "a": [7.66050940830055e+196, 1.6455408884427834e-197, -1.2814451725194708e+254],
                "b": [-4.216371058538938e+302, 2.190939545677109e-110, -4.0189520325688133e-115],
                "v": [-4.187330276281732e-05, 4.1223945080553895e+249, 5.382028221585724e-139],
                "h": [3.4701094181205497e-130, 1.6097956680437338e-43, 2.5745226439007517e-97],
                "sigma": [2.192307090960585e+278, 1.646394401785633e+17, 2.0442349191166793e+288],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            132,
            4290000000.0,
            5.12,
            20,
            worst_input={
                "W": [
                    [-2.8082894e-10, 2.6648145e+38, -1.2182098e+19],
                    [4.71096e-26, 1.0570841e+37, -2.1768745e-11],
                    [-1.0207146e-11, -0.7387266, 4.6112015e+28],
                ],
                "a": [-155.84521, 1.9086023e+21, -0.00062685803],
                "b": [7.010199e-06, -2.2494957e+21, 1.9053037e-35],
                "v": [-6.5723706e+30, -1.2672986e-14, -69002563000000.0],
                "h": [1.3923014e-30, 5.0230092e-29, 1.8541508e-33],
                "sigma": [3.6130847e-09, 2.0797573e+19, 9.083867e-13],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            132,
            4290000000.0,
            1.27,
            39,
            worst_input={
                "W": [
                    [-2.8082894e-10, 2.6648145e+38, -1.2182098e+19],
                    [4.71096e-26, 1.0570841e+37, -2.1768745e-11],
                    [-1.0207146e-11, -0.7387266, 4.6112015e+28],
                ],
                "a": [-155.84521, 1.9086023e+21, -0.00062685803],
                "b": [7.010199e-06, -2.2494957e+21, 1.9053037e-35],
                "v": [-6.5723706e+30, -1.2672986e-14, -69002563000000.0],
                "h": [1.3923014e-30, 5.0230092e-29, 1.8541508e-33],
                "sigma": [3.6130847e-09, 2.0797573e+19, 9.083867e-13],
            },
        ),
    ),
)
