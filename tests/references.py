"""For each entry of the library, an independent source and some arguments for it.

A reference takes the kernel's arguments in the kernel's order, and has defaults of its own. Arrays of floats are the
arguments that have a gradient.
"""

from functools import partial
from itertools import product
from unittest.mock import Mock

import numpy as np
import torch
from numpy.polynomial import Polynomial
from scipy import optimize, special, stats
from scipy.spatial import distance
from sklearn import metrics
from sklearn.decomposition import PCA
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.neural_network import BernoulliRBM
from sklearn.preprocessing import StandardScaler
from sklearn.svm import LinearSVC
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor
from torch.nn import functional as F

random = np.random.default_rng(0)


def uniform(lo, hi, *shape):
    """Numbers that float32 holds exactly."""
    return random.uniform(lo, hi, shape).astype(np.float32).astype(float)


# All lengths differ, so that nothing can be transposed unseen: 6 rows, 7 features, 5 hidden units.
X, Y, Z = uniform(-3, 3, 3, 6, 7)
P, Q, R = uniform(0.05, 0.95, 3, 6, 7)
S, T = uniform(0.5, 4, 2, 6, 7)
W, A, B, H = uniform(-1, 1, 5, 7), uniform(-1, 1, 7), uniform(-1, 1, 5), uniform(0.05, 0.95, 6, 5)
BIAS, RATE, SPREAD = uniform(-1, 1), uniform(0.3, 0.4), uniform(0.5, 2, 7)
BITS, LABELS, COUNTS = random.integers(2, size=(6, 7)), random.integers(5, size=6), random.integers(6, size=(6, 7))
SIGNS, TABLES = 2 * BITS - 1, uniform(0.5, 20, 6, 3, 7)


def via_torch(function, **options):
    def reference(*arrays):
        result = function(*map(torch.tensor, arrays), **options)
        return tuple(r.detach().numpy() for r in result) if isinstance(result, tuple) else result.detach().numpy()

    return reference


def loss(function):
    return via_torch(function, reduction="none")


def by_row(signature, function):
    return np.vectorize(function, signature=signature)


def with_number(function):
    """For a function whose last argument, if it is given, must be a Python number."""
    return lambda *given: function(*given[:-1], given[-1].item()) if given[-1].ndim == 0 else function(*given)


def fitted(estimator, **attributes):
    vars(estimator).update({f"{name}_": value for name, value in attributes.items()})
    return estimator


def summed(function):
    return lambda *given: function(*given).sum(-1)


sigmoid_layer = via_torch(lambda W, x, b: F.linear(x, W, b).sigmoid())
bce, logits_bce = loss(F.binary_cross_entropy), loss(F.binary_cross_entropy_with_logits)
crossentropy, squared, soft_margin = loss(F.cross_entropy), loss(F.mse_loss), loss(F.soft_margin_loss)
hinge = np.vectorize(lambda score, target: metrics.hinge_loss([target, -target], [score, -score]))


def recurrent(cell, W, U, b, x, state, d=None):
    weights = {"weight_ih": W, "weight_hh": U, "bias_ih": b, "bias_hh": 0 * b if d is None else d}
    stacked = {name: w.flatten(0, 1) for name, w in weights.items()}
    return torch.func.functional_call(cell(W.shape[2], W.shape[1]), stacked, (x, state))


def gates(count):
    return uniform(-1, 1, count, 5, 7), uniform(-1, 1, count, 5, 5), uniform(-1, 1, count, 5)


