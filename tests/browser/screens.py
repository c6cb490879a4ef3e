"""A walk through every screen that needs no word of any language."""

from klondike import Game, Rules
from klondike.formats.links import write_link
from klondike.formats.saves import write_save
from klondike.site.assemble import PAGE
from tests.browser.situations import nearly_won
from tests.games import save_of, won_game
from tests.ui.coached import book_game

QUICK_TO_REVIEW = 15
REVIEW_IS_OVER = "#panel:not(:has(:is(#panel-title, button):has-text('%')))"
# A feature's command opens the dialog of the same name, so a new one joins the walk by itself.
DIALOGS = ["help"] + [
    name
    for markup in sorted((PAGE / "static/features").glob("*.html"))
    if f'<dialog id="{(name := markup.stem.replace("_", "-"))}"' in markup.read_text("utf-8")
]


def every_screen(player, query=""):
    """Yields the name of each screen while it shows."""
    page = player.page
    stored = {"game:b2:x": write_save(save_of(book_game(QUICK_TO_REVIEW), "b2")), "game:c3:x": "{"}
    player.store(stored).open_game(nearly_won(), address=f"?draw=2&{query}").wait_for_menus()
    yield "a bad address"
    player.run("pause").wait_for("paused")
    yield "paused"
    player.run("resume").run("can-win").page.wait_for_selector(".notice-actions")
    yield "a verdict"
    player.play(won_game().moves[-1:]).wait_for("won").page.wait_for_selector("#won[open]")
    yield "won"
    player.run("restart").run("hint").page.wait_for_selector("[data-hint]")
    yield "a hint"
    player.run("send-up")
    for dialog in DIALOGS:
        player.run(dialog).page.wait_for_selector(f"#{dialog}[open]")
        page.evaluate(
            "document.querySelectorAll('dialog[open] details').forEach(d => d.open = true)"
        )
        if dialog == "statistics":
            page.wait_for_selector("#recent li")
        yield dialog
    player.run("new-game:paste").page.fill("#own-deal-text", "5 7")
    page.locator("#deal-now").press("Enter")
    yield "a bad paste"
    link = write_link(Game.from_transcript(1, Rules(3, False, 3, "vegas"), "AS-F d"))
    player.run("close").page.evaluate(f"location.hash = 'game={link}'")
    page.wait_for_selector("html[data-mode=watch]")
    player.run("panel-step")
    yield "a shared game"
    player.run("review:game:b2:x").page.wait_for_selector("html[data-mode=review]")
    page.wait_for_selector(REVIEW_IS_OVER, timeout=120_000)
    page.wait_for_selector("#panel #summary-steps li", state="attached", timeout=120_000)
    page.wait_for_selector("#summary-text:not(:empty)", timeout=120_000)
    yield "a review"
    player.run("play-on").page.wait_for_selector("#panel-text:has-text('%')", timeout=120_000)
    yield "playing on from a review"
    page.locator("#panel-actions button:visible").last.press("Enter")
    page.wait_for_selector("html[data-mode=review]")
    page.wait_for_selector(REVIEW_IS_OVER, timeout=120_000)
    page.locator("#panel .primary").press("Enter")
    yield "the review's first choice"
    player.run("lessons:split-run").page.wait_for_selector("#lesson[open]")
    yield "a lesson"
    page.locator("#lesson .primary").press("Enter")
    yield "a lesson's position"
    player.run("puzzles:today").page.wait_for_selector("html[data-mode=puzzle]")
    yield "a puzzle"
    player.run("first-game").page.wait_for_selector("html:not([data-mode=puzzle]) [data-hint]")
    yield "the first game"
