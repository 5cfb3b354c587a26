"""A program in, the entries of its Jacobian as LaTeX equations out."""

from collections.abc import Sequence

from ...graph.build import both, equal, index, rebuild, rename_axes, transform, where
from ...graph.gradient import gradient
from ...graph.node import FALSE, ZERO, Dim, Node, walk
from ...graph.operations import meaning
from ...language.program import Program
from ...language.to_sympy import to_sympy
from ...stability.derivatives import Identities
from .latex import latex, output_names

_LONGEST = 160  # nodes, counted as a tree


def _tree_size(root: Node) -> int:
    sizes: dict[Node, int] = {}
    for node in walk([root]):
        sizes[node] = 1 + sum(sizes[arg] for arg in node.args)
    return sizes[root]


def _plain(node: Node) -> Node:
    """Without the marks, shifts and borders that only kernels need."""
    match node.op:
        case "weighted":
            return node.args[0] * node.args[1]
        case "within":
            return node.args[0]
        case "frozen":
            return ZERO if node.args[0].op == "amax" else node.args[0]
        case "where" if node.args[0].op == "equal" and node.args[0].args[1] is ZERO:
            return node.args[2]
        case "and" if any(part.op == "less" and part.args[1].op == "inf" for part in node.args):
            return FALSE  # the test for a kink
    return meaning(node) if node.op in ("log_softmax_pullback", "hypot") else node


def _renamed(root: Node, old: Dim, new: Dim) -> Node:
    """With the free axis `old` as `new`."""
    done: dict[Node, Node] = {}
    for node in walk([root], leaf=lambda n: old not in n.axes):
        if old not in node.axes or not node.args:
            done[node] = rename_axes(node, {old: new}) if old in node.axes else node
        else:
            done[node] = rebuild(
                Node(node.op, node.args, new if node.attr == old else node.attr), [done[a] for a in node.args]
            )
    return done[root]


def _sifted(node: Node) -> Node:
    """A sum that a Kronecker delta picks from is the picked term."""
    if node.op == "sum" and node.args[0].op == "where" and node.args[0].args[2] is ZERO:
        condition, body, _ = node.args[0].args
        tests = condition.args if condition.op == "and" else (condition,)
        for test in tests:
            if test.op == "equal" and index(node.attr) in test.args and {side.op for side in test.args} == {"index"}:
                (other,) = set(test.args) - {index(node.attr)}
                return _renamed(where(both(*set(tests) - {test}), body, 0), node.attr, other.attr)
    return node


def _entry(output: Node, axes: Sequence[Dim], argument: Node) -> Node:
    """The derivative of the output's element at the primed axes."""
    tidy = Identities().plain
    picked = where(both(*(equal(index(axis), index(Dim(axis.name + "'", axis.size))) for axis in axes)), 1, 0)
    entry = tidy(transform([gradient([(tidy(output), picked, axes)], argument)], _plain)[0])
    return tidy(transform([entry], _sifted)[0])


def gradient_latex(program: Program) -> list[str]:
    """One equation for each output and argument, if it is short enough to read."""
    signature, equations = program.signature, []
    for output, name, axes in zip(program.outputs, output_names(program, "'"), signature.outputs):
        for argument in (program.operands[i] for i in signature.gradients.values()):
            if _tree_size(entry := _entry(output, program.dims(axes), argument)) <= _LONGEST:
                equations.append(
                    rf"\frac{{\partial {name}}}{{\partial {latex(to_sympy(argument))}}} = {latex(to_sympy(entry))}"
                )
    return equations
