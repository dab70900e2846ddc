PYTHON ?= python3
UV := .tools/bin/uv
RUN := $(UV) run --locked --python $(PYTHON)
NODE_MODULES := web/node_modules/.package-lock.json
CLIENT := src/kibitz/server/static/index.html
CLIENT_SOURCES := NOTICES.md $(shell find web -name node_modules -prune -o -type f -print)

.PHONY: run share test lint bench wheel

run: $(UV) $(CLIENT)
	$(RUN) --no-dev kibitz serve $(ARGS)

share: $(UV) $(CLIENT)
	$(RUN) --no-dev kibitz serve --host 0.0.0.0 $(ARGS)

test: $(UV) $(CLIENT)
	$(RUN) pytest -n 3 --dist loadfile $(ARGS)

lint: $(UV) $(NODE_MODULES)
	$(RUN) ruff check
	$(RUN) ruff format --check
	$(RUN) mypy
	$(RUN) lint-imports
	cd web && npm run check

bench: $(UV)
	for name in rules pgn mating; do $(RUN) --group bench python -m benchmarks.$$name || exit; done
	rm -rf build/interpreted && mkdir -p build && cp -r src build/interpreted
	find build/interpreted -name '*.so' -delete
	PYTHONPATH=build/interpreted $(RUN) --group bench python -m benchmarks.rules

.PHONY: bench-solve bench-connect4
bench-solve: $(UV)
	$(RUN) --group bench python -m benchmarks.solve $(ARGS)

bench-connect4: $(UV)
	$(RUN) --group bench python -m benchmarks.connect4 $(ARGS)
	$(RUN) python -m benchmarks.ladder connect4 200 20000

.PHONY: bench-gomoku
bench-gomoku: $(UV)
	$(RUN) python -m benchmarks.gomoku $(ARGS)
	$(RUN) python -m benchmarks.ladder gomoku 200 20000

.PHONY: bench-wac bench-stockfish
bench-wac: $(UV)
	$(RUN) python -m benchmarks.wac $(ARGS)

bench-stockfish: $(UV)
	$(RUN) python -m benchmarks.stockfish $(ARGS)

wheel: $(UV)
	$(UV) build --python $(PYTHON)

$(UV):
	$(PYTHON) -m venv .tools
	.tools/bin/pip install --quiet --disable-pip-version-check 'uv>=0.13,<0.14'

$(NODE_MODULES): web/package-lock.json
	cd web && npm ci --no-audit --no-fund

$(CLIENT): $(NODE_MODULES) $(CLIENT_SOURCES)
	cd web && npm run build
