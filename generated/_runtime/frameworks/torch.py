"""Steps as a `torch.autograd.Function`, and as an operator for recorded graphs. The careful path is an operator too."""

import ast
import math
import zlib
from collections.abc import Callable, Mapping, Sequence
from functools import cache, reduce
from typing import Any, cast

import numpy as np
import torch
from torch.autograd import forward_ad
from torch.fx.experimental.proxy_tensor import get_proxy_mode

from ..arrays import multiply_add
from ..operands import not_real
from ..precision import is_at_risk, whole_limit
from .kernel import FrameworkKernel
from .steps import Step

_kernels: dict[str, "TorchKernel"] = {}  # a compiled graph can only name one
_NAMESPACE = __name__.replace(".", "_").encode("punycode").decode().replace("-", "_")  # each built package has its own
_SYMBOLS = {torch.SymInt: torch.int64, torch.SymFloat: torch.float64}  # the dtypes that hold them
_operators = torch.library.Library(_NAMESPACE, "FRAGMENT")


def _may_lose(x: torch.Tensor, dtype: torch.dtype) -> bool:
    """Whether the host must look at an operand that was rounded to this dtype."""
    if x.dtype == dtype or not x.numel():
        return False
    if x.dtype == torch.float64:
        return bool(is_at_risk(x.abs()).any())
    low, high = (x if x.dtype.is_signed else x.double()).aminmax()
    return max(-low.item(), high.item()) >= whole_limit(dtype.itemsize)


def _written(step: Step) -> tuple[str, list]:
    """A step as an operator can take it: a text, and the lengths, which may be symbols."""
    key, sizes = cast(TorchKernel, step.kernel)._key, [size for size, _ in step.sizes]
    return repr((key, sizes, step.dtype.itemsize, step.wrt, step.weights)), [n for _, n in step.sizes]


_parsed = cache(ast.literal_eval)


def _read(text: str, lengths: list) -> Step:
    key, sizes, itemsize, wrt, weights = _parsed(text)
    if key not in _kernels:
        raise RuntimeError(f"this program uses the formgen kernel {key}; compile or import that before running it")
    return Step(_kernels[key], tuple(zip(sizes, lengths)), TorchKernel.floats[itemsize], wrt, weights)


def _mend(text: str, lengths: list, operands: list, doubted: list[int], results: list) -> None:
    """The results change in place. `doubted` has their positions among the step's."""
    if any(_may_lose(x, results[0].dtype) for x in operands) or any(math.isnan(x.sum().item()) for x in results):
        kernel = (step := _read(text, lengths)).kernel
        hosted = {step.keys[i]: kernel.on_host(x).copy() for i, x in zip(doubted, results)}
        kernel.mend_on_host(dict(step.sizes), list(map(kernel.on_host, operands)), hosted)
        for x, mended in zip(results, hosted.values()):
            x.copy_(torch.from_numpy(mended))


def _computed(text: str, lengths: list, operands: list) -> list:
    return (step := _read(text, lengths)).kernel.compute(step, operands)


def _described(text: str, lengths: list, operands: list) -> list:
    step = _read(text, lengths)
    return [operands[0].new_empty(shape, dtype=step.dtype) for shape in step.shapes(operands)]


def _with_rules(text: str, lengths: list, operands: list) -> list:
    return list(_read(text, lengths)(*operands))


if not hasattr(_ops := getattr(torch.ops, _NAMESPACE), "mend"):
    _STEP = "str step, SymInt[] lengths, Tensor[] operands"
    _operators.define(f"mend({_STEP}, int[] doubted, Tensor(a!)[] results) -> ()")
    _operators.define(f"step({_STEP}) -> Tensor[]")
_operators.impl("mend", _mend, "CompositeExplicitAutograd")
_operators.impl("step", _computed, "CompositeExplicitAutograd")
_operators.impl("step", _with_rules, "Autograd")
_operators.impl("step", _with_rules, "FuncTorchDynamicLayerFrontMode")
torch.library.register_fake(f"{_NAMESPACE}::mend", lambda *_: None, lib=_operators)
torch.library.register_fake(f"{_NAMESPACE}::step", _described, lib=_operators)


def _is_recorded() -> bool:
    """Whether operations go into a graph that keeps no Function, and may yet be differentiated."""
    return get_proxy_mode() is not None and not _is_fused()


class _Function(torch.autograd.Function):
    @staticmethod
    def forward(step: Step, *operands: torch.Tensor) -> tuple:
        if not _is_recorded():
            return tuple(step.kernel.compute(step, operands))
        with torch._C._AutoDispatchBelowAutograd():
            return tuple(_ops.step(*_written(step), operands))

    @staticmethod
    def setup_context(ctx: Any, inputs: tuple, output: tuple) -> None:
        ctx.step, *operands = inputs
        ctx.save_for_backward(*operands)
        ctx.save_for_forward(*operands)
        ctx.set_materialize_grads(False)

    @staticmethod
    def backward(ctx: Any, *cotangents: Any) -> tuple:
        needed = ctx.needs_input_grad[1:]
        moving = [i for i, is_needed in enumerate(needed) if is_needed and ctx.step.is_continuous(i)]
        found = dict(zip(moving, ctx.step.pull(ctx.saved_tensors, moving, cotangents)))
        return None, *map(found.get, range(len(needed)))

    @staticmethod
    def jvp(ctx: Any, _: None, *tangents: Any) -> tuple:
        step, moving = ctx.step, [i for i, t in enumerate(tangents) if t is not None and ctx.step.is_continuous(i)]
        # PyTorch turns forward mode off here, which would make an outer `jvp` a silent zero.
        with forward_ad._set_fwd_grad_enabled(True):
            operands = [forward_ad.unpack_dual(x, level=0).primal for x in ctx.saved_tensors]
            if not moving:
                return tuple(operands[0].new_zeros(shape, dtype=step.dtype) for shape in step.shapes(operands))
            return tuple(step.push(operands, moving, [tangents[i] for i in moving]))

    @staticmethod
    def vmap(info: Any, dims: tuple, step: Step, *operands: torch.Tensor) -> tuple:
        return tuple(step.mapped(operands, dims[1:])), 0


