# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of rbm."""

from __future__ import annotations

from ... import _runtime as rt


def gaussian_gibbs_step(W: rt.Balls, a: rt.Balls, b: rt.Balls, v: rt.Balls, u_h: rt.Balls, epsilon: rt.Balls, sigma: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad W", "grad a", "grad v", "grad epsilon", "grad sigma"}:
        mask_v = wide.isnan(v)
        mask_sigma = sigma < wide.constant(0)
    if call.want & {"value", "grad W", "grad b", "grad u_h", "grad sigma"}:
        mask_b = wide.isnan(b)
        mask_u_h = wide.isnan(u_h)
        mask_u_h_2 = u_h < wide.constant(0)
        mask_u_h_3 = u_h > wide.constant(1)
    if call.want & {"grad W", "grad a", "grad v", "grad epsilon", "grad sigma"}:
        mask_a = wide.isnan(a)
    if call.want & {"grad W", "grad a", "grad v", "grad sigma"}:
        mask_sigma_2 = wide.isnan(sigma)
    if call.want & {"grad W", "grad a", "grad v", "grad epsilon"}:
        mask_epsilon = wide.isnan(epsilon)
    if call.want & {"value", "grad W", "grad sigma"}:
        added = b + wide.total(v / sigma * W, -1)
        exp = wide.exp(-wide.absolute(-added))
        maximum = wide.maximum(wide.of(added > wide.constant(0) * 1.0), exp)
        ratio = maximum / (wide.constant(1) + exp)
        mask = u_h < ratio
        mask_W = wide.isnan(W)
        mask_2 = mask_sigma.any(-1, keepdims=True)
        mask_3 = (mask_u_h_2 | mask_u_h_3).any(-2, keepdims=True)
    if call.want & {"value", "grad sigma"}:
        total = wide.total(wide.where(mask, W, wide.constant(0)), -2)
        mask_4 = mask_b.any(-2, keepdims=True)
        mask_5 = mask_u_h.any(-2, keepdims=True)
        mask_6 = mask_W.any(-2, keepdims=True)
    if call.want & {"grad W", "grad epsilon"}:
        product = cotangent * sigma
    if call.want & {"grad a", "grad v"}:
        mask_7 = mask_v | mask_a | mask_sigma | mask_sigma_2 | mask_epsilon
    if call.want & {"grad b", "grad u_h"}:
        checked = wide.void(wide.constant(0), mask_u_h_2 | mask_b | mask_u_h | mask_u_h_3)
    if "value" in call.want:
        checked_2 = wide.void(a + epsilon * sigma + sigma * total, mask_v | mask_4 | mask_5 | mask_6 | mask_2 | mask_3)
        results["value"] = checked_2
    if "grad W" in call.want:
        mask_8 = wide.equal(W, wide.constant(0)) & (u_h <= ratio) & ~mask
        chosen = wide.where(mask_8, wide.constant(1, 2), wide.constant(1))
        chosen_2 = wide.where(mask | mask_8, product * chosen, wide.constant(0))
        mask_9 = mask_v | mask_a | mask_sigma_2 | mask_b | mask_W | mask_u_h | mask_epsilon | mask_2 | mask_3
        results["grad W"] = wide.void(chosen_2, mask_9)
    if "grad a" in call.want:
        results["grad a"] = wide.void(cotangent, mask_7)
    if "grad b" in call.want:
        results["grad b"] = checked
    if "grad v" in call.want:
        results["grad v"] = wide.void(wide.constant(0), mask_7)
    if "grad u_h" in call.want:
        results["grad u_h"] = checked
    if "grad epsilon" in call.want:
        checked_3 = wide.void(product, mask_v | mask_a | mask_sigma | mask_epsilon)
        results["grad epsilon"] = checked_3
    if "grad sigma" in call.want:
        mask_10 = mask_v | mask_a | mask_sigma_2 | mask_4 | mask_5 | mask_6 | mask_2 | mask_3
        results["grad sigma"] = wide.void(cotangent * (epsilon + total), mask_10)
    return results


gaussian_gibbs_step.report = rt.Report(
    rewrites=("sigmoid",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            204000000.0,
            0.2,
            0,
            worst_input={
                "W": [
                    [-0.9311197087822178, -2.0356828650915766, -0.5],
                    [7.345228614784055e-12, -2.6030248703394276, 0.9999999995569138],
                    [3.3776500226082677, -7.480922579074791e-21, -2.6747900521541945],
                ],
                "a": [-1.0291195822108468, -7.986843181161339e-48, 0.1699144957089157],
                "b": [0.8767165112159256, -0.00043543235016368925, -0.4740920230899333],
                "v": [-2.000000000000208, -0.49999999995527156, -8.305779750456431e-14],
                "u_h": [0.8767165112168395, 0.0004354323501636891, 0.4740920223735137],
                "epsilon": [0.3537834687534837, -1.6050248897699775, -0.4999999999999999],
                "sigma": [28.475004733084226, 7.906112239620696e-06, 4.472366648225686e+111],
                "cotangent": [1.0, 0.0, 0.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            965.0,
            0.01,
            0,
            worst_input={
                "W": [
                    [-0.5006481329176495, -6.326980492244927e+171, -5.5423550992491984e+29],
                    [5.7965850927735095e-24, 2.739631896059751, 1286.957876667181],
                    [-0.50000001937133, -0.5000000000000001, 2.8621868622500797],
                ],
                "a": [3.9898838602171645, 1.8687391542245756e-24, 14974297183074.08],
                "b": [-2.7128691516589097e+156, 2.712869151658913e+156, 2.712869151658918e+156],
                "v": [1.1095524072678145e-16, -0.4360770698284163, 0.006621870538263253],
                "u_h": [1.1095524072677822e-16, 0.43607706982841604, 0.00662187053826325],
                "epsilon": [1.0, 0.4565590963781231, 1.6833800647284154],
                "sigma": [9.840432521294255e+265, 3.374617341486144, 2.9423122445399645e-57],
                "cotangent": [-0.9419269617325391, 0.9978454473813969, 1.7129250682119617],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            1310.0,
            0.22,
            0,
            worst_input={
                "W": [
                    [-1.7443807, -0.23148449, 0.029123945],
                    [-1.7037858, 3.6422062, 0.99091417],
                    [0.92189544, -0.71205324, -0.2474611],
                ],
                "a": [-0.2700855, -0.8915949, 23.522135],
                "b": [-0.7103463, -0.29082087, -0.23824032],
                "v": [1.3099335, -0.6299079, -0.92476887],
                "u_h": [1.0, 1.0, 0.55393314],
                "epsilon": [-0.7014589, 0.8181431, 0.44044614],
                "sigma": [1.2264681, 0.7026402, 0.13472903],
                "cotangent": [0.36808726, 1.2360299, 1.8286304],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            393.0,
            0.01,
            0,
            worst_input={
                "W": [
                    [-120.16165, 2.1056676e-06, 0.00016401288],
                    [99.01085, -1.7059025, 0.39135748],
                    [-4.7006674e-06, 3.5714733e-05, -39.5421],
                ],
                "a": [-109.63778, -1.7166967e-08, 7.524394e-06],
                "b": [135.51782, -15.080487, -5.9058737e-05],
                "v": [-12.292555, -731.88983, -7.018252e-05],
                "u_h": [0.08206982, 0.34293708, 7.4707054e-07],
                "epsilon": [120.24691, 0.042166255, 8.604645],
                "sigma": [15.884602, 15.326324, 14.993707],
                "cotangent": [1.0, 0.0, 0.0],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            152,
            1.84e+19,
            0.7,
            3,
            worst_input={
                "W": [
                    [2.2363980073793863e+75, -2.2787350440167334e-96, -764345265.4464908],
                    [-6.02024023334769e-13, 3.637142364277967e+184, 2.8021366843521167e-65],
                    [1.591283545521306e-115, -2.166533148397835e+92, 2.778342462965377e+41],
                ],
                "a": [-1.641295765490592e+147, -9.878287635235566e-150, -3.401676280097752e+103],
                "b": [1.2098129690750722e-233, -1.6479053616356876e-233, 7.995173409579551e-98],
                "v": [4.92212585982008e+254, -3.853780213668814e+174, 1.699441946831224e-230],
                "u_h": [2.5275235000275823e-33, 9.677692053425837e-225, 7.0798399928419724e-189],
                "epsilon": [-4.053048230970934e+224, -3.4980133074463815e-211, -7.858553974578389e+95],
                "sigma": [5.240461071475241e+267, 6.495621601217024e-169, 1.1856425949094573e-244],
                "cotangent": [0.5482960091361666, 1.4960050482469605, 1.5661260751969697],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            152,
            3.19e+18,
            0.08,
            1,
            worst_input={
                "W": [
                    [3.1588060136421515e+37, -2.383019898891428e-79, 2.670839745709945e-199],
                    [8.709860712251498e+211, -2.733978263668432e-74, -8.266449221816553e-306],
                    [7.02705718189374e+160, -1.1708604110345556e+108, 6.752725016738816e-173],
                ],
                "a": [-1.7985131794425515e+46, -1.0253356525688199e+65, -4.603417579616626e+212],
                "b": [4.352391520339985e+194, -8.12962180877813e+133, -5.5136608496733844e+75],
                "v": [7.781101366362059e+298, -1.1901954609350219e-284, 2.9428087387868766e+299],
                "u_h": [4.422958266731813e-159, 2.995052417857066e-94, 6.909196523949648e-176],
                "epsilon": [-6.458501141559941e+123, -2.0557587999140457e-57, -1.8054563048765655e-185],
                "sigma": [1.6012756607261767e-128, 2.564661632268153e-273, 1.103603835225502e-95],
                "cotangent": [0.6970203601216334, -1.968548391995915, 1.1632411323275993],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            88,
            4290000000.0,
            0.89,
            4,
            worst_input={
                "W": [
                    [3.8387915e-07, -9.0318045e-11, 9.643489e+21],
                    [-4.0782484e-29, -1.0759261e-23, -1.7172084e+38],
                    [260693880000000.0, -30957388.0, 2.096635e-24],
                ],
                "a": [-8.813075e-20, 1.2328057e-17, -5.4591237e-05],
                "b": [0.0075930096, 5.643082e-36, 59799668.0],
                "v": [-6.115916e+33, 2.0712356e-21, 8.255228e-23],
                "u_h": [2.1985498e-15, 7.6152877e-34, 1.4548553e-18],
                "epsilon": [-2.8474958e-08, 1.6499154e-29, 6836973600.0],
                "sigma": [8.13174e-36, 1.8183537e+35, 8.281426e+31],
                "cotangent": [-1.0045538, -0.6113891, 1.5296549],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            88,
            3100000000.0,
            0.18,
            3,
            worst_input={
                "W": [
                    [5.5092423e-36, 1.0013063e+33, -3.8500355e+24],
                    [4.8642757e-26, 9.153206e-37, 1.8277126e+23],
                    [3.22987e-26, -2788837700000000.0, -0.0076309377],
                ],
                "a": [1364647300000.0, -4.5455216e+17, 1.5390931e-27],
                "b": [199056570000000.0, -1.5418302e+26, -3.742826],
                "v": [-1.5981858e+24, 2.9217833e+20, -1.1186456e+35],
                "u_h": [9.408346e-14, 3.9256331e-13, 2.774981e-32],
                "epsilon": [-6.8077295e+22, -91.462524, -2.5509542e+21],
                "sigma": [6.072857e-25, 1.5517702e+34, 8048934400.0],
                "cotangent": [-0.42558083, 0.8964544, -0.6330096],
            },
        ),
    ),
)
