"""What the compiler did to a formula, and what it measured."""

import html
from collections.abc import Iterable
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

    @property
    def at(self) -> str:
        return ", ".join(f"{name}={value}" for name, value in self.worst_input.items())

    def __str__(self) -> str:
        verdict = f"UNSTABLE on {self.unstable} of" if self.unstable else "stable on"
        return (
            f"{self.part}, {self.dtype}: {verdict} {self.samples} samples; "
            f"mean {self.mean_bits:.2f} bits, worst {self.worst_ulps:.3g} ULP"
            + f" at {self.at}" * bool(self.at)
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

    def _repr_html_(self) -> str:
        def row(tag: str, cells: Iterable[object]) -> str:
            return "<tr>" + "".join(f"<{tag}>{html.escape(str(cell))}</{tag}>" for cell in cells) + "</tr>"

        rows = [row("th", ("Form", "Result", "Dtype", "Unstable samples", "Mean bits", "Worst ULP", "Worst input"))]
        for form, figures in self._forms.items():
            rows += [
                row(
                    "td",
                    (
                        form,
                        f.part,
                        f.dtype,
                        f"{f.unstable} of {f.samples}",
                        f"{f.mean_bits:.2f}",
                        f"{f.worst_ulps:.3g}",
                        f.at,
                    ),
                )
                for f in figures
            ]
        return f"<table><caption>{html.escape('; '.join(self._notes))}</caption>{''.join(rows)}</table>"

    @property
    def _forms(self) -> dict[str, tuple[Accuracy, ...]]:
        return {"as written": self.as_written, "as compiled": self.accuracy}

    @property
    def _notes(self) -> list[str]:
        return [
            f"rewrites: {', '.join(self.rewrites) or 'none'}",
            f"careful path: {self.careful_share:.1%} of ordinary inputs",
            *["the search ran out of its budget"] * self.out_of_budget,
        ]

    def __str__(self) -> str:
        lines = self._notes[:1]
        for title, figures in self._forms.items():
            lines += [f"{title}:", *(f"  {figure}" for figure in figures)]
        return "\n".join(lines + self._notes[1:])
