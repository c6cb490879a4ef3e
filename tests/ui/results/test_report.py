import json

from klondike import Rules
from klondike.formats.records import Record
from tests.games import fixture
from tests.records import game, holding, in_turn
from tests.ui.fakes import Browser
from tests.ui.results.desk import figures_of, told, visit, win


def visit_with(*records, address=""):
    tab = visit(address)
    holding(*records, tab=tab)
    return tab


def test_the_figures_count_assisted_wins_apart():
    tab = visit_with(*in_turn("w l wa w"))
    assert figures_of(tab) == {
        **{"Played": "4", "Won": "2", "Win rate": "50%", "Streak": "1", "Best streak": "1"},
        **{"Assisted wins": "1", "Best time": "1:40", "Fewest moves": "120", "Best score": "50"},
    }
    assert tab.sheet.last["show_figures"][1] == (
        "You won 3 of the 3 that could be won. That includes 1 assisted win. "
        "The solver has not decided 1 other game."
    )


def test_each_bar_of_each_chart_has_its_words():
    records = [*in_turn("l l l l w l w w w w"), game("h", 0, "w", "10ys", "900 9 9", known="h y")]
    trend, times, grades = visit_with(*records).run("statistics").sheet.last["show_charts"]
    assert [bar.spoken for bar in trend.bars] == ["Games 2 to 6: 40%", "Games 7 to 11: 80%"]
    assert [bar.height for bar in trend.bars] == [0.4, 0.8]
    assert [bar.spoken for bar in times.bars if bar.height] == [
        "0–2 minutes: 5 wins",
        "10+ minutes: 1 win",
    ]
    assert [bar.spoken for bar in grades.bars] == [
        *("Easy: 0 wins", "Medium: 0 wins", "Hard: 1 win", "Not graded: 5 wins")
    ]


def test_there_is_no_chart_without_games_enough():
    assert visit_with(*in_turn("l wa l")).run("statistics").sheet.last["show_charts"] == []


def test_it_opens_on_the_tables_rules_unless_those_were_never_played():
    tab = visit_with(game("a", 1, "l", "33yv"))
    tab.settings.change({"draw": 3, "scoring": "vegas"})
    assert tab.run("statistics").sheet.last["show_kind"] == (3, "vegas")
    assert tab.playing("d").run("statistics").sheet.last["show_kind"] == (1, "standard")


def test_many_games_are_counted_in_slices_and_a_verdict_reads_none_again():
    tab = visit()
    holding(*in_turn("wa " * 10_000 + "l", deal=1), tab=tab)
    assert 0 <= tab.run("statistics").sheet.last["show_counting"] < 1
    assert "show_figures" not in tab.sheet.calls
    assert "not decided 1 other" in tab.wait(0).sheet.last["show_figures"][1]
    tab.sheet.calls.clear()
    assert "of the 10,001 that" in tab.work().sheet.last["show_figures"][1]
    assert tab.sheet.calls == ["show_figures", "show_charts", "revise_recent"]


def test_a_replay_has_the_games_cards_rules_and_labels():
    tab = visit_with(game("a", 1, "l", "30ys", deal=8, known="h y"), address="draw=3")
    (recent,), _ = tab.run("statistics").sheet.last["show_recent"]
    assert (recent.title, recent.details) == ("Deal 8", "Not won · 120 moves · 1:40 · 1970-01-01")
    tab.past.replay("a")
    assert (tab.game.deal.number, tab.game.rules, tab.save.difficulty) == (8, Rules(3), "hard")


def specials(tab):
    return tab.won.last["show_specials"]


def test_the_win_screen_says_what_was_special():
    tab = visit()
    assert specials(win(tab, 9, detour="d " * 25)) == ["Your first win under these rules!"]
    assert specials(win(tab, 5, difficulty="hard")) == [
        *("Your first Hard win!", "Your best time yet!", "Your fewest moves yet!"),
        "2 wins in a row: your best streak!",
    ]
    assert specials(win(tab.begin(2).playing("d"), 5, difficulty="hard")) == []
    assert specials(win(tab, 6)) == ["2 wins in a row!"]


def test_a_best_that_is_hidden_is_not_mentioned():
    earlier = (game("a", 1, "w"), game("b", 2, "l"))
    assert specials(win(visit_with(*earlier))) == ["Your best time yet!", "Your best score yet!"]
    tab = visit_with(*earlier)
    tab.settings.change({"show_clock": False, "show_score": False})
    assert specials(win(tab)) == []
    assert [label for label, _ in tab.won.last["show"][1]] == ["Moves"]


