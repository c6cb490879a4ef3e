"""New game's choices, and the dealer behind them."""

import json

import pytest

from klondike import Deal, Game, Rules
from klondike.data import graded_table
from klondike.formats.graded import graded_deals
from klondike.formats.saves import GRADES
from klondike.solver.hint.grading import grading
from klondike.solver.steps import run
from klondike.ui.modes.mode import Mode
from klondike.ui.new_game import NewGame
from tests.games import won_game
from tests.ui.tabs import Tab
from tools.content.grade_deals import RULES, letter


def choosing(tab, **values):
    choices = NewGame(tab.session, tab.settings, tab.later.dealer)
    choices.open()
    for name, value in values.items():
        choices.choose(name, value)
    return choices


def dealt(tab, pasted="", **values):
    assert choosing(tab, **values).deal(pasted) is None
    return tab


def true_grade(game):
    return {grade[0]: grade for grade in GRADES}.get(letter(game.deal.number, game.rules))


def test_the_choices_are_remembered():
    tab = dealt(Tab(), draw=3, scoring="vegas", take_back=False).go_to("deal=9")
    assert tab.game.rules == Rules(3, False, 3, "vegas")


def test_a_friends_rules_do_not_become_the_players():
    tab = dealt(Tab("deal=2&draw=3&scoring=vegas"))
    assert tab.game.rules == tab.reloaded().settings.rules() == Rules()


@pytest.mark.parametrize(("query", "framed"), [("draw=3", False), ("deal=2&draw=3", True)])
def test_the_rules_of_a_bookmark_or_a_host_page_go_on_until_the_player_chooses(query, framed):
    tab = Tab(query, framed=framed)
    assert choosing(tab).values["draw"] == 3
    assert choosing(dealt(tab, draw=1).reloaded()).values["draw"] == 1


def test_restart_takes_the_rules_just_chosen_and_otherwise_keeps_the_tables():
    tab = Tab("deal=2&scoring=windows")
    choosing(tab).restart()
    assert tab.game.rules == Rules(scoring="windows")
    choosing(tab, draw=3).restart()
    assert (tab.game.deal.number, tab.game.rules) == (2, Rules(3, scoring="windows"))
    assert tab.settings.rules() == Rules(3)


@pytest.mark.parametrize(
    ("steps", "passes"),
    [
        ("passes=3 scoring=windows", 3),
        ("passes=1 scoring=vegas scoring=standard", 1),
        ("scoring=vegas", 1),
        ("scoring=vegas draw=3", 3),
        ("scoring=vegas scoring=none", 0),
    ],
)
def test_passes_follow_the_scoring_unless_they_were_chosen(steps, passes):
    choices = choosing(Tab())
    for name, value in (step.split("=") for step in steps.split()):
        choices.choose(name, int(value) if value.isdigit() else value)
    assert choices.values["passes"] == passes


def test_a_pasted_deal_is_played_and_a_bad_one_changes_nothing():
    deal = Game(123456).deal
    tab = dealt(Tab(), json.dumps({"tableau": deal.tableau, "stock": deal.stock}).lower())
    assert "not a deal" in choosing(tab, draw=3).deal("hello")
    assert (tab.game.deal, tab.settings["draw"]) == (deal, 1)


def test_pasted_rules_prevail_for_that_game_alone():
    tab = dealt(Tab(), '{"deal":5,"draw":3,"scoring":"vegas"}')
    assert (tab.game.rules, tab.settings.rules()) == (Rules(3, scoring="vegas"), Rules())


def test_enter_deals_a_number_but_goes_on_with_a_board():
    texts = ("5", "Verteilung 12345\n", "", "Talon: 4H", "Deal 5\nTalon:")
    assert list(filter(choosing(Tab()).is_complete, texts)) == list(texts[:2])


def test_a_pasted_game_goes_on_from_its_moves():
    tab = dealt(Tab(), '{"deal": 1, "played": ["AS-F"]}')
    assert (tab.game.moves, tab.save.assisted) == (["AS-F"], True)


def test_a_typed_deal_that_should_be_winnable_is_checked():
    tab = dealt(Tab(), "12", difficulty="winnable")
    assert "may not be winnable" in tab.notice_text()
    assert "cannot be won" in tab.work().notice_text()
    assert dealt(tab, "1").work().notice_text() == ""
    assert tab.save.difficulty == true_grade(tab.game)


