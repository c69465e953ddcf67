/* Reads a command line. */
#include "options.h"

#include "message.h"
#include "suggestion.h"

#include <getopt.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* getopt's code for the N-th long option is FIRST_LONG + N. */
enum { MAX_OPTIONS = 128, OPERAND = 1, FIRST_LONG = 256 };

/* All the groups' options, also in getopt's form. --help is the first. */
typedef struct {
    int count;
    const Option *options[MAX_OPTIONS];
    void *fields[MAX_OPTIONS];
    struct option names[MAX_OPTIONS + 1];
    char letters[2 * MAX_OPTIONS + 3];
} Table;

const Option JSON_OPTION[] = {
    {"json", NULL, "print the results as JSON, one object a line", .parse = parse_flag}, {0}};

void usage_error(const Command *command, const char *format, ...)
{
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    message("%s", text);
    fprintf(stderr, "Try 'cuflame %s --help'.\n", command->name);
    exit(EXIT_USAGE);
}

static void add_option(Table *table, const Option *option, void *field)
{
    if (table->count == MAX_OPTIONS)
        abort();
    int place = table->count++;
    table->options[place] = option;
    table->fields[place] = field;
    table->names[place] = (struct option){
        option->name, option->value ? required_argument : no_argument, NULL, FIRST_LONG + place};
    if (option->letter)
        snprintf(strchr(table->letters, '\0'), 3, "%c%s", option->letter, option->value ? ":" : "");
}

static int place_of(const Table *table, int code)
{
    for (int i = 0; i < table->count; i++)
        if (code == FIRST_LONG + i || (code && code == table->options[i]->letter))
            return i;
    return -1;
}

static void fill_table(Table *table, const OptionGroup *groups)
{
    static const Option HELP = {"help", .letter = 'h'};
    /* A script may ask any command to be quiet, also one that shows no progress. */
    static const Option QUIET = {"quiet", .letter = 'q'};
    /* Operands come back in order, and getopt prints nothing. */
    *table = (Table){.letters = "-:"};
    add_option(table, &HELP, NULL);
    for (const OptionGroup *group = groups; group->options; group++)
        for (const Option *option = group->options; option->name; option++)
            add_option(table, option, (char *)group->settings + option->offset);
    if (place_of(table, QUIET.letter) < 0)
        add_option(table, &QUIET, NULL);
}

static _Noreturn void refuse_unknown(const Command *command, const Table *table, const char *word)
{
    char typed[64];
    int dashes = (int)strspn(word, "-"), length = (int)strcspn(word, "=");
    snprintf(typed, sizeof typed, "%.*s", length - dashes, word + dashes);
    Suggestion suggestion = {.typed = typed};
    for (int i = 0; i < table->count; i++)
        suggestion_consider(&suggestion, table->options[i]->name);
    if (suggestion.word)
        usage_error(command, "unknown option '%.*s'; did you mean '--%s'?", length, word,
                    suggestion.word);
    usage_error(command, "unknown option '%.*s'", length, word);
}

/* getopt accepts a name's beginning, but a script that used one would break on a new option. */
static bool is_abbreviated(const char *word, const Option *option)
{
    return word[1] == '-' && strcspn(word + 2, "=") != strlen(option->name);
}

/* Gives back to getopt an option that it took for the value of one that can go bare. */
static const char *value_of(const Option *option, int code, const char *word)
{
    if (code == ':')
        return option->bare;
    if (!option->bare || strchr(word, '=') || optarg[0] != '-' || optarg[1] == '\0')
        return optarg;
    optind--;
    return option->bare;
}

static void take_option(const Command *command, const Table *table, int code, const char *word)
{
    bool faulty = code == '?' || code == ':';
    int place = place_of(table, faulty ? optopt : code);
    if (place < 0 || is_abbreviated(word, table->options[place]))
        refuse_unknown(command, table, word);
    const Option *option = table->options[place];
    const char *value = value_of(option, code, word);
    if (code == '?' || (option->value && !value))
        usage_error(command, option->value ? "--%s needs a value" : "--%s takes no value",
                    option->name);
    if (strcmp(option->name, "quiet") == 0)
        notices_silence(true);
    char *expected = option->parse ? option->parse(option, value, table->fields[place]) : NULL;
    if (expected) {
        char text[256];
        snprintf(text, sizeof text, "%s", expected);
        free(expected);
        usage_error(command, "--%s takes %s, not '%s'", option->name, text, value);
    }
}

Operands options_parse(const Command *command, const OptionGroup *groups, int argc, char **argv)
{
    Table table;
    fill_table(&table, groups);
    /* Operands move down over the words already read. */
    Operands operands = {argv + 1, 0};
    optind = 1;
    while (optind < argc) {
        const char *word = argv[optind];
        int code = getopt_long(argc, argv, table.letters, table.names, NULL);
        if (code == -1)
            break;
        if (code == OPERAND)
            operands.words[operands.count++] = optarg;
        else
            take_option(command, &table, code, word);
        if (place_of(&table, code) == 0) {
            print_help(command, groups);
            exit(flush_results() ? EXIT_SUCCESS : EXIT_FAILURE);
        }
    }
    while (optind < argc)
        operands.words[operands.count++] = argv[optind++];
    return operands;
}
