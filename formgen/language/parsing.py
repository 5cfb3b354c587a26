"""Text in, SymPy expressions and domains out. Text is parsed, never run."""

import ast
import keyword
import math
import operator
import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np
import sympy
from sympy.codegen import cfunctions

from ..errors import FormulaError
from ..runtime.signature import Domain
from .isolation import as_written
from .symbols import where

_CONSTANTS = {
    "pi": sympy.pi,
    "π": sympy.pi,
    "E": sympy.E,
    "inf": sympy.oo,
    "oo": sympy.oo,
    "EulerGamma": sympy.EulerGamma,
}
_FUNCTIONS = {
    **{name: getattr(sympy.functions, name) for name in sympy.functions.__all__},
    **{name: getattr(cfunctions, name) for name in ("expm1", "log1p", "log2", "log10", "exp2", "hypot", "fma")},
    **{name: getattr(sympy, name) for name in ("And", "Or", "Not", "Eq", "Ne", "Rational")},
    **{"abs": sympy.Abs, "max": sympy.Max, "min": sympy.Min, "lgamma": sympy.loggamma, "where": where},
}
_MARK = "_is_a_name"  # lets Python's parser take `lambda` for a symbol
_KEYWORDS = re.compile(rf"\b(?!(?:and|or|not|True|False)\b)({'|'.join(keyword.kwlist)})\b")
_LARGEST = 10_000  # past this, SymPy would take too long over a power or a factorial of numbers


def _power(base: Any, exponent: Any) -> Any:
    if base.is_number and exponent.is_Number and abs(exponent) > _LARGEST:
        raise ValueError(f"the exponent {exponent} is too large for a constant")
    return base**exponent


def _called(function: Any, *args: Any) -> Any:
    is_huge = any(getattr(arg, "is_Rational", False) and abs(arg) > _LARGEST for arg in args)
    return function(*args, evaluate=False) if is_huge and isinstance(function, sympy.FunctionClass) else function(*args)


_OPERATORS: dict[type, Any] = {
    **{ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Div: operator.truediv},
    **{ast.Pow: _power, ast.USub: operator.neg, ast.UAdd: operator.pos},
    **{ast.Lt: sympy.Lt, ast.LtE: sympy.Le, ast.Gt: sympy.Gt, ast.GtE: sympy.Ge, ast.Eq: sympy.Eq, ast.NotEq: sympy.Ne},
    **{ast.BitAnd: sympy.And, ast.And: sympy.And, ast.BitOr: sympy.Or, ast.Or: sympy.Or},
    **{ast.Invert: sympy.Not, ast.Not: sympy.Not},
}
_TYPOGRAPHY = str.maketrans({"^": "**", "\u2212": "-", "∞": "inf", "≤": "<=", "≥": ">=", "≠": "!=", "\xa0": " "})


def parse_expression(text: str, names: Mapping[str, Any] = {}) -> Any:
    """An expression or a relation. A name that is not in `names` is a real symbol."""

    def read(node: ast.AST) -> Any:
        match node:
            case ast.Constant(value=int() | float() as number):
                return sympy.sympify(number)
            case ast.Name(id=name):
                name = name.removesuffix(_MARK)
                return {**_CONSTANTS, **names}.get(name, sympy.Symbol(name, real=True))
            case ast.Tuple(elts=items):
                return tuple(map(read, items))
            case ast.Call(func=ast.Name(id=name), args=args, keywords=[]) if name in _FUNCTIONS:
                return _called(_FUNCTIONS[name], *map(read, args))
            case ast.BinOp(left=left, op=op, right=right) if type(op) in _OPERATORS:
                return _OPERATORS[type(op)](read(left), read(right))
            case ast.UnaryOp(op=unary, operand=operand):
                return _OPERATORS[type(unary)](read(operand))
            case ast.BoolOp(op=logic, values=values):
                return _OPERATORS[type(logic)](*map(read, values))
            case ast.Compare(left=left, ops=ops, comparators=rest) if all(type(o) in _OPERATORS for o in ops):
                sides = [read(side) for side in (left, *rest)]
                return sympy.And(*(_OPERATORS[type(o)](a, b) for o, a, b in zip(ops, sides, sides[1:])))
        raise FormulaError(f"cannot read {ast.unparse(node)!r} in {text!r}")

    try:
        with as_written():
            return read(ast.parse(_KEYWORDS.sub(rf"\1{_MARK}", text.translate(_TYPOGRAPHY).strip()), mode="eval").body)
    except FormulaError:
        raise
    except (SyntaxError, TypeError, ValueError, AttributeError, RecursionError, MemoryError) as error:
        raise FormulaError(f"cannot read {text!r}: {error.args[0] if error.args else 'it nests too deeply'}") from None


