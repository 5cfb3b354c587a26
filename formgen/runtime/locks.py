"""What threads share, kept so that a forked child never inherits a lock that is held."""

import dataclasses
import os
import threading
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

# Arb has one precision for all threads, and SymPy one state while a spec is traced. A fork waits for both.
shared_state = threading.RLock()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=shared_state.acquire, after_in_parent=shared_state.release, after_in_child=shared_state.release
    )

if TYPE_CHECKING:
    from functools import cached_property as cached_property
else:

    class cached_property:
        """Without the lock that Python 3.11's shares among all instances."""

        def __init__(self, compute: Callable) -> None:
            self.compute, self.__doc__ = compute, compute.__doc__

        def __get__(self, instance: Any, owner: type) -> Any:
            if instance is None:
                return self
            return vars(instance).setdefault(self.compute.__name__, self.compute(instance))


def fields_only(instance: Any) -> dict[str, Any]:
    """A dataclass's state for pickle, without the cached properties that another thread may be adding."""
    return {field.name: getattr(instance, field.name) for field in dataclasses.fields(instance)}
