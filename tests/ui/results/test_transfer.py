import itertools
import json

import pytest

from klondike import Rules
from klondike.formats.backup import LARGEST_BACKUP
from klondike.formats.progress import LESSON
from klondike.solver.steps import run
from tests.games import fixture, won_game
from tests.records import in_turn, records_in
from tests.ui.fakes import Browser
from tests.ui.results.desk import (
    downloaded,
    exported,
    figures_of,
    imported,
    statistics_of,
    summary_of,
    told,
    unfinished_rows,
    visit,
    win,
)


def unfinished(tab):
    """The deal and the count of moves of each game that is listed."""
    rows = unfinished_rows(tab)
    return sorted(
        (title.split()[1], details.split(" · ")[-3].split()[0]) for _, title, details in rows
    )


def device(first_number, address=""):
    browser = Browser()
    browser.numbers = itertools.count(first_number)
    return visit(address, browser)


def leaving(tab, deals):
    for deal in deals:
        tab.begin(deal).playing("d")
    return tab.begin(999)


@pytest.fixture
def file():
    tab = visit("deal=1").playing("d").begin(2).playing("d d")
    tab.beside().settings.change({"theme": "wine"})
    tab.later.progress.note(LESSON, "dig-deep")
    return exported(tab)


def test_everything_arrives_once_however_often_it_is_imported(file):
    tab = visit()
    assert (
        imported(tab, file) == "Imported 1 new result and your settings. Added 2 unfinished games."
    )
    assert imported(tab, file) == "Imported 0 new results."
    assert unfinished(tab) == [("1", "1"), ("2", "2")]
    assert tab.reloaded().settings["theme"] == "wine"
    assert "lesson dig-deep" in tab.later.progress.exported()


@pytest.mark.parametrize("name", ["export-1.json", "export-1-whole.json", "export-2.json"])
def test_each_version_imports_whole(name):
    tab, fields = visit(), json.loads(fixture(name))
    assert imported(tab, fixture(name)).startswith(f"Imported {len(fields['games'])} new results")
    statistics = statistics_of(tab)
    lines = [record.line.split()[:5] for record in records_in(statistics)]
    assert lines == [line.split()[:5] for line in fields["games"]]
    for save in map(json.loads, fields["saves"]):
        game = run(statistics.fetching_game(statistics.find(save["id"])))
        assert (game.transcript(), game.cursor) == (save["moves"], save["cursor"])
    assert len(unfinished_rows(tab)) == len(fields["saves"])


def test_version_3_imports_whole_and_is_exported_again_the_same():
    tab = visit()
    answer = imported(tab, fixture("export-3.json"))
    assert answer == "Imported 3 new results and your settings. Added 3 unfinished games."
    assert json.loads(exported(tab)) == json.loads(fixture("export-3.json"))


def test_the_imported_rules_and_balance_become_the_players():
    tab = visit()
    imported(tab, fixture("export-1-whole.json"))
    assert tab.sheet.last["show_kind"] == (3, "vegas")
    assert (tab.settings.rules(), tab.settings["difficulty"]) == (
        Rules(3, scoring="vegas"),
        "winnable",
    )
    assert (
        tab.begin(8, tab.settings.rules()).bar["score"] == "$52"
    )  # It holds an unfinished game too.


def test_an_import_keeps_every_unfinished_game():
    tab = leaving(visit(), range(1, 21))
    later = visit()
    later.browser.numbers = iter(range(5000, 9000))
    imported(tab, exported(leaving(later.wait(60), range(21, 46))))
    assert len(unfinished(tab.reloaded())) == 45


def test_a_finished_game_stays_finished():
    moves = won_game().moves
    tab = visit(f"deal={won_game().deal.number}").playing(moves[:3])
    older = exported(tab)
    newer = exported(tab.playing(moves[3:]))
    assert "unfinished" not in imported(tab.begin(5), older)
    for files in ((older, newer), (newer, older)):
        other = device(5000)
        for file in files:
            imported(other.begin(5), file)
        assert (unfinished(other), summary_of(other).won) == ([], 1)


def test_a_won_game_that_the_first_release_exported_as_unfinished_is_a_result():
    source = win(visit())
    save = source.store.get(source.shelf.games()[0][0])
    tab = visit()
    file = json.dumps({"format": 1, "settings": {}, "games": [], "saves": [save]})
    assert imported(tab, file) == "Imported 1 new result."


