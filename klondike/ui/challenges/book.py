"""The challenges that a player has met, kept as notes of progress, and the score against each name.

Notes are only ever added, so tabs, links and imports merge in any order.
"""

from ...errors import KlondikeError
from ...formats.challenges import Challenge, parse_challenge, write_challenge
from ...formats.names import pack_name, unpack_name
from ...formats.packing import checksum, pack_deal, pack_rules
from ...text.catalogue import say
from .cue import CHALLENGE, PLAYED_ON, challenge_key

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...deals import Deal
    from ...formats.challenge_results import Result
    from ...formats.work import Work
    from ...rules import Rules
    from ..coach.keeper import ProgressKeeper

_OWN = "entered"  # A result of the player's.
_FINAL = "final"  # One that playing on can no longer change.
_PLAYER, _NAME = "player", "name"


class Book:
    def __init__(self, progress: "ProgressKeeper") -> None:
        self._progress = progress

    @property
    def name(self) -> str:
        """What the player last called themselves."""
        try:
            return unpack_name(self._notes(_PLAYER).get(_NAME, ""))
        except KlondikeError:
            return ""

    def keep_name(self, name: str) -> None:
        if name != self.name:
            self._note(_PLAYER, _NAME, pack_name(name))

    def find(self, deal: "Deal", rules: "Rules") -> Challenge:
        """It has no results if nothing is kept of it."""
        key, notes = challenge_key(deal, rules), self._notes(CHALLENGE)
        kept = _merged([notes[name] for name in notes if name.startswith(key)])
        return kept or Challenge(pack_rules(rules), pack_deal(deal))

    def keep(self, challenge: Challenge) -> Challenge:
        """Add its results, and give back all that is kept of it."""
        key = challenge_key(challenge.deal, challenge.rules)
        kept = self.find(challenge.deal, challenge.rules)
        for result_id in sorted(challenge.results):
            result = challenge.results[result_id]
            if kept.add(result):
                token = write_challenge(challenge.holding([result]))
                self._note(CHALLENGE, key + checksum(token), token)
        return self.find(challenge.deal, challenge.rules)

    def listing(self) -> "Work[list[Challenge]]":
        """All of them, with the one that was last played first."""
        tokens: dict[str, list[str]] = {}
        for name, token in self._notes(CHALLENGE).items():
            tokens.setdefault(name[: -len(checksum(""))], []).append(token)
        found = []
        for key in tokens:
            challenge = _merged(tokens[key])
            if challenge and challenge.results:
                found.append((max([r.began for r in challenge.results.values()]), key, challenge))
            yield len(found) / len(tokens)
        return [challenge for _, _, challenge in sorted(found, reverse=True)]

    def own_results(self, challenge: Challenge) -> "list[Result]":
        """Best first."""
        own = self._notes(_OWN)
        return [result for _, result in challenge.table() if result.id in own]

    def rivals(self, challenge: Challenge) -> "list[Result]":
        """Best first."""
        own = self._notes(_OWN)
        return [result for _, result in challenge.table() if result.id not in own]

    def claim(self, result: "Result") -> None:
        self._mark(_OWN, result.id)

    def make_final(self, result: "Result") -> None:
        if not result.won:
            self._mark(_FINAL, result.id)

    def is_final(self, result: "Result") -> bool:
        return result.won or result.id in self._notes(_FINAL)

    def is_over(self, challenge: Challenge) -> bool:
        """Whether the player has ended a game of it, so that nothing can spoil it."""
        return any([self.is_final(result) for result in self.own_results(challenge)])

    def was_played_on(self, game_id: str) -> bool:
        return game_id in self._notes(PLAYED_ON)

    def scores(self, challenges: "list[Challenge]") -> "dict[str, list[int]]":
        """For each name, how often the player's first try was ahead, level and behind."""
        scores: dict[str, list[int]] = {}
        own, final = self._notes(_OWN), self._notes(_FINAL)
        for challenge in challenges:
            ranked = [(place, result) for place, result in challenge.table() if place]
            places = [at for at, r in ranked if r.id in own and (r.won or r.id in final)]
            for place, result in ranked if places else ():
                if result.name and result.id not in own:
                    side = 0 if places[0] < place else 1 if places[0] == place else 2
                    scores.setdefault(result.name, [0, 0, 0])[side] += 1
        return scores

    def _mark(self, kind: str, name: str) -> None:
        if name not in self._notes(kind):
            self._note(kind, name)

    def _note(self, kind: str, name: str, value: str = "") -> None:
        problem = say("Your challenges could not be stored.")
        self._progress.note(kind, name, value, problem=problem)

    def _notes(self, kind: str) -> "dict[str, str]":
        return self._progress.read().notes(kind)


def _merged(tokens: "list[str]") -> "Challenge | None":
    """A note that is damaged, or from a newer release, stays stored and is passed over."""
    parts = []
    for token in tokens:
        try:
            parts.append(parse_challenge(token))
        except KlondikeError:
            continue
    if not parts:
        return None
    merged = min(parts, key=lambda part: len(part.deal_code))  # A number, if any has it.
    for result in [result for part in parts for result in part.results.values()]:
        merged.add(result)
    return merged
