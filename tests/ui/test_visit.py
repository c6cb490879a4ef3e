"""What an address opens, and what it leaves alone."""

from pathlib import Path

import pytest

from klondike import Game, Rules
from klondike.formats.links import write_link
from klondike.ui.address import LOOK_CHOICES
from klondike.ui.sharing import Links, query_for
from klondike.ui.storage.settings import CHOICES
from tests.games import EVERY_RULES, fixture
from tests.ui import fakes
from tests.ui.hosts import Host
from tests.ui.results.desk import visit
from tests.ui.tabs import Tab, address


@pytest.mark.parametrize(
    ("query", "rules"),
    [
        ("draw=3&takeback=0&passes=3", Rules(3, False, 3)),
        ("scoring=vegas", Rules(1, passes=1, scoring="vegas")),
        ("scoring=VEGAS&draw=3", Rules(3, passes=3, scoring="vegas")),
        ("scoring=vegas&passes=unlimited", Rules(passes=0, scoring="vegas")),
        ("timed=1", Rules()),
        ("utm_source=news", Rules()),
    ],
)
def test_an_address_sets_the_rules(query, rules):
    assert Tab(query).game.rules == rules


@pytest.mark.parametrize("rules", EVERY_RULES, ids=repr)
def test_a_shared_deal_overrides_every_preference_of_the_receiver(rules):
    receiver = fakes.Browser()
    receiver.area.set("klondike::settings", fixture("settings-1.json"))
    game = Tab(query_for(10**19, rules)[1:], receiver).game
    assert (game.deal.number, game.rules) == (10**19, rules)


@pytest.mark.parametrize(
    "pair",
    ["deal=abc", "deal=0", "deal=-4", "draw=2", "takeback=maybe", "passes=2", "scoring=golf"]
    + ["theme=pink", "table=red", "deal=" + "1" * 21, "difficulty=evil", "deck=tarot"]
    + ["back=pink", "lang=tlh", "daily=2026-02-30", "puzzle=a:b"]
    + ["stock=left", "size=huge", "input=voice"],
)
def test_a_bad_value_is_named_and_the_rest_still_counts(pair):
    asked = address(pair + "&timed=1")
    [problem] = asked.problems
    assert all(part in problem for part in pair.split("="))
    assert (asked.names_a_game, asked.rules, asked.look, asked.name) == (
        False,
        {"timed": True},
        {},
        "",
    )


@pytest.mark.parametrize("game", ["daily=today", "puzzle=hard"])
@pytest.mark.parametrize("rule", ["scoring=vegas", "passes=1", "takeback=0", "timed=1"])
def test_a_rule_that_a_daily_deal_or_a_puzzle_cannot_have_is_reported(game, rule):
    for query in (f"{game}&{rule}&draw=3", f"draw=3&{rule}&{game}"):
        asked = address(query)
        name, other = rule.split("=")[0], game.split("=")[0]
        assert asked.problems == [
            f"The address's “{name}” was ignored. It cannot go with “{other}”."
        ]
        assert asked.rules == {"draw": 3}


def test_todays_puzzle_takes_no_draw():
    asked = address("puzzle=today&draw=1")
    assert (asked.rules, len(asked.problems)) == ({}, 1)


def test_a_daily_deals_own_rules_may_be_spelt_out():
    assert (
        address("daily=today&scoring=standard&passes=unlimited&takeback=1&timed=0").problems == []
    )


def test_a_clock_for_other_scoring_is_reported_and_costs_no_game():
    tab = Tab("scoring=vegas&timed=1").playing("d").go_to("scoring=vegas&timed=1")
    assert tab.game.cursor == 1
    assert "“timed” was ignored. It cannot go with “scoring=vegas”." in tab.notice_text()


def test_every_name_keeps_its_own_game():
    names = ["", "Zoë", "José", "a", "a:", "a%3A", "a:game", "a@/b/", "Ann Lee", "x" * 41, "x" * 42]
    tab = Tab()
    for deal, name in enumerate(names, 1):
        tab = tab.go_to(f"name={name}&deal={deal}").playing("d")
        assert tab.notice_text() == ""
    for deal, name in enumerate(names, 1):
        tab = tab.go_to(f"name={name}")
        assert (tab.game.deal.number, tab.shelf.count()) == (deal, 1)


def test_a_name_that_earlier_releases_took_keeps_its_keys():
    assert address("name=My-blog_2").name == "My-blog_2"


