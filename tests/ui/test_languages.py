import pytest

from klondike.ui.events import LanguageChanged
from klondike.ui.languages import Languages
from tests.ui.tabs import Tab


def visit(address=""):
    tab = Tab(address)
    tab.fetched = []
    tab.languages = Languages(tab.fetched.append, tab.settings, tab.events)
    return tab


@pytest.mark.parametrize(("address", "shown"), [("", "auto"), ("lang=fr", "fr")])
def test_a_language_that_cannot_load_does_not_stay_chosen(address, shown):
    tab = visit(address)
    tab.settings.change({"lang": "de"})
    tab.languages.arrived(False, "de")
    assert "could not be loaded" in tab.notice_text()
    assert tab.settings["lang"] == tab.reloaded().settings["lang"] == shown
    assert tab.fetched == ["de"]  # Another arrival would clear the notice.


def test_the_setting_goes_back_to_the_last_language_that_arrived():
    tab = visit()
    for choice, is_here in [("de", True), ("ja", False)]:
        tab.settings.change({"lang": choice})
        tab.languages.arrived(is_here, choice)
    assert tab.settings["lang"] == "de"


def test_a_late_answer_leaves_a_newer_choice_alone():
    tab = visit()
    tab.settings.change({"lang": "de"})
    tab.settings.change({"lang": "ja"})
    tab.languages.arrived(False, "de")
    tab.languages.arrived(True, "de")
    assert tab.settings["lang"] == "ja"
    assert not [event for event in tab.told if isinstance(event, LanguageChanged)]


def test_the_choice_of_another_tab_is_not_taken_back():
    tab = visit()
    tab.beside().settings.change({"lang": "de"})
    tab.follow_other_tabs()
    tab.languages.arrived(False, "de")
    assert "could not be loaded" in tab.notice_text()
    assert tab.beside().settings["lang"] == "de"
