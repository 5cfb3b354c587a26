"""`@formula`: a Python function of SymPy expressions, with what its author declares about it."""

from __future__ import annotations

import inspect
import itertools
import numbers
import sys
import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import update_wrapper
from typing import Any

import sympy
from sympy.core.parameters import evaluate

from ..errors import FormulaError
from ..runtime.locks import cached_property
from .arguments import by_name
from .axes import Axes, find_axes
from .depth import at_any_depth
from .isolation import as_written, is_tracing
from .latex import equation
from .mistakes import explained, watching
from .program import Program, make_program
from .scopes import free, parts, replace, unshadowed
from .symbols import placeholder, size_symbol
from .to_sympy import axis_symbol, to_sympy

_callees: ContextVar[list[Formula] | None] = ContextVar("callees", default=None)
_inner_scopes = itertools.count(1)
_DECLARATIONS = ("domain", "range", "assume", "requires", "axes", "out_axes", "tags", "aliases")


def _words(given: Any, what: str) -> tuple[str, ...]:
    words = (given,) if isinstance(given, str) or not isinstance(given, Iterable | None) else tuple(given or ())
    if not all(isinstance(word, str) for word in words):
        raise FormulaError(f"`{what}` takes text in quotes, not {given!r}")
    return words


class Formula:
    """A formula. Calling it on SymPy expressions inlines it; `formgen.compile` makes it a kernel."""

    def __init__(
        self,
        function: Callable[..., Any],
        *,
        domain: Mapping[str, Any] | None = None,
        range: Any = None,
        assume: Any = None,
        requires: Any = None,
        axes: Mapping[str, Any] | None = None,
        out_axes: Any = None,
        tags: Sequence[str] = (),
        aliases: Sequence[str] = (),
    ) -> None:
        update_wrapper(self, function)
        self.function, self.name = function, function.__name__
        with self._blamed():
            self.tags, self.aliases = _words(tags, "tags"), _words(aliases, "aliases")
        self.parameters = inspect.signature(function)
        self.uses: list[Formula] = []  # the formulas that it calls, known once it is traced
        self._axes, self._relations = axes, {"assume": assume, "requires": requires}
        self._scope = next(_inner_scopes) if is_tracing() else 0  # one made in a spec can see that spec's arguments
        self._declared = {"domain": domain, "range": range, "out_axes": out_axes}

    def __repr__(self) -> str:
        return f"<formula {self.name}({', '.join(self.parameters.parameters)})>"

    def _repr_latex_(self) -> str | None:
        return equation(self.name, list(self.placeholders), self.expression)

    @property
    def origin(self) -> str:
        return self._place(self.function.__code__.co_firstlineno)

    def _place(self, line: int | None) -> str:
        return f"{self.function.__code__.co_filename}:{line}: formula {self.name}"

    @contextmanager
    def _blamed(self) -> Iterator[None]:
        """Turn any failure into one message with the formula's name, file and line."""
        try:
            yield
        except Exception as error:
            if hasattr(error, "blamed"):
                raise
            lines = [n for frame, n in traceback.walk_tb(error.__traceback__) if frame.f_code is self.function.__code__]
            located = FormulaError(f"{self._place(lines[-1]) if lines else self.origin}: {explained(error)}")
            located.blamed = True  # type: ignore[attr-defined]
            raise located from error

    @cached_property
    def placeholders(self) -> dict[str, sympy.Expr]:
        names = list(self.parameters.parameters)
        with self._blamed():
            if any(p.kind in (p.VAR_POSITIONAL, p.VAR_KEYWORD) for p in self.parameters.parameters.values()):
                raise FormulaError("name each argument; *args and **kwargs are not supported")
            given = by_name(self._axes, names, "axes")
            axes = {n: tuple(a) if isinstance(a, tuple | list) else (a,) for n, a in given.items()}
            if not all(isinstance(axis, sympy.Idx) for each in axes.values() for axis in each):
                raise FormulaError('`axes` takes Axis objects: k = Axis("k")')
        return {name: placeholder(name, axes.get(name, ()), self._scope) for name in names}

    def _apply(self, function: Callable[..., Any]) -> Any:
        kinds = inspect.signature(function).parameters
        positional = [self.placeholders[n] for n, p in kinds.items() if p.kind != p.KEYWORD_ONLY]
        return function(*positional, **{n: self.placeholders[n] for n, p in kinds.items() if p.kind == p.KEYWORD_ONLY})

    @cached_property
    def expression(self) -> Any:
        """The body on its own arguments: an expression or a tuple of them."""
        token = _callees.set(self.uses)
        try:
            with self._blamed(), as_written(), watching(self.function):
                return at_any_depth(lambda: self._apply(self.function))
        finally:
            _callees.reset(token)

    @property
    def _body(self) -> sympy.Tuple:
        return sympy.Tuple(*(self.expression if isinstance(self.expression, tuple | list) else [self.expression]))

    @cached_property
    def _own_axes(self) -> Axes:
        with as_written(), evaluate(True):
            return find_axes([*self.placeholders.values(), self._body])

    @cached_property
    def program(self) -> Program:
        with self._blamed(), as_written(), evaluate(True):
            defaults = {n: p.default for n, p in self.parameters.parameters.items() if p.default is not p.empty}
            for name, value in defaults.items():
                if not (isinstance(value, numbers.Real) or getattr(value, "is_comparable", False)):
                    raise FormulaError(f"the default of {name} must be a real number, not {value!r}")
            return make_program(
                self.expression,
                list(self.placeholders.values()),
                name=self.name,
                origin=self.origin,
                defaults={name: float(value) for name, value in defaults.items()},
                doc=inspect.cleandoc(self.function.__doc__ or ""),
                **{key: self._apply(r) if inspect.isfunction(r) else r for key, r in self._relations.items()},
                **self._declared,
            )

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        for given in (*args, *kwargs.values()):
            if hasattr(given, "_apply_formula"):  # an expression of a model
                return given._apply_formula(self, args, kwargs)
        return self.along({})(*args, **kwargs)

    def along(self, renamed: Mapping[sympy.Idx, sympy.Idx]) -> Callable[..., Any]:
        """This formula on other axes, all renamed at once."""

        def call(*args: Any, **kwargs: Any) -> Any:
            bound = self.parameters.bind(*args, **kwargs)
            bound.apply_defaults()
            if (callers := _callees.get()) is not None and self not in callers:
                callers.append(self)
            body = self._body

            def inlined() -> sympy.Tuple:
                replacements = self._replacements(body, bound.arguments, renamed)
                return replace(unshadowed(body, [*replacements, *free(*replacements.values())]), replacements)

            results = at_any_depth(inlined, joins=True)
            return tuple(results) if isinstance(self.expression, tuple | list) else results[0]

        return call

    def _replacements(self, body: sympy.Basic, given: Mapping[str, Any], renamed: Mapping) -> dict:
        terms = [*self.placeholders.values(), *parts(body)]
        own = {axis for term in terms if isinstance(term, sympy.Indexed | sympy.Idx) for axis in term.atoms(sympy.Idx)}
        moved = {axis: renamed.get(axis, axis) for axis in own}
        if strays := set(renamed) - own:
            raise FormulaError(f"{self.name} has no axis {min(map(str, strays))} to rename")
        if len(set(moved.values())) < len(moved):
            raise FormulaError(f"`along` would merge two axes of {self.name}; rename each of them")
        replacements = dict(renamed)
        with evaluate(True):
            replacements |= {old.upper + 1: new.upper + 1 for old, new in renamed.items() if (old.upper + 1).is_Symbol}
        for name, declared in self.placeholders.items():
            try:
                value = sympy.sympify(given[name], strict=True)
            except sympy.SympifyError:
                raise FormulaError(
                    f"{self.name} takes SymPy expressions; for arrays, call formgen.compile({self.name})"
                ) from None
            axes = [moved[axis] for axis in getattr(declared, "indices", ())]
            if (others := set(moved.values()) - set(axes)) and (captured := others.intersection(free(value))):
                raise FormulaError(
                    f"the argument {name} of {self.name} carries the axis {min(map(str, captured))}, which {self.name} "
                    f"uses for something else; apply it with {self.name}.along({{...}})"
                )
            replacements[declared] = value
            for term in terms:
                if axes and isinstance(term, sympy.Indexed) and term.base == declared.base and term != declared:
                    read = dict(zip(axes, (moved[axis] for axis in term.indices)))
                    replacements[term] = replace(value, {new: old for old, new in read.items()} | read)
        return replacements


