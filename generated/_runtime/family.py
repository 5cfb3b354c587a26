"""Kernels that share their parameters, such as the functions of one distribution."""

from collections.abc import Mapping
from typing import Any

from .kernel import Kernel, bind


class Family:
    """Its attributes are kernels. Calling it fixes every argument of theirs but the first."""

    def __init__(self, name: str, /, **kernels: Kernel) -> None:
        self.__name__, self._kernels = name, kernels
        vars(self).update(kernels)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.__name__}: {', '.join(self._kernels)}>"

    def __call__(self, /, *args: Any, **keywords: Any) -> "Frozen":
        first = next(iter(self._kernels.values()))
        (_, *values), sizes = bind(first.signature, (0, *args), keywords)
        return Frozen(self.__name__, self._kernels, dict(zip(first.signature.names[1:], values)) | sizes)


class Frozen:
    """A family with its parameters fixed."""

    def __init__(self, name: str, kernels: Mapping[str, Kernel], parameters: Mapping[str, Any]) -> None:
        self.__name__, self.parameters = name, parameters
        vars(self).update({key: Bound(kernel, parameters) for key, kernel in kernels.items()})

    def __repr__(self) -> str:
        return f"{self.__name__}({', '.join(f'{name}={value!r}' for name, value in self.parameters.items())})"


class Bound:
    """A kernel that needs only its first argument. It still has a gradient in the others."""

    def __init__(self, kernel: Kernel, parameters: Mapping[str, Any]) -> None:
        self.kernel, self.parameters = kernel, parameters

    def __call__(self, /, *args: Any, **keywords: Any) -> Any:
        return self.kernel(*args, **self.parameters, **keywords)

    def grad(self, /, *args: Any, **keywords: Any) -> Any:
        return self.kernel.grad(*args, **self.parameters, **keywords)

    def vjp(self, /, *args: Any, **keywords: Any) -> Any:
        return self.kernel.vjp(*args, **self.parameters, **keywords)

    def value_and_grad(self, /, *args: Any, **keywords: Any) -> tuple[Any, Any]:
        return self.kernel.value_and_grad(*args, **self.parameters, **keywords)
