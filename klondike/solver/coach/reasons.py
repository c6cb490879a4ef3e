"""Why one line is better than its rival: the only place where the coach's reasons come from.

Each reason is a function that tests a statement on the seen cards, and returns it with its sentence
and its lesson, or None. The first that holds is given. If none does, nothing is said.
A lesson is named only under rules for which it is taught.
"""

from ...cards import KING, RANK, SUIT, builds_on
from ...errors import mark
from ...notation import DRAW, moved_card
from ...protocol.reasons import Reason
from ...seen import UNSEEN, Seen, is_stock_seen
from ..lines import actions_of, draws_to, gist, replayed
from .breaches import ABOUT_THE_WASTE, breach_of, breakable, can_be_played
from .habits import (
    DIG_DEEP,
    HOLD_BACK,
    LAST_FIRST,
    LOOK_AHEAD,
    MAKE_PLACE,
    MAKE_ROOM,
    PLAY_NOW,
    REGROUP,
    SPLIT_RUN,
    TAKE_BACK,
    WORK_BACK,
    habits_for,
)
from .stock import reachable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from ...position import Position
    from ...rules import Rules
    from ..lines import Action


def reason_for(
    position: "Position", rules: "Rules", better: "Sequence[str]", rival: "Sequence[str]" = ()
) -> "Reason | None":
    """Both lines start at the position, and include their draws. A way on may have no rival."""
    lines = _Lines(position, rules, better, rival)
    # A rival that leaves the better line open has not passed up what that line does.
    is_passed_up = not rival or lines.culprit or lines.rival_turns
    technique = _first(_TECHNIQUES if is_passed_up and lines.turns else (), lines)
    reason = _first((_deeper_at_once,), lines) or _with_lesson(_fault(lines), technique)
    reason = reason or technique or _first(_LESSER_FAULTS, lines)
    is_of_the_better = reason is technique or (reason and reason.name == "takes-back")
    if reason and (not is_of_the_better or reason.name == "deeper"):
        reason.blames = reason.values.get("card")
    return reason


def fault_of(
    position: "Position", rules: "Rules", better: "Sequence[str]", move: str
) -> "Reason | None":
    """How one move shuts the better line out, without giving away how that line works."""
    return _fault(_Lines(position, rules, better, [move]))


class _Lines:
    """Two lines, played out on the seen cards.

    good, bad  the card moves of the better line and of the rival
    culprit    the rival's first move after which the rest of the better line cannot be played
    victim     the better line's move that then fails, and `failed_at` the position where it does
    """

    def __init__(
        self, position: "Position", rules: "Rules", better: "Sequence[str]", rival: "Sequence[str]"
    ) -> None:
        start = Seen.of(position).position
        named = [moved_card(move) for move in list(better) + list(rival)]
        start.stock = tuple(
            [real if real in named else shown for real, shown in zip(position.stock, start.stock)]
        )
        self.start = start
        self.rules = rules
        self.taught = habits_for(rules.draw, rules.passes)
        self.rival = actions_of(start, rules, rival)
        self.good = [action for action in actions_of(start, rules, better) if action.move != DRAW]
        self.bad = [action for action in self.rival if action.move != DRAW]
        self.turns = bool(self.good) and self.good[-1].turns_a_card()
        self.rival_turns = bool(self.bad) and self.bad[-1].turns_a_card()
        self.culprit: Action | None = None
        rest = self.good
        for action in self.rival:
            rest = [each for each in rest if gist(each.move) != gist(action.move)]
            made, failed = replayed([each.move for each in rest], action.after, rules)
            if failed:
                self.culprit = action
                self.victim = rest[[each.move for each in rest].index(failed)]
                self.failed_at = made[-1].after if made else action.after
                break

    def shares(self, action: "Action") -> bool:
        """Whether the better line makes this move of the rival's too."""
        return gist(action.move) in [gist(each.move) for each in self.good]

    def breach_by(self, action: "Action") -> "Reason | None":
        """A lesson's rule that this move of the rival's breaks, and the better line keeps."""
        for habit in breakable(self.rules):
            reason = breach_of(habit, action, self.rules)
            if reason and habit in ABOUT_THE_WASTE:
                is_used = reason.values["helped_card"] in [each.card for each in self.good]
                if (
                    is_used
                    and self.good[0].is_from_stock()
                    and self.good[0].before == action.before
                ):
                    return reason
            elif reason and habit == LAST_FIRST:
                # The rule is about which card comes first, so both lines must start with theirs.
                starts = [each.card for each in self.good[:1]] == [reason.values["helped_card"]]
                if starts and action is self.bad[0]:
                    return reason
            elif reason and not self.shares(action):
                is_kept = not any([breach_of(habit, each, self.rules) for each in self.good])
                if is_kept:
                    return reason
        return None


