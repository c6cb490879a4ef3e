import pytest

from klondike import BadInputError, Game, IllegalMoveError, Rules
from tests.games import EVERY_RULES, after, position_of

RULES = Rules()


def test_the_defaults():
    assert Rules() == Rules(draw=1, take_back=True, passes=0, scoring="standard", timed=False)
    assert [Rules(draw, scoring="vegas").passes for draw in (1, 3)] == [1, 3]
    assert Rules(scoring="vegas", passes=0).passes == 0


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"draw": 2}, 'Draw must be 1 or 3, not "2"'),
        ({"draw": True}, "Draw"),
        ({"draw": 1.0}, "Draw"),
        ({"take_back": 1}, "Take-back"),
        ({"passes": 2}, "Passes"),
        ({"scoring": "Vegas"}, "Scoring"),
        ({"timed": True}, "Only Windows"),
    ],
)
def test_a_bad_option_is_named(options, cause):
    with pytest.raises(BadInputError, match=cause):
        Rules(**options)


def test_options_round_trip_and_tell_rules_apart():
    assert [Rules.from_options(rules.options()) for rules in EVERY_RULES] == EVERY_RULES
    assert len(set(EVERY_RULES)) == 60


def test_columns_build_down_in_alternating_colours():
    position = position_of("8S", "8H", "8C", "9S", "6S", waste="7D")
    assert RULES.moves_of(position, "7D") == ["7D-1", "7D-3"]


def test_any_face_up_card_takes_its_run_along():
    position = RULES.after(position_of("2C | 9H 8S 7D", "9D"), "8S-2")
    assert position.columns[:2] == (("2C", "9H"), ("9D", "8S", "7D"))
    assert position.hidden[0] == 1


def test_a_king_fills_an_empty_column_and_what_it_covered_turns_up():
    position = RULES.after(position_of("2C 3C | KH QS"), "KH-5")
    assert (position.face_up(0), position.face_up(4)) == (("3C",), ("KH", "QS"))


def test_an_ace_goes_only_to_its_own_foundation_and_stays_there():
    position = RULES.after(position_of("AH"), "AH-F")
    assert position.foundations == (0, 0, 1, 0)
    assert RULES.legal_moves(position) == []


def test_take_back_is_an_option():
    position = position_of("3S", foundations=(0, 0, 2, 0))
    assert RULES.after(position, "2H-1").foundations == (0, 0, 1, 0)
    assert Rules(take_back=False).legal_moves(position) == []
    with pytest.raises(IllegalMoveError, match="stay on the foundations"):
        Rules(take_back=False).after(position, "2H-1")


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("8S-7", "Only a king"),
        ("7D-3", "alternating colours"),
        ("7D-1", "alternating colours"),
        ("8S-F", "covered"),
        ("7D-F", "needs the A♦"),
        ("2H-F", "already on its foundation"),
        ("AH-2", "not on top of its foundation"),
        ("5C-3", "not on top of the waste"),
        ("AC-F", "A♣ is not face up"),
        ("AS-F", "A♠ is not face up"),  # The same words for the stock, so they give nothing away.
    ],
)
def test_an_illegal_move_says_why(move, reason):
    position = position_of(
        "AC | 8S 7D", "2S", "8H", stock="AS", waste="5C 9C", foundations=(0, 0, 2, 0)
    )
    with pytest.raises(IllegalMoveError, match=reason):
        RULES.after(position, move)


@pytest.mark.parametrize("stock", ["2C 3C 4C 5C", "2C 3C 4C 5C 6C"])
def test_a_short_last_draw_shows_its_cards_and_the_waste_returns_in_order(stock):
    rules, cards = Rules(draw=3), tuple(stock.split())
    assert after(rules, position_of(stock=stock), "d").waste == cards[:3]
    assert after(rules, position_of(stock=stock), "d d").waste == cards
    assert after(rules, position_of(stock=stock), "d d d") == position_of(stock=stock, turnovers=1)


def test_the_card_under_a_played_out_fan_can_be_played():
    rules = Rules(draw=3)
    position = after(rules, position_of(stock="AH AD AS", waste="AC"), "d AS-F AD-F AH-F")
    assert rules.moves_of(position, "AC") == ["AC-F"]


@pytest.mark.parametrize(("draw", "draws"), [(1, 24), (3, 8 + 1 + 8 + 1 + 8)])
def test_a_spent_vegas_stock_does_not_turn_over(draw, draws):
    game = Game.from_transcript(1, Rules(draw, scoring="vegas"), "d " * draws)
    assert not game.rules.can_draw(game.position)
    assert "d" not in game.legal_moves()
    with pytest.raises(IllegalMoveError, match="No passes"):
        game.play("d")


def test_nothing_is_drawn_from_an_empty_stock_and_waste():
    with pytest.raises(IllegalMoveError, match="both empty"):
        RULES.after(position_of("2C"), "d")


def test_a_won_game_has_no_moves():
    position = RULES.after(position_of("KS", foundations=(13, 13, 13, 12)), "KS-F")
    assert position.won
    assert RULES.legal_moves(position) == []
    with pytest.raises(IllegalMoveError, match="already won"):
        RULES.after(position, "KS-1")


# The counts were confirmed by a separate, naive move generator.
@pytest.mark.parametrize(
    ("deal", "rules", "counts"),
    [
        (1, Rules(), [3, 9, 31, 113, 437, 1750, 7259]),
        (1, Rules(take_back=False), [3, 9, 31, 113, 437, 1746, 7209]),
        (1, Rules(draw=3), [3, 9, 31, 115, 454, 1867, 7930]),
        (2, Rules(draw=3), [3, 10, 34, 114, 374, 1182, 3634]),
        (123456, Rules(), [3, 9, 27, 75, 205, 590, 1594]),
    ],
)
def test_the_number_of_lines_at_each_depth(deal, rules, counts):
    positions = [Game(deal, rules).position]
    for count in counts:
        positions = [rules.after(at, move) for at in positions for move in rules.legal_moves(at)]
        assert len(positions) == count
