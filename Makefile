define HELP
make            the programs and the library, in $(BUILD)/
make deps       install the system packages that are missing
make demo       dump a shader, build a root signature, and show the round trip
make test       the tests
make sanitize   the tests under ASan and UBSan
make peers      the tests against other projects' tools (needs vkd3d)
make coverage   line coverage of src (needs gcovr)
make fuzz       each fuzzer for FUZZ_SECONDS; FUZZERS picks some (needs clang)
make bench      speed against LLVM's tools; SHADERS names a folder of your own
make install    into PREFIX, under DESTDIR; also uninstall, dist and clean
make dist-windows  a zip for 64-bit Windows (needs MinGW-w64, micromamba, mandoc and zip)

CC, CFLAGS, CPPFLAGS, LDFLAGS, LDLIBS and BUILD may be set. V=1 shows the commands.
endef

VERSION := $(shell sed -n 's/.*define DXCY_VERSION "\(.*\)"/\1/p' include/dxcyaml.h)
# The number in the soname, which goes up only when a program would have to be linked again.
ABI = 1

BUILD ?= build
CFLAGS ?= -O2 -g
OBJCOPY ?= objcopy
PKG_CONFIG ?= pkg-config
export CC PKG_CONFIG HELP
MAKEFLAGS += --no-print-directory

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DATADIR ?= $(PREFIX)/share
MANDIR ?= $(DATADIR)/man

# ---- What differs between systems

TARGET := $(shell $(CC) -dumpmachine 2>/dev/null)
OTHER_SYSTEM = %_windows.c
DROP_UNUSED = -Wl,--gc-sections
SHARED_DIR = $(LIBDIR)
# Names with a dot are the compiler's own helpers, which objects must go on sharing.
LOCALIZE = $(OBJCOPY) --wildcard --keep-global-symbol='dxcy_*' --keep-global-symbol='*.*'
ifneq ($(findstring mingw,$(TARGET)),)
  EXE = .exe
  OTHER_SYSTEM = %_posix.c
  PROGRAM_FLAGS = -municode
  SHARED = libdxcyaml-$(ABI).dll
  SHARED_DIR = $(BINDIR)
  IMPORT_LIBRARY = libdxcyaml.dll.a
  SHARED_FLAGS = -shared -Wl,--out-implib,$(BUILD)/$(IMPORT_LIBRARY)
  # Or whatever links the archive would export its functions.
  LOCALIZE += --remove-section=.drectve
  # MinGW's isnan() and isfinite() set this off in a branch that they do not take.
  FALSE_WARNINGS = -Wno-float-conversion
else ifneq ($(findstring darwin,$(TARGET)),)
  SHARED = libdxcyaml.$(ABI).dylib
  SHARED_LINKS = libdxcyaml.dylib
  SHARED_FLAGS = -dynamiclib -install_name "$(LIBDIR)/$(SHARED)" -current_version $(VERSION)
  DROP_UNUSED = -Wl,-dead_strip
  # Apple's linker makes hidden names local by itself, and has no --wrap.
  LOCALIZE = true
  UNSUPPORTED_TESTS = tests/core/test_allocation.c
else
  SHARED = libdxcyaml.so.$(ABI).$(VERSION)
  SHARED_LINKS = libdxcyaml.so.$(ABI) libdxcyaml.so
  SHARED_FLAGS = -shared -Wl,-soname,libdxcyaml.so.$(ABI)
endif

# ---- Building

WARNINGS = -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes \
	-Wmissing-prototypes -Wcast-qual -Wformat=2 -Wvla -Wno-missing-field-initializers \
	$(FALSE_WARNINGS)
PACKAGES = yaml-0.1 zlib
# pkg-config is asked only when a recipe runs, which is after `deps` has installed it.
SOURCE_FLAGS = -std=c11 -Isrc -Iinclude $(WARNINGS) $(shell $(PKG_CONFIG) --cflags $(PACKAGES))
LIBS = $(shell $(PKG_CONFIG) --libs $(PACKAGES))
COMPILE = $(call say,CC)$(CC) $(SOURCE_FLAGS) $(CPPFLAGS) $(CFLAGS) $(CODE_FLAGS) -MMD -MP \
	-c $< -o $@
