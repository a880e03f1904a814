AM_CPPFLAGS = -I$(srcdir)/src -D_GNU_SOURCE $(FORMATS_CFLAGS) $(CURSES_CFLAGS) \
	$(PICTURES_CFLAGS) \
	-DINSTALLED_BIN='"$(bindir)"' -DINSTALLED_FOLDER='"$(pkgdatadir)"'
# The program holds no path of the machine that built it.
AM_CFLAGS = -std=c11 $(WARNINGS) -ffile-prefix-map=$(abs_srcdir)=. \
	-ffile-prefix-map=$(abs_builddir)=.
ARFLAGS = cr
LDADD = libclew.a $(FORMATS_LIBS)

bin_PROGRAMS = clew
clew_LDADD = libui.a $(LDADD) $(CURSES_LIBS) $(PICTURES_LIBS)
clew_SOURCES = \
	src/cli/call.c \
	src/cli/check.c \
	src/cli/command.h \
	src/cli/compare.c \
	src/cli/delve.c \
	src/cli/dig.c \
	src/cli/draw.c \
	src/cli/edit.c \
	src/cli/explain.c \
	src/cli/export.c \
	src/cli/import.c \
	src/cli/input.c \
	src/cli/main.c \
	src/cli/output.c \
	src/cli/pathmap.c \
	src/cli/play.c \
	src/cli/raid.c \
	src/cli/replay.c \
	src/cli/route.c \
	src/cli/screen.c \
	src/cli/solve.c \
	src/cli/solve_hold.c \
	src/cli/solve_options.c \
	src/cli/store.c \
	src/cli/survey.c