def _fault(lines: _Lines) -> "Reason | None":
    breach = lines.breach_by(lines.culprit) if lines.culprit else None
    # A card that went up is to blame only if it was needed, which is a reason of its own.
    return _with_lesson(
        _first((_shut_out,), lines), None if breach and breach.habit == HOLD_BACK else breach
    )


def _with_lesson(reason: "Reason | None", besides: "Reason | None") -> "Reason | None":
    """A reason with no lesson of its own is followed by one that has."""
    if reason and besides and not reason.habit:
        reason.besides, reason.habit = besides, besides.habit
    return reason


def _first(tests: "Sequence[Callable[[_Lines], Reason | None]]", lines: _Lines) -> "Reason | None":
    for test in tests:
        reason = test(lines)
        if reason:
            reason.habit = reason.habit if reason.habit in lines.taught else None
            return reason
    return None


def deeper_column(deep: "Action", shallow: "Action") -> "Reason | None":
    if not deep.depth() > shallow.depth() > 0:
        return None
    sentence = mark(
        "Both ways turn a card, but the {base_card} hides more than the {card}: {more} against"
        " {fewer}."
    )
    values = {
        "base_card": deep.card,
        "more": deep.depth(),
        "card": shallow.card,
        "fewer": shallow.depth(),
    }
    return Reason("deeper", sentence, values, DIG_DEEP)


def _deeper_at_once(lines: _Lines) -> "Reason | None":
    is_at_once = len(lines.good) == len(lines.bad) == 1
    return deeper_column(lines.good[0], lines.bad[0]) if is_at_once else None


def _much_deeper(lines: _Lines) -> "Reason | None":
    """Longer lines differ in much else, beside which one card more is no explanation."""
    if lines.bad and lines.good[-1].depth() > lines.bad[-1].depth() + 1:
        return deeper_column(lines.good[-1], lines.bad[-1])
    return None


def _shut_out(lines: _Lines) -> "Reason | None":
    """The rival makes a move of the better line impossible."""
    culprit = lines.culprit
    reason = _obstacle(lines, culprit) if culprit else None
    if (
        culprit
        and reason
        and reason.habit not in lines.taught
        and _could_look_ahead(lines, culprit)
    ):
        reason.habit = LOOK_AHEAD
    return reason


def _could_look_ahead(lines: _Lines, culprit: "Action") -> bool:
    """The rival plays a card of a seen stock, which the better line leaves so as to turn one."""
    if culprit.move == DRAW or not culprit.is_from_stock() or not is_stock_seen(lines.start):
        return False
    earlier = [action.card for action in lines.good[: lines.good.index(lines.victim) + 1]]
    is_left = culprit.card not in earlier and lines.rules.can_draw(culprit.before)
    return is_left and lines.turns and not lines.rival_turns


def _obstacle(lines: _Lines, culprit: "Action") -> "Reason | None":
    victim, rules = lines.victim, lines.rules
    values = {"card": culprit.card, "helped_card": victim.card}
    if draws_to(victim.card, lines.failed_at, rules) is None:
        return _out_of_reach(lines, culprit, victim.card)
    if culprit.move == DRAW or culprit.card == victim.card:
        return None
    if culprit.goes_up() and SUIT[victim.card] == SUIT[culprit.card]:
        sentence = mark("The {card} goes up on the {helped_card}, which needs to come back down.")
        is_buried = RANK[victim.card] + 1 == RANK[culprit.card] and not victim.goes_up()
        return Reason("buries", sentence, values) if is_buried else None
    if culprit.goes_up():
        if victim.parent() != culprit.card:
            return None
        sentence = mark("The {card} could go up, but the {helped_card} needs it to sit on.")
        # The lesson allows a card up if that is how a card is turned.
        last = lines.bad[-1]
        pays = lines.rival_turns and last.goes_up() and SUIT[last.card] == SUIT[culprit.card]
        return Reason("needed", sentence, values, None if pays else HOLD_BACK)
    parent = culprit.parent()
    if victim.goes_up() and parent == victim.card:
        return Reason(
            "covers",
            mark("The {card} covers the {helped_card}, which needs to go up."),
            values,
        )
    if not victim.goes_up() and parent is None and RANK[victim.card] == KING:
        sentence = mark("The {card} takes the empty column that the {helped_card} needs.")
        return Reason("wrong-king", sentence, values)
    if not victim.goes_up() and parent and builds_on(victim.card, parent):
        sentence = mark("The {card} takes the place that the {helped_card} needs.")
        return Reason("takes-place", sentence, values)
    return None


