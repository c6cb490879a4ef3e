"""The cards that show before Python starts, and what is done to them meanwhile."""

import json

import pytest
from playwright.sync_api import expect

from klondike import Game, Rules
from klondike.formats.links import write_link
from klondike.site.prepared import DEALS
from tests.browser.player import DESKTOP, PHONE, SIDEWAYS_PHONE, SMALL_PHONE
from tests.browser.situations import longest_column

LOOK = """(holder) => [...document.querySelectorAll(`${holder} .card`)].map((card) => {
  const { x, y, width } = card.getBoundingClientRect();
  const { card: name, in: pile, lie = "stacked" } = card.dataset;
  const face = [...card.querySelectorAll("path")].map((path) => path.getAttribute("d"));
  const index = Number(card.style.getPropertyValue("--index") || 1);
  return JSON.stringify([x, y, width, name, pile, lie, index, face, card.parentNode.className]);
}).sort()"""


# The runtime arrives only as `send` lets it.
TRICKLE = """const plainFetch = fetch;
window.fetch = async (address, options) => {
  const response = await plainFetch(address, options);
  if (!String(address).endsWith("micropython.wasm")) return response;
  let rest = new Uint8Array(await response.arrayBuffer());
  const start = (line) => {
    window.send = (count) => {
      line.enqueue(rest.slice(0, count));
      rest = rest.slice(count);
      if (!rest.length) line.close();
    };
  };
  return new Response(new ReadableStream({ start }), response);
};"""


def played(moves, draw=1):
    game = Game(1, Rules(draw))
    for move in moves.split():
        game.play(move)
    return game


class Loading:
    """A visit whose runtime does not arrive until `finish`."""

    def __init__(self, player, address=""):
        self.player, self._held = player, []
        player.page.route("**/*.wasm", lambda route: self._held.append(route))
        player.page.goto(player.url + address, wait_until="commit")
        expect(player.page.locator("#preview .card")).to_have_count(52)

    def finish(self, state="playing"):
        for route in self._held:
            route.continue_()
        self._held.clear()
        self.player.page.unroute("**/*.wasm")
        return self.player.wait_for(state)


def come_back(player, game, address="", **details):
    player.open_game(game, **details).wait_for_menus().page.goto("about:blank")
    return Loading(player, address)


def test_new_visitors_see_a_fresh_deal_and_keep_it(new_player):
    numbers = set()
    for chance in (0, 0.999):
        player = new_player()
        player.page.add_init_script(f"Math.random = () => {chance}")
        loading = Loading(player, "?draw=3")
        shown = player.page.evaluate(LOOK, "#preview")
        expect(player.page.locator("#marks")).to_have_text("Loading…")
        loading.finish()
        assert player.page.evaluate(LOOK, "#cards") == shown
        assert player.shows(player.saved().game.position)
        numbers.add(player.saved().game.deal.number)
    assert numbers == {DEALS[0], DEALS[-1]}


@pytest.mark.parametrize("screen", [DESKTOP, PHONE, SMALL_PHONE, SIDEWAYS_PHONE])
def test_nothing_moves_when_python_takes_over_a_saved_game(new_player, screen):
    for game in (played("AS-F d d", draw=3), longest_column()):
        player = new_player(**screen)
        loading = come_back(player, game)
        shown = player.page.evaluate(LOOK, "#preview")
        assert player.shows(game.position)
        loading.finish()
        assert player.page.evaluate(LOOK, "#cards") == shown
        player.page.evaluate("new Promise(requestAnimationFrame)")
        assert player.page.evaluate("cards.getAnimations({subtree: true}).length") == 0


def test_the_preview_and_a_drag_on_it_follow_a_turn_of_the_phone(new_player):
    player = new_player(**PHONE, reduced_motion="reduce")
    loading = come_back(player, played("AS-F", draw=3))
    player.play("JS-1").page.set_viewport_size(SIDEWAYS_PHONE["viewport"])
    expect(player.card("JS")).to_have_class("card waiting")
    assert loading.finish().saved().game.transcript() == "AS-F JS-1"


def test_the_preview_follows_a_turn_of_the_phone(new_player):
    player = new_player(**PHONE)
    loading = come_back(player, played("d", draw=3))
    player.page.set_viewport_size(SIDEWAYS_PHONE["viewport"])
    player.page.evaluate("new Promise((r) => requestAnimationFrame(() => setTimeout(r)))")
    shown = player.page.evaluate(LOOK, "#preview")
    assert loading.finish().page.evaluate(LOOK, "#cards") == shown


def test_a_position_that_cannot_be_known_lies_face_down(player):
    game = played("AS-F")
    loading = come_back(player, game, "?deal=1&draw=1")
    assert player.shows(game.position)
    loading.finish()
    for address in ("?deal=2", "?draw=3", "?daily=2099-01-01", "#game=" + write_link(Game(3))):
        player.page.goto("about:blank")
        loading = Loading(player, address)
        assert player.table() == {}, address
        player.draw()
        is_sure = not address.startswith(("#game", "?daily=2099"))
        assert player.page.locator(".waiting").count() == is_sure, address
        loading.finish().wait_for_menus()
        expect(player.page.locator("#preview")).to_have_count(0)


