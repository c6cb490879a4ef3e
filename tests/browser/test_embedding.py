"""The game inside someone else's page, served from a second origin."""

from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from klondike import Rules
from klondike.formats.saves import read_save
from klondike.site.assemble import build_site
from klondike.site.owner.config import Owner
from klondike.site.server import serving
from tests.browser.player import PHONE, Player
from tests.browser.tour import ordinary_profile, use_everything
from tests.games import won_game
from tests.pages import copy_page, give_languages

ENVELOPE = {"source": "klondike", "version": 1}
TALL = '<div style="height: 3000px"></div>'
HOST_PAGE = """<!doctype html>
<meta name="viewport" content="width=device-width">
<link rel="icon" href="data:,">
<script>
  const events = [], messages = [], globals = Object.keys(window);
  for (const name of ["ready", "move", "won", "error"]) {{
    addEventListener("klondike-" + name, (e) => events.push([e.target.id, name, e.detail]));
  }}
  addEventListener("message", (e) => messages.push(e.data));
</script>
<script src="{url}embed.js"></script>
{body}"""


class Host:
    """A visitor to a page that embeds the game."""

    def __init__(self, page):
        self.page = page
        self.run = page.evaluate
        self.requests = []
        page.on("request", lambda request: self.requests.append(request.url))

    def game(self, selector="iframe", state="playing"):
        frame = self.page.locator(selector).element_handle().content_frame()
        player = Player(self.page, view=frame).wait_for(state)
        return player.wait_for_menus() if state == "playing" else player

    def event(self, name, element="a", count=1):
        """The detail of an element's nth event of this name, once it has come."""
        found = f"events.filter(([id, name]) => id == '{element}' && name == '{name}')[{count - 1}]"
        return self.page.wait_for_function(f"() => {found}?.[2]").json_value()

    def message(self, name):
        found = f"() => messages.find((message) => message.type == '{name}')"
        return self.page.wait_for_function(found).json_value()

    def post(self, message):
        self.run("message => frames[0].postMessage(message, '*')", message)

    def warning_after(self, action):
        with self.page.expect_console_message(lambda line: "ignored" in line.text) as caught:
            action()
        assert caught.value.type == "warning"
        return caught.value.text


@pytest.fixture
def visit(new_context, url):
    """Opens a host page. Another port is another origin; "localhost" is another site too."""
    with serving({}) as server:

        def open_page(body, context=None, hostname="127.0.0.1", **options):
            server.site = {"index.html": HOST_PAGE.format(url=url, body=body).encode()}
            host = Host((context or new_context(reduced_motion="reduce", **options)).new_page())
            host.page.goto(f"http://{hostname}:{server.port}/")
            return host

        yield open_page


def element(attributes="", name="a"):
    return f'<klondike-solitaire id="{name}" {attributes}></klondike-solitaire>'


def frame(address, attributes=""):
    return f'<iframe src="{address}" width="800" height="600" {attributes}></iframe>'


def test_the_element_passes_on_its_options_and_reports_events(visit):
    options = 'deal="1" draw="3" takeback="0" passes="3" scoring="windows" timed'
    host = visit(element(options + ' theme="night" table="#123456" name="blog"'))
    state = {"mode": "play", "deal": "1", "draw": 3, "seconds": 0, "assisted": False, "saved": True}
    assert host.event("ready") == state | {"moves": 0, "score": 0}
    game = host.game().play("AS-F")
    assert host.event("move") == state | {"moves": 1, "score": 15, "move": "AS-F"}

    expect(game.view.locator("html")).to_have_attribute("data-theme", "night")
    expect(game.view.locator("html")).to_have_css("--felt", "#123456")
    (save,) = [text for key, text in game.stored().items() if key.startswith("klondike:blog:game:")]
    assert read_save(save).game.rules == Rules(3, False, 3, "windows", True)
    assert game.errors == []
    assert host.run("() => Object.keys(window).filter((name) => !globals.includes(name))") == []


def test_a_win_is_reported(visit, player):
    game = won_game()
    last_move = game.moves[-1]
    game.undo()
    player.open_game(game).page.goto("about:blank")
    host = visit(element(), player.page.context)
    host.game().play(last_move)
    assert host.event("won")["score"] == 625
    assert host.run("() => events.map(([, name]) => name).filter((name) => name != 'move')") == [
        "ready",
        "won",
    ]


def test_a_bad_option_is_an_error_event_and_the_game_still_plays(visit):
    host = visit(element('draw="2"'))
    assert "draw" in host.event("error")["message"]
    assert host.event("ready")["draw"] == 1