noinst_LIBRARIES = libui.a libclew.a
libui_a_SOURCES = \
	src/ui/app.c \
	src/ui/app.h \
	src/ui/browser.c \
	src/ui/dig/race_screen.c \
	src/ui/dig/study_screen.c \
	src/ui/dig/survey_list.c \
	src/ui/dig/watch_dialogs.c \
	src/ui/dig/watch_dialogs.h \
	src/ui/dig/watch_keys.c \
	src/ui/dig/watch_screen.c \
	src/ui/dig/watcher.c \
	src/ui/dig/watcher.h \
	src/ui/edit/audit_view.c \
	src/ui/edit/audit_view.h \
	src/ui/edit/editor.c \
	src/ui/edit/editor.h \
	src/ui/edit/editor_dialogs.c \
	src/ui/edit/editor_dialogs.h \
	src/ui/edit/editor_screen.c \
	src/ui/edit/editor_view.c \
	src/ui/edit/editor_view.h \
	src/ui/edit/export_dialog.c \
	src/ui/edit/export_dialog.h \
	src/ui/edit/hold_dialogs.c \
	src/ui/edit/hold_dialogs.h \
	src/ui/edit/hold_editor.c \
	src/ui/edit/hold_editor.h \
	src/ui/edit/hold_editor_screen.c \
	src/ui/edit/hold_view.c \
	src/ui/edit/hold_view.h \
	src/ui/edit/jumps.c \
	src/ui/edit/jumps.h \
	src/ui/edit/saving.c \
	src/ui/edit/saving.h \
	src/ui/edit/tools.c \
	src/ui/edit/tools.h \
	src/ui/edit/trial.c \
	src/ui/edit/trial.h \
	src/ui/menu.c \
	src/ui/open.c \
	src/ui/play/delve_way.c \
	src/ui/play/demo_list.c \
	src/ui/play/demo_list.h \
	src/ui/play/journey_way.c \
	src/ui/play/level_map.c \
	src/ui/play/level_map.h \
	src/ui/play/play_files.c \
	src/ui/play/play_files.h \
	src/ui/play/play_follow.c \
	src/ui/play/play_follow.h \
	src/ui/play/play_hints.c \
	src/ui/play/play_hints.h \
	src/ui/play/play_news.c \
	src/ui/play/play_news.h \
	src/ui/play/play_screen.c \
	src/ui/play/play_screen.h \
	src/ui/play/play_state.h \
	src/ui/play/play_travel.c \
	src/ui/play/play_travel.h \
	src/ui/play/raid/raid_dialogs.c \
	src/ui/play/raid/raid_dialogs.h \
	src/ui/play/raid/raid_screen.c \
	src/ui/play/raid/raid_screen.h \
	src/ui/play/raid/raid_view.c \
	src/ui/play/raid/raid_view.h \
	src/ui/play/raid/raid_way.c \
	src/ui/play/replay_screen.c \
	src/ui/play/room_list.c \
	src/ui/play/room_list.h \
	src/ui/play/rooms_way.c \
	src/ui/play/run_menu.c \
	src/ui/play/run_menu.h \
	src/ui/save_status.c \
	src/ui/save_status.h \
	src/ui/screen.c \
	src/ui/screen.h \
	src/ui/screens.h \
	src/ui/settings_screen.c \
	src/ui/term/answers.c \
	src/ui/term/answers.h \
	src/ui/term/box.c \
	src/ui/term/box.h \
	src/ui/term/canvas.c \
	src/ui/term/canvas.h \
	src/ui/term/colour.c \
	src/ui/term/colour.h \
	src/ui/term/glyph.c \
	src/ui/term/keys.c \
	src/ui/term/keys.h \
	src/ui/term/kitty.c \
	src/ui/term/kitty.h \
	src/ui/term/pen.c \
	src/ui/term/pictures.c \
	src/ui/term/pictures.h \
	src/ui/term/raster.h \
	src/ui/term/sixel_picture.c \
	src/ui/term/sixel_picture.h \
	src/ui/term/terminal.c \
	src/ui/term/terminal.h \
	src/ui/title.c \
	src/ui/title.h \
	src/ui/view/effects.c \
	src/ui/view/effects.h \
	src/ui/view/frame.c \
	src/ui/view/frame.h \
	src/ui/view/legend.c \
	src/ui/view/legend.h \
	src/ui/view/level_picture.c \
	src/ui/view/level_picture.h \
	src/ui/view/look.c \
	src/ui/view/look.h \
	src/ui/view/map_picture.c \
	src/ui/view/map_picture.h \
	src/ui/view/overlays.c \
	src/ui/view/overlays.h \
	src/ui/view/paint.h \
	src/ui/view/paint_dots.c \
	src/ui/view/paint_glyphs.c \
	src/ui/view/paint_sprites.c \
	src/ui/view/pathmap_overlay.c \
	src/ui/view/pathmap_overlay.h \
	src/ui/view/picture.c \
	src/ui/view/picture.h \
	src/ui/view/poster.c \
	src/ui/view/poster.h \
	src/ui/view/room_draw.c \
	src/ui/view/room_draw.h \
	src/ui/view/room_picture.c \
	src/ui/view/room_picture.h \
	src/ui/view/room_view.c \
	src/ui/view/room_view.h \
	src/ui/view/settling_overlay.c \
	src/ui/view/settling_overlay.h \
	src/ui/view/sheet.c \
	src/ui/view/sheet.h \
	src/ui/view/stamps.c \
	src/ui/view/stamps.h \
	src/ui/view/viewport.c \
	src/ui/view/viewport.h \
	src/ui/view/watch_view.c \
	src/ui/view/watch_view.h \
	src/ui/widget/confirm.c \
	src/ui/widget/confirm.h \
	src/ui/widget/file_watch.c \
	src/ui/widget/file_watch.h \
	src/ui/widget/grid.c \
	src/ui/widget/grid.h \
	src/ui/widget/help.c \
	src/ui/widget/help.h \
	src/ui/widget/message_log.c \
	src/ui/widget/message_log.h \
	src/ui/widget/pace.c \
	src/ui/widget/pace.h \
	src/ui/widget/picker.c \
	src/ui/widget/picker.h \
	src/ui/widget/prompt.c \
	src/ui/widget/prompt.h