def _out_of_reach(lines: _Lines, culprit: "Action", card: str) -> "Reason | None":
    was_in_reach = draws_to(card, culprit.before, lines.rules) is not None
    is_gone = was_in_reach and draws_to(card, culprit.after, lines.rules) is None
    if culprit.move == DRAW:
        return _drawn_past(lines, culprit, card) if is_gone else None
    if not culprit.is_from_stock():
        return None
    values = {"card": culprit.card, "helped_card": card}
    if is_gone:
        sentence = mark("Taking the {card} puts the {helped_card} out of reach in the stock.")
        return Reason("out-of-reach", sentence, values)
    sentence = mark(
        "Taking the {card} changes the threes, so the {helped_card} is out of reach when it is"
        " needed."
    )
    is_regrouped = lines.rules.draw == 3 and lines.rules.may_turn_over(culprit.before)
    return Reason("regroups", sentence, values) if is_regrouped else None


def _drawn_past(lines: _Lines, draw: "Action", card: str) -> Reason:
    if lines.rules.may_turn_over(draw.before):
        sentence = mark("Drawing puts the {helped_card} out of reach in the stock.")
    else:
        sentence = mark("Drawing buries the {helped_card}, and this is the last pass.")
    # If the card could be played at once, the breach would only say the same again.
    breach = lines.breach_by(draw)
    is_ready = breach and breach.habit == PLAY_NOW and breach.values["helped_card"] == card
    return Reason("drawn-past", sentence, {"helped_card": card}, PLAY_NOW if is_ready else None)


def _takes_back(lines: _Lines) -> "Reason | None":
    return _makes_a_place(lines) or _given_a_place(_held_by_a_take_back(lines), TAKE_BACK)


def _makes_a_place(lines: _Lines) -> "Reason | None":
    pairs = _held_by_a_take_back(lines) if MAKE_PLACE in lines.taught else []
    return _given_a_place([pair for pair in pairs if pair[1].is_from_stock()], MAKE_PLACE)


def _draws_past_a_place(lines: _Lines) -> "Reason | None":
    reason = _makes_a_place(lines)
    covered = [each.before.waste[-1:] for each in lines.rival if each.move == DRAW]
    return reason if reason and (reason.values["helped_card"],) in covered else None


def _held_by_a_take_back(lines: _Lines) -> "list[tuple[Action, Action]]":
    if any([action.before.on_foundation(action.card) for action in lines.bad]):
        return []
    return [
        (action, later)
        for action, later in _pairs(lines.good)
        if action.before.on_foundation(action.card) and later.parent() == action.card
    ]


def _given_a_place(pairs: "list[tuple[Action, Action]]", habit: str) -> "Reason | None":
    sentence = mark("Taking the {card} back from its foundation gives the {helped_card} a place.")
    return Reason("takes-back", sentence, _cards(*pairs[0]), habit) if pairs else None


def _splits_a_run(lines: _Lines) -> "Reason | None":
    if any([_freed_by(action) for action in lines.bad]):
        return None
    for action, later in _pairs(lines.good):
        if later.goes_up() and later.card == _freed_by(action):
            sentence = mark("Moving the {card} off the {helped_card} frees that card to go up.")
            return Reason("splits", sentence, _cards(action, later), SPLIT_RUN)
    return None