@torch.compiler.allow_in_graph
def _results(name: str, want: tuple[str, ...], cotangents: tuple, args: tuple, keywords: dict[str, Any]) -> list[Any]:
    """`torch.compile` traces this by running it, as it cannot read a Function with rules for forward mode."""
    kernel = _kernels[name]
    given, options = kernel.bound(cotangents, args, dict(keywords))
    return kernel.results_for(want, options, given)


def _einsum(*operands: Any) -> torch.Tensor:
    with torch.autocast(operands[0].device.type, enabled=False):
        return torch.einsum(*operands)


_FUNCTIONS: dict[str, Callable] = {
    "gather": lambda x, label, axis: torch.take_along_dim(x, label.long(), axis),
    "einsum": _einsum,
    "zeta": torch.special.zeta,
    "log1p": torch.log1p,
    "arctanh": torch.arctanh,
}
# Without the compiler each operation is a pass over memory, so one slow function beats a polynomial.
_UNFUSED: dict[str, Callable] = _FUNCTIONS | {
    "fma": multiply_add,
    "log1p_unit": torch.log1p,
    "erf": torch.erf,
    "erfc": torch.erfc,
}


def _is_fused() -> bool:
    return torch.compiler.is_compiling() and not torch.compiler.is_exporting()


class TorchKernel(FrameworkKernel):
    _backend, library, floats = "torch", torch, {4: torch.float32, 8: torch.float64}
    # For `run_decompositions`: PyTorch's own operators, which give the values but must not be differentiated.
    for_inference: Mapping = {_ops.step.default: _computed}

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        code = self.function.__code__  # a module may be built and loaded again
        numbers = [constant for constant in code.co_consts if isinstance(constant, float | int | tuple)]
        self._key = f"{self.home.key} {zlib.crc32(repr((code.co_code, code.co_names, numbers)).encode()):x}"
        _kernels[self._key] = self

    def _apply(self, want: tuple[str, ...], cotangents: tuple, args: tuple, keywords: dict[str, Any]) -> list[Any]:
        return _results(self._key, want, cotangents, args, keywords)

    def is_array(self, x: Any) -> bool:
        return isinstance(x, torch.Tensor | torch.SymFloat | torch.SymInt)

    def as_arrays(self, given: Sequence[Any]) -> tuple[list[Any], Any]:
        tensors = [x for x in given if isinstance(x, torch.Tensor)]
        device = next((x.device for x in tensors if x.device.type != "cpu"), tensors[0].device if tensors else None)
        arrays = [torch.tensor(x, device=device) if isinstance(x, np.ndarray) else x for x in given]
        kinds = {i: x.dtype for i, x in enumerate(arrays) if isinstance(x, torch.Tensor)}
        for position, kind in kinds.items():
            if kind.is_complex:
                raise not_real(self.signature, position, kind)
        dtype = reduce(torch.promote_types, [k for k in kinds.values() if k.is_floating_point] or [torch.float64])
        arrays = [torch.full((), x, dtype=_SYMBOLS[type(x)]) if type(x) in _SYMBOLS else x for x in arrays]
        return [x.to(device) if isinstance(x, torch.Tensor) else x for x in arrays], dtype

    def is_float(self, x: Any) -> bool:
        return x.is_floating_point()

    def cast(self, x: Any, dtype: Any) -> Any:
        return x.to(dtype)

    def number(self, value: Any, dtype: Any, beside: Any) -> Any:
        if isinstance(value, float) and abs(value) > torch.finfo(dtype).max:
            value *= math.inf
        return torch.full((), value, dtype=dtype, device=getattr(beside, "device", None))

    def positions(self, count: int, like: Any) -> Any:
        return torch.arange(count, dtype=like.dtype, device=like.device)

    def functions(self) -> Mapping[str, Callable]:
        if not _is_fused():
            return _UNFUSED
        from torch._inductor.inductor_prims import fma

        return _FUNCTIONS | {"fma": fma}

    def differentiable(self, step: Step, operands: Sequence[Any]) -> Sequence[Any]:
        return _Function.apply(step, *operands)

    def fast(self, step: Step, operands: Sequence[Any]) -> dict[str, Any]:
        # If a gradient shared its terms with the value, the compiler would store the masks, which is slow.
        is_apart = step.wrt and not self.signature.sizes and _is_fused()
        results = super().fast(step, [x.to(step.dtype).neg().neg() for x in operands] if is_apart else operands)
        # A result may be a view of an operand or of another result.
        return {key: x.clone(memory_format=torch.contiguous_format) for key, x in results.items()}

    def mended(self, step: Step, operands: Sequence[Any], results: dict[str, Any]) -> dict[str, Any]:
        _ops.mend(*_written(step), operands, list(map(step.keys.index, results)), [*results.values()])
        return results

    def on_host(self, x: Any) -> np.ndarray:
        return (x.float() if x.dtype == torch.bfloat16 else x).numpy(force=True)


KERNEL = TorchKernel