# Everything that needs no screen.
libclew_a_SOURCES = \
	src/base/alloc.c \
	src/base/alloc.h \
	src/base/base64.c \
	src/base/base64.h \
	src/base/budget.h \
	src/base/clock.c \
	src/base/clock.h \
	src/base/diagnostic.c \
	src/base/diagnostic.h \
	src/base/disk.c \
	src/base/disk.h \
	src/base/flood.c \
	src/base/flood.h \
	src/base/job.c \
	src/base/job.h \
	src/base/path.c \
	src/base/path.h \
	src/base/rng.h \
	src/base/square.c \
	src/base/square.h \
	src/base/text.c \
	src/base/text.h \
	src/base/thread.c \
	src/base/thread.h \
	src/config/art.c \
	src/config/art.h \
	src/config/keymap.c \
	src/config/keymap.h \
	src/config/paths.c \
	src/config/paths.h \
	src/config/prose.c \
	src/config/prose.h \
	src/config/settings.c \
	src/config/settings.h \
	src/config/sprites.c \
	src/config/sprites.h \
	src/config/theme.c \
	src/config/theme.h \
	src/delve/floor.c \
	src/delve/floor.h \
	src/delve/generate.c \
	src/delve/generate.h \
	src/delve/lair.c \
	src/delve/layout.c \
	src/delve/populate.c \
	src/delve/portfolio.c \
	src/delve/portfolio.h \
	src/delve/run.c \
	src/delve/run.h \
	src/delve/site.h \
	src/dig/check.c \
	src/dig/check.h \
	src/dig/dungeon.c \
	src/dig/dungeon.h \
	src/dig/failure.c \
	src/dig/failure.h \
	src/dig/generate.c \
	src/dig/generate.h \
	src/dig/imps.c \
	src/dig/imps.h \
	src/dig/jobs.c \
	src/dig/jobs.h \
	src/dig/keeper.c \
	src/dig/keeper.h \
	src/dig/planner/astar.c \
	src/dig/planner/chain.c \
	src/dig/planner/hug.c \
	src/dig/planner/hug.h \
	src/dig/planner/keeperfx.c \
	src/dig/planner/keeperfx.h \
	src/dig/planner/planner.c \
	src/dig/planner/planner.h \
	src/dig/planner/planners.c \
	src/dig/planner/planners.h \
	src/dig/planner/pledge.c \
	src/dig/planner/scouts.c \
	src/dig/planner/scouts.h \
	src/dig/planner/wallhug.c \
	src/dig/prospects.c \
	src/dig/prospects.h \
	src/dig/remedy.c \
	src/dig/remedy.h \
	src/dig/route.c \
	src/dig/route.h \
	src/dig/simulation.c \
	src/dig/simulation.h \
	src/dig/site.c \
	src/dig/site.h \
	src/dig/slab.c \
	src/dig/slab.h \
	src/dig/study.c \
	src/dig/study.h \
	src/dig/survey.c \
	src/dig/survey.h \
	src/dig/targets.c \
	src/dig/targets.h \
	src/dig/task.c \
	src/dig/task.h \
	src/dig/task_advance.c \
	src/dig/task_advance.h \
	src/dig/task_begin.c \
	src/dig/task_begin.h \
	src/dig/waiting.c \
	src/dig/waiting.h \
	src/dig/worker.c \
	src/dig/worker.h \
	src/dig/world.c \
	src/dig/world.h \
	src/edit/analysis.c \
	src/edit/analysis.h \
	src/edit/arrange.c \
	src/edit/design.c \
	src/edit/design.h \
	src/edit/draft.c \
	src/edit/draft.h \
	src/edit/fields.c \
	src/edit/history.c \
	src/edit/history.h \
	src/edit/hold_chapters.c \
	src/edit/hold_draft.c \
	src/edit/hold_draft.h \
	src/edit/hold_edit.c \
	src/edit/hold_edit.h \
	src/edit/picture.c \
	src/edit/room_edit.c \
	src/edit/room_edit.h \
	src/edit/spare.c \
	src/edit/spare.h \
	src/export/export.c \
	src/export/export.h \
	src/export/padding.c \
	src/export/padding.h \
	src/files/drod/drod.c \
	src/files/drod/drod.h \
	src/files/drod/fields.c \
	src/files/drod/levels.c \
	src/files/drod/numbers.c \
	src/files/drod/numbers.h \
	src/files/drod/records.c \
	src/files/drod/records.h \
	src/files/drod/squares.c \
	src/files/drod/starts.c \
	src/files/drod/writer.c \
	src/files/drod/writer.h \
	src/files/dungeon/dungeon_file.c \
	src/files/dungeon/dungeon_file.h \
	src/files/dungeon/dungeon_values.c \
	src/files/dungeon/dungeon_values.h \
	src/files/dungeon/dungeon_writer.c \
	src/files/dungeon/keeperfx.c \
	src/files/dungeon/keeperfx.h \
	src/files/hold/hold.c \
	src/files/hold/hold.h \
	src/files/hold/hold_file.c \
	src/files/hold/hold_file.h \
	src/files/hold/level_places.c \
	src/files/hold/level_places.h \
	src/files/hold/level_reader.c \
	src/files/hold/level_reader.h \
	src/files/hold/level_words.c \
	src/files/hold/level_words.h \
	src/files/hold/level_writer.c \
	src/files/hold/level_writer.h \
	src/files/ini/document.c \
	src/files/ini/document.h \
	src/files/ini/map_rows.c \
	src/files/ini/map_rows.h \
	src/files/ini/patch.c \
	src/files/ini/patch.h \
	src/files/ini/schema.c \
	src/files/ini/schema.h \
	src/files/ini/value.c \
	src/files/ini/value.h \
	src/files/raid/floor_file.c \
	src/files/raid/floor_file.h \
	src/files/raid/raid_file.c \
	src/files/raid/raid_file.h \
	src/files/raid/timetable_text.c \
	src/files/raid/timetable_text.h \
	src/files/room/room_check.c \
	src/files/room/room_demos.c \
	src/files/room/room_demos.h \
	src/files/room/room_digs.c \
	src/files/room/room_digs.h \
	src/files/room/room_file.c \
	src/files/room/room_file.h \
	src/files/room/room_header.c \
	src/files/room/room_header.h \
	src/files/room/room_match.c \
	src/files/room/room_match.h \
	src/files/room/room_symbols.c \
	src/files/room/room_symbols.h \
	src/files/room/room_wiring.c \
	src/files/room/room_wiring.h \
	src/files/room/room_words.c \
	src/files/room/room_words.h \
	src/files/room/room_writer.c \
	src/files/room/room_writer.h \
	src/files/room/serpent_bodies.c \
	src/files/room/serpent_bodies.h \
	src/files/room/square_spec.c \
	src/files/room/square_spec.h \
	src/files/room/trace.c \
	src/files/room/trace.h \
	src/level/journey.c \
	src/level/journey.h \
	src/level/level_check.c \
	src/level/level_check.h \
	src/level/levels.c \
	src/level/levels.h \
	src/play/choices.c \
	src/play/choices.h \
	src/play/delve_session.c \
	src/play/delve_session.h \
	src/play/floor_builder.c \
	src/play/floor_builder.h \
	src/play/game.c \
	src/play/game.h \
	src/play/game_actions.c \
	src/play/hint.c \
	src/play/hint.h \
	src/play/hold_saves.c \
	src/play/hold_saves.h \
	src/play/inquiry.c \
	src/play/inquiry.h \
	src/play/journey_resume.c \
	src/play/journey_resume.h \
	src/play/journey_session.c \
	src/play/journey_session.h \
	src/play/journey_upgrade.c \
	src/play/journey_upgrade.h \
	src/play/loss_check.c \
	src/play/loss_check.h \
	src/play/raid_session.c \
	src/play/raid_session.h \
	src/play/rest.c \
	src/play/rest.h \
	src/play/room_matching.c \
	src/play/room_matching.h \
	src/play/room_session.c \
	src/play/room_session.h \
	src/play/run.c \
	src/play/run.h \
	src/play/session.c \
	src/play/session.h \
	src/play/stakes.c \
	src/play/stakes.h \
	src/play/travel.c \
	src/play/travel.h \
	src/play/trial_session.c \
	src/play/trial_session.h \
	src/play/verdict.c \
	src/play/verdict.h \
	src/play/victory.c \
	src/play/victory.h \
	src/raid/floor.c \
	src/raid/floor.h \
	src/raid/generate.c \
	src/raid/generate.h \
	src/raid/kinds.c \
	src/raid/kinds.h \
	src/raid/kit.c \
	src/raid/kit.h \
	src/raid/layout.c \
	src/raid/layout.h \
	src/raid/raid.c \
	src/raid/raid.h \
	src/raid/review.c \
	src/raid/review.h \
	src/room/board.c \
	src/room/board.h \
	src/room/cell.h \
	src/room/digs.c \
	src/room/digs.h \
	src/room/doors.c \
	src/room/doors.h \
	src/room/element.c \
	src/room/element.h \
	src/room/event.h \
	src/room/fingerprint.c \
	src/room/key.c \
	src/room/key.h \
	src/room/lure_map.c \
	src/room/lure_map.h \
	src/room/mimics.c \
	src/room/mimics.h \
	src/room/monsters.c \
	src/room/monsters.h \
	src/room/move.c \
	src/room/move.h \
	src/room/need.c \
	src/room/need.h \
	src/room/obstruction.c \
	src/room/obstruction.h \
	src/room/pathmap.c \
	src/room/pathmap.h \
	src/room/problem.c \
	src/room/problem.h \
	src/room/reach.c \
	src/room/reach.h \
	src/room/room.c \
	src/room/room.h \
	src/room/room_equal.c \
	src/room/serpents.c \
	src/room/serpents.h \
	src/room/settle.c \
	src/room/settle.h \
	src/room/state.c \
	src/room/state.h \
	src/room/step.c \
	src/room/step.h \
	src/room/sword.c \
	src/room/sword.h \
	src/room/tar.c \
	src/room/tar.h \
	src/room/turn.c \
	src/room/turn.h \
	src/room/turn_context.c \
	src/room/turn_context.h \
	src/room/warnings.c \
	src/room/warnings.h \
	src/room/workspace.c \
	src/room/workspace.h \
	src/saves/delve_save.c \
	src/saves/delve_save.h \
	src/saves/format.c \
	src/saves/format.h \
	src/saves/journey_save.c \
	src/saves/journey_save.h \
	src/saves/latest.c \
	src/saves/latest.h \
	src/saves/move_log.c \
	src/saves/move_log.h \
	src/saves/place.c \
	src/saves/place.h \
	src/saves/raids.c \
	src/saves/raids.h \
	src/saves/records.c \
	src/saves/records.h \
	src/saves/store.c \
	src/saves/store.h \
	src/saves/victory_save.c \
	src/saves/victory_save.h \
	src/search/answer.c \
	src/search/answer.h \
	src/search/audit.c \
	src/search/audit.h \
	src/search/bfs.c \
	src/search/bfs.h \
	src/search/compare.c \
	src/search/compare.h \
	src/search/guided/attempt.c \
	src/search/guided/attempt.h \
	src/search/guided/best_first.c \
	src/search/guided/both_by_turns.c \
	src/search/guided/elite.c \
	src/search/guided/elite.h \
	src/search/guided/frontier.c \
	src/search/guided/frontier.h \
	src/search/guided/move_order.c \
	src/search/guided/move_order.h \
	src/search/guided/placement.c \
	src/search/guided/placement.h \
	src/search/guided/portfolio.c \
	src/search/guided/portfolio.h \
	src/search/guided/runner.c \
	src/search/guided/runner.h \
	src/search/guided/shorten.c \
	src/search/guided/shorten.h \
	src/search/guided/subgoal.h \
	src/search/guided/subgoal_search.c \
	src/search/guided/tree.c \
	src/search/guided/tree.h \
	src/search/guided/tuned.c \
	src/search/heuristic/dead_ends.c \
	src/search/heuristic/dead_ends.h \
	src/search/heuristic/distance.h \
	src/search/heuristic/distances.c \
	src/search/heuristic/distances.h \
	src/search/heuristic/door_graph.c \
	src/search/heuristic/door_graph.h \
	src/search/heuristic/evaluation.c \
	src/search/heuristic/evaluation.h \
	src/search/heuristic/lure.c \
	src/search/heuristic/lure.h \
	src/search/heuristic/traps.c \
	src/search/heuristic/traps.h \
	src/search/heuristic/weights.c \
	src/search/heuristic/weights.h \
	src/search/level_bot.c \
	src/search/level_bot.h \
	src/search/level_gates.c \
	src/search/level_gates.h \
	src/search/level_graph.h \
	src/search/level_plan.c \
	src/search/parallel.c \
	src/search/parallel.h \
	src/search/solve.c \
	src/search/solve.h \
	src/watch/beats.c \
	src/watch/beats.h \
	src/watch/chronicle.c \
	src/watch/chronicle.h \
	src/watch/follow.c \
	src/watch/follow.h \
	src/watch/race.c \
	src/watch/race.h \
	src/watch/snapshots.c \
	src/watch/snapshots.h \
	src/watch/state.h \
	src/watch/watch.c \
	src/watch/watch.h \
	src/watch/what_if.c \
	src/watch/what_if.h \
	src/words/commentary.c \
	src/words/commentary.h \
	src/words/explain.c \
	src/words/explain.h \
	src/words/narrate.c \
	src/words/narrate.h \
	src/words/occasions.c \
	src/words/occasions.h \
	src/words/whither.c \
	src/words/whither.h

