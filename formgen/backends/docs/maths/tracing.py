"""A formula in, terms as its author wrote them out.

SymPy sorts and merges what it is given. So the body runs once more, and each result is noted with the operation,
call or local name that it came from. SymPy still computes what it always does, so every note is a true equation.
"""

import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from functools import cache, partial, reduce
from types import FrameType
from typing import Any

import sympy
from sympy.core.function import DefinedFunction

from ....errors import FormulaError
from ....language.depth import at_any_depth
from ....language.formula import Derived, Formula
from ....language.isolation import as_written, replaced
from ....language.to_sympy import to_sympy
from . import terms as t
from .from_sympy import Translator, Unreadable, apply, as_number, axis, softmax
from .terms import Term, add, bind, inverse, make, minus, mul

_BINARY: dict[str, Callable[[Term, Term], Term]] = {
    "add": add,
    "sub": lambda a, b: add(a, minus(b)),
    "mul": mul,
    "truediv": lambda a, b: mul(a, inverse(b)),
    "pow": t.power,
}
_OPERATORS: dict[str, Callable[..., Term]] = {
    "__neg__": minus,
    **{f"__{name}__": partial(make, op) for name, op in {"lt": "<", "le": "<=", "gt": ">", "ge": ">="}.items()},
    **{f"__{name}__": maker for name, maker in _BINARY.items()},
    **{f"__r{name}__": lambda a, b, maker=maker: maker(b, a) for name, maker in _BINARY.items()},
}
_CLASSES = (sympy.Expr, sympy.Add, sympy.Mul, sympy.Number, sympy.Rational, sympy.Integer, sympy.Float)


def _group(term: Term, name: str = "") -> Term:
    """Marks a term as one thing to its author, so that it may get a name before it melts into a sum or product."""
    return term if term.size < 2 else make("group", term, attr=name)


def symbolic(formula: Formula, *args: Term) -> Term | None:
    """The formula on these arguments in the notation that textbooks have for it, whatever its name."""
    x, *others = formula.placeholders.values() or [None]
    if x is None or others:
        return None
    with as_written():
        if formula.expression == 1 / (1 + sympy.exp(-x)):
            return t.function("sigmoid", *args)
        if formula.expression == (1 + sympy.erf(x / sympy.sqrt(2))) / 2:
            return t.function("ndtr", *args)
        for k in getattr(x, "indices", ()):
            if formula.expression == sympy.exp(x) / sympy.Sum(sympy.exp(x), k):
                return softmax(args[0], axis(k))
    return None


def arguments(formula: Formula) -> list[Term]:
    return list(map(Translator(formula.placeholders), formula.placeholders.values()))


def output_axes(formula: Formula) -> list[list[Term]]:
    signature = formula.program.signature
    return [[t.index(name, signature.sizes[name]) for name in axes] for axes in signature.outputs]


@cache
def _as_callee(formula: Formula) -> list[Term]:
    """Each output as a call that holds its meaning, its arguments as whole arrays, and its own indices."""
    own = arguments(formula)
    if symbol := symbolic(formula, *own):
        return [symbol]
    is_renaming = all(body.op == "function" and list(body.args) == own for body in trace(formula))
    if is_renaming or isinstance(formula, Derived):
        return list(trace(formula))
    arrays = make("list", *(reduce(lambda body, k: bind("array", k, body), x.args[::-1], x) for x in own))
    return [
        make("call", body, arrays, make("list", *axes), attr=(formula, position))
        for position, (body, axes) in enumerate(zip(trace(formula), output_axes(formula)))
    ]


def _called(formula: Formula, given: Mapping[str, Term], renamed: Mapping[Term, Term]) -> list[Term]:
    sizes = {t.size_of(old): t.size_of(new) for old, new in renamed.items() if isinstance(old.attr[1], str)}
    declared = {x.attr: [renamed.get(k, k) for k in x.args] for x in arguments(formula)}

    def change(term: Term) -> Term:
        if term.op == "index":
            name, size, _ = renamed.get(t.unused(term, ()), term).attr
            return t.index(name, size, primes=term.attr[2])
        if term.op == "variable":
            return t.reindexed(given[term.attr], dict(zip(declared[term.attr], term.args)))
        return sizes.get(term, term)

    return [t.transform(output, change) for output in _as_callee(formula)]


