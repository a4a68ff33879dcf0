PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint bench screenshot requirements

run: .venv/run
	$(BIN)/python -m bayesapp

test: .venv/dev
	$(BIN)/pytest

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

bench: .venv/dev
	$(BIN)/python -m benchmarks $(ONLY) $(if $(RUNS),--runs $(RUNS))

screenshot: .venv/dev
	$(BIN)/python -m benchmarks.screenshot

# Pins for every system and every Python from 3.11 on. Add UPGRADE=--upgrade to move them forward.
requirements: .venv/dev
	$(BIN)/uv pip compile -q pyproject.toml --universal --python-version 3.11 --no-annotate $(UPGRADE) \
		--custom-compile-command "make requirements" -o requirements.txt
	$(BIN)/uv pip compile -q pyproject.toml --universal --python-version 3.11 --no-annotate $(UPGRADE) \
		--custom-compile-command "make requirements" --extra dev -c requirements.txt -o requirements-dev.txt

.venv/run: requirements.txt
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install -q -r requirements.txt
	touch $@

.venv/dev: .venv/run requirements-dev.txt
	$(BIN)/python -m pip install -q -r requirements-dev.txt
	touch $@
