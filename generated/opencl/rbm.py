# Written by formgen. Change the spec and build again, rather than editing this file.
"""Restricted Boltzmann machines with binary hidden units h, and binary or Gaussian visible units v.

W has a row for each hidden unit. a is the bias of the visible units, and b that of the hidden ones. A Gaussian unit
has the standard deviation sigma. The random draws are arguments: u is uniform on [0, 1), epsilon standard normal.
"""

from .. import _runtime

__getattr__, __dir__ = _runtime.on_demand(
    globals(),
    homes={
        "energy": "._rbm.energy",
        "free_energy": "._rbm.free_energy",
        "hidden_given_visible": "._rbm.hidden_given_visible",
        "visible_given_hidden": "._rbm.visible_given_hidden",
        "gibbs_step": "._rbm.gibbs_step",
        "contrastive_divergence": "._rbm.contrastive_divergence",
        "gaussian_energy": "._rbm.gaussian_energy",
        "gaussian_free_energy": "._rbm.gaussian_free_energy",
        "gaussian_hidden_given_visible": "._rbm.gaussian_hidden_given_visible",
        "gaussian_visible_given_hidden": "._rbm.gaussian_visible_given_hidden",
        "gaussian_gibbs_step": "._rbm.gaussian_gibbs_step",
        "gaussian_contrastive_divergence": "._rbm.gaussian_contrastive_divergence",
    },
    aliases={
        "propup": "hidden_given_visible",
        "propdown": "visible_given_hidden",
        "cd_cost": "contrastive_divergence",
    },
    families={},
)