def test_of_two_games_in_an_address_the_second_is_reported():
    tab = Tab("deal=5&difficulty=hard")
    assert (tab.game.deal.number, tab.save.difficulty) == (5, None)
    assert "cannot go with “deal”" in tab.notice_text()


@pytest.mark.parametrize(("tag", "lang"), [("de-AT", "de"), ("PT", "pt-BR"), ("zh_CN", "zh-Hans")])
def test_a_language_tag_finds_its_language(tag, lang):
    assert address("lang=" + tag).look == {"lang": lang}


def test_an_address_chooses_the_layout_for_the_visit_alone():
    tab = Tab("stock=bottom&size=LARGE&input=pick")
    assert [tab.settings[name] for name in ("stock", "size", "input")] == [
        "bottom",
        "large",
        "pick",
    ]
    assert tab.go_to("").settings["size"] == "normal"


@pytest.mark.parametrize("name", LOOK_CHOICES)
def test_the_boot_script_knows_the_same_values(name):
    script = (Path(__file__).parents[2] / "static/boot.js").read_text("utf-8")
    assert f"{name}: /^({'|'.join(CHOICES[name])})$/" in script


def test_a_reload_after_new_game_does_not_go_back_to_the_address():
    assert Tab("deal=1&theme=wine").playing("d").begin(2).page.shown_address() == "theme=wine"


def test_a_frame_goes_on_with_what_it_had():
    assert Tab("deal=1", framed=True).playing("d").begin(2).reloaded().game.deal.number == 2


@pytest.mark.parametrize("link", ["deal=1", "#game=" + write_link(Game(1))])
@pytest.mark.parametrize("is_put_aside", [False, True])
def test_a_link_to_a_deal_in_progress_resumes_it_says_so_and_offers_the_start(link, is_put_aside):
    tab = Tab("deal=1").playing("d d")
    tab = (tab.begin(2) if is_put_aside else tab).go_to(link)
    assert tab.game.cursor == 2
    assert "already begun" in tab.notice_text()
    assert tab.reloaded().notice_text() == ""
    assert (tab.press("Start again").game.cursor, tab.game.deal.number) == (0, 1)


def test_the_table_is_empty_until_the_game_that_the_address_asks_for_comes():
    tab = Tab("difficulty=hard", stalling=["later"])
    assert (tab.bar["page data-mode"], tab.bar["page data-state"]) == ("dealing", "loading")
    tab.deliver("later")
    assert (tab.bar["page data-state"], tab.bar["marks"]) == ("playing", "Hard · Draw 1")


def test_if_that_game_cannot_come_the_player_gets_their_own():
    tab = Tab("deal=1").playing("d").go_to("difficulty=hard", failing=["later"])
    assert (tab.bar["page data-state"], tab.game.cursor) == ("playing", 1)
    assert "could not be loaded" in tab.notice_text()


def test_the_owners_game_is_only_for_a_newcomer():
    tab = Tab(owners="deal=5&draw=3")
    assert (tab.game.deal.number, tab.game.rules.draw) == (5, 3)
    assert tab.begin(8).beside(owners="deal=5&draw=3").game.deal.number == 8


def test_a_deal_without_a_number_is_shared_by_its_cards():
    game = Game(Game(1).deal.from_cards(Game(1).deal.cards()))
    links = Links("https://example.org/", game)
    assert Tab(links.deal.removeprefix("https://example.org/")).game.deal == game.deal
    assert (links.game, links.note) == ("", "")


def test_a_game_too_long_for_a_link_says_so():
    links = Links("", Game.from_transcript(1, Rules(), "d " * 5001))
    assert (links.game, links.note) == ("", "A link holds at most 5,000 moves.")


def test_a_frame_for_todays_deal_has_the_new_one_tomorrow():
    tab = visit("daily=today", framed=True).begin(2).reloaded()
    assert tab.game.deal.number == 2
    tab.browser.time_ms += 86_400_000
    assert tab.reloaded().save.daily == "2026-12-27"


def test_a_frame_for_a_puzzle_has_it_again_after_a_reload():
    opened = []
    features = {"puzzles": lambda tab: tab.commands.add_with_value("puzzles", opened.append)}
    Tab("puzzle=today", features=features, framed=True).reloaded()
    assert opened == ["today", "today"]


def test_a_frame_is_ready_only_with_the_game_that_it_was_asked_for():
    tab = visit("daily=today", framed=True, stalling=["daily"])
    host = Host(tab)
    tab.deliver("daily")
    daily = str(tab.game.deal.number)
    tab.begin(2)
    assert [(each["type"], each["deal"]) for each in host.heard] == [("ready", daily)]
