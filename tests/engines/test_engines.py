"""Play, reload, go offline and embed, in each engine. Each test has a port, so its own storage."""

import time

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from klondike import Game
from klondike.site.prepared import DEALS
from klondike.site.server import serving
from klondike.ui.table.scene import target_pile
from tests.browser.player import READ_TABLE, face_up_piles
from tests.games import won_game

# Where an element is bound, even while it is still on its way there.
GRIP = """const element = document.querySelector(arguments[0]);
const { e: dx, f: dy } = new DOMMatrix(element.style.transform);
const box = (element.dataset.card ? element.closest("#board") : element).getBoundingClientRect();
return [Math.round(box.x + dx + 12), Math.round(box.y + dy + 6)];"""


class Visitor:
    def __init__(self, browser):
        self.browser = browser

    def find(self, selector):
        return self.wait(lambda: self.browser.find_element(By.CSS_SELECTOR, selector))

    def wait(self, condition):
        return WebDriverWait(self.browser, 40, 0.05).until(lambda _: condition())

    def wait_for_text(self, selector, words):
        self.wait(lambda: words in self.find(selector).get_attribute("textContent"))

    def open(self, url):
        self.browser.get(url)
        self.find("html[data-complete]")

    def press(self, selector):
        element = self.find(selector)
        time.sleep(0.5)  # Or the click could be taken for the second half of a double click.
        element.click()

    def table(self):
        return self.browser.execute_script(f"return ({READ_TABLE})()")

    def play(self, move):
        start = "[data-pile=stock]" if move == "d" else f'[data-card="{move[:2]}"]'
        actions = ActionChains(self.browser, duration=0)
        pointer = actions.w3c_actions.pointer_action
        pointer.move_to_location(*self.browser.execute_script(GRIP, start)).pointer_down()
        end = self.browser.execute_script(GRIP, f'[data-pile="{target_pile(move)}"]')
        pointer.move_to_location(*end).pointer_up()
        actions.perform()

    def play_out(self, game, moves):
        for move in moves:
            self.play(move)
            game.play(move)
            if not any(game.position.hidden + game.position.stock + game.position.waste):
                return  # The game finishes by itself.
            self.wait(lambda: self.table() == face_up_piles(game.position))


@pytest.fixture
def visitor(browser):
    yield Visitor(browser)
    browser.get("about:blank")


def test_a_game_is_won_across_a_reload(visitor, site):
    recorded = won_game(3)
    game = Game(recorded.deal, recorded.rules)
    with serving(site) as server:
        visitor.open(f"{server.url}?deal={game.deal.number}&draw=3")
        visitor.play_out(game, recorded.moves[:20])
        visitor.browser.refresh()
        visitor.find("html[data-complete]")
        assert visitor.table() == face_up_piles(game.position)
        visitor.play_out(game, recorded.moves[20:])
        visitor.wait_for_text("#won[open]", "625")
        visitor.find(".flown")
        assert "went wrong" not in visitor.find("#notices").text


def test_keys_and_every_dialog_work(visitor, site):
    with serving(site) as server:
        visitor.open(server.url + "?deal=1")
        ActionChains(visitor.browser).send_keys("7f").perform()
        visitor.wait_for_text("#speech", "Turned up the jack of spades")
        for name in ("daily", "statistics", "share", "settings", "help", "lessons", "progress"):
            visitor.press("#tools [data-command=menu]")
            visitor.press(f"#menu[open] [data-command={name}]")
            visitor.press(f"#{name}[open] .close")
        visitor.press("#tools [data-command=new-game]")
        visitor.press("[open] #deal-now")
        visitor.wait_for_text("#notices", "put aside")
        assert "went wrong" not in visitor.find("#notices").text


def test_the_game_and_the_hint_work_with_the_server_stopped(visitor, site):
    with serving(site) as server:
        visitor.open(server.url)
        visitor.wait_for_text("#notices", "offline")
    visitor.open(server.url + "?deal=1")
    visitor.play_out(Game(1), ["AS-F"])
    visitor.press("#hint")
    visitor.wait_for_text("#notices", "assisted")
    visitor.press("#hint")
    assert visitor.find("[data-hint=source]").get_attribute("data-card") == "AH"
    visitor.find("html.courts")
    # This hint's weights are a part of their own.
    visitor.open(server.url + "?deal=1&scoring=vegas")
    visitor.wait_for_text("#score", "$52")
    visitor.press("#hint")
    visitor.find("[data-hint=source]")


