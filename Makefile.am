AM_CPPFLAGS = -I$(srcdir)/src -D_GNU_SOURCE $(FORMATS_CFLAGS) $(CURSES_CFLAGS) \
	-DINSTALLED_FOLDER='"$(pkgdatadir)"' -DSOURCE_FOLDER='"$(abs_srcdir)"'
AM_CFLAGS = -std=c11 $(WARNINGS)
ARFLAGS = cr
LDADD = libclew.a $(FORMATS_LIBS)

bin_PROGRAMS = clew
clew_LDADD = $(LDADD) $(CURSES_LIBS)
clew_SOURCES = \
	src/cli/call.c \
	src/cli/check.c \
	src/cli/command.h \
	src/cli/compare.c \
	src/cli/delve.c \
	src/cli/dig.c \
	src/cli/edit.c \
	src/cli/effort.c \
	src/cli/import.c \
	src/cli/main.c \
	src/cli/output.c \
	src/cli/pathmap.c \
	src/cli/play.c \
	src/cli/replay.c \
	src/cli/route.c \
	src/cli/screen.c \
	src/cli/solve.c \
	src/ui/app.c \
	src/ui/app.h \
	src/ui/canvas.c \
	src/ui/canvas.h \
	src/ui/delve_screen.c \
	src/ui/dialogs.h \
	src/ui/dig/overview.c \
	src/ui/dig/picture.c \
	src/ui/dig/picture.h \
	src/ui/dig/race_screen.c \
	src/ui/dig/watch_screen.c \
	src/ui/dig/watch_view.c \
	src/ui/dig/watch_view.h \
	src/ui/edit/editor.c \
	src/ui/edit/editor.h \
	src/ui/edit/editor_dialogs.c \
	src/ui/edit/editor_view.c \
	src/ui/edit/saving.c \
	src/ui/edit/tools.c \
	src/ui/edit/trial.c \
	src/ui/frame.c \
	src/ui/frame.h \
	src/ui/help.c \
	src/ui/menu/browser.c \
	src/ui/menu/delve_menu.c \
	src/ui/menu/menu.c \
	src/ui/menu/settings_screen.c \
	src/ui/picker.c \
	src/ui/prompt.c \
	src/ui/room/look.c \
	src/ui/room/overlays.c \
	src/ui/room/picture.c \
	src/ui/room/picture.h \
	src/ui/room/play.c \
	src/ui/room/play.h \
	src/ui/room/player.c \
	src/ui/room/player.h \
	src/ui/room/progress.c \
	src/ui/room/replay.c \
	src/ui/room/rooms.c \
	src/ui/room/stage.c \
	src/ui/room/stage.h \
	src/ui/screens.h \
	src/ui/terminal.c \
	src/ui/terminal.h \
	src/ui/viewport.c \
	src/ui/viewport.h

