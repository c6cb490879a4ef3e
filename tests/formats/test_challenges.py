import itertools

import pytest

from klondike import BadInputError, Deal, Game, Rules
from klondike.formats.challenge_results import ASSISTED, LATER_TRY, PEEKED
from klondike.formats.challenges import challenge_link, read_challenge, write_challenge
from klondike.formats.continuations import read_continuation, write_continuation
from klondike.formats.imports import read_entries
from klondike.formats.links import sealed
from klondike.formats.names import pack_name, pack_numbers, tidy_name
from klondike.formats.saves import NewerFormatError, write_save
from tests.challenges import challenge_of, result_of, timed
from tests.games import EVERY_RULES, WON_GAMES, fixture, random_game, save_of, won_game

ADDRESS = "https://some-family.github.io/games/klondike-solitaire/"
WIN = timed(won_game())
LONGEST = max(WON_GAMES, key=lambda won: len(won["moves"]))
LONG_WIN = timed(Game.from_transcript(LONGEST["deal"], Rules(), LONGEST["moves"]), pace=3)


def opened(link):
    return read_challenge(link.partition("#challenge=")[2])


def places(challenge):
    return [(place, result.name) for place, result in challenge.table()]


def test_the_first_version_still_opens():
    invitation, one, three = [read_challenge(t) for t in fixture("challenges-1.txt").split()]
    assert (invitation.deal_number, invitation.rules, invitation.results) == (5, Rules(3), {})
    assert [one.game_of(each).moves for each in one.results.values()] == [["AS-F", "AH-F", "d"]]
    assert [(place, r.name, r.cards_up, r.seconds, r.marks) for place, r in three.table()] == [
        (1, "Ann", 52, 356, 0),
        (2, "Борис", 2, 4, PEEKED),
        (None, "さくら🌸", 52, 178, ASSISTED + LATER_TRY),
    ]
    save = read_continuation(fixture("continuations-1.txt").strip())
    assert (save.game_id, save.game.moves, save.elapsed_ms) == ("a1", ["AS-F", "AH-F"], 4500)


@pytest.mark.parametrize("seed", range(0, len(EVERY_RULES), 5))
def test_any_game_comes_back_with_its_times(seed):
    game = timed(random_game(seed, EVERY_RULES[seed]), pace=61)
    challenge = read_challenge(write_challenge(challenge_of(game, result_of(game))))
    (again,) = map(challenge.game_of, challenge.results.values())
    assert (again.moves, again.times(), again.rules) == (game.moves, game.times(), game.rules)


def test_one_game_fits_in_600_characters_with_every_time():
    link = challenge_link(ADDRESS, challenge_of(LONG_WIN, result_of(LONG_WIN)))
    assert len(link) < 600
    assert [each.times() for each in opened(link).results.values()] == [LONG_WIN.times()]


@pytest.mark.parametrize(("players", "limit"), [(1, 600), (6, 2000), (12, 3800)])
def test_long_games_and_names_lose_times_but_no_result(players, limit):
    game = Game.from_transcript(
        Deal.from_cards(LONG_WIN.deal.cards()), Rules(), LONG_WIN.transcript(), LONG_WIN.times()
    )
    results = [result_of(game, chr(0x3042 + at) * 24) for at in range(players)]
    link = challenge_link(ADDRESS, challenge_of(game, *results))
    assert len(link) < limit
    arrived = opened(link)
    assert [(r.name, r.standing()) for _, r in arrived.table()] == [
        (r.name, r.standing()) for _, r in challenge_of(game, *results).table()
    ]
    for result in arrived.results.values():
        assert result.stride > 1
        assert max(abs(a - b) for a, b in zip(result.times(), game.times(), strict=True)) <= 3


