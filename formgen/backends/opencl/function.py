"""A fused stage in, one OpenCL C function out. The macros of `loops.cl` let it serve both schedules."""

import operator
import re
from collections.abc import Mapping, Sequence
from functools import reduce
from typing import NamedTuple

from ...graph.lowering import CONDITIONS, to_float
from ...graph.node import NUMBERS, Dim, Node, inputs, walk
from ...graph.operations import OPERATIONS
from ...graph.ranges import narrower
from ...language.program import Program
from ..printing import TRANSPARENT, Names, Printer, Text, render
from ..schedule import Block, Loop, Tensor, needs, nest

_WORTH_KEEPING = 15  # the cost of an exponential


class Fold(NamedTuple):
    start: str
    step: str  # takes the accumulator and a term
    across: str  # folds over lanes and work-items
    pads: bool = False  # whether lanes that an earlier vector had must hold `start`


_FOLDS = {
    "sum": Fold("R(0.0)", "{0} += {1};", "fg_total", pads=True),
    "product": Fold("R(1.0)", "{0} = fg_times({0}, {1});", "fg_product", pads=True),
    "amax": Fold("-FG_INF", "{0} = fg_maximum({1}, {0});", "fg_largest"),
    "amin": Fold("FG_INF", "{0} = fg_minimum({1}, {0});", "fg_smallest"),
    "most": Fold("-FG_INF", "{0} = fg_most({0}, {1});", "fg_largest"),
    "any": Fold("0", "{0} |= {1};", "fg_anywhere"),
    "gather": Fold("FG_NAN", "{0} = {1};", ""),
}


class Scope(NamedTuple):
    texts: dict[Node, Text]
    counters: dict[Dim, str]
    lanes: Dim | None = None  # the axis that vectors run along
    stashes: Mapping[Node, tuple[str, Block]] = {}


def _is_costly(node: Node) -> bool:
    return OPERATIONS[node.op].cost >= _WORTH_KEEPING


def _indented(head: str, lines: Sequence[str]) -> list[str]:
    return [head + " {", *("    " + line for line in lines), "}"]


def _row_gate(doubt: Node, axis: Dim) -> list[Node]:
    """Conditions on the whole row, one of which must hold for any element to be doubted; none if there are none."""
    gate = []
    for reason in doubt.args if doubt.op == "or" and axis in doubt.axes else [doubt]:
        needs = reason.args if reason.op == "and" and axis in reason.axes else [reason]
        if not (fixed := [part for part in needs if axis not in part.axes]):
            return []
        gate.append(fixed[0])
    return gate


class _CNames(Names):
    """C and its drivers reserve an open-ended set of words, but none that ends in an underscore."""

    def __call__(self, wish: str) -> str:
        name = super().__call__(wish)
        return name if re.fullmatch(r"[a-zA-Z]\d?|\w+_\d+", name) and name != "R" else name + "_"


