import json

import pytest

from klondike import Rules
from klondike.formats import chunks
from klondike.formats.backup import LARGEST_BACKUP
from klondike.formats.progress import LESSON
from tests.games import fixture, won_game
from tests.records import holding, in_turn, records_in
from tests.ui.results.desk import exported, imported, statistics_of, summary_of, told, visit, win


def unfinished(tab):
    return sorted((fields["deal"], fields["moves"]) for _, fields in tab.later.unfinished.games())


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
    assert imported(tab, file) == "Imported 0 new results and your settings."
    assert unfinished(tab) == [("1", "d"), ("2", "d d")]
    assert tab.reloaded().settings["theme"] == "wine"
    assert "lesson dig-deep" in tab.later.progress.exported()


@pytest.mark.parametrize("name", ["export-1.json", "export-1-whole.json", "export-2.json"])
def test_each_version_imports_whole(name):
    tab, fields = visit(), json.loads(fixture(name))
    assert imported(tab, fixture(name)).startswith(f"Imported {len(fields['games'])} new results")
    lines = [record.line.split()[:9] for record in records_in(statistics_of(tab))]
    assert lines == [line.split()[:9] for line in fields["games"]]
    saves = [json.loads(save) for save in fields["saves"]]
    assert unfinished(tab) == sorted((save["deal"], save["moves"]) for save in saves)


def test_the_imported_rules_and_balance_become_the_players():
    tab = visit()
    imported(tab, fixture("export-1-whole.json"))
    assert tab.sheet.last["show_kind"] == (3, "vegas")
    assert (tab.settings.rules(), tab.settings["difficulty"]) == (
        Rules(3, scoring="vegas"),
        "winnable",
    )
    assert tab.begin(8, tab.settings.rules()).bar["score"] == "$104"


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
    assert json.loads(newer)["saves"] == []
    assert "unfinished" not in imported(tab.begin(5), older)
    for files in ((older, newer), (newer, older)):
        device = visit()
        device.browser.numbers = iter(range(5000, 9000))
        for file in files:
            imported(device.begin(5), file)
        assert (unfinished(device), summary_of(device).won) == ([], 1)


def test_a_won_game_that_the_first_release_exported_as_unfinished_is_a_result():
    source = win(visit())
    save = source.store.get(source.shelf.games()[0][0])
    tab = visit()
    file = json.dumps({"format": 1, "settings": {}, "games": [], "saves": [save]})
    assert imported(tab, file) == "Imported 1 new result and your settings."


def test_of_two_copies_of_a_game_the_one_that_went_further_stays():
    source = visit("deal=1").playing("d")
    files = [exported(source), exported(source.playing("d"))]
    for order in (files, files[::-1]):
        tab = visit("deal=5").begin(6)
        for file in order:
            imported(tab, file)
        assert unfinished(tab) == [("1", "d d")]


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ('"wine"', '"pink"', "theme"),
        ("d d", "d KS-F", "Move 2"),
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
    assert tab.browser.area.texts == before


@pytest.mark.parametrize("room", [0, 700, 3000])
def test_storage_that_fills_up_half_way_changes_nothing(room):
    source = leaving(visit(), (1, 2))
    holding(*in_turn("l " * 100), store=source.store)
    tab = visit()
    area = tab.browser.area
    before, area.quota = dict(area.texts), area.size() + room
    assert "full" in imported(tab, exported(source))
    assert area.texts == before


def test_a_file_that_is_too_large_is_refused_unread():
    tab, loads = visit().run("statistics"), []
    tab.transfer.import_file(LARGEST_BACKUP + 1, loads.append)
    assert (loads, "limit of 8 MB" in told(tab)) == ([], True)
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
    assert len(json.loads("".join(tab.sheet.last["download"][1]))["games"]) == 9000
    assert told(tab).startswith("Imported 9,000 new results and your settings. Exported")


def test_files_that_are_chosen_during_an_import_each_get_their_answer(file):
    tab = choose(choose(long_import(), "{"), file)
    tab.transfer.import_file(LARGEST_BACKUP + 1, None)
    answers = ["limit of 8 MB", "Imported 9,000 new results", "not an export", "Added"]
    assert [answer for answer in answers if answer not in told(tab.wait(0))] == []


def test_a_long_import_shows_progress_and_ends_though_the_dialog_was_closed():
    tab = long_import()
    words, share = tab.sheet.last["show_transfer"]
    assert (words, 0 < share < 1) == ("Reading…", True)
    tab.transfer.close()
    assert "Imported 9,000 new results" in tab.wait(0).notice_text()


def test_an_export_says_what_it_leaves_out_and_offers_that():
    tab = visit()
    holding(*in_turn("l " * 300), store=tab.store)
    key = tab.store.keys_under(chunks.KEY_PREFIX)[0]
    damaged = tab.store.get(key).replace(" l ", " w ", 1)
    tab.store.set(key, damaged)
    missing = 300 - len(json.loads(exported(tab))["games"])
    assert f"About {missing} results are damaged" in told(tab)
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
    assert imported(tab, exported(tab)) == "Imported 0 new results and your settings."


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
