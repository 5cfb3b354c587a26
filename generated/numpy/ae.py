# Written by formgen. Change the spec and build again, rather than editing this file.
"""Auto-encoders with sigmoid units, and the Gaussian terms of variational ones.

W has a row for each hidden unit. b is the bias of the hidden units, and c that of the reconstruction.
"""

from typing import TYPE_CHECKING

from .. import _runtime as rt

if TYPE_CHECKING:
    from ._ae.contractive_cost import contractive_cost as contractive_cost
    from ._ae.contractive_penalty import contractive_penalty as contractive_penalty
    from ._ae.decoder import decoder as decoder
    from ._ae.denoising_cost import denoising_cost as denoising_cost
    from ._ae.encoder import encoder as encoder
    from ._ae.gaussian_kl import gaussian_kl as gaussian_kl
    from ._ae.reconstruction import reconstruction as reconstruction
    from ._ae.reconstruction_cost import reconstruction_cost as reconstruction_cost
    from ._ae.reparameterise import reparameterise as reparameterise
    from ._ae.tied_decoder import tied_decoder as tied_decoder

    untied_decoder = decoder
    dae_cost = denoising_cost
    jacobian_penalty = contractive_penalty
    cae_cost = contractive_cost
    vae_kl = gaussian_kl
    reparameterize = reparameterise

__getattr__, __dir__ = rt.on_demand(
    globals(),
    homes={
        "encoder": "._ae.encoder",
        "decoder": "._ae.decoder",
        "tied_decoder": "._ae.tied_decoder",
        "reconstruction": "._ae.reconstruction",
        "reconstruction_cost": "._ae.reconstruction_cost",
        "denoising_cost": "._ae.denoising_cost",
        "contractive_penalty": "._ae.contractive_penalty",
        "contractive_cost": "._ae.contractive_cost",
        "gaussian_kl": "._ae.gaussian_kl",
        "reparameterise": "._ae.reparameterise",
    },
    aliases={
        "untied_decoder": "decoder",
        "dae_cost": "denoising_cost",
        "jacobian_penalty": "contractive_penalty",
        "cae_cost": "contractive_cost",
        "vae_kl": "gaussian_kl",
        "reparameterize": "reparameterise",
    },
    families={},
)