NNET = {
    "sigmoid": (special.expit, X),
    "log_sigmoid": (special.log_expit, X),
    "tanh": (np.tanh, X),
    "scaled_tanh": (lambda x: 1.7159 * np.tanh(x / 1.5), X),
    "abs_tanh": (lambda x: np.tanh(abs(x)), X),
    **{name: (via_torch(getattr(F, name)), X) for name in ("softplus", "softsign", "relu", "selu", "silu", "mish")},
    "gelu": (via_torch(F.gelu), X),
    "gelu_tanh": (via_torch(F.gelu, approximate="tanh"), X),
    "leaky_relu": (via_torch(with_number(F.leaky_relu)), X, RATE),
    "elu": (via_torch(with_number(F.elu)), X, RATE),
    "softmax": (partial(special.softmax, axis=-1), X),
    "log_softmax": (partial(special.log_softmax, axis=-1), X),
    "masked_softmax": (lambda z, mask: special.softmax(np.where(mask, z, -np.inf), -1), X, BITS),
    "layer_norm": (via_torch(with_number(lambda x, *rest: F.layer_norm(x, [7], *rest))), X, SPREAD, A, RATE),
    "rms_norm": (via_torch(lambda x, gain=None, eps=1e-6: F.rms_norm(x, [7], gain, float(eps))), X, A, RATE),
    "dense": (via_torch(lambda W, x, b=None: F.linear(x, W, b)), W, X, B),
    "lstm_cell": (
        via_torch(lambda W, U, b, x, h, c: recurrent(torch.nn.LSTMCell, W, U, b, x, (h, c))),
        *(*gates(4), X, H, uniform(-2, 2, 6, 5)),
    ),
    "gru_cell": (via_torch(partial(recurrent, torch.nn.GRUCell)), *gates(3), X, H, uniform(-1, 1, 3, 5)),
    "attention": (
        via_torch(F.scaled_dot_product_attention),
        *(uniform(-2, 2, 6, 3, 7), uniform(-2, 2, 6, 4, 7), uniform(-2, 2, 6, 4, 5)),
    ),
}


def focal(p, target, gamma=2):
    """The cost of each hard target, by the probability given to it, averaged over a soft target."""
    hit, miss = ((1 - right) ** gamma * bce(right, np.ones_like(p)) for right in (p, 1 - p))
    return target * hit + (1 - target) * miss


def multiclass_hinge(z, label):
    return metrics.hinge_loss([label], [z], labels=range(len(z)))


COSTS = {
    "binary_crossentropy": (bce, P, Q),
    "sigmoid_crossentropy": (logits_bce, X, Q),
    "categorical_crossentropy": (crossentropy, X, Q),
    "sparse_crossentropy": (crossentropy, X, LABELS),
    "squared_error": (squared, X, Y),
    "absolute_error": (loss(F.l1_loss), X, Y),
    "huber": (lambda output, target, delta=1: special.huber(delta, output - target), X, Y, S),
    "log_cosh": (lambda output, target: np.logaddexp(output - target, target - output) - np.log(2), X, Y),
    "hinge": (hinge, X, SIGNS),
    "multiclass_hinge": (by_row("(k),()->()", multiclass_hinge), X, np.where(BITS[:, 0], X.argmax(-1), LABELS)),
    "focal": (focal, P, Q, S),
    "sigmoid_focal": (lambda x, *rest: focal(special.expit(x), *rest), X, Q, S),
    "kl_divergence": (summed(special.rel_entr), P, Q),
    "js_divergence": (summed(lambda p, q: special.entr((p + q) / 2) - (special.entr(p) + special.entr(q)) / 2), P, Q),
    "poisson_nll": (lambda rate, target: -stats.gamma.logpdf(rate, target + 1), S, T),
    "gaussian_nll": (lambda mean, target, variance=1: -stats.norm.logpdf(target, mean, variance**0.5), X, Y, S),
    "cosine_distance": (by_row("(k),(k)->()", distance.cosine), X, Y),
    "l1_sparsity": (summed(lambda h: stats.laplace.logpdf(0) - stats.laplace.logpdf(h)), X),
    "student_sparsity": (summed(lambda h: stats.t.logpdf(0, 1) - stats.t.logpdf(h, 1)), X),
}


def roots(a, b, c):
    return tuple(np.sort(np.roots([a, b, c]))[:: int(np.sign(a))])


MATHS = {
    **{name: (getattr(special, name), X) for name in ("exprel", "sinc", "ndtr", "log_ndtr")},
    "logsumexp": (partial(special.logsumexp, axis=-1), X),
    "logaddexp": (np.logaddexp, X, Y),
    "logsubexp": (lambda a, b: special.logsumexp([a, b], 0, [[[1]], [[-1]]]), S, -T),
    "logmeanexp": (lambda z: special.logsumexp(z, -1, 1 / z.shape[-1]), X),
    "log1mexp": (lambda x: stats.expon.logcdf(-x), -S),
    "logexpm1": (via_torch(torch.distributions.SoftplusTransform().inv), S),
    "log1pmx": (lambda x: stats.gamma.logpdf(1 + x, 2) + 1, uniform(-0.9, 3, 6, 7)),
    "logit": (special.logit, P),
    "xlogy": (special.xlogy, X, S),
    "log_beta": (special.betaln, S, T),
    "boxcox": (special.boxcox, S, X),
    "norm": (partial(np.linalg.norm, axis=-1), X),
    "mean": (partial(np.mean, axis=-1), X),
    "variance": (partial(np.var, axis=-1), X),
    "haversine": (
        np.vectorize(lambda *angles: metrics.pairwise.haversine_distances([angles[:2]], [angles[2:]]).item()),
        *(X / 2, Y, Z / 2, -S),
    ),
    "quadratic_roots": (np.vectorize(roots), SIGNS * P, SIGNS[::-1] * uniform(2, 5, 6, 7), Q),
}


