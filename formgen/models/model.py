"""A model is its parameters, in the order that they were made."""

from contextvars import ContextVar
from typing import Any

from .leaves import Parameter


class Model:
    """It takes the parameters that are made inside `with model:`, or by `model.parameter`."""

    def __init__(self) -> None:
        self.parameters: list[Parameter] = []

    def parameter(self, value: Any) -> Parameter:
        self.parameters.append(made := Parameter(value))
        return made

    def __enter__(self) -> "Model":
        _entered.set((*_entered.get(), self))
        return self

    def __exit__(self, *_: Any) -> None:
        _entered.set(_entered.get()[:-1])


_entered: ContextVar[tuple[Model, ...]] = ContextVar("models", default=(Model(),))


def current() -> Model:
    """The innermost model that was entered, or else the default one."""
    return _entered.get()[-1]


def parameter(value: Any) -> Parameter:
    """A copy of the value, which a trainer moves. It is float32 if the value is, else float64."""
    return current().parameter(value)