nobase_dist_pkgdata_DATA = \
	data/art.ini \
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
	data/sprites/4.ini \
	data/sprites/6.ini \
	data/themes/colour-blind.ini \
	data/themes/dark.ini \
	data/themes/light.ini \
	data/themes/none.ini \
	data/title.ini \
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
	rooms/hold.ini \
	rooms/undercroft/cellars/the-belfry.ini \
	rooms/undercroft/cellars/the-coal-hole.ini \
	rooms/undercroft/cellars/the-cobwebs.ini \
	rooms/undercroft/cellars/the-looking-glass.ini \
	rooms/undercroft/cellars/the-mother.ini \
	rooms/undercroft/cellars/the-pantry.ini \
	rooms/undercroft/cellars/the-pitch-store.ini \
	rooms/undercroft/cellars/the-watchman.ini \
	rooms/undercroft/cellars/the-wellhouse.ini \
	rooms/undercroft/cisterns/blind-mans-buff.ini \
	rooms/undercroft/cisterns/the-culvert.ini \
	rooms/undercroft/cisterns/the-ferryman.ini \
	rooms/undercroft/cisterns/the-keepers-bridge.ini \
	rooms/undercroft/cisterns/the-landing.ini \
	rooms/undercroft/cisterns/the-lantern.ini \
	rooms/undercroft/cisterns/the-long-arm.ini \
	rooms/undercroft/cisterns/the-treadmill.ini \
	rooms/undercroft/cisterns/the-two-quays.ini \
	rooms/undercroft/dry-bed/pitch-black.ini \
	rooms/undercroft/dry-bed/statues.ini \
	rooms/undercroft/dry-bed/the-crossing.ini \
	rooms/undercroft/dry-bed/the-fuse.ini \
	rooms/undercroft/dry-bed/the-hangman.ini \
	rooms/undercroft/dry-bed/the-plaster.ini \
	rooms/undercroft/dry-bed/two-places.ini \
	rooms/undercroft/dry-bed/under-the-pick.ini \
	rooms/undercroft/source/last-orders.ini \
	rooms/undercroft/source/lockstep.ini \
	rooms/undercroft/source/sleight-of-hand.ini \
	rooms/undercroft/source/the-gallery.ini \
	rooms/undercroft/source/the-knot.ini \
	rooms/undercroft/source/the-source.ini \
	rooms/undercroft/source/the-stopper.ini

