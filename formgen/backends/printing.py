"""What every target needs to turn a lowered graph into statements: names, parentheses, literals, templates."""

import dataclasses
import keyword
import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, NamedTuple

import jinja2

from ..graph.lowering import CONDITIONS
from ..graph.node import NUMBERS, Node, walk

TRANSPARENT = ("within", "frozen", "kink", "never")
_LONGEST_INLINED = 56

_ATOM = 9
_PRECEDENCE = {"or": 2, "and": 2, "less": 1, "at_most": 1, "equal": 1, "plus": 4, "minus": 4, "times": 5, "divide": 5}
_NOUNS = {"plus": "added", "minus": "difference", "times": "product", "divide": "ratio", "negative": "negated"}
_NOUNS |= {
    "sum": "total",
    "amax": "largest",
    "amin": "smallest",
    "absolute": "magnitude",
    "where": "chosen",
    "void": "checked",
}
_NOUNS |= {"product": "product_of", "gather": "picked", "contract": "dot", **dict.fromkeys(CONDITIONS, "mask")}


class Text(NamedTuple):
    code: str
    precedence: int = _ATOM


class Names:
    """Hands out identifiers that are plain ASCII, distinct, and free in the target language."""

    def __init__(self, reserved: Iterable[str]) -> None:
        self.taken = {*reserved, *keyword.kwlist}
        self._counts: Counter[str] = Counter()

    def __call__(self, wish: str) -> str:
        spelled = "".join(c if c.isascii() else unicodedata.name(c, "x").split()[-1].lower() for c in wish)
        name = stem = re.sub(r"^(?=\d|$)", "x", re.sub(r"[\W_]+", "_", spelled).strip("_"))
        while name in self.taken:
            self._counts[stem] += 1
            name = f"{stem}_{self._counts[stem] + 1}"
        self.taken.add(name)
        return name


class Printer:
    """Spells nodes. One that is used once and is short goes inside its user; the rest become statements."""

    def __init__(self, roots: Sequence[Node], names: Names) -> None:
        self.names = names
        self.uses = Counter(
            self.unwrapped(arg) for node in walk(roots) if node.op not in TRANSPARENT for arg in node.args
        )
        self.uses.update(map(self.unwrapped, roots))

    @staticmethod
    def unwrapped(node: Node) -> Node:
        while node.op in TRANSPARENT:
            node = node.args[0]
        return node

    def name(self, node: Node) -> str:
        """After the operation, and the argument that it acts on if it does so directly."""
        subjects = {self.unwrapped(arg) for arg in node.args if arg.op not in NUMBERS}
        subject = next(iter(subjects)) if len(subjects) == 1 else node
        noun = _NOUNS.get(node.op, node.op)
        return self.names(f"{noun}_{subject.attr.name}" if subject.op == "input" else noun)

    def stands_alone(self, node: Node, text: Text) -> bool:
        return bool(node.args) and (self.uses[node] > 1 or len(text.code) > _LONGEST_INLINED)

    @staticmethod
    def fill(node: Node, spelling: str, operands: Sequence[Text], attr: Any = None) -> Text:
        """A spelling with its operands, in parentheses where the order of operations needs them."""
        if node.op in _PRECEDENCE and spelling.startswith("{0} "):
            level = _PRECEDENCE[node.op]
            if level == 1 and node.args[0].op in NUMBERS:  # x > 0 reads better than 0 < x
                spelling, operands = spelling.replace("<", ">"), operands[::-1]
            needs = [level + (i > 0 or level < 4) for i in range(len(operands))]
            codes = [x.code if x.precedence >= max(need, 3) else f"({x.code})" for x, need in zip(operands, needs)]
            return Text(spelling[3:-3].join(codes), level)
        is_call = re.fullmatch(r"[\w.]+\(.*\)", spelling) or not operands
        is_bare = is_call and not re.search(r"\{\d\} ", spelling)  # an operator follows no operand
        codes = [x.code if is_bare or x.precedence == _ATOM else f"({x.code})" for x in operands]
        while len(codes) > 2 and "{2}" not in spelling:
            codes[:2] = [spelling.format(*codes[:2])]
        return Text(spelling.format(*codes, attr=attr), _ATOM if is_call else 0 if "?" in spelling else 6)


def literal(value: Any, module: str = "rt", indent: int = 0) -> str:
    """Python source for plain data and the runtime's dataclasses, which leave out their defaults."""
    if dataclasses.is_dataclass(value):
        fields = [(f, getattr(value, f.name)) for f in dataclasses.fields(value)]
        unset = {f.name: f.default_factory() if callable(f.default_factory) else f.default for f, _ in fields}
        items = [
            ("" if unset[f.name] is dataclasses.MISSING else f"{f.name}=", v) for f, v in fields if v != unset[f.name]
        ]
        ends = f"{module}.{type(value).__name__}(", ")"
    elif isinstance(value, dict):
        items, ends = [(literal(key) + ": ", v) for key, v in value.items()], ("{", "}")
    elif isinstance(value, tuple | list):
        items, ends = [("", v) for v in value], ("(", ")") if isinstance(value, tuple) else ("[", "]")
    elif isinstance(value, float) and not math.isfinite(value):
        return repr(value).replace("inf", "rt.inf").replace("nan", "rt.nan")
    elif isinstance(value, str) and not set(value) & set("'\""):
        return ascii(value).replace("'", '"')
    else:
        return ascii(value)
    codes = [label + literal(item, module, indent + 4) for label, item in items]
    line = ends[0] + ", ".join(codes) + "," * (len(codes) == 1 and ends[0] == "(") + ends[1]
    if len(line) + indent <= 96 and "\n" not in line:
        return line
    return ends[0] + "".join(f"\n{' ' * (indent + 4)}{code}," for code in codes) + f"\n{' ' * indent}{ends[1]}"


def docstring(text: str) -> str:
    """Any text as a triple-quoted string."""
    lines = (line.rstrip().replace("\\", "\\\\").replace('"', '\\"') for line in text.split("\n"))
    body = "\n".join("".join(c if c.isprintable() else ascii(c)[1:-1] for c in line) for line in lines)
    return f'"""{body}\n"""' if "\n" in body else f'"""{body}"""'


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__, "."),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(literal=literal, docstring=docstring)
    return environment


def render(template: str, /, **values: Any) -> str:
    return _environment().get_template(template).render(**values)
