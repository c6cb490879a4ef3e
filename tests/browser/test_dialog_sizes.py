"""Every dialog in every language: in large size, with 200% text, and at 400% zoom."""

from playwright.sync_api import expect

from klondike.formats.saves import write_save
from klondike.ui.storage.settings import LANGUAGES
from tests.browser.screens import DIALOGS
from tests.browser.situations import nearly_won
from tests.games import save_of, won_game

# The window's size, the browser's text size, and the game's own.
TIGHTEST = {
    "200% text": ((360, 640), 32, "normal"),
    "400% zoom": ((320, 200), 16, "large"),
}
# These are roomier, and are tried only in the two languages with the longest labels.
ROOMIER = {"large": ((375, 667), 16, "large"), "on its side": ((667, 375), 16, "normal")}
# Each dialog, and the command that opens it.
OPENERS = {name: name for name in DIALOGS} | {"lesson": "lessons:split-run", "won": "close"}

FAULTS = """async ([id, command, isLarge]) => {
  // Each opening restyles all that lies behind a modal dialog, and most of that is cards.
  const cards = document.getElementById("cards");
  cards.hidden = id !== "won";
  const opener = document.body.appendChild(document.createElement("button"));
  opener.dataset.command = command;
  opener.click();
  opener.remove();
  while (!document.getElementById(id)?.open) await new Promise((done) => setTimeout(done, 10));
  const [dialog, faults] = [document.getElementById(id), []];
  const all = (selector) => [...dialog.querySelectorAll(selector)]
    .filter((each) => each.checkVisibility({ visibilityProperty: true }))
    .filter((each) => !each.closest(".unseen"));
  const name = (each) => (each.name || each.textContent.trim() || each.id).slice(0, 30);
  for (const fold of dialog.querySelectorAll("details")) fold.open = true;
  for (const each of [dialog, ...all(".body, .foot, button, label, .tiles div, li")]) {
    if (each.scrollWidth > each.clientWidth + 1) faults.push(`too wide: ${name(each)}`);
  }
  for (const each of all(":not(option, textarea)")) {
    for (const text of [...each.childNodes].filter((node) => node.data?.trim())) {
      const size = parseFloat(getComputedStyle(each).fontSize);
      if (isLarge && size < 16) faults.push(`small: ${text.data}`);
      for (const word of text.data.matchAll(/[\\p{sc=Latin}\\p{sc=Cyrillic}]+/gu)) {
        const range = new Range();
        range.setStart(text, word.index);
        range.setEnd(text, word.index + word[0].length);
        const tops = [...range.getClientRects()].map(({ top }) => top);
        if (Math.max(...tops) - Math.min(...tops) > 4) faults.push(`broken: ${word[0]}`);
      }
    }
  }
  for (const control of all("button, select, input, summary, textarea")) {
    control.scrollIntoView({ block: "center" });
    const { left, top, width, height } = control.getBoundingClientRect();
    const hit = document.elementFromPoint(left + width / 2, top + height / 2);
    if (!control.contains(hit)) faults.push(`out of reach: ${name(control)}`);
    const target = (control.closest("label") ?? control).getBoundingClientRect();
    // Seven days of 48 px do not fit in 320.
    const least = control.closest("#days") && innerWidth < 360 ? 40 : 48;
    const side = Math.min(target.width, target.height);
    if (isLarge && side < least - 0.1) faults.push(`tiny: ${name(control)}`);
  }
  cards.hidden = true;
  return [...new Set(faults)];
}"""


def test_every_control_is_within_reach_and_no_word_is_broken(player):
    page = player.page
    player.store({"game:b2:x": write_save(save_of(nearly_won(9), "b2"))})
    player.open_game(nearly_won()).wait_for_menus().play(won_game().moves[-1:]).wait_for("won")
    devtools = page.context.new_cdp_session(page)
    faults = []
    for tag in LANGUAGES:
        player.run("settings").page.select_option("#settings [name=lang]", tag.lower())
        expect(page.locator("html")).to_have_attribute("lang", tag)
        sizes = TIGHTEST | (ROOMIER if tag in ("de", "ru") else {})
        for size_name, ((width, height), text_px, size) in sizes.items():
            page.set_viewport_size({"width": width, "height": height})
            devtools.send("Page.setFontSizes", {"fontSizes": {"standard": text_px}})
            page.evaluate("(size) => { document.documentElement.dataset.size = size; }", size)
            for name, command in OPENERS.items():
                found = page.evaluate(FAULTS, [name, command, size == "large"])
                faults += [f"{tag}, {size_name}, {name}: {fault}" for fault in found]
    assert not faults, "\n".join(faults)
