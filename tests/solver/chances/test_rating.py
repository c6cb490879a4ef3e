"""A game's chances use only the seen cards, join up, and are the same in the browser."""

from functools import cache
from itertools import pairwise, permutations
from statistics import mean

import pytest

from klondike import Deal, Game, Rules
from klondike.protocol.chances import PLAY, STOCK, TURN, Estimate, Rate, Rating, Step
from klondike.protocol.stakes import CERTAIN, DOLLARS, LEAGUES, WINS, rules_of
from klondike.protocol.wire import History, decode, encode
from klondike.seen import Seen, unseen_cards, write_seen
from klondike.solver.chances.estimates import Estimator, mean_deal
from klondike.solver.chances.jobs import Jobs
from klondike.solver.coach.shuffles import reshuffled
from klondike.solver.hint.sketch import INDEX, Sketch
from klondike.solver.steps import run
from tests.solver.hint.play import table
from tests.wasm import run_on_wasm
from tools.content.players import played

VEGAS_1, VEGAS_3 = Rules(1, scoring="vegas"), Rules(3, scoring="vegas")
GAMES = [(15, Rules(1)), (6_000_036, Rules(3)), (15, VEGAS_1), (6_000_036, VEGAS_3)]


def rated(game):
    return run(Jobs().doing(Rate(History.of(game))))


def chance_of(position, rules):
    return run(Jobs().doing(Estimate(rules, write_seen(position)))).chance


@cache
def book_game(deal, rules):
    game = played("book", deal, rules)
    return game, rated(game)


def with_swaps(game, swaps, moves):
    deal = Deal.from_cards([swaps.get(card, card) for card in game.deal.cards()])
    return Game(deal, game.rules).branch(game.moves[:moves])


@pytest.mark.parametrize(("deal", "rules"), GAMES, ids=str)
def test_steps_join_up_and_give_each_positions_own_chance(deal, rules):
    game, rating = book_game(deal, rules)
    assert rating.steps[0].before == rating.start
    assert all(one.after == other.before for one, other in pairwise(rating.steps))
    assert {step.kind for step in rating.steps} == {PLAY, TURN, STOCK}
    assert len(rating.turns) == 21 - sum(game.position.hidden)
    for index in range(0, game.cursor + 1, 7):
        assert rating.chance_after(index) == chance_of(game.position_at(index), game.rules)
    assert decode(encode(rating)) == rating


@pytest.mark.parametrize(("deal", "rules"), GAMES, ids=str)
def test_cards_that_were_never_seen_make_no_difference(deal, rules):
    game, moves = book_game(deal, rules)[0], 6
    left = game.position_at(moves)
    assert left.stock[-1] in unseen_cards(left)
    swaps = dict(zip(unseen_cards(left), unseen_cards(reshuffled(left, 1))))
    assert rated(with_swaps(game, swaps, moves)) == rated(with_swaps(game, {}, moves))


@pytest.mark.parametrize(("deal", "rules"), GAMES, ids=str)
@pytest.mark.parametrize("which", [0, -1])
def test_a_cards_luck_averages_nothing_over_every_card_that_it_could_have_been(deal, rules, which):
    game, rating = book_game(deal, rules)
    turn = [step for step in rating.steps if step.card][which]
    cards = unseen_cards(game.position_at(turn.index - 1))
    others = [with_swaps(game, {turn.card: card, card: turn.card}, turn.index) for card in cards]
    chances = [chance_of(other.position, game.rules) for other in others]
    assert len(set(chances)) > 1
    assert turn.before == pytest.approx(sum(chances) / len(chances), abs=1)


def test_the_draft_has_the_same_chance_after_every_move():
    game, rating = book_game(*GAMES[1])
    draft = next(filter(None, Jobs().doing(Rate(History.of(game)))))
    assert (draft.luck, draft.skill, draft.done) == (None, None, 0)
    for index in range(game.cursor + 1):
        assert draft.chance_after(index) == rating.chance_after(index)


def test_a_game_that_is_left_keeps_its_chance_and_a_dead_one_has_none():
    game, rating = book_game(*GAMES[1])
    assert rating.chance_after(game.cursor) == 0
    unplayed = rated(Game(game.deal, game.rules))
    assert (unplayed.steps, unplayed.start) == ([], rating.start)
    assert 0 < unplayed.start < CERTAIN


