"""Where features meet, and only a browser can show it."""

import json

from playwright.sync_api import expect

from tests.browser.player import STORE
from tests.games import won_game

ONE_GAME = "01798195000000 a 10ys 5 l 0 1 0 - 0 - n"


def test_enter_that_is_held_does_not_press_what_it_brings(player):
    player.open("?deal=1").wait_for_menus().play("d d")
    for name in ("Undo", "New game"):
        player.button(name).focus()
        for _ in range(3):
            player.page.keyboard.down("Enter")
        player.page.keyboard.up("Enter")
    expect(player.view.locator("#new-game")).to_be_visible()
    assert (player.saved().game.deal.number, player.stat("moves")) == (1, "0")


def test_a_win_screen_that_failed_to_come_is_fetched_at_the_win(player):
    game = won_game()
    game.seek(game.length - 1)
    player.page.route("**/parts/results.json", lambda route: route.fulfill(body="<p>"), times=1)
    player.open_game(game).wait_for_menus().play([game.move_at(game.cursor)])
    expect(player.view.locator("#won")).to_be_visible()


def test_an_import_asks_the_browser_to_keep_it_and_moves_no_card(player):
    export = {"format": 2, "games": [ONE_GAME], "saves": [], "settings": {"auto_safe": True}}
    file = {"name": "a.json", "mimeType": "text/plain", "buffer": json.dumps(export).encode()}
    player.open("?deal=1").choose("Statistics")
    player.view.locator("#import-file").set_input_files(file)
    expect(player.view.locator("#transfer-result")).to_contain_text("Imported")
    player.view.wait_for_function(f"() => localStorage.getItem('{STORE}asked-to-keep')")
    assert player.stat("moves") == "0"


def test_the_balance_takes_in_another_tabs_games(player, new_player):
    player.with_settings(carry_balance=True).open("?deal=6&scoring=vegas").wait_for_menus()
    other = new_player(player.page.context).open("?deal=7&scoring=vegas").wait_until_still()
    other.play("d").run("restart")
    player.page.wait_for_function("() => /result:|statistics/.test(Object.keys(localStorage))")
    player.page.evaluate("() => dispatchEvent(new Event('focus'))")
    expect(player.view.locator("[data-stat=score]")).to_have_text("−$104")
