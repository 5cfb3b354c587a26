"""Trainers. Each applies one update rule from the library's `optim` category."""

import itertools
import math
from collections.abc import Sequence
from operator import attrgetter
from typing import Any, ClassVar, NamedTuple

import numpy as np

from ..runtime.operands import on_host
from .compiled import Compiled
from .leaves import Parameter
from .places import Host, place


class Memory(NamedTuple):
    """What a trainer remembers of one parameter."""

    steps: int
    arrays: list[np.ndarray]


class _Group:
    """Parameters that take their steps together, with their state in flat arrays."""

    def __init__(self, where: Host, members: dict[int, Parameter], memories: Sequence[Memory]) -> None:
        self.positions, self.parameters = list(members), list(members.values())
        self.dtype, self.steps = self.parameters[0].array.dtype, memories[0].steps
        ends = itertools.accumulate((x.array.size for x in self.parameters), initial=0)
        self.cuts = [slice(*pair) for pair in itertools.pairwise(ends)]
        self.move = where.mover(self.parameters, self.cuts)
        self.state = [where.put(np.concatenate(parts, None)) for parts in zip(*(memory.arrays for memory in memories))]

    def memories(self) -> dict[Parameter, Memory]:
        state = list(map(on_host, self.state))
        pairs = zip(self.parameters, self.cuts)
        return {x: Memory(self.steps, [flat[cut].reshape(x.shape) for flat in state]) for x, cut in pairs}


class Trainer:
    """Its settings are attributes, which may change between steps."""

    rule: ClassVar[str]  # it takes the gradient, the state, the number of the step if it `counts`, and the settings
    state: ClassVar[tuple[str, ...]] = ()
    counts: ClassVar[bool] = False

    def __init__(self, clip_gradients: float | None, backend: str, **settings: float) -> None:
        self.place, self.clip_gradients, self._current = (
            place(backend),
            clip_gradients,
            attrgetter(*settings, "clip_gradients"),
        )
        vars(self).update(settings)
        self._kernel = getattr(self.place.library("optim"), self.rule)
        self._memories: dict[Parameter, Memory] = {}
        self._groups: list[_Group] = []  # these are newer than the memories of their parameters
        self._parameters: tuple[Parameter, ...] = ()
        self._checked: tuple = ()
        self._check()

    def _check(self) -> None:
        *values, limit = current = self._current(self)
        for argument, value in zip(self._kernel.signature.arguments[-len(values) :], values):
            if not argument.domain.holds(np.array(float(value))):
                raise ValueError(f"{argument.name} must be in {argument.domain}, not {value}")
        if not (limit is None or limit > 0):
            raise ValueError(f"clip_gradients must be positive or None, not {limit}")
        self._checked, self._numbers = current, tuple(map(float, values))

    @property
    def memories(self) -> dict[Parameter, Memory]:
        return self._memories | {x: memory for group in self._groups for x, memory in group.memories().items()}

    @memories.setter
    def memories(self, memories: dict[Parameter, Memory]) -> None:
        self._memories, self._groups, self._parameters = memories, [], ()

    def _regroup(self, parameters: tuple[Parameter, ...]) -> None:
        if list(map(id, parameters)) != list(map(id, self._parameters)):
            memories, kinds = self.memories, dict[Any, dict[int, Parameter]]()
            for i, x in enumerate(parameters):
                memory = memories.get(x) or memories.setdefault(
                    x, Memory(0, [np.zeros_like(x.array) for _ in self.state])
                )
                kinds.setdefault((memory.steps, x.array.dtype) if x.array.size <= self.place.joins else i, {})[i] = x
            self._groups = [_Group(self.place, kind, [memories[x] for x in kind.values()]) for kind in kinds.values()]
            self._memories = memories
        self._parameters = parameters

    def receive(self, expression: Any) -> float:
        """Step down the gradient of an expression, summed if it has several elements. Gives its value before."""
        if self._current(self) != self._checked:
            self._check()
        where, rule = self.place, self._kernel
        compiled = Compiled.of(expression, where.backend, True)
        if compiled.parameters is not self._parameters:
            self._regroup(compiled.parameters)
        value, *gradients = compiled.results(where.read)
        if not math.isfinite(loss := where.number(value)):
            raise FloatingPointError(f"the loss is {loss}, so no parameter was changed")
        joined = [where.joined([gradients[i] for i in group.positions], group.dtype) for group in self._groups]
        if not math.isfinite(norm := math.hypot(*map(where.norm, joined))):
            raise FloatingPointError("a gradient is not finite, so no parameter was changed")
        if self.clip_gradients is not None and norm > self.clip_gradients:
            joined = [where.library("optim").clipped(x, norm, float(self.clip_gradients)) for x in joined]
        for group, gradient in zip(self._groups, joined):
            group.steps += 1
            given = (gradient, *group.state, *[float(group.steps)] * self.counts, *self._numbers)
            step, *group.state = rule.results(rule.signature.values, given)
            group.move(step)
        return loss


class StochasticGradientDescent(Trainer):
    rule = "sgd"

    def __init__(
        self, learning_rate: float = 0.1, *, clip_gradients: float | None = None, backend: str = "numpy"
    ) -> None:
        super().__init__(clip_gradients, backend, learning_rate=learning_rate)


class Momentum(Trainer):
    rule, state = "momentum", ("velocity",)

    def __init__(
        self,
        learning_rate: float = 0.01,
        decay: float = 0.9,
        *,
        clip_gradients: float | None = None,
        backend: str = "numpy",
    ) -> None:
        super().__init__(clip_gradients, backend, learning_rate=learning_rate, decay=decay)


class NesterovMomentum(Momentum):
    rule = "nesterov_momentum"


class AdaGrad(Trainer):
    rule, state = "adagrad", ("squares",)

    def __init__(
        self,
        learning_rate: float = 0.01,
        epsilon: float = 1e-10,
        *,
        clip_gradients: float | None = None,
        backend: str = "numpy",
    ) -> None:
        super().__init__(clip_gradients, backend, learning_rate=learning_rate, epsilon=epsilon)


class AdaDelta(Trainer):
    rule, state = "adadelta", ("squares", "step_squares")

    def __init__(
        self,
        learning_rate: float = 1.0,
        decay: float = 0.9,
        epsilon: float = 1e-6,
        *,
        clip_gradients: float | None = None,
        backend: str = "numpy",
    ) -> None:
        super().__init__(clip_gradients, backend, learning_rate=learning_rate, decay=decay, epsilon=epsilon)


class RMSprop(Trainer):
    rule, state = "rmsprop", ("squares",)

    def __init__(
        self,
        learning_rate: float = 0.01,
        decay: float = 0.99,
        epsilon: float = 1e-8,
        *,
        clip_gradients: float | None = None,
        backend: str = "numpy",
    ) -> None:
        super().__init__(clip_gradients, backend, learning_rate=learning_rate, decay=decay, epsilon=epsilon)


class Adam(Trainer):
    rule, state, counts = "adam", ("average", "squares"), True

    def __init__(
        self,
        learning_rate: float = 0.001,
        decay1: float = 0.9,
        decay2: float = 0.999,
        epsilon: float = 1e-8,
        *,
        clip_gradients: float | None = None,
        backend: str = "numpy",
    ) -> None:
        super().__init__(
            clip_gradients, backend, learning_rate=learning_rate, decay1=decay1, decay2=decay2, epsilon=epsilon
        )


SGD, Adagrad, Adadelta = StochasticGradientDescent, AdaGrad, AdaDelta
