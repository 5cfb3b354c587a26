# Written by formgen. Change the spec and build again, rather than editing this file.
"""Corruption processes.

A formula has no state, so the random draws are arguments: u is uniform on [0, 1), and epsilon is standard normal.
"""

from .. import _runtime

__getattr__, __dir__ = _runtime.on_demand(
    globals(),
    homes={
        "gaussian": "._noise.gaussian",
        "masking": "._noise.masking",
        "salt_and_pepper": "._noise.salt_and_pepper",
        "dropout": "._noise.dropout",
        "gumbel": "._noise.gumbel",
    },
    aliases={
        "gaussian_noise": "gaussian",
        "binomial": "masking",
        "masking_noise": "masking",
        "impulse_noise": "salt_and_pepper",
        "inverted_dropout": "dropout",
        "gumbel_noise": "gumbel",
    },
    families={},
)
