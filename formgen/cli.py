"""The `formgen` command."""

import argparse
import gc
import json
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from .backends import BACKENDS
from .building import project
from .errors import BuildError, FormulaError


def _build(options: argparse.Namespace) -> int:
    from .building import freshness, output

    paths, out, backends = project.to_build(options.specs, options.out, options.backend)
    memo = freshness.Memo(paths, out, backends)
    changed: list[str] = []
    if options.force or (messages := memo.recall()) is None:
        with freshness.files_read() as read:
            from .building import package

            files, messages = package.build(paths, out, backends, options.force)
        changed = output.stale(out, files) if options.check else output.write(out, files, options.force)
        if not (options.check and changed):
            memo.keep(read, files, messages)
    *warnings, summary = messages
    print("".join(f"warning: {warning}\n" for warning in warnings), end="", file=sys.stderr)
    if options.check:
        print("".join(f"out of date: {out / name}\n" for name in changed) or f"{out} is up to date\n", end="")
        return int(bool(changed))
    print(f"{summary} in {out}: {len(changed)} files changed")
    return 0


def _list(options: argparse.Namespace) -> int:
    from .backends.docs.tags import loosely, tags
    from .building import specs

    categories, found = specs.load(project.in_use(options.specs)), 0
    names = {entry.formula: entry.name for category in categories for entry in category.entries}
    for category in categories:
        for entry in category.entries:
            path, doc = f"{category.name}.{entry.name}", entry.program.doc
            own = set(map(loosely, tags(category.name, entry.formula, names)))
            texts = [*map(loosely, (path, *entry.aliases)), *own]
            is_named = any(loosely(options.word) in text for text in texts)
            is_described = loosely(options.word, " ") in loosely(doc, " ")
            if own.issuperset(map(loosely, options.tag)) and (is_named or is_described):
                print(f"{path:40} {doc.partition(chr(10))[0]}")
                found += 1
    if not found:
        print("no formula matches", file=sys.stderr)
    return int(not found)


def _audit(options: argparse.Namespace) -> int:
    from .building import compiling, records, specs
    from .inspection.survey import Settings, survey

    files = [Path(name) for name in options.names if name.endswith(".py") or "/" in name]
    paths = project.in_use([*(options.specs or []), *files])
    places = specs.select(paths, [name for name in options.names if Path(name) not in files])
    backends = options.backend or ["numpy", *["opencl"] * _has_device()]
    wanted = specs.select(paths, []) if options.record else places
    compiled = compiling.compile_all((((c, e), specs.load(paths)[c].entries[e].program) for c, e in wanted), backends)
    settings = Settings(
        paths,
        tuple(backends),
        tuple(options.dtype or ("float64", "float32")),
        options.samples,
        options.seed,
        options.length,
        options.order,
    )
    findings = []
    for finding in survey(settings, [(place, compiled[place]) for place in places]):
        findings.append(finding)
        for figure in [] if options.json else finding.figures:
            print(f"{finding.formula} [{finding.backend}] {figure}", flush=True)
    unstable = {finding.formula for finding in findings if any(figure.unstable for figure in finding.figures)}
    if options.json:
        print(json.dumps([asdict(finding) for finding in findings], indent=1))
    else:
        devices = " and ".join(dict.fromkeys(finding.device for finding in findings))
        print(f"{len(places) - len(unstable)} of {len(places)} formulas are stable on {devices}")
    if options.record:
        current = [result.digest(backend) for result in compiled.values() for backend in BACKENDS]
        records.update(paths, {finding.kernel: {finding.device: finding.record()} for finding in findings}, current)
    return int(bool(unstable))


def _has_device() -> bool:
    """Asked in another process, since compiling forks this one."""
    found = subprocess.run([sys.executable, "-m", "formgen", "devices"], capture_output=True).returncode == 0
    if not found:
        print("note: no OpenCL device, so only the NumPy kernels are audited", file=sys.stderr)
    return found


