"""A challenge in words. A name goes into a slot as it is, and is never read as a sentence."""

from ..formats.challenge_results import ASSISTED, PEEKED
from .catalogue import joined, say
from .games import deal_text, rules_text
from .speech import move_made

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..formats.challenge_results import Result
    from ..formats.challenges import Challenge
    from ..game import Game


def challenge_title(challenge: "Challenge") -> str:
    return deal_text(challenge.deal_number) + " · " + rules_text(challenge.rules)


def rival_name(result: "Result") -> str:
    return result.name or say("A friend")


def own_name(result: "Result") -> str:
    return say("{name} (you)", name=result.name) if result.name else say("You")


def notes_text(result: "Result", *, is_ranked: bool) -> str:
    notes = [say("Won") if result.won else say("Not won")]
    notes += [say("Assisted")] if result.has(ASSISTED) else []
    notes += [say("Peeked")] if result.has(PEEKED) else []
    return " · ".join(notes + ([] if is_ranked else [say("Not a first try")]))


def invitation_text(rivals: "list[Result]", *, is_begun: bool) -> str:
    names = sorted({rival_name(each) for each in rivals})
    return joined(
        [
            say("A challenge from {names}.", names=names) if names else say("A challenge."),
            say("You had already begun this deal, so it is as you left it.")
            if is_begun
            else say("Only your first try is ranked."),
        ]
    )


def parting_lines(names: "list[str]", games: "list[Game]", shared: int) -> "list[str]":
    """Where two games part, and what each player did there."""
    if all([game.length == shared for game in games]):
        return [say("The two games have the same moves.")]
    lines = [say("The games part at move {number}.", number=shared + 1)]
    for name, game in zip(names, games):
        move = say("The game ended.")
        if shared < game.length:
            move = move_made(game.position_at(shared), game.move_at(shared), game.rules.draw)
        lines.append(say("{name}: {move}", name=name, move=move))
    return lines


def score_text(ahead: int, level: int, behind: int) -> str:
    return say(
        "Ahead: {ahead} · Behind: {behind} · Level: {level}",
        ahead=ahead,
        behind=behind,
        level=level,
    )
