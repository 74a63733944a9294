# A front for CMake that first installs what is missing.
BUILD ?= build
PREFIX ?= /usr/local
SAMPLE = games/platformer
ifneq ($(wildcard ../shared/corpus),)
export ZENMAI_CORPUS ?= $(abspath ../shared/corpus)
endif

# Usage: $(call build,PACKAGE JOBS,CMAKE OPTIONS,TARGETS)
define build
	@sh tools/install-packages.sh build $(1)
	@cmake -S . -B $(BUILD) -G Ninja --log-level=WARNING $(2) $(CMAKE_FLAGS) >/dev/null
	@cmake --build $(BUILD) --target $(3)
endef

.PHONY: all install play test bench reference clean
.NOTPARALLEL:

all:
	$(call build,,,zenmai_cli)

# Not every shell expands the ~ in PREFIX=~/.local.
install:
	$(call build,,,zenmai_cli zenmai_manual)
	DESTDIR="$(DESTDIR)" cmake --install $(BUILD) --prefix "$(if $(filter ~/%,$(PREFIX)),$(PREFIX:~/%=$(HOME)/%),$(PREFIX))"

play: all
ifneq ($(DISPLAY)$(WAYLAND_DISPLAY),)
	$(BUILD)/zenmai play $(SAMPLE)
else
	$(BUILD)/zenmai run $(SAMPLE) --inputs $(SAMPLE)/run.inputs --gif $(BUILD)/play.gif --screenshot $(BUILD)/play.png
	@echo "There is no display, so a recorded run was played instead. See $(BUILD)/play.gif and $(BUILD)/play.png."
endif

test:
	$(call build,test,-DZENMAI_TESTS=ON,all)
	ctest --test-dir $(BUILD) --output-on-failure -j "$$(nproc)"

bench:
	$(call build,bench,-DZENMAI_BENCH=ON,zenmai_cli zenmai_bench)
	$(BUILD)/bench/zenmai_bench $(BUILD)/bench.json $(ROWS)

reference:
	$(call build,test,-DZENMAI_TESTS=ON,reference)
	$(BUILD)/tests/reference >docs/reference.md
	sh tools/lua-reference.sh lua/zenmai.lua >docs/lua-reference.md

clean:
	rm -rf $(BUILD)
