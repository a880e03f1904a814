/* Any text is read as the hold.ini of a folder of real rooms. */
#include "fuzz.h"

#include "base/rng.h"
#include "files/hold/hold.h"
#include "files/hold/hold_file.h"
#include "files/hold/level_reader.h"
#include "files/hold/level_writer.h"
#include "level/level_check.h"
#include "play/game.h"

/* Levels that are sound must also be walked, and be written so that they read
 * back. */
static void exercise(const Levels *levels, const char *folder, uint64_t seed)
{
    Diagnostics faults = {0};
    Game *game = game_of_journey(journey_new(
        levels, visit_by_entrance(levels, levels->start), RULE_COUNT));
    Rng rng = {seed};
    Text text = {0};

    levels_check(levels, &faults);
    diagnostics_free(&faults);
    for (int i = 0; i < 100; i++)
        if (!game_play(game, (Move)rng_below(&rng, MOVE_COUNT)))
            game_seek(game, game->played - 2);
    game_free(game);
    levels_write(&text, levels);
    Document *document = document_parse(text.chars, text.length, &faults);
    Levels *again =
        document ? levels_read(document, folder, NULL, &faults) : NULL;
    if (!again || again->rooms.count != levels->rooms.count)
        abort();
    levels_free(again);
    document_free(document);
    text_free(&text);
    diagnostics_free(&faults);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char folder[] =
        SOURCE_FOLDER "/tests/cases/levels/journeys/long";
    Diagnostics faults = {0};
    Document *document = fuzz_document(data, size, &faults);
    Hold *hold = document ? hold_read(document, folder, &faults) : NULL;

    if (hold && levels_are_sound(hold->levels, &faults))
        exercise(hold->levels, folder, size);
    hold_free(hold);
    document_free(document);
    diagnostics_free(&faults);
    return 0;
}
