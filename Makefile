# Each target sets up what it needs in .venv. Without make, see the README.

PYTHON ?= python3
BIN := .venv/bin

.PHONY: run demo test wire lint bench kills screenshots

run: .venv/installed-bot
	$(BIN)/farkle-bot

demo: .venv/installed-demo
	$(BIN)/farkle-bot demo

test: .venv/installed-test
	$(BIN)/pytest -n auto --dist loadfile --ignore tests/process --ignore tests/standin -m "not slow"

# Races, faults, signals and kills, with the bot in a process of its own, and the slow tests. Linux only.
wire: .venv/installed-test
	$(BIN)/pytest -n auto --dist loadfile tests/process tests/standin
	$(BIN)/pytest -n auto --dist loadfile -m slow

lint: .venv/installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

# Linux only, and about an hour and a half. docs/performance.md explains each.
bench: .venv/installed-test
	$(BIN)/python -m benchmarks.clicks
	$(BIN)/python -m benchmarks.load
	$(BIN)/python -m benchmarks.overload
	$(BIN)/python -m benchmarks.neighbours
	$(BIN)/python -m benchmarks.flood
	$(BIN)/python -m benchmarks.reviews
	$(BIN)/python -m benchmarks.chores
	$(BIN)/python -m benchmarks.game_night
	$(BIN)/python -m benchmarks.history
	$(BIN)/python -m benchmarks.memory
	$(BIN)/python -m benchmarks.solver
	$(BIN)/python -m benchmarks.arena --games 2000

kills: .venv/installed-test
	FARKLE_TEST_KILLS=200 $(BIN)/pytest tests/process/test_kills.py

screenshots: .venv/installed-test
	$(BIN)/python -m tests.screenshots build/screenshots

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Farkle needs Python 3.11 or later. Try: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/installed-%: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e '.$(if $(filter bot,$*),,[$*])'
	@touch $@
