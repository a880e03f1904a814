#include "cli/command.h"

#include "files/paths.h"

App *open_app(void)
{
    char *path = paths_config("settings.ini");
    Diagnostics diagnostics = {0};
    Document *document = settings_load_document(path, &diagnostics);
    Settings settings;

    settings_read(&settings, document, &diagnostics);
    bool sound = !diagnostics_errors(&diagnostics);
    report_diagnostics(stderr, path ? path : "settings.ini", &diagnostics);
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
