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
            0.35,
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
            0.28,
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
            0.36,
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
            16.57,
            125,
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
            5.67e+18,
            8.41,
            123,
            worst_input={
                "W": [
                    [6.1254448047910005e-139, 3.925489300156821e+138, 6.1254448047910005e-139],
                    [3.524355255169837e-271, 1.5259151160547117e-200, 3.524355255169837e-271],
                    [1.0857236280078535e-70, -9.502209703705833e+127, 1.0857236280078535e-70],
                ],
                "repeats along n_k": [1, 1, 0],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            508000000.0,
            6.29,
            59,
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
            1080000000.0,
            3.53,
            59,
            worst_input={
                "W": [
                    [1.3700996e-28, 1.3754628e-35, -1.3912217e-15],
                    [1.1210229e+33, 6.934125e-30, 1.3202943e-08],
                    [-2.2783622e-12, 2.3281552e-31, -926348600000.0],
                ],
                "repeats along n_k": [1, 5, 6],
            },
        ),
    ),
)
