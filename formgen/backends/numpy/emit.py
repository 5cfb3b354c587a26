"""A stabilised formula in, the Python source of its NumPy kernel and of its careful path out."""

from collections.abc import Mapping
from typing import NamedTuple

from ...graph.lowering import CONDITIONS, to_float
from ...graph.node import FALSE, INF, NUMBERS, Dim, Node, walk
from ...graph.operations import OPERATIONS, wide_spelling
from ...graph.ranges import bounds
from ...language.program import Program
from ...runtime.signature import check_of
from ...stability.stabilise import Stabilised
from ..printing import TRANSPARENT, Names, Printer, Text, literal, render
from ..python import RESERVED, function_name, render_kernel
from ..schedule import by_need

# A bare Python number takes its dtype from an array beside it in these operations.
_WEAKLY_TYPED = {"plus", "minus", "times", "divide", "less", "at_most", "equal", "maximum", "minimum", "where", "power"}


class Section(NamedTuple):
    """Statements that run when the condition holds, or always if it is empty."""

    condition: str
    lines: list[str]


def _expectations(check: Node) -> list[Node]:
    """A check as calls that raise if it fails. Most take one pass to find the least or the most of an array."""
    found, pending = [], [check]
    while pending:
        node = pending.pop()
        a, b = (node.args[0] if node.op == "not" else node).args[:2] if _compares(node) else (FALSE, FALSE)
        if node.op in ("never", "any", "or", "false"):
            pending += reversed(node.args)
        elif node.op == "isnan":
            found.append(Node("expect", node.args, ("expect_at_least", "-np.inf")))
        elif node.op == "not" and b is INF and a.op == "absolute":
            signs = [f"sign={sign}"] if (sign := bounds(a.args[0]).sign) else []
            found.append(Node("expect", a.args, ("expect_finite", *signs)))
        elif node.op == "less" and b.op in (*NUMBERS, "tiny"):
            found.append(Node("expect", (a, b), ("expect_at_least",)))
        elif node.op == "less" and a.op in NUMBERS:
            found.append(Node("expect", (b, a), ("expect_at_most",)))
        else:
            found.append(Node("expect", (node,), ("never",)))
    return list(dict.fromkeys(found))


def _compares(node: Node) -> bool:
    return (node.args[0] if node.op == "not" else node).op == "less"