def _makes_room(lines: _Lines) -> "Reason | None":
    if any([action.empties_a_column() for action in lines.bad]):
        return None
    for action, later in _pairs(lines.good):
        column = action.before.column_of(action.card)
        is_filled = column is not None and later.after.columns[column][:1] == (later.card,)
        if action.empties_a_column() and is_filled and all(action.before.columns):
            sentence = mark("Moving the {card} empties a column for the {helped_card}.")
            return Reason("makes-room", sentence, _cards(action, later), MAKE_ROOM)
    return None


def _brings_into_reach(lines: _Lines) -> "Reason | None":
    def can_reach(card: str, position: "Position") -> bool:
        return draws_to(card, position, lines.rules) is not None

    for action, later in _pairs(lines.good) if lines.rules.draw == 3 else ():
        card = later.card
        if not (action.is_from_stock() and later.is_from_stock() and can_reach(card, action.after)):
            continue
        others = [lines.start, action.before] + [each.after for each in lines.bad]
        if not any([can_reach(card, position) for position in others]):
            sentence = mark("Taking the {card} brings the {helped_card} into reach in the stock.")
            return Reason("brings", sentence, _cards(action, later), REGROUP)
    return None


def _works_back(lines: _Lines) -> "Reason | None":
    """Stock cards lead up to the move that turns a card, each resting on the one before."""
    base = link = lines.good[-1]
    cards: list[str] = []
    for action in lines.good[-2::-1]:
        if link.goes_up():
            is_next = (
                SUIT[action.card] == SUIT[link.card] and RANK[action.card] + 1 == RANK[link.card]
            )
            holds = is_next and action.goes_up()
        else:
            holds = link.parent() == action.card and not action.goes_up()
        if holds:
            link = action
            cards = [action.card] * action.is_from_stock() + cards
    if not cards or (lines.rival_turns and any([each.is_from_stock() for each in lines.bad])):
        return None
    if any([each.card in cards for each in lines.bad]):
        return None
    if base.goes_up():
        sentence = mark("Playing the {cards} from the stock lets the {base_card} go up.")
    else:
        sentence = mark("Playing the {cards} from the stock gives the {base_card} a place.")
    return Reason("works-back", sentence, {"base_card": base.card, "cards": cards}, WORK_BACK)


def _breaks_a_rule(lines: _Lines) -> "Reason | None":
    for action in lines.rival:
        reason = lines.breach_by(action)
        if reason:
            return reason
    return None


def _loses_a_stock_card(lines: _Lines) -> "Reason | None":
    """The better line leaves a playable card in reach, and the rival puts it out of reach."""
    if not lines.good:
        return None
    end = lines.good[-1].after
    taken = [action.card for action in lines.bad]
    for card, _, _ in reachable(end, lines.rules):
        if card == UNSEEN or card in taken or not can_be_played(end, card):
            continue
        if lines.rival and draws_to(card, lines.rival[-1].after, lines.rules) is None:
            for action in lines.rival:
                reason = _out_of_reach(lines, action, card)
                if reason and reason.name != "regroups":
                    return reason
    return None


def _fills_the_last_column(lines: _Lines) -> "Reason | None":
    def fills(action: "Action") -> bool:
        is_filled = all(action.after.columns) and not all(action.before.columns)
        return is_filled and not action.turns_a_card()

    if lines.bad and fills(lines.bad[-1]) and not any([fills(each) for each in lines.good]):
        sentence = mark("The {card} takes the last empty column without turning a card.")
        return Reason("last-column", sentence, {"card": lines.bad[-1].card})
    return None


def _pairs(actions: "list[Action]") -> "list[tuple[Action, Action]]":
    return [(one, later) for at, one in enumerate(actions) for later in actions[at + 1 :]]


def _cards(action: "Action", later: "Action") -> "dict[str, str]":
    return {"card": action.card, "helped_card": later.card}


def _freed_by(action: "Action") -> "str | None":
    """The face-up card that is uncovered by moving part of a run to another column."""
    left = action.left_behind()
    return left[-1] if left and not action.turns_a_card() and not action.goes_up() else None


_TECHNIQUES = (
    _takes_back,
    _splits_a_run,
    _makes_room,
    _brings_into_reach,
    _much_deeper,
    _works_back,
)
_LESSER_FAULTS = (_breaks_a_rule, _draws_past_a_place, _loses_a_stock_card, _fills_the_last_column)
