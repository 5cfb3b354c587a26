# Written by formgen. Change the spec and build again, rather than editing this file.
"""The careful paths of costs."""

from .. import _runtime

__getattr__, __dir__ = _runtime.on_demand(
    globals(),
    homes={
        "binary_crossentropy": "._costs.binary_crossentropy",
        "sigmoid_crossentropy": "._costs.sigmoid_crossentropy",
        "categorical_crossentropy": "._costs.categorical_crossentropy",
        "sparse_crossentropy": "._costs.sparse_crossentropy",
        "squared_error": "._costs.squared_error",
        "absolute_error": "._costs.absolute_error",
        "huber": "._costs.huber",
        "log_cosh": "._costs.log_cosh",
        "hinge": "._costs.hinge",
        "multiclass_hinge": "._costs.multiclass_hinge",
        "focal": "._costs.focal",
        "sigmoid_focal": "._costs.sigmoid_focal",
        "kl_divergence": "._costs.kl_divergence",
        "js_divergence": "._costs.js_divergence",
        "poisson_nll": "._costs.poisson_nll",
        "gaussian_nll": "._costs.gaussian_nll",
        "cosine_distance": "._costs.cosine_distance",
        "l1_sparsity": "._costs.l1_sparsity",
        "student_sparsity": "._costs.student_sparsity",
    },
    aliases={},
    families={},
)