dist_man_MANS = man/clew.6 man/clew-room.5 man/clew-dungeon.5 \
	man/clew-rules.7 man/clew-digging.7

bashcompletiondir = $(datadir)/bash-completion/completions
dist_bashcompletion_DATA = data/completion/clew
zshcompletiondir = $(datadir)/zsh/site-functions
dist_zshcompletion_DATA = data/completion/_clew

test_scripts = tests/check-commands tests/run-cases tests/run-examples \
	tests/check-delve tests/check-layers tests/check-planted-faults

EXTRA_DIST = bootstrap src/README.md man/screen.svg $(test_scripts) \
	tests/cases tests/released tests/fuzz tests/bench/rooms \
	tests/bench/README.md tests/bench/run

# Tests and benchmarks.
EXTRA_PROGRAMS = tests/screen/picture \
	tests/bench/routes tests/bench/pathmaps tests/bench/searches \
	tests/bench/journeys tests/bench/frames tests/bench/holds tests/bench/raids
CLEANFILES = $(EXTRA_PROGRAMS)
TEST_CPPFLAGS = $(AM_CPPFLAGS) -I$(srcdir)/tests/unit $(TESTING_CFLAGS) \
	-I$(srcdir)/tests/screen -DSOURCE_FOLDER='"$(abs_srcdir)"'
