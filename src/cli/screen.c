/* Starting and ending the commands that have a screen. */
#include "cli/command.h"

#include "config/paths.h"

bool load_looks(Settings *settings, Sprites *sprites, Art *art)
{
    char *path = paths_config("settings.ini");
    Diagnostics faults = {0};
    Document *document = settings_load_document(path, &faults);

    settings_read(settings, document, &faults);
    bool sound = !diagnostics_errors(&faults);
    report_diagnostics(stderr, path ? path : "settings.ini", &faults);
    string_replace(&path, sound ? sprites_load(sprites, &faults) : NULL);
    sound = sound && !diagnostics_errors(&faults);
    report_diagnostics(stderr, path, &faults);
    *art = (Art){0};
    string_replace(&path, sound ? art_load(art, &faults) : NULL);
    sound = sound && !diagnostics_errors(&faults);
    report_diagnostics(stderr, path, &faults);
    if (!sound)
        art_free(art);
    document_free(document);
    free(path);
    return sound;
}

App *open_app(void)
{
    Settings settings;
    Sprites sprites;
    Art art;

    if (!load_looks(&settings, &sprites, &art))
        return NULL;
    return app_open(&settings, &sprites, art);
}

ExitStatus run_app(App *app, char *refusal)
{
    app_run(app);
    if (refusal)
        complain("%s", refusal);
    ExitStatus status = refusal ? EXIT_BAD_INPUT : EXIT_DONE;
    free(refusal);
    return status;
}
