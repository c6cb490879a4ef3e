"""Games in the states that the browser tests need."""

from klondike import Deal, Game, Rules
from klondike.cards import DECK
from tests.games import won_game

LONG_RUN = ["KS", "QH", "JS", "TH", "9S", "8H", "7S", "6H", "5S", "4H", "3S", "2H", "AS"]


def longest_column():
    """Column 7 holds six face-down cards under a run from king to ace, and column 1 is empty."""
    rest = [card for card in DECK if card not in [*LONG_RUN, "AD"]]
    deal = Deal.from_cards(["AD", *rest[:26], *LONG_RUN, *rest[26:]])
    moves = ["AD-F"] + [f"d {card}-7" for card in LONG_RUN[1:]]
    return Game.from_transcript(deal, Rules(), " ".join(moves))


def stuck_game():
    """Lost by its 14th move, where JC-7 kept the win, and now without a useful move."""
    moves = "d d d 3S-2 QH-7 2S-3 d d AH-F TH-1 d JD-6 TC-6 JS-7 d AD-F d AS-F 2S-F 3S-F"
    return Game.from_transcript(33, Rules(draw=3), moves + " d" * 12)


def hopeless_game():
    return Game.from_transcript(10, Rules(draw=3), "d d")


def nearly_won(moves_left=1, draw=1):
    game = won_game(draw)
    return Game.from_transcript(game.deal, game.rules, " ".join(game.moves[:-moves_left]))


def all_face_up():
    """Every column card is face up, and the stock plays straight to the foundations."""
    highest_first = list(reversed(DECK[:28]))
    starts = [size * (size + 1) // 2 for size in range(8)]
    tableau = [highest_first[starts[column] : starts[column + 1]] for column in range(7)]
    game = Game(Deal(tableau, DECK[28:]))
    while any(game.position.hidden):
        game.play(DECK[game.cursor] + "-F")
    return game