def test_of_two_copies_of_a_game_the_one_that_went_further_stays():
    source = visit("deal=1").playing("d")
    files = [exported(source), exported(source.playing("d"))]
    for order in (files, files[::-1]):
        tab = visit("deal=5").begin(6)
        for file in order:
            imported(tab, file)
        assert unfinished(tab) == [("1", "2")]


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ('"wine"', '"pink"', "theme"),
        (" 2 AA ", " 1z0 AA ", "Move 2"),
        ('"afresh": {', '"afresh": {"x": 1', "afresh"),
        ('"games"', '"g"', "games"),
        ("progress 2", "progress 99", "newer"),
    ],
)
def test_a_bad_file_changes_nothing_and_says_why(file, old, new, reason):
    tab = visit()
    before = dict(tab.browser.area.texts)
    answer = imported(tab, file.replace(old, new))
    assert answer.startswith("Nothing was imported.")
    assert reason in answer
    assert (tab.browser.area.texts, tab.disk.texts) == (before, {})


def test_a_file_that_is_too_large_is_refused_unread():
    tab, loads = visit().run("statistics"), []
    tab.transfer.import_file(LARGEST_BACKUP + 1, loads.append)
    assert (loads, "limit of 200 MB" in told(tab)) == ([], True)
    tab.transfer.import_file(LARGEST_BACKUP, lambda loaded: loaded(None))
    assert told(tab) == "Nothing was imported. The file could not be read."


def choose(tab, text):
    tab.transfer.import_file(len(text), lambda loaded: loaded(iter([text])))
    return tab


def long_import():
    games = [record.line for record in in_turn("l " * 9000)]
    text = json.dumps({"format": 2, "settings": {}, "saves": [], "games": games})
    return choose(visit().run("statistics"), text)


def test_an_export_waits_for_an_import_and_a_second_press_adds_nothing():
    tab = long_import()
    tab.transfer.export()
    tab.transfer.export()
    assert tab.wait(0).sheet.calls.count("download") == 1
    assert len(json.loads(downloaded(tab))["games"]) == 9000
    assert told(tab).startswith("Imported 9,000 new results. Exported")


def test_files_that_are_chosen_during_an_import_each_get_their_answer(file):
    tab = choose(choose(long_import(), "{"), file)
    tab.transfer.import_file(LARGEST_BACKUP + 1, None)
    answers = ["limit of 200 MB", "Imported 9,000 new results", "not an export", "Added"]
    assert [answer for answer in answers if answer not in told(tab.wait(0))] == []


def test_a_long_import_shows_progress_and_ends_though_the_dialog_was_closed():
    tab = long_import()
    words, share = tab.sheet.last["show_transfer"]
    assert (words, 0 < share < 1) == ("Reading…", True)
    tab.transfer.close()
    assert "Imported 9,000 new results" in tab.wait(0).notice_text()


def test_an_export_says_what_it_leaves_out_and_offers_that():
    tab = visit()
    key, damaged = "statistics.1.0", "2 00000000\n" + "a line\n" * 9
    tab.store.set(key, damaged)
    assert json.loads(exported(tab))["games"] == []
    assert "About 9 results are damaged" in told(tab)
    assert tab.sheet.last["offer_unreadable"]
    tab.transfer.download_unreadable()
    assert json.loads("".join(tab.sheet.last["download"][1])) == {key: damaged}


@pytest.mark.parametrize("text", ["{", '{"format": 99}'])
def test_an_export_says_that_it_leaves_out_a_save_that_cannot_be_read(text):
    tab = visit()
    tab.store.set("game:x:y", text)
    exported(tab)
    assert "cannot be read is left out" in told(tab)
    tab.transfer.download_unreadable()
    assert list(json.loads("".join(tab.sheet.last["download"][1])).values()) == [text]


def test_a_frame_does_not_claim_that_a_file_was_saved():
    tabs = [visit(), visit(framed=True)]
    assert [bool(exported(tab)) and "Exported" in told(tab) for tab in tabs] == [True, False]
    assert "does not allow downloads" in told(tabs[1])


def test_a_result_that_is_not_yet_filed_is_not_new():
    tab = visit("deal=1").playing("d").begin(2)
    assert imported(tab, exported(tab)) == "Imported 0 new results."


def test_the_player_is_warned_if_results_may_be_cleared():
    warned = []
    for tab, is_kept in ((visit(), False), (win(visit()), True), (win(visit()), False)):
        tab.run("statistics").transfer.heard_if_kept(is_kept)
        warned.append("may clear" in tab.sheet.last["warn_of_clearing"])
    assert warned == [False, False, True]


