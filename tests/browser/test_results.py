"""The wiring of the win screen, Statistics, Export and Import, and the daily deal."""

import datetime
import json
import os

from playwright.sync_api import expect

from klondike import Rules
from klondike.formats.backup import LARGEST_BACKUP
from klondike.formats.daily import daily_deal
from tests.browser.player import PHONE, SIDEWAYS_PHONE
from tests.browser.situations import hopeless_game, nearly_won
from tests.games import won_game
from tests.records import in_turn

LAST_MOVE = won_game().moves[-1:]


def opened(player, item, dialog):
    player.choose(item).page.locator(dialog).wait_for()
    return player


def expect_figure(player, name, value):
    tile = player.page.locator("#figures div", has=player.page.get_by_text(name, exact=True))
    expect(tile.locator("dd")).to_have_text(value)


def import_file(player, path, words):
    with player.page.expect_file_chooser() as chooser:
        player.press("Import")
    chooser.value.set_files(path)
    expect(player.page.locator("#transfer-result")).to_contain_text(words, timeout=120_000)


def exported(player):
    with player.page.expect_download() as download:
        player.press("Export")
    return download.value.path()


def test_a_win_is_shown_and_counts_once_through_a_reload_and_a_second_tab(new_player):
    player = new_player(reduced_motion="reduce", **PHONE)
    player.page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    player.open_game(nearly_won()).wait_for_menus()
    other = new_player(player.page.context).open().wait_for_menus()
    player.page.evaluate("dispatchEvent(new Event('beforeinstallprompt'))")
    screen = player.play(LAST_MOVE).page.get_by_role("dialog", name="You won!")
    expect(screen).to_contain_text("Your first win")
    expect(screen).to_be_focused()
    assert player.page.evaluate("window.asked")
    player.page.keyboard.press("Enter")
    player.page.set_viewport_size(SIDEWAYS_PHONE["viewport"])
    player.button("Install").click(trial=True)  # This waits until nothing covers it.
    expect(screen).to_be_in_viewport(ratio=1)
    player.reload("won").wait_for_menus().press("Next deal").wait_for("playing")
    expect(screen).to_be_hidden()
    opened(other.play(LAST_MOVE).wait_for("won"), "Statistics", "#statistics")
    expect_figure(other, "Played", "1")
    expect(other.page.get_by_role("list", name="Wins by time")).to_contain_text("minutes: 1 win")


def test_the_solver_tells_whether_a_lost_game_could_be_won_and_it_can_be_replayed(player):
    opened(player.open_game(hopeless_game()).open("?deal=1&draw=3"), "Statistics", "#statistics")
    expect(player.page.locator("#recent")).to_contain_text("Could not be won")
    expect(player.page.locator("#clearing")).to_contain_text("may clear")
    assert player.press("Replay: Deal 10").shows(hopeless_game().position_at(0))


def test_a_file_of_many_pieces_goes_in_and_out(player, tmp_path):
    games = [record.line for record in in_turn("wa " * 2000, deal=10**19)]
    fields = {"format": 2, "settings": {"theme": "wine"}, "saves": [], "games": games}
    text = "\ufeff" + json.dumps(fields, indent=300)
    assert len(text) > 1_200_000
    files = {"huge": "", "cut": text[:9000], "whole": text}
    for name, content in files.items():
        (tmp_path / name).write_text(content, "utf-8")
    os.truncate(tmp_path / "huge", LARGEST_BACKUP + 1)
    opened(player.open("?deal=5"), "Statistics", "#statistics")
    before = player.wait_for_preview().stored()
    import_file(player, tmp_path / "huge", "limit of 200 MB")
    import_file(player, tmp_path / "cut", "The JSON")
    assert player.stored() == before
    import_file(player, tmp_path / "whole", "Imported 2,000 new results")
    expect_figure(player, "Played", "2,000")
    expect(player.page.locator("html")).to_have_attribute("data-theme", "wine")
    assert sorted(json.loads(exported(player).read_text("utf-8"))["games"]) == games


def test_the_calendar_opens_past_days_and_a_shared_result_opens_its_deal(new_player):
    player = new_player(reduced_motion="reduce", permissions=["clipboard-read", "clipboard-write"])
    player.page.clock.set_system_time(datetime.datetime(2026, 3, 9, 12))
    player.open_game(won_game(), state="won", daily="2026-03-02").wait_for_menus().press("Share")
    player.page.locator("#daily-result").wait_for()
    expect(player.press("Copy").page.locator("#result-copied")).to_have_text("Copied.")
    link = player.page.evaluate("navigator.clipboard.readText()").split()[-1]
    player.page.keyboard.press("Escape")
    opened(player, "Daily deal", "#daily")
    expect(player.page.locator("#days .day-won")).to_have_text("2")
    expect(player.page.locator("[value='2026-03-10']")).to_be_disabled()
    player.page.get_by_role("radio", name="Draw 3").check()
    player.press("Previous month").page.locator("[value='2026-02-28']").click()
    game = player.saved().game
    assert (game.deal.number, game.rules) == (daily_deal("2026-02-28", 3), Rules(draw=3))
    player.page.goto(link)
    expect(player.page.locator("#deal")).to_contain_text(str(daily_deal("2026-03-02", 1)))
