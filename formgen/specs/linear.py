"""Linear models, with their losses on one example."""

from sympy import Expr, Sum, sign

from formgen import formula

from ._axes import j, k
from ._domains import LABEL, POSITIVE, SIGN, UNIT
from .costs import binary_crossentropy, gaussian_nll, hinge, sparse_crossentropy, squared_error
from .nnet import dense, sigmoid, softmax

_VECTORS = {"w": j, "x": j}
_LAYER = {"W": (k, j), "x": j, "b": k}
_LOSS = "[0, inf]"


@formula(axes=_VECTORS, tags=["model", "regression"])
def linear_regression(w: Expr, x: Expr, b: Expr) -> Expr:
    """A weighted sum of the features, plus a bias."""
    return Sum(w * x, j) + b


@formula(axes=_VECTORS, range=_LOSS, tags=["cost", "regression"], aliases=["least_squares"])
def linear_regression_loss(w: Expr, x: Expr, b: Expr, target: Expr) -> Expr:
    """The squared error of linear regression."""
    return squared_error(linear_regression(w, x, b), target)


@formula(axes=_VECTORS, range=UNIT, tags=["model", "binary", "probability"])
def logistic_regression(w: Expr, x: Expr, b: Expr) -> Expr:
    """The probability of class 1, whose log-odds is linear in the features."""
    return sigmoid(linear_regression(w, x, b))


@formula(axes=_VECTORS, domain={"target": UNIT}, range=_LOSS, tags=["cost", "binary", "cross-entropy"])
def logistic_regression_loss(w: Expr, x: Expr, b: Expr, target: Expr) -> Expr:
    """The cross-entropy of logistic regression."""
    return binary_crossentropy(logistic_regression(w, x, b), target)


@formula(axes=_LAYER, range=UNIT, tags=["model", "multiclass", "probability"], aliases=["multinomial_regression"])
def softmax_regression(W: Expr, x: Expr, b: Expr) -> Expr:
    """Class probabilities from scores that are linear in the features."""
    return softmax(dense(W, x, b))


@formula(axes=_LAYER, domain={"label": LABEL}, range=_LOSS, tags=["cost", "multiclass", "cross-entropy"])
def softmax_regression_loss(W: Expr, x: Expr, b: Expr, label: Expr) -> Expr:
    """The cross-entropy of softmax regression against the number of the right class."""
    return sparse_crossentropy(dense(W, x, b), label)


@formula(axes=_VECTORS, range="{-1, 0, 1}", tags=["model", "binary", "margin"], aliases=["linear_svm"])
def margin_classifier(w: Expr, x: Expr, b: Expr) -> Expr:
    """The side of a hyperplane that the features lie on."""
    return sign(linear_regression(w, x, b))


@formula(axes=_VECTORS, domain={"target": SIGN}, range=_LOSS, tags=["cost", "binary", "margin"], aliases=["svm_loss"])
def margin_classifier_loss(w: Expr, x: Expr, b: Expr, target: Expr) -> Expr:
    """The hinge loss of a linear score."""
    return hinge(linear_regression(w, x, b), target)


@formula(axes={"V": (k, j), "x": j, "mu": j}, tags=["model", "latent"], aliases=["pca_transform"])
def pca_projection(V: Expr, x: Expr, mu: Expr = 0) -> Expr:
    """The coordinates of x about the mean mu, along the principal components in the rows of V."""
    return dense(V, x - mu)


@formula(axes={"V": (k, j), "h": k, "mu": j}, tags=["model", "latent"], aliases=["pca_inverse_transform"])
def pca_reconstruction(V: Expr, h: Expr, mu: Expr = 0) -> Expr:
    """The point that has the coordinates h along the principal components."""
    return Sum(V * h, k) + mu


@formula(axes={"V": (k, j), "x": j, "mu": j}, range=_LOSS, tags=["cost", "latent"])
def pca_error(V: Expr, x: Expr, mu: Expr = 0) -> Expr:
    """The squared distance between x and the reconstruction of its projection."""
    return Sum(squared_error(pca_reconstruction(V, pca_projection(V, x, mu), mu), x), j)


@formula(axes={"W": (k, j), "h": k, "mu": j}, tags=["model", "latent"])
def factor_analysis_mean(W: Expr, h: Expr, mu: Expr = 0) -> Expr:
    """The expected observation, given the factors h. W has a row of loadings for each factor."""
    return Sum(W * h, k) + mu


@formula(
    axes={"W": (k, j), "h": k, "mu": j, "psi": j, "x": j},
    domain={"psi": POSITIVE},
    tags=["likelihood", "latent", "gaussian"],
)
def factor_analysis_loglikelihood(W: Expr, h: Expr, mu: Expr, psi: Expr, x: Expr) -> Expr:
    """The log-likelihood of x given the factors h, where each feature has its own noise variance psi."""
    return -Sum(gaussian_nll(factor_analysis_mean(W, h, mu), x, psi), j)
