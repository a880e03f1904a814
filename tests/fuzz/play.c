/* Plays random moves in whatever room it reads. */
#include "fuzz.h"

#include "base/rng.h"
#include "files/room_file.h"
#include "game/explain.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Faults faults = {0};
    RoomFile *file =
        room_file_read(fuzz_document(data, size, &faults), &faults);
    Run *run = file->room ? run_new(room_clone(file->room)) : NULL;
    Rng rng = {size};

    for (int i = 0; run && i < 100; i++) {
        run_play(run, (Move)rng_below(&rng, MOVE_COUNT));
        if (run_has_ended(run))
            run_seek(run, run->state->turn - 1);
    }
    if (run && run->state->monster_count) {
        Forecast forecast = explain_monster(run, 0);
        forecast_free(&forecast);
    }
    run_free(run);
    room_file_free(file);
    faults_free(&faults);
    return 0;
}
