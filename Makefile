PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/.installed

.PHONY: run test test-slow lint

run: $(INSTALLED)
	$(BIN)/rams run --or-demo

test: $(INSTALLED)
	$(BIN)/pytest -q -n auto

test-slow: $(INSTALLED)
	$(BIN)/pytest -q -n auto -m "slow or browser"

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(INSTALLED): pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable ".[dev]"
	touch $@