def test_commands_work_and_those_given_early_are_kept(visit):
    host = visit(element('loading="click"'))
    host.run("() => { a.newGame({deal: 12345678901234567890n}); a.pause() }")
    game = host.game(state="paused")
    assert game.saved().game.deal.number == 12345678901234567890
    host.run("() => a.resume()")
    game.wait_for("playing")
    host.run("() => a.newGame()")
    expect(game.view.locator("#deal")).not_to_contain_text("12345678901234567890")


def test_nothing_heavy_loads_until_it_is_scrolled_to_or_clicked(visit, url):
    host = visit(element('loading="click"', "b") + TALL + element())
    host.run("() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 200)))")
    assert [request for request in host.requests if request.startswith(url)] == [url + "embed.js"]
    size = host.page.locator("#a").bounding_box()["height"]

    host.page.locator("#a").scroll_into_view_if_needed()
    host.event("ready")
    assert host.page.locator("#a").bounding_box()["height"] == size
    expect(host.page.locator("#b iframe")).to_have_count(0)
    host.page.locator("#b").get_by_role("button", name="Play Klondike").click()
    host.event("ready", "b")
    assert host.run("() => document.activeElement.id") == "b"


@pytest.mark.parametrize(
    ("style", "size"),
    [
        ("width: 800px", (800, 576)),
        ("width: 320px", (320, 500)),
        ("width: 1200px", (1200, 720)),
        ("width: 600px; height: 350px", (600, 350)),
        ("width: 600px; height: 900px", (600, 900)),
    ],
)
def test_it_sizes_itself_unless_the_host_does(visit, style, size):
    host = visit(element(f'loading="click" style="{style}"'))
    for box in (host.page.locator(selector).bounding_box() for selector in ("#a", "#a button")):
        assert (box["width"], box["height"]) == size


def test_two_on_one_page_keep_their_events_commands_and_saves_apart(visit):
    small = 'deal="1" style="height: 380px" name='
    host = visit(element(small + "one") + element(small + "two", "b"))
    first, second = host.game("#a iframe"), host.game("#b iframe")
    first.play("AS-F")
    second.play("AH-F d")
    assert host.event("move", "b", count=2)["move"] == "d"
    assert host.run("() => events.filter(([id]) => id == 'a').length") == 2
    host.run("() => b.pause()")
    second.wait_for("paused")
    first.wait_for("playing")

    # A new tab knows nothing but what is stored under each name.
    later = visit(element('name="two"') + element('name="one"', "b"), host.page.context)
    assert (later.event("ready", "a")["moves"], later.event("ready", "b")["moves"]) == (2, 1)


def test_unnamed_frames_each_go_on_with_their_own_game_after_a_reload(visit, url):
    small = 'loading="eager" style="height: 380px"'
    host = visit(element(f'deal="1" {small}') + element(f'deal="2" {small}', "b"))
    host.game("#a iframe").play("AS-F")
    host.game("#b iframe").play("d d")
    host.page.reload()
    games = [host.game(f"#{name} iframe") for name in "ab"]
    assert [(game.stat("moves"), game.notices.text_content()) for game in games] == [
        ("1", ""),
        ("2", ""),
    ]


def test_events_and_commands_are_about_the_puzzle_on_the_table(visit):
    host = visit(element("puzzle"))
    game, ready = host.game(), host.event("ready")
    assert (ready["mode"], str(ready["moves"])) == ("puzzle", game.stat("moves"))
    host.run("() => a.pause()")
    expect(game.wait_for("paused").pile("stock")).to_be_hidden()
    game.press("Resume").wait_for("playing").play("d")
    assert host.event("move").items() >= {"mode": "puzzle", "deal": ready["deal"]}.items()


def test_a_problem_that_came_before_the_game_could_talk_reaches_the_host(visit, new_context):
    context = new_context()
    held = []
    context.route("**/parts/embed.json", lambda route: held.append(route))
    host = visit(element('daily="1999-01-01"'), context)
    expect(host.page.frame_locator("iframe").locator("#notices")).to_contain_text("no daily deal")
    held[0].continue_()
    assert "no daily deal" in host.event("error")["message"]


def test_a_plain_frame_plays_and_speaks_the_same_messages(visit, url):
    host = visit(frame(url + "?deal=1"))
    assert host.message("ready").items() >= (ENVELOPE | {"deal": "1"}).items()
    game = host.game()
    host.post(ENVELOPE | {"type": "pause"})
    game.wait_for("paused")


def test_the_game_ignores_malformed_messages_and_other_windows(visit, url):
    host = visit(frame(url + "?deal=1") + '<iframe srcdoc="sibling"></iframe>')
    game = host.game("iframe[src]")
    pause = ENVELOPE | {"type": "pause"}
    for message in (None, 5, "pause", [], pause | {"version": 2}, pause | {"x": "x" * 10**6}):
        host.warning_after(lambda message=message: host.post(message))
    for script in ("undefined", "{deal: 1n}", "((loop) => loop.self = loop)({})"):
        post = f"() => frames[0].postMessage({script}, '*')"
        assert "plain JSON" in host.warning_after(lambda post=post: host.run(post))
    sibling = host.page.main_frame.child_frames[1]
    post = "message => parent.frames[0].postMessage(message, '*')"
    assert "not from the page" in host.warning_after(lambda: sibling.evaluate(post, pause))
    assert game.play("AS-F").stat("moves") == "1"
    assert game.errors == []


