"""A term in, its series around a point out, with the conventions for branches, steps and zero factors."""

import math
from collections.abc import Hashable, Mapping
from enum import Enum, Flag, auto
from fractions import Fraction
from typing import Any

from . import functions
from .chart import Chart
from .failures import PRECEDENCE, Failure, NoLimit, TooShort, Undefined
from .scale import ONE, Monomial
from .series import Algebra, Length, Series
from .terms import ARITHMETIC, PI, Number, Term

# Analytic at every real number.
_ENTIRE = {"plus", "minus", "times", "negative", "pi", "exp", "expm1", "sin", "cos", "sinpi", "cospi", "sinh", "cosh"}
_ENTIRE |= {"tanh", "atan", "asinh", "erf", "erfc", "erfcx"}
_KEEPING_SWINGS = ("plus", "minus", "times", "negative", "where")
_PATIENCE = 6  # the order of series from which a longer one is not waited for
_RELATIONS = {"less": (-1,), "at_most": (-1, 0), "equal": (0,)}  # the signs of the difference for which each holds


class Aim(Enum):
    EXACT = auto()  # the value at the point, which must be regular there
    LIMIT = auto()  # of a value: a branch is the one that the point takes
    SLOPE = auto()  # the limit of a derivative, away from the border of any branch
    ONE_SIDED = auto()  # a derivative's limit as its own input moves, after all others have reached theirs


class Mark(Flag):
    NONE = 0
    SINGULAR = auto()  # the term has no value at the point itself
    CROSSED = auto()  # on these sides, some condition differs from what it is at the point


