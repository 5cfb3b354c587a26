"""The algebra that one does by hand before writing a result down."""

from fractions import Fraction
from functools import cache
from itertools import product as combinations

from . import terms as t
from .terms import ONE, ZERO, Equation, Term, add, factors, function, minus, mul, product, summands, where

_MOST_TERMS = 24
# The result comes last, or it would seem to be applied to what follows it.
_ORDER = ["delta", "constant", "size", "partial", "variable", "pow", "softmax", "function", "add", "log", "result"]


def _has_delta(term: Term, axis: Term) -> bool:
    return any(part.op == "delta" and axis in part.args for part in t.walk([term]))


def picked(axis: Term, body: Term) -> Term | None:
    """The one term of a sum that a Kronecker delta leaves, if it is sure to be there."""
    size = axis.attr[1]
    for factor, n in factors(body)[1].items():
        if factor.op == "delta" and axis in factor.args and n > 0:
            (other,) = set(factor.args) - {axis}
            is_label = other.op == "variable" and axis not in other.free
            is_place = other.op == "number" and isinstance(size, int) and other.attr in range(size)
            if is_label or is_place or (other.op == "index" and other.attr[1] == size):
                return t.reindexed(body, {axis: other})
    return None


def sign_first(axis: Term, body: Term) -> Term:
    """A sum, with the minus sign of its terms in front of it."""
    if body.op == "where" and body.args[2] is ZERO and _is_negative(body.args[1]):
        return minus(t.bind("sum", axis, where(body.args[0], minus(body.args[1]), ZERO)))
    return minus(t.bind("sum", axis, minus(body))) if _is_negative(body) else t.bind("sum", axis, body)


def total(axis: Term, body: Term) -> Term:
    """A sum, with its Kronecker deltas applied and its constant factors in front."""
    if axis not in body.free:
        return mul(t.size_of(axis), body)
    if only := picked(axis, body):
        return only
    scale, powers = factors(body)
    for factor in (base for base, n in powers.items() if n == 1 and _has_delta(base, axis)):
        rest = mul(body, t.inverse(factor))
        if factor.op == "add":
            return add(*(total(axis, mul(rest, part)) for part in factor.args))
        if factor.op == "sum":
            inner = t.unused(factor.args[0], body.free)
            return total(inner, total(axis, mul(rest, t.reindexed(factor.args[1], {factor.args[0]: inner}))))
        if factor.op == "where" and not _has_delta(condition := factor.args[0], axis):
            branches = [mul(rest, branch) for branch in factor.args[1:]]
            if axis not in condition.free:
                return where(condition, *(total(axis, branch) for branch in branches))
            tests = (where(test, ONE, ZERO) for test in (condition, t.negation(condition)))
            return add(*(total(axis, mul(test, branch)) for test, branch in zip(tests, branches)))
    inside = {base: n for base, n in powers.items() if axis in base.free}
    outside = {base: n for base, n in powers.items() if base not in inside}
    return mul(product(scale, outside), sign_first(axis, product(1, inside)))


def _choices(term: Term) -> list[Term]:
    """The choices that arithmetic and functions act on."""
    if term.op in ("add", "mul", "pow", "function"):
        return [choice for arg in term.args for choice in _choices(arg)]
    return [term] * (term.op == "where")


def by_cases(term: Term) -> Term:
    """With the choice outermost, if it has just one and little is written twice."""
    choices = _choices(term)
    if len({choice.args[0] for choice in choices}) != 1 or term.op == "where":
        return term
    branches = [by_cases(t.replaced(term, {choice: choice.args[i] for choice in choices})) for i in (1, 2)]
    split = where(choices[0].args[0], *(min(branch, _expanded(branch), key=_length) for branch in branches))
    is_chain_rule = any(part.op == "partial" for part in t.walk([split]))
    return split if split.size <= term.size + 3 and not is_chain_rule else term


@cache
def _storeys(term: Term) -> int:
    """How many fractions are stacked."""
    below = max(map(_storeys, term.args), default=0) if term.op in ("add", "mul", "sum") else 0
    return below + (term.op in ("mul", "pow") and any(n < 0 for n in factors(term)[1].values()))


def _length(term: Term) -> int:
    negated_sums = sum(t.minus(part).op == "add" for part in term.args) if term.op == "add" else 0
    return term.size + negated_sums + 3 * max(_storeys(term) - 1, 0)


def _unordered(term: Term) -> object:
    return frozenset(term.args) if term.op == "add" else term


