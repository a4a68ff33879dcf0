PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint bench animation requirements

run: .venv/run
	$(BIN)/python -m bayesapp

test: .venv/dev
	$(BIN)/pytest

lint: .venv/dev node_modules/checked
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	node_modules/.bin/oxlint bayesapp/ui/browser
	node_modules/.bin/tsc

bench: .venv/dev
	$(BIN)/python -m benchmarks $(ONLY) $(if $(RUNS),--runs $(RUNS))

animation: .venv/dev
	$(BIN)/python -m benchmarks.animation

# Pins for every system and every Python from 3.11 on. Add UPGRADE=--upgrade to move them forward.
requirements: .venv/dev
	$(BIN)/uv pip compile -q pyproject.toml --universal --python-version 3.11 --no-annotate $(UPGRADE) \
		--custom-compile-command "make requirements" -o requirements.txt
	$(BIN)/uv pip compile -q pyproject.toml --universal --python-version 3.11 --no-annotate $(UPGRADE) \
		--custom-compile-command "make requirements" --extra dev -c requirements.txt -o requirements-dev.txt

node_modules/checked: package.json
	npm install --no-package-lock --no-audit --no-fund --silent
	touch $@

.venv/run: requirements.txt
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install -q -r requirements.txt
	touch $@

.venv/dev: .venv/run requirements-dev.txt
	$(BIN)/python -m pip install -q -r requirements-dev.txt
	touch $@
