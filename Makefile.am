AM_CPPFLAGS = -I$(srcdir)/src -D_GNU_SOURCE $(FORMATS_CFLAGS) $(CURSES_CFLAGS) \
	-DINSTALLED_FOLDER='"$(pkgdatadir)"' -DSOURCE_FOLDER='"$(abs_srcdir)"'
AM_CFLAGS = -std=c11 $(WARNINGS)
ARFLAGS = cr
LDADD = libclew.a $(FORMATS_LIBS)

bin_PROGRAMS = clew
clew_LDADD = $(LDADD) $(CURSES_LIBS)
clew_SOURCES = \
	src/cli/call.c \
	src/cli/command.h \
	src/cli/dig.c \
	src/cli/import.c \
	src/cli/main.c \
	src/cli/output.c \
	src/cli/pathmap.c \
	src/cli/replay.c \
	src/cli/route.c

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
	src/files/room_writer.c \
	src/files/room_writer.h \
	src/files/value.c \
	src/files/value.h \
	src/game/trace.c \
	src/game/trace.h \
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
	src/room/workspace.h

nobase_dist_pkgdata_DATA =

EXTRA_DIST = bootstrap

EXTRA_PROGRAMS = tests/bench/routes