# Everything that needs no screen.
noinst_LIBRARIES = libclew.a
libclew_a_SOURCES = \
	src/base/alloc.c \
	src/base/alloc.h \
	src/base/clock.c \
	src/base/clock.h \
	src/base/fault.c \
	src/base/fault.h \
	src/base/rng.h \
	src/base/square.c \
	src/base/square.h \
	src/base/text.c \
	src/base/text.h \
	src/dig/check.c \
	src/dig/check.h \
	src/dig/dungeon.c \
	src/dig/dungeon.h \
	src/dig/failure.c \
	src/dig/failure.h \
	src/dig/generate.c \
	src/dig/generate.h \
	src/dig/imps.c \
	src/dig/keeper.c \
	src/dig/keeper.h \
	src/dig/planner/astar.c \
	src/dig/planner/chain.c \
	src/dig/planner/hug.c \
	src/dig/planner/hug.h \
	src/dig/planner/planner.c \
	src/dig/planner/planner.h \
	src/dig/planner/pledge.c \
	src/dig/planner/wallhug.c \
	src/dig/route.c \
	src/dig/route.h \
	src/dig/shift.c \
	src/dig/slab.c \
	src/dig/slab.h \
	src/dig/targets.c \
	src/dig/task.c \
	src/dig/world.c \
	src/dig/world.h \
	src/files/disk.c \
	src/files/disk.h \
	src/files/document.c \
	src/files/document.h \
	src/files/drod/drod.c \
	src/files/drod/drod.h \
	src/files/drod/records.c \
	src/files/drod/records.h \
	src/files/drod/squares.c \
	src/files/drod/starts.c \
	src/files/dungeon_file.c \
	src/files/dungeon_file.h \
	src/files/dungeon_writer.c \
	src/files/hold.c \
	src/files/hold.h \
	src/files/keeperfx.c \
	src/files/keeperfx.h \
	src/files/keymap.c \
	src/files/keymap.h \
	src/files/outline.c \
	src/files/outline.h \
	src/files/phrase.c \
	src/files/phrase.h \
	src/files/picture.c \
	src/files/picture.h \
	src/files/places.c \
	src/files/places.h \
	src/files/revision.c \
	src/files/revision.h \
	src/files/room_file.c \
	src/files/room_file.h \
	src/files/room_header.c \
	src/files/room_symbols.c \
	src/files/room_symbols.h \
	src/files/room_writer.c \
	src/files/room_writer.h \
	src/files/save_format.c \
	src/files/saves.c \
	src/files/saves.h \
	src/files/settings.c \
	src/files/settings.h \
	src/files/theme.c \
	src/files/theme.h \
	src/files/value.c \
	src/files/value.h \
	src/game/commentary.c \
	src/game/commentary.h \
	src/game/delve.c \
	src/game/delve.h \
	src/game/edit/appraisal.c \
	src/game/edit/appraisal.h \
	src/game/edit/arrange.c \
	src/game/edit/design.c \
	src/game/edit/design.h \
	src/game/edit/draft.c \
	src/game/edit/draft.h \
	src/game/edit/fields.c \
	src/game/edit/room_edit.c \
	src/game/explain.c \
	src/game/explain.h \
	src/game/hint.c \
	src/game/hint.h \
	src/game/job.c \
	src/game/job.h \
	src/game/narrate.c \
	src/game/narrate.h \
	src/game/race.c \
	src/game/race.h \
	src/game/run.c \
	src/game/run.h \
	src/game/trace.c \
	src/game/trace.h \
	src/game/watch.c \
	src/game/watch.h \
	src/room/board.c \
	src/room/board.h \
	src/room/cell.h \
	src/room/doors.c \
	src/room/element.c \
	src/room/element.h \
	src/room/event.h \
	src/room/monsters.c \
	src/room/monsters.h \
	src/room/move.c \
	src/room/move.h \
	src/room/need.c \
	src/room/need.h \
	src/room/pathmap.c \
	src/room/pathmap.h \
	src/room/reach.c \
	src/room/reach.h \
	src/room/room.c \
	src/room/room.h \
	src/room/scene.c \
	src/room/scene.h \
	src/room/settle.c \
	src/room/settle.h \
	src/room/state.c \
	src/room/state.h \
	src/room/stride.c \
	src/room/stride.h \
	src/room/turn.c \
	src/room/turn.h \
	src/room/warnings.c \
	src/room/warnings.h \
	src/room/workspace.c \
	src/room/workspace.h \
	src/search/answer.h \
	src/search/atlas.c \
	src/search/atlas.h \
	src/search/attempt.c \
	src/search/attempt.h \
	src/search/bearings.c \
	src/search/bearings.h \
	src/search/compare.c \
	src/search/compare.h \
	src/search/delve/cast.c \
	src/search/delve/floor.c \
	src/search/delve/floor.h \
	src/search/delve/lair.c \
	src/search/delve/layout.c \
	src/search/delve/site.h \
	src/search/exhaust.c \
	src/search/exhaust.h \
	src/search/frontier.c \
	src/search/frontier.h \
	src/search/hunt.c \
	src/search/hunt.h \
	src/search/lure.c \
	src/search/lure.h \
	src/search/outlook.c \
	src/search/outlook.h \
	src/search/pockets.c \
	src/search/pockets.h \
	src/search/problem.c \
	src/search/problem.h \
	src/search/quest.c \
	src/search/quest.h \
	src/search/shorten.c \
	src/search/shorten.h \
	src/search/skirmish.c \
	src/search/solve.c \
	src/search/solve.h \
	src/search/team.c \
	src/search/temper.c \
	src/search/temper.h \
	src/search/trail.c \
	src/search/trail.h \
	src/search/trek.c \
	src/search/whim.c \
	src/search/whim.h