def _number(text: str) -> float:
    value = parse_expression(re.sub(r"(?i)\binf(inity)?\b", "inf", text), {"e": sympy.E})
    if not (isinstance(value, sympy.Expr) and value.is_number and value.is_extended_real):
        raise FormulaError(f"{text.strip()!r} is not a number; state a relation between arguments in `assume`")
    return float(value)


def parse_domain(given: Any) -> Domain:
    """ "(0, 1]", "]0, 1]", "{0, 1}", "integers [0, inf)", or a SymPy Interval or FiniteSet."""
    if isinstance(given, Domain):
        return given
    if isinstance(given, sympy.Interval):
        given = f"{'[('[bool(given.left_open)]}{float(given.start)}, {float(given.end)}{'])'[bool(given.right_open)]}"
    text = str(given).strip() if isinstance(given, str | sympy.Set) else ""
    if re.fullmatch(r"EmptySet|\{\s*}", text):
        raise FormulaError("the domain is empty: give it a member, or put an interval's lower end first")
    if text.startswith("{") and text.endswith("}"):
        members = tuple(sorted({_number(member) for member in text[1:-1].split(",")}))
        return Domain(members[0], members[-1], members=members)
    if text.lower() in ("reals", "integers"):
        text += " (-inf, inf)"
    found = re.fullmatch(r"(?is)(integers?|reals?)?\s*(?:in)?\s*([][(])([^,;]+)[,;]([^,;]+)([][)])", text)
    if not found:
        raise FormulaError(
            f'cannot read the domain {given!r}: write it like "(0, 1]", "{{0, 1}}" or "integers [0, inf)"'
        )
    kind, left, lo, hi, right = found.groups("")
    ends = ("[" if left == "[" else "(") + ("]" if right == "]" else ")")
    domain = Domain(_number(lo), _number(hi), ends, kind.lower().startswith("i"))
    if domain.lo > domain.hi or (domain.lo == domain.hi and (ends != "[]" or math.isinf(domain.lo))):
        raise FormulaError(f"the interval {text!r} is empty: put the lower end first")
    if domain.integers and domain.hi - domain.lo < 2 and not domain.holds(np.floor(domain.lo) + np.arange(3)).any():
        raise FormulaError(f"the interval {text!r} is empty: widen it to take in a whole number")
    return domain


def narrowed(domain: Domain, symbol: sympy.Expr) -> Domain:
    """A domain, cut down to what the symbol's SymPy assumptions allow."""
    if symbol.is_extended_nonnegative and domain.lo < 0:
        domain = replace(domain, lo=0.0, ends="[("[bool(symbol.is_extended_positive)] + domain.ends[1])
    if symbol.is_extended_nonpositive and domain.hi > 0:
        domain = replace(domain, hi=0.0, ends=domain.ends[0] + "])"[bool(symbol.is_extended_negative)])
    if domain.lo > domain.hi:
        raise FormulaError(f"the domain of {symbol} contradicts the symbol's own assumptions")
    return replace(domain, integers=True) if symbol.is_integer and not domain.members else domain
