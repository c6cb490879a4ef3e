"""The review on the page, with the real solver behind it."""

import random

import pytest

from klondike import Game, Rules
from klondike.formats.links import FRAGMENT, read_link, write_link
from klondike.protocol.coach import Examine
from klondike.protocol.wire import Cancel, decode
from klondike.solver.hint.greedy import greedy_move
from tests.browser.situations import hopeless_game
from tests.ui.coached import (
    FEATURES,
    book_game,
    coached_tab,
    follow_the_lights,
    labels,
    tap_what_is_lit,
)
from tests.ui.tabs import Tab

WAY_ON = 15  # The book player gives up with a run to split.
WRONG_KING = 6_000_012


def reviewed(game):
    return coached_tab(game).run("review").work()


def greedy_game(deal, rules):
    game, last_pass = Game(deal, rules), 1
    while game.position.turnovers <= last_pass and (move := greedy_move(game.position, rules)):
        last_pass = last_pass if move == "d" else game.position.turnovers + 1
        game.play(move)
    return game


def test_a_finding_shows_while_the_review_goes_on_and_the_rewind_waits():
    tab = coached_tab(book_game(WAY_ON)).run("review")
    assert (tab.panel.title, labels(tab)) == ("Review · 0%", ["Cancel"])
    tab.thread.work(until=lambda: "way on" in tab.panel.title)
    assert tab.panel.title == "Missed way on · Split a run"
    assert tab.panel.buttons[-1][0].startswith("Reviewing… ")
    assert labels(tab) == ["Try it", "Show me"]
    assert tab.work().panel.title == "Missed way on · Split a run"
    assert labels(tab) == ["Try it", "Show me", "Rewind and win"]
    assert "6♥" not in tab.panel.text


@pytest.mark.parametrize("leave", ["panel-choose:0", "panel-close", "restart"])
def test_leaving_stops_the_work(leave):
    tab = coached_tab(book_game(WAY_ON)).run("review").run(leave)
    sent = [decode(text) for text in tab.thread.sent]
    asked = next(each for each in sent if isinstance(getattr(each, "job", None), Examine))
    assert Cancel(asked.number) in sent
    assert (tab.stage.mode.is_own, tab.panel.is_open) == (True, False)


def test_a_mistake_is_shown_at_its_position_with_its_move_and_its_numbers():
    game = book_game(WRONG_KING)
    tab = reviewed(game)
    index = tab.table.game.cursor
    assert tab.table.pointed == game.move_at(index)
    assert "takes the empty column" in tab.panel.text
    assert "of 32 shuffles of the unseen cards; yours wins 0." in tab.panel.text
    marks = tab.panel.timeline.marks
    assert (index, "mistake") in marks
    assert [kind for _, kind in marks].count("turned") == 21 - sum(game.position.hidden)
    assert tab.run("panel-back").table.pointed is None
    assert tab.run("panel-step").table.pointed == game.move_at(index)


def test_show_me_plays_the_better_line_and_offers_its_lesson():
    tab = reviewed(book_game(WAY_ON)).press("Show me")
    assert tab.table.pointed == "6H-2"
    assert tab.wait(0.6).table.pointed == "7S-F"
    assert tab.press("Lesson: Split a run").lessons.page()[0] == "Split a run"


def test_trying_a_way_on_leaves_the_game_and_all_that_is_stored_alone():
    tab = reviewed(book_game(WAY_ON)).wait(1)
    stored, moves = dict(tab.browser.area.texts), tab.game.moves
    assert tab.press("Try it").playing("6H-2").work().table.takes_input
    assert tab.wait(30).playing("7S-F").work().panel.title == "Solved"
    assert not tab.table.takes_input
    tab.press("Back to the review").run("panel-close")
    assert (tab.browser.area.texts, tab.game.moves) == (stored, moves)


def test_the_same_mistake_is_refused_and_the_better_line_accepted():
    tab = reviewed(book_game(WRONG_KING))
    tab.press("Try it").playing([tab.game.move_at(tab.table.game.cursor)]).work()
    assert "your way wins 0 of 32 games" in tab.panel.text
    assert tab.press("Try again").panel.text.endswith("Find a better way to go on.")
    while tab.table.takes_input:
        tap_what_is_lit(tab.run("hint"))
        tab.work()
    assert tab.panel.title == "Solved"