def test_the_order_is_cards_up_then_help_peeking_time_and_moves():
    detour = Game.from_transcript(1, Rules(), "AS-F AH-F d")
    results = [
        result_of(timed(won_game(), pace=3), "slow"),
        result_of(WIN, "fast"),
        result_of(WIN, "level", began=1_799_000_000),
        result_of(timed(won_game(), pace=1), "peeked", PEEKED),
        result_of(timed(won_game(), pace=0), "helped", ASSISTED),
        result_of(timed(detour, 2, 0), "short"),
        result_of(detour, "long"),
        result_of(timed(won_game(), pace=0), "again", LATER_TRY),
        result_of(timed(won_game(), pace=1), "slow", began=1_799_000_000, game_id="other"),
    ]
    assert places(challenge_of(WIN, *results)) == [
        *[(1, "fast"), (1, "level"), (3, "slow"), (4, "peeked"), (5, "helped")],
        *[(6, "short"), (7, "long"), (None, "again"), (None, "slow")],
    ]


def test_copies_of_a_result_merge_in_any_order():
    early, won = result_of(timed(WIN, 20)), result_of(WIN)
    named = won.revised("Anna", 1)
    tokens = set()
    for order in itertools.permutations([early.revised("A", 5), won, named, named.coarser()]):
        challenge = challenge_of(WIN)
        for result in order:
            challenge.add(result)
        tokens.add(write_challenge(challenge))
    assert tokens == {write_challenge(challenge_of(WIN, named))}


def test_a_link_cut_anywhere_says_so():
    short = timed(WIN, 5)
    token = write_challenge(challenge_of(short, result_of(short), result_of(short, "Bo")))
    for end in range(len(token)):
        with pytest.raises(BadInputError, match="cut short"):
            read_challenge(token[:end])
    assert len(read_challenge(token + ").").results) == 2


def with_field(index, text):
    fields = write_challenge(challenge_of(WIN, result_of(timed(WIN, 2)))).split("-")[1:-1]
    fields[index] = text
    return sealed(1, fields)


@pytest.mark.parametrize(
    ("token", "cause"),
    [
        (with_field(4, pack_numbers([1, 0, 0, 9, 52, 2, 1])), "does not agree"),
        (with_field(4, pack_numbers([1, 0, 0, 9, 2, 2001, 1])), "at most 2,000 moves"),
        (with_field(6, "zz"), "does not agree"),
        (with_field(7, "A9z"), "does not agree"),
        (with_field(5, pack_name("\x1b[31m")), "one line"),
        (with_field(5, pack_name("a\u202eb")), "one line"),
        (with_field(5, pack_name("a" * 25)), "at most 24"),
        (with_field(5, pack_numbers([0xD800])), "one line"),
        (with_field(0, "99ys"), "no rules"),
        (with_field(1, "1")[:-1] + "x", "damaged"),
        ("1-" * 6000, "too long"),
    ],
    ids=lambda value: value[-20:],
)
def test_what_is_not_true_is_refused_with_the_cause(token, cause):
    with pytest.raises(BadInputError, match=cause):
        read_challenge(token)


@pytest.mark.parametrize("read", [read_challenge, read_continuation])
def test_a_newer_link_says_so(read):
    with pytest.raises(NewerFormatError):
        read("2-what_ever")


def test_a_name_is_one_line():
    assert tidy_name("  Zoë\t\n <b>{x}\u202e ") == "Zoë <b>{x}"
    assert tidy_name("🌸" * 30) == "🌸" * 24


def test_the_commands_read_each_result_under_its_name():
    challenge = challenge_of(WIN, result_of(timed(WIN, 3), ""), result_of(WIN, "Zoë"))
    entries = read_entries(f"Beat this: <{challenge_link(ADDRESS, challenge)}>.")
    assert [(entry.name, len(entry.played)) for entry in entries] == [("Zoë", 179), (1, 3)]
    (entry,) = read_entries(challenge_link(ADDRESS, challenge_of(won_game(3))))
    assert (entry.name, entry.rules(Rules()).draw, entry.played) == (2, 3, [])


@pytest.mark.parametrize("seed", range(0, len(EVERY_RULES), 7))
def test_a_game_goes_to_another_device_whole(seed):
    game = random_game(seed, EVERY_RULES[seed])
    game.undo()
    marks = {"assisted": True, "peeked": True, "counted": seed % 2 == 0, "outdates": "5,"}
    save = save_of(game, elapsed_ms=61_234, played_at_ms=9, began_on="2026-12-26", **marks)
    assert write_save(read_continuation(write_continuation(save))) == write_save(save)
