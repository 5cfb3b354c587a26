# Written by formgen. Change the spec and build again, rather than editing this file.
"""The careful paths of nnet."""

from .. import _runtime

__getattr__, __dir__ = _runtime.on_demand(
    globals(),
    homes={
        "sigmoid": "._nnet.sigmoid",
        "log_sigmoid": "._nnet.log_sigmoid",
        "tanh": "._nnet.tanh",
        "scaled_tanh": "._nnet.scaled_tanh",
        "abs_tanh": "._nnet.abs_tanh",
        "softplus": "._nnet.softplus",
        "softsign": "._nnet.softsign",
        "relu": "._nnet.relu",
        "leaky_relu": "._nnet.leaky_relu",
        "elu": "._nnet.elu",
        "selu": "._nnet.selu",
        "gelu": "._nnet.gelu",
        "gelu_tanh": "._nnet.gelu_tanh",
        "silu": "._nnet.silu",
        "mish": "._nnet.mish",
        "softmax": "._nnet.softmax",
        "log_softmax": "._nnet.log_softmax",
        "masked_softmax": "._nnet.masked_softmax",
        "layer_norm": "._nnet.layer_norm",
        "rms_norm": "._nnet.rms_norm",
        "dense": "._nnet.dense",
        "lstm_cell": "._nnet.lstm_cell",
        "gru_cell": "._nnet.gru_cell",
        "attention": "._nnet.attention",
    },
    aliases={},
    families={},
)