def test_a_way_on_that_needs_a_take_back_has_a_chance_only_where_that_is_allowed():
    position = played("book", 3, Rules()).position
    assert chance_of(position, Rules()) > CERTAIN // 2
    assert chance_of(position, Rules(take_back=False)) == 0


@pytest.mark.parametrize("league", LEAGUES, ids=str)
def test_under_all_rules_a_game_that_is_over_is_worth_its_result(league):
    rules = rules_of(league, take_back=False)
    position = table("* | 9S", "5S", foundations=(13, 13, 13, 3), waste="4S")
    assert chance_of(position, rules) == pytest.approx(DOLLARS.worth(44) * league[2], rel=0.001)


def test_with_limited_passes_the_luck_is_the_deals_and_that_of_each_card_shown():
    game, rating = book_game(15, VEGAS_1)
    shown = [step for step in rating.steps if step.is_luck]
    assert len({step.card for step in shown}) == 45 - len(unseen_cards(game.position))
    assert rating.luck == rating.start - mean_deal(VEGAS_1) + sum(step.change for step in shown)
    assert rating.skill + rating.luck == pytest.approx((game.score + 52) / 260 * CERTAIN, abs=1)


def test_the_sampled_fans_of_draw_3_average_to_the_mean_over_every_fan():
    position = next(
        position
        for deal in range(1, 50)
        for game in [played("book", deal, VEGAS_3)]
        for position in map(game.position_at, range(game.cursor))
        if position.undrawn == 3
    )
    sketch, estimator = Sketch.of(Seen.of(position), VEGAS_3), Estimator(VEGAS_3)
    cards = [INDEX[card] for card in unseen_cards(position)][:5]
    fans = [run(estimator.estimating(sketch.with_drawn(list(f)))) for f in permutations(cards, 3)]
    means = [run(estimator.averaging_draws(sketch, list(order))) for order in permutations(cards)]
    assert len(set(fans)) > 1
    assert mean(means) == pytest.approx(mean(fans), abs=1)


def test_with_unlimited_passes_money_is_the_chance_and_what_a_loss_brings_back():
    game = book_game(15, Rules())[0]
    for position in map(game.position_at, range(0, game.cursor, 20)):
        chance, up = chance_of(position, Rules()), DOLLARS.worth(sum(position.foundations))
        least = chance + (CERTAIN - chance) * up // CERTAIN
        assert least - 2 <= chance_of(position, Rules(passes=0, scoring="vegas")) < CERTAIN


def test_the_luckiest_card_is_a_single_one_that_raised_the_chance():
    steps = [Step(STOCK, 1, 0, 90), Step(TURN, 2, 90, 50, "2C"), Step(STOCK, 3, 50, 70, "3C")]
    assert Rating(WINS, 0, 0, steps).luckiest == steps[2]
    assert Rating(WINS, 0, 0, steps).unluckiest == steps[1]
    assert Rating(WINS, 0, 0, steps[:2]).luckiest is None


SOURCE = """
from klondike import Game, Rules
from klondike.seen import Seen
from klondike.solver.chances.estimates import Estimator
from klondike.solver.chances.rating import rating
from klondike.solver.hint.sketch import Sketch
from klondike.solver.steps import run

for deal, rules, moves in {games}:
    game = Game.from_transcript(deal, rules, moves)
    rated = run(rating(game.deal, game.rules, game.moves[:2]))
    print(rated.start, rated.luck, [step.after for step in rated.steps])
    for index in range(game.cursor, 0, -9):
        sketch = Sketch.of(Seen.of(game.position_at(index)), game.rules)
        print(run(Estimator(game.rules).estimating(sketch)))
"""


def test_the_browsers_interpreter_gives_the_same_figures(capsys):
    source = SOURCE.format(games=[(*game, book_game(*game)[0].transcript()) for game in GAMES])
    exec(source, {})
    printed = capsys.readouterr().out
    assert len(set(printed.split())) > 20
    assert run_on_wasm(source) == printed
