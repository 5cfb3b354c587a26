"""Values in, LLVM instructions out. A value that varies along the axis of the lanes is an explicit vector."""

import struct
from collections.abc import Sequence
from functools import partial
from itertools import count

from ..values import DOUBLE, Combination, Routine, Type, Value, walk

# For floats, and for integers and conditions.
_INSTRUCTIONS = {
    "add": ("fadd", "add"),
    "subtract": ("fsub", "sub"),
    "multiply": ("fmul", "mul"),
    "divide": ("fdiv", "udiv"),
    "remainder": ("frem", "urem"),
    "less": ("fcmp olt", "icmp slt"),
    "at_most": ("fcmp ole", "icmp sle"),
    "equal": ("fcmp oeq", "icmp eq"),
    "and": ("", "and"),
    "or": ("", "or"),
    "xor": ("", "xor"),
    "left": ("", "shl"),
    "right": ("", "lshr"),
}
_INTRINSICS = {"absolute": "fabs", "fma": "fma", "sqrt": "sqrt", "floor": "floor", "copysign": "copysign"}
_ATTRIBUTES = 'nounwind alignstack(64) "stackrealign" "min-legal-vector-width"="512" "prefer-vector-width"="512"'


def scalar_type(dtype: Type) -> str:
    if dtype.kind == "float":
        return "double" if dtype.bits == 64 else "float"
    return "ptr" if dtype.kind == "address" else f"i{dtype.bits}"


def _literal(x: Value) -> str:
    return f"0x{struct.pack('>d', x.attr).hex()}" if x.dtype.kind == "float" else str(x.attr)


class Module:
    """`lanes` is the axis that vectors run along, if any, and `width` their length."""

    def __init__(self, lanes: int | None, width: int) -> None:
        self.lanes, self.width = lanes, width
        self.declarations: dict[str, None] = {}
        self.definitions: list[str] = []
        self.routines: dict[tuple, str] = {}
        self.work = 0.0  # in vector operations, for each element

    def text(self) -> str:
        return "\n".join([*self.declarations, *self.definitions])


