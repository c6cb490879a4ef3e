"""The documents of the Python API and the command line say what the code does."""

import doctest
import re

import pytest

import klondike
from klondike.cli.main import main
from tests.wasm import ROOT

API = ROOT / "docs/api.md"


@pytest.mark.parametrize("document", [API, ROOT / "README.md"], ids=lambda path: path.name)
def test_the_examples_run(document):
    result = doctest.testfile(str(document), module_relative=False, encoding="utf-8")
    assert result.attempted > 0
    assert result.failed == 0


def test_every_public_name_is_documented_and_every_documented_member_exists():
    game = klondike.Game(1)
    owners = {"Game": game, "Rules": game.rules, "Deal": game.deal, "Position": game.position}
    documented = set(owners)
    for section in API.read_text("utf-8").split("\n## ")[1:]:
        title, names = section.split()[0], re.findall(r"^\| `(\w+)", section, re.MULTILINE)
        if title in owners:
            assert names
            assert set(names) <= set(dir(owners[title]))
        else:
            documented.update(names)
    assert documented == set(klondike.__all__)


def test_the_command_line_example_runs(capsys):
    text = (ROOT / "docs/cli.md").read_text("utf-8")
    command, output = re.search(r"\$ klondike (.*)\n([^`]*)", text).groups()
    assert main(command.split()) == 0
    assert capsys.readouterr().out == output
