"""What a kernel takes and gives: arguments, their domains and axes."""

import math
from dataclasses import dataclass, field

import numpy as np

from .locks import cached_property, fields_only


@dataclass(frozen=True)
class Domain:
    """An interval, the integers in one, or a finite set."""

    lo: float = -math.inf
    hi: float = math.inf
    ends: str = "[]"
    integers: bool = False
    members: tuple[float, ...] = ()

    @property
    def continuous(self) -> bool:
        return not (self.integers or self.members)

    def at_end(self, x: np.ndarray) -> np.ndarray:
        return (x == self.lo) | (x == self.hi)

    def holds(self, x: np.ndarray) -> np.ndarray:
        """Which elements are inside, with the ends rounded as x is."""
        if self.members:
            return np.isin(x, np.array(self.members, x.dtype))
        with np.errstate(over="ignore"):
            above = x >= self.lo if self.ends[0] == "[" else x > self.lo
            below = x <= self.hi if self.ends[1] == "]" else x < self.hi
        return above & below & (x == np.floor(x) if self.integers else True)

    def __str__(self) -> str:
        def short(x: float) -> str:
            return repr(x).removesuffix(".0")

        if self.members:
            return "{" + ", ".join(map(short, self.members)) + "}"
        return f"{'integers ' * self.integers}{self.ends[0]}{short(self.lo)}, {short(self.hi)}{self.ends[1]}"


@dataclass(frozen=True)
class Argument:
    name: str
    axes: tuple[str, ...] = ()
    domain: Domain = Domain()
    default: float | None = None
    is_data: bool = False  # whether it has no gradient, whatever its domain


@dataclass(frozen=True)
class Signature:
    name: str
    arguments: tuple[Argument, ...]
    outputs: tuple[tuple[str, ...], ...] = ((),)  # the axes of each
    sizes: dict[str, str | int] = field(default_factory=dict)  # every axis, in the order that kernels hold them
    returns_tuple: bool = False
    assumptions: tuple[str, ...] = ()
    counts: bool = False  # whether it uses the position along an axis as a number

    __getstate__ = fields_only

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(argument.name for argument in self.arguments)

    @cached_property
    def trailing_defaults(self) -> tuple[float | None, ...]:
        """The defaults that a Python function could have: none before an argument without one."""
        defaults = [argument.default for argument in self.arguments]
        return tuple(None if None in defaults[i:] else default for i, default in enumerate(defaults))

    def unused(self, name: str) -> str:
        return self.unused(name + "_") if name in self.names else name

    @cached_property
    def values(self) -> tuple[str, ...]:
        """The names of the results that are values. A gradient's is "grad " and its argument's."""
        return tuple(f"value {i}" for i in range(len(self.outputs))) if self.returns_tuple else ("value",)

    @cached_property
    def operands(self) -> tuple[Argument, ...]:
        """What the emitted code takes: the arguments, then a cotangent for each output."""
        taken = {argument.name for argument in self.arguments}
        names = (value.replace("value", "cotangent").replace(" ", "_") for value in self.values)
        unique = (
            name + "_" * any(t.startswith(name) for t in taken) * max(map(len, taken), default=0) for name in names
        )
        return (*self.arguments, *(Argument(name, axes, default=1.0) for name, axes in zip(unique, self.outputs)))

    @cached_property
    def gradients(self) -> dict[str, int]:
        """The name of each gradient result, with the position of its argument."""
        return {f"grad {a.name}": i for i, a in enumerate(self.arguments) if a.domain.continuous and not a.is_data}

    @cached_property
    def results(self) -> dict[str, tuple[str, ...]]:
        """The axes of every result. "assumptions" is 0 where they hold, else the number of one that fails."""
        gradients = {key: self.arguments[i].axes for key, i in self.gradients.items()}
        checks: dict[str, tuple[str, ...]] = {"assumptions": ()} if self.assumptions else {}
        return dict(zip(self.values, self.outputs)) | gradients | checks


def operand_tensor(name: str) -> str:
    """An operand's name among results and temporaries, where an argument named "value" must not clash."""
    return f"in {name}"


def check_of(result: str) -> str:
    """The name under which an attempt holds the check that a result needs."""
    return f"check {result}"
