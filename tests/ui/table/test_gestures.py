import pytest

from klondike import Rules
from klondike.ui.table.scene import BURIED, FANNED, UP, Scene
from tests.games import position_of
from tests.ui.fakes import GEOMETRY
from tests.ui.tabs import tab_showing

STOCK_POINT = (50, 50)


def table_with(position=None, rules=None):
    if position:
        position.stock = ("KC",)  # Or the game would finish by itself.
    tab = tab_showing(position, rules)
    return tab, tab.table.gestures


def tap(gestures, point, time_ms=0, pointer=1):
    gestures.down(pointer, *point, time_ms)
    gestures.up(*point, time_ms + 50)


def drag(gestures, point, dx, dy):
    gestures.down(1, *point, 0)
    gestures.move(point[0] + dx, point[1] + dy)
    gestures.up(point[0] + dx, point[1] + dy, 300)


def test_a_shaky_tap_makes_the_move():
    table, gestures = table_with()
    drag(gestures, table.grip("AS"), 11, -9)
    assert (table.game.moves, table.view.marks["held"]) == (["AS-F"], [])


def test_a_card_with_no_place_is_refused():
    table, gestures = table_with()
    tap(gestures, table.grip("QH"))
    assert (table.game.moves, table.speech.heard) == ([], ["That card has nowhere to go."])


@pytest.mark.parametrize(("second_at", "moves"), [(200, ["AH-F"]), (900, ["AH-F", "AS-F"])])
def test_a_double_click_is_one_move_but_two_taps_are_two(second_at, moves):
    table, gestures = table_with(position_of(waste="AS AH"))
    point = table.grip("AH")
    tap(gestures, point)
    tap(gestures, point, second_at)
    assert table.game.moves == moves


def test_every_tap_on_the_stock_counts():
    table, gestures = table_with()
    for index in range(5):
        tap(gestures, STOCK_POINT, index * 60)
    assert table.game.moves == ["d"] * 5


@pytest.mark.parametrize(("dx", "move"), [(-150, "7S-1"), (-170, "7S-1"), (160, "7S-5")])
def test_the_legal_pile_overlapped_most_takes_the_card(dx, move):
    # Columns 2 and 4 are overlapped more at -150 and 160, but cannot take the card.
    table, gestures = table_with(position_of("8H", "2C", "7S", "3C", "8D"))
    drag(gestures, table.grip("7S"), dx, 200)
    assert table.game.moves == [move]


@pytest.mark.parametrize(("dx", "move"), [(150, "7S-2"), (180, "7S-3")])
def test_of_two_legal_piles_the_nearer_takes_the_card(dx, move):
    table, gestures = table_with(position_of("7S", "8H", "8D"))
    drag(gestures, table.grip("7S"), dx, 0)
    assert table.game.moves == [move]


def test_a_drop_on_another_suits_foundation_goes_to_the_cards_own():
    table, gestures = table_with()
    drag(gestures, table.grip("AS"), -330, -260)
    assert table.game.position.foundations == (0, 0, 0, 1)


def test_a_card_put_back_near_its_home_stays():
    table, gestures = table_with(position_of("7S", "8H"))
    drag(gestures, table.grip("7S"), 25, 0)
    assert table.game.moves == []


@pytest.mark.parametrize(
    ("waste", "lies"),
    [("2C", [UP]), ("2C 3C", [FANNED, UP]), ("2C 3C 4C 5C", [BURIED, FANNED, FANNED, UP])],
)
def test_the_fan_shows_the_top_of_the_waste_however_short(waste, lies):
    spots = Scene(position_of(waste=waste), 3, GEOMETRY).piles["waste"]
    assert [spot[3] for spot in spots] == lies


def test_only_the_top_of_the_fan_can_be_taken():
    table, gestures = table_with(position_of(waste="AS 9D 9H"), Rules(draw=3))
    tap(gestures, table.grip("AS"))
    assert table.game.moves == []


@pytest.mark.parametrize(
    ("dx", "dy", "moves"), [(30, 30, ["d"]), (120, 0, ["d"]), (0, 180, []), (260, 0, [])]
)
def test_a_press_on_the_stock_draws_if_it_ends_there_or_on_the_waste(dx, dy, moves):
    table, gestures = table_with()
    drag(gestures, STOCK_POINT, dx, dy)
    assert table.game.moves == moves