class Function(Printer):
    ONCE, WORDS = "ONCE", 1  # the macro that remembers a value, and the vectors that this takes

    def __init__(self, program: Program, name: str, tensors: Sequence[Tensor]) -> None:
        roots = [tensor.node for tensor in tensors]
        super().__init__(roots, _CNames(()))
        self.uses.update(self.unwrapped(node.args[0]) for node in walk(roots) if node.op == "polynomial")
        self.program, self.function_name, self.tensors = program, name, tensors
        declared = {x.attr.name: x.attr.axes for x in program.operands}
        read = {x.attr.name: x.attr.axes for x in inputs(roots)}
        self.inputs = {name: axes for name, axes in (declared | read | declared).items() if name in read}
        self.elementwise = not any(t.axes for t in tensors) and not any(node.axes for node in walk(roots))
        self.reads: dict[Node, int] = {}  # a bit for each input that a node needs
        for node in walk(roots):
            own = 1 << list(self.inputs).index(node.attr.name) if node.op == "input" else 0
            self.reads[node] = reduce(operator.or_, (self.reads[arg] for arg in node.args), own)
        self.registers = (4 if self.elementwise else 2) if any(map(_is_costly, self.reads)) else 1
        self.memos = 0
        self.along: set[str] = set()  # the axes of its vector loops, once the source is written
        self.variables = {name: self.names(name) for name in self.inputs}
        self.targets = {t.name: self.names(t.name) for t in tensors}
        self.flags = {t.name: self.names(f"want {t.name}") for t in tensors}
        self.lengths = {axis: self.names(f"n_{axis.name}") for axis in program.layout}
        self.needs = needs({tensor.name: tensor.node for tensor in tensors})

    def source(self) -> str:
        parameters = [f"{'input' if axes else 'real'} {self.variables[name]}" for name, axes in self.inputs.items()]
        for tensor in self.tensors:
            kind = "mask *" if tensor.node.op == "never" else "real *" if self.elementwise else "output "
            flag = "" if self.elementwise else f", int {self.flags[tensor.name]}"
            parameters.append(kind + self.targets[tensor.name] + flag)
        parameters += [f"long {name}" for name in self.lengths.values()]
        return render(
            "opencl/templates/function.cl.j2",
            name=self.function_name,
            parameters=parameters,
            elementwise=self.elementwise,
            lines=self._block(nest(self.tensors), Scope({}, {})),
        )

    def _type(self, node: Node) -> str:
        return "mask" if node.op in CONDITIONS else "real"

    def _left(self, scope: Scope) -> str:
        assert scope.lanes
        return f"{scope.counters[scope.lanes]}_left"

    def _offset(self, axes: Sequence[Dim], scope: Scope) -> tuple[str, str]:
        """Where an element is, and the stride from lane to lane."""
        strides = [" * ".join(self.lengths[a] for a in axes[i + 1 :]) for i in range(len(axes))]
        offset = " + ".join(scope.counters[a] + f" * {s}" * bool(s) for a, s in zip(axes, strides))
        return offset or "0", " + ".join(s or "1" for a, s in zip(axes, strides) if a == scope.lanes)

    def _spell(self, node: Node, scope: Scope) -> Text:
        if node.op in NUMBERS:
            value = to_float(node.attr)
            return Text("-" * (value < 0) + f"R({abs(value)!r})".replace("R(inf)", "FG_INF"), 6 if value < 0 else 9)
        if node.op == "size":
            return Text(f"(real)((scalar){next(n for axis, n in self.lengths.items() if axis.size == node.attr)})")
        if node.op == "index":
            counter = scope.counters[node.attr]
            return Text(f"fg_positions({counter})" if node.attr == scope.lanes else f"(real)((scalar){counter})")
        if node.op == "input":
            name, (offset, stride) = self.variables[node.attr.name], self._offset(node.attr.axes, scope)
            if stride:
                return Text(f"fg_load({name} + {offset}, {stride})")
            return Text(f"(real)({name}[{offset}])" if node.axes else name)
        if node.op == "polynomial":
            x = scope.texts[node.args[0]].code
            steps = (
                reduce(lambda rest, c: f"fma({rest}, {x}, {c})", [f"R({c!r})" for c in cs[::-1]])
                for cs in node.attr[:2]
            )
            return Text("BY_PRECISION({}, {})".format(*steps))
        if node.op == "void" and scope.lanes and (gate := _row_gate(node.args[1], scope.lanes)):
            x, doubt = (scope.texts[arg].code for arg in node.args)
            return Text(f"UNLESS({' | '.join(f'({scope.texts[part].code})' for part in gate)}, {doubt}, {x})")
        spelling = f"fg_{cheaper}({{0}})" if (cheaper := narrower(node)) else OPERATIONS[node.op].opencl
        return self.fill(node, spelling, [scope.texts[arg] for arg in node.args], node.attr)

    def stands_alone(self, node: Node, text: Text) -> bool:
        return text.code.startswith(f"{self.ONCE}(") or super().stands_alone(node, text)

    def _remembered(self, node: Node, text: Text) -> Text:
        """C compilers do not move a function with branches out of a loop, even if it only takes broadcast numbers."""
        varies = self.reads[node].bit_count() >= len(self.inputs.keys() & self.program.signature.names)
        if not self.elementwise or not _is_costly(node) or varies or len(self.inputs) > 62:
            return text
        self.memos += self.WORDS
        return Text(f"{self.ONCE}({self.memos // self.WORDS - 1}, {self.reads[node]:#x}, {text.code})")

    def _stashes(self, block: Block) -> dict[Node, tuple[str, Block]]:
        """Each costly node that several passes compute, with a name for its stash and the pass that fills it."""
        passes: dict[tuple[Node, Dim], list[Loop]] = {}
        for loop in block.steps:
            if isinstance(loop, Loop) and loop.body.is_innermost and loop.label is None:
                for node in loop.body.steps:
                    if isinstance(node, Node) and _is_costly(node):
                        passes.setdefault((node, loop.axis), []).append(loop)
        return {
            node: (self.names(f"kept {node.op}"), first.body)
            for (node, _), (first, *later) in passes.items()
            if later and self.needs[node] <= self._need(first) and len({a for n, a in passes if n is node}) == 1
        }

    def _block(self, block: Block, scope: Scope) -> list[str]:
        if not block.is_innermost:
            scope = scope._replace(stashes=self._stashes(block))
        lines = [f"STASH({name});" for name, _ in scope.stashes.values() if not block.is_innermost]
        for step in block.steps:
            if isinstance(step, Loop):
                lines += self._loop(step, scope)
            elif step.op in TRANSPARENT:
                scope.texts[step] = scope.texts[step.args[0]]
            elif scope.lanes and step in scope.stashes:
                (stash, filler), name, code = scope.stashes[step], self.name(step), self._spell(step, scope).code
                place = f"{stash}, {scope.counters[scope.lanes]}, {self.lengths[scope.lanes]}"
                lines += (
                    [f"real {name} = {code};", f"KEEP({place}, {name});"]
                    if filler is block
                    else [f"real {name} = KEPT({place}, {code});"]
                )
                scope.texts[step] = Text(name)
            else:
                scope.texts[step] = text = self._remembered(step, self._spell(step, scope))
                loaded = step.op == "input" and step.axes
                # What is computed outside a loop stays outside it.
                if loaded or self.stands_alone(step, text) or (step.args and not block.is_innermost):
                    name = self.names(f"{step.attr.name}_{min(step.axes).name}") if loaded else self.name(step)
                    lines.append(f"{self._type(step)} {name} = {text.code};")
                    scope.texts[step] = Text(name)
        return lines + [self._store(tensor, scope) for tensor in block.stores]

    def _store(self, tensor: Tensor, scope: Scope) -> str:
        name, value = self.targets[tensor.name], scope.texts[tensor.node].code
        if self.elementwise:
            return f"*{name} = {value};"
        want = self.flags[tensor.name]
        if tensor.node.op == "never":
            return f"if ({want}) *{name} |= {value};"
        place = f"{name} + {self._offset(tensor.axes, scope)[0]}" if tensor.axes else name
        store = f"fg_store({value}, {place}, {self._left(scope)}," if scope.lanes else f"fg_store_one({value}, {place},"
        return f"if ({want}) suspect |= {store} {want});"

    def _need(self, loop: Loop) -> set[str]:
        """The tensors that a loop works for."""
        nested = (self._need(step) for step in loop.body.steps if isinstance(step, Loop))
        return {tensor.name for tensor in loop.body.stores}.union(
            *nested, *(self.needs[node] for node in loop.reductions)
        )

    def _loop(self, loop: Loop, outer: Scope) -> list[str]:
        counter, length = self.names(loop.axis.name), self.lengths[loop.axis]
        vector = loop.body.is_innermost and loop.label is None
        self.along.update([loop.axis.name] * vector)
        visible = {node: text for node, text in outer.texts.items() if loop.axis not in node.axes}
        scope = Scope(visible, {**outer.counters, loop.axis: counter}, loop.axis if vector else None, outer.stashes)
        body = self._block(loop.body, scope)

        declarations, tallies, resets, carries, finishes = [], [], [], [], []
        for node in loop.reductions:
            of_magnitudes = node.op == "amax" and self.unwrapped(node.args[0]).op in ("absolute", "most")
            name, fold, term = (
                self.name(node),
                _FOLDS["most" if of_magnitudes else node.op],
                scope.texts[node.args[0]].code,
            )
            outer.texts[node] = Text(name)
            declarations.append(f"{'mask' if node.op == 'any' else 'real'} {name} = {fold.start};")
            if loop.label is not None:
                term = f"PICKED({counter}, {outer.texts[loop.label].code}, {term}, {name})"
            elif vector and fold.pads:
                term = f"fg_valid({term}, {self._left(scope)}, {fold.start})"
            body.append(fold.step.format(name, term))
            result = name
            if node.op == "sum":
                tally = self.names(f"{name}_tally")
                tallies.append(f"fg_tally {tally} = FG_EMPTY;")
                resets.append(f"{name} = R(0.0);")
                carries.append(f"fg_add(&{tally}, {name});")
                result = f"fg_settle({tally})"
            if vector or result != name:
                finishes.append(f"{name} = {f'{fold.across}({result}, team)' if vector else result};")

        if loop.label is not None:
            lines = _indented(f"PICK({counter}, {outer.texts[loop.label].code}, {length})", body)
        elif not vector:
            lines = _indented(
                f"for (long {counter} = 0; {counter} < {length}; {counter}++)", [*resets, *body, *carries]
            )
        elif tallies:
            inner = _indented(f"EACH({counter}, start, min(start + BLOCK, {length}))", body)
            lines = _indented(f"BLOCKS(start, {length})", [*resets, *inner, *carries])
        else:
            lines = _indented(f"EACH({counter}, 0, {length})", body)
        lines = [*tallies, *lines, *finishes]
        need = self._need(loop)
        wanted = " || ".join(flag for name, flag in self.flags.items() if name in need)
        return declarations + (_indented(f"if ({wanted})", lines) if len(need) < len(self.flags) else lines)
