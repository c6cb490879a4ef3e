import pytest

from klondike import Game, Rules
from klondike.ui.verdicts import Finding

GAME = Game.from_transcript(1, Rules(), "d AS-F d d")
MISTAKE = {"kind": "mistake", "move": "AH-F", "text": "It turns a card."}


@pytest.mark.parametrize(
    ("outcome", "last_win", "first_loss", "blame", "words", "move"),
    [
        (
            "found",
            1,
            2,
            MISTAKE,
            "Move 2 lost the game: the A♠ to its foundation. It was a",
            "AH-F",
        ),
        ("found", 1, 2, {"kind": "luck"}, "bad luck: the fair hint would have gone wrong", "d"),
        ("found", 1, 2, {"kind": "unknown"}, "foundation. Drawing from the stock kept the", "d"),
        ("range", 1, 4, None, "somewhere from move 2 to move 4", "d"),
        ("range", None, 3, None, "lost by move 3", None),
        ("never", None, 0, None, "could never be won", None),
        ("unknown", 0, None, None, "It could still be won at the deal", None),
    ],
)
def test_each_outcome_is_put_in_words(outcome, last_win, first_loss, blame, words, move):
    review = {"outcome": outcome, "last_win": last_win, "first_loss": first_loss}
    finding = Finding(GAME, review | {"better": "d", "blame": blame})
    assert words in finding.text
    assert (finding.cursor, finding.move) == (last_win or 0, move)
