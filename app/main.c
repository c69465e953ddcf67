/* The `cuflame` program: hands the command line to a subcommand. */
#include "commands.h"
#include "interrupt.h"
#include "message.h"
#include "options.h"
#include "startup.h"
#include "suggestion.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DECLARE(command) extern const Command command;
#define ADDRESS(command) &command,

EACH_COMMAND(DECLARE)
static const Command *const COMMANDS[] = {EACH_COMMAND(ADDRESS) NULL};

/* A newcomer wants these first. */
static bool is_main(const Command *command)
{
    return command == &command_render || command == &command_view;
}

static void list_commands(FILE *stream, bool main_ones)
{
    for (const Command *const *command = COMMANDS; *command; command++)
        if (is_main(*command) == main_ones)
            fprintf(stream, "  %-12s%s\n", (*command)->name, (*command)->summary);
}

static void print_overview(FILE *stream)
{
    fputs("Usage: cuflame COMMAND [OPTION]... [FILE]...\n"
          "Renders fractal flames on a GPU or on the CPU.\n\n"
          "Commands:\n",
          stream);
    list_commands(stream, true);
    list_commands(stream, false);
    fputs("\nTo begin: cuflame render my.flame -o my.png\n"
          "'cuflame COMMAND --help' lists a command's options, 'cuflame --version' the release.\n",
          stream);
}

static int refuse_unknown(const char *word)
{
    Suggestion suggestion = {.typed = word};
    for (const Command *const *command = COMMANDS; *command; command++)
        suggestion_consider(&suggestion, (*command)->name);
    suggestion_consider(&suggestion, "--help");
    suggestion_consider(&suggestion, "--version");
    if (suggestion.word)
        message("unknown command '%s'; did you mean '%s'?", word, suggestion.word);
    else if (strchr(word, '.'))
        message("unknown command '%s'; did you mean 'cuflame render %s'?", word, word);
    else
        message("unknown command '%s'", word);
    fputs("Try 'cuflame --help'.\n", stderr);
    return EXIT_USAGE;
}

static int run_command(int argc, char **argv)
{
    for (const Command *const *command = COMMANDS; *command; command++)
        if (strcmp(argv[0], (*command)->name) == 0)
            return (*command)->run(*command, argc, argv);
    return refuse_unknown(argv[0]);
}

static int run(int argc, char **argv)
{
    if (argc < 2) {
        print_overview(stderr);
        return EXIT_USAGE;
    }
    const char *word = argv[1];
    bool help = !strcmp(word, "help") || !strcmp(word, "--help") || !strcmp(word, "-h");
    if (help && argc > 2)
        return run_command(2, (char *[]){argv[2], "--help", NULL});
    if (help)
        print_overview(stdout);
    else if (strcmp(word, "--version") == 0)
        printf("cuflame %s\n", cuflame_version());
    else
        return run_command(argc - 1, argv + 1);
    return EXIT_SUCCESS;
}

int main(int argc, char **argv)
{
    program_start();
    interrupts_end_program();
    int status = run(argc, argv);
    return flush_results() || status != EXIT_SUCCESS ? status : EXIT_FAILURE;
}
