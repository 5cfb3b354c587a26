# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of trees."""

from __future__ import annotations

from ... import _runtime as rt


def information_gain(counts: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    total_counts = wide.total(counts, -2)
    total = wide.total(total_counts, -1)
    log = wide.log(total_counts / total)
    total_2 = wide.total(wide.weighted(total_counts, log), -1)
    total_counts_2 = wide.total(counts, -1)
    log_2 = wide.log(counts / total_counts_2)
    product = wide.constant(0x5c551d94ae0bf85ddf43ff68348e9f, 0x400000000000000000000000000000, exact=False) * wide.total(wide.weighted(counts, log_2), -1)
    chosen = wide.where(total_counts_2 > wide.constant(0), -product, wide.constant(0))
    total_3 = wide.total(chosen, -2)
    total_4 = wide.total(total_counts_2, -2)
    mask = ((counts < wide.constant(0)).any(-1, keepdims=True)).any(-2, keepdims=True)
    if "value" in call.want:
        product_2 = wide.constant(0x5c551d94ae0bf85ddf43ff68348e9f, 0x400000000000000000000000000000, exact=False) * total_2
        checked = wide.void(-(product_2 / total + total_3 / total_4), mask)
        results["value"] = checked
    if "grad counts" in call.want:
        mask_2 = wide.equal(total_counts, wide.constant(0))
        product_cotangent = wide.constant(0x5c551d94ae0bf85ddf43ff68348e9f, 0x400000000000000000000000000000, exact=False) * cotangent
        square = total ** 2
        chosen_2 = wide.where(mask_2, wide.constant(0), product_cotangent / square * total_counts)
        chosen_3 = wide.where((~mask_2).any(-1, keepdims=True), wide.total(chosen_2, -1), wide.constant(0))
        added = chosen_3 + product_cotangent * total_2 / square + cotangent * total_3 / total_4 ** 2
        chosen_4 = wide.where(mask_2, wide.constant(0), -(product_cotangent / total))
        ratio = wide.constant(0x5c551d94ae0bf85ddf43ff68348e9f, 0x400000000000000000000000000000, exact=False) / total
        mask_counts = wide.equal(counts, wide.constant(0))
        ratio_2 = product_cotangent / total_4
        chosen_5 = wide.where(mask_counts, wide.constant(0), -(ratio_2 / total_counts_2 * counts))
        chosen_6 = wide.where((~mask_counts).any(-1, keepdims=True), wide.total(chosen_5, -1), wide.constant(0))
        added_2 = added + chosen_4 - ratio * wide.weighted(cotangent, log) + chosen_6
        added_3 = added_2 + wide.where(mask_counts, wide.constant(0), ratio_2)
        ratio_3 = wide.constant(0x5c551d94ae0bf85ddf43ff68348e9f, 0x400000000000000000000000000000, exact=False) / total_4
        checked_2 = wide.void(added_3 + ratio_3 * wide.weighted(cotangent, log_2), mask)
        results["grad counts"] = checked_2
    return results


def _information_gain_with_alternatives(counts: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    total_counts = wide.total(counts, -1)
    log = wide.log(counts / total_counts)
    log_2 = wide.log(wide.constant(2))
    chosen = wide.where(total_counts > wide.constant(0), -(wide.total(wide.weighted(counts, log), -1) / log_2), wide.constant(0))
    total = wide.total(chosen, -2)
    total_2 = wide.total(total_counts, -2)
    total_counts_2 = wide.total(counts, -2)
    total_3 = wide.total(total_counts_2, -1)
    ratio = total_counts_2 / total_3
    log_3 = wide.log(ratio)
    mask = wide.absolute(ratio - wide.constant(1)) < wide.constant(1, 2)
    chosen_2 = wide.where(mask, wide.log1p((total_counts_2 - total_3) / total_3), log_3)
    best = wide.best(log_3, chosen_2)
    total_4 = wide.total(wide.weighted(total_counts_2, best), -1)
    product = log_2 * total_3
    mask_2 = ((counts < wide.constant(0)).any(-1, keepdims=True)).any(-2, keepdims=True)
    if "value" in call.want:
        checked = wide.void(-(total / total_2 + total_4 / product), mask_2)
        results["value"] = checked
    if "grad counts" in call.want:
        mask_3 = wide.equal(total_counts_2, wide.constant(0))
        product_2 = log_2 * total_3 ** 2
        chosen_3 = wide.where(mask_3, wide.constant(0), cotangent / product_2 * total_counts_2)
        chosen_4 = wide.where((~mask_3).any(-1, keepdims=True), wide.total(chosen_3, -1), wide.constant(0))
        added = chosen_4 + cotangent * total / total_2 ** 2 + cotangent * total_4 / product_2
        chosen_5 = wide.where(mask_3, wide.constant(0), -(cotangent / product))
        mask_counts = wide.equal(counts, wide.constant(0))
        product_3 = log_2 * total_2
        ratio_2 = cotangent / product_3
        chosen_6 = wide.where(mask_counts, wide.constant(0), -(ratio_2 / total_counts * counts))
        chosen_7 = wide.where((~mask_counts).any(-1, keepdims=True), wide.total(chosen_6, -1), wide.constant(0))
        difference = added + chosen_5 + chosen_7 - wide.weighted(cotangent, best) / product
        added_2 = difference + wide.where(mask_counts, wide.constant(0), ratio_2)
        checked_2 = wide.void(added_2 + wide.weighted(cotangent, log) / product_3, mask_2)
        results["grad counts"] = checked_2
    return results


information_gain.with_alternatives = _information_gain_with_alternatives
information_gain.report = rt.Report(
    rewrites=("xlogy", "log1p"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1529,
            23.0,
            0.39,
            0,
            worst_input={
                "counts": [
                    [0.5676546220021946, 1.537678566766881, 3.0444881040027028],
                    [3.1374871791382253, 2.0339092907677183, 0.8065623389771072],
                    [0.23470543288593002, 0.18802560561806925, 0.6895738393499342],
                ],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            42.0,
            0.29,
            0,
            worst_input={
                "counts": [
                    [0.2561221150494958, 0.4145632695728277, 0.705628847241714],
                    [0.2367826056392381, 0.9299237637733544, 3.067504187990476],
                    [0.6887220753277563, 1.7129895409253555, 0.16908529892571192],
                ],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            997,
            16.0,
            0.45,
            0,
            worst_input={
                "counts": [
                    [3.9402664, 0.22276013, 0.27148744],
                    [1.5657543, 6.3937902, 0.49027088],
                    [26.282282, 3.963389, 5.7205877],
                ],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            28.0,
            0.35,
            0,
            worst_input={
                "counts": [
                    [0.36818698, 0.900002, 0.4107375],
                    [0.78124505, 0.46746686, 0.1496686],
                    [2.2081661, 0.6968626, 2.27438],
                ],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            374,
            1.84e+19,
            16.88,
            138,
            worst_input={
                "counts": [
                    [4.751518281081196e+154, 8.772405829977267e+304, 5.125084974000085e-295],
                    [1.3919213279898792e+169, 1.9536948355283987e-113, 6.4967604553217965e-164],
                    [2.994692451787443e+84, 4942986965862539.0, 2.2115234371035983e-76],
                ],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            16.13,
            176,
            worst_input={
                "counts": [
                    [5.274953528481741e+137, 1.0802843010756025e+275, 8.813418627245647e-222],
                    [4.8198936894211726e-250, 2.100332390268269e+284, 8.68731784538577e-19],
                    [2.1256453782954396e+207, 6.186399800870125e-19, 4.802972091221319e-114],
                ],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            252,
            4290000000.0,
            10.05,
            92,
            worst_input={
                "counts": [
                    [29.597185, 5.3948376e-18, 1.5061317e+32],
                    [4.2786987e+24, 1.0380182e-28, 1.1265038e-23],
                    [425173120000.0, 2.9321816e-17, 105276.77],
                ],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            8.71,
            89,
            worst_input={
                "counts": [
                    [4.5365212e-10, 2.6494386e+30, 4.8081895e-19],
                    [6.3800655e-07, 5.7068873e+35, 1.2879444e+31],
                    [0.00929438, 1.2998457e+23, 1.9385358e+20],
                ],
            },
        ),
    ),
    careful_share=0.885,
)