def regression(w, x, b):
    return fitted(LinearRegression(), coef=w, intercept=b).predict(x)


def classifier(kind, W, b):
    W = np.atleast_2d(W)
    return fitted(kind(), coef=W, intercept=b, classes=np.array([-1, 1]) if len(W) == 1 else np.arange(len(W)))


def pca(V, mu=0):
    return fitted(PCA(), components=V, mean=mu + np.zeros(V.shape[1]))


def pca_error(V, x, *mu):
    return squared(pca(V, *mu).inverse_transform(pca(V, *mu).transform(x)), x).sum(-1)


LINEAR = {
    "linear_regression": (regression, A, X, BIAS),
    "linear_regression_loss": (lambda w, x, b, y: squared(regression(w, x, b), y), A, X, BIAS, Y[:, 0]),
    "logistic_regression": (lambda w, x, b: classifier(LogisticRegression, w, b).predict_proba(x)[:, 1], A, X, BIAS),
    "logistic_regression_loss": (lambda w, x, b, y: logits_bce(regression(w, x, b), y), A, X, BIAS, Q[:, 0]),
    "softmax_regression": (lambda W, x, b: classifier(LogisticRegression, W, b).predict_proba(x), W, X, B),
    "softmax_regression_loss": (lambda W, x, b, label: crossentropy(regression(W, x, b), label), W, X, B, LABELS),
    "margin_classifier": (lambda w, x, b: classifier(LinearSVC, w, b).predict(x), A, X, BIAS),
    "margin_classifier_loss": (lambda w, x, b, y: hinge(regression(w, x, b), y), A, X, BIAS, SIGNS[:, 0]),
    "pca_projection": (lambda V, x, *mu: pca(V, *mu).transform(x), W, X, A),
    "pca_reconstruction": (lambda V, h, *mu: pca(V, *mu).inverse_transform(h), W, H, A),
    "pca_error": (pca_error, W, X, A),
    "factor_analysis_mean": (lambda W, h, mu=0: regression(W.T, h, mu), W, H, A),
    "factor_analysis_loglikelihood": (
        lambda W, h, mu, psi, x: stats.multivariate_normal.logpdf(x - h @ W, mu, np.diag(psi)),
        *(W, H, A, SPREAD, X),
    ),
}


def reconstruction(W, x, b, c):
    return sigmoid_layer(W.T, sigmoid_layer(W, x, b), c)


def denoising(W, x, b, c, corrupted):
    return bce(reconstruction(W, corrupted, b, c), x).sum(-1)


@via_torch
def contraction(W, x, b):
    jacobians = [torch.autograd.functional.jacobian(lambda x: F.linear(x, W, b).sigmoid(), row) for row in x]
    return torch.stack(jacobians).square().sum((1, 2))


@via_torch
def gaussian_kl(mu, logvar):
    normal = torch.distributions.Normal
    return torch.distributions.kl_divergence(normal(mu, logvar.exp().sqrt()), normal(0, 1)).sum(-1)


AE = {
    "encoder": (sigmoid_layer, W, X, B),
    "decoder": (sigmoid_layer, W.T, H, A),
    "tied_decoder": (lambda W, h, c: sigmoid_layer(W.T, h, c), W, H, A),
    "reconstruction": (reconstruction, W, X, B, A),
    "reconstruction_cost": (lambda W, x, b, c: denoising(W, x, b, c, x), W, P, B, A),
    "denoising_cost": (denoising, W, P, B, A, X),
    "contractive_penalty": (contraction, W, X, B),
    "contractive_cost": (
        lambda W, x, b, c, strength=0.1: denoising(W, x, b, c, x) + strength * contraction(W, x, b),
        *(W, P, B, A, RATE),
    ),
    "gaussian_kl": (gaussian_kl, X, Y),
    "reparameterise": (lambda mu, logvar, e: stats.norm(mu, np.exp(logvar) ** 0.5).ppf(special.ndtr(e)), X, Y, Z / 2),
}

