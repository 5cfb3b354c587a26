"""A network in, its results out, with each region that needs it in the form that a search of that region found.

The chain rule joins the gradients of those regions. A network that has none stays as it is.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from copy import copy
from pickle import dumps, loads
from typing import NamedTuple

from .. import cache
from ..graph.build import (
    anywhere,
    either,
    grouped,
    index,
    rename_axes,
    substitute,
    transform,
    void,
    within,
    without_voids,
)
from ..graph.gradient import gradient
from ..graph.inlining import inlined
from ..graph.interval import REALS, Interval
from ..graph.node import FALSE, ONE, ZERO, Dim, Input, Node, in_order
from ..graph.ranges import bounds
from ..language.program import Program
from ..runtime.report import Report
from .derivatives import Identities, scales_last
from .dominance import dominated
from .guards import Doubts, Unguarded
from .regions import ELEMENTS, Region, regions
from .seams import MOST, cancelled_total, mostly, tangled_sums
from .watch import Watch


class Finding(NamedTuple):
    results: dict[str, tuple[Node, Node]]  # each form, and the lowered condition that it is doubted
    rewrites: tuple[str, ...]
    is_watched: bool  # whether the value keeps a close guard


Search = Callable[[Program], Finding | None]


def _doubt(program: Program, watch: Watch) -> Node:
    """One doubted row costs a network all its rows, so a guard along an axis asks for more than chance brings about.

    That is an element that makes up nearly all of a sum, or a row in which most elements cancel.
    """
    if axes := set(program.layout) - {ELEMENTS}:
        watch = copy(watch)
        for (node, _), factor in watch.systematic.items():
            widespread = mostly(watch.magnifies(node, factor * Node("slack")), axes)
            watch.fixed = watch.fixed | {node: either(widespread, watch.fixed.get(node, FALSE))}
        cotangents = set(program.operands[len(program.signature.arguments) :])
        watch.systematic, watch.row_at_risk = {}, dominated(watch.form, cotangents, 1 / MOST)
    return Doubts(watch.guards(watch.lower), Unguarded())(watch.lower(watch.form))


def _is_watched(watch: Watch) -> bool:
    """Whether samples gave cause for a guard."""
    untried = Watch(watch.form, watch.lower, (), watch.special)
    return watch.guards(watch.lower, loose=False) != untried.guards(watch.lower, loose=False)


def finding(
    program: Program, written: Mapping[str, Node], watches: Mapping[str, Watch], report: Report
) -> Finding | None:
    """What the search of a region found, or None if the region is stable as it is written."""
    watched = [key for key, watch in watches.items() if _is_watched(watch)]
    if not watched and all(watch.form is written[key] for key, watch in watches.items()):
        return None
    results = {key: (watch.form, _doubt(program, watch)) for key, watch in watches.items()}
    return Finding(results, report.rewrites, "value" in watched)


def _mended(each: Iterable[list[Region]], search: Search) -> Iterator[tuple[Region, Finding]]:
    """Equal regions are searched once, and the cache keeps what was found."""
    known: dict[str, Finding | None] = {}

    def found(region: Region) -> Finding | None:
        if (key := f"region {region.program.digest}") not in known:
            if (stored := cache.load(key)) is None:
                cache.store(key, stored := dumps(search(region.program)).hex())
            known[key] = loads(bytes.fromhex(stored))
        return known[key]

    for region, *summed in each:
        if summed and (own := found(region)) and own.is_watched:  # a sum feels the errors of few of its terms
            (region,) = summed
        if own := found(region):
            yield region, own


class Network:
    """While it is differentiated, an input stands in for each result of a mended region."""

    def __init__(self, program: Program, written: Mapping[str, Node], search: Search) -> None:
        self.program, self.written, self.output = program, written, written["value"]
        self.mended = sorted(_mended(regions(program, self.output), search), key=lambda pair: pair[0].root.order)
        self.rewrites = [name for _, found in self.mended for name in found.rewrites]
        self.meanings: dict[str, tuple[tuple[Dim, ...], Node]] = {}  # by a stand-in's name

    def _stand_in(self, region: Region, result: tuple[Node, Node], operands: list[Node], span: Interval) -> Node:
        given = dict(zip(region.program.operands, map(self._meant, operands)))
        form, doubt = inlined(result, given | {index(ELEMENTS): ZERO}, region.axes)  # that axis has one element
        name, axes = f"region {len(self.meanings)}", tuple(in_order(form.axes))
        self.meanings[name] = axes, within(void(form, anywhere(doubt, doubt.axes)), span)
        return Node("input", attr=Input(name, axes, span))

    def _meant(self, root: Node) -> Node:
        """Without stand-ins. The gradient of a weight that is read along several axes has them along others."""

        def meaning(node: Node) -> Node:
            if node.op != "input" or node.attr.name not in self.meanings:
                return node
            axes, meant = self.meanings[node.attr.name]
            names = {old: new for old, new in zip(axes, node.attr.axes) if old != new}
            taken, freed = in_order({*names.values()} - {*names}), in_order({*names} - {*names.values()})
            return rename_axes(meant, names | dict(zip(taken, freed))) if names else meant

        return transform([root], meaning)[0]

    def _chained(self) -> dict[str, Node]:
        program, signature, identities = self.program, self.program.signature, Identities()
        values, arguments = dict[Node, Node](), []
        for region, found in self.mended:
            arguments.append([substitute(x, values) for x in region.arguments])
            values[region.root] = self._stand_in(region, found.results["value"], arguments[-1], bounds(region.root))
        output = substitute(self.output, values)
        seeds = [(output, ONE if scales_last(program) else program.operands[-1], program.dims(signature.outputs[0]))]

        def slope(x: Node) -> Node:
            return identities(gradient(seeds, x, every_order=False))

        for (region, found), given in reversed(list(zip(self.mended, arguments))):
            if slopes := region.program.signature.gradients:
                cotangent = grouped(slope(values[region.root]))
            for key, i in slopes.items():
                share = self._stand_in(region, found.results[key], [*given, cotangent], REALS)
                axes = tuple(in_order(region.root.axes - {*region.axes.values()} | given[i].axes))
                seeds.append((given[i], cotangent * share if scales_last(region.program) else share, axes))
        results = {"value": output} | {key: slope(program.operands[i]) for key, i in signature.gradients.items()}
        return {key: self._meant(x) for key, x in results.items()}

    def results(self) -> tuple[dict[str, Node], dict[str, Node]]:
        """Each result, and the condition that it is doubted."""
        split = {key: without_voids([x]) for key, x in (self._chained() if self.mended else self.written).items()}
        forms = {key: bare for key, ((bare,), _) in split.items()}
        tangled, total = tangled_sums(forms["value"]), cancelled_total(forms["value"])
        doubts = {key: either(doubt, tangled) for key, (_, doubt) in split.items()}
        return forms, doubts | {"value": either(doubts["value"], total)}
