# Written by formgen. Change the spec and build again, rather than editing this file.
"""Linear models, with their losses on one example."""

from .. import _runtime

__getattr__, __dir__ = _runtime.on_demand(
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