nobase_dist_pkgdata_DATA = \
	data/dungeons/1-the-first-wall.ini \
	data/dungeons/2-the-spiral.ini \
	data/dungeons/3-the-right-hand-trap.ini \
	data/dungeons/4-out-of-patience.ini \
	data/dungeons/5-the-bridge.ini \
	data/dungeons/6-walled-out.ini \
	data/dungeons/7-the-sealed-vault.ini \
	data/dungeons/8-the-gem-seam.ini \
	data/dungeons/9-the-maze.ini \
	data/keys/laptop.ini \
	data/keys/standard.ini \
	data/themes/colour-blind.ini \
	data/themes/dark.ini \
	data/themes/light.ini \
	data/themes/none.ini \
	rooms/1-the-sword/behind-you.ini \
	rooms/1-the-sword/first-blood.ini \
	rooms/1-the-sword/light-sleepers.ini \
	rooms/1-the-sword/the-narrows.ini \
	rooms/2-doors-and-orbs/knock.ini \
	rooms/2-doors-and-orbs/no-way-back.ini \
	rooms/2-doors-and-orbs/the-airlock.ini \
	rooms/2-doors-and-orbs/the-back-door.ini \
	rooms/2-doors-and-orbs/the-nursery.ini \
	rooms/3-the-brain/the-duellist.ini \
	rooms/3-the-brain/the-grating.ini \
	rooms/3-the-brain/the-long-way-round.ini \
	rooms/4-seep/cut-short.ini \
	rooms/4-seep/in-the-walls.ini \
	rooms/4-seep/the-causeway.ini \
	rooms/4-seep/the-drawbridge.ini \
	rooms/4-seep/the-gallows.ini \
	rooms/4-seep/the-loose-stone.ini \
	rooms/4-seep/two-birds.ini \
	rooms/5-still-waters/the-bricked-up-shore.ini \
	rooms/5-still-waters/the-doorkeeper.ini \
	rooms/5-still-waters/the-jetty.ini \
	rooms/5-still-waters/the-near-shore.ini \
	rooms/5-still-waters/the-oxbow.ini \
	rooms/5-still-waters/the-sluice.ini \
	rooms/5-still-waters/the-spring.ini \
	rooms/5-still-waters/the-weir.ini \
	rooms/5-still-waters/two-coves.ini \
	rooms/6-two-rules/as-the-crow-flies.ini \
	rooms/6-two-rules/the-hook.ini \
	rooms/6-two-rules/the-mill-race.ini \
	rooms/6-two-rules/the-screen.ini \
	rooms/6-two-rules/two-paths.ini \
	rooms/7-the-heart/ariadnes-thread.ini \
	rooms/7-the-heart/burning-bridges.ini \
	rooms/7-the-heart/shared-counsel.ini \
	rooms/7-the-heart/small-print.ini \
	rooms/7-the-heart/the-lock-gates.ini \
	rooms/7-the-heart/the-stepping-stones.ini \
	rooms/hold.ini

dist_man_MANS = man/clew.6 man/clew-room.5 man/clew-dungeon.5 \
	man/clew-rules.7 man/clew-digging.7

bashcompletiondir = $(datadir)/bash-completion/completions
dist_bashcompletion_DATA = data/completion/clew
zshcompletiondir = $(datadir)/zsh/site-functions
dist_zshcompletion_DATA = data/completion/_clew

