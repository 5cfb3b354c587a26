"""The library at the edges that its users meet, and on worked examples."""

import numpy as np
import pytest
from formgen.generated.numpy import ae, boosting, costs, features, linear, maths, nnet, noise, rbm, trees
from formgen.generated.numpy import regularization as penalties
from helpers import close
from numpy import inf, log, nan, pi, sqrt
from scipy.spatial import distance
from sklearn.decomposition import FactorAnalysis

# A kernel, its arguments, its value, and its gradients in some of the arguments.
EDGES = {
    "all masked": (nnet.masked_softmax, ([[1, 2], [1, 2]], [[0, 0], [0, 1]]), [[0, 0], [0, 1]], {"z": [[0, 0]] * 2}),
    "huge masked score": (nnet.masked_softmax, ([0, 1e30, 0], [1, 0, 1]), [0.5, 0, 0.5], {"z": [0, 0, 0]}),
    "padding of -inf": (nnet.masked_softmax, ([-inf, -inf], [0, 0]), [0, 0], {"z": [0, 0]}),
    "constant row": (nnet.layer_norm, ([3, 3], 2, 1), [1, 1], {"x": [0, 0]}),
    "zero row": (nnet.rms_norm, ([0, 0], 1, 0.25), [0, 0], {"x": [2, 2]}),
    "one large score": (nnet.attention, ([[100]], [[100], [-100]], [[1], [2]]), [[1]], {"value": [[1], [0]]}),
    "worked example": (features.threshold_feature, ([1], [1], 0.5), -1, {"x": [0], "xi": [0], "threshold": 0}),
    "two directions": (features.threshold_feature, ([1], [[-1], [1]], 0.5), [1, -1], {}),
    "negative sign": (features.threshold_feature, ([1], [1], 0.5, -1), 1, {}),
    "strict at equality": (features.threshold_feature, ([[0.5], [-0.5]], [3], 0.5), [0, 0], {}),
    "strict off the axes": (features.threshold_feature, ([[3, 4], [-3, -4]], [3, 4], 5), [0, 0], {}),
    "tiny and huge direction": (features.threshold_feature, ([1], [[1e-30], [-1e30]], 0.5), [-1, 1], {}),
    "no direction": (features.threshold_feature, ([1], [[0], [1]], 0.5), [nan, -1], {}),
    "large mean": (features.zscore, ([1e7 - 1, 1e7 + 1],), [-1, 1], {}),
    "no spread": (features.zscore, ([2, 2],), [nan, nan], {}),
    "pure gini": (trees.gini, ([0, 4],), 0, {"counts": [0.5, 0]}),
    "pure entropy": (trees.entropy, ([0, 4],), 0, {"counts": [inf, 0]}),
    "pure error": (trees.misclassification, ([0, 4],), 0, {"counts": [0.25, 0]}),
    "absent class": (trees.entropy, ([2, 0, 2],), 1, {"counts": [0, inf, 0]}),
    "empty node": (trees.gini, ([0, 0],), nan, {}),
    "empty node's entropy": (trees.entropy, ([0, 0],), nan, {}),
    "one branch only": (trees.gain_ratio, ([[3, 5], [0, 0]],), 0, {}),
    "perfect split": (trees.information_gain, ([[4, 0, 0], [0, 4, 0]],), 1, {}),
    "pure parent": (trees.information_gain, ([[3, 0], [5, 0], [1, 0]],), 0, {}),
    "empty branch": (trees.information_gain, ([[[3, 5], [0, 0], [0, 0]], [[2, 0], [0, 0], [0, 2]]],), [0, 1], {}),
    "empty third branch": (trees.gain_ratio, ([[2, 0], [0, 0], [0, 2]],), 1, {}),
    "all on one side": (trees.variance_reduction, ([1, 2, 6], [[0, 0, 0], [1, 1, 1]]), [0, 0], {"y": [0, 0, 0]}),
    "constant targets": (trees.variance_reduction, ([0.1, 0.1, 0.1], [1, 0, 0]), 0, {"y": [0, 0, 0]}),
    "zero in p": (costs.kl_divergence, ([0, 1], [0.5, 0.5]), log(2), {"p": [-inf, 1 + log(2)], "q": [0, -2]}),
    "zero in q": (costs.kl_divergence, ([0.5, 0.5], [0, 1]), inf, {"q": [-inf, -0.5]}),
    "zero in both": (costs.kl_divergence, ([0, 1], [0, 1]), 0, {"q": [0, -1]}),
    "disjoint": (costs.js_divergence, ([0, 1], [1, 0]), log(2), {"p": [-inf, log(2) / 2]}),
    "shared zero": (costs.js_divergence, ([0, 0.5, 0.5], [0, 0.5, 0.5]), 0, {}),
    "dead unit": (penalties.kl_sparsity, ([[0], [1]], 0.25), [inf, inf], {"activation": [[-inf], [inf]]}),
    "zero rate": (penalties.kl_sparsity, ([0, 0.5], 0), log(2), {"activation": [1, 2]}),
    "zero times log zero": (maths.xlogy, (0, [0, 1]), [0, 0], {"y": [0, 0]}),
    "no events": (costs.poisson_nll, ([0, 0], [0, 2]), [0, inf], {"rate": [1, -inf]}),
    "sure and right": (costs.focal, ([0, 1], [0, 1]), [0, 0], {"output": [0, 0], "gamma": 0}),
    "sure and wrong": (costs.focal, ([0, 1], [1, 0]), [inf, inf], {"output": [-inf, inf]}),
    "small gamma": (costs.focal, ([0, 1], [0, 1], 0.5), [0, 0], {"output": [0, 0]}),
    "zero gamma": (costs.focal, ([0, 1, 0.5], [0, 1, 1], 0), [0, 0, log(2)], {"output": [1, -1, -2]}),
    "zero gamma and wrong": (costs.focal, ([0, 1], [1, 0], 0), [inf, inf], {"output": [-inf, inf]}),
    "saturated": (costs.sigmoid_focal, ([-1e4, 1e4], 1), [1e4, 0], {"x": [-1, 0]}),
    "saturated with zero gamma": (costs.sigmoid_focal, ([-1e4, 0, 1e4], 1, 0), [1e4, log(2), 0], {"x": [-1, -0.5, 0]}),
    "label out of range": (costs.sparse_crossentropy, ([0, 0], [-1, 1, 2]), [nan, log(2), nan], {}),
    "margin label out of range": (costs.multiclass_hinge, ([0, 0], [-1, 1, 2]), [nan, 1, nan], {}),
    "parallel": (costs.cosine_distance, ([1, 2], [[2, 4], [-2, -4]]), [0, 2], {"a": [0, 0]}),
    "no angle": (costs.cosine_distance, ([0, 0], [1, 2]), nan, {}),
    "no score left": (nnet.softmax, ([-inf, -inf],), [nan, nan], {}),
    "no weight": (boosting.weighted_error, ([0, 0], [0, 1]), nan, {}),
    "drop none": (noise.dropout, ([3, 3], [0, 0.5], 0), [3, 3], {"x": [1, 1]}),
    "drop all": (noise.dropout, ([3, 0], [0, 0.99], 1), [0, 0], {"x": [0, 0], "rate": 0}),
    "mask none or all": (noise.masking, ([3, 3], 0, [0, 1]), [3, 0], {"x": [1, 0]}),
    "salt all": (noise.salt_and_pepper, (3, [0, 0.49, 0.5, 0.99], 1), [0, 0, 1, 1], {"x": 0}),
    "zero group": (penalties.group_lasso, ([[0, 0], [3, 4]],), sqrt(50), {"W": sqrt([[0, 0], [0.72, 1.28]])}),
    "zero vector": (maths.norm, ([[0, 0], [3, 4]],), [0, 5], {"x": [[0, 0], [0.6, 0.8]]}),
    "zero lambda": (maths.boxcox, (4, [0, 1e-20]), [log(4)] * 2, {"x": 0.5, "lmbda": [log(4) ** 2 / 2] * 2}),
    "removable": (maths.exprel, (0,), 1, {"x": 0.5}),
    "whole numbers": (maths.sinc, ([0, 1, 2],), [1, 0, 0], {"x": [0, -1, 0.5]}),
    "all impossible": (maths.logsumexp, ([[-inf, -inf], [-inf, 2]],), [-inf, 2], {}),
    "one impossible": (maths.logaddexp, (-inf, 2), 2, {"a": 0, "b": 1}),
    "equal terms": (maths.logsubexp, (2, 2), -inf, {}),
    "double root": (maths.quadratic_roots, ([1, 2, 1], [-6, 4, 0], [9, 2, 0]), [[3, -1, 0]] * 2, {}),
    "tiny a": (maths.quadratic_roots, (2**-70, [1, -1], 2), [[-(2.0**70), 2], [-2, 2.0**70]], {}),
    "no constant": (maths.quadratic_roots, (1, [2, -2], 0), [[-2, 0], [0, 2]], {"b": [-1, -1], "c": 0}),
    "complex roots": (maths.quadratic_roots, (1, 0, 1), [nan, nan], {}),
    "equal points": (maths.haversine, (0.7, 2, 0.7, 2), 0, {"lat1": 0, "lon1": 0, "lat2": 0, "lon2": 0}),
    "close points": (maths.haversine, (0, 0, 1e-25, 0), 1e-25, {"lat1": -1, "lat2": 1}),
    "antipodes": (maths.haversine, ([0, 0.3, 1, 1.5], 0, [0, -0.3, -1, -1.5], pi), [pi] * 4, {}),
    "perfect or useless stage": (boosting.adaboost_weight, ([0, 0.5, 1],), [inf, 0, -inf], {}),
    "huge vote": (boosting.samme_update, ([1, 1, 0], [1, 0, 1], 1000), [1, 0, 0], {"alpha": 0}),
    "infinite vote": (boosting.adaboost_update, ([1, 3], [0, 0], inf), [0.25, 0.75], {}),
    "saturated units": (rbm.free_energy, ([[1000]] * 2, [0], [0, -2000], [1]), -1000, {"b": [-1, 0]}),
    "saturated decoder": (ae.reconstruction_cost, ([[0, 0]], [0, 1], [0], [1000, 1000]), 1000, {"c": [1, 0]}),
    "prior itself": (ae.gaussian_kl, ([0, 0], [0, 0]), 0, {"mu": [0, 0], "logvar": [0, 0]}),
    "on the hyperplane": (linear.margin_classifier, ([1, 1], [1, -1], 0), 0, {"w": [0, 0]}),
    "relu kink": (nnet.relu, (0,), 0, {"x": 0.5}),
    "leaky kink": (nnet.leaky_relu, (0, 0.25), 0, {"x": 0.625}),
    "elu kink": (nnet.elu, ([0, 0], [1, 2]), [0, 0], {"x": [1, 1.5]}),
    "abs_tanh kink": (nnet.abs_tanh, (0,), 0, {"x": 0}),
    "softsign has no kink": (nnet.softsign, (0,), 0, {"x": 1}),
    "absolute kink": (costs.absolute_error, (2, 2), 0, {"output": 0, "target": 0}),
    "huber joins": (costs.huber, ([-2, 0, 2], 0, 2), [2, 0, 2], {"output": [-2, 0, 2], "delta": 0}),
    "hinge kink": (costs.hinge, ([1, -1], [1, -1]), [0, 0], {"output": [-0.5, 0.5]}),
    "tied rivals": (costs.multiclass_hinge, ([0, 1, 1], 0), 2, {"z": [-1, 0.5, 0.5]}),
    "tied classes": (trees.misclassification, ([1, 1],), 0.5, {"counts": [0, 0]}),
    "l1 kink": (penalties.l1, ([0, -2],), 2, {"w": [0, -1]}),
    "shrinkage kinks": (penalties.soft_threshold, ([-1, 0, 1], 1), [0, 0, 0], {"x": [0.5, 0, 0.5]}),
    "no shrinkage": (penalties.soft_threshold, ([0, 2], 0), [0, 2], {"x": [1, 1]}),
}


