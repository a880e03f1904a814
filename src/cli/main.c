/* The table of commands, and the way into each. */
#include "cli/command.h"

#include <errno.h>
#include <limits.h>
#include <signal.h>

static const Command *const commands[] = {
    &play_command,   &raid_command,   &delve_command,   &edit_command,
    &dig_command,    &replay_command, &explain_command, &pathmap_command,
    &check_command,  &solve_command,  &compare_command, &route_command,
    &survey_command, &import_command, &export_command,  &draw_command};

static void print_help(void)
{
    puts("Usage: clew [COMMAND] [OPTIONS]\n"
         "A roguelike sandbox about pathfinding that you can see.\n"
         "With no command, clew opens its menu.\n");
    for (int i = 0; i < COUNT_OF(commands); i++)
        printf("  %-9s%s\n", commands[i]->name, commands[i]->summary);
    puts("\n'clew COMMAND --help' lists a command's options, and 'clew "
         "--version' gives\n"
         "the version. Exit status: 0 done, 1 the answer is no, 2 bad usage or "
         "input,\n"
         "3 gave up at a limit.");
}

static const Command *find_command(const char *name)
{
    for (int i = 0; i < COUNT_OF(commands); i++)
        if (!strcmp(name, commands[i]->name))
            return commands[i];
    return NULL;
}

static ExitStatus run_command(const Command *command, int argc, char **argv)
{
    Call call = {.command = command};
    ExitStatus status =
        call_parse(&call, argc, argv) ? command->run(&call) : EXIT_DONE;

    free(call.repeats.items);
    return call.misused ? EXIT_BAD_INPUT : status;
}

static ExitStatus run_menu(void)
{
    App *app = open_app();

    if (!app)
        return EXIT_BAD_INPUT;
    menu_open(app);
    return run_app(app, NULL);
}

static ExitStatus dispatch(int argc, char **argv)
{
    if (argc < 2)
        return run_menu();

    const Command *command = find_command(argv[1]);
    if (command)
        return run_command(command, argc - 1, argv + 1);

    bool is_help = !strcmp(argv[1], "help");
    const Command *topic = is_help && argc > 2 ? find_command(argv[2]) : NULL;
    if (topic) {
        command_print_help(topic);
        return EXIT_DONE;
    }
    if (is_help || !strcmp(argv[1], "--help") || !strcmp(argv[1], "-h")) {
        print_help();
        return EXIT_DONE;
    }
    if (!strcmp(argv[1], "--version")) {
        puts(PACKAGE_STRING);
        return EXIT_DONE;
    }
    NearMiss miss = {.typed = argv[1]};
    for (int i = 0; i < COUNT_OF(commands); i++)
        near_miss_offer(&miss, commands[i]->name);
    complain("unknown command '%s'%s", excerpt(argv[1]).chars,
             miss.meant ? near_miss_advice(&miss).chars
                        : "; see 'clew --help'");
    return EXIT_BAD_INPUT;
}

int main(int argc, char **argv)
{
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    ExitStatus status = dispatch(argc, argv);
    bool flushed = !fflush(stdout);
    if (!flushed || ferror(stdout)) {
        complain("cannot write the output: %s",
                 flushed ? "the pipe is closed or the disk is full"
                         : strerror(errno));
        return EXIT_BAD_INPUT;
    }
    return status;
}
