/* Commands and their options. Tables describe the options, and give both the parser and the help.
 *
 * An option's value goes to a field of a settings struct. The struct starts from zero, and a field
 * whose zero would be a valid choice is a `Number`, which knows whether it was given. */
#pragma once

#include "macros.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Command Command;
struct Command {
    const char *name;    /* the word after "cuflame" */
    const char *usage;   /* what follows it, such as "[OPTION]... FILE..." */
    const char *summary; /* one line, for the list of commands */
    const char *details; /* NULL, or the paragraphs that end the help */
    /* `argv[0]` is the name. Returns the exit status. */
    int (*run)(const Command *command, int argc, char **argv);
};

typedef struct {
    bool given;
    double value;
} Number;

typedef struct {
    bool given;
    uint64_t value;
} Seed;

typedef struct Option Option;

/* Stores what `text` means in `field`. Returns NULL, or what was expected in its place, such as
 * "a number", to be released with free(). */
typedef char *OptionParser(const Option *option, const char *text, void *field);

struct Option {
    const char *name;  /* without its dashes; NULL ends a table */
    const char *value; /* what the help calls its value; NULL if it takes none */
    const char *help;
    OptionParser *parse;
    size_t offset;    /* of the field in the settings */
    double low, high; /* a number's range, both included */
    const char *bare; /* NULL, or its value where only an option or nothing follows it */
    char letter;      /* its short form, or 0 */
};

OptionParser parse_flag;    /* bool */
OptionParser parse_text;    /* const char * */
OptionParser parse_int;     /* int, from `low` to `high` */
OptionParser parse_whole;   /* Number, likewise */
OptionParser parse_number;  /* Number, likewise */
OptionParser parse_size;    /* int[2], from such as "1280x720" or "4k", each from `low` to `high` */
OptionParser parse_sides;   /* likewise, or from "1280" or "x720", with 0 for the other side */
OptionParser parse_seconds; /* Number, from such as "90", "2m" or "1:30"; from `low` to `high` */
OptionParser parse_seed;    /* Seed */
OptionParser parse_choice;  /* int or enum: the word's place in a `value` such as "auto|cpu" */
OptionParser parse_bytes;   /* uint64_t, from such as "512M" or "1.5G"; at least `low` */

/* For other parsers: reads one or more numbers, with any one of `separators` between them, into
 * `numbers`. False unless the text is exactly `count` of them, each from `low` to `high`. */
bool read_numbers(const char *text, const char *separators, double *numbers, int count, double low,
                  double high);
bool read_whole_numbers(const char *text, const char *separators, double *numbers, int count,
                        double low, double high);

typedef struct {
    const char *title; /* NULL continues the group before */
    const Option *options;
    void *settings;
} OptionGroup;

typedef struct {
    char **words; /* within argv */
    int count;
} Operands;

/* Fills in the settings of `groups`, which end with {0}, and returns the other words. Ends the
 * program after --help and after a mistake. */
Operands options_parse(const Command *command, const OptionGroup *groups, int argc, char **argv);

void print_help(const Command *command, const OptionGroup *groups);

/* Says what is wrong and where help is, and ends the program. */
PRINTF_LIKE(2) _Noreturn void usage_error(const Command *command, const char *format, ...);

/* A table of just --json, whose settings are a bool. */
extern const Option JSON_OPTION[];