LINK = $(call say,LINK)$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LIBS) $(LDLIBS) -o $@
say = $(if $(filter 1,$(V)),,@echo '  $1 $@';)
objects = $(patsubst %.c,$(BUILD)/%.o,$1)

SOURCES := $(sort $(wildcard src/*/*.c src/*/*/*.c src/*/*/*/*.c src/*/*/*/*/*.c))
MAINS = $(wildcard src/cli/dxc*.c src/cli/yaml2dxc.c)
NAMES = $(MAINS:src/cli/%.c=%)
PROGRAMS = $(NAMES:%=$(BUILD)/%$(EXE))
CLI = $(call objects,$(filter-out $(MAINS) $(OTHER_SYSTEM),$(wildcard src/cli/*.c)))
LIBRARY = $(call objects,$(filter-out src/cli/%,$(SOURCES)))

all: programs $(BUILD)/libdxcyaml.a $(BUILD)/$(SHARED)
programs: $(PROGRAMS)

deps:
	@.ci/deps install

# Says what is missing before the compiler does. It is also what makes -j wait for `deps`.
$(BUILD)/can-build $(BUILD)/can-test: $(BUILD)/can-%: | $(filter deps,$(MAKECMDGOALS))
	@.ci/deps check $* && mkdir -p $(@D) && touch $@

$(BUILD)/%.o: %.c | $(BUILD)/can-build
	@mkdir -p $(@D)
	$(COMPILE)

# An archive can hide names only inside one object of machine code. So there is no LTO, and
# a section for each function and table lets the linker drop what a program does not use.
$(LIBRARY): CODE_FLAGS = -fPIC -fvisibility=hidden -DDXCY_EXPORTING -fno-lto -ffunction-sections \
	-fdata-sections
$(BUILD)/dxcyaml.o: $(LIBRARY)
	$(call say,LINK)$(CC) $(CFLAGS) -fno-lto -r -nostdlib $^ -o $@ && $(LOCALIZE) $@

$(BUILD)/libdxcyaml.a: $(BUILD)/dxcyaml.o
$(BUILD)/libinternal.a: $(LIBRARY)
$(BUILD)/libdxcyaml.a $(BUILD)/libinternal.a:
	$(call say,AR)rm -f $@ && $(AR) rcs $@ $^

$(BUILD)/$(SHARED): $(LIBRARY)
	$(LINK) $(SHARED_FLAGS)

$(PROGRAMS): $(BUILD)/%$(EXE): $(BUILD)/src/cli/%.o $(CLI) $(BUILD)/libdxcyaml.a
	$(LINK) $(DROP_UNUSED) $(PROGRAM_FLAGS)

# ---- Testing

SANITIZERS = -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all -DDXCY_ARENA_SEPARATE
TESTS = $(patsubst %.c,$(BUILD)/%,$(filter-out $(UNSUPPORTED_TESTS),$(wildcard tests/*/test_*.c)))
PEERS = $(patsubst %.c,$(BUILD)/%,$(wildcard tests/*/peer_*.c))
# One program for each fuzzer that has found something, to run those inputs again.
REPLAYS = $(patsubst tests/fuzz/finds/%/,$(BUILD)/tests/replay_%,$(wildcard tests/fuzz/finds/*/))
SUPPORT = $(call objects,$(wildcard tests/support/*.c))
wrap = $(foreach name,$1,-Wl,--wrap=$(name))

$(SUPPORT) $(TESTS:=.o) $(PEERS:=.o): | $(BUILD)/can-test
$(PEERS) $(PEERS:=.o): PEER_PACKAGES = libvkd3d-shader
$(BUILD)/tests/%.o: SOURCE_FLAGS += -Itests $(shell $(PKG_CONFIG) --cflags check $(PEER_PACKAGES))
LINK_TEST = $(LINK) $(shell $(PKG_CONFIG) --libs check $(PEER_PACKAGES))

$(TESTS) $(PEERS): %: %.o $(SUPPORT) $(BUILD)/libinternal.a
	$(LINK_TEST)

$(REPLAYS): $(BUILD)/tests/replay_%: $(BUILD)/tests/fuzz/fuzz_%.o $(BUILD)/tests/replay_%.o \
		$(BUILD)/tests/fuzz/checks.o $(SUPPORT) $(BUILD)/libinternal.a
	$(LINK_TEST)

$(REPLAYS:=.o): $(BUILD)/tests/replay_%.o: tests/fuzz/replay.c | $(BUILD)/can-test
	@mkdir -p $(@D)
	$(COMPILE) -DFUZZER='"$*"'

# --wrap reaches into archives, but not into shared libraries.
$(BUILD)/tests/core/test_allocation: LINK_TEST += $(call wrap,malloc calloc realloc strdup free)
$(BUILD)/tests/core/test_allocation: LIBS = $(wildcard $(shell $(CC) -print-file-name=libyaml.a)) \
	$(shell $(PKG_CONFIG) --libs $(PACKAGES))

demo: programs
	@DXCY_BIN=$(BUILD) tests/demo.sh

test: programs $(TESTS) $(REPLAYS)
	@DXCY_BIN=$(BUILD) tests/run.sh $(TESTS) $(REPLAYS)

peers: programs $(PEERS)
	@DXCY_BIN=$(BUILD) tests/run.sh $(PEERS)

# By default a sanitizer exits with 1, which a test would take for a program's own refusal.
sanitize: | $(BUILD)/can-test
	@ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99:print_stacktrace=1 \
		$(MAKE) BUILD=$(BUILD)/sanitize CFLAGS='$(SANITIZERS)' test

coverage: | $(BUILD)/can-test
	@rm -f $(SOURCES:%.c=$(BUILD)/coverage/%.gcda)
	@$(MAKE) BUILD=$(BUILD)/coverage CFLAGS='-O0 --coverage' test
	@gcovr --filter src/ --fail-under-line 95 $(BUILD)/coverage/src

bench: programs
	@python3 tests/bench/bench.py --bin $(BUILD) $(if $(SHADERS),--shaders "$(SHADERS)")

# Compiles every C file, and links nothing.
objects: $(LIBRARY) $(CLI) $(call objects,$(MAINS) $(wildcard tests/*/*.c))

