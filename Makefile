PYTHON ?= python3
UV := .tools/bin/uv
RUN := $(UV) run --locked --python $(PYTHON)
BENCH := $(RUN) --group bench python -m
NODE_MODULES := web/node_modules/.package-lock.json
GENERATOR := web/generator/node_modules/.package-lock.json
API_TYPES := $(RUN) python -m scripts.openapi | npm --prefix web/generator run --silent generate --
CLIENT := src/kibitz/server/static/index.html
CLIENT_SOURCES := NOTICES.md $(shell find web -name node_modules -prune -o -type f -print)

.PHONY: run share test faults lint api-types wheel
.PHONY: bench bench-chess bench-stockfish bench-solve bench-crowd bench-archive bench-desk bench-load bench-cluster bench-connect4 bench-gomoku
.PHONY: bench-school bench-learning bench-review bench-puzzles bench-levels

run: $(UV) $(CLIENT)
	$(RUN) --no-dev kibitz serve $(ARGS)

share: $(UV) $(CLIENT)
	$(RUN) --no-dev kibitz serve --host 0.0.0.0 $(ARGS)

test: $(UV) $(CLIENT)
	$(RUN) python -m compileall -q src  # hundreds of processes import it, perhaps unable to cache it themselves
	$(RUN) pytest -n 3 --dist loadfile --no-loadscope-reorder $(ARGS)

faults: $(UV)
	$(RUN) python -m tests.faults $(ARGS)

lint: $(UV) $(NODE_MODULES) $(GENERATOR)
	$(RUN) ruff check
	$(RUN) ruff format --check
	$(RUN) mypy
	$(RUN) lint-imports
	$(API_TYPES) --check || { echo "The client's API types are out of date: run make api-types"; exit 1; }
	cd web && npm run check

api-types: $(UV) $(GENERATOR)
	$(API_TYPES)

bench: $(UV)
	for name in rules pgn polyglot mating; do $(BENCH) benchmarks.$$name || exit; done
	rm -rf build/interpreted && mkdir -p build && cp -r src build/interpreted
	find build/interpreted -name '*.so' -delete
	PYTHONPATH=build/interpreted $(BENCH) benchmarks.rules

bench-chess: $(UV)
	$(BENCH) benchmarks.wac
	$(BENCH) benchmarks.ladder chess 20 20000

bench-stockfish bench-solve bench-crowd bench-archive bench-desk bench-school bench-learning bench-review bench-puzzles bench-levels: bench-%: $(UV)
	$(BENCH) benchmarks.$* $(ARGS)

bench-load: $(UV) benchmarks/load/node_modules/.package-lock.json
	$(BENCH) benchmarks.load $(ARGS)

bench-cluster: $(UV) benchmarks/load/node_modules/.package-lock.json
	$(BENCH) benchmarks.load.cluster

bench-connect4 bench-gomoku: bench-%: $(UV)
	$(BENCH) benchmarks.$*
	$(BENCH) benchmarks.ladder $* 200 20000

wheel: $(UV)
	$(UV) build --python $(PYTHON)
	$(UV) build --python $(PYTHON) --out-dir dist slim

$(UV):
	$(PYTHON) -m venv .tools
	.tools/bin/pip install --quiet --disable-pip-version-check 'uv>=0.13,<0.14'

%/node_modules/.package-lock.json: %/package-lock.json
	cd $* && npm ci --no-audit --no-fund

$(CLIENT): $(NODE_MODULES) $(CLIENT_SOURCES)
	cd web && npm run build
