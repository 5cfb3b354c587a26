"""Terms as LaTeX that both MathJax and pdflatex can set."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import pairwise
from operator import attrgetter
from typing import Any

from ....language.latex_names import escaped, name_latex
from . import terms as t
from .terms import ONE, ZERO, Equation, Term, factors
from .width import WIDEST, letters

_CONSTANTS = {"pi": r"\pi", "inf": r"\infty", "nan": r"\mathrm{NaN}"}
_RELATIONS = {"<": "<", "<=": r"\le", ">": ">", ">=": r"\ge", "==": "=", "!=": r"\ne"}
_BINDERS = {"sum": r"\sum", "product": r"\prod", "largest": r"\max", "smallest": r"\min"}
_SYMBOLS = {"sigmoid": r"\sigma", "ndtr": r"\Phi", "gamma": r"\Gamma", "digamma": r"\psi", "polygamma": r"\psi"}
_HEADS = {
    **{name: "\\" + name for name in ("log", "exp", "sin", "cos", "tan", "cot", "sinh", "cosh", "tanh")},
    **{name: r"\arc" + name[1:] for name in ("asin", "acos", "atan")},
    **{"Max": r"\max", "Min": r"\min", "beta": r"\mathrm{B}", "loggamma": r"\log\Gamma", "sign": r"\operatorname{sgn}"},
}
_BRACKETS = {"Abs": (r"\lvert ", r"\rvert "), "floor": (r"\lfloor ", r"\rfloor "), "ceiling": (r"\lceil ", r"\rceil ")}
_CLOSED = ("variable", "size", "index", "result", "delta", "constant", "function", "softmax", "call")
_TALL = re.compile(r"\\(?:frac|sum|prod|begin|binom|left)")


def _operator(name: str) -> str:
    return rf"\operatorname{{{escaped(name)}}}"


def _decimal(text: str) -> str:
    digits, _, exponent = text.partition("e")
    return rf"{digits} \cdot 10^{{{int(exponent)}}}".removeprefix(r"1 \cdot ") if exponent else digits


def _fenced(text: str, left: str = "(", right: str = ")") -> str:
    return rf"{{\left{left}{text}\right{right}}}" if _TALL.search(text) else left + text + right


def _openness(factor: Term) -> int:
    """A factor that nothing closes goes after the others, or it would seem to take them in."""
    return 2 if factor.op in _BINDERS else int(_is_bare_log(factor))


def _is_bare_log(term: Term) -> bool:
    """The logarithm of a named function needs no parentheses of its own."""
    if term.op != "function" or term.attr != "log":
        return False
    (x,) = term.args
    return x.op in ("softmax", "call") or (x.op == "function" and x.attr in (*_SYMBOLS, "beta"))


def _gap(before: str, after: str) -> str:
    """Between two factors. Words need more room than letters."""
    if after[0].isdigit():
        return r" \cdot "
    return r"\;" if any(text.startswith(r"\mathit") for text in (before, after)) else r"\,"


def _cases(term: Term) -> list[tuple[Term, Term]]:
    """Nested choices as one list of conditions and values, where the first that holds counts."""
    if term.op != "where":
        return [(t.TRUE, term)]
    condition, then, otherwise = term.args
    if then.op == "where" and otherwise.op != "where":
        opposite = t.negation(condition)
        is_reversed = opposite.op in t.MIRRORED and opposite.args[1] in then.args[0].args[:1]
        return [(t.mirrored(opposite) if is_reversed else opposite, otherwise), *_cases(then)]
    return [*((t.logic("and", condition, inner), value) for inner, value in _cases(then)), *_cases(otherwise)]


def _bracketed(term: Term) -> Term:
    """With each choice between something and 0 as a product with an Iverson bracket."""
    if term.op == "mul":
        return t.mul(*map(_bracketed, term.args))
    if term.op != "where" or ZERO not in term.args[1:]:
        return term
    condition, then, otherwise = term.args
    condition, value = (condition, then) if otherwise is ZERO else (t.negation(condition), otherwise)
    return t.mul(t.where(condition, ONE, ZERO), _bracketed(value))


@dataclass(frozen=True)
class Printer:
    callee_name: Callable[[Any], str] = attrgetter("name")
    taken: Sequence[str] = ()  # the symbols of the variables, which a function then cannot have
    scope: frozenset[Term] = frozenset()  # the indices in use
    small: bool = False  # in an exponent

    def __call__(self, term: Term) -> str:
        args = term.args
        match term.op:
            case "number" | "mul" | "pow":
                return self._product(term)
            case "add":
                return " ".join(self.summands(term))
            case "constant":
                return _CONSTANTS.get(term.attr) or _decimal(term.attr)
            case "index":
                name, primes = name_latex(term.attr[0]), "'" * term.attr[2]
                return f"{{{name}}}{primes}" if primes and "_" in name else name + primes
            case "dot":
                return r"\bullet"
            case "size":
                return name_latex(term.attr)
            case "variable" if args and all(arg.op == "dot" for arg in args) and len(args) < 3:
                return self._name(term.attr) + r"^{\top}" * (args[0].attr > args[-1].attr)
            case "variable":
                return self._name(term.attr, args)
            case "result":
                return name_latex(term.attr[0]) + f"^{{({term.attr[1]})}}" * bool(term.attr[1]) + self._subscript(args)
            case "partial":
                return rf"\frac{{\partial {self(args[0])}}}{{\partial {self(args[1])}}}"
            case "delta":
                return r"\delta" + self._subscript(args)
            case "function":
                return self._function(term)
            case "softmax":
                return _operator("softmax") + _fenced(self._array(args[0])) + self._subscript(args[1:])
            case "call":
                callee, position = term.attr
                head = rf"\mathrm{{{escaped(self.callee_name(callee))}}}"
                head += f"^{{({position + 1})}}" * callee.program.signature.returns_tuple
                return head + _fenced(", ".join(map(self._array, args[1].args))) + self._subscript(args[2].args)
            case "where":
                return self._choice(term)
        return self._reduction(term) if term.op in _BINDERS else self._condition(term)

    def _name(self, name: str, indices: Sequence[Term] = ()) -> str:
        """Spelled out if its symbol would stand for two things."""
        if [*self.taken, r"\pi"].count(name_latex(name)) > 1:
            return rf"\mathit{{{escaped(name)}}}" + self._subscript(indices)
        return name_latex(name, list(map(self, indices)))

    def _subscript(self, indices: Sequence[Term]) -> str:
        return f"_{{{','.join(map(self, indices))}}}" * any(index.op != "dot" for index in indices)

    def summands(self, term: Term) -> list[str]:
        """Each with its sign."""
        first, *rest = map(_bracketed, t.summands(term))
        signed = (("-", t.minus(part)) if factors(part)[0] < 0 else ("+", part) for part in rest)
        return [
            self._inner(first),
            *(f"{sign} {self._factor(p) if p.op == 'add' else self._inner(p)}" for sign, p in signed),
        ]

    def _inner(self, term: Term) -> str:
        """A term inside another."""
        term = _bracketed(term)
        if term.op != "where":
            return self(term)
        return _fenced(self(term.args[0]), "[", "]") if term.args[1:] == (ONE, ZERO) else _fenced(self(term))

    def _factor(self, term: Term, is_last: bool = True) -> str:
        is_open = _bracketed(term).op in ("add", "mul") or (term.op in _BINDERS and not is_last)
        text = self._inner(term)
        return _fenced(text) if is_open or text.startswith("-") else text

    def _power(self, base: Term, exponent: Term) -> str:
        if exponent is t.HALF:
            return rf"\sqrt{{{self._inner(base)}}}"
        raised = f"^{{{replace(self, small=True)._inner(exponent)}}}"
        text = self._inner(base)
        if base.op == "function" and (head := _HEADS.get(base.attr, "")).rstrip("h") in (r"\sin", r"\cos", r"\tan"):
            return head + raised + text.removeprefix(head) if exponent.op == "number" else _fenced(text) + raised
        is_closed = (base.op in _CLOSED and not re.match(r"e\^|\\log|[^(]*\^|.*!$", text)) or text.isdigit()
        return (text if is_closed else _fenced(text)) + raised

    def _row(self, scale: int, powers: dict[Term, Fraction], alone: bool = False) -> str:
        """Factors side by side. If they stand alone, as over a fraction bar, one sum needs no parentheses."""
        if alone and scale == 1 and list(powers.values()) == [1]:
            return self._inner(*powers)
        roots = {base: Fraction(1) for base, n in powers.items() if n == t.HALF.attr}
        roots = roots if len(roots) == 1 else {base: n for base, n in roots.items() if base.op not in _BINDERS}
        bases = sorted((base for base in powers if base not in roots), key=_openness)
        texts = [
            self._factor(base, base is bases[-1]) if powers[base] == 1 else self._power(base, t.number(powers[base]))
            for base in bases
        ]
        if roots:
            place = sum(base.op not in _BINDERS for base in bases) if t.variables(t.product(1, roots)) else 0
            texts.insert(place, rf"\sqrt{{{self._inner(t.product(1, roots))}}}")
        texts = [str(scale)] * (scale != 1 or not texts) + texts
        return texts[0] + "".join(_gap(before, text) + text for before, text in pairwise(texts))

    def _product(self, term: Term) -> str:
        scale, powers = factors(_bracketed(term))
        if term in powers:
            return self._power(*term.args)
        above = {base: n for base, n in powers.items() if n > 0}
        below = {base: -n for base, n in powers.items() if n < 0}
        sign, top, bottom = "-" * (scale < 0), abs(scale.numerator), scale.denominator
        if not below and bottom == 1:
            return sign + self._row(top, above)
        denominator = self._row(bottom, below, alone=not self.small)
        if self.small:
            is_several = len(below) + (bottom != 1) > 1
            return f"{sign}{self._row(top, above)}/{_fenced(denominator) if is_several else denominator}"
        # What is tall goes beside the fraction, not on top of it.
        beside = {
            base: n for base, n in above.items() if _TALL.search(self._inner(base)) and not _TALL.search(denominator)
        }
        numerator = self._row(top, {base: n for base, n in above.items() if base not in beside}, alone=True)
        rest = self._row(1, beside) if beside else ""
        return rf"{sign}\frac{{{numerator}}}{{{denominator}}}" + r"\," * bool(rest) + rest

    def _function(self, term: Term) -> str:
        name, x = term.attr, term.args[-1]
        is_power = name == "exp" and x.size < 7 and "e" not in self.taken
        if is_power and not _TALL.search(exponent := replace(self, small=True)._inner(x)):
            return "e" if x is ONE else f"e^{{{exponent}}}"
        if name in _BRACKETS:
            return _fenced(self._inner(x), *_BRACKETS[name])
        if name == "factorial":
            return (self(x) if x.op == "variable" else _fenced(self._inner(x))) + "!"
        if name == "binomial":
            return rf"\binom{{{self._inner(term.args[0])}}}{{{self._inner(x)}}}"
        if _is_bare_log(term):
            return rf"\log {self(x)}"
        head = _SYMBOLS[name] if name in _SYMBOLS and _SYMBOLS[name] not in self.taken else _HEADS.get(name)
        if name == "polygamma" and head:
            return head + f"^{{({self(term.args[0])})}}" * (term.args[0] is not ZERO) + _fenced(self._inner(x))
        return (head or _operator(name)) + _fenced(", ".join(map(self._inner, term.args)))

    def _reduction(self, term: Term) -> str:
        bound, body = term.args
        axis = t.unused(bound, self.scope | term.free)
        inner = replace(self, scope=self.scope | {axis})
        body = t.reindexed(body, {bound: axis})
        text = inner._inner(body)
        return f"{_BINDERS[term.op]}_{{{self(axis)}}} {_fenced(text) if body.op == 'add' or text[0] == '-' else text}"

    def _array(self, term: Term) -> str:
        """A whole array has dots for its indices, or none if all are dots."""
        depth = 0
        while term.op == "array":
            term, depth = t.reindexed(term.args[1], {term.args[0]: t.make("dot", attr=depth)}), depth + 1
        return self._inner(term)

    def _choice(self, term: Term) -> str:
        *cases, (_, last) = _cases(term)
        rows = [rf"{self._inner(value)} & \text{{if }} {self(condition)}" for condition, value in cases]
        rows.append(rf"{self._inner(last)} & \text{{otherwise}}")
        rows = [r"\displaystyle " * bool(_TALL.search(row)) + row for row in rows]
        gap = r" \\[2ex] " if any(map(_TALL.search, rows)) else r" \\ "
        return rf"\begin{{cases}} {gap.join(f'{{}}{row}' if row[0] == '[' else row for row in rows)} \end{{cases}}"

    def _condition(self, term: Term) -> str:
        if term.op in ("true", "false"):
            return rf"\text{{{term.op}}}"
        if term.op in _RELATIONS:
            a, b = term.args
            if a.op == "number" and b.op != "number":
                return self(t.mirrored(term))
            if term.op == "==" and b is t.function("floor", a):
                return rf"{self._inner(a)} \in \mathbb{{Z}}"
            return f"{self._inner(a)} {_RELATIONS[term.op]} {self._inner(b)}"
        parts = list(term.args)
        rising = {p: t.mirrored(p) if ">" in p.op else p for p in parts if p.op[0] in "<>"}
        chains = [(p, q) for p, low in rising.items() for q, high in rising.items() if low.args[1] is high.args[0]]
        texts = []
        if chains and term.op == "and":
            low, high = (rising[part] for part in chains[0])
            first, middle, last = map(self._inner, (*low.args, high.args[1]))
            texts.append(f"{first} {_RELATIONS[low.op]} {middle} {_RELATIONS[high.op]} {last}")
            parts = [part for part in parts if part not in chains[0]]
        texts += [_fenced(self(part)) if part.op in ("and", "or") else self(part) for part in parts]
        return rf" \text{{ {term.op} }} ".join(texts)

    def lines(self, equation: Equation) -> list[str]:
        """The right side, with a long sum broken between its terms."""
        inner = replace(self, scope=equation.left.free)
        if equation.right.op != "add":
            return [inner(equation.right)]
        room, lines = WIDEST - letters(self(equation.left)) - 3, list[str]()
        for text in inner.summands(equation.right):
            if lines and letters(joined := f"{lines[-1]} {text}") <= room:
                lines[-1] = joined
            else:
                lines.append(text)
        return lines


def width(equation: Equation, broken: bool = True) -> int:
    printer = Printer()
    lines = printer.lines(equation) if broken else [printer(equation.right)]
    return letters(printer(equation.left)) + 3 + max(map(letters, lines))
