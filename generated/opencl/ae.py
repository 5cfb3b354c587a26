# Written by formgen. Change the spec and build again, rather than editing this file.
"""Auto-encoders with sigmoid units, and the Gaussian terms of variational ones.

W has a row for each hidden unit. b is the bias of the hidden units, and c that of the reconstruction.
"""

from .. import _runtime

__getattr__, __dir__ = _runtime.on_demand(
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
