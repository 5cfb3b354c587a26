"""Steps as a JAX primitive, which unlike `custom_vjp` has both modes, and the careful path as a callback."""

import operator
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial, reduce
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax
from jax.extend.core import Primitive
from jax.interpreters import ad, batching, mlir

from ..arrays import multiply_add
from ..operands import FLOAT32, FLOAT64, not_real
from ..precision import is_at_risk, leaves_range, number_needs, whole_limit
from .kernel import FrameworkKernel
from .steps import Step

# XLA's threads flush subnormal numbers, which wide arithmetic needs, and so would any thread that they start.
_host = ThreadPoolExecutor(1, "formgen")
_host.submit(int).result()


def _primitive(name: str, compute: Callable, describe: Callable) -> Primitive:
    primitive = Primitive(name)
    primitive.multiple_results = True
    primitive.def_impl(compute)
    primitive.def_abstract_eval(describe)
    mlir.register_lowering(primitive, mlir.lower_fun(compute, multiple_results=True))
    return primitive


def _like(x: Any, shapes: Sequence[tuple], dtype: np.dtype) -> list[Any]:
    x, whole = x.update(dtype=dtype, weak_type=False), x.sharding.update(spec=jax.sharding.PartitionSpec())
    return [x.update(shape=s, sharding=x.sharding if s == x.shape else whole) for s in shapes]


def _moves(tangent: Any) -> bool:
    return not isinstance(tangent, ad.Zero) and tangent.dtype != jax.dtypes.float0


_step = _primitive(
    "formgen",
    jax.jit(lambda *operands, step: step.kernel.compute(step, operands), static_argnames="step"),
    lambda *operands, step: _like(operands[0], step.shapes(operands), step.dtype),
)
# A linear map of the operands after the first `count`. Neither direction is traced until it is needed.
_linear = _primitive(
    "formgen_tangent",
    lambda *operands, count, push, **_: push(operands[:count], operands[count:]),
    lambda *operands, shapes, dtype, **_: _like(operands[0], shapes, dtype),
)


def _step_jvp(operands: Sequence[Any], tangents: Sequence[Any], *, step: Step) -> tuple:
    results = list(step(*operands))
    moving = [i for i, t in enumerate(tangents) if _moves(t) and step.is_continuous(i)]
    if not moving:
        return results, [ad.Zero(jax.typeof(x)) for x in results]
    return results, _linear.bind(
        *operands,
        *(tangents[i] for i in moving),
        count=len(operands),
        shapes=tuple(x.shape for x in results),
        dtype=step.dtype,
        push=lambda fixed, given: list(step.push(fixed, moving, given)),
        pull=lambda fixed, given: list(step.pull(fixed, moving, given)),
    )


def _linear_jvp(operands: Sequence[Any], tangents: Sequence[Any], *, count: int, push: Callable, **_: Any) -> tuple:
    moving = [i for i, t in enumerate(tangents) if _moves(t)]

    def pushed(*moved: Any) -> Any:
        whole = list((dict(enumerate(operands)) | dict(zip(moving, moved))).values())
        return push(whole[:count], whole[count:])

    return jax.jvp(pushed, [operands[i] for i in moving], [tangents[i] for i in moving])


def _linear_transpose(cotangents: Sequence[Any], *operands: Any, count: int, pull: Callable, **_: Any) -> list[Any]:
    found = pull(operands[:count], [None if isinstance(g, ad.Zero) else g for g in cotangents])
    return [None] * count + [
        g.astype(x.aval.dtype) if ad.is_undefined_primal(x) else None for g, x in zip(found, operands[count:])
    ]


