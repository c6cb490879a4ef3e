"""Counts what the page really showed the monkey, whatever the monkey set out to do."""

import collections
import functools
import itertools

from klondike import Rules
from klondike.protocol.wire import decode

WAYS = ("tap", "pick", "drag")
# Where the stock lies, the size, and whether it is for the left hand.
LAYOUTS = list(itertools.product(("top", "bottom"), ("normal", "large"), (False, True)))
RULES = (Rules(1), Rules(1, scoring="vegas"), Rules(3, scoring="vegas"), Rules(3, passes=3))
MISTAKE = "tutor's warning"
REVIEW = "whole review"
_CHARTS = ("end screen's chart", "review's chart")  # Under Vegas, and only there, in dollars.
_UNDER_EACH_RULES = ("hint", MISTAKE, REVIEW, "end screen", *_CHARTS)
CHALLENGE_MADE = "challenge made"
RIVAL_WATCHED = "rival watched"


def move_name(way, layout):
    stock, size, is_left_handed = layout
    return f"{way}: stock at the {stock}, {size} size, {'left' if is_left_handed else 'right'} hand"


def under(rules, name):
    if not rules.passes:
        return f"unlimited passes: {name}"
    kind = f"Vegas Draw {rules.draw}" if rules.scoring == "vegas" else "limited passes"
    return f"{kind}: {name}"


GOALS = [
    *[move_name(way, layout) for way in WAYS for layout in LAYOUTS],
    *[under(rules, name) for rules in RULES for name in _UNDER_EACH_RULES],
    *(
        CHALLENGE_MADE,
        "rival's progress",
        "challenge's results",
        "challenge's chart",
        RIVAL_WATCHED,
    ),
]


@functools.lru_cache(1)
def _rules_in(question):
    return decode(question).job.history.rules


class Reach:
    """A thing is counted each time that it appears. `showing` has those that are there now."""

    def __init__(self):
        self.counts = collections.Counter()
        self.showing = set()
        self.visited = set()

    def missed(self):
        return [goal for goal in GOALS if not self.counts[goal]]

    def note(self, seen, game):
        names, rules = set(seen["signs"]), game.rules
        if "Take it back" in seen["notices"]:
            names.add(MISTAKE)
        if seen.get("reviewed"):
            rules = _rules_in(seen["reviewed"])
            names -= {MISTAKE}
            names |= set() if seen["isReviewing"] else {REVIEW}
        if seen.get("hasDollars") != (rules.scoring == "vegas"):
            names -= set(_CHARTS)
        showing = {under(rules, name) if name in _UNDER_EACH_RULES else name for name in names}
        self.counts.update(showing - self.showing)
        self.showing = showing
        self.visited |= {seen["mode"], seen.get("dialog")} - {None}

    def note_move(self, way, seen):
        """A card has gone where it was sent in this way."""
        if way == seen["input"]:
            self.counts[move_name(way, seen["layout"])] += 1
