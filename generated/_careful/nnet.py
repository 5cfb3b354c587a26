# Written by formgen. Change the spec and build again, rather than editing this file.
"""The careful paths of nnet."""

from typing import TYPE_CHECKING

from .. import _runtime as rt

if TYPE_CHECKING:
    from ._nnet.abs_tanh import abs_tanh as abs_tanh
    from ._nnet.attention import attention as attention
    from ._nnet.dense import dense as dense
    from ._nnet.elu import elu as elu
    from ._nnet.gelu import gelu as gelu
    from ._nnet.gelu_tanh import gelu_tanh as gelu_tanh
    from ._nnet.gru_cell import gru_cell as gru_cell
    from ._nnet.layer_norm import layer_norm as layer_norm
    from ._nnet.leaky_relu import leaky_relu as leaky_relu
    from ._nnet.log_sigmoid import log_sigmoid as log_sigmoid
    from ._nnet.log_softmax import log_softmax as log_softmax
    from ._nnet.lstm_cell import lstm_cell as lstm_cell
    from ._nnet.masked_softmax import masked_softmax as masked_softmax
    from ._nnet.mish import mish as mish
    from ._nnet.relu import relu as relu
    from ._nnet.rms_norm import rms_norm as rms_norm
    from ._nnet.scaled_tanh import scaled_tanh as scaled_tanh
    from ._nnet.selu import selu as selu
    from ._nnet.sigmoid import sigmoid as sigmoid
    from ._nnet.silu import silu as silu
    from ._nnet.softmax import softmax as softmax
    from ._nnet.softplus import softplus as softplus
    from ._nnet.softsign import softsign as softsign
    from ._nnet.tanh import tanh as tanh

__getattr__, __dir__ = rt.on_demand(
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
