"""The `formgen` command."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from .errors import BuildError, FormulaError


def _build(options: argparse.Namespace) -> int:
    from .building import output, package, specs

    configured, out = ([], None) if options.specs and options.out else specs.configured()
    paths = tuple(path.resolve() for path in options.specs or configured)
    if not paths:
        raise BuildError("name the spec files, or list them as `specs` under [tool.formgen] in pyproject.toml")
    # Other specs must not replace the configured package.
    out = options.out or (None if options.specs and configured else out or Path("generated"))
    if out is None:
        raise BuildError("say where these specs go with --out")
    categories, compiled = specs.load(paths), package.compile_all(paths, options.force)
    for (c, e), result in compiled.items():
        for warning in result.warnings():
            print(f"warning: {categories[c].entries[e].formula.origin}: {warning}", file=sys.stderr)
    name = "formgen.generated" if paths == (specs.LIBRARY.resolve(),) else out.resolve().name
    files = package.package_files(categories, compiled, name)
    if options.check:
        stale = output.stale(out, files)
        print("".join(f"out of date: {out / name}\n" for name in stale) or f"{out} is up to date\n", end="")
        return int(bool(stale))
    changed = output.write(out, files, options.force)
    print(f"{len(compiled)} formulas in {out}: {len(changed)} files changed")
    return 0


def _list(options: argparse.Namespace) -> int:
    from .backends.docs.pages import tags
    from .building import specs

    found = 0
    for category in specs.load(specs.in_use(options.specs)):
        for entry in category.entries:
            doc, own = entry.program.doc, tags(category.name, entry.formula)
            words = " ".join([entry.name, *entry.aliases, *own, doc]).lower()
            if set(map(str.lower, options.tag)) <= set(map(str.lower, own)) and options.word.lower() in words:
                print(f"{f'{category.name}.{entry.name}':40} {doc.partition(chr(10))[0]}")
                found += 1
    if not found:
        print("no formula matches", file=sys.stderr)
    return int(not found)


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
    build.add_argument("--check", action="store_true", help="write nothing, and fail if the package is out of date")
    build.add_argument(
        "--force", action="store_true", help="ignore the cache, and replace built files that were edited"
    )

    listing = command("list", _list, "search formulas by name, alias, tag or description", reads_specs=True)
    listing.add_argument("word", nargs="?", default="", metavar="WORD")
    listing.add_argument("--tag", action="append", default=[])

    command("devices", _devices, "list the OpenCL devices; * marks the one that kernels use")
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        return options.run(options)
    except (BuildError, FormulaError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