class Function:
    """Values without loops."""

    def __init__(self, module: Module) -> None:
        self.module, self.lanes, self.width = module, module.lanes, module.width
        self.lines, self.label, self._numbers = ["entry:"], "entry", count()
        self.names: dict[Value, str] = {}
        self.parts: dict[Value, Sequence[Value]] = {}

    # Text.

    def fresh(self, stem: str = "v") -> str:
        return f"{stem}{next(self._numbers)}"

    def do(self, instruction: str) -> None:
        self.lines.append(f"  {instruction}")

    def let(self, instruction: str) -> str:
        self.do(f"{(name := self.fresh('%v'))} = {instruction}")
        return name

    def begin(self, label: str) -> None:
        self.lines.append(f"{label}:")
        self.label = label

    def define(self, head: str) -> None:
        self.module.definitions.append("\n".join([f"define {head} {_ATTRIBUTES} {{", *self.lines, "}"]))

    def is_vector(self, x: Value) -> bool:
        return self.lanes in x.axes

    def type(self, dtype: Type, is_vector: bool) -> str:
        return f"<{self.width} x {scalar_type(dtype)}>" if is_vector else scalar_type(dtype)

    def suffix(self, dtype: Type, is_vector: bool) -> str:
        return f"v{self.width}" * is_vector + f"{'f' if dtype.kind == 'float' else 'i'}{dtype.bits}"

    def named(self, name: str, dtype: Type, is_vector: bool) -> Value:
        """A value for what has been printed by hand."""
        axes = frozenset([self.lanes] if is_vector and self.lanes is not None else [])
        return Value("named", dtype, attr=name, axes=axes)

    def name(self, x: Value, as_vector: bool = False) -> str:
        if x.op == "constant":
            return f"splat ({scalar_type(x.dtype)} {_literal(x)})" if as_vector else _literal(x)
        name = x.attr if x.op == "named" else self.names[x]
        if as_vector and not self.is_vector(x):
            vector = self.type(x.dtype, True)
            first = self.let(f"insertelement {vector} poison, {scalar_type(x.dtype)} {name}, i32 0")
            return self.let(f"shufflevector {vector} {first}, {vector} poison, <{self.width} x i32> zeroinitializer")
        return name

    def typed(self, x: Value, as_vector: bool = False) -> str:
        return f"{self.type(x.dtype, as_vector or self.is_vector(x))} {self.name(x, as_vector)}"

    def call(self, result: str, function: str, *args: str) -> str:
        """The instruction that calls a function of LLVM or of the C library."""
        types = (x[: x.index(">") + 1] if x.startswith("<") else x.split()[0] for x in args)
        self.module.declarations[f"declare {result} @{function}({', '.join(types)})"] = None
        return f"call {result} @{function}({', '.join(args)})"

    def any_lane(self, condition: Value) -> str:
        if not self.is_vector(condition):
            return self.name(condition)
        return self.let(self.call("i1", f"llvm.vector.reduce.or.v{self.width}i1", self.typed(condition)))

    # Values.

    def compute(self, roots: Sequence[Value]) -> None:
        for value in walk(roots, self.names):
            self.emit(value)

    def emit(self, x: Value) -> None:
        if x.op == "call":
            self.parts[x], self.names[x] = self._called(x.attr, x.args[0], x.args[1:], self.is_vector(x)), ""
        elif x.op == "part":
            self.names[x] = self.name(self.parts[x.args[0]][x.attr], self.is_vector(x))
        elif x.op == "kept":
            self.names[x] = self.name(x.args[0])
        elif x.op not in ("constant", "named"):
            self.names[x] = self.let(self.instruction(x))
            self.module.work += self.is_vector(x) or self.lanes is None

    def instruction(self, x: Value) -> str:
        is_vector, first = self.is_vector(x), x.args[0]
        result, typed = self.type(x.dtype, is_vector), partial(self.typed, as_vector=is_vector)
        if x.op in _INSTRUCTIONS:
            return (
                f"{_INSTRUCTIONS[x.op][first.dtype.kind != 'float']} {typed(first)}, {self.name(x.args[1], is_vector)}"
            )
        if x.op in _INTRINSICS:
            return self.call(result, f"llvm.{_INTRINSICS[x.op]}.{self.suffix(x.dtype, is_vector)}", *map(typed, x.args))
        match x.op:
            case "negative":
                return f"fneg {typed(first)}"
            case "isnan":
                return f"fcmp uno {typed(first)}, zeroinitializer"
            case "select":
                return f"select {', '.join(map(typed, x.args))}"
            case "reinterpret":
                return f"bitcast {typed(first)} to {result}"
            case "convert" if first.dtype.kind == x.dtype.kind:
                return f"{'fpext' if x.dtype.bits > first.dtype.bits else 'fptrunc'} {typed(first)} to {result}"
            case "convert":
                return f"{'sitofp' if first.dtype.kind == 'int' else 'fptosi'} {typed(first)} to {result}"
        raise NotImplementedError(x.op)

    def _called(self, routine: Routine, condition: Value, args: Sequence[Value], is_vector: bool) -> list[Value]:
        taken, joined, is_taken, before = (
            self.fresh("taken"),
            self.fresh("joined"),
            self.any_lane(condition),
            self.label,
        )
        self.do(f"br i1 {is_taken}, label %{taken}, label %{joined}")
        self.begin(taken)
        outer, self.names = self.names, dict(self.names)
        operands = [self.named(self.name(x, is_vector), x.dtype, is_vector) for x in args]
        found = self._shared(routine, operands) if routine.is_shared else routine.body(*routine.settings, *operands)
        self.compute(found)
        names, last, self.names = [self.name(x, is_vector) for x in found], self.label, outer
        self.do(f"br label %{joined}")
        self.begin(joined)
        phis = (
            f"phi {self.type(x.dtype, is_vector)} [{name}, %{last}], [zeroinitializer, %{before}]"
            for x, name in zip(found, names)
        )
        return [self.named(self.let(phi), x.dtype, is_vector) for x, phi in zip(found, phis)]

    def _shared(self, routine: Routine, operands: Sequence[Value]) -> list[Value]:
        """It takes and gives doubles."""
        is_vector, routines = self.is_vector(operands[0]), self.module.routines
        result = f"[3 x {self.type(DOUBLE, is_vector)}]"
        if (key := (routine, is_vector)) not in routines:
            name, inner = routines.setdefault(key, f"@routine{len(routines)}"), Function(self.module)
            parameters = [inner.named(f"%x{i}", DOUBLE, is_vector) for i in range(len(operands))]
            inner.compute(found := routine.body(*routine.settings, *parameters))
            whole = "poison"
            for i, x in enumerate(found):
                whole = inner.let(f"insertvalue {result} {whole}, {inner.typed(x, is_vector)}, {i}")
            inner.do(f"ret {result} {whole}")
            inner.define(f"internal fastcc {result} {name}({', '.join(map(inner.typed, parameters))})")
        whole = self.let(f"call fastcc {result} {routines[key]}({', '.join(map(self.typed, operands))})")
        return [self.named(self.let(f"extractvalue {result} {whole}, {i}"), DOUBLE, is_vector) for i in range(3)]

    def across_lanes(self, combine: Combination, state: Sequence[Value]) -> list[Value]:
        """A fold of the lanes, by halves."""
        for distance in (self.width >> i for i in range(1, self.width.bit_length())):
            order = f"<{self.width} x i32> <{', '.join(f'i32 {i ^ distance}' for i in range(self.width))}>"
            turned = (self.let(f"shufflevector {self.typed(x)}, {self.typed(x)}, {order}") for x in state)
            self.compute(state := combine(state, [self.named(y, x.dtype, True) for x, y in zip(state, turned)]))
        return [self.named(self.let(f"extractelement {self.typed(x)}, i32 0"), x.dtype, False) for x in state]
