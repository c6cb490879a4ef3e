import argparse
import itertools
import multiprocessing
import os
import sys

import pytest

from klondike import Deal, KlondikeError, Rules
from klondike.cli import batch


def parsed(line):
    parser = argparse.ArgumentParser(exit_on_error=False)
    batch.add_batch_arguments(parser)
    return parser.parse_args(line.split())


def _cards(game):
    return game.deal.cards()


def test_the_rule_flags():
    assert batch.rules_from(parsed("1")) == Rules() == batch.rules_from(parsed("1 --passes 0"))
    assert batch.rules_from(parsed("1 --draw 3 --no-take-back --passes 3")) == Rules(3, False, 3)
    assert batch.rules_from(parsed("1 --scoring Vegas --draw 3")) == Rules(3, True, 3, "vegas")
    assert batch.rules_from(parsed("1 --scoring vegas --passes 0")) == Rules(1, True, 0, "vegas")


@pytest.mark.parametrize("flag", ["--draw 2", "--passes 2", "--jobs 0", "--jobs x", "--jobs 999"])
def test_a_bad_flag_is_named(flag):
    with pytest.raises(argparse.ArgumentError, match=flag.split()[0]):
        parsed("1 " + flag)


@pytest.mark.parametrize("jobs", [1, 2])
def test_results_come_in_input_order(jobs, capsys):
    results = list(batch.map_games(_cards, parsed(f"500 1-200 --jobs {jobs}")))
    assert results == [(number, Deal.numbered(number).cards()) for number in (500, *range(1, 201))]
    assert capsys.readouterr().err == ""


def test_an_endless_range_starts_at_once_and_leaves_no_process_behind():
    before = multiprocessing.active_children()
    results = batch.map_games(_cards, parsed(f"1-{'9' * 20} --jobs 2"))
    assert [name for name, _ in itertools.islice(results, 2)] == [1, 2]
    results.close()
    assert multiprocessing.active_children() == before


def _exit_at_once(_):
    os._exit(1)


def test_a_killed_process_ends_the_run_with_a_message():
    with pytest.raises(KlondikeError, match="killed"):
        list(batch.map_games(_exit_at_once, parsed("1-4 --jobs 2")))


def test_a_terminal_gets_a_progress_bar_that_is_erased(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setattr(batch.time, "monotonic", itertools.count(step=40).__next__)
    list(batch.map_games(_cards, parsed("1-4 --jobs 1")))
    shown = capsys.readouterr().err
    assert shown.startswith("[######..................] 1/4, 2:00 left\r")
    assert shown.endswith(" \r")
