PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip --disable-pip-version-check --quiet
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal

.PHONY: run test test-slow lint bench constraints

run: .venv/installed
	$(BIN)/scoresheet serve $(ARGS)

test: .venv/installed-test
	$(PYTEST) -m "not slow" $(ARGS)

test-slow: .venv/installed-test
	$(PYTEST) -m slow $(ARGS)

lint: .venv/installed-lint node_modules/.installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

bench: .venv/installed-test
	$(BIN)/python -m tests.benchmarks.sockets $(ARGS)

# Pins the newest versions that pyproject.toml allows.
constraints:
	$(PYTHON) -m venv --clear build/pins
	build/pins/bin/python -m pip --quiet install --editable '.[test,lint]'
	build/pins/bin/python -m pip freeze --exclude-editable > constraints.txt

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Scoresheet needs Python 3.11 or later. Try: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/installed: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing into .venv, which takes a minute the first time."
	$(PIP) install --constraint constraints.txt --editable .
	@touch $@

.venv/installed-%: pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) install --constraint constraints.txt --editable '.[$*]'
	@touch $@ .venv/installed

node_modules/.installed: package.json
	npm install --silent --no-audit --no-fund
	@touch $@
