#include "fuzz.h"

#include "config/art.h"
#include "config/settings.h"
#include "config/sprites.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Diagnostics faults = {0};
    Document *document = fuzz_document(data, size, &faults);
    Settings settings;
    static Art art;

    if (document) {
        settings_read(&settings, document, &faults);
        sprites_read(&(SpriteSet){.side = SPRITE_SMALL}, document, &faults);
        art_read(&art, document, &faults);
        art_free(&art);
        free(settings_revise(document, "keys", "look", "L"));
    }
    document_free(document);
    diagnostics_free(&faults);
    return 0;
}
