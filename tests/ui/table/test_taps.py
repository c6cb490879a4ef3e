"""The three ways to move, the large size's patience, and why a press did nothing."""

import pytest

from klondike import Rules
from klondike.ui.modes.mode import Mode
from klondike.ui.table.remarks import Remarks
from tests.games import position_of
from tests.ui.fakes import GEOMETRY
from tests.ui.tabs import tab_showing


class Finger:
    def __init__(self, position=None, rules=None, **settings):
        if position:
            position.stock = ("KC",)  # Or the game would finish by itself.
        self.tab = tab = tab_showing(position, rules)
        tab.settings.change(settings)
        Remarks(tab.stage, tab.notices, tab.events)
        self.time_ms = 0

    def press(self, place, *path, after_ms=1000):
        """Press a card, a pile or a point, and go through some offsets from there."""
        if place in GEOMETRY.slots:
            place = GEOMETRY.slots[place][0] + 20, GEOMETRY.slots[place][1] + 5
        x, y = self.tab.grip(place) if isinstance(place, str) else place
        table = self.tab.table
        self.time_ms += after_ms
        table.contacts.down(1, "touch", x, y, self.time_ms, table.taps.hit(x, y))
        dx = dy = 0
        for dx, dy in path:
            table.contacts.move(1, x + dx, y + dy)
        self.time_ms += 40
        table.contacts.up(1, x + dx, y + dy, self.time_ms)
        return self

    @property
    def moves(self):
        return self.tab.game.moves

    @property
    def lights(self):
        return self.tab.view.marks["picked"], self.tab.view.marks["target"]


def picking(*columns, **position):
    return Finger(position_of(*columns, **position), input="pick")


@pytest.mark.parametrize("place", ["8D", (250, 650)], ids=["its card", "the felt under it"])
def test_a_picked_run_waits_with_its_places_lit_and_goes_where_it_is_told(place):
    finger = picking("7S 6H", "8H", "8D").press("7S")
    assert (finger.moves, finger.lights) == ([], (["7S", "6H"], ["8H", "8D"]))
    assert (finger.press(place, (9, 9)).moves, finger.lights) == (["7S-3"], ([], []))


def test_a_picked_card_goes_to_an_empty_column_or_from_any_foundation_to_its_own():
    finger = picking("AS", "2C KH").press("AS").press("foundation-C").press("KH").press("column-1")
    assert finger.moves == ["AS-F", "KH-1"]


@pytest.mark.parametrize("place", ["7S", (280, 60), "waste"])
def test_a_picked_card_is_put_back_without_a_word(place):
    finger = picking("7S", "8H").press("7S").press(place)
    assert (finger.moves, finger.lights, finger.tab.notice_text()) == ([], ([], []), "")


def test_a_double_tap_leaves_a_card_picked():
    assert picking("7S", "8H").press("7S").press("7S", after_ms=100).lights[0] == ["7S"]


def test_a_tap_on_another_card_that_can_move_picks_that_one():
    assert picking("7S", "8H", "AD").press("7S").press("AD").lights == (["AD"], ["foundation-D"])


def test_a_wrong_place_is_refused_in_the_words_of_the_rules():
    finger = picking("7S", "8H", "8C").press("7S").press("8C")
    assert (finger.moves, finger.lights) == ([], ([], []))
    assert "alternating colours" in finger.tab.notice_text()


@pytest.mark.parametrize("command", ["undo", "pause", "restart"])
def test_a_pick_does_not_outlast_its_position(command):
    finger = Finger(input="pick").press("stock").press("AS")
    assert finger.lights[0] == ["AS"]
    finger.tab.run(command)
    assert finger.lights == ([], [])


@pytest.mark.parametrize("way", ["tap", "pick", "drag"])
def test_in_every_way_the_stock_takes_taps_and_cards_can_be_dragged(way):
    assert Finger(input=way).press("stock").press("AS", (0, -260)).moves == ["d", "AS-F"]


def test_where_cards_are_only_dragged_a_tap_says_so():
    finger = Finger(input="drag").press("AS")
    assert (finger.moves, finger.tab.notice_text()[:27]) == ([], "Drag the card to its place.")


@pytest.mark.parametrize("path", [[(20, 20)], [(-25, -25)], [(300, -200), (60, 100)]])
def test_in_large_size_a_press_that_ends_on_or_by_its_card_is_a_tap(path):
    assert Finger(size="large").press("AS", *path).moves == ["AS-F"]
    assert Finger().press("AS", *path).moves == []


@pytest.mark.parametrize(("size", "draws"), [("large", 2), ("normal", 4)])
def test_in_large_size_a_bounce_on_the_stock_draws_once(size, draws):
    finger = Finger(size=size).press("stock", (20, 20)).press((90, 120), after_ms=60)
    assert finger.press("stock", after_ms=60).press("stock", after_ms=300).moves == ["d"] * draws


def test_in_large_size_a_bounce_does_not_send_a_dropped_card_on():
    finger = Finger(position_of("7S", "8H", "8D"), size="large").press("7S", (110, 41))
    assert finger.press("7S", after_ms=80).moves == ["7S-2"]
    assert finger.press("7S").moves == ["7S-2", "7S-3"]


@pytest.mark.parametrize(
    ("place", "path", "words"),
    [
        ("QH", [], "nowhere to go"),
        ("column-7", [], "A face-down card turns up"),
        ("column-7", [(0, -60)], "A face-down card turns up"),
        ("waste", [], "nothing to pick up"),
        ("AS", [(18, 0)], "slid too far"),
        ("stock", [(0, 300)], "slid too far"),
        ("AS", [(-660, 0)], "cannot go on the queen of hearts"),
        ("QH", [(400, -170)], "That foundation needs the ace of hearts"),
        ("QH", [(110, -180)], "away from any place"),
    ],
)
def test_a_press_that_does_nothing_shows_why_until_the_next_move(place, path, words):
    finger = Finger().press(place, *path)
    assert finger.moves == []
    assert words in finger.tab.notice_text()
    assert finger.press("stock").tab.notice_text() == ""


def test_a_card_that_is_taken_out_and_brought_back_needs_no_reason():
    finger = Finger().press("AS", (-300, 200), (5, 5))
    assert (finger.moves, finger.tab.notice_text()) == ([], "")


def test_a_covered_waste_card_and_cards_on_show_say_why_they_stay():
    finger = Finger(position_of(waste="AS 9D 9H"), Rules(draw=3)).press("AS")
    assert "not on top of the waste" in finger.tab.notice_text()
    finger.tab.stage.enter(Mode(finger.tab.game))
    assert finger.press("9H", (0, 200)).tab.notice_text() == "These cards cannot move just now."


def test_a_reason_pushes_no_other_notice_out():
    finger = Finger()
    for text in "ABC":
        finger.tab.notices.show(text, stays=True)
    assert finger.press("QH").tab.notice_text() == "A B C That card has nowhere to go."


def test_the_last_pass_is_announced_as_it_begins():
    tab = Finger(rules=Rules(draw=3, passes=3)).tab.playing("d " * 17)
    assert tab.notice_text() == ""
    assert tab.playing("d").notice_text() == "This is the last pass through the stock."
    assert tab.run("undo").notice_text() == ""
