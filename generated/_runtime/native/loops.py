"""Effects in, the loops that carry them out out. Each value goes in the outermost loop that can hold it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from .values import Value, walk


class Effect(NamedTuple):
    """A write to memory, which happens once for each position along its axes."""

    op: str  # "store", "accumulate" or "report"
    args: tuple[Value, ...]
    axes: tuple[int, ...]  # outermost first


class Loop(NamedTuple):
    axis: int
    folds: list[Value]
    recalled: frozenset[Value]  # what an earlier pass along the axis has kept
    body: Block


class Block(NamedTuple):
    steps: list[Value | Loop]
    effects: list[Effect]


def _invariant(roots: Sequence[Value], fixed: frozenset[int]) -> list[Value]:
    """The largest parts of the roots that vary along no other axes than the fixed ones."""
    found: dict[Value, None] = {}
    seen, stack = set[Value](), list(reversed(roots))
    while stack:
        if (value := stack.pop()).axes <= fixed:
            found[value] = None
        elif value not in seen:
            seen.add(value)
            stack += reversed(value.args)
    return list(found)


def _phases(roots: Sequence[Value], fixed: frozenset[int], known: frozenset[Value]) -> dict[Value, int]:
    """For each value of a block, operands first, the number of loops that must finish before it."""
    phases: dict[Value, int] = {}
    stack = list(reversed(roots))
    while stack:
        if (value := stack[-1]) in phases or value in known:
            stack.pop()
            continue
        operands = _invariant(value.args, fixed - {value.attr.axis}) if value.op == "fold" else value.args
        if missing := [x for x in operands if x not in phases and x not in known]:
            stack += reversed(missing)
        else:
            phases[value] = max([phases.get(x, 0) for x in operands], default=0) + (value.op == "fold")
    return phases


def nest(
    effects: Sequence[Effect],
    values: Sequence[Value] = (),
    fixed: frozenset[int] = frozenset(),
    known: frozenset[Value] = frozenset(),
) -> Block:
    """The block that computes the values and has the effects, inside loops along the fixed axes."""
    needs = [_invariant(effect.args, fixed) for effect in effects]
    phases = _phases([*values, *(x for own in needs for x in own)], fixed, known)

    # Loops of one phase and axis fuse.
    loops: dict[tuple[int, int], tuple[list[Value], list[Effect]]] = {}
    for value in (x for x in phases if x.op == "fold"):
        loops.setdefault((phases[value], value.attr.axis), ([], []))[0].append(value)
    last = max(phases.values(), default=0) + 1
    for effect, own in zip(effects, needs):
        if axes := [axis for axis in effect.axes if axis not in fixed]:
            after = max([phases.get(x, 0) for x in own], default=0)
            loops.setdefault((after + 1 if axes[0] < 0 else last, axes[0]), ([], []))[1].append(effect)

    steps: list[Value | Loop] = []
    done, kept = set(known), set[Value]()
    for phase in range(last + 1):
        for axis, (folds, inner) in ((axis, work) for (when, axis), work in loops.items() if when == phase):
            terms = [x for fold in folds for x in fold.args]
            recalled = frozenset(kept.intersection(walk([*terms, *(x for e in inner for x in e.args)], done)))
            recalled = recalled if axis < 0 else frozenset()
            body = nest(inner, terms, fixed | {axis}, recalled.union(done))
            steps.append(Loop(axis, folds, recalled, body))
            kept.update(x for x in body.steps if isinstance(x, Value) and x.op == "kept" and axis < 0)
        steps += [value for value, when in phases.items() if when == phase and value.op != "fold"]
        done.update(value for value, when in phases.items() if when == phase)
    return Block(steps, [effect for effect in effects if fixed.issuperset(effect.axes)])
