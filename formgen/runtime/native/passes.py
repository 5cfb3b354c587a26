"""An emitted function and a pattern of arrays in, a pass over such arrays in machine code out."""

import ctypes
from collections.abc import Callable
from typing import NamedTuple

from ..signature import Signature
from . import machine
from .layout import Pattern, Tier

_PASS = ctypes.CFUNCTYPE(ctypes.c_int64, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_int64)
_REGISTERS = 2  # in a vector of the fast path, which hides some of the latency of a polynomial


class Pass(NamedTuple):
    address: int
    run: Callable[[int, int, int], int]  # releases the interpreter's lock
    seconds: float  # an estimate for one element


def module_text(
    function: Callable, signature: Signature, pattern: Pattern, tier: Tier, name: str, target: machine.Target
) -> str:
    from . import llvm, loops, lowering

    lowered = lowering.lower(function, signature, pattern, tier)
    lanes = 0 if tier != Tier.FAST and pattern.lanes not in (None, -1) else pattern.lanes
    width = target.register_bytes * _REGISTERS // pattern.itemsize if tier == Tier.FAST else target.register_bytes // 8
    module = llvm.Module(lanes, width)
    llvm.Kernel(module, lowered.lengths).print(name, list(map(loops.nest, lowered.stages)), lowered.buffers)
    per_register = 1 if lanes is None else target.register_bytes // pattern.itemsize
    return f"{module.text()}\n@{name}_operations = constant double {module.work / per_register:e}\n"


def _identity(function: Callable) -> tuple:
    """The same in every process."""
    code = function.__code__
    return code.co_code, code.co_names, [sorted(x) if isinstance(x, frozenset) else x for x in code.co_consts]


def compiled(function: Callable, signature: Signature, pattern: Pattern, tier: Tier) -> Pass:
    key = repr((_identity(function), signature, pattern, tier))
    find = machine.load(key, lambda name, target: module_text(function, signature, pattern, tier, name, target))
    operations = ctypes.c_double.from_address(find("_operations")).value
    return Pass(find(""), _PASS(find("")), 0.25e-9 * operations + 0.03e-9 * pattern.itemsize * len(pattern.steps))
