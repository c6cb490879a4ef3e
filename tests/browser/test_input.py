"""One gesture does one thing, to the thing meant, and the focus goes where the player acts next."""

import pytest
from playwright.sync_api import expect

from klondike import Game, Rules
from klondike.formats.links import write_link
from tests.browser.player import PHONE

# As a screen reader activates an element: a press at its centre, whatever lies there.
ACTIVATE = """(element) => {
  const box = element.getBoundingClientRect();
  const at = { clientX: box.x + box.width / 2, clientY: box.y + box.height / 2, bubbles: true };
  for (const type of ["pointerdown", "pointerup", "click"]) {
    element.dispatchEvent(new PointerEvent(type, at));
  }
}"""


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def double_tap(player, point, between=lambda: None):
    """The taps carry their own times, so that a busy machine cannot part them."""
    devtools = player.page.context.new_cdp_session(player.page)
    now = player.page.evaluate("Date.now()") / 1000
    for step, kind in enumerate(["touchStart", "touchEnd"] * 2):
        touches = [{"x": point[0], "y": point[1]}] if kind == "touchStart" else []
        event = {"type": kind, "touchPoints": touches, "timestamp": now + step * 0.06}
        devtools.send("Input.dispatchTouchEvent", event)
        if step == 1:
            between()


def test_what_has_just_appeared_under_a_finger_ignores_it(new_player):
    player = new_player(reduced_motion="reduce", **PHONE).open("?deal=1").wait_for_menus().play("d")
    page = player.page
    for button, dialog in (("Menu", "#menu"), ("New game", "#new-game")):
        page.keyboard.press("Escape")
        double_tap(player, centre(player.button(button).last), page.locator(dialog).wait_for)
        expect(page.locator(dialog)).to_be_visible()
    double_tap(player, centre(player.button("Deal")), player.notices.get_by_text("aside").wait_for)
    page.goto(player.url + "#game=" + write_link(Game.from_transcript(5, Rules(), "d")))
    double_tap(player, centre(player.button("Take over")), player.button("Hint").wait_for)
    player.play("d")
    save = player.saved()
    assert (save.game.deal.number, save.game.moves, save.assisted) == (5, ["d"], False)
    assert page.locator("dialog[open], [data-hint]").count() == 0


@pytest.mark.parametrize("way", ["touch", "mouse", "key"])
def test_one_action_sends_up_all_that_can_go(new_player, way):
    player = new_player(reduced_motion="reduce", has_touch=True).open("?deal=1").wait_for_menus()
    if way == "touch":
        double_tap(player, (30, 700))
    elif way == "mouse":
        player.page.mouse.click(*player.grip("QH"), button="right")
    else:
        player.page.keyboard.press("a")
    expect(player.page.locator("#moves")).to_have_text("2")
    assert player.press("Undo").shows(Game(1).position)


def test_a_screen_readers_press_on_a_pile_or_a_covered_card_means_that_one(new_player):
    game = Game.from_transcript(1, Rules(), "AS-F JS-1 9D-2")
    player = new_player(reduced_motion="reduce", viewport={"width": 900, "height": 420})
    player.open_game(game).pile("column-6").evaluate(ACTIVATE)
    player.pile("stock").evaluate(ACTIVATE)
    assert player.saved().game.moves[3:] == ["AH-F", "d"]
    player.card("QH").evaluate(ACTIVATE)
    expect(player.card("QH")).to_contain_class("refused")


def test_a_pile_that_is_shaking_is_not_taken_to_have_moved(new_player):
    player = new_player(reduced_motion="no-preference")
    player.open_game(Game.from_transcript(1, Rules(), "AS-F")).wait_for_menus().wait_until_still()
    place = player.card("AS").bounding_box()
    shaking = player.pile("foundation-S").evaluate("""(slot) => {
      slot.classList.add("refused");
      const shakes = slot.getAnimations({ subtree: true });
      for (const shake of shakes) {
        shake.pause();
        shake.currentTime = 64;
      }
      document.getElementById("notices").append(document.createElement("p"));
      return shakes.length;
    }""")
    assert shaking
    assert player.card("AS").bounding_box() == place