@pytest.mark.parametrize("name", EDGES)
def test_an_edge(name, dtype):
    kernel, arguments, value, gradients = EDGES[name]
    given = [np.array(a, dtype) for a in arguments]
    close(kernel(*given), value, floor=not np.all(value))
    for wrt, gradient in gradients.items():
        close(kernel.grad(*given, wrt=wrt), gradient, floor=1)


def test_a_fully_masked_row_passes_no_gradient_back(dtype):
    gradient = nnet.masked_softmax.vjp(dtype([4, 8]), dtype([[1, 2], [3, 3]]), [[False, False], [True, True]], wrt="z")
    close(gradient, [[0, 0], [-1, 1]])


def test_quinlans_split_of_the_weather_by_outlook():
    counts = [[2, 3], [4, 0], [3, 2]]
    found = trees.entropy(np.sum(counts, 0)), trees.information_gain(counts), trees.gain_ratio(counts)
    assert found == pytest.approx([0.940, 0.247, 0.156], abs=5e-4)


def test_js_divergence_is_the_square_of_scipys_distance():
    p, q = [0.2, 0, 0.8], [0.5, 0.25, 0.25]
    close(costs.js_divergence(p, q), distance.jensenshannon(p, q) ** 2)


def test_the_factors_that_scikit_learn_infers_are_the_posterior_mode():
    x = np.random.default_rng(0).normal(size=(50, 5)).cumsum(1)
    model = FactorAnalysis(2, random_state=0).fit(x)
    h, parameters = model.transform(x), {"W": model.components_, "mu": model.mean_, "psi": model.noise_variance_}
    pull = linear.factor_analysis_loglikelihood.grad(h=h, x=x, **parameters, wrt="h")
    np.testing.assert_allclose(pull, h, atol=1e-10)  # it balances that of the standard normal prior
