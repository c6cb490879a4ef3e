"""The puzzles' wiring, in Chromium."""

from playwright.sync_api import expect

from klondike.formats.puzzles import CHOICE
from klondike.notation import DRAW
from klondike.ui.table.scene import target_pile
from tests.browser.player import PHONE
from tests.puzzles import SHIPPED


def test_a_linked_choice_is_missed_and_then_solved_by_tapping_the_stocks_cards(new_player):
    puzzle = next(each for each in SHIPPED if each.kind == CHOICE and DRAW in each.solution)
    player = new_player(reduced_motion="reduce", **PHONE).open("?puzzle=" + puzzle.id)
    title = player.page.locator("#panel-title")
    expect(player.page.locator("#panel-stock")).to_be_visible()
    assert player.shows(puzzle.game().position)
    player.play(puzzle.rival)
    expect(title).to_have_text("Not quite")
    player.press("Try again")
    for move in [move for move in puzzle.solution if move != DRAW]:
        in_stock = player.page.locator(f'#panel-stock [value="{move[:2]}"]:visible')
        if in_stock.count():
            in_stock.tap()
        player.drag(player.grip(move[:2]), player.spot(target_pile(move)))
    expect(title).to_have_text("Solved")
    player.press("Puzzles")
    expect(player.page.locator("#puzzle-link")).to_have_value(player.url + "?puzzle=" + puzzle.id)


def test_the_menu_leads_to_a_level_and_back_to_the_players_game(player):
    player.open("?deal=1").wait_for_menus().play("AS-F")
    table = player.table()
    player.choose("Puzzles")
    dialog = player.page.locator("#puzzles")
    dialog.get_by_label("Draw 3").check()
    dialog.get_by_role("button", name="Easy").click()
    first = next(puzzle for puzzle in SHIPPED if puzzle.draw == 3)
    assert player.shows(first.game().position)
    player.play(first.solution)
    expect(player.page.locator("#panel-title")).to_have_text("Solved")
    player.press("Back to my game")
    assert player.table() == table
    player.reload().choose("Puzzles")
    dialog.get_by_label("Draw 3").check()
    expect(dialog.get_by_role("button", name="Easy")).to_contain_text("Solved: 1 of")
