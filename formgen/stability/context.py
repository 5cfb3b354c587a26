"""What the parts of one search share: its caches, the names of the rewrites used, and its budget."""

from ..accuracy.arithmetic import WideEvaluation
from ..graph.lowering import Lowering
from ..graph.node import Node
from ..language.program import Program
from .derivatives import Identities
from .poles import implied_signs
from .proposals import proposals

# Work, never time, so that the result is the same on every machine. One unit is a term of exact algebra.
BUDGET = 1_200_000
FOR_ALTERNATIVES = 600_000  # of it; the careful path has a last resort, so running out of this is no failure


class Context:
    def __init__(self, program: Program) -> None:
        self.lower, self.tidy = Lowering(signs=implied_signs(program)), Identities()
        self.used: dict[str, None] = {}
        self.spent, self.out_of_budget = 0.0, False
        self._proposals: dict[Node, list[tuple[str, Node]]] = {}

    def proposals(self, node: Node) -> list[tuple[str, Node]]:
        if node not in self._proposals:
            self._proposals[node] = proposals(node, self.tidy)
            self.spend(2000)
        return self._proposals[node]

    def spend(self, work: float) -> None:
        self.spent += work

    def charge(self, evaluate: WideEvaluation) -> None:
        """Pay for what an evaluation has done since it was last charged."""
        self.spend(evaluate.work * (4 + len(evaluate.samples) / 256))
        evaluate.work = 0

    def can_afford(self, evaluate: WideEvaluation) -> bool:
        self.charge(evaluate)
        self.out_of_budget |= self.spent > BUDGET
        return not self.out_of_budget
