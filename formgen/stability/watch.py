"""Guards against cancellation: which nodes of one result to watch on the fast path, and how closely.

A node that took part in an unstable sample is watched closely. Any other node that could cancel is watched
loosely, which catches a total loss that no sample showed and all but never fires on ordinary data.
Where samples do cancel and stay stable, the problem itself is ill-conditioned: only float64 rescues those,
unless the sum is one that touches zero without crossing it.
"""

import itertools
from collections.abc import Callable, Iterable
from fractions import Fraction

import numpy as np

from ..accuracy.error import SLACK, by_row
from ..accuracy.samples import EVERYDAY, ORDINARY
from ..graph.build import absolute, anywhere, both, either, grouped, less, negate, size, substitute, total, where
from ..graph.lowering import CONDITIONS, Lowering
from ..graph.node import FALSE, Node, Operand, factors, summed, terms, walk
from .amplification import amplifies, cancels, felt_above, shift, too_close
from .dominance import dominated
from .fast import blame
from .guards import WHOLE_RESULT, Doubts
from .rounding import RunningError
from .special_points import SpecialPoints
from .trial import Trial

# Errors as a share of the stable bound. Real kernels round less well than simulated ones, and meet more inputs.
MARGIN, NEAR_FAILURE = 0.4, 0.8
_STRONG, _MILD = (32768, 4096, 512, 64), (16, 8, 4, 3, 2, 1.5)  # factors of magnification
_LOOSE, _BENIGN = 2**18, 2**24
_ORDINARY_SCORE = 512  # a softmax of computed scores up to this size stays on the fast path
_TOLERATED = (2**20, 4096, 256, 32, 8, 0)  # in epsilons
_WIDESPREAD = Fraction(2, 5)  # of a row
_MOST_TERMS = 16  # in a sum that is watched without cause
_SLACK, _FULL_PRECISION = Node("slack"), Node("full_precision")
_EXPONENTIALS = ("exp", "sigmoid", "softplus", "expm1", "sinh", "cosh")  # out of range long before a loose guard fires


def _acts_on_scores(node: Node) -> bool:
    return bool(node.axes and (shift(node) or node.op in _EXPONENTIALS))


def _lost_scores(form: Node) -> dict[Node, Node]:
    """Guards for the sums along an axis that a saturating function takes: huge terms may leave nothing of them."""
    scores = (n.args[0] for n in walk([form]) if n.axes and n.op in ("sigmoid", "softplus", "tanh"))
    sums = (n for score in scores for n in walk([score], leaf=lambda n: len(terms(n)) > 1 or n.op != "add"))
    return {n: cancels(n, _LOOSE, floor=1) for n in sums if n.op == "add" and len(n.args) <= _MOST_TERMS}


def _keeps_its_sign(values: np.ndarray) -> bool:
    return not ((values > 0).any() and (values < 0).any())


def _may_hold_a_square(node: Node) -> bool:
    """Multiplied out, it touches 0 where the other terms are small."""
    squares = [term for _, term in terms(node) if any(n > 1 for _, n in factors(term)[1])]
    return len(node.args) > 2 and len(squares) > 1 and not node.axes


