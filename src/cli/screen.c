#include "cli/command.h"

#include "files/paths.h"

App *open_app(void)
{
    char *path = paths_config("settings.ini");
    Diagnostics faults = {0};
    Document *document = settings_load_document(path, &faults);
    Settings settings;

    settings_read(&settings, document, &faults);
    bool sound = !diagnostics_errors(&faults);
    report_diagnostics(stderr, path ? path : "settings.ini", &faults);
    document_free(document);
    free(path);
    return sound ? app_open(&settings) : NULL;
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
