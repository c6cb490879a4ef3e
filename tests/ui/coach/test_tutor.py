"""The tutor's manners. tests/solver has what it finds."""

from klondike import Game, Rules
from klondike.protocol.chances import CheckMove, FindWayOn, Remark
from klondike.protocol.coach import MISTAKE, Finding
from klondike.protocol.wire import Answered, Ask, decode, encode
from klondike.seen import write_seen
from klondike.web.app.features import tutor
from tests.ui.coached import FEATURES
from tests.ui.tabs import Tab

MISTAKEN = Finding(MISTAKE, 0, ["AH-F"], played="AS-F", wins=[20, 5, 32])


def tutored(is_on=True):
    tab = Tab("deal=1", features=FEATURES | {"tutor": lambda tab: tutor.connect(tab, tab.later)})
    tab.parts.need("tutor", lambda _: None)
    tab.settings.change({"tutor": is_on})
    return tab


def questions(tab, kind):
    sent = [decode(text) for text in tab.thread.sent]
    return [each for each in sent if isinstance(each, Ask) and isinstance(each.job, kind)]


def answer(tab, finding=None):
    number = questions(tab, CheckMove)[-1].number
    tab.thread.receive(encode(Answered(number, Remark(finding))))
    return tab


def test_it_is_off_by_default():
    assert not Tab().settings["tutor"]
    assert questions(tutored(is_on=False).playing("AS-F"), CheckMove) == []


def test_it_is_asked_after_the_move_and_only_about_seen_cards():
    tab = tutored().playing("AS-F")
    (asked,) = questions(tab, CheckMove)
    assert (tab.game.moves, asked.job.move) == (["AS-F"], "AS-F")
    assert asked.job.seen == write_seen(Game(1).position)
    assert (answer(tab).notice_text(), tab.save.assisted) == ("", False)


def test_a_mistake_is_told_with_its_evidence_and_can_be_taken_back():
    tab = answer(tutored().playing("AS-F"), MISTAKEN)
    assert tab.notice_text().startswith("That was a mistake.")
    assert ("20 of 32" in tab.notice_text(), tab.save.assisted) == (True, True)
    assert (tab.press("Take it back").game.cursor, tab.notice_text()) == (0, "")


def test_a_quick_player_is_told_which_move_it_was():
    tab = answer(answer(tutored().playing("d AS-F d")), MISTAKEN)
    assert tab.notice_text().startswith("Move 2 was a mistake.")
    assert tab.press("Take it back").game.moves == ["d"]


def test_it_says_nothing_of_a_move_that_was_undone_or_is_long_past():
    for tab in (tutored().playing("AS-F").run("undo"), tutored().playing("AS-F" + " d" * 8)):
        assert (answer(tab, MISTAKEN).notice_text(), tab.save.assisted) == ("", False)


def test_after_an_idle_round_of_the_stock_it_tells_of_a_way_on_once():
    tab = tutored().begin(1, Rules(draw=3))
    for draws in range(12):
        assert len(questions(tab, FindWayOn)) == (draws >= 9)
        answer(tab.playing("d"))
        if draws == 8:
            assert "There is a way on" in tab.work().notice_text()
    assert tab.save.assisted
