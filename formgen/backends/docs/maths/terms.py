"""Expressions for reading. Unlike SymPy's and the compiler's, they keep their terms in the order given."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cache
from itertools import count
from typing import Any, NamedTuple

BINDERS = ("sum", "product", "largest", "smallest", "array")  # of an index and a body
SYMBOLS = ("variable", "result", "partial", "delta")
OPPOSITES = {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "==": "!=", "!=": "==", "true": "false", "false": "true"}
MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "==", "!=": "!="}
CONDITIONS = (*OPPOSITES, "and", "or")
_WEIGHTS = {**dict.fromkeys(("add", "mul", "pow", "group", "array"), 0), **dict.fromkeys(BINDERS[:-1], 3)}


class Term:
    """Made by `make`, so that equal terms are one object."""

    def __init__(self, op: str, args: tuple[Term, ...], attr: Any) -> None:
        self.op, self.args, self.attr = op, args, attr
        free = frozenset([self] if op == "index" else []).union(*(arg.free for arg in args))
        self.free: frozenset[Term] = free - {args[0]} if op in BINDERS else free
        inner: int = sum(arg.size for arg in args if arg.op != "index" and (arg is not MINUS_ONE or op == "add"))
        # Roughly how many symbols a reader sees.
        self.size: int = 1 if op in SYMBOLS else inner + _WEIGHTS.get(op, 1)


class Equation(NamedTuple):
    left: Term
    right: Term


_interned = cache(Term)


def make(op: str, *args: Term, attr: Any = None) -> Term:
    return _interned(op, args, attr)


def number(value: int | Fraction) -> Term:
    return make("number", attr=Fraction(value))


MINUS_ONE, ZERO, ONE, HALF = number(-1), number(0), number(1), number(Fraction(1, 2))
TRUE, FALSE, PI, INF = make("true"), make("false"), make("constant", attr="pi"), make("constant", attr="inf")


def index(name: str, size: str | int, primes: int = 0) -> Term:
    return make("index", attr=(name, size, primes))


def size_of(axis: Term) -> Term:
    size = axis.attr[1]
    return make("size", attr=size) if isinstance(size, str) else number(size)


def unused(axis: Term, taken: Collection[Term]) -> Term:
    """The same axis with as few primes as tell it from those taken."""
    name, size, _ = axis.attr
    return next(primed for n in count() if (primed := index(name, size, n)) not in taken)


def summands(term: Term) -> tuple[Term, ...]:
    return term.args if term.op == "add" else (term,)


def factors(term: Term) -> tuple[Fraction, dict[Term, Fraction]]:
    """A coefficient, and each other factor with its exponent."""
    scale, powers = Fraction(1), {}
    for part in term.args if term.op == "mul" else (term,):
        if part.op == "number":
            scale *= part.attr
        elif part.op == "pow" and part.args[1].op == "number":
            powers[part.args[0]] = part.args[1].attr
        else:
            powers[part] = Fraction(1)
    return scale, powers


def product(scale: Fraction | int, powers: Mapping[Term, Fraction]) -> Term:
    """The inverse of `factors`."""
    return mul(number(scale), *(power(base, number(n)) for base, n in powers.items()))


def add(*terms: Term) -> Term:
    like: dict[frozenset, tuple[Fraction, dict[Term, Fraction]]] = {}
    for scale, powers in (factors(part) for term in terms for part in summands(term)):
        before, powers = like.get(key := frozenset(powers.items()), (Fraction(0), powers))
        like[key] = before + scale, powers
    parts = [product(scale, powers) for scale, powers in like.values() if scale]
    return make("add", *parts) if len(parts) > 1 else parts[0] if parts else ZERO


def mul(*terms: Term) -> Term:
    scale, powers = Fraction(1), dict[Term, Fraction]()
    for own_scale, own in map(factors, terms):
        scale *= own_scale
        for base, n in own.items():
            powers[base] = powers.get(base, 0) + n
    parts = [power(base, number(n)) for base, n in powers.items() if n]
    if not scale or any(part.op in ("mul", "number") for part in parts):  # roots met
        return mul(number(scale), *parts) if scale else ZERO
    parts = [number(scale)] * (scale != 1) + parts
    return make("mul", *parts) if len(parts) > 1 else parts[0] if parts else ONE


def power(base: Term, exponent: Term) -> Term:
    if exponent is ZERO or base is ONE:
        return ONE
    if exponent is ONE:
        return base
    if exponent.op == "number" and (n := exponent.attr).denominator == 1:
        scale, powers = factors(base)
        if base not in powers and (scale or n > 0) and (abs(scale) == 1 or abs(n) < 10):
            return product(scale**n, {part: own * n for part, own in powers.items()})
    return make("pow", base, exponent)


def minus(term: Term) -> Term:
    return mul(MINUS_ONE, term)


def inverse(term: Term) -> Term:
    return power(term, MINUS_ONE)


def function(name: str, *args: Term) -> Term:
    """By its name in SymPy, or else "sigmoid" or "ndtr"."""
    if name == "log" and args[0].op == "function" and args[0].attr == "exp":
        return args[0].args[0]
    known = {("log", ZERO): minus(INF), ("log", ONE): ZERO, ("exp", ZERO): ONE}
    return known.get((name, args[0])) or make("function", *args, attr=name)


def delta(a: Term, b: Term) -> Term:
    if a is b or a.op == b.op == "number":
        return ONE if a is b else ZERO
    return make("delta", *sorted((a, b), key=lambda side: (side.op != "index", side.op == "index" and side.attr[::2])))


def mirrored(relation: Term) -> Term:
    return make(MIRRORED[relation.op], *relation.args[::-1])


def logic(op: str, *conditions: Term) -> Term:
    neutral, decisive = (TRUE, FALSE) if op == "and" else (FALSE, TRUE)
    parts = dict.fromkeys(part for c in conditions for part in (c.args if c.op == op else [c]) if part is not neutral)
    return decisive if decisive in parts else make(op, *parts) if len(parts) > 1 else next(iter(parts), neutral)


def negation(condition: Term) -> Term:
    if condition.op in OPPOSITES:
        return make(OPPOSITES[condition.op], *condition.args)
    return logic("or" if condition.op == "and" else "and", *map(negation, condition.args))


def where(condition: Term, then: Term, otherwise: Term) -> Term:
    if otherwise.op == "where" and otherwise.args[0] is condition:
        otherwise = otherwise.args[2]
    if condition is TRUE or condition is FALSE or then is otherwise:
        return otherwise if condition is FALSE else then
    return make("where", condition, then, otherwise)


def bind(op: str, axis: Term, body: Term) -> Term:
    """The bound index takes the plainest free name, so that its name never tells two terms apart."""
    plain = unused(axis, body.free - {axis})
    return make(op, plain, reindexed(body, {axis: plain}))


_MAKERS: dict[str, Callable[..., Term]] = {"add": add, "mul": mul, "pow": power, "delta": delta, "where": where}


def rebuild(term: Term, args: Sequence[Term]) -> Term:
    if tuple(args) == term.args:
        return term
    if term.op in BINDERS:
        return bind(term.op, *args)
    if term.op in ("and", "or"):
        return logic(term.op, *args)
    if term.op == "function":
        return function(term.attr, *args)
    return _MAKERS[term.op](*args) if term.op in _MAKERS else make(term.op, *args, attr=term.attr)


def reindexed(term: Term, indices: Mapping[Term, Term]) -> Term:
    """With free indices replaced all at once, and none captured."""
    changes = frozenset((old, new) for old, new in indices.items() if old in term.free and old is not new)
    return _reindexed(term, changes) if changes else term


@cache
def _reindexed(term: Term, changes: frozenset[tuple[Term, Term]]) -> Term:
    indices = dict(changes)
    if term.op in BINDERS:
        taken = term.free.union(*(new.free for new in indices.values()))
        indices[term.args[0]] = unused(term.args[0], taken)
    return indices.get(term) or rebuild(term, [reindexed(arg, indices) for arg in term.args])


def walk(roots: Iterable[Term]) -> list[Term]:
    """Each distinct term once, operands first."""
    done: dict[Term, None] = {}
    stack = list(roots)[::-1]
    while stack:
        if waiting := [arg for arg in stack[-1].args if arg not in done]:
            stack += waiting[::-1]
        else:
            done[stack.pop()] = None
    return list(done)


def transform(root: Term, change: Callable[[Term], Term]) -> Term:
    """Change each term, operands first."""
    done: dict[Term, Term] = {}
    for term in walk([root]):
        done[term] = change(rebuild(term, [done[arg] for arg in term.args]))
    return done[root]


def replaced(root: Term, replacements: Mapping[Term, Term]) -> Term:
    return transform(root, lambda term: replacements.get(term, term))


@cache
def variables(term: Term) -> frozenset[str]:
    return frozenset(part.attr for part in walk([term]) if part.op == "variable")
