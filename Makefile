PYTHON ?= python3
BIN := .venv/bin

.PHONY: play setup lint quick test test-browsers monkey bench

play: setup
	$(BIN)/python -m klondike serve

setup: .venv/installed node_modules/installed
	$(BIN)/python -m klondike.site.vendor

lint: setup
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy

quick: lint
	$(BIN)/pytest -q -n auto --maxprocesses 4 --dist worksteal --quick

test: lint
	$(BIN)/python -m tools.chromium
	$(BIN)/python -m tools.compiler
	$(BIN)/pytest -q -n 4 --dist worksteal

test-browsers: setup
	sh tests/engines/install.sh
	$(BIN)/pytest -v tests/engines

ACTIONS ?= 50000
SEED ?= 1
monkey: setup
	$(BIN)/python -m tools.chromium
	$(BIN)/python -m tests.browser.monkey $(ACTIONS) $(SEED)

bench: setup
	$(BIN)/python -m tools.chromium
	$(BIN)/python -m benchmarks.page

.venv/installed: requirements-dev.txt pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --requirement $<
	$(BIN)/pip install --quiet --disable-pip-version-check --no-build-isolation --editable .
	touch $@

node_modules/installed: package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund
	touch $@
