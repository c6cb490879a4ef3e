"""Which page of a long list of games is showing."""

from ...text.catalogue import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...formats.lines import Lines

GAMES_A_PAGE = 30
# How many pages each way of turning goes towards the oldest.
TURNS = {"newest": -(10**9), "newer": -1, "older": 1, "oldest": 10**9}


class Pages:
    """The lines are oldest first, and page 0 has the latest."""

    def __init__(self, lines: "Lines", number: int = 0) -> None:
        self.lines = lines
        self._last = max(0, len(lines) - 1) // GAMES_A_PAGE
        self.number = max(0, min(number, self._last))
        self.has_newer, self.has_older = self.number > 0, self.number < self._last

    def turned(self, turn: str) -> "Pages":
        return Pages(self.lines, self.number + TURNS[turn])

    def shown(self) -> "list[str]":
        return self.lines.page(self.number, GAMES_A_PAGE)

    def place(self) -> str:
        """Empty if there is only one page."""
        if not self._last:
            return ""
        return say("Page {number} of {count}", number=self.number + 1, count=self._last + 1)
