"""The state that SymPy is kept in while a spec is traced. Only the thread that traces sees it."""

import inspect
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import cache, lru_cache
from importlib import import_module
from types import CellType
from typing import Any

import sympy
from sympy.concrete import expr_with_limits
from sympy.core import parameters
from sympy.core.cache import CACHE, SYMPY_CACHE_SIZE

from ..runtime.locks import shared_state

_SIMPLIFY = import_module("sympy.simplify.simplify")
_TANH_FACTS = sympy.tanh._prop_handler


class _Thread(threading.local):
    is_tracing = False


_thread = _Thread()


def is_tracing() -> bool:
    return _thread.is_tracing


class _Switch:
    """One function or method for the thread that traces, and another for the rest. It adds no frame to the stack."""

    def __init__(self, ours: Any, theirs: Any) -> None:
        self.ours, self.theirs = ours, theirs

    @property
    def __call__(self) -> Any:
        return self.ours if _thread.is_tracing else self.theirs

    def __get__(self, instance: Any, owner: type) -> Any:
        return (self.ours if _thread.is_tracing else self.theirs).__get__(instance, owner)


@contextmanager
def _assigned(owner: Any, name: str, value: Any) -> Iterator[None]:
    own = vars(owner).get(name)
    setattr(owner, name, value)
    try:
        yield
    finally:
        delattr(owner, name) if own is None else setattr(owner, name, own)


def replaced(owner: Any, name: str, function: Any) -> AbstractContextManager[None]:
    """A context inside `as_written`, in which this thread sees another function in a module or a class."""
    return _assigned(owner, name, _Switch(function, inspect.getattr_static(owner, name, function)))


@cache
def _second_cache(cached: Any) -> tuple[CellType, _Switch]:
    """Where a function under SymPy's `cacheit` holds its cache, and what to put there."""
    cell = cached.__closure__[cached.__code__.co_freevars.index("cfunc")]
    return cell, _Switch(lru_cache(SYMPY_CACHE_SIZE, typed=True)(cached.__wrapped__), cell.cell_contents)


@contextmanager
def _isolated() -> Iterator[None]:
    """Mark this thread as the one that traces, and give it empty caches. SymPy shares its own among all threads."""
    caches = list(map(_second_cache, CACHE))

    def clear() -> None:
        for _, switch in caches:
            switch.ours.cache_clear()

    try:
        _thread.is_tracing = True
        for cell, switch in caches:
            cell.cell_contents = switch
        with replaced(parameters, "clear_cache", clear):
            yield
    finally:
        _thread.is_tracing = False
        for cell, switch in caches:
            cell.cell_contents = switch.theirs
        clear()


def _is_finite(tanh: sympy.Expr) -> bool | None:
    return tanh.args[0].is_extended_real or None


def _unchanged(expression: sympy.Basic, **_: Any) -> sympy.Basic:
    return expression


@contextmanager
def as_written() -> Iterator[None]:
    """Stop SymPy from distributing numbers over sums and from folding a Piecewise out of a Sum.

    The first moves roots. The second drops the condition of an inner Sum. Without distribution, the tidying of
    signs in Abs(1 - x) or sin(-x - y) never ends, so that stops too. Nor is a tanh split into real and imaginary
    parts to see that it is finite, which takes exponential time if they nest.
    """
    if is_tracing():
        with parameters.distribute(False):
            yield
        return
    with (
        shared_state,
        _isolated(),
        parameters.evaluate(True),
        parameters.distribute(False),
        _assigned(parameters.global_parameters, "exp_is_pow", False),
        replaced(expr_with_limits, "piecewise_fold", _unchanged),
        replaced(sympy.Add, "could_extract_minus_sign", lambda _: False),
        replaced(_SIMPLIFY, "signsimp", _unchanged),
        _assigned(sympy.tanh, "_prop_handler", _TANH_FACTS | {"finite": _Switch(_is_finite, _TANH_FACTS["finite"])}),
    ):
        yield
