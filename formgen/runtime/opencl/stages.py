"""How an emitted OpenCL kernel is put together: fused functions, with matrix products between them."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ..signature import check_of


@dataclass(frozen=True)
class Fused:
    """A function in the source. It computes one row, or one vector of elements if no tensor has an axis."""

    function: str
    inputs: tuple[str, ...]
    outputs: tuple[str, ...]
    elementwise: bool = False
    along: tuple[str, ...] = ()  # the axes that its vectors run along
    registers: int = 1  # how many to work on at a time, which hides the latency of a long chain
    memos: int = 0  # the values that it can keep from one call to the next

    @property
    def checks(self) -> tuple[str, ...]:
        return tuple(name for name in self.outputs if name.startswith(check_of("")))


@dataclass(frozen=True)
class Contraction:
    output: str
    inputs: tuple[str, str]
    axis: str

    @property
    def outputs(self) -> tuple[str]:
        return (self.output,)


@dataclass(frozen=True, eq=False)
class Pipeline:
    """Tensors go by name: an operand's, a result's, or one in `temporaries`, which gives its axes."""

    stages: tuple[Fused | Contraction, ...]
    source: str
    temporaries: dict[str, tuple[str, ...]] = field(default_factory=dict)
    # A result that no stage writes is a sum of terms, each a temporary or the product of two.
    terms: dict[str, tuple[tuple[str, ...], ...]] = field(default_factory=dict)

    @property
    def is_one_stage(self) -> bool:
        return len(self.stages) == 1 and not self.terms

    @property
    def shape(self) -> tuple[bool, bool]:
        """Two pipelines of one stage that agree in this can divide their work alike."""
        return self.is_one_stage, self.is_one_stage and self.sole_stage.elementwise

    @property
    def sole_stage(self) -> Fused:
        (stage,) = self.stages
        assert isinstance(stage, Fused)
        return stage

    def needed_for(self, keys: tuple[str, ...]) -> list[tuple[Fused | Contraction, tuple[str, ...]]]:
        """The stages to run, each with the outputs to ask of it."""
        needed = {name for key in keys for term in self.terms.get(key, [[key]]) for name in term}
        needed.update(map(check_of, keys))
        steps = []
        for stage in reversed(self.stages):
            if wanted := tuple(name for name in stage.outputs if name in needed):
                steps.append((stage, wanted))
                needed.update(stage.inputs)
        return steps[::-1]


class Pipelines(NamedTuple):
    guarded: Pipeline
    attempt: Pipeline | None = None  # with checks in place of the guards; it goes first
    careful: Pipeline | None = None  # in ball arithmetic, for float64
