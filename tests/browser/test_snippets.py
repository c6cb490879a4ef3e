"""What an owner copies, from the docs or the builder page, on a page of another origin."""

import pytest
from PIL import Image
from playwright.sync_api import expect

from klondike import Rules
from klondike.site.assemble import build_site
from klondike.site.owner.config import Owner, read_owner
from klondike.site.server import serving
from tests.browser.player import SMALL_PHONE, Player
from tests.documents import samples
from tests.games import won_game

DOCUMENT = "docs/embedding.md"


@pytest.fixture
def paste(player, url):
    """Shows markup on a host page, and gives the game in it."""
    with serving({}) as server:

        def show(markup):
            markup = markup.replace("https://example.org/solitaire/", url)
            server.site = {"index.html": f"<link rel=icon href=data:,>{markup}".encode()}
            player.page.goto(server.url)
            return game_in(player.page)

        yield show


def game_in(page):
    frame = page.locator("iframe").element_handle().content_frame()
    return Player(page, view=frame).wait_for("playing").wait_for_menus()


@pytest.mark.parametrize(
    ("markup", "script"),
    list(zip(samples("html", DOCUMENT), samples("js", DOCUMENT), strict=True)),
    ids=["element", "frame"],
)
def test_the_docs_samples_deal_again_after_a_win(player, paste, markup, script):
    won = won_game(3)
    last_move = won.moves[-1]
    won.undo()
    player.open_game(won)
    game = paste(f"{markup}<script>{script}</script>")
    game.play(last_move)
    expect(game.view.locator('[data-stat="moves"]')).to_have_text("0")


def test_the_docs_element_takes_a_command_from_the_very_next_script(paste):
    command = "document.querySelector('klondike-solitaire').newGame({deal: 77})"
    game = paste(f"{samples('html', DOCUMENT)[0]}<script>{command}</script>")
    expect(game.view.locator("#deal")).to_contain_text("77")


def test_the_builder_shows_each_choice_and_its_code_gives_the_same_game(player, paste, url):
    page = player.page
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(url + "builder.html")
    preview = page.frame_locator("iframe")
    page.get_by_label("Draw").select_option("3")
    page.get_by_label("First game").select_option("One deal")
    page.get_by_label("Deal number").fill("0")
    expect(page.get_by_role("alert")).to_contain_text("whole number")
    expect(page.get_by_role("button", name="Copy the element")).to_be_disabled()
    page.get_by_label("Deal number").fill("42")
    page.get_by_label("Deal number").press("Tab")
    expect(preview.locator("#deal")).to_contain_text("42")
    game_in(page).play("d")
    page.locator("[name=theme]").select_option("Wine")
    expect(preview.locator("html")).to_have_attribute("data-theme", "wine")
    assert game_in(page).stat("moves") == "1"

    copied = []
    for name in ("Copy the element", "Copy the frame"):
        page.get_by_role("button", name=name).click()
        expect(page.get_by_role("button", name=name)).to_have_text("Copied")
        copied.append(page.evaluate("() => navigator.clipboard.readText()"))
    for markup in copied:
        game = paste(markup)
        expect(game.view.locator("html")).to_have_attribute("data-theme", "wine")
        assert game.stat("moves") == "0"
        saved = game.play("d").saved().game
        assert (saved.deal.number, saved.rules) == (42, Rules(3))
        game.press("Undo")


def test_the_builder_refuses_what_would_not_be_honoured_and_keeps_its_choices(player, url):
    page = player.page
    page.route("**/play.html*", lambda route: route.fulfill(body=""))  # The preview is not needed.
    page.goto(url + "builder.html")
    copy = page.get_by_role("button", name="Copy the element")
    page.get_by_label("First game").select_option("Today's deal")
    page.get_by_label("Scoring").select_option("Vegas")
    expect(page.get_by_role("alert")).to_have_text("Scoring: It cannot go with “Today's deal”.")
    page.get_by_label("First game").select_option("Easy")
    expect(page.get_by_role("alert")).to_contain_text("First game: Easy deals are too rare")
    expect(copy).to_be_disabled()
    page.get_by_label("Passes").select_option("Unlimited")
    page.get_by_label("Moving cards").select_option("Drag only")
    page.get_by_label("Name").fill("Zoë")
    expect(copy).to_be_enabled()

    page.get_by_role("link").click()
    page.go_back()
    expect(page.get_by_label("Scoring")).to_have_value("vegas")
    options = 'difficulty="easy" input="drag" scoring="vegas" passes="unlimited" name="Zoë"'
    expect(page.locator("#element")).to_contain_text(f"<klondike-solitaire {options}>")


def test_an_owners_site_shows_their_things_offline_too(new_context, new_player, tmp_path):
    (config,) = samples("toml", "docs/hosting.md")
    for name in ("logo.png", "back.jpg"):
        Image.new("RGB", (50, 70), "orange").save(tmp_path / name)
    owner = read_owner(config, tmp_path)
    player = new_player(new_context(service_workers="allow", reduced_motion="reduce"))
    with serving(build_site(owner=owner)) as server:
        player.url = server.url
        expect(player.open().notices).to_contain_text("Ready to play offline")
    page = player.page
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    player.reload().play("d")

    assert (page.title(), player.saved().game.rules) == (owner.title, Rules(3))
    expect(page.locator("html")).to_have_attribute("data-theme", "wine")
    link = page.get_by_role("link", name=owner.title)
    assert link.locator("img").evaluate("picture => picture.naturalWidth") > 0
    back = page.locator(".back").first.evaluate("back => getComputedStyle(back).backgroundImage")
    assert back.endswith('/owner/back.jpg")')
    page.context.route(owner.link, lambda route: route.fulfill(body="Home"))
    with page.context.expect_page() as opened:
        link.press("Enter")
    expect(opened.value).to_have_url(owner.link)


def test_a_logo_leaves_the_deals_number_whole_on_a_phone(new_player):
    player = new_player(**SMALL_PHONE)
    with serving(build_site(owner=Owner(logo=Image.new("RGBA", (300, 100), "red")))) as server:
        player.url = server.url
        deal = player.open("?deal=500000001").wait_for_menus().page.locator("#deal")
        assert deal.evaluate("deal => deal.scrollWidth <= deal.clientWidth")
        logo = player.page.locator("#owner img").bounding_box()
        assert logo["y"] + logo["height"] <= deal.bounding_box()["y"]
