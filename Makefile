# `make help` lists the targets. Folders add rules of their own in *.mk files.

BUILD ?= build
PREFIX ?= /usr/local
CFLAGS ?= -O2 -g
WERROR ?= $(if $(CI),1)
JOBS ?= $(shell nproc)
SANITIZE := -O1 -g1 -fno-omit-frame-pointer -fsanitize=address,undefined -fno-sanitize-recover=all

MAKEFLAGS += --no-builtin-rules --no-print-directory
.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SECONDARY:
.SECONDEXPANSION:

# Packages come first, and the work then runs in a second make, whose pkg-config can see them.
need = @board/setup/install-packages.sh $(1)
AGAIN = $(MAKE) $(if $(findstring -j,$(MAKEFLAGS)),,-j$(JOBS))
Q := $(if $(V),,@)
say = $(if $(V)$(findstring s,$(firstword -$(MAKEFLAGS))),,@echo '$(1)')

sources = $(sort $(shell find $(1) -name '*.c' 2>/dev/null))
objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))
package_cflags = $(patsubst -I%,-isystem %,$(shell pkg-config --cflags $(1) 2>/dev/null))
package_libs = $(shell pkg-config --libs $(1) 2>/dev/null)

CORE_PACKAGES := freetype2 inih libdeflate libpng sqlite3 vorbis vorbisfile zlib
CORE_CFLAGS := -std=c17 -D_GNU_SOURCE -pthread -Isrc $(call package_cflags,$(CORE_PACKAGES))
CORE_LIBS := $(call package_libs,$(CORE_PACKAGES)) -lgettextpo -pthread -lm
SIM_CFLAGS := $(call package_cflags,sdl2)
BAKE_LIBS := $(call package_libs,cairo libebur128)
SIM_LIBS := $(call package_libs,sdl2)
WARNINGS := -Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wformat=2 -Wvla \
	-Wundef -Wno-missing-field-initializers $(if $(WERROR),-Werror)

CORE_SOURCES := $(call sources,$(addprefix src/,base game gfx ui audio store games cabinet))
DAEMON_SOURCES := $(call sources,src/platform/linux)
SIM_SOURCES := $(call sources,src/platform/sim)
BAKE_SOURCES := $(call sources,src/tools/bake)
TOOL_SOURCES := $(filter-out $(BAKE_SOURCES),$(call sources,src/tools))

CORE := $(BUILD)/libcoinop.a
PROGRAMS := $(addprefix $(BUILD)/,coinopd coinop-sim coinop-tool coinop-bake)

include $(sort $(shell find assets board src tests -name '*.mk'))

.PHONY: all programs run install clean help

all: ## build coinopd, coinop-sim, coinop-tool and coinop-bake under build/
	+@$(AGAIN) programs

programs: $(CORE) $(PROGRAMS)
	@:

run: ## set up, build and start the cabinet; with no display, play a tour into build/tour/
	$(call need,build)
	+@$(AGAIN) programs
	@board/setup/run.sh $(BUILD)

install: ## set up, build, and copy the programs and assets to DESTDIR/PREFIX
	$(call need,build)
	+@$(AGAIN) programs
	install -D -t '$(DESTDIR)$(PREFIX)/bin' $(filter-out %/coinop-bake,$(PROGRAMS))
	install -d '$(DESTDIR)$(PREFIX)/share/coinop'
	cp -R --remove-destination assets/. '$(DESTDIR)$(PREFIX)/share/coinop'

clean: ## remove all that was built; the saves of `make run` are kept elsewhere
	rm -rf build

help: ## list these targets
	@echo 'Start with `make run` to play, or `make image` for a Pi'"'"'s card.'; echo
	@grep -hE '^[a-z-]+:.*## ' $(filter-out %.d,$(MAKEFILE_LIST)) | sed -E 's/:.*## /\t/' | \
		sort | expand -t 16

$(BUILD)/obj/%.o: %.c
	$(call say,cc $<)
	@mkdir -p $(@D)
	$(Q)$(CC) $(CORE_CFLAGS) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) $(OWN_CFLAGS) -MMD -MP -c $< -o $@

$(BUILD)/%.a:
	@rm -f $@
	$(Q)$(AR) rcsT $@ $^

LINK = $(Q)$(CC) $(CFLAGS) $(LDFLAGS) -Wl,--as-needed -o $@ $(filter %.o %.a,$^)

$(CORE): $(call objects,$(CORE_SOURCES))

$(call objects,$(DAEMON_SOURCES)): OWN_CFLAGS += $(DAEMON_CFLAGS)
$(call objects,$(DAEMON_SOURCES)): | $(DAEMON_NEEDS)
$(BUILD)/coinopd: $(call objects,$(DAEMON_SOURCES)) $(CORE)
	$(LINK) $(DAEMON_LIBS) $(CORE_LIBS)

$(call objects,$(SIM_SOURCES)): OWN_CFLAGS += $(SIM_CFLAGS)
$(BUILD)/coinop-sim: $(call objects,$(SIM_SOURCES)) $(CORE)
	$(LINK) $(SIM_LIBS) $(CORE_LIBS)

$(call objects,$(TOOL_SOURCES)): OWN_CFLAGS += $(TOOL_CFLAGS)
$(BUILD)/coinop-tool: $(call objects,$(TOOL_SOURCES)) $(CORE)
	$(LINK) $(TOOL_LIBS) $(CORE_LIBS)

$(BUILD)/coinop-bake: $(call objects,$(BAKE_SOURCES) src/tools/command.c) $(CORE)
	$(LINK) $(BAKE_LIBS) $(CORE_LIBS)

-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)
