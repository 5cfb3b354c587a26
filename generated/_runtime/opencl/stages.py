"""How an emitted OpenCL kernel is put together: fused functions, with matrix products between them."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Fused:
    """A function in the source. It computes one row, or one vector of elements if no tensor has an axis."""

    function: str
    inputs: tuple[str, ...]
    outputs: tuple[str, ...]
    elementwise: bool = False
    heavy: bool = False  # whether it has more than arithmetic


@dataclass(frozen=True)
class Contraction:
    output: str
    inputs: tuple[str, str]
    axis: str

    @property
    def outputs(self) -> tuple[str]:
        return (self.output,)


@dataclass(frozen=True)
class Pipeline:
    """Tensors go by name: an operand's, a result's, or one in `temporaries`, which gives its axes."""

    stages: tuple[Fused | Contraction, ...]
    source: str
    temporaries: dict[str, tuple[str, ...]] = field(default_factory=dict)
    # A result that no stage writes is a sum of terms, each a temporary or the product of two.
    terms: dict[str, tuple[tuple[str, ...], ...]] = field(default_factory=dict)

    def needed_for(self, keys: tuple[str, ...]) -> list[tuple[Fused | Contraction, tuple[str, ...]]]:
        """The stages to run, each with the outputs to ask of it."""
        needed = {name for key in keys for term in self.terms.get(key, [[key]]) for name in term}
        steps = []
        for stage in reversed(self.stages):
            if wanted := tuple(name for name in stage.outputs if name in needed):
                steps.append((stage, wanted))
                needed.update(stage.inputs)
        return steps[::-1]
