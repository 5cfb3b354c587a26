# Written by formgen. Change the spec and build again, rather than editing this file.
"""Linear models, with their losses on one example."""

from typing import TYPE_CHECKING

from .. import _runtime as rt

if TYPE_CHECKING:
    from ._linear.factor_analysis_loglikelihood import factor_analysis_loglikelihood as factor_analysis_loglikelihood
    from ._linear.factor_analysis_mean import factor_analysis_mean as factor_analysis_mean
    from ._linear.linear_regression import linear_regression as linear_regression
    from ._linear.linear_regression_loss import linear_regression_loss as linear_regression_loss
    from ._linear.logistic_regression import logistic_regression as logistic_regression
    from ._linear.logistic_regression_loss import logistic_regression_loss as logistic_regression_loss
    from ._linear.margin_classifier import margin_classifier as margin_classifier
    from ._linear.margin_classifier_loss import margin_classifier_loss as margin_classifier_loss
    from ._linear.pca_error import pca_error as pca_error
    from ._linear.pca_projection import pca_projection as pca_projection
    from ._linear.pca_reconstruction import pca_reconstruction as pca_reconstruction
    from ._linear.softmax_regression import softmax_regression as softmax_regression
    from ._linear.softmax_regression_loss import softmax_regression_loss as softmax_regression_loss

    least_squares = linear_regression_loss
    multinomial_regression = softmax_regression
    linear_svm = margin_classifier
    svm_loss = margin_classifier_loss
    pca_transform = pca_projection
    pca_inverse_transform = pca_reconstruction

__getattr__, __dir__ = rt.on_demand(
    globals(),
    homes={
        "linear_regression": "._linear.linear_regression",
        "linear_regression_loss": "._linear.linear_regression_loss",
        "logistic_regression": "._linear.logistic_regression",
        "logistic_regression_loss": "._linear.logistic_regression_loss",
        "softmax_regression": "._linear.softmax_regression",
        "softmax_regression_loss": "._linear.softmax_regression_loss",
        "margin_classifier": "._linear.margin_classifier",
        "margin_classifier_loss": "._linear.margin_classifier_loss",
        "pca_projection": "._linear.pca_projection",
        "pca_reconstruction": "._linear.pca_reconstruction",
        "pca_error": "._linear.pca_error",
        "factor_analysis_mean": "._linear.factor_analysis_mean",
        "factor_analysis_loglikelihood": "._linear.factor_analysis_loglikelihood",
    },
    aliases={
        "least_squares": "linear_regression_loss",
        "multinomial_regression": "softmax_regression",
        "linear_svm": "margin_classifier",
        "svm_loss": "margin_classifier_loss",
        "pca_transform": "pca_projection",
        "pca_inverse_transform": "pca_reconstruction",
    },
    families={},
)
