"""The rule by which `make quick` chooses its tests."""

import subprocess
import sys
from pathlib import Path

import pytest

# The docs' commands need the last two, which start at once.
PLAIN_PROGRAMS = (Path(sys.executable).name, "sh", "make")


def pytest_addoption(parser):
    parser.addoption(
        "--quick",
        action="store_true",
        help="only plain Python: leave out tests/browser, and stop a test when it starts Node, "
        "a compiler or any other program",
    )


def pytest_ignore_collect(collection_path, config):
    return (config.option.quick and collection_path == Path(__file__).parent / "browser") or None


@pytest.fixture(scope="session", autouse=True)
def _only_plain_python_if_quick(pytestconfig):
    class PlainPopen(subprocess.Popen):
        def __init__(self, args, *others, **options):
            program = Path(args[0]).name if isinstance(args, list | tuple) else "sh"
            if program not in PLAIN_PROGRAMS:
                pytest.skip(f"needs {program}, so it is left to `make test`")
            super().__init__(args, *others, **options)

    with pytest.MonkeyPatch.context() as patch:
        if pytestconfig.option.quick:
            patch.setattr(subprocess, "Popen", PlainPopen)
        yield
