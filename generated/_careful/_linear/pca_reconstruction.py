# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of linear."""

from __future__ import annotations

from ... import _runtime as rt


def pca_reconstruction(V: rt.Balls, h: rt.Balls, mu: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"grad V", "grad h", "grad mu"}:
        mask = (~wide.equal(cotangent, wide.constant(0))).any(-1, keepdims=True)
        mask_2 = ~mask
    if call.want & {"grad V", "grad mu"}:
        mask_mu = wide.isnan(mu)
    if "value" in call.want:
        results["value"] = mu + wide.total(h * V, -2)
    if "grad V" in call.want:
        cleared = wide.cleared(wide.void(cotangent * h, mask_mu | wide.isnan(V)), mask_2)
        results["grad V"] = cleared
    if "grad h" in call.want:
        cleared_2 = wide.cleared(wide.void(wide.total(cotangent * V, -1), wide.isnan(h)), mask_2)
        results["grad h"] = cleared_2
    if "grad mu" in call.want:
        results["grad mu"] = wide.cleared(wide.void(cotangent, mask_mu), mask_2)
    return results


def _pca_reconstruction_for_series(V: rt.Balls, h: rt.Balls, mu: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"grad V", "grad h", "grad mu"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        results["value"] = mu + wide.total(h * V, -2)
    if "grad V" in call.want:
        chosen = wide.where(mask_cotangent, wide.constant(0), cotangent * h)
        results["grad V"] = chosen
    if "grad h" in call.want:
        chosen_2 = wide.where(mask_cotangent, wide.constant(0), cotangent * V)
        chosen_3 = wide.where((~mask_cotangent).any(-1, keepdims=True), wide.total(chosen_2, -1), wide.constant(0))
        results["grad h"] = chosen_3
    if "grad mu" in call.want:
        results["grad mu"] = wide.where(mask_cotangent, wide.constant(0), cotangent)
    return results


pca_reconstruction.for_series = _pca_reconstruction_for_series
pca_reconstruction.report = rt.Report(
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            237.0,
            0.21,
            0,
            worst_input={
                "V": [
                    [2.628275305503864, 0.470596665496444, -0.3406131687114503],
                    [-3.412192055074118, -0.3628466837633841, 0.022307925989105432],
                    [-0.4584640615702561, -0.012601806162530088, 0.6215744196407258],
                ],
                "h": [-1.0059648167709736, 0.15111945024212164, 0.16202804996020062],
                "mu": [3.640905059732606, -0.07485050827741511, -0.44641519292100673],
                "cotangent": [0.0, 0.0, 1.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            51.0,
            0.0,
            0,
            worst_input={
                "V": [
                    [55.12330914374821, 6.873127026543831, 0.9950556406415594],
                    [740.6679316374488, 0.5883281646670163, 0.9664642679443711],
                    [-0.012254225431439102, 25.544929725287773, -1.4855094448966348],
                ],
                "h": [0.6990185908010972, 0.8539666402302971, 0.3589811935774053],
                "mu": [0.8820828661509705, -0.14161104829851406, -30.00928075609862],
                "cotangent": [-0.382469637376374, 0.6916479364328618, -0.4155091850864551],
                "repeats along n_j": [1, 5, 6],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            144.0,
            0.2,
            0,
            worst_input={
                "V": [
                    [-8.712454, 0.02204139, -0.0030273038],
                    [-504.05054, -5.5746837, -0.45718515],
                    [-29.452473, -0.15118569, -0.0001167082],
                ],
                "h": [1.9374834, 92.12815, 3.632629e-06],
                "mu": [1.9135128e-07, 514.0723, 0.1591576],
                "cotangent": [1.0, 0.0, 0.0],
                "repeats along n_j": [1, 1, 998],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            47.0,
            0.01,
            0,
            worst_input={
                "V": [
                    [0.5885667, -0.7360526, 0.5967089],
                    [0.59658295, -0.47733042, 31.844175],
                    [0.596583, 0.43573943, 0.5965831],
                ],
                "h": [-0.12950179, 2539632500000.0, -2791702.8],
                "mu": [1.3299312e+26, 5.6363126e-07, -1.5248153],
                "cotangent": [-1.9293749, -0.85264385, -0.56427073],
                "repeats along n_j": [1, 5, 6],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            228,
            16.0,
            0.2,
            0,
            worst_input={
                "V": [
                    [-11954.252554721286, -11954.252554721286, -11954.252554721286],
                    [9.323043337148187e-24, 9.323043337148187e-24, 9.323043337148187e-24],
                    [2.799690364862529e-64, 2.799690364862529e-64, 2.799690364862529e-64],
                ],
                "h": [92547629272.37918, -7.991304983879908e+301, 1.8168481171106247e-265],
                "mu": [7.397503054078655e+278, 7.397503054078655e+278, 7.397503054078655e+278],
                "cotangent": [0.0, 0.0, 0.0],
                "repeats along n_j": [1, 0, 0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            228,
            3.0,
            0.0,
            0,
            worst_input={
                "V": [
                    [0.4497839227514696, -0.9455636436865628, -0.2472638984625517],
                    [-0.3419311557146407, 1.2516651775815242, -1.1108207735463091],
                    [-2.8724638345988183, -1.8070271602470545, 0.6173223938122588],
                ],
                "h": [0.3926080429985779, -0.7513329632394611, -0.25072182480013117],
                "mu": [0.8656380427557672, 0.8177683371218294, 0.23552548073134458],
                "cotangent": [-1.0001752588409394, -0.7410183904992349, 1.8850219565188118],
                "repeats along n_j": [1, 5, 6],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            132,
            9.0,
            0.21,
            0,
            worst_input={
                "V": [
                    [-0.1355006, -0.656325, 0.15690155],
                    [0.43652523, 0.33976495, -0.13589853],
                    [-2.7408843, 1.3268299, 0.8585107],
                ],
                "h": [0.34746328, -0.18816522, -0.84977573],
                "mu": [0.2315159, 1.4682496, -0.45937914],
                "cotangent": [-0.54468787, 1.5103121, -0.82717884],
                "repeats along n_j": [1, 1, 10],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            132,
            4.0,
            0.01,
            0,
            worst_input={
                "V": [
                    [0.86514026, 6.824569e-31, 6.824619e-31],
                    [5.0623816e-32, 9.284759e-31, 6.8075506e-31],
                    [7.0134874e-31, 6.743983e-31, -6.8246207e-31],
                ],
                "h": [-8.3423743e-20, -2069827800000.0, -0.87951463],
                "mu": [-0.0017692259, -0.19055536, -0.50631213],
                "cotangent": [0.53272504, 0.26539326, -0.27551487],
                "repeats along n_j": [1, 5, 6],
            },
        ),
    ),
)
