"""Every feature mixed with every other, against a simple model of what the player has done."""

import functools
import itertools
import json

import pytest
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from klondike import Game, Rules
from klondike.formats.daily import daily_deal
from klondike.formats.daily_wins import finding_daily_wins
from klondike.formats.links import write_link
from klondike.formats.packing import rules_codes
from klondike.formats.records import Record
from klondike.formats.summary import summarising
from klondike.solver.exact.solving import solving
from klondike.solver.steps import run
from klondike.ui.address import Address
from klondike.ui.new_game import NewGame
from klondike.ui.results.export_import import ExportImport
from klondike.ui.session import Session
from klondike.ui.storage.shelf import Shelf
from klondike.ui.storage.store import Store
from tests.records import game as made_up
from tests.records import statistics_in
from tests.ui import fakes
from tests.ui.results.desk import exported, imported, visit

HOUR_MS = 3_600_000
DAY_MS = 24 * HOUR_MS
KINDS = [(draw, scoring) for draw in (1, 3) for scoring in ("standard", "vegas")]
OWN_RULES = {code for kind in KINDS for code in rules_codes(*kind)}
zones = st.sampled_from([13, 0, -11])
deals = st.sampled_from([1, 2, 3])
kinds = st.sampled_from([KINDS[0], *KINDS])


@functools.cache
def winning_line(number, rules, most_states=150):
    return run(solving(Game(number, rules).position, rules, most_states)).moves


class Played:
    """What the model knows of one game."""

    def __init__(self, save):
        self.kind = (save.game.rules.draw, save.game.rules.scoring)
        self.line = None
        self.ended_at = None
        self.won = self.assisted = False
        self.score = self.scored_at = 0

    def copy(self, save, acted_at):
        """An export holds a game that has not been left, so it is in the balance from then on."""
        if not self.won and acted_at >= self.scored_at:
            self.score, self.scored_at = save.game.score, acted_at

    def end(self, save, acted_at):
        """A win is for good. A loss keeps its first time, and the score that was played last."""
        if self.won:
            return
        if save.game.won or self.ended_at is None or acted_at < self.ended_at:
            self.ended_at = acted_at
        if acted_at >= self.scored_at:
            self.won, self.assisted = save.game.won, save.assisted
            self.score, self.scored_at = save.game.score, acted_at