def test_keys_work_on_a_russian_layout(player):
    devtools = player.page.context.new_cdp_session(player.open("?deal=1").wait_for_menus().page)
    for key, code, modifiers in (("в", "KeyD", 0), ("в", "KeyD", 0), ("я", "KeyZ", 2)):
        event = {"type": "rawKeyDown", "key": key, "code": code, "modifiers": modifiers}
        devtools.send("Input.dispatchKeyEvent", event)
    assert player.stat("moves") == "1"


def test_the_focus_goes_where_the_player_acts_next(player):
    page = player.open("?deal=1").wait_for_menus().page
    player.pile("stock").focus()
    page.keyboard.press("p")
    expect(player.button("Resume")).to_be_focused()
    page.keyboard.press("Enter")
    expect(player.pile("stock")).to_be_focused()
    page.keyboard.press("m")
    page.locator("#menu").get_by_role("button", name="Settings").press("Enter")
    expect(page.locator("#settings")).to_be_visible()
    page.keyboard.press("Escape")
    expect(player.pile("stock")).to_be_focused()


@pytest.mark.usefixtures("whole_browser")
def test_a_pinch_zooms_and_moves_nothing_wherever_it_begins(new_player):
    player = new_player(reduced_motion="reduce", **PHONE).open("?deal=1").wait_for_menus()
    page, game = player.page, player.page.locator("#game")
    devtools = page.context.new_cdp_session(page)
    for resting in (centre(player.pile("stock")), centre(player.card("AS"))):
        expect(game).to_have_css("touch-action", "pinch-zoom")  # Or an iPhone's page bounces.
        player.touch("touchStart", resting)
        player.touch("touchStart", resting, (200, 350))
        for y in range(380, 560, 30):
            player.touch("touchMove", resting, (200, y))
        player.touch("touchEnd")
        expect(game).to_have_css("touch-action", "manipulation")  # Now one finger pans.
        assert page.evaluate("visualViewport.scale") > 1.2
        assert (player.stat("moves"), page.locator(".pressed, .held").count()) == ("0", 0)
        devtools.send("Emulation.setPageScaleFactor", {"pageScaleFactor": 1})


def test_a_palm_does_nothing_while_a_pen_drags(new_player):
    player = new_player(reduced_motion="reduce", has_touch=True).open("?deal=1").wait_for_menus()
    devtools = player.page.context.new_cdp_session(player.page)

    def pen(kind, point):
        event = {"type": kind, "x": point[0], "y": point[1], "pointerType": "pen", "clickCount": 1}
        devtools.send("Input.dispatchMouseEvent", event | {"button": "left"})

    home = player.spot("foundation-S")
    pen("mousePressed", player.grip("AS"))
    pen("mouseMoved", (600, 500))
    double_tap(player, (30, 700))
    for place in (player.pile("stock"), player.card("AH"), player.button("Pause")):
        player.page.touchscreen.tap(*centre(place))
    pen("mouseMoved", home)
    pen("mouseReleased", home)
    assert player.wait_for("playing").saved().game.moves == ["AS-F"]


def test_a_right_click_calls_a_drag_off_and_a_long_press_sends_nothing_up(new_player):
    player = new_player(reduced_motion="reduce", has_touch=True).open("?deal=1").wait_for_menus()
    mouse = player.page.mouse
    player.drag(player.grip("AS"), player.spot("foundation-S"), release=False)
    mouse.down(button="right")
    mouse.up(button="right")
    expect(player.page.locator(".held")).to_have_count(0)
    mouse.up()
    long_press = """(at) => at.dispatchEvent(
      new MouseEvent("contextmenu", { button: 2, bubbles: true, cancelable: true }))"""
    for point in (player.grip("AS"), (30, 700)):
        player.touch("touchStart", point)
        player.page.locator("#board").evaluate(long_press)
        player.touch("touchEnd")
    assert player.stat("moves") == "0"
