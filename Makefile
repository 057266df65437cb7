PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/.installed

.PHONY: demo test bench golden pictures

demo: $(INSTALLED)
	$(BIN)/npcgen plot --seed demo -o output/story.md --force
	$(BIN)/npcgen plot --seed demo -o output/story.pdf

test: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest

bench: $(INSTALLED)
	$(BIN)/python -m benchmarks

golden: $(INSTALLED)
	REFRESH_GOLDEN=1 $(BIN)/pytest tests/test_golden.py

pictures: $(INSTALLED)
	$(BIN)/python docs/pictures/make.py

$(INSTALLED): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[dev]"
	$(BIN)/python -m compileall -q npcgen
	touch $@