def test_an_embed_on_another_site_plays_and_reports(visitor, site):
    with serving(site) as server:
        host_page = f"""<!doctype html><script src="{server.url}embed.js"></script>
            <klondike-solitaire deal="1"></klondike-solitaire><p id="heard"></p>
            <script>for (const name of ["ready", "move"]) {{
              document.querySelector("klondike-solitaire")
                .addEventListener("klondike-" + name, (e) => heard.append(e.detail.move ?? name));
            }}</script>"""
        with serving({"index.html": host_page.encode()}) as host:
            visitor.browser.get(host.url.replace("127.0.0.1", "localhost"))
            visitor.wait_for_text("#heard", "ready")
            frame = """return document.querySelector("klondike-solitaire")
                .shadowRoot.querySelector("iframe")"""
            visitor.browser.switch_to.frame(visitor.browser.execute_script(frame))
            visitor.wait(
                lambda: visitor.browser.execute_script("return !document.getAnimations()[0]")
            )
            visitor.press('[data-card="AS"]')
            visitor.find('[data-card="AS"][data-in="foundation-S"]')
            visitor.browser.switch_to.default_content()
            visitor.wait_for_text("#heard", "AS-F")


def test_a_fresh_deal_shows_and_answers_without_python(visitor, site):
    starter = next(path for path in site if path.endswith("static/start.js"))
    with serving(site | {starter: b""}) as server:
        visitor.browser.get(server.url)
        visitor.find("#preview [data-card]")
        assert visitor.table() in [face_up_piles(Game(number).position) for number in DEALS]
        visitor.play("d")
        assert visitor.find("#preview .waiting").is_displayed()


def test_a_game_goes_to_the_archive_and_is_watched_from_there(visitor, site):
    with serving(site) as server:
        visitor.open(server.url + "?deal=1")
        visitor.play_out(Game(1), ["AS-F", "AH-F"])
        visitor.open(server.url + "?deal=2")
        is_noted = "return /:result:/.test(Object.keys(localStorage))"
        visitor.wait(lambda: not visitor.browser.execute_script(is_noted))
        visitor.open(server.url)
        visitor.press("#tools [data-command=menu]")
        visitor.press("#menu[open] [data-command=statistics]")
        visitor.press("#recent [data-action=watch]")
        visitor.wait_for_text("#panel", "One of your games")
        visitor.wait(lambda: visitor.table() == face_up_piles(Game(1).position))


def test_a_challenge_goes_to_a_friend_and_comes_back_with_the_result(visitor, site):
    def sent_by(name):
        field = visitor.find("#challenge[open] #challenge-name")
        field.send_keys(name, Keys.TAB)
        visitor.wait_for_text("#challenge-rows .own", name)
        return "#" + visitor.find("#challenge-link").get_attribute("value").partition("#")[2]

    def results():
        rows = visitor.browser.find_elements(By.CSS_SELECTOR, "#challenge[open] tbody tr")
        cells = [row.find_elements(By.CSS_SELECTOR, "bdi, [data-label='Cards up']") for row in rows]
        return [tuple(cell.text for cell in row) for row in cells]

    with serving(site) as anns, serving(site) as bos:
        visitor.open(anns.url + "?deal=1")
        visitor.play_out(Game(1), ["AS-F"])
        visitor.press("#tools [data-command=menu]")
        visitor.press("#menu[open] [data-command=share]")
        visitor.press("#share[open] [data-command=challenge]")

        visitor.open(bos.url + sent_by("Ann"))
        visitor.wait_for_text("#rival:not([hidden])", "Ann")
        visitor.play_out(Game(1), ["AS-F", "AH-F"])
        visitor.press("#rival [data-command=challenge]")
        visitor.press("#challenge[open] #challenge-give-up")
        visitor.find("#challenge-chart path[d^=M] + path[d^=M]")
        answer = sent_by("Bo")
        assert results() == [("Bo (you)", "2"), ("Ann", "1")]

        visitor.open(anns.url + answer)
        visitor.press("#challenge[open] #challenge-give-up")
        assert results() == [("Bo", "2"), ("Ann (you)", "1")]
