"""What Try it, puzzles and lessons share."""

from klondike import Game
from klondike.formats.puzzles import read_puzzle
from klondike.protocol.coach import WAY_ON, Goal
from klondike.ui.coach.assignments import Assignment
from klondike.ui.table.choices import cards_that_rise
from klondike.web.app.exercises import assignment_runner
from tests.puzzles import ENDGAME, TEN_OF_SPADES, TWO_OF_CLUBS, WORSE_ENDGAME
from tests.ui.coached import FEATURES, labels
from tests.ui.tabs import Tab


def assigned(game, goal):
    tab = Tab("deal=1", features=FEATURES)
    assignment = Assignment("try", game, goal, "The task.", ("Leave", tab.stage.give_back))
    tab.endings = []
    assignment.ended = tab.endings.append
    assignment_runner(tab, tab.later).begin(assignment)
    return tab


def from_puzzle(line):
    puzzle = read_puzzle(line)
    return assigned(puzzle.game(), Goal.of_puzzle(puzzle))


def test_sending_cards_up_stops_at_the_first_card_that_is_turned():
    game = Game(9)
    assert cards_that_rise(game.rules, game.position, only_safe=False) == ["AD-F", "AS-F", "2S-F"]
    tab = assigned(game, Goal(WAY_ON, ["AD-F"])).run("send-up")
    assert (tab.stage.mode.answer, tab.table.takes_input) == (["AD-F"], False)


def test_a_wrong_answer_is_told_its_fault_above_the_task_and_can_be_undone():
    tab = from_puzzle(TEN_OF_SPADES).playing("2D-F").work()
    fault, task = tab.panel.text.split("\n")
    assert (tab.panel.title, task, tab.endings) == ("Not quite", "The task.", [False])
    assert fault.startswith("Once the 2♦ is played, no face-down card can be turned.")
    assert not tab.table.takes_input
    assert (tab.run("undo").panel.text, tab.table.takes_input) == ("The task.", True)


def test_an_answer_that_has_turned_a_card_cannot_be_withdrawn_while_it_is_checked():
    tab = from_puzzle(ENDGAME).playing(WORSE_ENDGAME).run("undo")
    assert tab.panel.text.startswith("Checking…")
    assert (tab.stage.mode.answer, labels(tab)) == (WORSE_ENDGAME.split(), ["Show me", "Leave"])


def test_an_answer_that_could_not_be_judged_is_taken_back_and_counts_for_nothing():
    tab = from_puzzle(ENDGAME).playing(WORSE_ENDGAME)
    tab.thread.die()
    assert (tab.stage.mode.answer, tab.endings) == (WORSE_ENDGAME.split()[:-1], [])
    assert tab.table.takes_input


def test_a_hint_lasts_through_its_draws_and_ends_with_their_card():
    tab = from_puzzle(TWO_OF_CLUBS).press("Hint")
    while tab.table.pointed == "d":
        assert tab.panel.text == "Draw until the 2♣ shows, then play it.\nThe task."
        tab.playing("d")
    assert tab.table.pointed == "2C-F"
    assert (tab.playing("2C-F").table.pointed, tab.panel.text) == (None, "The task.")


def test_show_me_makes_a_run_of_draws_at_once_and_leads_to_another_try():
    tab = from_puzzle(TWO_OF_CLUBS).press("Show me").wait(0.6)
    assert (tab.table.pointed, tab.endings) == ("2C-F", [False])
    assert tab.panel.text.startswith("Play the 2♣ and 3♣ to turn a card.")
    assert tab.wait(1.2).table.game.moves[-2:] == ["2C-F", "3C-F"]
    assert (tab.press("Try again").stage.mode.answer, tab.table.takes_input) == ([], True)