# Criterion's macros are not written for these warnings.
TEST_CFLAGS = $(AM_CFLAGS) -Wno-pedantic -Wno-cast-qual -Wno-format \
	-Wno-format-security -Wno-format-nonliteral -Wno-missing-prototypes

tests_unit_unit_CPPFLAGS = $(TEST_CPPFLAGS)
tests_unit_unit_CFLAGS = $(TEST_CFLAGS)
tests_unit_unit_LDADD = $(clew_LDADD) $(TESTING_LIBS)
tests_unit_unit_SOURCES = \
	tests/unit/base/disk.c \
	tests/unit/base/flood.c \
	tests/unit/base/small_parts.c \
	tests/unit/base/text.c \
	tests/unit/config/shipped.c \
	tests/unit/dig/imps.c \
	tests/unit/dig/keeper.c \
	tests/unit/dig/map.c \
	tests/unit/dig/planners.c \
	tests/unit/dig/routes.c \
	tests/unit/dig/story.h \
	tests/unit/dig/survey.c \
	tests/unit/dig/tasks.c \
	tests/unit/dig/world.c \
	tests/unit/edit/analysis.c \
	tests/unit/edit/edit.c \
	tests/unit/edit/fields.c \
	tests/unit/edit/hold.c \
	tests/unit/edit/painting.c \
	tests/unit/edit/tidy_saves.c \
	tests/unit/export/export.c \
	tests/unit/files/drod.c \
	tests/unit/files/drod_holds.c \
	tests/unit/files/drod_writer.c \
	tests/unit/files/dungeon_file.c \
	tests/unit/files/dungeon_reading.c \
	tests/unit/files/dungeon_writing.c \
	tests/unit/files/helpers.h \
	tests/unit/files/hold.c \
	tests/unit/files/ini.c \
	tests/unit/files/patch.c \
	tests/unit/files/raid_file.c \
	tests/unit/files/room_faults.c \
	tests/unit/files/room_file.c \
	tests/unit/files/room_writer.c \
	tests/unit/files/trace.c \
	tests/unit/files_at_hand.h \
	tests/unit/level/check.c \
	tests/unit/level/drawn_levels.h \
	tests/unit/level/journey.c \
	tests/unit/level/layout.c \
	tests/unit/play/driving.h \
	tests/unit/play/game.c \
	tests/unit/play/journey.c \
	tests/unit/play/rooms.c \
	tests/unit/play/runs.c \
	tests/unit/play/travel.c \
	tests/unit/play/victory.c \
	tests/unit/raid/floors.c \
	tests/unit/raid/released.c \
	tests/unit/raid/rules.c \
	tests/unit/room/design_aids.c \
	tests/unit/room/key.c \
	tests/unit/room/pathmap.c \
	tests/unit/room/reach.c \
	tests/unit/room/turn.c \
	tests/unit/saves/kinds.c \
	tests/unit/saves/scores.c \
	tests/unit/saves/store.c \
	tests/unit/search/distances.c \
	tests/unit/search/level_bot.c \
	tests/unit/search/level_graph.c \
	tests/unit/search/relaxed_rooms.c \
	tests/unit/search/solve.c \
	tests/unit/support.c \
	tests/unit/support.h \
	tests/unit/watch/beats.c \
	tests/unit/watch/chronicle.c \
	tests/unit/watch/commentary.c \
	tests/unit/watch/time.c \
	tests/unit/watch/watching.h