def test_a_winnable_deal_that_is_awaited_gets_its_grade_later_even_after_a_reload():
    tab = dealt(Tab("deal=1"), difficulty="winnable")
    assert "Finding" in tab.notice_text()
    tab.thread.work(until=lambda: tab.game.deal.number != 1)
    assert (tab.bar["marks"], tab.notice_text()) == ("Draw 1", "")
    tab = tab.reloaded().work()
    assert tab.bar["marks"] == f"{true_grade(tab.game).title()} · Draw 1"
    assert not tab.save.assisted


@pytest.mark.parametrize(
    "change_of_mind",
    [
        lambda tab: tab.close_notice("Finding"),
        lambda tab: tab.playing("d"),
        lambda tab: tab.run("undo"),
        lambda tab: tab.stage.enter(Mode(Game(2))) or tab,
    ],
)
def test_a_search_can_be_called_off(change_of_mind):
    tab = change_of_mind(dealt(Tab("deal=1").playing("d"), difficulty="winnable")).work()
    assert (tab.game.deal.number, tab.notice_text()) == (1, "")


@pytest.mark.parametrize("grade", GRADES)
def test_a_grade_comes_at_once_with_its_label_and_the_next_is_a_fresh_one(grade):
    tab = dealt(Tab(), difficulty=grade)
    assert tab.reloaded().bar["marks"] == tab.bar["marks"] == f"{grade.title()} · Draw 1"
    assert true_grade(tab.game) == grade
    game = tab.work().run("play-again").game
    assert game.deal.number not in graded_deals(Rules(), grade)
    assert tab.save.difficulty == true_grade(game) == grade


def test_an_address_with_a_grade_resumes_its_game_and_otherwise_deals_one():
    tab = Tab("difficulty=easy&draw=3").playing("d")
    number = tab.game.deal.number
    assert tab.bar["marks"] == "Easy · Draw 3"
    assert tab.go_to("difficulty=easy&draw=3").game.deal.number == number
    assert tab.go_to("difficulty=hard&draw=3").save.difficulty == "hard"


def test_a_grade_that_is_too_rare_is_said_so_and_the_next_best_is_offered():
    choices = choosing(Tab(), passes=1, difficulty="easy")
    assert "“Easy” deals are too rare" in choices.meaning()
    tab = Tab("difficulty=easy&passes=1")
    [(text, [offer])] = tab.shown.values()
    assert "too rare" in text
    assert tab.press(offer).work().save.difficulty in GRADES


def test_play_again_deals_the_same_kind_without_changing_the_players_choice():
    win = won_game(draw=3)
    tab = Tab(f"deal={win.deal.number}&draw=3").playing(win.moves).run("play-again")
    assert (tab.game.rules, tab.game.length, tab.settings["draw"]) == (Rules(3), 0, 1)


@pytest.mark.parametrize("rules", RULES, ids=repr)
def test_the_deals_graded_ahead_still_have_their_grades(rules):
    """If the hint's play has changed, run `python -m tools.content.grade_deals`."""
    assert graded_table.GRADED
    for grade in GRADES:
        for number in graded_deals(rules, grade)[-(3 if rules == Rules(rules.draw) else 1) :]:
            assert run(grading(Deal.numbered(number), rules)) == grade


@pytest.mark.parametrize("query", ["scoring=vegas", "scoring=windows", "scoring=vegas&draw=1"])
def test_passes_that_are_chosen_stand_under_an_address_that_names_the_scoring(query):
    tab = dealt(Tab(query, framed=True), passes=3)
    assert choosing(tab).values["passes"] == choosing(tab.reloaded()).values["passes"] == 3


def test_a_link_to_a_grade_holds_for_its_game_and_play_again_but_is_not_the_players_choice():
    tab = Tab()
    tab.settings.change({"difficulty": "winnable"})
    tab = tab.go_to("difficulty=hard&draw=3").run("play-again")
    values = choosing(tab).values
    assert (tab.bar["marks"], values["difficulty"], values["draw"]) == (
        "Hard · Draw 3",
        "winnable",
        1,
    )


def test_a_host_pages_grade_is_new_games_default():
    assert choosing(Tab("difficulty=hard", framed=True)).values["difficulty"] == "hard"
