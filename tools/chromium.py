"""Finds Chromium for the tests and benchmarks. Run as a module, it installs one if need be."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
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
    path = find(playwright)
    if path is None:
        raise RuntimeError("No Chromium was found: run `make test`, or set CHROMIUM to its path.")
    return playwright.chromium.launch(
        executable_path=path, args=["--disable-features=" + ",".join(UNWANTED)]
    )


def install() -> None:
    if shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        if subprocess.run(["apt-get", "install", "-y", "-qq", "chromium"]).returncode == 0:
            return
    subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__":
    with sync_playwright() as started:
        if find(started) is None:
            install()