class Evening(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.tabs = [visit("deal=1")]
        self.tab.settings.change({"carry_balance": True})
        self.tab.wait(1)
        self.games = {}
        self.acted_at = {}  # By a game's id and its moves, since two tabs may part ways.
        self.choice = KINDS[0]
        self.export = None
        self.actions = itertools.count(1)  # Their true order, whatever the clock says.
        self.on_time = set()

    @property
    def tab(self):
        return self.tabs[0]

    def _moved(self):
        save, now = self.tab.save, next(self.actions)
        game = self.games.setdefault(save.game_id, Played(save))
        game.line = save.game.transcript()
        self.acted_at[save.game_id, game.line] = now
        if save.game.won:
            game.end(save, now)

    def _left(self, save):
        if save.game.length:
            self.games[save.game_id].end(save, self.acted_at[save.game_id, save.game.transcript()])

    def _copied_the_shelf(self):
        for save in [tab.save for tab in self.tabs if tab.game.length]:
            acted_at = self.acted_at[save.game_id, save.game.transcript()]
            self.games[save.game_id].copy(save, acted_at)

    def _change_game(self, change):
        """`change` takes the tab, and returns the one that is in its place afterwards."""
        before = self.tab.save
        self.tabs[0] = change(self.tab).wait(0)
        if self.tab.save.game_id == before.game_id:
            return
        self._left(before)
        if self.tab.game.length and self.tab.save.game_id not in self.games:
            self._moved()
        if self.tab.later and self.tab.game.rules.scoring == "vegas":
            others = [game for key, game in self.games.items() if key != self.tab.save.game_id]
            balance = sum(game.score for game in others if game.kind[1] == "vegas")
            assert self.tab.later.balance.carried == balance

    @precondition(lambda self: "d" in self.tab.game.legal_moves())
    @rule()
    def move(self):
        self.tab.playing("d")
        self._moved()

    @rule()
    def win(self):
        game = self.tab.game
        line = winning_line(game.deal.number, game.rules)
        if line and not game.won:
            self.tab.wait(0.01).session.rewind(0)
            self.tab.session.play(line)
            self._moved()

    @precondition(lambda self: self.tab.later)
    @rule(deal=st.sampled_from(["1", "2", ""]), kind=st.none() | kinds)
    def new_game(self, deal, kind):
        choices = NewGame(self.tab.session, self.tab.settings, self.tab.later.dealer)
        choices.open()
        assert (choices.values["draw"], choices.values["scoring"]) == self.choice
        self.choice = kind or self.choice
        for name, value in zip(("draw", "scoring", "passes"), (*self.choice, 0), strict=True):
            choices.choose(name, value)
        self._change_game(lambda tab: choices.deal(deal) or tab)

    @precondition(lambda self: self.tab.later)
    @rule(index=st.integers(0, 3), is_only_a_look=st.booleans())
    def resume(self, index, is_only_a_look):
        own = self.tab.save.game_id
        keys = [key for key, fields in self.tab.later.unfinished.games() if fields["id"] != own]
        if keys:
            self._change_game(
                lambda tab: tab.later.unfinished.resume(keys[index % len(keys)]) and tab
            )
        if is_only_a_look:
            self._change_game(lambda tab: tab.run("restart"))

    @rule(deal=deals, kind=kinds)
    def follow_an_address(self, deal, kind):
        query = f"deal={deal}&draw={kind[0]}&scoring={kind[1]}&passes=unlimited"
        self._change_game(lambda tab: tab.go_to(query))

    @rule(deal=deals, moves=st.sampled_from(["", "d d"]))
    def follow_a_link(self, deal, moves):
        def follow(tab):
            tab = tab.go_to("#game=" + write_link(Game.from_transcript(deal, Rules(), moves)))
            return tab.run("panel-step").press("Take over") if moves else tab

        self._change_game(follow)

    @rule()
    def play_the_daily_deal(self):
        self._change_game(lambda tab: tab.go_to("daily=today"))
        today = self.tab.clock.date_of(self.tab.clock.now_ms())
        assert self.tab.game.deal.number == daily_deal(today, self.choice[0])

    @rule()
    def pass_midnight(self):
        local_ms = self.tab.clock.now_ms() + self.tab.browser.zone_hours * HOUR_MS
        self.tab.browser.time_ms += DAY_MS - local_ms % DAY_MS + 1000

    @rule(hours=zones)
    def fly(self, hours):
        self.tab.browser.zone_hours = hours

    @rule(hours=st.sampled_from([1, 24]), is_between_two_games=st.booleans())
    def put_the_clock_back(self, hours, is_between_two_games):
        if is_between_two_games:
            self._change_game(lambda tab: tab.begin(1))
            self.win()
        self.tab.browser.clock_error_ms -= hours * HOUR_MS
        if is_between_two_games:
            self._change_game(lambda tab: tab.begin(2))
            self.move()
            self._change_game(lambda tab: tab.begin(3))

    @precondition(lambda self: self.tab.later)
    @rule(is_paused_over_midnight=st.booleans(), next_zone=zones)
    def win_todays_deal(self, is_paused_over_midnight, next_zone):
        today = self.tab.clock.date_of(self.tab.clock.now_ms())
        self._change_game(lambda tab: tab.begin(daily_deal(today, 1)))
        self.move()
        if is_paused_over_midnight:
            self.tab.run("pause")
            self.pass_midnight()
            self.tab.run("resume")
        self.tab.session.rewind(0)
        self.tab.session.play(winning_line(daily_deal(today, 1), Rules(), 100_000))
        self._moved()
        self.on_time.add(today)
        self.fly(next_zone)

    @precondition(lambda self: self.tab.later)
    @rule(first=st.integers(0, 5))
    def close_the_page_during_imports(self, first):
        for steps in range(first, first + 3):
            self._close_the_page_during_an_import(steps)

    def _close_the_page_during_an_import(self, steps):
        name = f"x{next(self.actions)}"
        games = [made_up(f"{name}n{n}", 1, "l", "10yw", deal=99).line for n in range(2)]
        progress = f"progress 2\nlesson {name} 1"
        text = json.dumps({"format": 2, "settings": {}, "games": games, "progress": progress})
        self.tab.run("statistics").wait(0).browser.database_ms = 1
        self.tab.transfer.import_file(len(text), lambda loaded: loaded(iter([text])))
        self.tab.clock.run_timers(steps)
        self.tab.browser.database_ms = None
        self.reload(is_later_missing=False)
        arrived = self.tab.wait(0).later.ledger.statistics.find_all([f"{name}n0", f"{name}n1"])
        assert len(arrived) == (2 if f" {name} " in self.tab.later.progress.exported() else 0)
        if arrived:
            self._copied_the_shelf()

    @rule(is_later_missing=st.booleans())
    def reload(self, is_later_missing):
        before = self.tab.save
        self.tabs[0] = self.tab.reloaded(failing=["later"] if is_later_missing else [])
        assert (self.tab.save.game_id, self.tab.game.moves) == (before.game_id, before.game.moves)

    @precondition(lambda self: not self.tab.later)
    @rule()
    def deal_without_the_later_part(self):
        self._change_game(lambda tab: tab.run("new-game"))

    @rule(address=st.sampled_from(["", "deal=3&draw=1&scoring=standard"]))
    def turn_to_the_other_tab(self, address):
        if len(self.tabs) == 1:
            self.tabs.append(self.tab.beside(address))
        self.tabs.reverse()

    @precondition(lambda self: self.tab.later)
    @rule()
    def export_or_import_an_older_export(self):
        if self.export is None:
            self.export = exported(self.tab)
        else:
            assert "Imported 0" in imported(self.tab, self.export)
        self._copied_the_shelf()

    @precondition(lambda self: self.tab.later and "d" in self.tab.game.legal_moves())
    @rule(wins=st.booleans())
    def play_on_with_a_full_store(self, wins):
        self.tab.browser.area.quota = 0
        self.move()
        assert "storage is full" in self.tab.notice_text()
        if wins:
            self.win()
        self._change_game(lambda tab: tab.begin(2))
        self.tab.browser.area.quota = None
        self.move()

    @precondition(lambda self: self.tab.later and not self.tab.game.won)
    @rule()
    def lose_the_worker(self):
        was_assisted = self.tab.save.assisted
        self.tab.run("can-win").thread.die()
        assert "solver stopped" in self.tab.notice_text()
        assert self.tab.save.assisted == was_assisted

    @rule()
    def rest(self):
        self.tab.wait(7)

    @invariant()
    def all_agrees_with_the_model(self):
        for tab in self.tabs:
            tab.follow_other_tabs()
            assert (tab.settings["draw"], tab.settings["scoring"]) == self.choice
        stored = statistics_in(Store(self.tab.browser.area), self.tab.disk)
        self._check_that_no_game_is_lost(stored)
        self._check_that_each_is_counted_once(stored)
        self._check_streaks(stored)
        wins = run(finding_daily_wins(stored, 1)) if self.on_time else None
        assert [date for date in self.on_time if not wins.is_on_time(date)] == []

    def _check_that_no_game_is_lost(self, stored):
        shelved = {(fields["id"], fields["moves"]) for _, fields in self.tab.shelf.games()}
        for key, game in self.games.items():
            if game.won:
                assert run(stored.fetching_plays(key))
            elif (key, game.line) not in shelved:
                assert game.line in [each.transcript() for each in run(stored.fetching_plays(key))]

    def _check_that_each_is_counted_once(self, stored):
        lines = []
        run(stored.visiting(lines.append, OWN_RULES))
        counted = [(record.game_id, record.won, record.score) for record in map(Record, lines)]
        ended = [(key, game.won, game.score) for key, game in self.games.items() if game.ended_at]
        assert sorted(counted) == sorted(ended)

    def _check_streaks(self, stored):
        for kind in {game.kind for game in self.games.values()}:
            streak = best = 0
            ended = [game for game in self.games.values() if game.kind == kind and game.ended_at]
            for game in sorted(ended, key=lambda game: game.ended_at):
                streak = streak + (not game.assisted) if game.won else 0
                best = max(best, streak)
            summary = run(summarising(stored, *kind))
            assert (summary.streak, summary.best_streak) == (streak, best)


def play_evenings(count):
    limits = settings(
        max_examples=count,
        stateful_step_count=25,
        deadline=None,
        database=None,
        phases=[Phase.generate],
        report_multiple_bugs=False,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(seed(1)(lambda: Evening()), settings=limits)


def test_no_game_is_lost_or_counted_twice_and_the_players_choices_stand():
    play_evenings(60)


def an_address_ends_no_game(monkeypatch):
    monkeypatch.setattr(fakes.Page, "is_claimed", lambda *_: True)
    monkeypatch.setattr(Shelf, "tab_game_id", "")


def a_look_at_an_old_game_moves_its_loss(monkeypatch):
    enter = Session.enter_result

    def enter_as_of_now(self, save, *outcome):
        save.played_at_ms = self.stamp()
        return enter(self, save, *outcome)

    monkeypatch.setattr(Session, "enter_result", enter_as_of_now)
    monkeypatch.setattr(
        Record, "merged", lambda *two: max(two, key=lambda one: (one.won, one.line))
    )


def a_friends_rules_become_the_players(monkeypatch):
    monkeypatch.setattr(Address, "choices", lambda self, is_owners: self.look | self.rules)


def a_full_store_drops_what_it_refuses(monkeypatch):
    monkeypatch.setattr(Store, "keep", Store.set)


def a_games_date_is_read_in_todays_time_zone(monkeypatch):
    clocks, make = [], fakes.Clock.__init__
    monkeypatch.setattr(fakes.Clock, "__init__", lambda *own: clocks.append(own[0]) or make(*own))
    monkeypatch.setattr(Record, "began_on", property(lambda r: clocks[-1].date_of(r.began_at_ms)))


def a_game_begins_at_its_end_less_its_playing_time(monkeypatch):
    enter = Session.enter_result

    def enter_with_a_guess(self, save, *outcome):
        save.began_on = self._clock.date_of(self._clock.now_ms() - save.elapsed_ms)
        return enter(self, save, *outcome)

    monkeypatch.setattr(Session, "enter_result", enter_with_a_guess)


def the_system_clock_orders_the_games(monkeypatch):
    monkeypatch.setattr(Store, "next_time", lambda _, now_ms: now_ms)


def an_import_is_two_writes(monkeypatch):
    monkeypatch.setattr(ExportImport, "is_unfinished", lambda _: False)


@pytest.mark.parametrize(
    "put_back",
    [
        a_games_date_is_read_in_todays_time_zone,
        a_game_begins_at_its_end_less_its_playing_time,
        the_system_clock_orders_the_games,
        an_import_is_two_writes,
        an_address_ends_no_game,
        a_look_at_an_old_game_moves_its_loss,
        a_friends_rules_become_the_players,
        a_full_store_drops_what_it_refuses,
    ],
)
def test_a_known_fault_is_caught_when_it_is_put_back(monkeypatch, put_back):
    put_back(monkeypatch)
    with pytest.raises(AssertionError):
        play_evenings(300)
