"""Finds Chromium for the tests and benchmarks. Run as a module, it installs one if need be."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

from tools.debian import apt_install

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
# The same engine without the browser's own windows, which makes a new profile much cheaper.
SHELL = "chromium-headless-shell"
LIGHT = (
    "--force-gpu-mem-available-mb=0",  # With no memory for tiles, none is drawn.
    "--disable-gpu",
    "--in-process-gpu",
    "--site-per-process",  # As in the whole browser, another site's frame has its own process.
)
# The first two start a renderer for every new profile. Naming any replaces Playwright's own list,
# from which the rest are the ones that matter here.
UNWANTED = (
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    "HttpsUpgrades",
    "MediaRouter",
    "OptimizationHints",
    "PaintHolding",
    "Translate",
)


def find(playwright: Playwright) -> str | None:
    named = [os.environ.get("CHROMIUM"), *map(shutil.which, NAMES)]
    paths = [*named, playwright.chromium.executable_path]
    return next((path for path in paths if path and Path(path).exists()), None)


def launch(playwright: Playwright) -> Browser:
    """The whole browser, as players have it."""
    return _launch(playwright, find(playwright))


def launch_light(playwright: Playwright) -> Browser:
    """A browser that lays pages out, animates them and takes input, but fills in no pixels."""
    shell = None if "CHROMIUM" in os.environ else shutil.which(SHELL)
    return _launch(playwright, shell or find(playwright), *LIGHT)


def _launch(playwright: Playwright, path: str | None, *flags: str) -> Browser:
    if path is None:
        raise RuntimeError("No Chromium was found: run `make test`, or set CHROMIUM to its path.")
    return playwright.chromium.launch(
        executable_path=path, args=["--disable-features=" + ",".join(UNWANTED), *flags]
    )


def install(playwright: Playwright) -> None:
    if "CHROMIUM" not in os.environ and not shutil.which(SHELL):
        apt_install("chromium", SHELL)
    if find(playwright) is None and not apt_install("chromium"):
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__":
    with sync_playwright() as started:
        install(started)
