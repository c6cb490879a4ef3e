"""Real mouse and touch events, each sent with one message to the browser."""

import time

# A double tap and a bounce both end sooner than this.
_DELIBERATE_S = 0.6
_HASTY_S = 0.07


class Hand:
    """Its events carry their own times, so that the machine's speed cannot join or part two taps.

    That clock runs ahead of the real one, so nothing else may point at the same page.
    """

    def __init__(self, page):
        self._devtools = page.context.new_cdp_session(page)
        self._seconds = 0

    def stroke(self, *points, by_touch=False, is_hasty=False):
        """Press at the first point, and let go at the last. With one point it is a tap."""
        # A mouse needs no event on its way, and each would wait for a frame.
        self.press(
            *(points if by_touch else points[:-1] or points), by_touch=by_touch, is_hasty=is_hasty
        )
        if by_touch:
            self.touch("touchEnd")
        else:
            self.mouse("mouseReleased", points[-1])

    def press(self, start, *way, by_touch=False, is_hasty=False):
        self._seconds = max(time.time(), self._seconds + (_HASTY_S if is_hasty else _DELIBERATE_S))
        send = self.touch if by_touch else self.mouse
        send("touchStart" if by_touch else "mousePressed", start)
        for point in way:
            send("touchMove" if by_touch else "mouseMoved", point)

    def mouse(self, kind, point):
        buttons = {"button": "left", "buttons": int(kind != "mouseReleased"), "clickCount": 1}
        self._send("Input.dispatchMouseEvent", kind, {"x": point[0], "y": point[1]} | buttons)

    def touch(self, kind, *points):
        touches = [{"x": x, "y": y} for x, y in points]
        self._send("Input.dispatchTouchEvent", kind, {"touchPoints": touches})

    def _send(self, method, kind, details):
        self._seconds += 0.02
        self._devtools.send(method, {"type": kind, "timestamp": self._seconds} | details)
