"""Lowered results in, the order of their work out. Every backend emits from these.

`by_need` orders the work for targets that compute on whole arrays, `stages` cuts it at matrix products, and
`nest` puts each node of a stage in the outermost loop that can hold it.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ..graph.interval import UNIT
from ..graph.node import REDUCTIONS, ZERO, Dim, Input, Node, inputs, walk
from ..graph.ranges import bounds
from ..language.program import Program
from ..runtime.locks import cached_property
from ..runtime.signature import operand_tensor

Need = frozenset[str]


def needs(results: Mapping[str, Node]) -> dict[Node, Need]:
    """For each node, the results that depend on it."""
    order = walk(results.values())
    found: dict[Node, Need] = dict.fromkeys(order, frozenset())
    for key, node in results.items():
        found[node] |= {key}
    for node in reversed(order):
        for arg in node.args:
            found[arg] |= found[node]
    return found


def by_need(results: Mapping[str, Node]) -> list[tuple[Need, list[Node]]]:
    """Nodes grouped by the results that need them, so that a call can skip what it does not want."""
    groups: dict[Need, list[Node]] = {frozenset([key]): [] for key in results}
    for node, need in needs(results).items():
        groups.setdefault(need, []).append(node)
    return sorted(groups.items(), key=lambda group: -len(group[0]))


class Tensor(NamedTuple):
    """A node that is written to memory."""

    name: str
    node: Node
    axes: tuple[Dim, ...]


@dataclass
class Stages:
    steps: list[list[Tensor] | tuple[Tensor, str, str]] = field(default_factory=list)  # fused, or a contraction
    terms: dict[str, tuple[tuple[str, ...], ...]] = field(default_factory=dict)  # results that are sums of products


def _tests_a_matrix(node: Node) -> bool:
    """Such a test gets a stage of its own, or it would be made again for every row of the batch."""
    if node.op != "any" or any(part.op in REDUCTIONS for part in walk(node.args)):
        return False
    return len(read := inputs([node])) == 1 and len(read[0].axes) > 1


def stages(program: Program, results: Mapping[str, Node]) -> Stages:
    """Fuse all but the contractions. A later stage computes again whatever else it shares with an earlier one."""
    plan, declared = Stages(), {node: operand_tensor(node.attr.name) for node in program.operands}
    stored: dict[Node, str] = dict(declared)
    fused: list[Tensor] = []
    contractions: list[tuple[Tensor, str, str]] = []
    prefix = "t" + "_" * max((len(name) for name in program.signature.names if name.startswith("t ")), default=0)

    def temporary(node: Node) -> Tensor:
        return Tensor(f"{prefix} {len(stored)}", node, tuple(a for a in program.layout if a in node.axes))

    def store(node: Node) -> str:
        if node not in stored:
            fused.append(temporary(node))
            stored[node] = fused[-1].name
        return stored[node]

    cut: dict[Node, Node] = {}
    for node in walk(results.values()):
        cut[node] = Node(node.op, tuple(cut[arg] for arg in node.args), node.attr)
        if node.op == "contract":
            a, b = map(store, cut[node].args)
            contractions.append((tensor := temporary(cut[node]), a, b))
            cut[node] = Node("input", attr=Input(tensor.name, tensor.axes, bounds(node)))
            stored[cut[node]] = tensor.name
        elif _tests_a_matrix(node):
            plan.steps.append([tensor := temporary(Node("indicator", (node,)))])
            read = Node("input", attr=Input(tensor.name, tensor.axes, UNIT))
            cut[node], stored[read] = Node("less", (ZERO, read)), tensor.name
    for key, node in results.items():
        if node.op == "parts":
            plan.terms[key] = tuple(tuple(map(store, t.args if t.op == "outer" else [t])) for t in cut[node].args)
        else:
            fused.append(Tensor(key, cut[node], program.dims(program.signature.results.get(key, ()))))

    # Tensors are fused when they read the same contractions. A matrix must not inherit a batch that it lacks.
    position = {tensor.name: i for i, (tensor, _, _) in enumerate(contractions)}
    groups: dict[tuple, list[Tensor]] = {}
    for tensor in fused:
        names = sorted({x.attr.name for x in inputs([tensor.node])})
        after = sorted((position[name] for name in names if name in position), reverse=True)
        groups.setdefault((tuple(after), tuple(names) if contractions and len(tensor.axes) > 1 else ()), []).append(
            tensor
        )
    for done in range(-1, len(contractions)):
        plan.steps += [contractions[done]] if done >= 0 else []
        plan.steps += [group for (after, _), group in groups.items() if max(after, default=-1) == done]
    return plan


@dataclass
class Loop:
    """A pass along an axis, or a look at the one position that `label` picks."""

    axis: Dim
    label: Node | None
    reductions: list[Node]
    body: Block


@dataclass
class Block:
    steps: list[Node | Loop]
    stores: list[Tensor]  # written at the end

    @cached_property
    def is_innermost(self) -> bool:
        return not any(isinstance(step, Loop) for step in self.steps)


def _ready(roots: Sequence[Node], visible: frozenset[Dim]) -> list[Node]:
    """The largest parts of `roots` that can be computed with only the `visible` axes fixed."""
    found: dict[Node, None] = {}
    seen, stack = set(), [(root, visible) for root in reversed(roots)]
    while stack:
        node, axes = state = stack.pop()
        if node.axes <= axes:
            found[node] = None
        elif state not in seen:
            seen.add(state)
            stack += [(arg, axes - {node.attr} if node.op in REDUCTIONS else axes) for arg in reversed(node.args)]
    return list(found)


def nest(
    tensors: Sequence[Tensor],
    values: Sequence[Node] = (),
    fixed: frozenset[Dim] = frozenset(),
    known: frozenset[Node] = frozenset(),
) -> Block:
    """The block that computes `values` and writes `tensors`, inside loops over the `fixed` axes."""
    here = [t for t in tensors if set(t.axes) <= fixed]
    deeper = [t for t in tensors if t not in here]

    def operands(node: Node) -> Sequence[Node]:
        return [*_ready(node.args[:1], fixed - {node.attr}), *node.args[1:]] if node.op in REDUCTIONS else node.args

    # A node's phase is the number of loops that must finish before it. Loops of one phase and axis fuse.
    phase: dict[Node, int] = dict.fromkeys(known, 0)
    order = []
    stack = [*values, *_ready([t.node for t in tensors], fixed)][::-1]
    while stack:
        if missing := [n for n in operands(stack[-1]) if n not in phase and stack[-1] not in phase]:
            stack += reversed(missing)
        elif (node := stack.pop()) not in phase:
            phase[node] = max((phase[n] for n in operands(node)), default=0) + (node.op in REDUCTIONS)
            order.append(node)

    loops: dict[tuple, tuple[list[Node], list[Tensor]]] = {}
    for node in order:
        if node.op in REDUCTIONS:
            label = node.args[1] if node.op == "gather" else None
            loops.setdefault((phase[node], node.attr, label), ([], []))[0].append(node)
    for tensor in deeper:
        after = max((phase[n] for n in _ready([tensor.node], fixed)), default=0)
        axis = next(axis for axis in tensor.axes if axis not in fixed)
        loops.setdefault((after + 1, axis, None), ([], []))[1].append(tensor)

    steps: list[Node | Loop] = []
    done = set(known)
    for current in range(max([*phase.values(), *(key[0] for key in loops)], default=0) + 1):
        for (when, axis, label), (reductions, written) in loops.items():
            if when == current:
                outside = frozenset(node for node in done if axis not in node.axes)
                body = nest(written, [node.args[0] for node in reductions], fixed | {axis}, outside)
                steps.append(Loop(axis, label, reductions, body))
        steps += [node for node in order if phase[node] == current and node.op not in REDUCTIONS]
        done.update(node for node in order if phase[node] == current)
    return Block(steps, here)
