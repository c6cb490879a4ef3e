#!/bin/sh
# Installs Firefox, WebKitGTK and their drivers on Debian or Ubuntu, unless they are there.
set -eu
has() { for program; do command -v "$program" >/dev/null || return 1; done; }

if ! has firefox WebKitWebDriver Xvfb dbus-launch; then
  sudo=$([ "$(id -u)" = 0 ] || echo sudo)
  $sudo apt-get update -qq
  $sudo apt-get install -y -qq firefox-esr webkit2gtk-driver xvfb xauth dbus-x11
fi

if ! has geckodriver && [ ! -x .venv/gecko/bin/geckodriver ]; then
  has micromamba || { echo "Put geckodriver on the PATH, or install micromamba." >&2; exit 1; }
  micromamba create --yes --quiet --prefix "$PWD/.venv/gecko" --channel conda-forge geckodriver
fi
