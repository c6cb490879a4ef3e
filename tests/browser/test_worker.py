"""static/worker.js in a real browser, spoken to directly."""

import json

import pytest

from klondike import Deal, Game, Rules

START = """
async ([folder, files, requests]) => {
  const base = new URL(folder, location).href;
  const worker = new Worker(base + "static/worker.js", { type: "module" });
  window.replies = [];
  window.send = (request) => worker.postMessage(JSON.stringify(request));
  worker.onmessage = ({ data }) => replies.push(JSON.parse(data));
  worker.postMessage({
    interpreter: base + "static/vendor/micropython/micropython.js",
    files: Object.fromEntries(files.map((file) => [file.replace(/txt$/, "py"), base + file])),
  });
  requests.forEach(send);
}
"""


def solve_request(request_id, number, rules, **fields):
    cards = " ".join(Deal.numbered(number).cards())
    request = {"id": request_id, "job": "solve", "rules": rules.options(), "cards": cards}
    return request | {"moves": ""} | fields


@pytest.fixture
def page(new_context, url):
    opened = new_context().new_page()
    opened.goto(url)
    return opened


@pytest.fixture
def start(page, site):
    """Starts a worker of the test's own, and sends requests before it has booted."""
    config = next(path for path in site if path.endswith("/pyscript.json"))
    files = json.loads(site[config])["klondike"]["worker"]

    def start_worker(requests, more_files=()):
        page.evaluate(
            START, [config.removesuffix("pyscript.json"), [*files, *more_files], requests]
        )

    return start_worker


def replies(page, count):
    # wait_for_function needs eval, which the page's policy forbids.
    for _ in range(600):
        if len(received := page.evaluate("replies")) >= count:
            break
        page.wait_for_timeout(100)
    return received


def test_a_long_job_holds_up_no_other_and_can_be_cancelled(page, start):
    endless = solve_request(1, 38, Rules(draw=3), max_states=100_000)
    start([endless, solve_request(2, 1, Rules()), solve_request(3, 2, Rules(), background=True)])
    (first,) = replies(page, 1)
    assert first["id"] == 2
    assert Game.from_transcript(1, Rules(), " ".join(first["result"]["moves"])).won
    page.evaluate("send({cancel: 1})")
    assert [reply["id"] for reply in replies(page, 2)] == [2, 3]


def test_a_file_that_fails_to_load_is_fatal(page, start):
    start([solve_request(1, 1, Rules())], more_files=["klondike/absent.txt"])
    assert replies(page, 1) == [{"fatal": "klondike/absent.py could not be loaded (404)."}]
