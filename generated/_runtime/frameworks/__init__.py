"""The PyTorch and JAX side of the runtime. One emitted function serves both."""

from collections.abc import Callable, Collection
from importlib import import_module

from ..home import Home
from ..kernel import Kernel
from ..signature import Signature


def framework_kernel(signature: Signature, home: Home, sure: Collection[str] = ()) -> Callable[[Callable], Kernel]:
    """`sure` names the results that never need the careful path."""
    return lambda function: import_module(f".{home.backend}", __name__).KERNEL(function, signature, home, sure)
