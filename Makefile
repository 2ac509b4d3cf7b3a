PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint lint-python lint-client vendor bench

run: .venv/.run
	$(BIN)/mud serve $(ARGS)

# The tests start many servers, each of which would compile the whole source if nothing kept it.
test: .venv/.dev
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -n auto --dist worksteal $(ARGS)

lint: lint-python lint-client

lint-python: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-client: node_modules/.installed
	node_modules/.bin/biome ci --error-on-warnings
	node_modules/.bin/tsc

vendor: node_modules/.installed
	node mud/web/static/editor/vendor/build.mjs

bench: .venv/.dev
	$(BIN)/python -m tests.bench $(ARGS)

node_modules/.installed: package.json
	npm install --silent --no-package-lock --no-audit --no-fund --ignore-scripts
	touch $@

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@
