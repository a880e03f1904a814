/* Random keys, clicks and resizes through every screen. MONKEY_INPUTS says how
 * many. It plays a copy of clew deep in a scratch folder, so that neither the
 * editor nor the file browser can get at anything that matters. */
#include "script.h"

#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

SCREEN_SUITE(monkey);

enum {
    USUAL_INPUTS = 4000,
    INPUTS_A_SESSION = 500,
    INPUTS_A_BATCH = 10,
    NESTING = 150
};

static void copy_here(const char *path)
{
    pid_t copier = fork();

    if (!copier)
        _exit(execlp("cp", "cp", "-Rf", "--no-preserve=mode", path, ".", NULL));
    cr_assert(waitpid(copier, NULL, 0) == copier);
}

static void install_program(void)
{
    for (int i = 0; i < NESTING; i++)
        cr_assert(disk_make_folders("d") && !chdir("d"));
    copy_here(getenv("CLEW"));
    cr_assert(!chmod("clew", 0700));
}

/* Each round gets them afresh, as the last may have edited a hold into one that
 * is rightly refused. */
static void copy_files(void)
{
    copy_here(SOURCE_FOLDER "/data");
    copy_here(SOURCE_FOLDER "/rooms");
    copy_here(SOURCE_FOLDER "/tests/cases/levels/journeys/long");
}

static void send_one(Rng *rng)
{
    static const char letters[] = "12345678912345678922226666qqww  "
                                  "\r\r\r\r\t\177zzZrRHxxpaPgdScceA.,+-"
                                  "tfmLvVMTW<>OCs?#~_@BoX%!$h[[]]\\J;}IwK";
    static const char *const sequences[] = {
        ESC "OA",  ESC "OB", ESC "OC", ESC "OD",    ESC "[3~",
        ESC "[6~", "é",      ESC "z",  ESC "[1;2A", ESC "[1;5C"};
    int choice = rng_below(rng, 100), column = rng_between(rng, 1, 100),
        row = rng_between(rng, 1, 30);
    char *mouse = xformat(ESC "[<%d;%d;%dM", (int[]){0, 0, 2, 32}[choice % 4],
                          column, row);

    if (choice < 1)
        pty_resize(pty, 60 + column * column / 53, 20 + row * row / 18);
    else if (choice < 9)
        pty_send(pty, mouse);
    else if (choice < 17)
        pty_send(pty, sequences[rng_below(rng, COUNT_OF(sequences))]);
    else
        pty_send(pty,
                 (char[]){letters[rng_below(rng, sizeof letters - 1)], '\0'});
    free(mouse);
}

Test(monkey, nothing_crashes_hangs_or_leaks)
{
    static const char *const openings[] = {
        "",
        "edit a.ini",
        "dig --seed 2",
        "play",
        "edit b.ini --dungeon",
        "delve",
        "raid --seed 4",
        "play long",
        "replay rooms/5-still-waters/the-jetty.ini --watch",
        "dig data/dungeons/5-the-bridge.ini --race"};
    uint64_t total = USUAL_INPUTS;
    Rng rng = {10};

    if (getenv("MONKEY_INPUTS"))
        cr_assert(
            string_to_number(getenv("MONKEY_INPUTS"), UINT32_MAX, &total));
    install_program();
    for (uint64_t sent = 0, round = 0; sent < total; round++) {
        copy_files();
        unlink(".config/clew/settings.ini");
        start_with(openings[round % COUNT_OF(openings)],
                   (TerminalSetup){.program = "./clew"}, "?");
        pty->blind = true;
        bool running = true;
        for (int i = 1; i <= INPUTS_A_SESSION && running; i++, sent++) {
            send_one(&rng);
            running = i % INPUTS_A_BATCH || pty_catch_up(pty);
        }
        int status = pty_wait_for_exit(pty, running ? SIGTERM : 0);
        cr_assert(status == 0 || status == 128 + SIGTERM,
                  "round %d ended with %d:\n%s", (int)round, status,
                  pty->raw.chars +
                      (pty->raw.length > 4000 ? pty->raw.length - 4000 : 0));
    }
}