HIDDEN_STATES = np.array([*product([0, 1], repeat=len(B))])


def energy(W, a, b, v, h):
    return -v @ a - h @ b - np.einsum("...k,kj,...j", h, W, v)


def gaussian_energy(W, a, b, v, h, sigma=1):
    return np.square((v - a) / sigma).sum(-1) / 2 + energy(W, 0 * a, b, v / sigma, h)


def free_energy(joint, W, a, b, v, *sigma):
    return -special.logsumexp(-joint(W, a, b, v[:, None], HIDDEN_STATES, *sigma), -1)


def contrast(joint, W, a, b, v, sample, *sigma):
    return free_energy(joint, W, a, b, v, *sigma) - free_energy(joint, W, a, b, sample, *sigma)


def gaussian_hidden(W, b, v, sigma=1):
    return special.softmax(-gaussian_energy(W, A, b, v[:, None], HIDDEN_STATES, sigma), -1) @ HIDDEN_STATES


def gaussian_visible(W, a, h, sigma=1):
    """The energy is a parabola in each visible unit, and the mean is its vertex."""
    behind, here, ahead = (gaussian_energy(W, a, B, t * np.eye(len(a)), h[:, None], sigma) for t in (-10, 0, 10))
    return 5 * (behind - ahead) / (behind - 2 * here + ahead)


def machine(W, b, **attributes):
    return fitted(BernoulliRBM(), components=W, intercept_hidden=b, **attributes)


def gibbs(W, a, b, v, *draws):
    source = Mock(uniform=Mock(side_effect=draws))
    return machine(W, b, intercept_visible=a, random_state=source).gibbs(v)


def gaussian_gibbs(W, a, b, v, u, epsilon, sigma=1):
    return gaussian_visible(W, a, u < gaussian_hidden(W, b, v, sigma), sigma) + sigma * epsilon


RBM = {
    "energy": (energy, W, A, B, P, H),
    "free_energy": (partial(free_energy, energy), W, A, B, P),
    "hidden_given_visible": (lambda W, b, v: machine(W, b).transform(v), W, B, P),
    "visible_given_hidden": (lambda W, a, h: machine(W.T, a).transform(h), W, A, H),
    "gibbs_step": (gibbs, W, A, B, P, H, Q),
    "contrastive_divergence": (partial(contrast, energy), W, A, B, P, Q),
    "gaussian_energy": (gaussian_energy, W, A, B, X, H, SPREAD),
    "gaussian_free_energy": (partial(free_energy, gaussian_energy), W, A, B, X, SPREAD),
    "gaussian_hidden_given_visible": (gaussian_hidden, W, B, X, SPREAD),
    "gaussian_visible_given_hidden": (gaussian_visible, W, A, H, SPREAD),
    "gaussian_gibbs_step": (gaussian_gibbs, W, A, B, X, H, Y, SPREAD),
    "gaussian_contrastive_divergence": (partial(contrast, gaussian_energy), W, A, B, X, Y, SPREAD),
}


def vote(error, classes):
    """The vote that raises the wrong samples' share of the weight to that of guessing."""
    return optimize.brentq(lambda a: np.exp(a) * error - (classes - 1) * (1 - error), -20, 20, xtol=1e-15)


def newton(cost):
    slope = torch.func.grad(lambda score, target: cost(score, target).sum())
    curvature = torch.func.grad(lambda score, target: slope(score, target).sum())
    return via_torch(lambda score, target: (slope(score, target), curvature(score, target)))


@np.vectorize
def best_leaf(G, H, lmbda):
    """Where the second-order loss is least, and how low."""
    parabola = Polynomial([0, G, (H + lmbda) / 2])
    (weight,) = parabola.deriv().roots()
    return weight, parabola(weight)


def split_gain(G_L, H_L, G_R, H_R, lmbda=1, gamma=0):
    whole, left, right = (best_leaf(G, H, lmbda)[1] for G, H in [(G_L + G_R, H_L + H_R), (G_L, H_L), (G_R, H_R)])
    return whole - left - right - gamma


