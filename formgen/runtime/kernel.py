"""The calls that users make, which are the same on every backend."""

import inspect
import keyword
import operator
from collections.abc import Sequence
from typing import Any

from .home import Home
from .report import Report
from .signature import Signature

Wrt = str | Sequence[str] | None
OPTIONS = ("out", "axis", "check")


class Symbolic(Exception):
    """Leaves the call to an argument that is an expression of a model."""


def bind(signature: Signature, args: tuple, keywords: dict[str, Any]) -> tuple[list[Any], dict]:
    """The arguments in order, and the sizes that were given by keyword."""
    bound, sizes = list(args), {}
    if len(args) > len(signature.names):
        raise TypeError(
            f"{signature.name} takes {len(signature.names)} arguments ({', '.join(signature.names)}), not {len(args)}"
        )
    for argument in signature.arguments[len(args) :]:
        bound.append(keywords.pop(argument.name, argument.default))
        if bound[-1] is None:
            raise TypeError(f"{signature.name} is missing the argument {argument.name!r}")
    for name, length in keywords.items():
        size = signature.sizes.get(name, name)
        if size not in signature.sizes.values():
            fault = "two values for" if name in signature.names else "the unknown keyword"
            raise TypeError(f"{signature.name} got {fault} {name!r}")
        sizes[size] = operator.index(length)
        if length < 0:
            raise ValueError(f"{signature.name}: the size {name} is negative")
    return bound, sizes


class Kernel:
    """A compiled formula. See `__call__`, `grad`, `value_and_grad` and `vjp`."""

    _backend: str

    def __init__(self, signature: Signature, home: Home, doc: str | None) -> None:
        self.signature, self.home = signature, home
        self.__name__, self.__doc__ = signature.name, doc
        self._names, self._values = signature.names, signature.values
        self._ones = (1.0,) * len(signature.outputs)
        self._defaults = tuple(argument.default for argument in signature.arguments)
        self._gradient_keys: dict[str | None, tuple[str, ...]] = {None: tuple(signature.gradients)}
        self._gradient_keys |= {self._names[i]: (key,) for key, i in signature.gradients.items()}

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.__name__}({', '.join(self._names)})>"

    def __reduce__(self) -> tuple:
        return self.home.find, (self._backend,)

    def _repr_latex_(self) -> str | None:
        return self.home.latex()

    @property
    def __signature__(self) -> inspect.Signature:
        """What `help` and notebooks show. An argument whose name Python cannot spell ends the list."""
        found, kinds = [], inspect.Parameter
        for name, default in zip(self._names, self.signature.trailing_defaults):
            if not name.isidentifier() or keyword.iskeyword(name):
                found.append(kinds(self.signature.unused("arguments"), kinds.VAR_POSITIONAL))
                break
            found.append(kinds(name, kinds.POSITIONAL_OR_KEYWORD, default=kinds.empty if default is None else default))
        return inspect.Signature([*found, kinds(self.signature.unused("options"), kinds.VAR_KEYWORD)])

    @property
    def report(self) -> Report:
        """The rewrites that were applied, and the errors measured before and after."""
        return self.home.find("careful").report

    def __call__(self, /, *args: Any, **keywords: Any) -> Any:
        """The value. Keywords: the arguments by name, `out`, `axis`, `check`, and the size of an axis."""
        try:
            values = self._apply(self._values, (), args, keywords)
        except Symbolic as found:
            expression, given, sizes = found.args
            return expression._apply_formula(self, given, dict(sizes))
        return tuple(values) if self.signature.returns_tuple else values[0]

    def grad(self, /, *args: Any, **keywords: Any) -> Any:
        """The gradient of the sum of the outputs: a tuple, or one array if `wrt` is one name."""
        return self._pull_back((), args, keywords)

    def vjp(self, cotangent: Any, /, *args: Any, **keywords: Any) -> Any:
        """As `grad`, with each output weighted by its cotangent."""
        cotangents = cotangent if self.signature.returns_tuple else (cotangent,)
        if not isinstance(cotangents, tuple | list) or len(cotangents) != len(self._ones):
            raise TypeError(f"{self.__name__} has {len(self._ones)} outputs, so it takes a tuple of as many cotangents")
        return self._pull_back(tuple(cotangents), args, keywords)

    def value_and_grad(self, /, *args: Any, **keywords: Any) -> tuple[Any, Any]:
        """What a call and `grad` give, computed together."""
        wrt, count, signature = self._option("wrt", keywords), len(self._ones), self.signature
        results = self._apply(self._values + self._gradients(wrt), (), args, keywords)
        value = tuple(results[:count]) if signature.returns_tuple else results[0]
        return value, results[count] if isinstance(wrt, str) else tuple(results[count:])

    def _apply(self, want: tuple[str, ...], cotangents: tuple, args: tuple, keywords: dict[str, Any]) -> list[Any]:
        """What a backend provides: the wanted results. Without cotangents, each is 1."""
        raise NotImplementedError

    def _option(self, name: str, keywords: dict[str, Any]) -> Any:
        """A keyword of the call itself, unless the formula has an argument of that name."""
        return None if name in self._names else keywords.pop(name, None)

    def _pull_back(self, cotangents: tuple, args: tuple, keywords: dict[str, Any]) -> Any:
        wrt = self._option("wrt", keywords)
        gradients = self._apply(self._gradients(wrt), cotangents, args, keywords)
        return gradients[0] if isinstance(wrt, str) else tuple(gradients)

    def _gradients(self, wrt: Wrt) -> tuple[str, ...]:
        if (wrt is None or type(wrt) is str) and wrt in self._gradient_keys:
            return self._gradient_keys[wrt]
        keys = (f"grad {wrt}",) if isinstance(wrt, str) else tuple(f"grad {name}" for name in wrt or ())
        for key in keys:
            if key not in self.signature.gradients:
                have = ", ".join(self._names[i] for i in self.signature.gradients.values())
                raise ValueError(f"{self.__name__} has no gradient in {key[5:]!r}; it has one in: {have}")
        return keys