def test_it_opens_on_the_mistake_and_not_on_luck():
    token = "1-30ys-927-U41j2M7S4I7a5d2e6J5E5m4r31A0E0I01b31V34L72h1f1Q32N3F38X57-1de2ca9a"
    tab = reviewed(read_link(token))
    assert (tab.panel.title.split(" · ")[0], tab.table.game.cursor) == ("Mistake", 32)


def test_a_move_that_the_rewind_keeps_is_not_lit_as_the_one_to_blame():
    tab = reviewed(read_link("1-30ys-909-P4b31B03J42F0J0C0u22K44E48-4b79d690"))
    shown_at, is_lit = tab.table.game.cursor, bool(tab.table.pointed)
    assert not is_lit or tab.press("Rewind and win").game.cursor <= shown_at


def test_the_rewind_says_where_it_goes_before_and_after():
    tab = reviewed(
        read_link(
            "1-10ys-719-D0H0n7R3G4E13x21M31k61B01K32s2q21S72C0G0K03L03J3y12P01h23A0E0I0c23O0S01T0"
            "-19610ed2"
        )
    )
    before, shown_at = tab.panel.text, tab.table.game.cursor
    cursor = tab.press("Rewind and win").work().game.cursor
    assert cursor < shown_at
    assert f"back to move {cursor}," in before
    assert f"back to move {cursor}," in tab.notice_text()


def test_a_rewind_that_takes_no_move_back_does_not_say_that_it_does():
    tab = reviewed(book_game(11))
    assert tab.panel.text.endswith("The game can still be won as it stands.")
    assert "goes back" not in tab.press("Rewind and win").work().notice_text()
    assert (tab.game.moves, bool(tab.table.pointed)) == (book_game(11).moves, True)


def test_a_line_has_one_ruling_in_try_it_and_in_the_puzzle_that_is_made_from_it():
    game = book_game(6_000_010, Rules(3))
    tab = reviewed(game)
    start = tab.table.game.branch()

    def rulings():
        found = []
        for move in start.legal_moves():
            tab.playing([move]).work()
            found.append((move, tab.panel.title == "Not quite"))
            tab.run("undo")
        return found

    tab.press("Try it")
    in_try_it = rulings()
    tab.run("puzzles:" + write_link(start)[-8:])
    assert tab.stage.mode.name == "puzzle"
    assert rulings() == in_try_it
    assert any(is_wrong for _, is_wrong in in_try_it)


@pytest.mark.parametrize(("deal", "draw"), [(5, 1), (15, 1), (66, 1), (27, 3)])
def test_rewind_and_win_does_win(deal, draw):
    tab = reviewed(greedy_game(deal, Rules(draw))).press("Rewind and win")
    follow_the_lights(tab)
    assert (tab.game.won, tab.save.assisted) == (True, True)


def test_every_rewind_of_a_seeded_sample_wins():
    deals = random.Random(1).sample(range(100, 10_000), 6)
    tabs = [reviewed(greedy_game(deal, Rules())) for deal in deals]
    rewound = [tab.press("Rewind and win") for tab in tabs if "Rewind and win" in labels(tab)]
    assert len(rewound) >= 3
    for tab in rewound:
        follow_the_lights(tab)
        assert tab.game.won


def test_the_solver_says_that_it_sees_and_hands_over_to_the_hint():
    tab = reviewed(book_game(WAY_ON)).press("Rewind and win")
    peeks = ["which sees every card" in text for text in follow_the_lights(tab)]
    assert (peeks[0], peeks[-1]) == (True, False)
    assert peeks == sorted(peeks, reverse=True)


def test_guidance_copes_with_a_stray_move_a_losing_one_and_cards_that_go_up_by_themselves():
    game = book_game(WAY_ON)
    tab = reviewed(game.branch()).press("Rewind and win").work()
    start = tab.game.cursor
    assert "finds no win" in tab.playing(game.moves[start:]).work().notice_text()
    assert tab.press("Go back").work().game.cursor == start
    tab.settings.change({"auto_safe": True})
    assert tab.playing("d d").work().table.pointed
    follow_the_lights(tab)
    assert tab.game.won


