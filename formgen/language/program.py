"""A formula as the rest of the compiler sees it: a signature and graphs."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import sympy

from ..errors import FormulaError
from ..graph.interval import Interval
from ..graph.lowering import CONDITIONS
from ..graph.node import Dim, Input, Node, in_order, table, walk
from ..runtime.locks import cached_property, fields_only
from ..runtime.signature import Argument, Domain, Signature
from .arguments import by_name, declare, in_terms_of, variable
from .axes import find_axes
from .from_sympy import Translator
from .functions import as_number
from .isolation import as_written
from .parsing import narrowed, parse_domain, parse_expression


@dataclass(frozen=True)
class Program:
    signature: Signature
    outputs: tuple[Node, ...]
    assumptions: tuple[Node, ...] = ()
    requirements: tuple[Node, ...] = ()  # those assumptions whose very border gives NaN
    ranges: tuple[Domain, ...] = ()  # one for each output, if the author stated them
    doc: str = ""
    is_searched: bool = True  # as a whole, or else region by region between its matrix products
    origin: str = field(default="", compare=False)  # its name and place, for messages

    __getstate__ = fields_only

    def dims(self, names: Sequence[str]) -> tuple[Dim, ...]:
        return tuple(Dim(name, self.signature.sizes[name]) for name in names)

    @cached_property
    def layout(self) -> tuple[Dim, ...]:
        return self.dims(list(self.signature.sizes))

    @cached_property
    def operands(self) -> tuple[Node, ...]:
        """The input node of each argument, then of each cotangent."""
        return tuple(input_node(a, self.dims(a.axes)) for a in self.signature.operands)

    @cached_property
    def digest(self) -> str:
        """The same for two programs just when they compile to the same kernel."""
        rows, roots = table([*self.outputs, *self.assumptions, *self.requirements])
        graph = [(op, _exactly(attr), args) for op, attr, args in rows]
        content = (self.signature, self.ranges, self.doc, self.is_searched, graph, roots)
        return hashlib.sha256(repr(content).encode()).hexdigest()


def _exactly(attr: Any) -> Any:
    if hasattr(attr, "denominator"):
        return f"{attr.numerator:x}/{attr.denominator:x}"  # decimal text has a length limit
    return [_exactly(part) for part in attr] if isinstance(attr, tuple) else attr


def input_node(argument: Argument, axes: tuple[Dim, ...]) -> Node:
    """An argument's node. Its interval takes in the ends as float32 rounds them."""
    ends = [argument.domain.lo, argument.domain.hi]
    ends += [float(np.float32(end)) for end in ends if 1e-37 < abs(end) < 1e38]
    whole = not argument.domain.continuous and all(member % 1 == 0 for member in argument.domain.members)
    return Node("input", attr=Input(argument.name, axes, Interval(min(ends), max(ends)), whole))


def labels(outputs: Sequence[Node]) -> list[tuple[Node, Dim]]:
    """Each argument that selects along an axis, with that axis."""
    pairs = (sides for node in walk(outputs) if node.op == "equal" for sides in (node.args, node.args[::-1]))
    return [(label, index.attr) for index, label in pairs if index.op == "index" and label.op == "input"]


def _listed(items: Any) -> list:
    return list(items) if isinstance(items, list | tuple | sympy.Tuple) else [] if items is None else [items]


def _expression(value: Any) -> sympy.Basic:
    try:
        expression = sympy.sympify(value, strict=True)
    except sympy.SympifyError:
        expression = None
    if not isinstance(expression, sympy.Expr | sympy.logic.boolalg.Boolean) or getattr(expression, "is_Matrix", False):
        remedy = "; is a `return` missing?" * (value is None)
        raise FormulaError(f"expected a SymPy expression or a tuple of them, not {value!r}{remedy}")
    return expression


def _output_axes(outputs: Sequence[Node], layout: Sequence[Dim], wanted: Sequence[str]) -> tuple:
    if strays := set(wanted) - {axis.name for output in outputs for axis in output.axes}:
        raise FormulaError(f"`out_axes` names {min(strays)}, which is not an axis of the result")
    order = list(dict.fromkeys([*wanted, *(axis.name for axis in layout)]))
    return tuple(tuple(sorted((axis.name for axis in output.axes), key=order.index)) for output in outputs)


@as_written()
def make_program(
    result: Any,
    symbols: Any,
    *,
    name: str,
    origin: str,
    domain: Mapping | None = None,
    range: Any = None,
    assume: Any = None,
    requires: Any = None,
    out_axes: Any = None,
    defaults: Mapping[str, float] = {},
    doc: str = "",
) -> Program:
    """Translate an expression, or a tuple of them, in the given symbols (by default all, sorted by name)."""
    expressions = [_expression(e) for e in _listed(result) or [result]]
    given = _listed(symbols)
    axes = find_axes([*(s for s in given if isinstance(s, sympy.Indexed)), *expressions])
    declared = declare(None if symbols is None else given, expressions, axes)
    domains = by_name(domain, list(declared), "domain")
    arguments, nodes = [], {}
    for n, term in declared.items():
        dims = tuple(axes.indices[index] for index in getattr(term, "indices", ()))
        if len(set(dims)) < len(dims):
            raise FormulaError(f"declare {n} with distinct axes, not as {term}")
        allowed = narrowed(parse_domain(domains[n]) if n in domains else Domain(), term)
        if n in defaults and (defaults[n] < allowed.lo or defaults[n] > allowed.hi):
            raise FormulaError(f"the default of {n} is outside its domain {allowed}; change one of them")
        arguments.append(Argument(n, tuple(axis.name for axis in dims), allowed, defaults.get(n)))
        nodes[variable(term)] = input_node(arguments[-1], dims)

    stated = [*_listed(assume), *_listed(requires)]
    relations = [parse_expression(r, declared) if isinstance(r, str) else _expression(r) for r in stated]
    translate = Translator(nodes, axes)
    outputs = tuple(as_number(translate(e)) for e in expressions)
    assumptions = tuple(translate(in_terms_of(relation, declared, axes)) for relation in relations)
    for relation, node in zip(relations, assumptions):
        if node.op not in CONDITIONS:
            raise FormulaError(f"`assume` and `requires` take relations such as a < b, not {relation}")

    carried = [axis for node in nodes.values() for axis in node.attr.axes]
    layout = list(dict.fromkeys([*carried, *in_order(axes.indices.values())]))
    ranges = tuple(map(parse_domain, _listed(range)))
    if len(ranges) not in (0, 1, len(outputs)):
        raise FormulaError(f"`range` has {len(ranges)} entries for {len(outputs)} outputs")
    signature = Signature(
        name,
        tuple(arguments),
        _output_axes(outputs, layout, [str(axis) for axis in _listed(out_axes)]),
        dict(layout),
        isinstance(result, list | tuple | sympy.Tuple),
        tuple(map(str, relations)),
        any(node.op == "index" for node in walk(outputs)),
    )
    ranges *= len(outputs) if len(ranges) == 1 else 1
    return Program(signature, outputs, assumptions, assumptions[len(_listed(assume)) :], ranges, doc, origin=origin)