def test_a_game_that_was_won_elsewhere_is_not_resumed_by_its_link():
    game = won_game()
    link = f"deal={game.deal.number}"
    here, there = visit(link).playing(game.moves[:5]).begin(4), visit("deal=4")
    imported(there, exported(here))
    imported(here, exported(there.go_to(link).playing(game.moves[5:])))
    assert (summary_of(here).won, here.go_to(link).game.cursor) == (1, 0)


VEGAS = Rules(scoring="vegas")


def carrying(tab, *lines):
    """Play a Vegas game of deal 1 for each line of moves. The last stays on the table."""
    tab.settings.change({"carry_balance": True})
    for moves in lines:
        tab.begin(1, VEGAS).playing(moves)
    return tab


def balance_at_the_next_deal(tab):
    return tab.begin(9, VEGAS).wait(0).bar["score"]


def test_a_full_archive_takes_nothing_of_a_file(file):
    tab = visit()
    before, tab.disk.is_full = dict(tab.browser.area.texts), True
    assert "full" in imported(tab, file)
    assert (tab.browser.area.texts, tab.disk.texts) == (before, {})


def test_what_a_full_store_could_not_take_of_a_file_comes_on_a_later_visit(file):
    tab = visit()
    tab.browser.area.fill()
    assert "could not be stored" in imported(tab, file)
    tab.browser.area.quota = None
    tab = tab.reloaded()
    assert (tab.settings["theme"], "import is complete" in tab.notice_text()) == ("wine", True)
    assert "dig-deep" in tab.later.progress.exported()
    assert tab.reloaded().notice_text() == ""


def test_a_page_that_closes_at_any_moment_of_an_import_has_all_of_it_or_nothing(file):
    found = []
    for steps in range(8):
        tab = device(5000)
        tab.browser.database_ms = 1
        choose(tab.run("statistics").wait(1), file)
        tab.clock.run_timers(steps)
        tab.browser.database_ms = None
        tab = tab.beside().wait(1)
        has_progress = "dig-deep" in tab.later.progress.exported()
        found.append(
            (summary_of(tab).played, len(unfinished(tab)), tab.settings["theme"], has_progress)
        )
    assert set(found) == {(0, 0, "green", False), (1, 2, "wine", True)}


def test_what_was_chosen_here_stands_and_a_fresh_device_takes_the_files():
    there = device(5000).begin(1, VEGAS).playing("d").begin(2)
    there.settings.change({"left_handed": True, "deck": "large", "draw": 3, "size": "large"})
    here, fresh, chosen = carrying(visit(), "AS-F", "AS-F AH-F"), device(7000), device(8000)
    chosen.settings.change({"scoring": "none"})
    before = dict(here.settings.values)
    for tab in (here, fresh, chosen):
        imported(tab, exported(there))
    assert (here.settings.values, balance_at_the_next_deal(here)) == (before, "−$141")
    taken = [fresh.settings[name] for name in ("left_handed", "deck", "draw", "size")]
    assert taken == [True, "large", 3, "normal"]
    assert (chosen.settings.rules(), chosen.settings["deck"]) == (Rules(scoring="none"), "large")


def test_a_vegas_game_on_the_table_is_in_the_balance_on_both_devices():
    here, there = carrying(visit(), "AS-F AH-F", "AS-F"), device(5000)
    imported(there, exported(here))
    assert summary_of(there, scoring="vegas").played == 1
    assert [balance_at_the_next_deal(tab) for tab in (here, there)] == ["−$141"] * 2


def test_files_merge_to_the_same_answer_in_any_order():
    first = win(carrying(device(1000), "d", "AS-F").begin(3))
    second = carrying(device(2000), "d").wait(60).run("statistics")
    imported(second, exported(first))
    second.report.start_afresh()
    early = exported(second)
    second.report.undo_fresh_start()
    third = win(carrying(device(3000).wait(120), "AS-F AH-F").begin(4).playing("d"))
    files, answers = [exported(first), early, exported(second), exported(third)], set()
    for order in list(itertools.permutations(files))[::4]:
        tab = device(9000)
        for each in order:
            imported(tab, each)
        figures = figures_of(tab)
        games = sorted(json.loads(exported(tab))["games"])
        answers.add((figures["Played"], figures["Streak"], balance_at_the_next_deal(tab), *games))
    assert [answer[:3] for answer in answers] == [("3", "1", "−$245")]


def test_after_an_import_the_dialog_shows_rules_that_have_games():
    there = device(5000).begin(1, Rules(3, scoring="windows")).playing("d").begin(2)
    tab = visit()
    imported(tab, exported(there))
    assert tab.sheet.last["show_kind"] == (3, "windows")
    assert dict(tab.sheet.last["show_figures"][0])["Played"] == "1"
