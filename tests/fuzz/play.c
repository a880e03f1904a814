/* Plays random moves in whatever room it reads. */
#include "fuzz.h"

#include "base/rng.h"
#include "files/room/room_file.h"
#include "words/explain.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Diagnostics faults = {0};
    RoomFile *file =
        room_file_read(fuzz_document(data, size, &faults), &faults);
    Game *game = file->room ? game_new(room_clone(file->room)) : NULL;
    Rng rng = {size};

    for (int i = 0; game && i < 100; i++) {
        Square spot = {rng_below(&rng, game->room->width),
                       i % game->room->height};
        game_play(game, game->state->placing
                            ? move_placing(spot)
                            : (Move)rng_below(&rng, MOVE_COUNT));
        if (game_has_ended(game))
            game_seek(game, game->played - 1);
    }
    if (game && game->state->creature_count) {
        Forecast forecast = explain_monster(game, 0);
        forecast_free(&forecast);
    }
    Growth growth = game ? explain_growth(game) : (Growth){0};
    growth_free(&growth);
    game_free(game);
    room_file_free(file);
    diagnostics_free(&faults);
    return 0;
}
