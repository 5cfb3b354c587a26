"""A small call that was just made in, a function in machine code that repeats it out.

That function follows CPython's calling convention. It checks that each argument is like the one before, makes the
results, and runs the passes. Whatever it cannot finish it hands to a Python function.
"""

import ctypes
import struct
from collections.abc import Callable, Sequence
from itertools import count
from typing import Any

import numpy as np

from ..precision import TINY, whole_limit
from . import machine
from .launch import Launch

# Offsets in bytes, which the binary interfaces of CPython and NumPy fix.
_TYPE, _PAYLOAD = object.__basicsize__ - 8, object.__basicsize__
_NDIM, _SHAPE, _STRIDES, _DTYPE = (_PAYLOAD + offset for offset in (8, 16, 24, 40))
_FASTCALL_WITH_KEYWORDS, _NEW_FROM_DESCR = 0x82, 94


def _python(name: str, result: Any = None, *arguments: Any) -> Any:
    return ctypes.PYFUNCTYPE(result, *arguments)((name, ctypes.pythonapi))


def _numpy_function(number: int) -> int:
    capsule = np._core.multiarray._ARRAY_API  # type: ignore[attr-defined]
    table = _python("PyCapsule_GetPointer", ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)(capsule, None)
    return ctypes.c_uint64.from_address(table + 8 * number).value


_new_function = _python("PyCFunction_NewEx", ctypes.py_object, ctypes.c_void_p, ctypes.py_object, ctypes.c_void_p)
_NAMES = ("Py_IncRef", "Py_DecRef", "PyTuple_New", "PyTuple_SetItem", "PyType_GenericAlloc", "PyObject_Vectorcall")
_API = {name: ctypes.cast(_python(name), ctypes.c_void_p).value for name in (*_NAMES, "PyLong_AsLongLongAndOverflow")}
_API["PyArray_NewFromDescr"] = _numpy_function(_NEW_FROM_DESCR)
_NAME = ctypes.create_string_buffer(b"kernel")
_definitions: dict[str, ctypes.Array] = {}  # CPython reads these for as long as their functions live


class _Writer:
    """Every number and address goes into a table, so that one text serves all calls of the same structure."""

    def __init__(self) -> None:
        self.lines, self.table, self.held, self._numbers = list[str](), list[int](), list[object](), count()

    def let(self, instruction: str) -> str:
        self.lines.append(f"{(name := f'%v{next(self._numbers)}')} = {instruction}")
        return name

    def at(self, base: str, offset: int) -> str:
        return self.let(f"getelementptr i8, ptr {base}, i64 {offset}")

    def read(self, kind: str, base: str, offset: int = 0) -> str:
        return self.let(f"load {kind}, ptr {self.at(base, offset)}")

    def word(self, kind: str, number: Any) -> str:
        """A typed entry of the table."""
        self.table.append(struct.unpack("q", struct.pack("d", number))[0] if kind == "double" else number)
        return f"{kind} {self.read(kind, '%table', 8 * len(self.table) - 8)}"

    def object(self, x: object) -> str:
        self.held.append(x)
        return self.word("ptr", id(x))

    def array(self, x: np.ndarray) -> str:
        self.held.append(x)
        return self.word("ptr", x.ctypes.data)

    def call(self, result: str, name: str, *args: str) -> str:
        instruction = f"call {result} {self.word('ptr', _API[name]).removeprefix('ptr ')}({', '.join(args)})"
        if result != "void":
            return self.let(instruction)
        self.lines.append(instruction)
        return ""

    def require(self, test: str, otherwise: str = "declined") -> None:
        condition, label = self.let(test), f"next{next(self._numbers)}"
        self.lines += [f"br i1 {condition}, label %{label}, label %{otherwise}", f"{label}:"]

    def require_equal(self, typed: str, found: str) -> None:
        self.require(f"icmp eq {typed}, {found}")


def _array_operand(text: _Writer, given: str, x: np.ndarray) -> str:
    text.require_equal(text.object(x.dtype), text.read("ptr", given, _DTYPE))
    text.require_equal(f"i32 {x.ndim}", text.read("i32", given, _NDIM))
    for offset, expected in ((_SHAPE, x.shape), (_STRIDES, x.strides)):
        found = text.read("ptr", given, offset)
        for d, n in enumerate(expected):
            text.require_equal(text.word("i64", n), text.read("i64", found, 8 * d))
    data = text.read("ptr", given, _PAYLOAD)
    text.require_equal("i64 0", text.let(f"and i64 {text.let(f'ptrtoint ptr {data} to i64')}, {x.itemsize - 1}"))
    return data


def _number_operand(text: _Writer, given: str, kind: type, slot: str, dtype: np.dtype) -> str:
    """A number that the dtype may not hold is declined."""
    if kind is int:
        whole = text.call("i64", "PyLong_AsLongLongAndOverflow", f"ptr {given}", "ptr %overflow")
        text.require_equal("i32 0", text.read("i32", "%overflow"))
    x = text.let(f"sitofp i64 {whole} to double") if kind is int else text.read("double", given, _PAYLOAD)
    if kind is int or dtype.itemsize == 4:
        size = text.let(f"call double @llvm.fabs.f64(double {x})")
        text.require(f"fcmp ogt {text.word('double', whole_limit(dtype.itemsize))}, {size}")
        is_normal = text.let(f"fcmp ole {text.word('double', TINY)}, {size}")
        text.require(f"or i1 {is_normal}, {text.let(f'fcmp oeq double {x}, 0.0')}")
    stored = f"double {x}" if dtype.itemsize == 8 else "float " + text.let(f"fptrunc double {x} to float")
    text.lines.append(f"store {stored}, ptr {slot}")
    return slot


