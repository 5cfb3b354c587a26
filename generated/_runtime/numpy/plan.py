"""A tape in, straight-line Python that works in a few buffers out."""

import heapq
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from .. import arrays
from ..call import Call
from .tape import ALIAS, AMENDS, APART, IN_PLACE, Tape, Traced, anywhere

Slot = tuple[tuple[int, ...], np.dtype]  # a buffer's shape, with 2 for any longer dimension


class Plan(NamedTuple):
    """`run` takes the inputs, then any buffers. It gives the results, and whether they may hold a NaN."""

    run: Callable[..., tuple[list[Any], bool]]
    slots: list[Slot]
    homes: list[int | None]  # for each result, the buffer that it is computed in, if it has one to itself
    owned: list[tuple[int, ...] | None]  # and its shape, as in a slot, if it shares its memory with nothing


def plan_of(tape: Tape, results: Sequence[Any]) -> Plan:
    steps, gates = _ordered(list(tape.steps.values()), [*tape.effects, *results])
    homes = _buffers(steps, results)
    slots = {index: (step.shape, step.dtype) for step, index in homes.items()}
    sources = [_source(x) for x in results]
    is_own = [
        isinstance(x, Traced) and x.writes > ALIAS and not x.is_fixed and sum(x is y for y in sources) == 1
        for x in sources
    ]
    return Plan(
        _compiled(tape.inputs, steps, gates, homes, results),
        list(slots.values()),
        [homes.get(x) if own else None for x, own in zip(sources, is_own)],
        [x.shape if own else None for x, own in zip(results, is_own)],
    )


def as_written(function: Callable, call: Call, operands: Sequence[Any]) -> Plan:
    """For a function too long to be worth recording. An operand that is None here is a plain 1, and is left out."""
    is_given, nothing = [x is not None for x in operands], [None] * len(call.keys)

    def run(call: Call, *given: Any) -> tuple[list[Any], bool]:
        inputs = (np.asarray(x, call.dtype) for x in given)
        found = function(
            *(next(inputs) if is_there else call.real(1) for is_there in is_given), call=call, arrays=arrays
        )
        results = [np.asarray(found[key]) for key in call.keys]
        return results, any(map(arrays.has_nan, results))

    return Plan(run, [], [*nothing], [*nothing])


def _traced(xs: Sequence[Any]) -> list[Traced]:
    return [x for x in xs if isinstance(x, Traced)]


def _source(x: Any) -> Any:
    """What holds the memory of a result, unless that is amended."""
    while isinstance(x, Traced) and x.writes == AMENDS:
        x = x.args[0]
    return x


def _ordered(steps: Sequence[Traced], roots: Sequence[Any]) -> tuple[list[Traced], dict[Traced, Traced]]:
    """The steps that matter. Those behind a gate come just before the step that has it, and are mapped to that."""
    behind: dict[Traced, Traced | None] = dict.fromkeys(_traced(roots))
    for step in (step for step in reversed(steps) if step in behind):
        for position, arg in enumerate(step.args):
            own = step if step.writes == AMENDS and position == 1 and step.args[3:] else behind[step]
            if isinstance(arg, Traced):
                stays = arg.is_fixed or arg.writes == AMENDS or behind.get(arg, own) is not own
                behind[arg] = None if stays else own
    times = {step: time for time, step in enumerate(steps) if step in behind}
    gates = {step: gated for step in times if (gated := behind[step]) is not None}
    return sorted(times, key=lambda step: (times[gates.get(step) or step], times[step])), gates


def _buffers(steps: Sequence[Traced], results: Sequence[Any]) -> dict[Traced, int]:
    """The buffer of each step that needs one: the free one that was used last, as it is likeliest to be cached."""
    last: dict[Traced, float] = dict.fromkeys(_traced(results), np.inf)  # when its memory is last needed
    for time, step in reversed(list(enumerate(steps))):
        for position, arg in enumerate(step.args):
            is_shared = step.writes == ALIAS or (step.writes == AMENDS and not position)
            if isinstance(arg, Traced):
                last[arg] = max(last.get(arg, 0), time, last[step] + 0.5 if is_shared else 0)
    homes, count, kinds = dict[Traced, int](), 0, dict[Slot, tuple[list, list[int]]]()
    for time, step in enumerate(steps):
        if step.writes >= APART:
            busy, free = kinds.setdefault((step.shape, step.dtype), ([], []))
            while busy and busy[0][0] < time:
                free.append(heapq.heappop(busy)[1])
            if busy and busy[0][0] == time and step.writes == IN_PLACE:
                free.append(heapq.heappop(busy)[1])
            homes[step] = index = free.pop() if free else count
            count = max(count, index + 1)
            heapq.heappush(busy, (last[step], index))
    return homes


def _compiled(
    inputs: Sequence[Traced],
    steps: Sequence[Traced],
    gates: Mapping[Traced, Traced],
    homes: Mapping[Traced, int],
    results: Sequence[Any],
) -> Callable:
    """What depends on plain numbers alone is kept for as long as they are the very same objects."""
    names = {id(x): f"b{homes[x]}" if x in homes else f"v{i}" for i, x in enumerate([*inputs, *steps])}
    numbers = [x for x in inputs if x.is_fixed]
    namespace: dict[str, Any] = {"asarray": np.asarray, "count_nonzero": np.count_nonzero}

    def name(x: Any) -> str:
        if id(x) not in names:
            namespace[names.setdefault(id(x), f"c{len(names)}")] = x
        return names[id(x)]

    def body(fixed: bool) -> Iterator[str]:
        opened = None
        for step in (step for step in steps if step.is_fixed == fixed):
            head, own = gates.get(step, step), name(step)
            if head is not opened and head.writes == AMENDS:
                opened = head
                yield f"{name(head)} = {name(head.args[0])}"
                yield from (f"if {anywhere(gate, 0).format(name(gate))}:" for gate in head.args[3:])
            code = step.code.format(*map(name, step.args), out=own)
            is_statement = step.sample is None or step.writes == AMENDS
            yield "    " * (head.writes == AMENDS and len(head.args) > 3) + (
                code if is_statement else f"{own} = {code}"
            )

    used = [*results, *(x for step in steps if not step.is_fixed for x in step.args)]
    kept = dict.fromkeys(x for x in used if isinstance(x, Traced) and x.is_fixed and x.code)
    packed = ["suspect", *map(name, numbers), *(f"asarray({name(x)})" for x in kept)]
    parameters = [*map(name, inputs), *(f"b{i}=None" for i in sorted(set(homes.values())))]
    fix = ["suspect = False", *body(True), f"return {', '.join(packed)},"]
    run = [
        "global memo",
        "fixed = memo",
        f"if {' or '.join(f'fixed[{i}] is not {name(x)}' for i, x in enumerate(numbers, 1))}:",
        f"    fixed = memo = fix({', '.join(map(name, numbers))})",
        f"{', '.join(['suspect', *map(name, [*numbers, *kept])])}, = fixed",
        *body(False),
        f"return [{', '.join(map(name, results))}], suspect",
    ]
    namespace["memo"] = (None,) * len(packed)
    for head, lines in ((f"fix({', '.join(map(name, numbers))})", fix), (f"run({', '.join(parameters)})", run)):
        exec("\n".join([f"def {head}:", *lines]).replace("\n", "\n    "), namespace)
    return namespace["run"]