def test_dismissed_guidance_waits_for_the_hint_button_and_ends_with_the_game():
    tab = reviewed(book_game(WAY_ON)).press("Rewind and win").work()
    assert tab.close_notice("solver").playing("d").work().table.pointed is None
    assert "solver" in tab.run("hint").work().notice_text()
    assert tab.run("restart").playing("d").work().table.pointed is None


def test_a_game_that_is_given_up_can_be_reviewed_and_won_after_all():
    tab = coached_tab(book_game(WAY_ON))
    game_id = tab.save.game_id
    tab.begin(7).press("Review").work()
    assert not tab.save.assisted
    assert [fields["assisted"] for _, fields in tab.later.unfinished.games()] == [True]
    follow_the_lights(tab.press("Rewind and win"))
    assert (tab.game.won, tab.save.game_id, tab.later.unfinished.games()) == (True, game_id, [])


def test_reviewing_a_restarted_deal_marks_the_new_game_too():
    assert coached_tab(book_game(WAY_ON)).run("restart").press("Review").save.assisted


def test_a_linked_game_is_reviewed_and_gives_the_player_no_puzzle():
    tab = Tab("deal=1" + FRAGMENT + write_link(book_game(WAY_ON)), features=FEATURES)
    before = tab.later.progress.exported()
    assert tab.press("Review").work().panel.title.startswith("Missed way on")
    assert (tab.later.progress.exported(), tab.save.assisted) == (before, False)
    follow_the_lights(tab.press("Rewind and win"))
    assert (tab.game.won, tab.game.deal.number) == (True, WAY_ON)


def test_the_players_finding_becomes_a_puzzle_and_the_review_is_not_done_twice():
    tab = reviewed(book_game(WAY_ON))
    assert "split-run" in tab.later.progress.exported()
    assert tab.run("panel-close").run("review").panel.title == "Missed way on · Split a run"
    assert sum(isinstance(job, Examine) for job in tab.thread.jobs()) == 1


def test_with_storage_full_the_player_is_told_and_has_the_puzzle_for_this_visit():
    tab = coached_tab(book_game(WAY_ON))
    tab.browser.area.fill()
    assert "progress in lessons and puzzles could not" in tab.run("review").work().notice_text()
    assert tab.later.progress.read().notes("own")


def test_a_hopeless_deal_is_called_so():
    tab = reviewed(hopeless_game())
    assert tab.panel.text == "This deal could not be won, however it was played."
    assert labels(tab) == ["New game"]


def test_a_game_with_nothing_to_review_says_why():
    assert reviewed(Game(1)).notice_text() == "There are no moves to review yet."


def test_a_worker_that_dies_gives_the_game_back_and_says_so():
    tab = coached_tab(book_game(WAY_ON)).run("review")
    tab.thread.die()
    assert tab.stage.mode.is_own
    assert "stopped working" in tab.notice_text()
    assert "way on" in tab.run("review").work().panel.title


def test_a_worker_that_dies_under_a_try_and_the_review_leaves_no_panel_on_the_game():
    tab = coached_tab(book_game(WAY_ON)).run("review")
    tab.thread.work(until=lambda: "way on" in tab.panel.title)
    tab.press("Try it").playing("6H-2").thread.die()
    assert (tab.stage.mode.is_own, tab.panel.is_open) == (True, False)


def test_the_hint_still_leads_to_the_win_after_a_reload_and_a_game_between():
    tab = reviewed(book_game(WAY_ON)).press("Rewind and win").work()
    tap_what_is_lit(tab)
    tab = tab.reloaded()
    assert "solver" in tab.run("hint").work().notice_text()
    assert "solver" not in tab.begin(1).run("hint").work().notice_text()
    assert "solver" in tab.press("Bring it back").run("hint").work().notice_text()
    follow_the_lights(tab)
    assert tab.game.won