BOOSTING = {
    "weighted_error": (by_row("(i),(i)->()", lambda w, y: metrics.zero_one_loss(0 * y, y, sample_weight=w)), S, BITS),
    "adaboost_weight": (np.vectorize(lambda error: vote(error, 2) / 2), P),
    "samme_weight": (np.vectorize(vote), P, COUNTS + 2),
    "adaboost_update": (lambda w, wrong, a: special.softmax(np.log(w) + np.where(wrong, a, -a), -1), S, BITS, BIAS),
    "samme_update": (lambda w, wrong, a: special.softmax(np.log(w) + np.where(wrong, a, 0), -1), S, BITS, BIAS),
    "exponential_loss": (lambda score, target: np.exp(-score) ** target, X, SIGNS),
    "logistic_loss": (soft_margin, X, SIGNS),
    "exponential_newton": (newton(lambda score, target: (-score).exp() ** target), X, SIGNS),
    "logistic_newton": (newton(lambda score, target: -F.logsigmoid(score * target)), X, SIGNS),
    "leaf_weight": (lambda G, H, lmbda=1: best_leaf(G, H, lmbda)[0], X, S, RATE),
    "split_gain": (split_gain, X, S, Y, T, RATE, P),
}


def root(counts, criterion="gini"):
    """A tree of one node, and its samples: one for each class, weighted by its count."""
    samples = np.zeros((len(counts), 1)), np.arange(len(counts)), counts
    return DecisionTreeClassifier(criterion=criterion).fit(*samples), samples


def impurity(criterion):
    return by_row("(k)->()", lambda counts: root(counts, criterion)[0].tree_.impurity[0])


def error_rate(counts):
    tree, samples = root(counts)
    return 1 - tree.score(*samples)


def mutual_information(table):
    branch, label, both = (stats.entropy(p, base=2) for p in (table.sum(1), table.sum(0), table.ravel()))
    return branch + label - both


def variance_reduction(y, left):
    tree = DecisionTreeRegressor().fit(left[:, None], y).tree_
    return tree.compute_feature_importances(normalize=False)[0]


TREES = {
    "gini": (impurity("gini"), S),
    "entropy": (impurity("entropy"), S),
    "misclassification": (by_row("(k)->()", error_rate), S),
    "information_gain": (by_row("(m,k)->()", mutual_information), TABLES),
    "gain_ratio": (by_row("(m,k)->()", lambda t: mutual_information(t) / stats.entropy(t.sum(1), base=2)), TABLES),
    "variance_reduction": (by_row("(i),(i)->()", variance_reduction), X, BITS),
}


@via_torch
def firing_divergence(activation, rho=0.05):
    wanted, found = (torch.distributions.Bernoulli(p + 0 * activation) for p in (rho, activation))
    return torch.distributions.kl_divergence(wanted, found).sum(-1)


def length(w, order=2):
    return np.linalg.norm(w, order, axis=-1)


REGULARIZATION = {
    "l1": (lambda w, target=0: length(w - target, 1), X, A),
    "l2": (lambda w, target=0: length(w - target) ** 2, X, A),
    "elastic_net": (lambda w, ratio=0.5: ratio * length(w, 1) + (1 - ratio) * length(w) ** 2 / 2, X, RATE),
    "group_lasso": (lambda W: np.sqrt(7) * length(W).sum(-1), uniform(-1, 1, 6, 3, 7)),
    "kl_sparsity": (firing_divergence, P, RATE),
    "soft_threshold": (via_torch(with_number(F.softshrink)), X, RATE),
}

NOISE = {
    "gaussian": (lambda x, epsilon, sigma=1: stats.norm(x, sigma).ppf(special.ndtr(epsilon)), X, Y / 2, S),
    "masking": (lambda x, u, rate: x * stats.bernoulli.ppf(u, 1 - rate), X, P, RATE),
    "salt_and_pepper": (lambda x, u, rate: np.choose(np.digitize(u, [rate / 2, rate]), [0, 1, x]), X, P, RATE),
    "dropout": (lambda x, u, rate=0.5: x * stats.bernoulli.ppf(u, 1 - rate) / (1 - rate), X, P, RATE),
    "gumbel": (lambda x, u: stats.gumbel_r.ppf(u, x), X, P),
}


