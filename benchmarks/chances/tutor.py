"""How many of the tutor's warnings are right, and how many costly moves it catches.

What a move costs is measured by the hint's network in C++, which the tutor's play-outs do not use.
With limited passes or for money, the hint itself measures it, and only for the warnings.
"""

from __future__ import annotations

import tempfile
from pathlib import Path

from benchmarks.review import cost as cost_by_hint
from benchmarks.review import report_costs
from klondike import Game, Rules
from klondike.notation import DRAW
from klondike.seen import Seen
from klondike.solver.chances.estimates import after_move
from klondike.solver.chances.tutor import checking_move
from klondike.solver.coach.survey import listing_forks
from klondike.solver.hint.sketch import Sketch
from klondike.solver.lines import Action, actions_of
from klondike.solver.steps import run
from tools.content.players import PLAYERS
from tools.train.network import compile_selfplay
from tools.train.playouts import SOURCE, TO_THE_END, Sample, shares_won

from .games import new_parser, played, rules_from, share_of, taking_turns

_REAL, _COSTLY = 0.05, 0.2
# Every move gets a rough measure, and one that may be costly a fine one.
_ROUGH_TRIES, _ROUGH_TURNS, _MAY_BE_COSTLY = 24, 0, 0.1
_FINE_TRIES = 400
_HINT_TRIES = 64
_MORE_GAMES = 3  # Costly moves are rare, so they are looked for in more games.


def forks_of(game: Game) -> list[Action]:
    actions = actions_of(game.position_at(0), game.rules, game.moves)
    return [actions[fork.index] for fork in run(listing_forks(game))]


def costs(
    program: Path, rules: Rules, actions: list[Action], tries: int, turns: int
) -> list[float]:
    samples = []
    for action in actions:
        before = Sketch.of(Seen.of(action.before), rules)
        drew = action.move == DRAW
        after = Sketch.of(Seen.of(action.after), rules) if drew else after_move(before, action.move)
        samples += [Sample(before, rules.take_back), Sample(after, rules.take_back)]
    shares = shares_won(program, rules.draw, samples, tries, turns, 1)
    return [before - after for before, after in zip(shares[::2], shares[1::2])]


def is_warned(action: Action, rules: Rules) -> bool:
    return bool(run(checking_move(Seen.of(action.before), rules, action.move)))


def check_by_hint(games: list[Game]) -> None:
    rules, found = games[0].rules, []
    actions = [action for game in games for action in forks_of(game)]
    for action in actions:
        if warning := run(checking_move(Seen.of(action.before), rules, action.move)):
            found.append(cost_by_hint(action.before, rules, warning, _HINT_TRIES))
    print(f"{len(found)} warnings, at {len(actions)} forks of {len(games)} games")
    if found:
        report_costs("Warnings", found, rules)


def main() -> None:
    args = new_parser(__doc__, 12).parse_args()
    rules = rules_from(args)
    if args.passes or args.vegas:
        check_by_hint([played(*turn, rules) for turn in taking_turns(tuple(PLAYERS), args.games)])
        return
    turns = taking_turns(tuple(PLAYERS), args.games * _MORE_GAMES)
    games = [forks_of(played(player, number, rules)) for player, number in turns]
    few = games[: len(games) // _MORE_GAMES]
    with tempfile.TemporaryDirectory() as scratch:
        program = compile_selfplay(Path(scratch), SOURCE)
        warned = [action for forks in few for action in forks if is_warned(action, rules)]
        right = [cost >= _REAL for cost in costs(program, rules, warned, _FINE_TRIES, TO_THE_END)]
        print(
            f"Warnings in {len(few)} games that cost 5 points: {share_of(sum(right), len(right))}"
        )
        actions = [action for forks in games for action in forks]
        rough = costs(program, rules, actions, _ROUGH_TRIES, _ROUGH_TURNS)
        actions = [action for action, cost in zip(actions, rough) if cost >= _MAY_BE_COSTLY]
        fine = costs(program, rules, actions, _FINE_TRIES, TO_THE_END)
    caught = [is_warned(action, rules) for action, cost in zip(actions, fine) if cost >= _COSTLY]
    print(f"Moves in {len(games)} games that cost 20, and are caught:", end=" ")
    print(share_of(sum(caught), len(caught)))


if __name__ == "__main__":
    main()
