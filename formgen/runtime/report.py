"""What the compiler did to a formula, and what it measured."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Accuracy:
    """The error of the value or the gradient in one dtype, over a set of sampled inputs."""

    part: str  # "value" or "gradient"
    dtype: str
    samples: int
    worst_ulps: float
    mean_bits: float  # the mean of log2(1 + error in ULPs)
    unstable: int  # samples beyond the bound of a stable result
    worst_input: dict[str, object] = field(default_factory=dict)
    undecided: int = 0  # further samples whose exact value is unknown

    def __str__(self) -> str:
        at = ", ".join(f"{name}={value}" for name, value in self.worst_input.items())
        verdict = f"UNSTABLE on {self.unstable} of" if self.unstable else "stable on"
        return (
            f"{self.part}, {self.dtype}: {verdict} {self.samples} samples; "
            f"mean {self.mean_bits:.2f} bits, worst {self.worst_ulps:.3g} ULP"
            + f" at {at}" * bool(at)
            + f"; {self.undecided} more undecided" * bool(self.undecided)
        )


@dataclass(frozen=True)
class Report:
    rewrites: tuple[str, ...] = ()
    accuracy: tuple[Accuracy, ...] = ()  # as compiled, in simulated arithmetic
    as_written: tuple[Accuracy, ...] = ()
    careful_share: float = 0.0  # of ordinary inputs, how many leave the fast path
    out_of_budget: bool = False

    @property
    def stable(self) -> bool:
        return not any(figure.unstable for figure in self.accuracy)

    def __str__(self) -> str:
        lines = [f"rewrites: {', '.join(self.rewrites) or 'none'}"]
        for title, figures in (("as written", self.as_written), ("as compiled", self.accuracy)):
            lines += [f"{title}:", *(f"  {figure}" for figure in figures)]
        lines.append(f"careful path: {self.careful_share:.1%} of ordinary inputs")
        return "\n".join(lines + ["the search ran out of its budget"] * self.out_of_budget)
