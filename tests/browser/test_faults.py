"""Whatever fails, the game plays on or a message helps."""

import pytest
from playwright.sync_api import expect

from klondike.site.assemble import PAGE

BLOCK_STORAGE = """for (const area of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, area, { get() { throw new DOMException("", "SecurityError"); } });
}"""
FILL_STORAGE = """() => {
  for (let size = 1 << 22, count = 0; size; ) {
    try { localStorage.setItem(`${count++}`, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""
START = "start.mpy.wasm"
# These three are what a host or a network does to a file.
MISHAPS = {
    "stall": lambda route: None,
    "half": lambda route: route.fulfill(body=(body := route.fetch().body())[: len(body) // 2]),
    "html": lambda route: route.fulfill(body="<h1>Log in</h1>", content_type="text/html"),
}


def failure(player):
    return player.wait_for("error").page.get_by_role("alert")


def test_a_bad_address_names_the_cause_as_text_and_deals_anyway(player):
    expect(player.open("?deal=<img src=x>é😀").notices).to_contain_text("<img src=x>é😀")
    assert player.notices.locator("img").count() == 0
    assert player.play("d").stat("moves") == "1"


def test_blocked_storage_says_so_and_plays_on(player):
    player.page.add_init_script(BLOCK_STORAGE)
    expect(player.open("?deal=1").notices).to_contain_text("storage is blocked")
    player.play("AS-F d").press("New game").press("Deal").press("Bring it back")
    assert player.stat("moves") == "2"
    expect(player.choose("Statistics").page.locator("#figures")).to_contain_text("Played")


def test_storage_that_fills_in_mid_game_says_so_and_keeps_the_last_save(player):
    player.open("?deal=1").play("AS-F").page.evaluate(FILL_STORAGE)
    expect(player.play("d d d d d d").notices).to_contain_text("storage is full")
    assert player.stat("moves") == "7"
    assert player.reload().table()["foundation-S"] == ["AS"]


def test_storage_that_is_wiped_in_mid_game_is_written_again(player):
    player.open("?deal=1").play("AS-F").page.evaluate("localStorage.clear()")
    assert player.play("d").open().stat("moves") == "2"


def test_hundreds_of_storage_errors_do_not_wear_out_the_interpreter(player):
    player.open("?deal=1").wait_for_menus()
    player.page.evaluate("Storage.prototype.setItem = () => { throw new DOMException(); }; 0")
    player.pile("stock").evaluate("stock => { for (let n = 0; n < 500; n++) stock.click(); }")
    expect(player.notices).to_contain_text("cannot be saved")
    assert player.stat("moves") == "500"


@pytest.mark.parametrize(
    "file", ["micropython.wasm", "micropython.js", "core.js", START, "page.css"]
)
def test_a_runtime_that_fails_to_load_gives_a_message(player, file):
    player.page.route("**/" + file, lambda route: route.fulfill(status=404))
    expect(failure(player.open(state="error"))).to_contain_text("not be loaded")
    player.page.unroute_all()
    player.press("Reload").wait_for("playing")
    player.errors.clear()


@pytest.mark.parametrize("kept", [4000, -1])
def test_a_bundle_that_is_cut_short_gives_a_message_and_is_not_run(player, kept):
    player.page.route("**/" + START, lambda route: route.fulfill(body=route.fetch().body()[:kept]))
    expect(failure(player.open(state="error"))).to_contain_text("not be loaded")
    assert any("cut short" in error for error in player.errors)
    player.errors.clear()


def test_a_script_that_the_host_adds_may_fail(player, site):
    added = '<script src="/missing.js"></script><script src="throws.js"></script></head>'
    page = site["index.html"].decode().replace("</head>", added)
    script = "Promise.reject(new Error('ad')); throw new Error('ad');"
    player.page.route(player.url, lambda route: route.fulfill(body=page, content_type="text/html"))
    player.page.route(
        "**/throws.js", lambda r: r.fulfill(body=script, content_type="text/javascript")
    )
    assert player.open().play("d").stat("moves") == "1"
    expect(player.page.locator("#failure")).to_be_hidden()
    assert len(player.errors) == 3
    player.errors.clear()


def test_a_browser_that_is_too_old_is_told_the_versions_that_the_readme_names(player):
    player.page.add_init_script("CSS.supports = () => false")
    versions = "Safari 16, Chrome 105, Samsung Internet 20 or Firefox 121"
    expect(failure(player.open(state="error"))).to_contain_text(
        "too old. The game needs " + versions
    )
    assert versions in " ".join((PAGE / "README.md").read_text("utf-8").split())


def test_a_page_opened_from_a_file_says_what_to_do(player):
    player.page.goto((PAGE / "index.html").as_uri())
    expect(failure(player)).to_contain_text("klondike serve")
    player.errors.clear()


@pytest.mark.parametrize(
    ("mishap", "part"), [("stall", "later"), ("half", "later"), ("html", "new_game")]
)
def test_when_a_part_fails_there_is_a_plain_deal_and_it_can_be_tried_again(player, mishap, part):
    page = player.page
    page.clock.install()
    page.route(f"**/parts/{part}.json", MISHAPS[mishap])
    assert player.open("?deal=1").play("AS-F").stat("moves") == "1"
    player.press("New game")
    if mishap == "stall":
        page.clock.fast_forward(11_000)
    expect(page.locator("#moves")).to_have_text("0")
    expect(player.notices).to_contain_text("could not be loaded")
    page.unroute_all(behavior="ignoreErrors")
    expect(player.press("Try again").press("New game").page.locator("#new-game")).to_be_visible()


def test_an_unexpected_error_gives_a_message_and_no_traceback(player):
    player.open("?deal=1").wait_for_menus()
    player.button("Menu").evaluate("button => { button.dataset.command = 'panel-choose:x'; }")
    expect(player.press("Menu").notices).to_contain_text("Something went wrong")
    assert "Traceback" not in player.page.content()
    assert player.play("AS-F").stat("moves") == "1"
    assert "ValueError" in player.errors.pop()


def test_a_worker_that_crashes_is_replaced(player):
    with player.page.expect_worker() as started:
        expect(player.open("?deal=1").choose("Can I still win?").notices).to_contain_text("Yes")
    with started.value.expect_event("close"):
        started.value.evaluate("setTimeout(() => { throw new Error('crash'); })")
    expect(player.play("AS-F").choose("Can I still win?").notices).to_contain_text("Yes")
    player.errors.clear()


@pytest.mark.parametrize(
    ("file", "mishap"),
    [("worker.js*", lambda route: route.abort()), ("worker.json", MISHAPS["half"])],
)
def test_a_worker_that_cannot_load_says_so_and_the_next_question_starts_afresh(
    player, file, mishap
):
    player.page.context.route("**/" + file, mishap)
    expect(player.open("?deal=1").press("Hint").notices).to_contain_text("solver stopped")
    player.page.context.unroute_all(behavior="wait")
    expect(player.play("AS-F").press("Hint").page.locator("[data-hint=source]")).to_be_visible()
    player.errors.clear()


def test_the_weights_for_limited_passes_come_only_when_needed_and_afresh_after_a_failure(player):
    player.page.context.route("**/weights.json", MISHAPS["half"])
    hinted = player.page.locator("[data-hint=source]")
    player.open("?deal=2").press("Hint")
    expect(hinted).to_be_visible()
    expect(player.open("?deal=2&scoring=vegas").press("Hint").notices).to_contain_text("stopped")
    player.page.context.unroute_all(behavior="wait")
    player.press("Hint")
    expect(hinted).to_be_visible()
    player.errors.clear()