def test_a_paused_game_is_not_shown(player):
    come_back(player, played("AS-F"), state="paused", paused=True)
    assert player.table() == {}
    player.draw()
    assert player.page.locator(".waiting").count() == 0


@pytest.mark.parametrize("harm", ["moves", "preview", "piles"])
def test_a_preview_that_is_stale_or_damaged_is_not_shown(player, harm):
    player.open_game(played("AS-F")).wait_for_menus().store({})
    stored = player.stored()
    save, preview = stored["current"], json.loads(stored["preview"])
    harms = {
        "moves": {save: json.dumps(json.loads(stored[save]) | {"cursor": 0})},
        "preview": {"preview": "{"},
        "piles": {"preview": json.dumps(preview | {"piles": 7})},
    }
    loading = Loading(player.store(harms[harm]))
    assert player.table() == {}
    assert loading.finish().shows(player.saved().game.position)


def test_early_taps_are_answered_and_then_played(player):
    loading = come_back(player, played("d"), "#_=_")
    player.press("Menu")
    player.tap("AS")
    expect(player.card("AS")).to_have_class("card waiting")
    player.tap("AS")
    player.draw()
    for key in ("d", "d", "u"):
        player.page.keyboard.press(key)
    loading.finish()
    expect(player.page.locator("#menu")).to_be_visible()
    assert (player.saved().game.transcript(), player.stat("moves")) == ("d AS-F d d d", "4")
    assert player.page.locator(".waiting").count() == 0


@pytest.mark.parametrize(
    ("query", "moves"),
    [("input=pick&stock=bottom", "d AS-F d d"), ("input=drag&size=large", "AS-F JS-1 d")],
)
def test_early_input_follows_the_way_of_moving(new_player, query, moves):
    player = new_player(**PHONE, reduced_motion="reduce")
    is_picking = "pick" in query
    loading = come_back(player, played("d" if is_picking else "AS-F"), "?" + query)
    screen = player.page.touchscreen
    screen.tap(*player.grip("AS" if is_picking else "AH"))
    if is_picking:
        screen.tap(*player.spot("foundation-S"))
    else:
        player.play("JS-1")
    stock = player.spot("stock")
    player.touch("touchStart", stock)
    player.touch("touchStart", stock, (stock[0] + 8, stock[1] + 8))  # In large size, a bounce.
    player.touch("touchEnd")
    assert loading.finish().saved().game.transcript() == moves


def test_a_slow_start_takes_taps_and_advises_a_reload_only_while_nothing_arrives(player):
    page = player.page
    page.clock.install()
    page.add_init_script(TRICKLE)
    page.goto(player.url + "?deal=1", wait_until="networkidle")
    for _ in range(3):
        player.draw()
        page.evaluate("send(1000)")
        page.clock.fast_forward(8000)
        assert page.locator("#failure").is_hidden()
    page.clock.fast_forward(8000)
    expect(page.locator("#failure")).to_contain_text("taking a long time")
    player.draw()
    page.evaluate("send(1000)")
    expect(page.locator("#failure")).to_be_hidden()
    page.evaluate("send(Infinity)")
    assert player.wait_for("playing").stat("moves") == "4"


def test_a_frame_that_loads_hidden_plays_once_it_is_shown(player):
    frame = f'<iframe src="{player.url}?deal=1" width="600" height="500"></iframe>'
    host = f'<link rel="icon" href="data:,"><div hidden>{frame}</div>'
    player.page.route("**/host", lambda route: route.fulfill(body=host, content_type="text/html"))
    player.page.goto(player.url + "host")
    player.view = player.page.frames[1]
    player.wait_for("playing").wait_for_menus()
    player.page.evaluate("document.querySelector('div').hidden = false")
    expect(player.card("AS")).to_be_in_viewport()
    assert player.wait_until_still().play("AS-F d").stat("moves") == "2"


def test_the_preview_and_python_agree_on_a_name(player):
    player.open("?name=Zo%C3%AB:1&deal=1").play("AS-F").wait_for_menus()
    assert player.open("?name=Jos%C3%A9:1").stat("moves") == "0"
    player.page.goto("about:blank")
    loading = Loading(player, "?name=+Zoe%CC%88:1")  # The accent is a character of its own.
    assert player.table()["foundation-S"] == ["AS"]
    assert loading.finish().stat("moves") == "1"


def test_a_finger_that_is_down_when_python_starts_counts_once(new_player):
    player = new_player(**PHONE)
    loading = Loading(player, "?deal=1")
    player.touch("touchStart", player.spot("stock"))
    loading.finish()
    player.touch("touchEnd")
    player.wait_for_menus().wait_until_still()
    assert player.stat("moves") == "1"


def test_taps_lapse_if_another_tab_plays_on_meanwhile(new_player, new_context):
    context = new_context(reduced_motion="reduce")
    other, player = new_player(context), new_player(context)
    other.open("?deal=1")
    other.wait_for_preview()
    loading = Loading(player)
    player.tap("AS")
    other.draw()
    expect(player.page.locator(".waiting")).to_have_count(0)
    assert loading.finish().saved().game.transcript() == "d"
