"""In how many lost positions of winnable deals the review names the move that lost."""

from __future__ import annotations

from collections import Counter

from klondike.protocol.exact import LOSS, WIN
from klondike.solver.coach.review import Reviewer
from klondike.solver.exact.solving import solving
from klondike.solver.steps import run
from tools.content.players import PLAYERS

from .games import new_parser, played, rules_from, share_of, taking_turns

_STATES = 20_000  # Five times the review's own budget.


def main() -> None:
    args = new_parser(__doc__, 30).parse_args()
    rules = rules_from(args)
    lost = close_calls = 0
    named: Counter[bool | None] = Counter()
    for player, number in taking_turns(tuple(PLAYERS), args.games):
        game = played(player, number, rules)
        if game.won or run(solving(game.position, rules, _STATES)).verdict != LOSS:
            continue
        if run(solving(game.position_at(0), rules, _STATES)).verdict != WIN:
            continue
        review = run(Reviewer(game).reviewing())
        lost += 1
        close_calls += any(finding.kind == "close" for finding in review.findings)
        if review.lost_at is not None:
            around = [game.position_at(review.lost_at + made) for made in (0, 1)]
            if [run(solving(each, rules, _STATES)).verdict for each in around] == [WIN, LOSS]:
                named[review.could_know] += 1
            else:
                print(f"Not confirmed on deal {number}, {player}: move {review.lost_at + 1}")
    print(f"Losing move named, and confirmed: {share_of(sum(named.values()), lost)}")
    print(f"Could have known: {named[True]}; could not: {named[False]}; unsettled: {named[None]}")
    print(f"Games with a close call: {close_calls}")


if __name__ == "__main__":
    main()