class _Notes(Translator):
    def watching(self, frame: FrameType) -> bool:
        """Whether a spec's own code is calling, in which case its local names are noted."""
        if frame.f_globals.get("__name__", "").startswith(("sympy.", "formgen.language.", __package__)):
            return False
        frames = []
        while frame.f_code is not _run.__code__ and frame.f_back:
            frames.append(frame)
            frame = frame.f_back
        for name, value in (pair for outer in reversed(frames) for pair in outer.f_locals.items()):
            if isinstance(value, sympy.Expr):
                with suppress(Unreadable):
                    if (term := self(value)).op != "group" or not term.attr:
                        self.known[value] = _group(term.args[0] if term.op == "group" else term, name)
        return True

    def note(self, result: Any, maker: Callable[..., Term | None], *operands: Any) -> None:
        if isinstance(result, sympy.Expr | sympy.Rel) and not result.is_Atom:
            with suppress(Unreadable):
                if term := maker(*map(self, operands)):
                    self.known.setdefault(result, term)
                    if result.is_Relational:  # which a Piecewise may turn round
                        self.known.setdefault(result.reversed, term)


_active: list[_Notes] = []


def _noting(original: Callable[..., Any], maker: Callable[..., Term]) -> Callable[..., Any]:
    def operator(*operands: Any) -> Any:
        watched, result = _active[-1].watching(sys._getframe(1)), original(*operands)
        if watched:
            _active[-1].note(result, maker, *operands)
        return result

    return operator


def _noting_functions(original: Callable[..., Any]) -> Any:
    def new(kind: type, *args: Any, **options: Any) -> Any:
        watched, result = _active[-1].watching(sys._getframe(1)), original(kind, *args, **options)
        if watched:
            _active[-1].note(result, lambda *terms: apply(kind, *terms), *args)
        return result

    return staticmethod(new)


def _noting_calls(original: Callable[..., Any]) -> Callable[..., Any]:
    def along(formula: Formula, renamed: Mapping[sympy.Idx, sympy.Idx]) -> Callable[..., Any]:
        def call(*args: Any, **keywords: Any) -> Any:
            notes, caller = _active[-1], sys._getframe(1)
            notes.watching(caller.f_back or caller if caller.f_code is Formula.__call__.__code__ else caller)
            results = original(formula, renamed)(*args, **keywords)
            bound = formula.parameters.bind(*args, **keywords)
            bound.apply_defaults()
            given = {name: _group(notes(value)) for name, value in bound.arguments.items()}
            try:
                outputs = _called(formula, given, {axis(old): axis(new) for old, new in renamed.items()})
            except FormulaError:  # it compiles only as a part of its caller
                return results
            for result, term in zip(results if isinstance(results, tuple) else [results], outputs):
                if not result.is_Atom:
                    notes.known.setdefault(result, _group(term))
            return results

        return call

    return along


@contextmanager
def _taking(notes: _Notes) -> Iterator[None]:
    with as_written(), ExitStack() as patches:
        if not _active:
            for kind in _CLASSES:
                for name in _OPERATORS.keys() & vars(kind):
                    patches.enter_context(replaced(kind, name, _noting(vars(kind)[name], _OPERATORS[name])))
            patches.enter_context(replaced(DefinedFunction, "__new__", _noting_functions(DefinedFunction.__new__)))
            patches.enter_context(replaced(Formula, "along", _noting_calls(Formula.along)))
        _active.append(notes)
        patches.callback(_active.pop)
        yield


def _run(formula: Formula) -> Any:
    return formula.expression if isinstance(formula, Derived) else formula._apply(formula.function)


@cache
def trace(formula: Formula) -> tuple[Term, ...]:
    """A term for each output. What cannot be read as written is read from the compiler's graph."""
    program, notes = formula.program, _Notes(formula.placeholders)
    with suppress(Unreadable):
        with _taking(notes):
            results = at_any_depth(partial(_run, formula), joins=True)
        return tuple(as_number(notes(e)) for e in (results if program.signature.returns_tuple else [results]))
    return tuple(map(Translator(formula.placeholders), map(to_sympy, program.outputs)))
