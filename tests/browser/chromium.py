"""Finds Chromium. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def find(playwright):
    named = [os.environ.get("CHROMIUM"), *map(shutil.which, NAMES)]
    paths = [*named, playwright.chromium.executable_path]
    return next((path for path in paths if path and Path(path).exists()), None)


def launch(playwright, **options):
    path = find(playwright)
    if path is None:
        raise RuntimeError("No Chromium was found: run `make test`, or set CHROMIUM to its path.")
    return playwright.chromium.launch(executable_path=path, **options)


def install():
    if shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        if subprocess.run(["apt-get", "install", "-y", "-qq", "chromium"]).returncode == 0:
            return
    subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__":
    with sync_playwright() as started:
        if find(started) is None:
            install()
