"""Finds and imports spec files, and collects their formulas."""

import ast
import importlib
import importlib.util
import inspect
import keyword
import sys
import traceback
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from types import ModuleType

from ..backends.python import identifier
from ..errors import BuildError, FormulaError
from ..language.formula import Family, Formula
from ..language.program import Program

Place = tuple[int, int]  # a category and one of its entries


@dataclass(frozen=True)
class Entry:
    """A formula under the name that its module gives it: "family.member" for one in a family."""

    name: str
    formula: Formula
    aliases: tuple[str, ...]

    @property
    def program(self) -> Program:
        program = self.formula.program
        return replace(program, signature=replace(program.signature, name=self.name))


@dataclass(frozen=True)
class Category:
    name: str  # the module's, with dots below the top
    doc: str
    entries: tuple[Entry, ...]
    edited: float  # when its file last changed


def _import(file: Path) -> ModuleType:
    """Import a file as its neighbours would, so that specs can import each other."""
    root, parts = file.parent, [file.stem]
    while (root / "__init__.py").exists():
        root, parts = root.parent, [root.name, *parts]
    if str(root) not in sys.path:
        sys.path.append(str(root))
    name = ".".join(parts)
    try:
        found = importlib.util.find_spec(name) if name not in sys.modules else sys.modules[name].__spec__
        if found and found.origin and Path(found.origin).resolve() == file:
            return importlib.import_module(name)
        # Its name is another module's too, as with statistics.py.
        spec = importlib.util.spec_from_file_location(f"formgen_spec_{'_'.join(parts)}", file)
        assert spec and spec.loader
        module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
        return module
    except FormulaError:
        raise
    except SyntaxError as error:
        raise FormulaError(f"{error.filename}:{error.lineno}: {error.msg}; mend the Python syntax there") from None
    except (Exception, SystemExit) as error:
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(file)]
        raise FormulaError(f"{file}:{lines[-1] if lines else 1}: {type(error).__name__}: {error}") from None


def _is_imported(defined: Formula | Family, module: ModuleType) -> bool:
    home = sys.modules.get(defined.__module__, module)
    return home is not module and any(value is defined for value in vars(home).values())


def _check_name(name: str, what: str) -> None:
    if not name.isidentifier():
        raise FormulaError(f"{what} {name!r} cannot be imported; use letters, digits and underscores")


def _refuse_redefinitions(module: ModuleType) -> None:
    """Python would silently keep the last."""
    file, lines = inspect.getfile(module), dict[str, int]()
    for node in ast.parse(Path(file).read_bytes()).body:
        if isinstance(node, ast.FunctionDef) and node.decorator_list and not node.name.startswith("_"):
            first = lines.setdefault(node.name, node.lineno)
            if first != node.lineno and isinstance(vars(module).get(node.name), Formula):
                raise FormulaError(
                    f"{file}:{node.lineno}: formula {node.name}: line {first} has that name too; rename one"
                )


def _category(name: str, module: ModuleType) -> Category:
    _refuse_redefinitions(module)
    names: dict[Formula, list[str]] = {}
    for variable, value in vars(module).items():
        if isinstance(value, Formula | Family) and not variable.startswith("_") and not _is_imported(value, module):
            for member, formula in value if isinstance(value, Family) else [("", value)]:
                names.setdefault(formula, []).append(f"{variable}.{member}" if member else variable)
    entries, taken = [], set()
    for formula, (first, *others) in names.items():
        entries.append(Entry(first, formula, tuple(dict.fromkeys([*others, *formula.aliases]))))
        for word in (first, *entries[-1].aliases):
            for part in [word] if word in formula.aliases else word.split("."):
                _check_name(part, f"{formula.origin}: the alias")
            if identifier(word) in taken or isinstance(vars(module).get(word), Family):
                raise FormulaError(f"{formula.origin}: the name {word!r} is used twice in this module; rename one")
            taken.add(identifier(word))
    return Category(
        name, inspect.cleandoc(module.__doc__ or ""), tuple(entries), Path(inspect.getfile(module)).stat().st_mtime
    )


@cache
def load(paths: Sequence[Path]) -> list[Category]:
    """The categories in some spec files and folders of them."""
    files: dict[str, Path] = {}
    for path in paths:
        if not path.exists():
            raise BuildError(f"there is no spec file or folder {path}")
        if path.is_file() and path.suffix != ".py":
            raise BuildError(f"{path} is not a Python file")
        for file in sorted(path.rglob("*.py")) if path.is_dir() else [path]:
            parts = file.relative_to(path if path.is_dir() else path.parent).with_suffix("").parts
            if path.is_file() or not any(part.startswith(("_", ".")) for part in parts):
                for part in parts:
                    _check_name(part, f"{file}: the module name")
                    if keyword.iskeyword(part):
                        raise FormulaError(f"{file}: Python cannot import a module named {part!r}; rename it")
                if files.setdefault(".".join(parts), file.resolve()) != file.resolve():
                    raise BuildError(f"{file} and {files['.'.join(parts)]} would build the same module")
    # Python's bytecode cache cannot tell two edits within a second apart.
    writes, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    try:
        categories = [_category(name, _import(file)) for name, file in sorted(files.items())]
    finally:
        sys.dont_write_bytecode = writes
    if not any(category.entries for category in categories):
        raise BuildError(f"found no function decorated with @formula in {', '.join(map(str, paths))}")
    return [category for category in categories if category.entries]


def select(paths: Sequence[Path], names: Sequence[str]) -> list[Place]:
    """The formulas with these names, aliases, families or categories; all of them if no name is given."""
    known: dict[Place, set[str]] = {}
    for c, category in enumerate(load(paths)):
        for e, entry in enumerate(category.entries):
            words = (entry.name, entry.name.partition(".")[0], *entry.aliases)
            known[c, e] = {category.name, *words, *(f"{category.name}.{word}" for word in words)}
    for name in names:
        if not any(name in words for words in known.values()):
            raise BuildError(f"no formula or category is named {name}; `formgen list` shows them")
    return [place for place, words in known.items() if not names or words & set(names)]
