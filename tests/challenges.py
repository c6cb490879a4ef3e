"""Results and challenges for tests."""

from klondike import Game
from klondike.formats.challenge_results import Result
from klondike.formats.challenges import Challenge
from klondike.formats.packing import checksum, pack_deal, pack_rules


def timed(game, moves=None, pace=2):
    """Its first moves, one every so many seconds."""
    played = game.moves[:moves]
    times = [pace * index for index in range(len(played))]
    return Game.from_transcript(game.deal, game.rules, " ".join(played), times)


def result_of(game, name="Ann", marks=0, began=1_798_000_000, game_id=None):
    seconds = max([0, *game.times()])
    return Result.of(checksum(game_id or name), game, began, seconds, marks).revised(name, 0)


def challenge_of(game, *results):
    return Challenge(pack_rules(game.rules), pack_deal(game.deal)).holding(list(results))
