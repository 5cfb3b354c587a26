"""Loops with their reads and writes in, one LLVM function out."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from ..loops import Block, Effect, Loop
from ..plain import compensated_sum
from ..values import BOOL, DOUBLE, INDEX, Type, Value, position, select
from .instructions import Function, Module, scalar_type

_SELDOM = '!prof !{!"branch_weights", i32 1, i32 100}'
_MOSTLY = '!prof !{!"branch_weights", i32 100, i32 1}'
_ALIGNMENT = 64


def _loops(block: Block) -> Iterator[Loop]:
    for loop in (step for step in block.steps if isinstance(step, Loop)):
        yield loop
        yield from _loops(loop.body)


class Kernel(Function):
    """`i64 name(ptr addresses, ptr numbers, i64 count)`. It gives the count of rows that it reported, or -1 if there is
    no memory. Lanes beyond the end of their axis repeat its last element.
    """

    def __init__(self, module: Module, lengths: Mapping[int, Value]) -> None:
        super().__init__(module)
        self.lengths, self.counters = lengths, dict[int, str]()
        self.reported, self.stashes = self.let("alloca i64"), dict[Value, str]()
        self.do(f"store i64 0, ptr {self.reported}")
        self.valid: Value | None = None  # the lanes that are within their axis, inside its loop
        self.is_full = self.last = ""

    def print(self, name: str, stages: Sequence[Block], buffers: Sequence[Value]) -> None:
        """Each of the buffers is of doubles, as many as its operand says, and starts as zeros."""
        self.compute([*self.lengths.values(), *(x.args[0] for x in buffers)])
        loops = [loop for stage in stages for loop in _loops(stage)]
        steps = (x for loop in loops for x in loop.body.steps if isinstance(x, Value))
        recalled = frozenset[Value]().union(*(loop.recalled for loop in loops))
        sizes = {x: x.args[0] for x in buffers}
        sizes |= {x: (self.lengths[-1] + self.width) * self._spacing(x) for x in steps if x in recalled}
        blocks = [self._allocated(x, size) for x, size in sizes.items()]
        has_failed = "false"
        for block in blocks:
            has_failed = self.let(f"or i1 {has_failed}, {self.let(f'icmp eq ptr {block}, null')}")
        self.do(f"br i1 {has_failed}, label %done, label %work, {_SELDOM}")
        self.begin("work")
        for stage in stages:
            self._block(stage)
        self.do("br label %done")
        self.begin("done")
        for block in blocks:
            self.do(self.call("void", "free", f"ptr {block}"))
        self.do(
            f"ret i64 {self.let(f'select i1 {has_failed}, i64 -1, i64 ' + self.let(f'load i64, ptr {self.reported}'))}"
        )
        self.define(f"i64 @{name}(ptr noalias %addresses, ptr noalias %numbers, i64 %count)")

    # Memory.

    def _spacing(self, stashed: Value) -> int:
        return self.width if self.is_vector(stashed) and self.lanes != -1 else 1

    def _allocated(self, x: Value, doubles: Value) -> str:
        self.compute([size := doubles * 8 + _ALIGNMENT])
        if x.op == "buffer":
            block = self.let(self.call("ptr", "calloc", self.typed(size), "i64 1"))
        else:
            block = self.let(self.call("ptr", "malloc", self.typed(size)))
        beyond = self.let(f"getelementptr i8, ptr {block}, i64 {_ALIGNMENT - 1}")
        start = self.let(self.call("ptr", "llvm.ptrmask.p0.i64", f"ptr {beyond}", f"i64 {-_ALIGNMENT}"))
        (self.names if x.op == "buffer" else self.stashes)[x] = start
        return block

    def _stash(self, x: Value) -> str:
        offset = self.let(f"mul i64 {self.counters[-1]}, {self._spacing(x)}")
        return self.let(f"getelementptr {scalar_type(x.dtype)}, ptr {self.stashes[x]}, i64 {offset}")

    def _address(self, dtype: Type, base: Value, offset: Value) -> tuple[str, bool]:
        """A typed address, and whether that is one for each lane."""
        index, is_scattered = self.typed(offset), self.is_vector(offset)
        if is_scattered and self.lanes is not None:
            *rest, last = offset.args if offset.op == "add" else (INDEX(0), offset)
            if last is position(self.lanes) and not self.is_vector(rest[0]):
                index, is_scattered = (
                    "i64 " + self.let(f"add {self.typed(rest[0])}, {self.counters[self.lanes]}"),
                    False,
                )
        address = self.let(f"getelementptr {scalar_type(dtype)}, {self.typed(base)}, {index}")
        return (f"<{self.width} x ptr> {address}" if is_scattered else f"ptr {address}"), is_scattered

    def _by_fullness(self) -> tuple[str, str, str]:
        full, partial, joined = map(self.fresh, ("full", "partial", "joined"))
        self.do(f"br i1 {self.is_full}, label %{full}, label %{partial}, {_MOSTLY}")
        return full, partial, joined

    def _load(self, dtype: Type, base: Value, offset: Value) -> str:
        (address, is_scattered), alignment = self._address(dtype, base, offset), dtype.bits // 8
        if not self.is_vector(offset):
            return self.let(f"load {scalar_type(dtype)}, {address}")
        vector, suffix = self.type(dtype, True), self.suffix(dtype, True)
        if is_scattered:
            args = (address, f"i32 {alignment}", self.typed(BOOL(1), True), f"{vector} poison")
            return self.let(self.call(vector, f"llvm.masked.gather.{suffix}.v{self.width}p0", *args))
        assert self.valid
        full, partial, joined = self._by_fullness()
        self.begin(full)
        whole = self.let(f"load {vector}, {address}, align {alignment}")
        self.do(f"br label %{joined}")
        self.begin(partial)
        last = self.let(
            f"load {scalar_type(dtype)}, ptr "
            + self.let(f"getelementptr {scalar_type(dtype)}, {address}, i64 {self.last}")
        )
        args = (address, f"i32 {alignment}", self.typed(self.valid), self.typed(self.named(last, dtype, False), True))
        some = self.let(self.call(vector, f"llvm.masked.load.{suffix}.p0", *args))
        self.do(f"br label %{joined}")
        self.begin(joined)
        return self.let(f"phi {vector} [{whole}, %{full}], [{some}, %{partial}]")

    def _store(self, base: Value, offset: Value, x: Value) -> None:
        (address, is_scattered), alignment = self._address(x.dtype, base, offset), x.dtype.bits // 8
        if not self.is_vector(offset):
            return self.do(f"store {self.typed(x)}, {address}")
        assert self.valid
        suffix, args = (
            self.suffix(x.dtype, True),
            (self.typed(x, True), address, f"i32 {alignment}", self.typed(self.valid)),
        )
        if is_scattered:
            return self.do(self.call("void", f"llvm.masked.scatter.{suffix}.v{self.width}p0", *args))
        full, partial, joined = self._by_fullness()
        self.begin(full)
        self.do(f"store {args[0]}, {address}, align {alignment}")
        self.do(f"br label %{joined}")
        self.begin(partial)
        self.do(self.call("void", f"llvm.masked.store.{suffix}.p0", *args))
        self.do(f"br label %{joined}")
        self.begin(joined)

    def _accumulate(self, totals: Value, losses: Value, offset: Value, x: Value) -> None:
        """Adds x to a compensated sum in doubles."""
        if self.valid and not self.is_vector(offset):
            self.compute([x := select(self.valid, x, x.dtype(0))])
            (x,) = self.across_lanes(lambda a, b: [a[0] + b[0]], [x])
        buffers = (totals, losses) if x.dtype == DOUBLE else (totals,)
        old = [self.named(self._load(DOUBLE, y, offset), DOUBLE, self.is_vector(offset)) for y in buffers]
        self.compute(new := compensated_sum(old, [x, DOUBLE(0)]) if x.dtype == DOUBLE else [old[0] + x.astype(DOUBLE)])
        for buffer, y in zip(buffers, new):
            self._store(buffer, offset, y)

    def _report(self, rows: Value, row: Value, condition: Value) -> None:
        """Appends a row's number to a list, if the condition holds."""
        some, joined = self.fresh("some"), self.fresh("joined")
        self.do(f"br i1 {self.any_lane(condition)}, label %{some}, label %{joined}, {_SELDOM}")
        self.begin(some)
        before, added = self.let(f"load i64, ptr {self.reported}"), "1"
        end = "ptr " + self.let(f"getelementptr i64, {self.typed(rows)}, i64 {before}")
        if self.valid:
            mask = self.type(BOOL, True) + " " + self.let(f"and {self.typed(self.valid)}, {self.name(condition, True)}")
            self.do(self.call("void", f"llvm.masked.compressstore.v{self.width}i64", self.typed(row, True), end, mask))
            bits = self.let(f"zext i{self.width} " + self.let(f"bitcast {mask} to i{self.width}") + " to i128")
            added = self.let("trunc i128 " + self.let(self.call("i128", "llvm.ctpop.i128", f"i128 {bits}")) + " to i64")
        else:
            self.do(f"store {self.typed(row)}, {end}")
        self.do(f"store i64 {self.let(f'add i64 {before}, {added}')}, ptr {self.reported}")
        self.do(f"br label %{joined}")
        self.begin(joined)

    # Loops.

    def emit(self, x: Value) -> None:
        if x.op == "load":
            self.names[x] = self._load(x.dtype, *x.args)
        elif x.op == "position":
            self.names[x] = self._position(x.attr)
        elif x.op != "buffer":
            super().emit(x)
        if x in self.stashes:
            self.do(f"store {self.typed(x)}, ptr {self._stash(x)}, align 4")

    def _iota(self, dtype: Type) -> Value:
        return self.named(f"<{', '.join(f'{scalar_type(dtype)} {i}' for i in range(self.width))}>", dtype, True)

    def _position(self, axis: int) -> str:
        if axis != self.lanes:
            return self.counters[axis]
        places = self._iota(INDEX) + self.named(self.counters[axis], INDEX, False)
        self.compute([clipped := select(places < self.lengths[axis], places, self.lengths[axis] - 1)])
        return self.name(clipped)

    def _block(self, block: Block) -> None:
        for step in block.steps:
            if isinstance(step, Loop):
                self._loop(step)
            elif step not in self.names:
                self.emit(step)
        for effect in block.effects:
            self._effect(effect)

    def _effect(self, effect: Effect) -> None:
        writers: dict[str, Callable] = {"store": self._store, "accumulate": self._accumulate, "report": self._report}
        writers[effect.op](*effect.args)

    def _mark_lanes(self, left: str) -> None:
        self.is_full = self.let(f"icmp sge i64 {left}, {self.width}")
        used = self.let(f"select i1 {self.is_full}, i64 {self.width}, i64 {left}")
        self.last, narrow = self.let(f"sub i64 {used}, 1"), Type("int", 32)
        self.valid = self._iota(narrow) < self.named(self.let(f"trunc i64 {used} to i32"), narrow, False)
        self.compute([self.valid])

    def _loop(self, loop: Loop) -> None:
        is_lanes, length = loop.axis == self.lanes, self.name(self.lengths[loop.axis])
        each = [(x, is_lanes or self.is_vector(x), x.args[len(x.args) // 2 :]) for x in loop.folds]
        states = {x: [self.named(self.fresh("%state"), y.dtype, wide) for y in identity] for x, wide, identity in each}
        head, after, before = self.fresh("loop"), self.fresh("after"), self.label
        outer = self.names, self.valid
        self.do(f"br label %{head}")
        self.begin(head)
        place, counter, self.names = len(self.lines), self.fresh("%i"), dict(self.names)
        self.counters[loop.axis] = counter
        if is_lanes:
            self._mark_lanes(self.let(f"sub i64 {length}, {counter}"))
        for x in (x for x in self.stashes if x in loop.recalled):
            self.names[x] = self.let(f"load {self.type(x.dtype, self.is_vector(x))}, ptr {self._stash(x)}, align 4")
        self._block(loop.body)

        ends, phis = {}, []
        for x, wide, identity in each:
            terms = [select(self.valid, y, i) if is_lanes and self.valid else y for y, i in zip(x.args, identity)]
            self.compute(new := x.attr.combine(states[x], terms))
            ends[x] = [self.named(self.name(y, wide), y.dtype, wide) for y in new]
            phis += [(old, self.name(i, wide), y.attr) for old, i, y in zip(states[x], identity, ends[x])]
        following = self.let(f"add nuw nsw i64 {counter}, {self.width if is_lanes else 1}")
        phis.append((self.named(counter, INDEX, False), "0", following))
        self.lines[place:place] = [
            f"  {x.attr} = phi {self.type(x.dtype, self.is_vector(x))} [{start}, %{before}], [{step}, %{self.label}]"
            for x, start, step in phis
        ]
        self.do(f"br i1 {self.let(f'icmp slt i64 {following}, {length}')}, label %{head}, label %{after}")
        self.begin(after)
        self.names, self.valid = outer
        for x, state in ends.items():
            self.parts[x], self.names[x] = self.across_lanes(x.attr.combine, state) if is_lanes else state, ""
