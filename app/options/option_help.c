/* Prints a command's help from its tables of options. */
#include "options.h"

#include <stdio.h>
#include <string.h>

enum { HELP_COLUMN = 27, LINE_WIDTH = 80 };

static void print_wrapped(const char *text, int column)
{
    if (column + 2 > HELP_COLUMN) {
        putchar('\n');
        column = 0;
    }
    while (*text) {
        int length = (int)strcspn(text, " ");
        if (column > HELP_COLUMN && column + 1 + length > LINE_WIDTH) {
            putchar('\n');
            column = 0;
        }
        int gap = column < HELP_COLUMN ? HELP_COLUMN - column : 1;
        column += printf("%*s%.*s", gap, "", length, text);
        text += length + (text[length] == ' ');
    }
    putchar('\n');
}

static void print_option(const Option *option)
{
    int column = option->letter ? printf("  -%c, ", option->letter) : printf("  ");
    column += printf("--%s", option->name);
    if (option->value)
        column += printf(" %s", option->value);
    print_wrapped(option->help, column);
}

void print_help(const Command *command, const OptionGroup *groups)
{
    printf("Usage: cuflame %s %s\n%s.\n", command->name, command->usage, command->summary);
    for (const OptionGroup *group = groups; group->options; group++) {
        if (group->title)
            printf("\n%s:\n", group->title);
        for (const Option *option = group->options; option->name; option++)
            print_option(option);
    }
    if (command->details)
        printf("\n%s", command->details);
}
