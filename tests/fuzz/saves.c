/* Each kind of save but the raid, which has a fuzzer of its own. A journey is
 * also resumed, in a hold that it was not made in. */
#include "fuzz.h"

#include "files/hold/hold_file.h"
#include "play/journey_resume.h"
#include "play/journey_upgrade.h"
#include "saves/delve_save.h"
#include "saves/place.h"
#include "saves/records.h"
#include "saves/victory_save.h"

static void resume(JourneySave *save)
{
    static Hold *hold;
    static Atlas atlas;

    if (!hold) {
        hold = hold_open(SOURCE_FOLDER "/rooms", &(Diagnostics){0});
        atlas = atlas_new(hold->levels);
    }
    if (save->first_level && journey_upgrade(&atlas, save) < 0)
        return;
    free(save_text(&journey_type, save));
    Resumption resumption = journey_from_save(&atlas, save, save->rule, false);
    for (int i = 0; resumption.game && i < 40; i++)
        game_act(resumption.game, i < 20 ? ACTION_UNDO : ACTION_REDO);
    game_free(resumption.game);
    known_rooms_free(&resumption.strays);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const SaveType *const types[] = {
        &records_type, &place_type, &victory_type, &delve_type, &journey_type};

    for (int i = 0; i < COUNT_OF(types); i++) {
        Diagnostics faults = {0};
        void *save = xcalloc(1, types[i]->size);
        if (save_parse(types[i], (const char *)data, size, save, &faults)) {
            if (types[i] == &journey_type)
                resume(save);
            else
                free(save_text(types[i], save));
        }
        save_clear(types[i], save);
        free(save);
        diagnostics_free(&faults);
    }
    return 0;
}
