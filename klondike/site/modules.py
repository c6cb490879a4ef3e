"""Which modules a module needs, read from its imports."""

import ast
import functools
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePosixPath

ROOT = Path(__file__).resolve().parents[2]  # The folder that holds the package.
_PROTOCOL = "klondike/protocol/"


def modules_matching(pattern: str) -> list[str]:
    return sorted(file.relative_to(ROOT).as_posix() for file in ROOT.glob(pattern))


def needed_by(modules: Iterable[str]) -> set[str]:
    """These modules, their packages, and all that any of them imports when it runs."""
    needed: set[str] = set()
    waiting = set(modules)
    while waiting:
        module = waiting.pop()
        needed.add(module)
        packages = {f"{folder}/__init__.py" for folder in PurePosixPath(module).parents[:-1]}
        waiting |= (imported_modules(module) | packages | _message_fields(module)) - needed
    return needed


def _message_fields(module: str) -> set[str]:
    """protocol/wire.py imports the class of a message's field by name, when one arrives."""
    named = imported_modules(module, for_types_too=True) if module.startswith(_PROTOCOL) else ()
    return {each for each in named if each.startswith(_PROTOCOL)}


@functools.cache
def imported_modules(module: str, *, for_types_too: bool = False) -> frozenset[str]:
    """Those of the package's own that a module names, in functions too."""
    stems = [name.replace(".", "/") for name in imported_names(module, for_types_too)]
    paths = [stem + ending for stem in stems for ending in (".py", "/__init__.py")]
    return frozenset(path for path in paths if path.startswith("klondike/") and _is_module(path))


@functools.cache
def imported_names(module: str, for_types_too: bool = False) -> tuple[str, ...]:
    names = []
    for statement in _imports(ast.parse((ROOT / module).read_bytes()), for_types_too):
        if isinstance(statement, ast.Import):
            names += [alias.name for alias in statement.names]
        else:
            package = module.split("/")[: -statement.level] if statement.level else []
            source = ".".join(filter(None, [*package, statement.module]))
            names += [source] + [f"{source}.{alias.name}" for alias in statement.names]
    return tuple(names)


def _imports(node: ast.AST, for_types_too: bool) -> Iterator[ast.Import | ast.ImportFrom]:
    for child in ast.iter_child_nodes(node):
        is_for_types = isinstance(child, ast.If) and ast.unparse(child.test) == "TYPE_CHECKING"
        if isinstance(child, ast.Import | ast.ImportFrom):
            yield child
        elif not isinstance(child, ast.expr) and (for_types_too or not is_for_types):
            yield from _imports(child, for_types_too)


def _is_module(path: str) -> bool:
    # Where file names ignore case, the class Game would pass for the module game.
    return path.islower() and (ROOT / path).is_file()
