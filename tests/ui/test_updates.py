from klondike import Game
from klondike.ui.modes.practice import PracticeMode
from klondike.ui.updates import Updates
from tests.ui.tabs import Tab


def offered(tab):
    updates = Updates(lambda: True, tab.page, tab.session, tab.stage, tab.notices, tab.events)
    updates.found()
    return updates


def test_the_page_reloads_only_when_the_update_was_asked_for():
    tab = Tab()
    updates = offered(tab)
    updates.taken_over(is_first_version=False)
    assert tab.page.reloads == 0
    tab.press("Update")
    updates.taken_over(is_first_version=False)
    assert tab.page.reloads == 1


def test_an_update_waits_while_a_reload_would_lose_the_game():
    tab = Tab()
    tab.browser.area.fill()
    updates = offered(tab.playing("d"))
    assert "update will wait" in tab.press("Update").notice_text()
    updates.taken_over(is_first_version=False)
    assert tab.page.reloads == 0


def test_a_frame_says_nothing_of_updates():
    tab = Tab(framed=True)
    offered(tab).taken_over(is_first_version=True)
    assert tab.notice_text() == ""


def practising():
    tab = Tab()
    tab.stage.enter(PracticeMode(Game(1), tab.table))
    return tab, offered(tab)


def test_an_update_that_would_close_a_puzzle_says_so_first():
    tab, updates = practising()
    assert "closes what is on the table" in tab.press("Update").notice_text()
    updates.taken_over(is_first_version=False)
    assert tab.page.reloads == 0
    tab.press("Update anyway")
    updates.taken_over(is_first_version=False)
    assert tab.page.reloads == 1


def test_an_update_that_was_put_off_for_a_puzzle_is_offered_again_after_it():
    tab, _ = practising()
    assert tab.press("Update").close_notice("closes").notice_text() == ""
    tab.stage.give_back()
    assert "A new version is ready" in tab.notice_text()