def threshold_feature(x, xi, threshold, sign=1):
    along = x @ (xi / length(xi))
    return sign * (np.heaviside(-along - threshold, 0) - np.heaviside(along - threshold, 0))


FEATURES = {
    "threshold_feature": (threshold_feature, X, A, RATE, SIGNS[:, 0]),
    "standardize": (lambda x, mean, scale: fitted(StandardScaler(), mean=mean, scale=scale).transform(x), X, A, SPREAD),
    "zscore": (partial(stats.zscore, axis=-1), X),
}

# A variable and shape parameters. The variable is inside the support both with and without loc and scale.
WITH_CDF = {
    **dict.fromkeys(["norm", "laplace", "logistic", "cauchy", "gumbel_r"], (X,)),
    "expon": (S,),
    "lognorm": (S, SPREAD),
    "weibull_min": (S, SPREAD),
    "pareto": (uniform(2, 9, 6, 7), SPREAD),
    "truncnorm": (X / 4, uniform(-3, -1, 7), uniform(1, 3, 7)),
}
WITHOUT_CDF = {"gamma": (S, T), "chi2": (S, T), "t": (X, T), "beta": (P, S, T)}
DISCRETE = {"bernoulli": (BITS, P), "binom": (COUNTS, COUNTS.max() + BITS, P), "poisson": (COUNTS, S)}
DISCRETE["nbinom"] = COUNTS, S, P
LOC, SCALE = uniform(-0.2, 0, 7), uniform(1.25, 2, 6, 1)


def methods(families, names, placement):
    return {
        f"{family}.{method}": (getattr(getattr(stats, family), method), x, *shapes, *placement(x))
        for family, (x, *shapes) in families.items()
        for name in names
        for method in (name, f"log{name}")
    }


STATS = {
    **methods(WITH_CDF, ["pdf", "cdf", "sf"], lambda x: (LOC, SCALE)),
    **methods(WITHOUT_CDF, ["pdf"], lambda x: (LOC, SCALE)),
    **methods(DISCRETE, ["pmf"], lambda k: (k - np.flip(k),)),
}


def via_optimizer(optimizer, state, steps=None, **options):
    """One step of a PyTorch optimizer from a given state, as the step and the new state."""

    def reference(gradient, *given):
        weight = torch.zeros(gradient.shape, dtype=torch.float64)
        weight.grad, arrays = torch.tensor(gradient), dict(zip(state, map(torch.tensor, given)))
        stepping = optimizer([weight], **options)
        stepping.state[weight] = arrays | {"step": torch.tensor(float(given[-1]) - 1 if steps else 0.0)}
        stepping.step()
        return (weight.numpy(), *(x.numpy() for x in arrays.values())) if state else weight.numpy()

    return reference


OPTIM = {
    "sgd": (via_optimizer(torch.optim.SGD, [], lr=0.1), X),
    "momentum": (via_optimizer(torch.optim.SGD, ["momentum_buffer"], lr=0.01, momentum=0.9), X, Y),
    "nesterov_momentum": (
        via_optimizer(torch.optim.SGD, ["momentum_buffer"], lr=0.01, momentum=0.9, nesterov=True),
        X,
        Y,
    ),
    "adagrad": (via_optimizer(torch.optim.Adagrad, ["sum"]), X, S),
    "rmsprop": (via_optimizer(torch.optim.RMSprop, ["square_avg"]), X, S),
    "adadelta": (via_optimizer(torch.optim.Adadelta, ["square_avg", "acc_delta"]), X, S, T),
    "adam": (via_optimizer(torch.optim.Adam, ["exp_avg", "exp_avg_sq"], steps=True), X, Y, S, np.array(3)),
    "clipped": (lambda gradient, norm, limit: gradient * limit / np.maximum(norm, limit), X, S, T),
    "moved": (np.add, X, Y),
}

CATEGORIES = {
    "optim": OPTIM,
    **{"nnet": NNET, "costs": COSTS, "maths": MATHS, "linear": LINEAR, "ae": AE, "rbm": RBM, "boosting": BOOSTING},
    **{"trees": TREES, "regularization": REGULARIZATION, "noise": NOISE, "features": FEATURES, "scipy.stats": STATS},
}
CASES = {f"{category}:{name}": case for category, cases in CATEGORIES.items() for name, case in cases.items()}