def folded(root: Term, equation: Equation) -> Term:
    """With the left side of an equation in place of its right, also where that is part of a product."""
    left, right = equation
    if right.size < (5 if left.op == "result" else 2):
        return root
    scale, wanted = factors(right)

    def fold(term: Term) -> Term:
        own, powers = factors(term)
        bases = {_unordered(base): base for base in powers}
        if not all(_unordered(base) in bases for base in wanted):
            return term
        times = {powers.pop(bases[_unordered(base)]) / n for base, n in wanted.items()}
        if len(times) > 1 or (n := times.pop()).denominator != 1:
            return term
        return mul(t.power(left, t.number(n)), product(own / scale**n.numerator, powers))

    # Operands come first, so a lone base must wait for its exponent.
    is_power = list(wanted.values()) != [1]
    return t.transform(
        root, lambda term: fold(term) if wanted and (term.op in ("mul", "pow") or not is_power) else term
    )


@cache
def _expanded(term: Term) -> Term:
    if term.op == "add":
        return add(*map(_expanded, term.args))
    if term.op != "mul":
        return term
    parts, count = [summands(_expanded(arg)) for arg in term.args], 1
    for part in parts:
        count *= len(part)
    return add(*(_merged(mul(*chosen)) for chosen in combinations(*parts))) if count <= _MOST_TERMS else term


def _factored(term: Term, over_one_denominator: bool) -> Term:
    parts = [factors(part) for part in summands(term)]
    common: dict[Term, Fraction] = {}
    for base in dict.fromkeys(base for _, powers in parts for base in powers):
        exponents = [powers.get(base, Fraction(0)) for _, powers in parts]
        common[base] = (
            min(exponents) if over_one_denominator or min(exponents) >= 0 else min(max(exponents), Fraction(0))
        )
    shared = product(abs(parts[0][0]) if len({abs(scale) for scale, _ in parts}) == 1 else 1, common)
    rest = add(*(mul(part, t.inverse(shared)) for part in summands(term)))
    return mul(shared, min(rest, _expanded(rest), key=_length))


def _is_negative(term: Term) -> bool:
    return factors(term)[0] < 0


def _rank(factor: Term) -> int:
    kind = "log" if factor.op == "function" and factor.attr == "log" else factor.op
    return _ORDER.index(kind) if kind in _ORDER else len(_ORDER)


def _merged(term: Term) -> Term:
    """With one power of each base, and x sgn(x) as |x|."""
    scale, powers = factors(term)
    for base, n in powers.items():
        if n == 1 and base.op == "pow" and (own := powers.get(root := base.args[0])):
            rest = {other: m for other, m in powers.items() if other not in (base, root)}
            return _merged(mul(product(scale, rest), t.power(root, add(base.args[1], t.number(own)))))
        if n == 1 and powers.get(sign := function("sign", base)) == 1:
            return mul(term, t.inverse(mul(base, sign)), function("Abs", base))
    return term


def _arranged(term: Term, leads: bool = False) -> Term:
    """Simple factors first, and as few leading minus signs as may be."""
    if term.op == "add":
        first = next((part for part in term.args if not _is_negative(part)), term.args[0])
        return add(first, *(part for part in term.args if part is not first))
    if term.op != "mul":
        return term
    scale, powers = factors(term)
    for base, n in list(powers.items()):
        if n == 1 and base.op == "add":
            signs = list(map(_is_negative, base.args))
            if all(signs) or (leads and any(signs) and scale < 0 and base.args[0].op != "number"):
                scale, flipped = -scale, _arranged(add(*map(minus, base.args)))
                powers[flipped] = powers.get(flipped, 0) + powers.pop(base)
    return product(scale, {base: powers[base] for base in sorted(powers, key=_rank)})


def signed(term: Term) -> Term:
    """A whole right side, without a leading minus if a difference in it can be turned round."""
    return where(term.args[0], *map(signed, term.args[1:])) if term.op == "where" else _arranged(term, leads=True)


@cache
def tidy(term: Term) -> Term:
    """The shortest of a few forms of a derivative."""
    term = by_cases(term)
    if term.op == "where":
        return where(term.args[0], *map(tidy, term.args[1:]))
    if term.op == "sum":
        return _arranged(total(term.args[0], tidy(term.args[1])))
    if term.op not in ("add", "mul"):
        return term
    term = _merged(t.rebuild(term, [tidy(arg) for arg in term.args]))
    forms = [term, _expanded(term)]
    forms += [_factored(form, together) for together in (False, True) for form in forms if form.op == "add"]
    best = min(forms, key=_length)
    return _arranged(t.rebuild(best, [_arranged(arg) for arg in best.args]) if best.op in ("add", "mul") else best)
