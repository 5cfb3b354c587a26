# Written by formgen. Change the spec and build again, rather than editing this file.
"""Linear models, with their losses on one example."""

import typing as _t

from numpy.typing import ArrayLike as _ArrayLike

from .._runtime import stubs as _rt

@_rt.kernel
def linear_regression(w: _ArrayLike, x: _ArrayLike, b: _ArrayLike, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """A weighted sum of the features, plus a bias.

    Arguments:
        w: shape (..., j), in [-inf, inf]
        x: shape (..., j), in [-inf, inf]
        b: shape (...), in [-inf, inf]

    Returns:
        shape (...)
    """

@_rt.kernel
def linear_regression_loss(w: _ArrayLike, x: _ArrayLike, b: _ArrayLike, target: _ArrayLike, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The squared error of linear regression.

    Arguments:
        w: shape (..., j), in [-inf, inf]
        x: shape (..., j), in [-inf, inf]
        b: shape (...), in [-inf, inf]
        target: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """

@_rt.kernel
def logistic_regression(w: _ArrayLike, x: _ArrayLike, b: _ArrayLike, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The probability of class 1, whose log-odds is linear in the features.

    Arguments:
        w: shape (..., j), in [-inf, inf]
        x: shape (..., j), in [-inf, inf]
        b: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [0, 1]
    """

@_rt.kernel
def logistic_regression_loss(w: _ArrayLike, x: _ArrayLike, b: _ArrayLike, target: _ArrayLike, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The cross-entropy of logistic regression.

    Arguments:
        w: shape (..., j), in [-inf, inf]
        x: shape (..., j), in [-inf, inf]
        b: shape (...), in [-inf, inf]
        target: shape (...), in [0, 1]

    Returns:
        shape (...), in [0, inf]
    """

@_rt.kernel
def softmax_regression(W: _ArrayLike, x: _ArrayLike, b: _ArrayLike, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """Class probabilities from scores that are linear in the features.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        x: shape (..., j), in [-inf, inf]
        b: shape (..., k), in [-inf, inf]

    Returns:
        shape (..., k), in [0, 1]
    """

@_rt.kernel
def softmax_regression_loss(W: _ArrayLike, x: _ArrayLike, b: _ArrayLike, label: _ArrayLike, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The cross-entropy of softmax regression against the number of the right class.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        x: shape (..., j), in [-inf, inf]
        b: shape (..., k), in [-inf, inf]
        label: shape (...), in integers [0, inf)

    Returns:
        shape (...), in [0, inf]
    """

@_rt.kernel
def margin_classifier(w: _ArrayLike, x: _ArrayLike, b: _ArrayLike, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The side of a hyperplane that the features lie on.

    Arguments:
        w: shape (..., j), in [-inf, inf]
        x: shape (..., j), in [-inf, inf]
        b: shape (...), in [-inf, inf]

    Returns:
        shape (...), in {-1, 0, 1}
    """

@_rt.kernel
def margin_classifier_loss(w: _ArrayLike, x: _ArrayLike, b: _ArrayLike, target: _ArrayLike, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The hinge loss of a linear score.

    Arguments:
        w: shape (..., j), in [-inf, inf]
        x: shape (..., j), in [-inf, inf]
        b: shape (...), in [-inf, inf]
        target: shape (...), in {-1, 1}

    Returns:
        shape (...), in [0, inf]
    """

@_rt.kernel
def pca_projection(V: _ArrayLike, x: _ArrayLike, mu: _ArrayLike = 0.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The coordinates of x about the mean mu, along the principal components in the rows of V.

    Arguments:
        V: shape (..., k, j), in [-inf, inf]
        x: shape (..., j), in [-inf, inf]
        mu: shape (..., j), in [-inf, inf], default 0

    Returns:
        shape (..., k)
    """

@_rt.kernel
def pca_reconstruction(V: _ArrayLike, h: _ArrayLike, mu: _ArrayLike = 0.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The point that has the coordinates h along the principal components.

    Arguments:
        V: shape (..., k, j), in [-inf, inf]
        h: shape (..., k), in [-inf, inf]
        mu: shape (..., j), in [-inf, inf], default 0

    Returns:
        shape (..., j)
    """

@_rt.kernel
def pca_error(V: _ArrayLike, x: _ArrayLike, mu: _ArrayLike = 0.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The squared distance between x and the reconstruction of its projection.

    Arguments:
        V: shape (..., k, j), in [-inf, inf]
        x: shape (..., j), in [-inf, inf]
        mu: shape (..., j), in [-inf, inf], default 0

    Returns:
        shape (...), in [0, inf]
    """

@_rt.kernel
def factor_analysis_mean(W: _ArrayLike, h: _ArrayLike, mu: _ArrayLike = 0.0, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The expected observation, given the factors h. W has a row of loadings for each factor.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        h: shape (..., k), in [-inf, inf]
        mu: shape (..., j), in [-inf, inf], default 0

    Returns:
        shape (..., j)
    """

@_rt.kernel
def factor_analysis_loglikelihood(W: _ArrayLike, h: _ArrayLike, mu: _ArrayLike, psi: _ArrayLike, x: _ArrayLike, **options: _t.Unpack[_rt.Options]) -> _t.Any:
    """The log-likelihood of x given the factors h, where each feature has its own noise variance psi.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        h: shape (..., k), in [-inf, inf]
        mu: shape (..., j), in [-inf, inf]
        psi: shape (..., j), in (0, inf)
        x: shape (..., j), in [-inf, inf]

    Returns:
        shape (...)
    """

least_squares = linear_regression_loss
multinomial_regression = softmax_regression
linear_svm = margin_classifier
svm_loss = margin_classifier_loss
pca_transform = pca_projection
pca_inverse_transform = pca_reconstruction