class NumpyPrinter(Printer):
    def __init__(self, program: Program, results: Mapping[str, Node]) -> None:
        self.results = {key: node for key, node in results.items() if node.op != "never"}
        self.checks = {key: _expectations(results.get(check_of(key), FALSE)) for key in self.results}
        self.needed = {key: Node("needs", (node, *self.checks[key])) for key, node in self.results.items()}
        super().__init__([root for node in self.needed.values() for root in node.args], Names(RESERVED))
        self.program, self.declared = program, {a.name: a for a in program.signature.operands}
        self.parameters = {a.name: self.names(a.name) for a in program.signature.operands}
        self.texts: dict[Node, Text] = {}

    def sections(self) -> list[Section]:
        sections = []
        for need, nodes in by_need(self.needed):
            lines = []
            for node in nodes:
                if node.op == "needs":
                    continue
                if node.op == "expect":
                    function, *options = node.attr
                    listed = [self.typed(node.args[0]).code, *(self.texts[x].code for x in node.args[1:]), *options]
                    lines.append(f"arrays.{function}({', '.join(listed)})")
                    continue
                self.texts[node] = text = self.texts[node.args[0]] if node.op in TRANSPARENT else self.spell(node)
                if node.op not in TRANSPARENT and self.stands_alone(node, text):
                    self.texts[node] = Text(self.name(node))
                    lines.append(f"{self.texts[node].code} = {text.code}")
            keys = [literal(key) for key in self.results if key in need]
            if len(keys) == 1:
                lines.append(f"results[{keys[0]}] = {self.typed(self.results[min(need)]).code}")
            always = len(keys) == len(self.results) or not need.isdisjoint(("required", "admitted"))
            test = f"{keys[0]} in call.want" if len(keys) == 1 else f"call.want & {{{', '.join(keys)}}}"
            sections += [Section("" if always else test, lines)] * bool(lines)
        return sections

    def _is_bare(self, node: Node) -> bool:
        node = self.unwrapped(node)
        return node.op in (*NUMBERS, "inf", "nan") or (node.op == "negative" and self._is_bare(node.args[0]))

    def typed(self, node: Node) -> Text:
        return Text(f"call.real({self.texts[node].code})") if self._is_bare(node) else self.texts[node]

    def number(self, node: Node) -> Text:
        value = to_float(node.attr)
        return Text(repr(value).replace("inf", self.spelling(INF)), 6 if value < 0 else 9)

    def spelling(self, node: Node) -> str:
        return OPERATIONS[node.op].numpy

    def spell(self, node: Node) -> Text:
        if node.op in NUMBERS:
            return self.number(node)
        if node.op == "input":
            declared = self.declared[node.attr.name]
            name, axes = self.parameters[declared.name], tuple(axis.name for axis in node.attr.axes)
            return Text(
                name if axes == declared.axes else f"call.view({name}, {literal(declared.axes)}, {literal(axes)})"
            )
        if node.op == "parts":
            return Text(f"({', '.join(self.typed(arg).code for arg in node.args)},)")
        beside_array = any(not self._is_bare(arg) and arg.op not in CONDITIONS for arg in node.args)
        weak = node.op == "negative" or (
            beside_array and node.op in _WEAKLY_TYPED and len(node.args) <= 2 + (node.op == "where")
        )
        attr = node.attr[:2] if node.op == "polynomial" else node.attr
        if isinstance(attr, Dim):
            layout = self.program.layout
            attr = attr.name if node.op == "index" else layout.index(attr) - len(layout)
        return self.fill(
            node,
            self.spelling(node),
            [self.texts[a] if weak else self.typed(a) for a in node.args],
            literal(attr, indent=12),
        )


class WidePrinter(NumpyPrinter):
    def _is_bare(self, node: Node) -> bool:
        return False

    def number(self, node: Node) -> Text:
        parts = [str(n) if abs(n) < 10**18 else hex(n) for n in node.attr.as_integer_ratio()]
        return Text(
            f"wide.constant({', '.join(parts[: 1 + (parts[1] != '1')])}{', exact=False' * (node.op != 'const')})"
        )

    def spelling(self, node: Node) -> str:
        return wide_spelling(node)


def kernel_source(stabilised: Stabilised, home: str) -> str:
    program, attempt = stabilised.program, stabilised.flagged
    printer = NumpyPrinter(program, stabilised.fast)
    return render_kernel(
        "numpy/templates/kernel.py.j2",
        program,
        home,
        contracts=any(node.op in ("contract", "outer") for node in walk(stabilised.fast.values())),
        parameters=printer.parameters.values(),
        sections=printer.sections(),
        attempt=attempt and NumpyPrinter(program, attempt.results).sections(),
        minds_underflow=attempt and attempt.minds_underflow,
    )


def careful_source(stabilised: Stabilised) -> str:
    name = function_name(stabilised.program)
    variants = {"for_series": stabilised.for_series}
    if stabilised.thorough != stabilised.careful:
        variants["with_alternatives"] = stabilised.thorough
    graphs = {name: stabilised.careful} | {f"_{name}_{variant}": results for variant, results in variants.items()}
    printers = {function: WidePrinter(stabilised.program, results) for function, results in graphs.items()}
    return render(
        "numpy/templates/careful.py.j2",
        name=name,
        variants=variants,
        parameters=printers[name].parameters.values(),
        functions={function: printer.sections() for function, printer in printers.items()},
        report=stabilised.report,
    )