class Derived(Formula):
    """A formula that the compiler made from another, such as a gradient."""

    def __init__(self, program: Program, source: Formula) -> None:
        self.function, self.name, self.__doc__ = source.function, program.signature.name, program.doc
        self.tags, self.aliases, self.uses = source.tags, (), [source]
        self.program = program
        arguments, self._own_axes = program.signature.arguments, source._own_axes
        plain = {a.name: placeholder(a.name, [*map(axis_symbol, program.dims(a.axes))]) for a in arguments}
        self.placeholders = {name: self._on_own_axes(term) for name, term in plain.items()}
        kind, none = inspect.Parameter.POSITIONAL_OR_KEYWORD, inspect.Parameter.empty
        self.parameters = inspect.Signature(
            [inspect.Parameter(a.name, kind, default=none if a.default is None else a.default) for a in arguments]
        )

    def _on_own_axes(self, term: sympy.Expr) -> sympy.Expr:
        """With its source's indices and sizes, of which a graph keeps only the names."""
        indices, sizes = self._own_axes
        own = {axis_symbol(axis): index for index, axis in indices.items() if isinstance(index, sympy.Idx)}
        own |= {size_symbol(size.name): size for size in sizes}
        differing = {plain: symbol for plain, symbol in own.items() if plain != symbol}
        return at_any_depth(lambda: replace(term, differing)) if differing else term

    @cached_property
    def expression(self) -> Any:
        results = tuple(self._on_own_axes(to_sympy(output)) for output in self.program.outputs)
        return results if self.program.signature.returns_tuple else results[0]


