import pytest

from klondike import Game, Rules
from klondike.protocol.coach import Examine
from klondike.protocol.wire import Ask, History, encode
from tests.browser.monkey.errands import go_for_a_win, move_in
from tests.browser.monkey.footprint import memory_faults
from tests.browser.monkey.monkey import Monkey
from tests.browser.monkey.reach import GOALS, Reach, move_name
from tests.browser.situations import nearly_won
from tests.games import random_game

CATCH_THE_WORKER = """() => {
  const send = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (text) { window.worker = this; send.call(this, text); };
}"""


def finish(monkey, errand):
    monkey.errand = errand
    while monkey.errand:
        monkey.act()


def test_the_page_agrees_with_the_engine_whatever_a_monkey_does(new_player):
    monkey = Monkey(new_player(viewport={"width": 375, "height": 667}, has_touch=True), seed=7)
    lengths = set()
    for _ in range(400):
        monkey.act()
        lengths.add(monkey.game.cursor)
    assert len(lengths) > 10


def test_the_monkey_wins_shares_imports_and_notices_a_card_in_the_wrong_pile(
    new_player, monkeypatch
):
    player, layout = new_player(has_touch=True, reduced_motion="reduce"), ("bottom", "large", True)
    monkey = Monkey(player.open_game(nearly_won(20)), seed=7)
    finish(monkey, move_in("pick", layout, monkey))
    assert move_name("pick", layout) not in monkey.reach.missed()
    monkey.errand = go_for_a_win(monkey)
    while monkey.errand and not monkey.game.won:
        monkey.act()
    monkey.wait_to_see("unlimited passes: end screen")
    for visit in (monkey.export_and_import, monkey.export_and_import, monkey.share_and_follow):
        visit()
        monkey.check()
    assert monkey.reach.visited >= {"won", "statistics", "import", "share"}

    monkey.wait_until(lambda: monkey.seen["mode"] == "watch")
    monkey.clear_the_table()
    monkeypatch.setattr("tests.browser.monkey.referee.SETTLING_S", 0)
    player.page.evaluate("document.querySelector('[data-card]').dataset.in = 'waste'")
    with pytest.raises(AssertionError, match="piles"):
        monkey.check()


def test_a_review_in_the_background_is_not_taken_for_the_one_on_screen(new_player):
    player = new_player(reduced_motion="reduce")
    monkey = Monkey(player.open_game(random_game(1, Rules(scoring="vegas"), 4)), seed=7)
    player.wait_for_menus().page.evaluate(CATCH_THE_WORKER)
    player.run("review")
    monkey.wait_to_see("Vegas Draw 1: whole review")
    as_progress_asks = Ask(10**6, Examine(History.of(Game(1))), is_background=True)
    player.page.evaluate("text => worker.postMessage(text)", encode(as_progress_asks))
    monkey.check()
    assert "Vegas Draw 1: whole review" in monkey.reach.showing


def test_only_what_showed_is_reached():
    reach, vegas = Reach(), Game(1, Rules(scoring="vegas"))
    seen = {"signs": ["end screen's chart"], "notices": "", "mode": "play", "hasDollars": False}
    reach.note(seen, vegas)
    reach.note_move("drag", {"input": "pick", "layout": ["top", "normal", False]})
    assert reach.missed() == GOALS
    for _ in range(2):
        reach.note(seen | {"hasDollars": True}, vegas)
    assert reach.counts == {"Vegas Draw 1: end screen's chart": 1}


@pytest.mark.parametrize(
    ("sizes", "words"),
    [([0, 16, 16], None), ([0, 0], "not be read"), ([33, 33], "above"), ([16, 16, 20], "grew")],
)
def test_memory_must_be_read_small_and_level(sizes, words):
    faults = memory_faults({"page": [16, 16], "worker": sizes})
    assert [words in fault for fault in faults] == [True] * bool(words)