def _linear_mapped(
    operands: Sequence, dims: Sequence, *, count: int, shapes: tuple, dtype: np.dtype, **directions: Callable
) -> tuple:
    size = next(x.shape[d] for x, d in zip(operands, dims) if d is not None)
    tangents = [batching.bdim_at_front(x, d, size) for x, d in zip(operands[count:], dims[count:])]

    def mapped(direction: Callable) -> Callable:
        each = jax.vmap(direction, (list(dims[:count]), 0), axis_size=size)
        return lambda fixed, given: each(list(fixed), given)

    shapes, directions = tuple((size, *shape) for shape in shapes), {k: mapped(f) for k, f in directions.items()}
    found = _linear.bind(*operands[:count], *tangents, count=count, shapes=shapes, dtype=dtype, **directions)
    return found, [0] * len(shapes)


ad.primitive_jvps[_step], ad.primitive_jvps[_linear] = _step_jvp, _linear_jvp
ad.primitive_transposes[_linear] = _linear_transpose
batching.primitive_batchers[_step] = lambda xs, dims, step: (step.mapped(xs, dims), [0] * len(step.keys))
batching.primitive_batchers[_linear] = _linear_mapped

_LANES, _DEPTH = 64, 16


def _total(x: Any, axis: int) -> Any:
    """XLA writes the terms of a plain sum to memory first, but not those of a sum of pairs. So that goes first."""
    depth = min(x.shape[-1] // _LANES, _DEPTH) if axis == -1 else 0
    if depth < 2:
        return x.sum(axis, keepdims=True)
    whole = x.shape[-1] - x.shape[-1] % (depth * _LANES)
    terms = x[..., :whole].reshape(*x.shape[:-1], whole // (depth * _LANES), 2, depth, _LANES // 2)
    zero = np.zeros((), x.dtype)
    halves = (terms[..., 0, :, :], terms[..., 1, :, :])
    a, b = lax.reduce(halves, (zero, zero), lambda p, q: (p[0] + q[0], p[1] + q[1]), [x.ndim])
    return ((a + b).sum((-2, -1)) + x[..., whole:].sum(-1))[..., None]


def _apart(x: Any) -> Any:
    """x, behind a choice. XLA would else fuse a maximum with the shift by it, and write the shifted scores out."""
    return jnp.where(jnp.isnan(x), jnp.nan, x)


def _divide(a: Any, b: Any) -> Any:
    """XLA multiplies by the reciprocal of a broadcast divisor, which it flushes to 0 for the largest ones."""
    if isinstance(b, float) or np.size(b) >= np.size(a):
        return a / b
    scale = jnp.where(abs(b) > 2.0**64, 0.25, 1).astype(b.dtype)
    return a * scale / (b * scale)


_FUNCTIONS: dict[str, Callable] = {
    "fma": multiply_add,  # XLA fuses it
    "divide": _divide,
    "total": _total,
    "amax": lambda x, axis, keepdims: _apart(x.max(axis, keepdims=keepdims)),
    "gather": lambda x, label, axis: jnp.take_along_axis(x, label.astype(int), axis, mode="promise_in_bounds"),
    "einsum": partial(jnp.einsum, precision=lax.Precision.HIGHEST),
    "zeta": lambda order, x: lax.zeta(jnp.broadcast_to(order, x.shape), x),
}


def _may_lose(x: Any, dtype: np.dtype) -> Any:
    """Whether the host must look at an operand that was rounded to this dtype."""
    if x.dtype == FLOAT64:
        return is_at_risk(abs(x)).any()
    return (abs(x.astype(dtype)) >= whole_limit(dtype.itemsize)).any()


def _survives_32_bits(x: Any) -> bool:
    """Whether JAX can take a number or one of NumPy's arrays without x64."""
    if type(x) is int:
        return number_needs(x) is FLOAT32
    x = np.asarray(x)
    return not (leaves_range(abs(x)) if x.dtype.kind == "f" else x.astype(f"{x.dtype.kind}4") != x).any()


class JaxKernel(FrameworkKernel):
    _backend, library, floats = "jax", jnp, {4: FLOAT32, 8: FLOAT64}

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self._jitted = jax.jit(self.results_for, static_argnums=(0, 1))

    def _apply(self, want: tuple[str, ...], cotangents: tuple, args: tuple, keywords: dict[str, Any]) -> list[Any]:
        given, options = self.bound(cotangents, args, keywords)
        if not jax.config.jax_enable_x64:
            for x, operand in zip(given, self.signature.operands):
                is_wide = x.itemsize == 8 if type(x) is np.ndarray else options.is_wide and not self.is_array(x)
                if is_wide and not _survives_32_bits(x):
                    raise ValueError(f"{self.__name__}: {operand.name} needs 64 bits; turn on jax_enable_x64")
            options = options._replace(is_wide=False)
        return self._jitted(want, options, [float(x) if type(x) is int else x for x in given])

    def is_array(self, x: Any) -> bool:
        return isinstance(x, jax.Array)

    def as_arrays(self, given: Sequence[Any]) -> tuple[list[Any], Any]:
        arrays = {i: x for i, x in enumerate(given) if self.is_array(x)}  # `jit` has made them so
        for position, x in arrays.items():
            if not (jnp.isdtype(x.dtype, ("bool", "integral", "real floating"))):
                raise not_real(self.signature, position, x.dtype)
        return list(given), jnp.result_type(float, *filter(self.is_float, arrays.values()))

    def is_float(self, x: Any) -> bool:
        return jnp.issubdtype(x.dtype, jnp.floating)

    def cast(self, x: Any, dtype: Any) -> Any:
        return x.astype(dtype)

    @np.errstate(over="ignore")
    def number(self, value: Any, dtype: Any, beside: Any) -> Any:
        return jnp.asarray(np.asarray(value, dtype))

    def positions(self, count: int, like: Any) -> Any:
        return jnp.arange(count, dtype=like.dtype)

    def functions(self) -> Mapping[str, Callable]:
        return _FUNCTIONS

    def differentiable(self, step: Step, operands: Sequence[Any]) -> Sequence[Any]:
        """Under `shard_map`, all operands must vary along the same axes of the mesh."""
        each = [jax.typeof(x).manual_axis_type.varying for x in operands]
        missing = [tuple(frozenset().union(*each) - own) for own in each]
        return _step.bind(*(lax.pcast(x, m, to="varying") if m else x for x, m in zip(operands, missing)), step=step)

    @jax.numpy_rank_promotion("allow")
    def fast(self, step: Step, operands: Sequence[Any]) -> dict[str, Any]:
        return super().fast(step, operands)

    def mended(self, step: Step, operands: Sequence[Any], results: dict[str, Any]) -> dict[str, Any]:
        def on_host(operands: Sequence[Any], results: dict[str, Any]) -> dict[str, np.ndarray]:
            hosted = {key: np.array(x) for key, x in results.items()}
            _host.submit(self.mend_on_host, dict(step.sizes), list(map(np.asarray, operands)), hosted).result()
            return hosted

        def mend(results: dict[str, Any]) -> dict[str, Any]:
            kinds = {key: jax.ShapeDtypeStruct(x.shape, x.dtype) for key, x in results.items()}
            found = jax.pure_callback(on_host, kinds, operands, results)
            return {key: jnp.where(jnp.isnan(x) | lost, found[key], x) for key, x in results.items()}  # of x's own type

        lost = reduce(operator.or_, [_may_lose(x, step.dtype) for x in operands if x.dtype != step.dtype], False)
        return lax.cond(jnp.isnan(sum(x.sum() for x in results.values())) | lost, mend, lambda same: same, results)

    def on_host(self, x: Any) -> np.ndarray:
        if isinstance(x, jax.core.Tracer):
            raise TypeError(f"{self.__name__}: `check` needs the numbers, which a traced array does not have")
        return np.asarray(x.astype(jnp.float32) if x.dtype == jnp.bfloat16 else x)


KERNEL = JaxKernel
