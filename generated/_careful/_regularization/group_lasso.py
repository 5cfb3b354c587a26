# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of regularization."""

from __future__ import annotations

from ... import _runtime as rt


def group_lasso(W: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    sqrt = wide.sqrt(wide.of(call.size("n_k")))
    total = wide.total(W ** 2, -1)
    sqrt_2 = wide.sqrt(total)
    if "value" in call.want:
        results["value"] = sqrt * wide.total(sqrt_2, -2)
    if "grad W" in call.want:
        chosen = wide.where(total > wide.constant(0), cotangent * sqrt / sqrt_2 * W, wide.constant(0))
        cleared = wide.cleared(wide.void(chosen, wide.isnan(W)), wide.equal(cotangent, wide.constant(0)))
        results["grad W"] = cleared
    return results


def _group_lasso_for_series(W: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    sqrt = wide.sqrt(wide.of(call.size("n_k")))
    sqrt_2 = wide.sqrt(wide.total(W ** 2, -1))
    if "value" in call.want:
        results["value"] = wide.total(sqrt * sqrt_2, -2)
    if "grad W" in call.want:
        chosen = wide.where(wide.equal(cotangent, wide.constant(0)), wide.constant(0), cotangent * sqrt / sqrt_2 * W)
        results["grad W"] = chosen
    return results


group_lasso.for_series = _group_lasso_for_series
group_lasso.report = rt.Report(
    rewrites=("hypot",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            3.0,
            0.34,
            0,
            worst_input={
                "W": [
                    [-2.1480517967327764, -1.1440124317053508, -112.27425927888171],
                    [-6.899188849604933, -255.0856801973001, -0.007490012711404773],
                    [1.8063582565814396, 0.8136816861310834, -3.494763572713565],
                ],
                "repeats along n_k": [1, 499, 500],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            3.0,
            0.41,
            0,
            worst_input={
                "W": [
                    [202.68531796743716, 1.7034613262188412, 0.5660167770960303],
                    [-12.19053436926328, 8.423302457231255, -0.559692713223559],
                    [17.768573870919205, -30.07605229025259, -0.24778094442202653],
                ],
                "repeats along n_m": [1, 1, 998],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            2.0,
            0.32,
            0,
            worst_input={
                "W": [
                    [2.5179424, -25.567179, -0.23420182],
                    [-2.510562, 0.15213647, 6.1741686],
                    [3.630392, 0.05569016, -1.2023206],
                ],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            3.0,
            0.35,
            0,
            worst_input={
                "W": [
                    [3.4964359, -0.1803486, 0.30232027],
                    [0.23812532, 0.1271034, 0.32587722],
                    [0.999513, 0.15776835, 0.46226114],
                ],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            2.3e+18,
            17.2,
            130,
            worst_input={
                "W": [
                    [79817740540.99667, -3.732079830322487e+50, 1.5834347435138825],
                    [2.5791735949400714, 1.9999999983371712, -691813898799366.8],
                    [-0.23642132765453344, 3.5210202259236695e+154, -2.4041471439255764],
                ],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            5.33e+18,
            8.83,
            127,
            worst_input={
                "W": [
                    [
                        1.0160562577660706e-144,
                        -3.2256218519990266e+178,
                        -1.6316759420238228e+179,
                    ],
                    [-5.2133472959232014e-257, -6.365548453992037e-282, 3.9685723903359926e-305],
                    [-1.5944873057084795e+207, 9.912806224017672e-102, -1.085327570596074e-65],
                ],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            508000000.0,
            6.1,
            57,
            worst_input={
                "W": [
                    [-0.9999999, -0.41344112, 0.13325036],
                    [-8.090319e-14, -1.258401e+20, -1.5167763],
                    [0.3595681, 1.3378778, 5.20458e-07],
                ],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            1110000000.0,
            3.47,
            60,
            worst_input={
                "W": [
                    [0.3030618, 7.658101e+37, -4.5921153e-12],
                    [1.6397604e+27, 0.00018674663, -729093600.0],
                    [3.4693356e-13, -3.2078083e-37, -3.0897632e+31],
                ],
                "repeats along n_k": [1, 1, 998],
            },
        ),
    ),
)
