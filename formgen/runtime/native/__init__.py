"""Runs NumPy kernels as machine code.

`lowering` traces an emitted function into `values`, `loops` nests those, `llvm` prints the loops, and `machine`
compiles and loads the text. `launch` runs it over a call's arrays, and `entry` does so for small calls.
"""

import os
from functools import cache
from importlib.util import find_spec

_OLDEST = (0, 45)  # the first llvmlite whose LLVM reads the text that is printed


@cache
def _is_installed() -> bool:
    if not all(map(find_spec, ("llvmlite", "platformdirs"))):
        return False
    import llvmlite

    return tuple(map(int, llvmlite.__version__.split(".")[:2])) >= _OLDEST


def is_enabled() -> bool:
    return os.environ.get("FORMGEN_JIT") != "0" and _is_installed()
