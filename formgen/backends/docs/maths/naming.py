"""Gives names to the parts of equations that are repeated or long: "where z = ..."."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain, count

from ....language.latex_names import name_latex
from . import terms as t
from .latex import width
from .terms import Equation, Term, make
from .tidying import by_cases, picked, sign_first
from .width import WIDEST

_LONGEST = 40  # symbols without a name
_MOST_FACTORS = 7
_WORTH_A_NAME = 6  # symbols saved
_UNNAMED = (*t.CONDITIONS, "array", "index")


def _letters(term: Term) -> str:
    return "SRQT" if term.op == "sum" else "pqr" if term.attr == "sigmoid" else ""


def _core(term: Term) -> Term:
    return term.args[0] if term.op == "group" else term


def _is_namable(term: Term) -> bool:
    """A name is for a quantity, not for its negative or its reciprocal."""
    scale, powers = t.factors(term)
    return term.op not in _UNNAMED and term.size > 3 and scale > 0 and any(n > 0 for n in powers.values())


def _set_apart(term: Term) -> Term | None:
    """An operand that reads badly in its place, and that a derivative would repeat."""
    if term.op == "array" or (term.op in ("largest", "smallest") and term.args[1].op == "where"):
        return term.args[1]
    if term.op == "pow" and term.args[1] in (t.HALF, t.minus(t.HALF)):
        parts = t.walk(term.args)
        if any(p.op == "sum" for p in parts) and any(p.op == "add" and not p.free for p in parts):
            return term.args[0]
    return None


class Namer:
    """Collects the steps of one formula, each before those that use it."""

    def __init__(self, taken: Iterable[str]) -> None:
        self.taken = set(map(name_latex, taken))
        self.steps: list[Equation] = []

    def fresh(self, wishes: Iterable[str]) -> str:
        names = chain(wishes, "uvwsrqpabc", (f"u_{n}" for n in count(1)))
        name = next(name for name in names if name_latex(name) not in self.taken)
        self.taken.add(name_latex(name))
        return name

    def name(self, term: Term, *wishes: str) -> Term:
        if known := next((left for left, right in self.steps if right is term), None):
            return known
        indices = dict.fromkeys(part for part in t.walk([term]) if part in term.free)
        self.steps.append(Equation(make("variable", *indices, attr=self.fresh([*wishes, *_letters(term)])), term))
        return self.steps[-1].left

    def written_out(self, outputs: Sequence[Term]) -> list[Term]:
        """Traced terms with their calls inlined, in steps where the author took them or a part is repeated."""
        given: dict[Term, str] = {}

        def inlined(term: Term) -> Term:
            if term.op == "call":
                return term.args[0]
            if term.op != "group":
                return term
            core = _core(term.args[0])
            given[core] = given.get(core) or term.attr
            return make("group", core)

        roots = [t.transform(output, inlined) for output in outputs]
        order = t.walk(roots)
        used = [*roots, *(arg for term in order if term.op != "group" for arg in term.args)]
        uses = Counter(map(_core, used))
        branches = {_core(branch) for term in order if term.op == "where" for branch in term.args[1:]}
        wholes = branches | set(map(_core, roots))
        apart = set(filter(None, map(_set_apart, order)))
        done: dict[Term, Term] = {}
        for term in order:
            args = [done[arg] for arg in term.args]
            new = args[0] if term.op == "group" else by_cases(t.rebuild(term, args))
            new = (picked(*new.args) if new.op == "sum" else None) or new
            new = sign_first(*new.args) if new.op == "sum" else new
            wishes = [given[term]] if given.get(term) else []
            if term in apart and new.size > 1:
                new = self.name(new, *wishes, *"z" * bool(new.free))
            elif term.op != "group" and new.op not in _UNNAMED and new.size > 1:
                is_whole = uses[term] == 1 and term in wholes and (new.size <= _LONGEST or term not in branches)
                if not is_whole and self._deserves(new, uses[term], bool(wishes), term in given):
                    new = self.name(new, *wishes)
            done[term] = new
        return [done[root] for root in roots]

    @staticmethod
    def _deserves(term: Term, uses: int, has_name: bool, is_group: bool) -> bool:
        if has_name:
            return term.size * uses > 4 or (term.size > 2 and term.op == "mul")
        has_sum = any(part.op == "sum" for part in t.summands(term))
        is_layer = is_group and has_sum and len(t.variables(term)) > 1 and (term.op == "add" or bool(term.free))
        return is_layer or term.size > _LONGEST or (uses > 1 and term.size > 4)

    def shared(self, equations: Sequence[Equation]) -> list[Equation]:
        """With a name for what they repeat."""
        rights = [right for _, right in equations]
        while True:
            uses = Counter(rights)
            for term in reversed(t.walk(rights)):
                uses.update(dict.fromkeys(term.args, uses[term]))
            repeats = {p: n - 1 for p, n in uses.items() if _is_namable(p) and p not in rights}
            savings = {p: n * (_WORTH_A_NAME + p.size if p.op == "sum" else p.size - 2) for p, n in repeats.items()}
            if max(savings.values(), default=0) < _WORTH_A_NAME:
                return [Equation(left, right) for (left, _), right in zip(equations, rights)]
            term = max(savings, key=savings.__getitem__)
            name = self.name(term)
            rights = [t.replaced(right, {term: name}) for right in rights]

    def fitted(self, equation: Equation) -> Equation:
        """With parts named until it is narrow enough for the page."""
        while width(equation) > WIDEST:
            left, right = equation
            scale, powers = t.factors(right)
            if right.op == "mul" and list(powers.values()) == [1] and (only := next(iter(powers))).op == "add":
                equation = Equation(left, t.add(*(t.mul(t.number(scale), part) for part in only.args)))
                continue  # a sum can be broken into lines
            if long := next((p for p in t.walk([right]) if p.op == "mul" and len(p.args) > _MOST_FACTORS), None):
                first, rest = t.mul(*long.args[:_MOST_FACTORS]), long.args[_MOST_FACTORS:]
                equation = Equation(left, t.replaced(right, {long: t.mul(self.name(first), *rest)}))
                continue
            parts = [p for p in t.walk(right.args) if p.op not in _UNNAMED and p.size > 3]
            fitting = [p for p in parts if width(Equation(left, p), broken=False) <= WIDEST]
            if not fitting:
                break
            part = max(fitting, key=lambda p: p.size * (2 if p.op == "add" else 1))
            sign = t.MINUS_ONE if t.factors(part)[0] < 0 else t.ONE
            equation = Equation(left, t.replaced(right, {part: t.mul(sign, self.name(t.mul(sign, part)))}))
        return equation
