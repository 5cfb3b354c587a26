"""A graph in, a SymPy expression out: for printing, and for calling a derived formula inside another."""

from contextlib import suppress

import sympy

from ..graph.lowering import CONDITIONS
from ..graph.node import ZERO, Dim, Node, walk
from ..graph.operations import OPERATIONS
from .depth import at_any_depth
from .functions import CLASSES
from .symbols import Axis, AxisMax, AxisMin, Condition, Mark, Primitive, placeholder, size_symbol, where

_PLAIN = {"pi": sympy.pi, "inf": sympy.oo, "nan": sympy.nan, "true": sympy.true, "false": sympy.false}
_SAME_ARGUMENTS = {**CLASSES, "where": where, "hypot": sympy.sqrt, "weighted": sympy.Mul, "within": lambda x: x}
_REDUCTIONS = {"sum": sympy.Sum, "product": sympy.Product, "amax": AxisMax, "amin": AxisMin}
_MARKS = {"void", *(name for name, operation in OPERATIONS.items() if operation.numpy == "{0}")}
_NOT_REAL = type(sympy.I) | type(sympy.zoo) | sympy.AccumBounds


def _size(size: str | int) -> sympy.Expr:
    return size_symbol(size) if isinstance(size, str) else sympy.Integer(size)


def axis_symbol(axis: Dim) -> Axis:
    return Axis(axis.name, _size(axis.size))


def _convert(node: Node, args: list[sympy.Expr]) -> sympy.Expr:
    axis = axis_symbol(node.attr) if isinstance(node.attr, Dim) else None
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
        case "irrational":
            return sympy.Float(sympy.Rational(node.attr), 36)
        case "size":
            return _size(node.attr)
        case "index":
            return axis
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
            return sympy.KroneckerDelta(*args[0].operands) * args[1]
        case "polynomial":
            return Primitive.of(f"polynomial{len(node.attr.double) - 1}", *args)
    if node.op in _PLAIN:
        return _PLAIN[node.op]
    if node.op in _REDUCTIONS:
        return _REDUCTIONS[node.op](*args, axis)
    if node.op in _SAME_ARGUMENTS:
        return _SAME_ARGUMENTS[node.op](*args)
    kind = Condition if node.op in CONDITIONS else Mark if node.op in _MARKS else Primitive
    return kind.of(node.op, *args, axis=axis)


def _real(node: Node, args: list[sympy.Expr]) -> sympy.Expr:
    """SymPy refuses Max(x, nan), and takes log(-1) for a complex number. Such operands are hidden from it."""
    with suppress(TypeError, ValueError):
        term = _convert(node, args)
        outermost = [term, *term.args, *(inner for arg in term.args for inner in arg.args)]
        if not any(isinstance(part, _NOT_REAL) for part in outermost):
            return term
    return _convert(node, [Mark.of("unevaluated", arg) for arg in args])


def to_sympy(root: Node) -> sympy.Expr:
    def converted() -> sympy.Expr:
        done: dict[Node, sympy.Expr] = {}
        for node in walk([root]):
            done[node] = _real(node, [done[arg] for arg in node.args])
        return done[root]

    return at_any_depth(converted)
