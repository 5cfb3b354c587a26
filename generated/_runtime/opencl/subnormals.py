"""Finds the float32 calls that a device may get wrong because it flushes subnormal numbers to 0.

An underflow there loses up to the smallest normal number, which is 2^24 times what the guards allow for. So the guards
act 2^24 times earlier (`flushing.cl`), and what they never look at is screened here: the operands and the results.
"""

import math
from collections.abc import Iterable, Mapping

from ..call import Call
from .tensors import Tensor, Workspace

_LEAST_OPERAND = 2.0**-102  # from here up, the difference of two numbers is 0 or normal
_LEAST_RESULT = 2.0**-83  # the guards let an underflow grow to 2^-107, which is below the last bit of this


def screen(workspace: Workspace, call: Call, operands: Iterable[Tensor], results: Mapping[str, Tensor]) -> None:
    """Leave the mark FLUSHED if an operand or a result is too small to trust. A result of 0 may be an underflow."""
    for x in operands:
        workspace.mark_small(x, _LEAST_OPERAND, spares_zero=True)
    for key, x in results.items():
        rows = call.rows / max(math.prod(call.result_batches[key]), 1)
        terms = rows * math.prod(n for axis, n in call.lengths.items() if axis not in call.signature.results[key])
        workspace.mark_small(x, _LEAST_RESULT * max(terms, 1), spares_zero=False)
