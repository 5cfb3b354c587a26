"""LLVM text in, the addresses of machine code out. The code is cached on disk, and a damaged cache costs only time."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from llvmlite import binding

from .. import cache as disk
from ..locks import shared_state

_HERE = Path(__file__).parent
_SOURCES = [
    *(_HERE.parent / name for name in ("arrays.py", "call.py", "coefficients.py")),
    *sorted(_HERE.rglob("*.py")),
]
_GENERATOR = disk.digest(b"".join(file.read_bytes() for file in _SOURCES))


class Target(NamedTuple):
    triple: str
    cpu: str
    features: str

    @property
    def register_bytes(self) -> int:
        features = self.features.split(",")
        return 64 if "+avx512f" in features else 32 if "+avx" in features else 16

    def machine(self) -> binding.TargetMachine:
        found = binding.Target.from_triple(self.triple)
        return found.create_target_machine(self.cpu, self.features, opt=2, codemodel="jitdefault", jit=True)

    def object_code(self, text: str) -> bytes:
        module, machine = binding.parse_assembly(text), self.machine()
        module.triple, module.data_layout = self.triple, str(machine.target_data)
        module.verify()
        return machine.emit_object(module)


@cache
def host() -> Target:
    binding.initialize_native_target()
    binding.initialize_native_asmprinter()
    return Target(binding.get_process_triple(), binding.get_host_cpu_name(), binding.get_host_cpu_features().flatten())


@cache
def _engine() -> binding.ExecutionEngine:
    return binding.create_mcjit_compiler(binding.parse_assembly(""), host().machine())


_loaded: set[str] = set()


def load(key: str, write: Callable[[str, Target], str]) -> Callable[[str], int]:
    """What finds a module's symbol by its ending. `write` gives the module, with symbols that start with a name."""
    with shared_state:  # LLVM's context is one for all threads
        target, engine = host(), _engine()
        name = "formgen_" + disk.digest(repr((_GENERATOR, binding.llvm_version_info, target, key)).encode())
        if name not in _loaded:
            if (code := disk.load(name)) is None:
                disk.store(name, code := target.object_code(write(name, target)))
            engine.add_object_file(binding.ObjectFileRef.from_data(code))
            engine.finalize_object()
            _loaded.add(name)
    return lambda ending: engine.get_global_value_address(name + ending)