def _operand(text: _Writer, i: int, x: Any, dtype: np.dtype) -> str:
    given = text.read("ptr", "%args", 8 * i)
    text.require_equal(text.object(type(x)), text.read("ptr", given, _TYPE))
    if isinstance(x, np.ndarray):
        return _array_operand(text, given, x)
    if isinstance(x, np.generic):
        return text.at(given, _PAYLOAD)
    return _number_operand(text, given, type(x), text.at("%slots", 8 * i), dtype)


def _result(text: _Writer, like: np.ndarray) -> tuple[str, str]:
    """A new array, or a scalar if it has no dimensions, and the address of its data."""
    if like.ndim:
        shape, strides = (text.array(np.array(x, np.intp)) for x in (like.shape, like.strides))
        text.call("void", "Py_IncRef", dtype := text.object(like.dtype))
        args = (text.object(np.ndarray), dtype, f"i32 {like.ndim}", shape, strides, "ptr null", "i32 0", "ptr null")
        made = text.call("ptr", "PyArray_NewFromDescr", *args)
    else:
        made = text.call("ptr", "PyType_GenericAlloc", text.object(like.dtype.type), "i64 0")
    text.require(f"icmp ne ptr {made}, null", "failed")
    return made, text.read("ptr", made, _PAYLOAD) if like.ndim else text.at(made, _PAYLOAD)


def _body(
    text: _Writer,
    launch: Launch,
    given: Sequence[Any],
    rest: Sequence[float],
    results: Sequence[np.ndarray],
    is_tuple: bool,
) -> None:
    dtype = launch.call.dtype
    text.require_equal(f"i64 {len(given)}", "%count")
    text.require_equal("ptr null", "%keywords")
    addresses = [f"ptr {_operand(text, i, x, dtype)}" for i, x in enumerate(given)]
    addresses += [text.array(np.array(x, dtype)) for x in rest]
    if is_tuple:
        text.require(f"icmp ne ptr {(whole := text.call('ptr', 'PyTuple_New', f'i64 {len(results)}'))}, null", "failed")
        text.lines.append(f"store ptr {whole}, ptr %made")
    for i, like in enumerate(results):
        made, data = _result(text, like)
        addresses.append(f"ptr {data}")
        if is_tuple:
            text.call("i32", "PyTuple_SetItem", f"ptr {whole}", f"i64 {i}", f"ptr {made}")
        else:
            text.lines.append(f"store ptr {made}, ptr %made")
    addresses.append("ptr " + text.let(f"alloca i64, {text.word('i64', launch.call.rows)}"))
    for i, address in enumerate(addresses):
        text.lines.append(f"store {address}, ptr {text.at('%addresses', 8 * i)}")

    # A pass that is not compiled yet has the address 0.
    passes, numbers, doubted = text.array(launch.addresses), text.array(launch.numbers(launch.layout.batch)), "0"
    for i in range(1 if launch.summed else len(launch.addresses)):
        text.require(f"icmp ne ptr {(run := text.read('ptr', passes.removeprefix('ptr '), 8 * i))}, null", "discarded")
        doubted = text.let(f"call i64 {run}(ptr %addresses, {numbers}, i64 {doubted})")
        text.require(f"icmp ne i64 {doubted}, 0", "finished")
        text.require(f"icmp sgt i64 {doubted}, 0", "discarded")
    text.lines.append("br label %discarded")


def _endings(text: _Writer, otherwise: Callable) -> None:
    text.lines.append("finished:")
    text.lines += [f"ret ptr {text.read('ptr', '%made')}", "failed:"]
    text.call("void", "Py_DecRef", "ptr " + text.read("ptr", "%made"))
    text.lines += ["ret ptr null", "discarded:"]
    text.call("void", "Py_DecRef", "ptr " + text.read("ptr", "%made"))
    text.lines += ["br label %declined", "declined:"]
    handed_on = text.call(
        "ptr", "PyObject_Vectorcall", text.object(otherwise), "ptr %args", "i64 %count", "ptr %keywords"
    )
    text.lines.append(f"ret ptr {handed_on}")


def entry(
    launch: Launch,
    given: Sequence[Any],
    rest: Sequence[float],
    results: Sequence[np.ndarray],
    is_tuple: bool,
    otherwise: Callable,
) -> Callable:
    """For arguments like those given. `rest` are the operands that they leave out, and the results are like these."""
    text, operands = _Writer(), len(given) + len(rest)
    text.lines += [
        f"%addresses = alloca [{operands + len(results) + 1} x ptr]",
        f"%slots = alloca [{operands} x double]",
    ]
    text.lines += ["%overflow = alloca i32", "%made = alloca ptr", "store ptr null, ptr %made"]
    table = text.read("ptr", "%self", tuple.__basicsize__)  # its first item, which is an array
    text.lines.append(f"%table = load ptr, ptr {text.at(table, _PAYLOAD)}")
    _body(text, launch, given, rest, results, is_tuple)
    _endings(text, otherwise)
    body = "\n".join(text.lines)

    def module(name: str, _: machine.Target) -> str:
        head = f"define ptr @{name}(ptr %self, ptr %args, i64 %count, ptr %keywords) nounwind"
        return f"declare double @llvm.fabs.f64(double)\n{head} {{\nentry:\n{body}\n}}\n"

    if body not in _definitions:
        fields = (ctypes.addressof(_NAME), machine.load(body, module)(""), _FASTCALL_WITH_KEYWORDS, 0)
        _definitions.setdefault(body, (ctypes.c_uint64 * 4)(*fields))
    return _new_function(ctypes.addressof(_definitions[body]), (np.array(text.table, np.int64), *text.held), None)
