"""The page that has a tab's game in its frame."""

import json

from klondike.ui.embed import Guest


class Host:
    def __init__(self, tab):
        self.heard = []
        parts = (tab.page, tab.session, tab.stage, tab.settings, tab.events, tab.later.dealer)
        self._guest = Guest(lambda text: self.heard.append(json.loads(text)), *parts)
        self._guest.introduce(tab.problems)

    def send(self, name, **arguments):
        self._guest.obey(json.dumps({"source": "klondike", "version": 1, "type": name} | arguments))
