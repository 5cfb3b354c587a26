"""Where a kernel finds the rest of its formula: its careful path, its other backends and its second derivatives."""

import json
from dataclasses import dataclass, replace
from importlib import import_module
from pathlib import Path
from typing import Any, Protocol

PULLBACKS, EQUATIONS = "_pullbacks", "_equations.json"  # in a built package
_PACKAGE = __name__.rsplit(".", 2)[0]


class Home(Protocol):
    @property
    def backend(self) -> str: ...

    @property
    def key(self) -> str:
        """Names the formula, in any process."""

    def find(self, target: str) -> Any:
        """The kernel of a backend, or the function of the "careful" path."""

    def pullback(self, position: int) -> Any:
        """The kernel that takes the cotangents and the arguments, and gives the gradient in one argument."""

    def latex(self) -> str | None: ...


def folder_of(target: str) -> str:
    return "_careful" if target == "careful" else target


def pullback_name(name: str, position: int) -> str:
    return f"{name}_vjp_{position}"


@dataclass(frozen=True)
class Built:
    """A home in the package that this runtime is part of. Each part is imported when first needed."""

    backend: str
    category: str
    name: str

    @property
    def key(self) -> str:
        return f"{_PACKAGE}.{self.category}.{self.name}"

    def find(self, target: str) -> Any:
        return getattr(import_module(f"{_PACKAGE}.{folder_of(target)}.{self.category}"), self.name)

    def pullback(self, position: int) -> Any:
        if self.category.startswith(f"{PULLBACKS}."):
            raise NotImplementedError(
                f"{self.name.rpartition('_vjp_')[0]} was built with two derivatives, of which the inner one is in "
                f'reverse mode if the formula has axes. formgen.compile(formula, backend="{self.backend}") has any.'
            )
        derived = replace(self, category=f"{PULLBACKS}.{self.category}", name=pullback_name(self.name, position))
        return derived.find(self.backend)

    def latex(self) -> str | None:
        return json.loads((Path(__file__).parents[1] / EQUATIONS).read_bytes()).get(f"{self.category}.{self.name}")