def test_no_reward_is_given_for_help_or_for_winning_one_game_twice():
    assert specials(win(visit(), assisted=True)) == []
    tab = win(visit()).wait(1).run("undo")
    assert tab.won.calls[-1] == "hide"
    assert specials(tab.run("redo")) == []
    assert tab.won.calls.count("celebrate") == 1


def test_after_a_reload_the_win_is_shown_again_but_not_celebrated():
    tab = win(visit())
    tab = visit("", tab.browser)
    assert specials(tab) == ["Your first win under these rules!"]
    assert "celebrate" not in tab.won.calls


def test_the_win_screen_tells_the_score_from_the_balance():
    tab = visit()
    tab.settings.change({"carry_balance": True})
    rules = Rules(scoring="vegas", passes=0)
    tiles = dict(win(tab.begin(2, rules).playing("d"), rules=rules).won.last["show"][1])
    assert (tiles["Score"], tiles["Balance"], tab.bar["score"]) == ("$208", "$156", "$156")


def test_the_first_releases_storage_opens_with_its_results():
    browser = Browser()
    stored = json.loads(fixture("storage-1.json"))
    browser.area.texts = {"klondike::" + key: text for key, text in stored.items()}
    tab = visit("", browser).wait(9).run("statistics")
    tab.report.choose(1, "standard")
    figures = dict(tab.sheet.last["show_figures"][0])
    assert (figures["Played"], figures["Won"], figures["Best time"]) == ("2", "1", "0:04")


def listed(tab):
    games, pages = tab.wait(0).sheet.last["show_recent"]
    return games[-1].game_id, len(games), pages.place()


def test_every_game_is_listed_in_pages():
    tab = visit_with(*in_turn("l " * 70)).run("statistics")
    pages = [listed(tab)]
    for turn in ("older", "oldest", "older", "newer", "newest"):
        tab.report.turn(turn)
        pages.append(listed(tab))
    first, second, third = (
        ("g69", 30, "Page 1 of 3"),
        ("g39", 30, "Page 2 of 3"),
        ("g9", 10, "Page 3 of 3"),
    )
    assert pages == [first, second, third, third, second, first]


def test_a_won_game_and_a_lost_one_can_be_watched_and_watching_changes_nothing():
    tab = win(visit("deal=2").playing("d d"))
    winning, tab = tab.game.moves, tab.begin(9).wait(4).reloaded().run("statistics")
    games, _ = tab.sheet.last["show_recent"]
    for listed_game, moves in zip(games, (["d", "d"], winning), strict=True):
        tab.past.watch(listed_game.game_id)
        shown = tab.stage.mode.game
        assert (listed_game.has_moves, shown.cursor, shown.transcript().split()) == (True, 0, moves)
    assert (tab.run("panel-close").table.game.deal.number, figures_of(tab)["Played"]) == (9, "2")


def test_statistics_can_be_started_afresh_and_that_undone_on_a_later_day():
    tab = win(visit_with(*in_turn("l l"))).run("statistics")
    tab.report.start_afresh()
    assert (figures_of(tab)["Played"], listed(tab)[1]) == ("0", 3)
    tab.browser.time_ms -= 86_400_000
    tab = tab.begin(2).playing("d").begin(3).reloaded()
    assert figures_of(tab)["Played"] == "1"
    assert tab.sheet.last["show_fresh_start"] == (
        "Only games since 2026-12-26 are counted.",
        True,
        True,
    )
    tab.report.undo_fresh_start()
    assert dict(tab.sheet.last["show_figures"][0])["Played"] == "4"


def test_an_open_dialog_shows_another_tabs_win_before_and_after_it_is_filed():
    tab = visit("deal=5").run("statistics")
    other = win(tab.beside("deal=6"))
    for seconds in (0, 4):
        other.wait(seconds)
        tab.later.ledger.follow_store()
        assert dict(tab.sheet.last["show_figures"][0])["Won"] == "1"


def test_a_first_hard_win_is_announced_when_its_grade_comes(monkeypatch):
    graded = Record.with_difficulty
    monkeypatch.setattr(Record, "with_difficulty", lambda record, _: graded(record, "hard"))
    tab = win(visit())
    assert "Your first Hard win!" not in specials(tab)
    assert "Your first Hard win!" in specials(tab.work())


def test_an_archive_that_cannot_be_opened_is_not_passed_off_as_empty():
    tab = win(visit()).begin(2).wait(4)
    tab.disk.is_blocked = True
    tab = tab.reloaded().run("statistics")
    assert "could not open your earlier games" in tab.sheet.last["show_figures"][1]
    tab.transfer.export()
    assert ("download" in tab.sheet.calls, "could not open" in told(tab)) == (False, True)
