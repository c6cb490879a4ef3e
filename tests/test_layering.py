"""Imports run one way and in no circle, counting those that are only for types."""

from graphlib import TopologicalSorter

import pytest

from klondike.site.modules import ROOT, imported_modules, imported_names, modules_matching
from klondike.site.parts import modules_by_part

MODULES = modules_matching("klondike/**/*.py")
IMPORTS = {module: imported_modules(module, for_types_too=True) for module in MODULES}

# Lowest first. A module may import from its own layer and those before it.
LAYERS = (
    "errors twister cards deals notation position foundations refusals scoring rules timed game",
    "__init__ seen data formats",
    "protocol",
    "solver text",
    "ui",
    "web",
    "site",
    "cli __main__",
)
# They know every part, so whatever had one could reach through it.
ASSEMBLERS = {"klondike/ui/core.py", "klondike/ui/services.py"}


def folder(module):
    return module.split("/")[1].removesuffix(".py")


def layer(module):
    return next(index for index, names in enumerate(LAYERS) if folder(module) in names.split())


@pytest.mark.parametrize("module", MODULES)
def test_imports_run_one_way(module):
    assert [other for other in IMPORTS[module] if layer(other) > layer(module)] == []


def test_there_is_no_import_circle():
    graph = {module: others - {module} for module, others in IMPORTS.items()}
    assert set(TopologicalSorter(graph).static_order()) == set(MODULES)


def test_only_the_web_package_imports_the_browser():
    importers = [
        module
        for module in MODULES
        if {name.split(".")[0] for name in imported_names(module)} & {"js", "jsffi"}
    ]
    assert {folder(module) for module in importers} == {"web"}


def test_only_the_wiring_knows_every_part():
    wiring = {module for module in MODULES if module.startswith("klondike/web/app/")} | ASSEMBLERS
    outsiders = set(MODULES) - wiring - {"klondike/web/main.py"}
    assert [module for module in outsiders if IMPORTS[module] & wiring] == []


def test_the_solver_has_no_words():
    solver = [module for module in MODULES if folder(module) == "solver"]
    assert [module for module in solver if "text" in map(folder, IMPORTS[module])] == []


def test_the_solver_and_its_weights_stay_off_the_page():
    parts = modules_by_part(ROOT)
    del parts["worker"], parts["weights"]
    page = set().union(*parts.values())
    assert [module for module in page if folder(module) in ("cli", "site")] == []
    assert [module for module in page if module.endswith(("_weights.py", "/search.py"))] == []
