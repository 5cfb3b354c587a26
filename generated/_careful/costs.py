# Written by formgen. Change the spec and build again, rather than editing this file.
"""The careful paths of costs."""

from typing import TYPE_CHECKING

from .. import _runtime as rt

if TYPE_CHECKING:
    from ._costs.absolute_error import absolute_error as absolute_error
    from ._costs.binary_crossentropy import binary_crossentropy as binary_crossentropy
    from ._costs.categorical_crossentropy import categorical_crossentropy as categorical_crossentropy
    from ._costs.cosine_distance import cosine_distance as cosine_distance
    from ._costs.focal import focal as focal
    from ._costs.gaussian_nll import gaussian_nll as gaussian_nll
    from ._costs.hinge import hinge as hinge
    from ._costs.huber import huber as huber
    from ._costs.js_divergence import js_divergence as js_divergence
    from ._costs.kl_divergence import kl_divergence as kl_divergence
    from ._costs.l1_sparsity import l1_sparsity as l1_sparsity
    from ._costs.log_cosh import log_cosh as log_cosh
    from ._costs.multiclass_hinge import multiclass_hinge as multiclass_hinge
    from ._costs.poisson_nll import poisson_nll as poisson_nll
    from ._costs.sigmoid_crossentropy import sigmoid_crossentropy as sigmoid_crossentropy
    from ._costs.sigmoid_focal import sigmoid_focal as sigmoid_focal
    from ._costs.sparse_crossentropy import sparse_crossentropy as sparse_crossentropy
    from ._costs.squared_error import squared_error as squared_error
    from ._costs.student_sparsity import student_sparsity as student_sparsity

__getattr__, __dir__ = rt.on_demand(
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
