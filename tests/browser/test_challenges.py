"""Separate browser profiles that share nothing but links."""

import json

from playwright.sync_api import expect

from tests.browser.player import PHONE
from tests.browser.situations import nearly_won
from tests.games import won_game

MOVES = won_game().moves
NAME = "<i>Ann</i> 🌸"
# Chromium on Linux has no share sheet.
SHARE_SHEET = """navigator.canShare = () => true;
navigator.share = async ({ url, files }) => { window.shared = url ?? await files[0].text(); };"""


def link_under(player, name):
    player.page.fill("#challenge-name", name)
    player.page.press("#challenge-name", "Tab")
    return player.page.input_value("#challenge-link")


def follow(player, link):
    assert link.startswith(player.url + "#")
    player.page.goto(link)
    return player


def expect_names(player, names):
    expect(player.page.locator("#challenge[open] tbody bdi")).to_have_text(names)


def test_three_players_pass_a_challenge_round(new_player):
    ann, cy = new_player(reduced_motion="reduce"), new_player(reduced_motion="reduce")
    bo = new_player(reduced_motion="reduce", locale="de-DE", **PHONE)

    ann.open_game(nearly_won(), elapsed_ms=90_000).wait_for_menus().play(MOVES[-1:])
    ann.page.locator("#won").get_by_role("button", name="Challenge a friend").click()
    link = link_under(ann, NAME)
    assert len(link) < 600
    ann.press("QR code")
    expect(ann.page.locator("#challenge-qr")).to_be_visible()

    bo.page.add_init_script(SHARE_SHEET)
    follow(bo, link)
    expect(bo.page.locator("#rival-name")).to_have_text(NAME)
    assert (bo.stat("moves"), bo.stat("rival")) == ("0", "0")
    bo.wait_for("playing").wait_until_still().play(MOVES[:4]).reload()
    bo.page.tap("#rival [data-command=challenge]")
    expect(bo.page.locator("#challenge-waiting")).to_contain_text(NAME)
    expect(bo.page.locator("#challenge-table")).to_be_hidden()
    bo.page.tap("#challenge-give-up")
    bo.page.fill("#challenge-name", "Борис")
    bo.page.tap("#challenge-send")
    link = bo.page.wait_for_function("() => window.shared").json_value()
    bo.page.close()

    cy.open().wait_for_menus()
    cy.run("new-game:paste").page.fill("#own-deal-text", f"Beat us: {link}!")
    cy.page.click("#deal-now")
    expect(cy.page.locator("#rival")).to_be_visible()
    cy.wait_for("playing").wait_until_still().play(MOVES[:3]).choose("Share")
    cy.press("Challenge a friend").page.click("#challenge-give-up")
    cy.page.select_option("#challenge-other", label="Борис")
    expect(cy.page.locator("#challenge-parting")).to_contain_text("The games part at move 4.")
    expect(cy.page.locator("#challenge-chart path[d^=M]")).to_have_count(2)
    link = link_under(cy, "Cy")

    follow(ann.press("Close"), link)
    expect_names(ann, [NAME + " (you)", "Борис", "Cy"])
    ann.press("Watch: Борис")
    expect(ann.page.locator("html")).to_have_attribute("data-mode", "watch")
    ann.press("Results").page.click("#challenge-all")
    expect(ann.page.locator("#challenges-scores small")).to_have_text(
        ["Ahead: 1 · Behind: 0 · Level: 0"] * 2
    )


def test_a_game_and_then_the_record_go_to_another_device(new_player):
    phone, desk = new_player(reduced_motion="reduce", **PHONE), new_player()
    phone.page.add_init_script(SHARE_SHEET)
    phone.open_game(nearly_won(5), elapsed_ms=600_000).wait_for_menus().choose("Share")
    phone.press("Continue on another device")
    expect(phone.page.locator("#continue-qr")).to_be_visible()
    phone.page.press("#send-record", "Enter")
    file = phone.page.wait_for_function("() => window.shared").json_value()
    assert len(json.loads(file)["games"]) == 1

    # As the system hands an installed game the file that it was opened for.
    desk.page.add_init_script(
        "Object.defineProperty(window, 'launchQueue', "
        "{ value: { setConsumer(consumer) { window.launch = consumer; } } })"
    )
    follow(desk, phone.page.input_value("#continue-link"))
    expect(desk.notices).to_contain_text("Your game goes on here.")
    assert desk.wait_for_menus().shows(nearly_won(5).position)
    assert (desk.saved().game_id, desk.stat("time")[:3]) == ("a1", "10:")
    desk.page.evaluate(
        "text => launch({ files: [{ getFile: async () => new File([text], 'a.txt') }] })", file
    )
    expect(desk.page.locator("#transfer-result")).to_contain_text("Imported 0 new results")


def test_a_challenge_that_is_still_being_read_gives_way_to_a_later_dialog(player):
    player.open_game(nearly_won()).wait_for_menus().play(MOVES[-1:])
    for name in ("settings", "challenge"):
        expect(player.run(name).page.locator(f"#{name}")).to_be_visible()
    player.run("close").page.evaluate("""() => {
      for (const command of ["challenge", "settings"]) {
        document.querySelector(`[data-command=${command}]`).click();
      }
    }""")
    player.page.wait_for_timeout(500)
    assert player.page.evaluate("document.querySelector(':modal')?.id") == "settings"