class Watch:
    def __init__(self, form: Node, lower: Lowering, cotangents: Iterable[Node], special: SpecialPoints) -> None:
        self.form, self.lower, self.special, self.cotangents = form, lower, special, set(cotangents)
        # Among the many elements of a long row some always cancel by chance, which is harmless. Cancellation
        # that the inputs do not explain needs an element that outweighs the others.
        self.row_at_risk = dominated(form, self.cotangents)
        loose = (
            n for n in walk([form]) if shift(n) or not (n.axes or n.op in ("sum", *_EXPONENTIALS, "erfc", "erfcx"))
        )
        self.factors: dict[Node, float] = {
            node: _LOOSE for node in loose if len(node.args) <= _MOST_TERMS and not lower.is_constant(node)
        }
        self.users: dict[Node, list[Node]] = {}
        for node in walk([form]):
            for arg in node.args:
                self.users.setdefault(arg, []).append(node)
        self.fixed = _lost_scores(form)
        # The nodes that are watched even so: their factors, where much of a row cancels and where anything does.
        self.systematic: dict[tuple[Node, bool], float] = {}
        self.tolerated: float | None = None  # the most that a running bound on the error may be, if one is needed
        self.tangent: set[Node] = set()  # sums that touch zero without crossing it, as a divergence does
        self.explained: dict[Node, Node] = {}  # for some nodes, the error that their inputs explain, in epsilons

    def closely_watched(self) -> list[Node]:
        return [node for node, factor in self.factors.items() if factor < _LOOSE]

    def _unexplained(self, node: Node, factor: Operand, floor: Operand = 0) -> Node:
        """The condition that a sum has cancelled by more than its inputs and the floor explain."""
        if node not in self.explained:
            return cancels(node, factor, floor=floor)
        lost = cancels(node, where(_FULL_PRECISION, 2**32, _BENIGN * _SLACK), floor=floor)
        return either(cancels(node, factor, floor=self.explained[node] + floor), lost)

    def _amplifies(self, node: Node, factor: Operand) -> Node:
        if node not in self.explained:
            return amplifies(node, factor)
        if node.op == "add":
            return self._unexplained(node, factor)
        is_explained = less(1, factor * (1 + grouped(node.args[0])) * (absolute(node) + self.explained[node]))  # log1p
        return both(amplifies(node, factor), negate(is_explained))

    def magnifies(self, node: Node, factor: Operand) -> Node:
        """As `amplifies`, unless the last bit of the cotangent of an element of the result explains its error."""
        own = [abs(c) * absolute(x) for c, x in terms(node) if self.cotangents & dict(factors(x)[1]).keys()]
        is_shared = node.op == "add" and 0 < len(own) < len(node.args) and node.axes <= self.form.axes
        return self._unexplained(node, factor, summed(own)) if is_shared else self._amplifies(node, factor)

    def _ungated(self, node: Node, is_widespread: bool, factor: Operand) -> Node:
        """The condition that a node magnifies errors; if that `is_widespread`, then in more elements than by chance."""
        condition = self.magnifies(node, factor)
        axes = node.axes & {part.attr for part in walk([node]) if part.op == "sum"} or node.axes
        counts = (less(_WIDESPREAD * size(axis), total(where(condition, 1, 0), axis)) for axis in axes)
        return both(condition, either(*counts)) if is_widespread else condition

    def _limit(self, node: Node) -> Node:
        factor = self.factors[node]
        if node in self.tangent:
            return where(_FULL_PRECISION, min(factor, 4096), min(factor, 64) * _SLACK)
        return factor * _SLACK

    def guard(self, node: Node) -> Node:
        """The condition that a watched node has magnified errors too much."""
        condition = self._amplifies(node, self._limit(node))
        if self.factors[node] == _BENIGN and node not in self.tangent:
            condition = both(_FULL_PRECISION, condition)
        if (node.axes or node.op == "sum") and not shift(node):
            condition = both(condition, anywhere(self.row_at_risk, self.row_at_risk.axes - node.axes))
            always = (self._ungated(*key, f * _SLACK) for key, f in self.systematic.items() if key[0] is node)
            condition = either(condition, *always)
        return condition

    def guards(self, lower: Lowering, loose: bool = True, has_flags: bool = False) -> dict[Node, Node]:
        """The condition under which each watched node cannot be trusted, both lowered."""
        guards = self.special.guards(lower, has_flags)
        for node, condition in self.fixed.items():
            guards[lower(node)] = either(lower(condition), guards.get(lower(node), FALSE))
        for node, factor in self.factors.items():
            if factor >= _LOOSE and not loose:
                continue
            if (condition := self.guard(node)) is not FALSE:
                top, felt = felt_above(node, self.users, self._limit(node))
                condition = lower(both(anywhere(condition, condition.axes - top.axes), felt))
                guards[lower(top)] = either(condition, guards.get(lower(top), FALSE))
        if self.tolerated is not None:
            too_large = RunningError(lower).exceeds(lower(self.form), lower(self.tolerated * _SLACK))
            guards[WHOLE_RESULT] = either(guards[WHOLE_RESULT], too_large)
        return guards

    def bound_error(self) -> bool:
        """For errors that no node accounts for: an ever tighter bound, until all is left to the careful path."""
        if self.tolerated == 0:
            return False
        self.tolerated = _TOLERATED[0 if self.tolerated is None else _TOLERATED.index(self.tolerated) + 1]
        return True

    def simulated(self, trial: Trial, loose: bool = True) -> np.ndarray:
        """The fast path's result, NaN where it is doubted."""
        lowered = self.lower(self.form)
        return trial.simulated(Node("void", (lowered, Doubts(self.guards(self.lower, loose))(lowered))))

    def tighten(self, excess: np.ndarray, trial: Trial) -> bool:
        """Watch the nodes behind each row whose error nears the stable bound. Says whether anything changed."""
        before, left = dict(self.factors), excess > MARGIN
        if not left.any():
            return False
        felt = blame(self.form, left, trial)
        suspects = {node: felt[node] for node in walk([self.form]) if node in felt and amplifies(node, 2) is not FALSE}
        # A row goes to the node that magnifies most there, if one does so strongly.
        owned = dict.fromkeys(suspects, np.zeros_like(left))
        for factor in _STRONG:
            for node, rows in suspects.items():
                caught = left & rows & trial.holds(amplifies(node, factor))
                owned[node], left = owned[node] | caught, left & ~caught
        for node, rows in owned.items():
            if rows.any():
                least = _ORDINARY_SCORE if _acts_on_scores(node) else 0
                self._watch(node, max(self._factor(node, rows, excess > MARGIN, trial), least))
        self._cover(suspects, left, excess > NEAR_FAILURE, trial, self._mild_factors)
        unstable = (excess > 1) & np.isfinite(excess)
        if self.factors == before and unstable.any():  # the guards that spare ordinary data are not enough
            if self._ungate(suspects, unstable & ~trial.holds(self.row_at_risk), trial):
                return True
            self._cover(suspects, unstable, unstable, trial, self._tighter_factors)
        return self.factors != before

    def _ungate(self, suspects: dict[Node, np.ndarray], missed: np.ndarray, trial: Trial) -> bool:
        """Add the quietest guard on ordinary rows that catches some of what no outweighing element gave away."""
        gated = [node for node in suspects if node in self.factors]
        for is_widespread, factor in itertools.product((True, False), (_LOOSE, *_STRONG, 0)):
            guards = ((node, is_widespread, max(factor, self.factors[node])) for node in gated)
            fresh = (guard for guard in guards if guard[2] < self.systematic.get(guard[:2], np.inf))
            caught = {x: np.count_nonzero(missed & suspects[x[0]] & trial.holds(self._ungated(*x))) for x in fresh}
            if any(caught.values()):
                best = max(caught, key=caught.__getitem__)
                self.systematic[best[:2]] = best[2]
                return True
        return False

    def _watch(self, node: Node, factor: float) -> None:
        self.factors[node] = min(self.factors.get(node, _LOOSE), factor)

    @staticmethod
    def _factor(node: Node, rows: np.ndarray, unstable: np.ndarray, trial: Trial) -> float:
        """Well below the least magnification that did harm, and above 4 only if samples show that to be safe."""
        # A sum that is watched anyway may as well keep its digits where the problem is ill-conditioned.
        for factor in (*_STRONG[-1 if node.op == "add" and not node.axes else 0 :], *_MILD[:2]):
            margin = 4 if factor == SLACK else 2  # there, two roundings can use up the whole bound
            harmless = trial.holds(amplifies(node, factor)) & ~trial.holds(amplifies(node, 4 * factor)) & ~unstable
            if trial.holds(amplifies(node, margin * factor))[rows].all() and np.count_nonzero(harmless) >= 4:
                return factor
        return 4

    def _cover(
        self, suspects: dict[Node, np.ndarray], left: np.ndarray, failing: np.ndarray, trial: Trial, choices: Callable
    ) -> None:
        """For errors that build up over several nodes, watch those that divert the least ordinary data."""
        ordinary, diverted = trial.samples.families == ORDINARY, np.zeros_like(left)
        for node in suspects:
            diverted |= trial.holds(amplifies(node, self.factors.get(node, _LOOSE)))
        guards = {(n, f): trial.holds(amplifies(n, f)) for n in suspects for f in choices(n)}
        while True:
            worth = {}
            for (node, factor), fires in guards.items():
                caught = fires & left & suspects[node]
                price = np.count_nonzero(fires & ordinary & ~diverted)
                if (caught & failing).any() or (caught.any() and price < np.count_nonzero(ordinary) / 50):
                    worth[node, factor] = np.count_nonzero(caught) / (8 + price)
            if not worth:
                return
            best = max(worth, key=worth.__getitem__)
            self._watch(*best)
            left, diverted = left & ~(guards[best] & suspects[best[0]]), diverted | guards[best]

    def _mild_factors(self, node: Node) -> list[float]:
        """Along an axis mild magnification is everywhere, and a score's rounding acts like a change of the inputs."""
        if _acts_on_scores(node):
            return []
        return [factor for factor in _MILD if 8 * bool(node.axes) <= factor < self.factors.get(node, _LOOSE)]

    def _tighter_factors(self, node: Node) -> list[float]:
        return [factor for factor in (*_STRONG, *_MILD) if factor < self.factors.get(node, _LOOSE)]

    def _is_seamless(self, node: Node, trial: Trial) -> bool:
        """Whether samples show that it makes no difference which way a close comparison goes."""
        if node.op not in CONDITIONS or self.form.axes or node.axes:
            return False
        taken, other = (
            trial.simulated(self.lower(x)) for x in (self.form, substitute(self.form, {node: negate(node)}))
        )
        close = trial.holds(too_close(node, 2**16)) & by_row(np.isfinite(taken) & (taken != 0)).astype(bool)
        return bool(close.sum() >= 8) and np.allclose(other[close], taken[close], rtol=2**-10, atol=1e-30)

    def relax(self, excess: np.ndarray, trial: Trial) -> None:
        """Mark the loosely watched nodes that cancel by chance on ordinary data, and harmlessly.

        `excess` is measured without the loose guards.
        """
        self.special.seamless.update(node for node in self.special.decisions if self._is_seamless(node, trial))
        unstable = excess > MARGIN
        ordinary = np.isin(trial.samples.families, (ORDINARY, EVERYDAY))
        for node, factor in self.factors.items():
            if factor == _LOOSE and not shift(node) and (condition := amplifies(node, 16)) is not FALSE:
                cancelled = trial.holds(condition)
                often = node.op == "add" and np.count_nonzero(cancelled) >= 4
                if often and (_keeps_its_sign(trial.exact(node)) or _may_hold_a_square(node)):
                    self.tangent.add(node)
                if np.count_nonzero(cancelled & ordinary) >= 4 and not (cancelled & unstable).any():
                    self.factors[node] = _BENIGN