def _explain(options: argparse.Namespace) -> int:
    from .building import specs
    from .inspection import explain
    from .language.parsing import parse_expression
    from .language.program import make_program

    if all(part.isidentifier() for part in options.formula.split(".")):
        paths = project.in_use(options.specs)
        (c, e), *others = specs.select(paths, [options.formula])
        if others:
            raise BuildError(f"{options.formula} names several formulas: give one as CATEGORY.NAME")
        program = specs.load(paths)[c].entries[e].program
    else:
        domain = {name.strip(): span for name, _, span in (given.partition("=") for given in options.domain)}
        expression = parse_expression(options.formula)
        program = make_program(
            expression, None, name="expression", origin="expression", domain=domain, assume=options.assume
        )
    print(explain.explain(program))
    if options.plot:
        explain.plot(program, options.plot)
        print(f"wrote {options.plot}")
    return 0


def _devices(options: argparse.Namespace) -> int:
    from .runtime.opencl import devices

    try:
        chosen = devices.device_for()
    except devices.DeviceError as error:
        chosen = None
        print(error, file=sys.stderr)
    for hardware in devices.listed():
        device = devices.trial(hardware)
        if isinstance(device, str):
            print(f"  {hardware.name.strip()} ({hardware.platform.name.strip()}): cannot build programs: {device}")
        else:
            facts = f"{'CPU' if device.is_cpu else 'GPU'}, float32{' and float64' * device.has_float64}"
            print(f"{'*' if chosen and chosen.hardware == hardware else ' '} {device}: {facts}")
    return int(chosen is None)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="formgen", description="Compile textbook formulas into stable kernels.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, run: object, summary: str, reads_specs: bool = False) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=summary, description=summary)
        sub.set_defaults(run=run)
        if reads_specs:
            sub.add_argument(
                "--specs",
                type=Path,
                action="append",
                help="spec file or folder (default: the project's, else the library)",
            )
        return sub

    build = command("build", _build, "compile spec files into a package of kernels and docs")
    build.add_argument(
        "specs",
        nargs="*",
        type=Path,
        metavar="SPEC",
        help="files or folders (default: [tool.formgen] in pyproject.toml)",
    )
    build.add_argument("--out", type=Path, metavar="DIR", help="the package to write")
    build.add_argument(
        "--backend", action="append", choices=BACKENDS, help="repeat it for several (default: numpy and opencl)"
    )
    build.add_argument("--check", action="store_true", help="write nothing, and fail if the package is out of date")
    build.add_argument(
        "--force", action="store_true", help="ignore the cache, and replace built files that were edited"
    )

    listing = command("list", _list, "search formulas by name, alias, tag or description", reads_specs=True)
    listing.add_argument("word", nargs="?", default="", metavar="WORD")
    listing.add_argument("--tag", action="append", default=[])

    audit = command("audit", _audit, "measure the emitted kernels against exact arithmetic", reads_specs=True)
    audit.add_argument("names", nargs="*", metavar="NAME", help="formulas, categories or spec files (default: all)")
    audit.add_argument(
        "--backend", action="append", choices=BACKENDS, help="default: numpy, and opencl if it can run here"
    )
    audit.add_argument("--dtype", action="append", choices=("float32", "float64"), help="default: both")
    audit.add_argument("--samples", type=int, default=400, help="per formula and dtype (default: 400)")
    audit.add_argument("--seed", type=int, default=1000)
    audit.add_argument("--length", type=int, help="of each axis (default: 1, 2, 3, 12 and 1000)")
    audit.add_argument("--order", type=int, choices=(1, 2), default=2, help="of the highest derivative (default: 2)")
    audit.add_argument("--json", action="store_true", help="print the figures as JSON")
    audit.add_argument("--record", action="store_true", help="keep the figures beside the specs, for the docs")

    explain = command("explain", _explain, "show how a formula is rewritten, and its errors", reads_specs=True)
    explain.add_argument("formula", metavar="NAME_OR_EXPRESSION")
    explain.add_argument("--domain", action="append", default=[], metavar="NAME=INTERVAL", help="for an expression")
    explain.add_argument("--assume", action="append", default=[], metavar="RELATION", help="for an expression")
    explain.add_argument(
        "--plot", nargs="?", type=Path, const=Path("error.png"), metavar="FILE", help="draw error against input"
    )

    command("devices", _devices, "list the OpenCL devices; * marks the one that kernels use")
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    gc.set_threshold(100_000)  # graphs and SymPy make many objects and few cycles
    try:
        return options.run(options)
    except (BuildError, FormulaError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
