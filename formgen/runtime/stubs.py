"""What the .pyi files of a built package tell editors about a kernel. Nothing imports this at run time."""

from collections.abc import Callable, Sequence
from typing import Any, ParamSpec, Protocol, TypedDict, TypeVar

from .family import Family as Family
from .report import Report
from .signature import Signature

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result", covariant=True)


class Options(TypedDict, total=False):
    wrt: str | Sequence[str] | None
    out: Any
    axis: int | str | None
    check: bool


class Kernel(Protocol[Arguments, Result]):
    @property
    def signature(self) -> Signature: ...
    @property
    def source(self) -> str: ...
    @property
    def report(self) -> Report: ...
    def __call__(self, /, *args: Arguments.args, **keywords: Arguments.kwargs) -> Result: ...
    def grad(self, /, *args: Arguments.args, **keywords: Arguments.kwargs) -> Any: ...
    def value_and_grad(self, /, *args: Arguments.args, **keywords: Arguments.kwargs) -> tuple[Result, Any]: ...
    def vjp(self, cotangent: Any, /, *args: Arguments.args, **keywords: Arguments.kwargs) -> Any: ...


kernel: Callable[[Callable[Arguments, Result]], Kernel[Arguments, Result]]
