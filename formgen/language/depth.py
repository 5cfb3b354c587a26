"""SymPy tidies each term as it is made, in time that is exponential in the depth of a recurrence.

So whatever builds a deep expression is stopped and run again with that tidying off.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar

import sympy
from sympy.core.parameters import evaluate
from sympy.functions.elementary import miscellaneous

from .isolation import as_written, replaced

Result = TypeVar("Result")
_DEEPEST, _DEEP, _MANY = 32, 12, 600  # levels; or fewer levels, with so many terms in print


class _TooDeep(BaseException):
    """Not an Exception, which SymPy or a spec might catch."""


class _Depths:
    def __init__(self, tidies: bool) -> None:
        self.tidies = tidies
        self.known: dict[int, tuple[int, int, sympy.Basic]] = {}  # depth, terms in print, and what has that id

    def note(self, args: tuple) -> None:
        for depth, terms, _ in map(self._of, _compound(args)):
            if self.tidies and (depth >= _DEEPEST or (depth >= _DEEP and terms > _MANY)):
                raise _TooDeep

    def _of(self, term: sympy.Basic) -> tuple[int, int, sympy.Basic]:
        pending = [term]
        while id(term) not in self.known:
            inner = _compound(pending[-1].args)
            if missing := [arg for arg in inner if id(arg) not in self.known]:
                pending += missing
                continue
            hash(part := pending.pop())  # remembered, so that the hash of a deep term needs no deep recursion
            depths, terms, _ = zip((0, len(part.args), part), *(self.known[id(arg)] for arg in inner))
            self.known[id(part)] = 1 + max(depths), min(sum(terms), 2 * _MANY), part
        return self.known[id(term)]


def _compound(args: tuple) -> list[sympy.Basic]:
    return [arg for arg in args if isinstance(arg, sympy.Basic) and arg.args]


_depths: ContextVar[_Depths | None] = ContextVar("depths", default=None)
_PLAIN_NEW = sympy.Basic.__new__


def _watched_new(kind: type, *args: Any) -> sympy.Basic:
    if depths := _depths.get():
        depths.note(args)
    return _PLAIN_NEW(kind, *args)


@contextmanager
def _building(tidies: bool) -> Iterator[None]:
    with as_written(), evaluate(tidies), replaced(sympy.Basic, "__new__", staticmethod(_watched_new)):
        token = _depths.set(_Depths(tidies))
        try:
            with replaced(miscellaneous, "ordered", sympy.ordered if tidies else list):  # Max sorts even so
                yield
        finally:
            _depths.reset(token)


def at_any_depth(build: Callable[[], Result], joins: bool = False) -> Result:
    """What `build` gives under `as_written`. If it `joins` one that is under way, it goes by that one's way."""
    if joins and _depths.get():
        return build()
    try:
        with _building(tidies=True):
            return build()
    except _TooDeep:
        with _building(tidies=False):
            return build()
