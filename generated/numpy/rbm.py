# Written by formgen. Change the spec and build again, rather than editing this file.
"""Restricted Boltzmann machines with binary hidden units h, and binary or Gaussian visible units v.

W has a row for each hidden unit. a is the bias of the visible units, and b that of the hidden ones. A Gaussian unit
has the standard deviation sigma. The random draws are arguments: u is uniform on [0, 1), epsilon standard normal.
"""

from typing import TYPE_CHECKING

from .. import _runtime as rt

if TYPE_CHECKING:
    from ._rbm.contrastive_divergence import contrastive_divergence as contrastive_divergence
    from ._rbm.energy import energy as energy
    from ._rbm.free_energy import free_energy as free_energy
    from ._rbm.gaussian_contrastive_divergence import gaussian_contrastive_divergence as gaussian_contrastive_divergence
    from ._rbm.gaussian_energy import gaussian_energy as gaussian_energy
    from ._rbm.gaussian_free_energy import gaussian_free_energy as gaussian_free_energy
    from ._rbm.gaussian_gibbs_step import gaussian_gibbs_step as gaussian_gibbs_step
    from ._rbm.gaussian_hidden_given_visible import gaussian_hidden_given_visible as gaussian_hidden_given_visible
    from ._rbm.gaussian_visible_given_hidden import gaussian_visible_given_hidden as gaussian_visible_given_hidden
    from ._rbm.gibbs_step import gibbs_step as gibbs_step
    from ._rbm.hidden_given_visible import hidden_given_visible as hidden_given_visible
    from ._rbm.visible_given_hidden import visible_given_hidden as visible_given_hidden

    propup = hidden_given_visible
    propdown = visible_given_hidden
    cd_cost = contrastive_divergence

__getattr__, __dir__ = rt.on_demand(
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
