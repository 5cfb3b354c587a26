"""Writes the OpenCL kernel that walks a divided batch and calls a fused function on it."""

from collections.abc import Callable, Iterable

from .division import RUN, SHORT, Division
from .stages import Fused

_STRETCH = "long first = WORKER % stretches * stretch, last = (WORKER + 1) % stretches ? first + stretch : length;"
_PACKED = 256  # elements that are gathered at a time


class Entry:
    """With `mends`, it passes over what holds no NaN and replaces only NaNs."""

    def __init__(self, division: Division, stage: Fused, checks: frozenset[str], mends: bool) -> None:
        self.division, self.stage, self.checks, self.mends = division, stage, checks, mends
        self.ports = {x.name: x for x in [*division.inputs, *division.outputs]}
        self.number = {name: i for i, name in enumerate(self.ports)}
        self.held = {name: i for name, i in self.number.items() if not self.ports[name].by_value}  # in memory
        self.written = [x.name for x in division.outputs]
        self.lengths = [name for name in division.numbers if name.startswith("length") and name != "length"]

    def source(self) -> str:
        division = self.division
        parameters = [
            f"stored p{i}" if x.by_value else f"{'const ' * (x in division.inputs)}global stored *restrict p{i}"
            for i, x in enumerate(self.ports.values())
        ]
        numbers = ("due", "mark", *division.numbers)
        if division.elementwise and division.like_cpu and self._skips():
            body = self._packed()
        else:
            body = self._across() if division.across else self._elementwise() if division.elementwise else self._along()
        return f"""
typedef struct {{ long {", ".join(numbers)}; }} numbers;
kernel __attribute__((vec_type_hint(float4))) void over_batch({", ".join(parameters)}, global int *marks, numbers n) {{
    const long {", ".join(f"{name} = n.{name}" for name in numbers)};
    local scalar team[TEAM];
    real memo[{self.stage.memos + 1}];
    mask suspect = 0, unusual = 0;
    long top = WORKER / stretches * each, bottom = fg_is_due(marks, due) ? min(top + each, rows) : top;
    {body}
    if (ANY(unusual | suspect)) fg_mark(marks, ANY(unusual) ? UNUSUAL : mark);
}}"""

    def _is_long(self, name: str) -> bool:
        """Whether a port has more than one number in a row. An output that is not summed here has the batch's."""
        division = self.division
        return name in division.long or (division.elementwise and name in set(self.written) - division.summed)

    def _count(self, name: str) -> str:
        return (
            "1" if not self._is_long(name) else "length" if self.division.elementwise else f"count{self.number[name]}"
        )

    def _start(self, name: str) -> str:
        """Where the port's share of `row` begins."""
        varying, own = self.division.varying, "0"
        for d, names in enumerate(varying):
            if name in names:
                after = " * ".join(f"size{e}" for e in range(d + 1, len(varying))) or "1"
                own = f"({own}) * size{d} + row / ({after}) % size{d}"
        if name in self.division.by_run:
            own = f"row / {RUN}"
        elif name in self.written or all(name in names for names in varying):
            own = "row"
        return f"(p{self.number[name]} + ({own}) * {self._count(name)})"

    def _how(self, name: str) -> str:
        return "ADD" if name in self.division.by_run else "MEND" if self.mends else "PUT"

    def _given(self, read: dict[str, str]) -> list[str]:
        """The function's inputs, with those in memory as `read` has them."""
        numbers = {name: "R(1.0)" if x.is_one else f"(real)(p{self.number[name]})" for name, x in self.ports.items()}
        return [read[name] if name in self.held else numbers[name] for name in self.stage.inputs]

    def _cleared(self, first: str = "0", last: str = "") -> str:
        """Starts the sums of a new run of rows."""
        loops = (
            f"for (long j = {first}; j < {last or self._count(name)}; j++) {self._start(name)}[j] = 0;"
            for name in self.written
            if name in self.division.by_run
        )
        return f"if (row % {RUN} == 0) {{ {' '.join(loops)} }}"

    def _elementwise_call(self, read: dict[str, str], is_fixed: Callable[[str], bool] = lambda name: False) -> str:
        """Leaves each wanted result in y0, y1, ..., numbered as its port is."""
        names = {
            name: f"y{self.number[name]}" if name in self.ports else f"z{i}"
            for i, name in enumerate(self.stage.outputs)
        }
        declared = (f"{'mask' if name in self.stage.checks else 'real'} {names[name]};" for name in names)
        given = self._given(read)
        fixed = sum(1 << i for i, name in enumerate(self.stage.inputs[:62]) if is_fixed(name))
        listed = [*given, *("&" + y for y in names.values()), *self.lengths, "memo", f"{fixed}L"]
        call = f"{self.stage.function}({', '.join(listed)});"
        return " ".join([*declared, call, *(f"unusual |= {names[name]};" for name in names if name in self.checks)])

    def _row_call(self, read: dict[str, str], write: dict[str, str]) -> str:
        given = self._given(read)
        given += [write.get(name, "&unusual, 1" if name in self.checks else "0, 0") for name in self.stage.outputs]
        return f"{self.stage.function}({', '.join([*given, *self.lengths])}, team)"

    def _skips(self) -> bool:
        return self.mends and not (self.division.by_run or self.division.by_worker)

    def _elementwise(self) -> str:
        held = self.held
        tallied = [i for name, i in held.items() if name in self.division.by_worker]
        starts = (
            f"{'output' if name in self.written else 'input'} r{i} = {self._start(name)};"
            for name, i in held.items()
            if i not in tallied
        )
        read = {name: f"fg_load(r{i} + i, 1)" if self._is_long(name) else f"(real)(*r{i})" for name, i in held.items()}
        doubted = " | ".join(f"fg_isnan({read[name]})" for name in self.written)
        stores = (
            f"fg_add(&t{i}, fg_valid(y{i}, i_left, R(0.0)));"
            if (i := held[name]) in tallied
            else f"suspect |= fg_store(y{i}, r{i} + i, i_left, {self._how(name)});"
            for name in self.written
        )
        totals = (f"suspect |= fg_store_one(fg_total(fg_settle(t{i}), team), p{i} + WORKER, PUT);" for i in tallied)
        return f"""{_STRETCH}
    {" ".join(f"fg_tally t{i} = FG_EMPTY;" for i in tallied)}
    for (long row = top; row < bottom; row++) {{
        {" ".join(starts)}
        {self._cleared("first", "last")}
        {{ long i = first; mask unusual = 0; {self._elementwise_call(read)} }}  // fills the memo
        EACH_ONCE(i, first, last) {{
            {f"if (!ANY({doubted})) continue;" * self._skips()}
            {self._elementwise_call(read, lambda name: not self._is_long(name))}
            {" ".join(stores)}
        }}
    }}
    if (top < bottom) {{ {" ".join(totals)} }}"""

    def _packed(self) -> str:
        """Elements with a NaN are scattered, so they are gathered into whole vectors."""
        held = self.held

        def at(name: str, j: str = "j") -> str:
            return f"{self._start(name)}[{j if self._is_long(name) else 0}]"

        def each_lane(statements: Iterable[str]) -> str:
            place = "long pick = min(next + lane, count - 1), row = rows_of[pick], j = places[pick];"
            return f"for (int lane = 0; lane < WIDTH; lane++) {{ {place} {' '.join(statements)} }}"

        def lane(name: str) -> str:
            return f"((scalar *)&a{held[name]})[lane]"

        read, inputs = {name: f"a{i}" for name, i in held.items()}, [name for name in self.stage.inputs if name in held]
        in_16 = " | ".join(f"isnan(vload16(0, &{at(name, 'from')}))" for name in self.written)
        mended = (
            f"{read[x]} = fg_stored(y{held[x]}, {read[x]}, MEND); suspect |= fg_isnan({read[x]});" for x in self.written
        )
        return f"""{_STRETCH}
    real {", ".join(f"{name} = 0" for name in read.values())};
    if (top < bottom) {{ {self._elementwise_call(read)} }}  // fills the memo
    long rows_of[2 * {_PACKED}], places[2 * {_PACKED}], count = 0;
    for (long row = top; row < bottom; row++) for (long start = first; start < last; start += {_PACKED}) {{
        long stop = min(start + {_PACKED}, last);
        for (long from = start; from < stop; from += 16) {{
            if (from + 16 <= stop && !ANY_LANE({in_16})) continue;
            for (long j = from; j < min(from + 16, stop); j++) {{
                rows_of[count] = row, places[count] = j;
                count += {" | ".join(f"({at(name)} != {at(name)})" for name in self.written)};
            }}
        }}
        if (count < {_PACKED} && (stop < last || row + 1 < bottom)) continue;
        for (long next = 0; next < count; next += WIDTH) {{
            {each_lane(f"{lane(name)} = {at(name)};" for name in [*inputs, *self.written])}
            {self._elementwise_call(read, lambda name: self.ports[name].by_value)}
            {" ".join(mended)}
            {each_lane(f"{at(name)} = {lane(name)};" for name in self.written)}
        }}
        count = 0;
    }}"""

    def _doubted(self) -> str:
        """Sets `doubted` if a result of `row` holds a NaN."""
        return " ".join(
            f"for (long j = MEMBER; j < {self._count(name)}; j += TEAM) doubted |= isnan({self._start(name)}[j]);"
            for name in self.written
        )

    def _along(self) -> str:
        read = {
            name: self._start(name) if x.core else f"(real)(*{self._start(name)})" for name, x in self.ports.items()
        }
        write = {name: f"{self._start(name)}, {self._how(name)}" for name in self.written}
        skip = f"int doubted = 0; {self._doubted()} if (!ANY(fg_anywhere((mask)(-doubted), team))) continue;"
        return f"""for (long row = top; row < bottom && (TEAM > 1 || !ANY(unusual)); row++) {{
        {skip * self._skips()}
        {self._cleared()}
        suspect |= {self._row_call(read, write)};
    }}"""

    def _across(self) -> str:
        """Rows are copied to and from private arrays, in which each has a lane."""
        held = self.held

        def copy(name: str, statement: str, row: str) -> str:
            lane = f"((scalar *)a{held[name]})[j * WIDTH + lane]"
            copied = statement.format(lane, self._start(name) + "[j]")
            return f"for (long j = 0; j < {self._count(name)}; j++) EACH_LANE {{ long row = {row}; {copied} }}"

        def copies(names: Iterable[str], statement: Callable[[str], str], last: str) -> str:
            whole, rest = (
                " ".join(copy(x, form.format(statement(x)), row) for x in names)
                for form, row in (("{}", "lead + lane"), (last, "min(lead + lane, bottom - 1)"))
            )
            return f"if (lead + WIDTH <= bottom) {{ {whole} }} else {{ {rest} }}"

        gathers = copies([name for name in self.stage.inputs if name in held], lambda name: "{0} = {1};", "{}")
        forms = {"PUT": "{1} = {0};", "ADD": "{1} += {0};", "MEND": "if (isnan({1})) {1} = {0};"}
        scatters = copies(self.written, lambda name: forms[self._how(name)], "if (lead + lane < bottom) {}")
        if self.division.elementwise:
            read = {name: f"a{i}[{'j' if self._is_long(name) else 0}]" for name, i in held.items()}
            hows = {name: "PUT" if self._is_long(name) else "j ? ADD : PUT" for name in self.written}
            stores = (f"suspect |= fg_store(y{held[name]}, &{read[name]}, 1, {how});" for name, how in hows.items())
            work = f"for (long j = 0; j < length; j++) {{ {self._elementwise_call(read)} {' '.join(stores)} }}"
        else:
            read = {name: f"a{i}" + "[0]" * (not self.ports[name].core) for name, i in held.items()}
            work = f"suspect |= {self._row_call(read, {name: f'a{held[name]}, PUT' for name in self.written})};"
        skip = f"int doubted = 0; for (long row = lead; row < min(lead + WIDTH, bottom); row++) {{ {self._doubted()} }}"
        return f"""{" ".join(f"real a{i}[{SHORT if self._is_long(name) else 1}];" for name, i in held.items())}
    for (long lead = top; lead < bottom; lead += WIDTH) {{
        {f"{skip} if (!doubted) continue;" * self._skips()}
        {gathers}
        {work}
        {{ long row = lead; {self._cleared()} }}
        {scatters}
    }}"""
