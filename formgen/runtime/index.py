"""A module that loads each of its kernels when it is first asked for."""

from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any

from .family import Family


def on_demand(
    module: dict[str, Any], homes: Mapping[str, str], aliases: Mapping[str, str], families: Mapping[str, Mapping]
) -> tuple[Callable[[str], Any], Callable[[], list[str]]]:
    """`__getattr__` and `__dir__` for the module with these globals. `homes` gives the module of each kernel."""

    def load(name: str) -> Any:
        if name in families:
            found = Family(name, **{member: load(kernel) for member, kernel in families[name].items()})
        elif (own := aliases.get(name, name)) in homes:
            found = getattr(import_module(homes[own], module["__package__"]), own)
        else:
            raise AttributeError(f"module {module['__name__']!r} has no attribute {name!r}")
        return module.setdefault(name, found)

    module["__all__"] = [name for name in (*homes, *aliases, *families) if not name.startswith("_")]
    return load, lambda: module["__all__"]