class Family:
    """Formulas that share every argument but the first, as the functions of a distribution do."""

    def __init__(self, **members: Formula) -> None:
        if not members or not all(isinstance(member, Formula) for member in members.values()):
            raise TypeError("a Family takes formulas by keyword")
        if (
            len({tuple((p.name, p.default) for p in f.parameters.parameters.values())[1:] for f in members.values()})
            > 1
        ):
            raise TypeError("the formulas of a Family must have the same arguments and defaults after the first")
        self._members = members
        callers = (frame for frame, _ in traceback.walk_stack(None) if frame.f_locals is frame.f_globals)
        self.__module__ = next(callers, sys._getframe()).f_globals.get("__name__", "")  # the one that is being imported
        vars(self).update(members)

    def __iter__(self) -> Iterator[tuple[str, Formula]]:
        return iter(self._members.items())


def formula(function: Callable[..., Any] | None = None, /, **declarations: Any) -> Any:
    """Declare a formula, with or without the declarations that `Formula` takes."""
    caller = sys._getframe(1)
    place = f"{caller.f_code.co_filename}:{caller.f_lineno}"
    if unknown := [word for word in declarations if word not in _DECLARATIONS]:
        raise FormulaError(f"{place}: @formula has no `{unknown[0]}`; it takes {', '.join(_DECLARATIONS)}")
    if function is not None and not hasattr(function, "__code__"):
        raise FormulaError(f"{place}: @formula goes on a plain function, and takes its declarations by keyword")
    return Formula(function, **declarations) if function else lambda body: Formula(body, **declarations)