EXTRA_DIST = bootstrap src/README.md tests/cases tests/fuzz tests/bench/rooms \
	tests/bench/README.md tests/bench/run tests/run-cases tests/run-examples \
	tests/check-layers tests/check-commands tests/check-delve tests/released \
	man/screen.svg

# Tests and benchmarks.
EXTRA_PROGRAMS = tests/unit/unit tests/screen/screen tests/screen/picture \
	tests/bench/routes tests/bench/pathmaps tests/bench/searches
CLEANFILES = $(EXTRA_PROGRAMS)
TEST_CPPFLAGS = $(AM_CPPFLAGS) -I$(srcdir)/tests/unit $(TESTING_CFLAGS)
# Criterion's macros are not written for these warnings.
TEST_CFLAGS = $(AM_CFLAGS) -Wno-pedantic -Wno-cast-qual -Wno-format \
	-Wno-format-security -Wno-format-nonliteral -Wno-missing-prototypes

tests_unit_unit_CPPFLAGS = $(TEST_CPPFLAGS)
tests_unit_unit_CFLAGS = $(TEST_CFLAGS)
tests_unit_unit_LDADD = $(LDADD) $(TESTING_LIBS)
tests_unit_unit_SOURCES = \
	tests/unit/base/text.c \
	tests/unit/dig/planners.c \
	tests/unit/dig/world.c \
	tests/unit/files/drod.c \
	tests/unit/files/dungeon_file.c \
	tests/unit/files/room_file.c \
	tests/unit/files/saves.c \
	tests/unit/game/edit.c \
	tests/unit/game/run.c \
	tests/unit/room/design_aids.c \
	tests/unit/room/pathmap.c \
	tests/unit/room/turn.c \
	tests/unit/search/outlook.c \
	tests/unit/search/solve.c \
	tests/unit/support.c \
	tests/unit/support.h

tests_screen_screen_CPPFLAGS = $(TEST_CPPFLAGS)
tests_screen_screen_CFLAGS = $(TEST_CFLAGS)
tests_screen_screen_LDADD = $(LDADD) $(TESTING_LIBS) -lutil
tests_screen_screen_SOURCES = tests/unit/support.c tests/screen/session.c \
	tests/screen/session.h tests/screen/script.h \
	tests/screen/play.c tests/screen/dig.c \
	tests/screen/edit.c tests/screen/released.c tests/screen/terminals.c tests/screen/monkey.c

tests_screen_picture_CPPFLAGS = $(TEST_CPPFLAGS)
tests_screen_picture_LDADD = $(tests_screen_screen_LDADD)
tests_screen_picture_SOURCES = tests/screen/picture.c tests/screen/session.c

# Criterion passes leaks and undefined behaviour unless these are set.
RUN_TEST = CLEW=$(abs_builddir)/clew ASAN_OPTIONS=abort_on_error=1 \
	UBSAN_OPTIONS=halt_on_error=1:print_stacktrace=1

if TESTING
check-local: clew tests/unit/unit tests/screen/screen
	$(srcdir)/tests/check-layers $(srcdir)/src
	$(RUN_TEST) $(srcdir)/tests/run-cases $(srcdir)/tests/cases
	$(RUN_TEST) $(srcdir)/tests/check-commands $(abs_srcdir)
	$(RUN_TEST) $(srcdir)/tests/run-examples $(abs_srcdir)
	$(RUN_TEST) $(srcdir)/tests/check-delve $(srcdir)/tests/cases/delve.tsv 10
	$(RUN_TEST) tests/unit/unit
	$(RUN_TEST) tests/screen/screen
else
check-local:
	@echo "The tests need Criterion and libvterm: run ./bootstrap check"; false
endif

bench: clew tests/bench/routes tests/bench/pathmaps tests/bench/searches
	$(srcdir)/tests/bench/run $(abs_srcdir) "$(ROUTES)" "$(ROOMS)"

# Draws the README's picture from the real program.
picture: clew tests/screen/picture
	$(RUN_TEST) tests/screen/picture >$(srcdir)/man/screen.svg

.PHONY: bench picture