# ---- Fuzzing

FUZZERS ?= $(patsubst tests/fuzz/fuzz_%.c,%,$(wildcard tests/fuzz/fuzz_*.c))
FUZZ_SECONDS ?= 600
FUZZ_OPTIONS ?= -max_total_time=$(FUZZ_SECONDS) -entropic_scale_per_exec_time=1
FUZZ_CC ?= clang
RECORDERS = $(addsuffix _recorder,$(filter-out %_allocation,$(TESTS)))

$(RECORDERS): %_recorder: %.o $(BUILD)/tests/fuzz/record.o $(SUPPORT) $(BUILD)/libinternal.a
	$(LINK_TEST) $(call wrap,dxcy_dump dxcy_build dxcy_lint hlsl_read metadata_read \
		dxil_parse sm4_assemble d3d9_assemble dxcy_set_wrapper dxcy_list_containers)

$(BUILD)/seeds: $(RECORDERS) $(PROGRAMS)
	@DXCY_BIN=$(BUILD) tests/fuzz/seed.sh $@ $(RECORDERS)

$(FUZZERS:%=$(BUILD)/fuzz_%): $(BUILD)/fuzz_%: $(BUILD)/tests/fuzz/fuzz_%.o \
		$(BUILD)/tests/fuzz/checks.o $(LIBRARY)
	$(LINK) -fsanitize=fuzzer

fuzzers:
	@$(MAKE) BUILD=$(BUILD)/fuzz CC='$(FUZZ_CC)' CFLAGS='$(SANITIZERS) -fsanitize=fuzzer-no-link' \
		CPPFLAGS='$(CPPFLAGS) -include tests/fuzz/small_limits.h' $(FUZZERS:%=$(BUILD)/fuzz/fuzz_%)

fuzz: $(FUZZERS:%=fuzz-%)
$(FUZZERS:%=fuzz-%): fuzz-%: fuzzers $(BUILD)/seeds
	@tests/fuzz/run.sh $(BUILD)/fuzz/fuzz_$* $(BUILD)/seeds/$* $(FUZZ_OPTIONS)

# ---- Installing