def test_the_game_talks_only_to_the_origin_that_its_address_names(visit, url):
    host = visit(frame(f"{url}?deal=1&origin={url}"))
    game = host.game()
    assert "not from http" in host.warning_after(lambda: host.post(ENVELOPE | {"type": "pause"}))
    assert game.play("AS-F").stat("moves") == "1"
    game.view.evaluate("() => parent.postMessage({type: 'last'}, '*')")
    host.message("last")
    assert host.run("() => messages.length") == 1


def test_the_element_ignores_malformed_messages_other_windows_and_other_origins(visit):
    host = visit(element())
    game = host.game()
    won = ENVELOPE | {"type": "won"}
    post = "message => parent.postMessage(message, '*')"
    host.run(post, won)
    for message in (None, "won", won | {"version": 2}, won | {"type": "click"}):
        host.warning_after(lambda message=message: game.view.evaluate(post, message))
    game.view.goto("data:text/html,elsewhere")
    assert "from null" in host.warning_after(lambda: game.view.evaluate(post, won))
    assert host.run("() => events.map(([, name]) => name)") == ["ready"]


def test_it_takes_no_focus_keys_scrolling_or_history(visit):
    host = visit('<input id="field" autofocus>' + TALL + element('deal="1" loading="eager"'))
    history = host.run("() => history.length")
    game = host.game()
    host.run("() => { a.newGame({deal: 2}); a.pause() }")
    game.wait_for("paused")
    host.run("() => a.resume()")
    game.wait_for("playing")
    host.run("() => a.setAttribute('draw', '3')")
    assert host.event("ready", count=2)["draw"] == 3
    host.page.keyboard.type("dnh? u")
    assert host.run("() => [field.value, scrollY, history.length]") == ["dnh? u", 0, history]
    assert host.game().stat("moves") == "0"


def test_the_tab_key_leads_through_the_game_and_out_again(visit):
    host = visit("<input autofocus>" + element() + '<input id="after">')
    host.game()
    stops = []
    while "after" not in stops and len(stops) < 20:
        host.page.keyboard.press("Tab")
        stops.append(host.run("() => document.activeElement.id"))
    assert (stops[0], stops[-1]) == ("a", "after")


def test_playing_leaves_the_host_page_in_place_and_the_wheel_still_scrolls_it(visit):
    host = visit(element('deal="1"') + TALL)
    history = host.run("() => history.length")
    game = host.game()
    use_everything(game)
    host.page.keyboard.press("Escape")
    game.pile("stock").focus()
    for key in ("Space", "ArrowDown", "ArrowDown"):
        host.page.keyboard.press(key)
    assert game.stat("moves") == "2"
    assert host.run("() => [scrollY, history.length]") == [0, history]
    host.page.mouse.move(*game.spot("column-4"))
    host.page.mouse.wheel(0, 300)
    host.page.wait_for_function("() => scrollY > 0")


def test_a_finger_on_the_felt_scrolls_the_host_page_and_one_on_a_card_does_not(visit):
    host = visit(element('deal="1"') + TALL, **PHONE)
    game = host.game()

    def swipe_up(x, y):
        game.touch("touchStart", (x, y))
        for step in range(1, 7):
            game.touch("touchMove", (x, y - 12 * step))
        game.touch("touchEnd")

    swipe_up(*game.grip("TS"))
    assert host.run("() => scrollY") == 0
    x, y = game.spot("column-1")
    swipe_up(x, y + 180)
    host.page.wait_for_function("() => scrollY > 0")


def test_it_plays_in_a_cross_site_frame_with_storage_blocked(visit, playwright, tmp_path):
    with ordinary_profile(playwright, tmp_path, cookie_controls_mode=1) as context:
        host = visit(element('deal="1"'), context, hostname="localhost")
        assert host.event("ready")["saved"] is False
        game = host.game()
        assert game.view.evaluate("() => document.fullscreenEnabled")
        expect(game.notices).to_contain_text("cannot be saved")
        expect(game.press("Hint").notices).to_contain_text("assisted")  # It could not be noted.
        use_everything(game)


