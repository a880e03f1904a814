/* Starting and ending the commands that have a screen. */
#include "cli/command.h"

#include "config/paths.h"

bool load_looks(Settings *settings, Sprites *sprites)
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
    document_free(document);
    free(path);
    return sound;
}

App *open_app(void)
{
    Settings settings;
    Sprites sprites;

    return load_looks(&settings, &sprites) ? app_open(&settings, &sprites)
                                           : NULL;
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