MANUALS = $(wildcard man/*.[1-9])
installed_manual = "$(DESTDIR)$(MANDIR)/man$(subst .,,$(suffix $1))/$(notdir $1)"
COMPLETIONS = $(DESTDIR)$(DATADIR)/bash-completion/completions
SCHEMA = $(DESTDIR)$(DATADIR)/dxcyaml/dxcyaml.schema.json
PKG_CONFIG_FILE = $(DESTDIR)$(LIBDIR)/pkgconfig/dxcyaml.pc
# Linux finds a library in /usr/local only through its cache.
REFRESH_CACHE = $(if $(DESTDIR),,$(if $(findstring linux,$(TARGET)),-[ ! -w /etc ] || ldconfig))

install: all
	install -d "$(DESTDIR)$(BINDIR)" "$(DESTDIR)$(LIBDIR)/pkgconfig" "$(DESTDIR)$(INCLUDEDIR)" \
		"$(DESTDIR)$(DATADIR)/dxcyaml" "$(COMPLETIONS)" $(foreach n,1 3 5,"$(DESTDIR)$(MANDIR)/man$n")
	install -m 755 $(PROGRAMS) "$(DESTDIR)$(BINDIR)"
	install -m 755 $(BUILD)/$(SHARED) "$(DESTDIR)$(SHARED_DIR)"
	for link in $(SHARED_LINKS); do ln -sf $(SHARED) "$(DESTDIR)$(LIBDIR)/$$link" || exit; done
	install -m 644 $(addprefix $(BUILD)/,libdxcyaml.a $(IMPORT_LIBRARY)) "$(DESTDIR)$(LIBDIR)"
	install -m 644 include/dxcyaml.h "$(DESTDIR)$(INCLUDEDIR)"
	for n in 1 3 5; do install -m 644 man/*.$$n "$(DESTDIR)$(MANDIR)/man$$n" || exit; done
	for name in $(NAMES); do install -m 644 src/cli/completion.bash "$(COMPLETIONS)/$$name" || exit; done
	$(EMULATOR) $(BUILD)/yaml2dxc$(EXE) --schema >"$(SCHEMA)"
	sed -e 's|@PREFIX@|$(PREFIX)|; s|@VERSION@|$(VERSION)|; s|@PACKAGES@|$(PACKAGES)|' \
		-e 's|@LIBDIR@|$(LIBDIR)|; s|@INCLUDEDIR@|$(INCLUDEDIR)|; s|dir=$(PREFIX)/|dir=$${prefix}/|' \
		src/dxcyaml.pc.in >"$(PKG_CONFIG_FILE)"
	chmod 644 "$(SCHEMA)" "$(PKG_CONFIG_FILE)"
	$(REFRESH_CACHE)

uninstall:
	rm -f $(foreach name,$(NAMES),"$(DESTDIR)$(BINDIR)/$(name)$(EXE)" "$(COMPLETIONS)/$(name)")
	rm -f $(foreach name,libdxcyaml.a $(IMPORT_LIBRARY) $(SHARED_LINKS),"$(DESTDIR)$(LIBDIR)/$(name)")
	rm -f "$(DESTDIR)$(SHARED_DIR)/$(SHARED)" "$(DESTDIR)$(INCLUDEDIR)/dxcyaml.h"
	rm -f $(foreach page,$(MANUALS),$(call installed_manual,$(page))) "$(SCHEMA)" "$(PKG_CONFIG_FILE)"
	[ ! -d "$(DESTDIR)$(DATADIR)/dxcyaml" ] || rmdir "$(DESTDIR)$(DATADIR)/dxcyaml"
	$(REFRESH_CACHE)

DIST = dxcyaml-$(VERSION)
dist:
	rm -rf $(BUILD)/$(DIST) && mkdir -p $(BUILD)/$(DIST)
	cp -R $(wildcard Makefile CMakeLists.txt *.md LICENSE .ci .clang-* .gitattributes .gitignore) \
		docs include man src tests $(BUILD)/$(DIST)
	tar -czf $(DIST).tar.gz --numeric-owner -C $(BUILD) $(DIST)
	rm -rf $(BUILD)/$(DIST)

dist-windows: programs
	@BUILD=$(BUILD) .ci/windows dist

clean:
	rm -rf $(BUILD)

help:
	@echo "$$HELP"

.PHONY: all programs deps demo test peers sanitize coverage bench objects fuzzers fuzz \
	$(FUZZERS:%=fuzz-%) install uninstall dist dist-windows clean help
.DELETE_ON_ERROR:
-include $(wildcard $(SOURCES:%.c=$(BUILD)/%.d) $(BUILD)/tests/*.d $(BUILD)/tests/*/*.d)