tests_screen_screen_CPPFLAGS = $(TEST_CPPFLAGS)
tests_screen_screen_CFLAGS = $(TEST_CFLAGS)
tests_screen_screen_LDADD = $(LDADD) $(TESTING_LIBS) -lutil
tests_screen_screen_SOURCES = \
	tests/screen/careless.c \
	tests/screen/demos.c \
	tests/screen/dig.c \
	tests/screen/dig_watch.c \
	tests/screen/edit.c \
	tests/screen/edit_tools.c \
	tests/screen/levels.c \
	tests/screen/monkey.c \
	tests/screen/play.c \
	tests/screen/raid.c \
	tests/screen/released.c \
	tests/screen/scales.c \
	tests/screen/script.h \
	tests/screen/terminal_pty.c \
	tests/screen/terminal_pty.h \
	tests/screen/terminals.c \
	tests/unit/support.c

tests_bench_frames_LDADD = $(clew_LDADD) -lutil

tests_screen_picture_CPPFLAGS = $(TEST_CPPFLAGS)
tests_screen_picture_LDADD = $(tests_screen_screen_LDADD)
tests_screen_picture_SOURCES = tests/screen/picture.c tests/screen/terminal_pty.c

# Criterion passes leaks and undefined behaviour unless these are set.
RUN_TEST = CLEW=$(abs_builddir)/clew ASAN_OPTIONS=abort_on_error=1 \
	UBSAN_OPTIONS=halt_on_error=1:print_stacktrace=1
AM_TESTS_ENVIRONMENT = export $(RUN_TEST);

if TESTING
check_PROGRAMS = tests/screen/screen tests/unit/unit
TESTS = $(check_PROGRAMS) $(test_scripts)
else
check-local:
	@echo "The tests need Criterion and libvterm: run ./bootstrap check"; false
endif

bench: clew tests/bench/routes tests/bench/pathmaps tests/bench/searches \
	tests/bench/journeys tests/bench/frames tests/bench/holds tests/bench/raids
	$(srcdir)/tests/bench/run $(abs_srcdir) "$(ROUTES)" "$(ROOMS)" "$(HOLD)"

# Draws the README's picture from the real program.
picture: clew tests/screen/picture
	$(RUN_TEST) tests/screen/picture >$(srcdir)/man/screen.svg

distclean-local:
	for link in data rooms; do test ! -h $$link || rm $$link; done

.PHONY: bench picture