class Expansion(Algebra):
    def __init__(self, chart: Chart, aim: Aim, length: Length, sides: Mapping[Hashable, int]) -> None:
        super().__init__(chart.point, length, sides)
        self.chart, self.aim = chart, aim
        self.known: dict[Term, Series | Number | Failure] = {}
        self.marks: dict[Term, Mark] = {}
        self._mark = Mark.NONE

    def __call__(self, root: Any) -> Series:
        stack = [root] if isinstance(root, Term) else []
        while stack:
            if (term := stack[-1]) in self.known:
                stack.pop()
            elif missing := [x for x in self._operands(term) if type(x) is Term and x not in self.known]:
                stack += missing
            else:
                self._store(stack.pop())
        if isinstance(found := self._read(root), Failure):
            raise found.with_traceback(None)
        return self.lift(found).blurred()

    def _operands(self, term: Term) -> tuple:
        if term in self.chart.pivots:
            return (self.chart.pivots[term].centre,)
        if term.op != "where":
            return term.args
        condition = self.known.get(term.args[0], term.args[0])
        return (
            (term.args[0], term.args[1 if condition else 2]) if isinstance(condition, int | Fraction) else term.args[:1]
        )

    def _read(self, x: Any) -> Any:
        if type(x) is float:
            return Undefined() if math.isnan(x) else self.infinity() * (1 if x > 0 else -1)
        return self.known[x] if type(x) is Term else x

    def _store(self, term: Term) -> None:
        self.point.charge(1)
        operands = self._operands(term)
        args, self.place, self._mark = list(map(self._read, operands)), term, Mark.NONE
        for x in operands if self.marks else ():
            self._mark |= self.marks.get(x, Mark.NONE)
        failures = [x for x in args if isinstance(x, Failure)]
        if term.op in ("and", "or") and (decisive := int(term.op == "or")) in args:
            self.known[term] = decisive
        elif term.op == "isnan" and any(isinstance(x, Undefined) for x in failures):
            self.known[term] = 1
        elif failures:
            self.known[term] = min(failures, key=lambda failure: PRECEDENCE.index(type(failure)))
        else:
            try:
                found = self._expand(term, args)
                is_number = isinstance(found, Series) and not found.rest and found.terms.keys() <= {ONE}
                self.known[term] = found.terms.get(ONE, 0) if is_number else found
            except Failure as failure:
                self.known[term] = failure.with_traceback(None)
        if self._mark:
            self.marks[term] = self._mark

    def _expand(self, term: Term, args: list[Any]) -> Any:
        op = term.op
        if term in self.chart.pivots:
            side, centre = self.chart.pivots[term].side, self.lift(args[0])
            return centre + self._variable(term) * (self.side(term) if side is None else side)
        if op == "input":
            return self._input(term)
        if not any(type(x) is Series for x in args):
            if op in ARITHMETIC and op != "divide" and (0 in args or not any(type(x) is Term for x in args)):
                return ARITHMETIC[op](*args)
            if op in _ENTIRE or self._is_regular(op, args):
                return term if all(x is y for x, y in zip(args, term.args)) else Term(op, *args, attr=term.attr)
        if op not in _KEEPING_SWINGS:
            args = [x.blurred() if type(x) is Series and (i or op != "divide") else x for i, x in enumerate(args)]
        match op:
            case "where":
                return args[1]
            case "and" | "or" | "not" | "isnan":
                return 1 - args[0] if op == "not" else int(op == "and")
            case "less" | "at_most" | "equal":
                return self._relation(op, self.lift(args[0]) - args[1])
        x, *others = map(self._operand, args)
        if op == "divide" and others[0] and self.factored(others[0])[0]:
            self._mark |= Mark.SINGULAR
        function = ARITHMETIC.get(op) or functions.FUNCTIONS.get(op) or getattr(self, f"_{op}")
        found = self.lift(function(x, *others, *(() if term.attr is None else (term.attr,))))
        if op not in ARITHMETIC and any(n < 0 for m in found.terms for _, n in m):
            if self.aim is Aim.EXACT:  # a pole, where only a limit tells what becomes of the infinity
                raise NoLimit
            self._mark |= Mark.SINGULAR
        return found

    def _is_regular(self, op: str, args: list[Number]) -> bool:
        if op == "divide":
            return any(type(x) is Term for x in args) and bool(self.point.sign_here(args[1], is_needed=False))
        return op in ("log", "sqrt", "power", "lgamma", "gamma") and self.point.sign_here(args[0]) > 0

    def _operand(self, x: Series | Number) -> Series:
        if self.aim is Aim.EXACT and not isinstance(x, Series) and not self.point.sign_here(x, is_needed=False):
            return self.lift(0)
        return self.lift(x)

    def _variable(self, x: Term, power: int = 1) -> Series:
        return self.variable(x, int(self.aim is Aim.ONE_SIDED and x is not self.chart.along), power)

    def _input(self, x: Term) -> Series | Number:
        if math.isnan(value := self.point.read(x)):
            raise Undefined
        if math.isinf(value):
            self._mark |= Mark.SINGULAR
            return self._variable(x, -1) * (1 if value > 0 else -1)
        return 0 if value == 0 and (self.aim is Aim.EXACT or not self.point.moves(x)) else x

    # Ties.

    def _is_tie(self, difference: Series) -> bool:
        """Whether it is 0 at the point itself."""
        varying = [m for m in difference.monomials if m or m in difference.rest]
        if Mark.SINGULAR in self._mark or not all(map(self.scale.is_small, varying)):
            return False
        return not self.point.sign_here(difference.terms.get(ONE, 0), is_needed=False)

    def _stays_tied(self, difference: Series) -> bool:
        """Whether a tie has nothing to do with what moves."""
        if self.aim is Aim.ONE_SIDED:
            return all(self.scale.is_small(tuple(pair for pair in m if pair[0].tier)) for m in difference.monomials)
        return self.aim is not Aim.SLOPE and difference.terms.keys() <= {ONE} and not difference.rest

    def _relation(self, op: str, difference: Series) -> int:
        holds, difference = _RELATIONS[op], self.cleaned(difference)
        if not difference:
            return int(0 in holds)
        if not self._is_tie(difference):
            if op == "equal" and difference.terms.keys() == {ONE} and not difference.rest:
                return int(not self.point.sign_here(difference.terms[ONE], is_needed=False))
            return self._decided(difference, holds)
        if self._stays_tied(difference):
            return int(0 in holds)
        if self.aim is Aim.SLOPE:
            raise NoLimit
        nearby = op != "equal" and self.known_sign(difference) in holds
        if op == "equal" and self.aim is Aim.ONE_SIDED:
            self.factored(difference)
        if nearby != (0 in holds):
            self._mark |= Mark.CROSSED
        return int(0 in holds if self.aim is Aim.LIMIT else nearby)

    def _decided(self, difference: Series, holds: tuple[int, ...]) -> int:
        """A comparison that no series decides goes both ways, and a limit has to be the same on both."""
        try:
            return int(self.known_sign(difference) in holds)
        except (NoLimit, TooShort) as failure:
            if self.aim is Aim.EXACT or (isinstance(failure, TooShort) and self.length.order < _PATIENCE):
                raise
            return int(self.known_sign(self.side(self.place)) > 0)

    def _sign(self, x: Series) -> Series:
        """A step keeps its value at the point if no small variable moves it."""
        if self._stays_tied(x) and self._is_tie(x):
            return self.lift(0)
        if self.aim is Aim.SLOPE and x and self._is_tie(x):
            raise NoLimit
        try:
            return self.sign(x)
        except NoLimit:
            return self.at_most([ONE])

    def _floor(self, x: Series) -> Series:
        try:
            centre = self.limit(x)
        except (NoLimit, TooShort):
            centre = math.inf
        if isinstance(centre, float):
            return x + self.at_most([ONE])
        whole = self.point.nearest_whole(centre)
        if self.point.here.is_zero(centre - whole):
            return self.lift(whole - (self.known_sign(self._sign(x - whole)) < 0))
        if not isinstance(centre, Term):
            return self.lift(math.floor(centre))
        self.point.sign(Term("sinpi", centre), is_needed=False)
        return self.lift(Term("floor", centre))

    # Functions of two operands.

    def _maximum(self, a: Series, b: Series) -> Series:
        gap = self._settled(a - b)
        if (side := self.sign(gap)).terms.keys() <= {ONE}:
            return a if side.terms.get(ONE, 1) == 1 else b
        return (a + b + gap * side) * functions.HALF

    def _minimum(self, a: Series, b: Series) -> Series:
        return -self._maximum(-a, -b)

    def _settled(self, x: Series) -> Series:
        return self._operand(x.terms.get(ONE, 0)) if self.aim is Aim.EXACT and x.terms.keys() <= {ONE} else x

    def _power(self, base: Series, exponent: Series) -> Series:
        if (sign := self.known_sign(base)) > 0:
            return functions.exp(self._weighted(exponent, functions.log(base)))
        if not sign:
            return [self.lift(1), self.lift(0), self.infinity()][self.known_sign(exponent)]
        if isinstance(centre := self.limit(exponent), float):
            raise Undefined
        whole = self.point.nearest_whole(centre)
        if self.point.sign_here(centre - whole, is_needed=False):
            raise Undefined
        if self.aim is Aim.ONE_SIDED and not self._stays_tied(self.cleaned(exponent - centre)):
            raise Undefined  # the derivative moves the exponent off the whole number
        return functions.exp(functions.log(-base) * whole) * (-1) ** (whole % 2)

    def _atan2(self, y: Series, x: Series) -> Series:
        if not (side := self.known_sign(x)):
            if not self.known_sign(y):
                raise Undefined
            return self._sign(y) * (PI * functions.HALF)
        angle = functions.atan(y / x)
        return angle if side > 0 else angle + PI * (self.known_sign(self._sign(y)) or 1)

    def _weighted(self, weight: Series, logarithm: Series) -> Series:
        """A zero factor wins over a logarithm that other inputs make infinite."""
        if logarithm.terms.keys() <= {ONE} and not logarithm.rest:
            return weight * logarithm
        if ONE in (weight := self.cleaned(weight)).terms:
            self.point.sign(weight.terms[ONE], is_needed=False)
        if not all(map(self.scale.is_small, weight.monomials)):
            return weight * logarithm
        if self.aim is Aim.ONE_SIDED and not self._stays_tied(weight):  # the derivative moves it off 0
            return weight * logarithm
        own = {v for m in weight.monomials for g, _ in m for v in g.variables}

        def is_foreign(m: Monomial) -> bool:
            return not self.scale.is_bounded(m) and all(own.isdisjoint(g.variables) for g, n in m if n < 0)

        kept = {m: c for m, c in logarithm.terms.items() if not is_foreign(m)}
        is_cut = len(kept) < len(logarithm.terms)
        return weight * Series(self, kept, [*logarithm.rest, *[ONE] * is_cut])
