"""Only a deliberate tap or drag makes a move, whatever else touches the screen."""

import pytest

from klondike.ui.table.repeats import FeltTaps
from tests.ui.tabs import Tab

PLACES = {"stock": (50, 50), "felt": (50, 600), "ace": (700, 280)}
PEN = 9


class Hand:
    def __init__(self):
        self.tab = Tab("deal=1")
        self.contacts, self.points, self.time_ms = self.tab.table.contacts, {}, 0

    def down(self, pointer, place, after_ms=20):
        self.time_ms += after_ms
        self.points[pointer] = point = PLACES.get(place) or self.tab.grip(place)
        kind = "pen" if pointer == PEN else "touch"
        self.contacts.down(pointer, kind, *point, self.time_ms, self.tab.table.taps.hit(*point))
        return self

    def move(self, pointer, point):
        self.points[pointer] = point
        self.contacts.move(pointer, *point)
        return self

    def up(self, *pointers):
        for pointer in pointers:
            self.time_ms += 20
            self.contacts.up(pointer, *self.points[pointer], self.time_ms)
        return self.tab.game.moves


def test_the_places_are_what_they_are_called():
    assert [Hand().down(1, place).up(1) for place in PLACES] == [["d"], [], ["AS-F"]]


@pytest.mark.parametrize("lifted", [(1, 2), (2, 1)])
@pytest.mark.parametrize(
    "places",
    [("stock", "felt"), ("felt", "stock"), ("ace", "felt"), ("felt", "ace"), ("stock", "ace")],
)
def test_two_fingers_at_once_move_nothing_and_the_next_tap_counts(places, lifted):
    hand = Hand().down(1, places[0]).down(2, places[1])
    assert hand.up(*lifted) == []
    assert hand.down(3, "stock").up(3) == ["d"]


def test_a_second_finger_sends_a_dragged_card_home():
    hand = Hand().down(1, "ace").move(1, (680, 20))
    assert hand.tab.view.marks["held"] == ["AS"]
    hand.down(2, "felt", after_ms=2000)
    assert (hand.tab.view.marks["held"], hand.up(1, 2)) == ([], [])


def test_a_resting_thumb_is_no_pinch_until_it_moves():
    hand = Hand().down(1, "felt")
    assert hand.down(2, "stock", after_ms=1000).up(2) == ["d"]
    assert hand.down(3, "ace", after_ms=1000).move(1, (50, 650)).up(3, 1) == ["d"]


@pytest.mark.parametrize("lifted", [(1, 2), (2, 1)])
def test_fingers_that_drum_on_the_stock_each_draw_unless_they_spread(lifted):
    assert Hand().down(1, "stock").down(2, "stock").up(*lifted) == ["d", "d"]
    assert Hand().down(1, "stock").down(2, "stock").move(2, (50, 90)).up(*lifted) == []


def test_a_finger_that_the_browser_takes_ends_the_other_s_press():
    hand = Hand().down(1, "felt").down(2, "stock", after_ms=1000)
    hand.contacts.lose(1)
    assert hand.up(2) == []


@pytest.mark.parametrize("place", ["felt", "stock", "QH", "ace"])
@pytest.mark.parametrize("palm_is_first", [False, True])
@pytest.mark.parametrize("end", ["before", "after", "taken"])
def test_a_pen_makes_exactly_its_move_whatever_the_palm_does(place, palm_is_first, end):
    hand = Hand()
    for pointer, at in [(PEN, "ace"), (1, place)][:: -1 if palm_is_first else 1]:
        hand.down(pointer, at)
    hand.move(PEN, (680, 20)).move(1, (hand.points[1][0] + 20, hand.points[1][1]))
    if end == "taken":
        hand.contacts.lose(1)
    assert hand.up(*{"before": (1, PEN), "after": (PEN, 1), "taken": (PEN,)}[end]) == ["AS-F"]


@pytest.mark.parametrize(
    ("presses", "is_double"),
    [
        ([(0, 0, True), (0, 0, True)], True),
        ([(0, 0, True), (0, 90, True)], False),
        ([(90, 0, True), (0, 0, True)], False),
        ([(0, 0, False), (0, 0, True)], False),
        ([(0, 0, True), (0, 0, False)], False),
        ([(0, 0, True)] * 3, False),
    ],
)
def test_a_double_tap_on_the_felt_is_two_taps_and_no_swipe(presses, is_double):
    taps = FeltTaps()
    for index, (start, end, is_bare) in enumerate(presses):
        taps.down(index, start, 0, index * 120, is_bare)
        ended = taps.up(index, end, 0, index * 120 + 60)
    assert ended == is_double
