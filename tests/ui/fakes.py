"""Stand-ins for the browser: its clock, storage, window, worker and views."""

import collections
import datetime
import itertools
import json
import zlib

from klondike.protocol.wire import Ask, decode
from klondike.solver.schedule import Schedule
from klondike.ui.table.scene import COLUMNS, FOUNDATIONS, STOCK, WASTE, Geometry
from tests.stores import Disk

GEOMETRY = Geometry(
    {STOCK: (10, 10), WASTE: (120, 10)}
    | {pile: (340 + 110 * index, 10) for index, pile in enumerate(FOUNDATIONS)}
    | {pile: (10 + 110 * index, 180) for index, pile in enumerate(COLUMNS)},
    100,
    140,
    700,
)
NOON_MS = 1_798_286_400_000  # On 2026-12-26, in UTC.


class Area:
    """Storage. It refuses what would take it past `quota` characters."""

    def __init__(self):
        self.texts = {}
        self.quota = None
        self.is_full = False

    def size(self):
        return sum(len(key) + len(text) for key, text in self.texts.items())

    def fill(self):
        """Leave no room for anything to grow."""
        self.quota = self.size()

    def get(self, key):
        return self.texts.get(key)

    def set(self, key, text):
        growth = len(text) - len(self.texts[key]) if key in self.texts else len(key) + len(text)
        if self.quota is not None and growth > 0 and self.size() + growth > self.quota:
            self.is_full = True
            return False
        self.texts[key] = text
        return True

    def remove(self, key):
        self.texts.pop(key, None)

    def keys(self):
        return list(self.texts)


class Browser:
    """What all tabs share: the time and its zone, the storage, and which games are open.

    `database_ms` is how long IndexedDB takes to answer; with None it answers at once.
    """

    def __init__(self):
        self.time_ms = NOON_MS
        self.clock_error_ms = self.zone_hours = 0
        self.area = Area()
        self.disks = collections.defaultdict(Disk)
        self.database_ms = None
        self.numbers = itertools.count(1000)
        self.claims = {}


class Timer:
    def __init__(self, clock, action):
        self.clock, self.action, self.due = clock, action, None

    def start(self, delay_ms):
        self.due = self.clock.browser.time_ms + delay_ms

    def stop(self):
        self.due = None


class Clock:
    def __init__(self, browser):
        self.browser = browser
        self.timers = []

    def now_ms(self):
        return self.browser.time_ms + self.browser.clock_error_ms

    def date_of(self, time_ms):
        zone = datetime.timezone(datetime.timedelta(hours=self.browser.zone_hours))
        return datetime.datetime.fromtimestamp(time_ms / 1000, zone).date().isoformat()

    def timer(self, action):
        self.timers.append(Timer(self, action))
        return self.timers[-1]

    def run_timers(self, count):
        """Only the next few, whenever they are due."""
        for _ in range(count):
            timer = min([each for each in self.timers if each.due is not None], key=lambda t: t.due)
            self.browser.time_ms = max(self.browser.time_ms, timer.due)
            timer.stop()
            timer.action()

    def advance(self, milliseconds):
        end = self.browser.time_ms + milliseconds
        while due := [timer for timer in self.timers if timer.due is not None and timer.due <= end]:
            timer = min(due, key=lambda timer: timer.due)
            self.browser.time_ms = max(self.browser.time_ms, timer.due)
            timer.stop()
            timer.action()
        self.browser.time_ms = end


def pairs(query):
    return [tuple(pair.split("=", 1)) for pair in query.split("&") if pair]


class Page:
    def __init__(
        self,
        browser,
        tab_area,
        address,
        *,
        framed=False,
        reloaded=False,
        owners="",
        previewed_deal=0,
        early=(),
    ):
        query, mark, fragment = address.partition("#")
        self.browser, self.tab_area = browser, tab_area
        self.parameters, self.owners_parameters = pairs(query), pairs(owners)
        self.shown_parameters, self.hash = pairs(query), mark + fragment
        self.site_suffix = self.frame_suffix = ""
        self.is_framed, self.is_reloaded = framed, reloaded
        self.claimed = set(browser.claims.values())
        self.look = {}
        self.reloads = 0
        self.previewed_deal, self.early = previewed_deal, early
        self.shows_preview = True

    def area(self, *, for_tab):
        return self.tab_area if for_tab else self.browser.area

    def random_number(self):
        return next(self.browser.numbers)

    def dress(self, look):
        self.look = look

    def remove_preview(self, play):
        self.shows_preview = False
        for each in self.early:
            play(json.dumps(each))

    def fingerprint(self, save):
        return str(zlib.crc32(save.encode()))

    def claim(self, game_id):
        self.browser.claims[self] = game_id

    def is_claimed(self, game_id):
        return game_id in self.claimed

    def address(self):
        return "https://example.org/"

    def fragment(self):
        return self.hash

    def forget_fragment(self):
        self.hash = ""

    def forget_parameters(self, names):
        self.shown_parameters = [pair for pair in self.shown_parameters if pair[0] not in names]

    def shown_address(self):
        return "&".join("=".join(pair) for pair in self.shown_parameters) + self.hash

    def reload(self):
        self.reloads += 1


class Thread:
    """The real worker's schedule, which works only when told to."""

    def __init__(self):
        self.schedule = Schedule()
        self.sent = []
        self.is_broken = False

    def listen(self, receive, died):
        self.receive, self.die = receive, died

    def send(self, text):
        self.sent.append(text)
        self.schedule.accept(text)
        return not self.is_broken

    def stop(self, cause):
        assert cause in ("It ended.", "It fell silent.", "It cannot be reached."), cause
        self.schedule = Schedule()

    def jobs(self):
        return [message.job for message in map(decode, self.sent) if isinstance(message, Ask)]

    def work(self, until=lambda: False):
        """Deliver progress and answers until nothing is left to do, or `until()` holds."""
        while self.schedule.is_busy and not until():
            if reply := self.schedule.work(lambda: True):
                self.receive(reply)


class TableView:
    def __init__(self):
        self.scene = self.source = self.target = None
        self.marks = {}
        self.is_still = True
        self.geometry = GEOMETRY

    def measure(self):
        return self.geometry

    def on_resize(self, fit):
        self.fit = fit

    def is_motion_unwanted(self):
        return self.is_still

    def use_deal(self, deal):
        self.deal = deal

    def show(self, scene):
        self.scene = scene

    show_at_once = deal_out = show

    def show_stock(self, state):
        self.stock = state

    def raise_cards(self, spots):
        pass

    def displace(self, spots, dx, dy):
        pass

    def light(self, name, places):
        self.marks[name] = places

    def point(self, source, target):
        self.source, self.target = source, target


class StatusView(dict):
    """By the element's id, or by "id attribute"."""

    def write(self, name, text, attribute=""):
        self[f"{name} {attribute}".strip()] = text


class NoticesView(dict):
    """The text and the labels of each notice, by its key."""

    def add(self, key, text, labels, *, is_closable):
        self[key] = (text, labels)

    def remove(self, key):
        del self[key]


class PanelView:
    def __init__(self):
        self.hide()

    def show(self, title, text, buttons):
        self.is_open, self.title, self.text, self.buttons = True, title, text, buttons

    def show_timeline(self, timeline, spoken):
        self.timeline, self.spoken = timeline, spoken

    def hide(self):
        self.is_open, self.title, self.text, self.buttons = False, "", "", []
        self.timeline = None


class SpeechView:
    def __init__(self):
        self.heard, self.labels = [], {}

    def announce(self, text):
        self.heard.append(text)

    def label(self, pile, text):
        self.labels[pile] = text
