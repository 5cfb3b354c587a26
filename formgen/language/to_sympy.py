"""A graph in, a SymPy expression out: for printing, and for calling a derived formula inside another."""

from collections.abc import Sequence

import sympy
from sympy.codegen import cfunctions
from sympy.core.symbol import Str

from ..graph.node import ZERO, Dim, Node, walk
from ..graph.operations import OPERATIONS
from .depth import at_any_depth
from .symbols import Axis, AxisMax, AxisMin, Primitive, where

_PLAIN = {"pi": sympy.pi, "inf": sympy.oo, "nan": sympy.nan, "true": sympy.true, "false": sympy.false}
_SAME_ARGUMENTS = {
    **{
        name: getattr(cfunctions if o.sympy in ("expm1", "log1p") else sympy, o.sympy)
        for name, o in OPERATIONS.items()
        if o.sympy
    },
    **{"less": sympy.Lt, "at_most": sympy.Le, "equal": sympy.Eq, "and": sympy.And, "or": sympy.Or, "not": sympy.Not},
    **{"where": where, "hypot": sympy.sqrt, "weighted": sympy.Mul, "isnan": cfunctions.isnan},
    **dict.fromkeys(("within", "kink"), lambda x, *_: x),
}
_REDUCTIONS = {"sum": sympy.Sum, "product": sympy.Product, "amax": AxisMax, "amin": AxisMin}


def _size(size: str | int) -> sympy.Expr:
    return sympy.Symbol(size, integer=True, positive=True) if isinstance(size, str) else sympy.Integer(size)


def axis_symbol(axis: Dim) -> Axis:
    return Axis(axis.name, _size(axis.size))


def placeholder(name: str, axes: Sequence[sympy.Idx]) -> sympy.Expr:
    """What a spec receives for an argument."""
    return sympy.IndexedBase(name, real=True)[tuple(axes)] if axes else sympy.Symbol(name, real=True)


def _convert(node: Node, args: list[sympy.Expr]) -> sympy.Expr:
    axis = [axis_symbol(node.attr)] if isinstance(node.attr, Dim) else []
    match node.op:
        case "input":
            return placeholder(node.attr.name, [axis_symbol(a) for a in node.attr.axes])
        case "const":
            number = sympy.Rational(node.attr)
            return (
                sympy.Float(number, 15)
                if number.q > 2**20 and number == sympy.Rational(sympy.Float(number, 15))
                else number
            )
        case "size":
            return _size(node.attr)
        case "index":
            return axis[0]
        case "add":
            return sympy.Add(*(_convert(Node("const", attr=c), []) * term for c, term in zip(node.attr, args)))
        case "mul":
            return sympy.Mul(*map(sympy.Pow, args, node.attr))
        case "root":
            return sympy.root(args[0], node.attr)
        case "polygamma":
            return sympy.polygamma(node.attr, args[0])
        case "where" if (
            node.args[2] is ZERO and node.args[0].op == "equal" and any(n.op == "index" for n in node.args[0].args)
        ):
            return sympy.KroneckerDelta(*args[0].args) * args[1]
        case "polynomial":
            return Primitive(Str(f"polynomial{len(node.attr.double) - 1}"), *args)
        case "any":
            return AxisMax(where(args[0], 1, 0), *axis) > 0
    if node.op in _PLAIN:
        return _PLAIN[node.op]
    known = _SAME_ARGUMENTS.get(node.op) or _REDUCTIONS.get(node.op)
    return known(*args, *axis) if known else Primitive(Str(node.op), *args, *axis)


def to_sympy(root: Node) -> sympy.Expr:
    def converted() -> sympy.Expr:
        done: dict[Node, sympy.Expr] = {}
        for node in walk([root]):
            done[node] = _convert(node, [done[arg] for arg in node.args])
        return done[root]

    return at_any_depth(converted)
