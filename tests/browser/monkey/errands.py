"""What random actions would seldom reach. An errand is a generator that yields at each action."""

import functools

from klondike import Game
from klondike.formats.challenges import FRAGMENT, challenge_link, read_challenge
from klondike.protocol.exact import LOSS
from klondike.seen import Seen
from klondike.solver.chances.tutor import checking_move
from klondike.solver.exact.solving import solving
from klondike.solver.steps import run
from tests.browser.monkey.reach import (
    CHALLENGE_MADE,
    LAYOUTS,
    MISTAKE,
    REVIEW,
    RIVAL_WATCHED,
    RULES,
    WAYS,
    move_name,
    under,
)
from tests.challenges import challenge_of, result_of, timed

# Each of these would make moves, or keep the worker from what an errand waits for.
_QUIET = {"auto_safe": False, "tutor": False, "live_verdict": False, "letter_keys": True}
_MOST_STATES = 300
_MOST_TRIES = 3


def in_turn(chance):
    """Every errand, in a new order each time round."""
    errands = [functools.partial(move_in, way, layout) for way in WAYS for layout in LAYOUTS]
    errands += [functools.partial(blunder_and_win, rules) for rules in RULES]
    errands += [challenge_a_friend, answer_a_challenge]
    while True:
        yield from chance.sample(errands, len(errands))


def move_in(way, layout, monkey):
    """The layout stays, for the random actions that follow."""
    stock, size, is_left_handed = layout
    yield from _set(
        monkey, input=way, stock=stock, size=size == "large", left_handed=is_left_handed
    )
    counts, name = monkey.reach.counts, move_name(way, layout)
    before = counts[name]
    for count in range(1, 60):
        if counts[name] > before:
            return
        if count % 20 == 0:
            yield from _deal(monkey, _winnable(monkey, RULES[0]))
        moves = [move for move in monkey.game.legal_moves() if move != "d"]
        monkey.make(monkey.chance.choice(moves or ["d"]))
        yield


def blunder_and_win(rules, monkey):
    """Take a hint, be warned by the tutor, have the mistake reviewed, undo it, and win."""
    won, cursor, mistake = _with_a_mistake(monkey, rules)
    yield from _deal(monkey, won)
    yield from _see_a_hint(monkey)
    yield from _follow(monkey, won.moves[:cursor])
    yield from _set(monkey, tutor=True)
    yield from _follow(monkey, [*won.moves[:cursor], mistake])
    monkey.wait_to_see(under(rules, MISTAKE))
    for button in ("#notices button:text-is('Take it back')", "#redo"):
        monkey.press(button)
        yield
    monkey.player.run("review")
    for name in (REVIEW, "review's chart"):
        monkey.wait_to_see(under(rules, name))
    yield
    yield from _set(monkey)
    monkey.press("#undo")
    yield
    yield from _follow(monkey, won.moves)
    monkey.wait_to_see(under(rules, "end screen's chart"))
    yield


def challenge_a_friend(monkey):
    """The friend's answer is written here, from the link that the page made."""
    won = _winnable(monkey, monkey.chance.choice(RULES))
    yield from _deal(monkey, won)
    yield from _follow(monkey, won.moves[:10])
    monkey.open("challenge")
    monkey.page.fill("#challenge-name", "Monkey")
    sent = read_challenge(monkey.page.input_value("#challenge-link").partition(FRAGMENT)[2])
    assert [sent.game_of(each).moves for each in sent.results.values()] == [monkey.game.moves]
    monkey.reach.counts[CHALLENGE_MADE] += 1
    yield
    monkey.clear_the_table()
    sent.add(_friends_result(won))
    monkey.follow(challenge_link(monkey.player.url, sent))
    yield from _give_up_and_compare(monkey)


def answer_a_challenge(monkey):
    won = _winnable(monkey, RULES[0])
    yield from _set(monkey)
    monkey.follow(challenge_link(monkey.player.url, challenge_of(won, _friends_result(won))))
    monkey.wait_until(lambda: monkey.game.deal == won.deal and monkey.seen["mode"] == "play")
    yield
    yield from _follow(monkey, won.moves[:10])
    if not monkey.open("challenge").page.is_checked("#challenge-bar"):
        monkey.press("#challenge-bar")
        yield
    yield from _give_up_and_compare(monkey)


def go_for_a_win(monkey):
    """From the position on the table, in whatever layout, if the solver sees a way."""
    monkey.clear_the_table()
    game = monkey.game
    for move in run(solving(game.position, game.rules, _MOST_STATES)).moves:
        # Safe cards may go up by themselves, and then the line is left.
        if move not in monkey.game.legal_moves():
            return
        monkey.make(move)
        yield


def _winnable(monkey, rules):
    """A game that the solver has won."""
    while True:
        game = Game(monkey.chance.randrange(1, 10**9), rules)
        for move in run(solving(game.position, rules, _MOST_STATES)).moves:
            game.play(move)
        if game.won:
            return game


def _with_a_mistake(monkey, rules):
    """A won game, a place in it, and another move there that the tutor must warn of."""
    while True:
        won = _winnable(monkey, rules)
        for cursor in range(won.length - 1, won.length // 3, -1):
            position = won.position_at(cursor)
            for move in rules.legal_moves(position) if any(position.hidden) else ():
                is_lost = run(solving(rules.after(position, move), rules, 30)).verdict == LOSS
                if is_lost and run(checking_move(Seen.of(position), rules, move)):
                    return won, cursor, move


def _friends_result(won):
    return result_of(timed(won), "Friend", game_id=f"friend {won.deal.number}")


def _set(monkey, **settings):
    monkey.open("settings").fill(**_QUIET | settings)
    yield
    monkey.clear_the_table()


def _deal(monkey, game):
    rules = game.rules
    yield from _set(monkey)
    monkey.open("new-game").fill(
        difficulty="random",
        draw=rules.draw,
        scoring=rules.scoring,
        passes=rules.passes,
        take_back=True,
    )
    monkey.page.fill("#own-deal-text", str(game.deal.number))
    monkey.press("#deal-now")
    yield
    assert (monkey.game.deal, monkey.game.rules) == (game.deal, rules)


def _follow(monkey, moves):
    """Until they are made, or the game has finished by itself."""
    while monkey.game.cursor < len(moves) and not monkey.game.won:
        cursor = monkey.game.cursor
        for _ in range(_MOST_TRIES):
            monkey.make(moves[cursor], exactly=True)
            yield
            if monkey.game.cursor > cursor:
                break
            monkey.dismiss_notices()
        assert monkey.game.moves[cursor:][:1] == [moves[cursor]], f"{moves[cursor]} was not made."


def _see_a_hint(monkey):
    """A profile's first press only tells what a hint costs."""
    for _ in range(2):
        if "hint" not in monkey.seen["signs"]:
            monkey.press("#hint")
            monkey.wait_until(lambda: "hint.Advise" not in monkey.seen["questions"])
            yield


def _give_up_and_compare(monkey):
    monkey.wait_until(lambda: monkey.seen.get("dialog") == "challenge")
    if monkey.page.is_visible("#challenge-give-up"):
        monkey.press("#challenge-give-up")
    for name in ("challenge's results", "challenge's chart"):
        monkey.wait_to_see(name)
    yield
    monkey.press("#challenge-rows tr:not(.own) button")
    yield
    assert "Played by Friend" in monkey.page.text_content("#panel-text")
    monkey.reach.counts[RIVAL_WATCHED] += 1