def test_a_frame_on_the_same_site_works_offline_and_says_nothing_of_it(visit, site):
    with serving(site) as server:
        host = visit(frame(server.url + "?deal=1"), service_workers="allow")
        game = host.game()
        game.view.evaluate(
            """async () => {
              while (!navigator.serviceWorker.controller) await new Promise(requestAnimationFrame);
            }"""
        )
        assert game.play("AS-F").notices.text_content() == ""
    host.page.reload()
    assert host.game().stat("moves") == "1"


def test_it_plays_in_a_sandbox_that_allows_scripts_and_its_origin(visit, url):
    host = visit(frame(url + "?deal=1", 'sandbox="allow-scripts allow-same-origin"'))
    game = host.game()
    use_everything(game)
    assert host.message("move")["move"] == "AS-F"
    assert game.errors == []


@pytest.mark.parametrize("allowed", ["allow-scripts", "allow-same-origin", ""])
def test_a_tighter_sandbox_says_what_it_must_allow(visit, url, allowed):
    host = visit(frame(url, f'sandbox="{allowed}"'))
    advice = host.page.frame_locator("iframe").get_by_text("allow-scripts allow-same-origin")
    expect(advice.filter(visible=True)).to_be_in_viewport()
    if allowed == "allow-scripts":
        assert "allow-same-origin" in host.message("error")["message"]


def test_the_example_page_works_under_its_own_strict_policy(player, url):
    page = player.page
    page.goto(url + "example.html")
    expect(page.locator("pre").first).to_contain_text(url + "embed.js")
    expect(page.locator("#last-event")).to_contain_text("klondike-ready")
    page.get_by_role("button", name="pause()").click()
    Host(page).game("#game iframe", "paused")


@pytest.mark.parametrize(
    ("parent", "window", "width"), [("float: left", 1280, 800), ("position: absolute", 375, 359)]
)
def test_it_has_a_width_where_its_parent_shrinks_to_fit(visit, parent, window, width):
    inner = element('loading="click"')
    body = f'<div style="position: relative"><div style="{parent}">{inner}</div></div>'
    host = visit(body, viewport={"width": window, "height": 800})
    assert host.page.locator("#a button").bounding_box()["width"] == width


def test_it_is_styled_where_a_sheet_cannot_be_constructed(visit, new_context):
    context = new_context()
    context.add_init_script("window.CSSStyleSheet = function () { throw new TypeError() }")
    host = visit(element('style="width: 800px"'), context)
    host.event("ready")
    assert host.page.locator("#a iframe").bounding_box()["height"] == 576


def test_only_the_look_changes_with_a_look_attribute(visit):
    host = visit(element('deal="1" table="#123456"'))
    game = host.game()
    host.run("() => a.newGame({deal: 2})")
    game.play("d")
    host.run("() => { a.setAttribute('theme', 'wine'); a.removeAttribute('table') }")
    expect(game.view.locator("html")).to_have_attribute("data-theme", "wine")
    expect(game.view.locator("html")).not_to_have_css("--felt", "#123456")
    assert host.run("() => events.filter(([, name]) => name == 'ready').length") == 1

    host.run("() => a.lang = 'de-AT'")
    expect(game.view.locator("html")).to_have_attribute("lang", "de")
    assert (game.saved().game.deal.number, game.stat("moves")) == (2, "1")


def test_every_option_reaches_the_address(visit):
    options = {"difficulty": "hard", "puzzle": "7", "deck": "large", "back": "x", "lang": "de"}
    options |= {"stock": "bottom", "size": "large", "input": "pick"}
    attributes = " ".join(f'{name}="{value}"' for name, value in options.items())
    host = visit(element(attributes + ' daily theme="" loading="eager"'))
    asked = dict(parse_qsl(urlsplit(host.page.locator("iframe").get_attribute("src")).query))
    assert asked == options | {"daily": "today", "origin": host.run("() => origin")}


def test_the_elements_words_follow_its_lang_then_the_browsers(new_context, tmp_path):
    german = {"Klondike solitaire": "Solitär", "Play Klondike solitaire": "Solitär spielen"}
    words = {"de": german | {"Play {title}": "{title} spielen"}, "fr": {}}
    sources = give_languages(copy_page(tmp_path), words)
    markup = '<script src="embed.js"></script>' + element('loading="click"')
    page = new_context(locale="de-AT").new_page()
    with serving({"host.html": markup.encode()}) as server:
        server.site["embed.js"] = build_site(page=sources)["embed.js"]
        page.goto(server.url + "host.html")
        page.get_by_role("button", name="Solitär spielen").click()
        expect(page.locator("iframe")).to_have_attribute("title", "Solitär")

        server.site["embed.js"] = build_site(page=sources, owner=Owner("<$& Co>"))["embed.js"]
        page.reload()
        expect(page.get_by_role("button")).to_have_text("<$& Co> spielen")
        page.evaluate("() => a.lang = 'en-US'")
        expect(page.get_by_role("button")).to_have_text("Play <$& Co>")
