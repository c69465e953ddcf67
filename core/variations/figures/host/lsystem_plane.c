#include "variations/figures/host/lsystem.h"

#include "base/array.h"
#include "base/text.h"
#include "variations/figures/host/grammar.h"

#include <ctype.h>

/* JWildfire's limit, unless its user has set another. Further rounds are left out. */
enum { LONGEST_WORD = 25000 };

/* The word after `keyword`, or NULL. */
static char *value_after(char *line, const char *keyword)
{
    char *rest;
    for (char *word = strtok_r(line, BLANKS, &rest); word; word = strtok_r(NULL, BLANKS, &rest))
        if (strcmp(word, keyword) == 0)
            return strtok_r(NULL, BLANKS, &rest);
    return NULL;
}

static void read_line(Grammar *grammar, char *line, double *degrees)
{
    /* In JWildfire a comment takes the letter before it along. */
    char *comment = strchr(line, ';');
    if (comment)
        comment[comment > line ? -1 : 0] = '\0';
    for (char *at = line; *at; at++)
        *at = (char)toupper((unsigned char)*at);
    if (strpbrk(line, "{}"))
        return;
    if (strchr(line, '=')) {
        grammar_squeeze(line);
        grammar_add_rule(grammar, *line, strchr(line, '=') + 1);
    } else if (strstr(line, "AXIOM")) {
        const char *axiom = value_after(line, "AXIOM");
        grammar->word = axiom ? axiom : "";
    } else {
        const char *parts = value_after(line, "ANGLE");
        *degrees = parts ? 360 / strtod(parts, NULL) : *degrees;
    }
}

/* Digits, with one point at most. Moves past them. */
static bool read_number(const char **at, double *number)
{
    const char *start = *at;
    double digits = 0, divisor = 1;
    bool after_point = false;
    for (; isdigit((unsigned char)**at) || (**at == '.' && !after_point); ++*at) {
        divisor *= after_point ? 10 : 1;
        digits = **at == '.' ? digits : 10 * digits + (**at - '0');
        after_point |= **at == '.';
    }
    *number = digits / divisor;
    return *at - start > after_point;
}

/* What follows '@': a factor, after I for its inverse and Q for its square root. */
static bool read_factor(const char **at, double *factor)
{
    double power = 1;
    for (; **at == 'I' || **at == 'Q'; ++*at)
        power *= **at == 'I' ? -1 : 0.5;
    bool found = read_number(at, factor);
    *factor = r_pow(*factor, power);
    return found;
}

typedef struct {
    Turtle turtle, *branches;
    int depth;
    double degrees, sense; /* the sense is -1 where left and right have changed places */
} Walk;

static bool branch(Walk *walk)
{
    Turtle *branches = array_grow(walk->branches, walk->depth, sizeof *branches);
    if (!branches)
        return table_fail(walk->turtle.table, "out of memory for its branches");
    walk->branches = branches;
    branches[walk->depth++] = walk->turtle;
    return true;
}

/* Does one command and moves past it. A command that makes no sense ends the drawing. */
static bool obey(Walk *walk, const char **at)
{
    Turtle *turtle = &walk->turtle;
    char command = *(*at)++;
    double number = 0;
    if (strchr("\\/<>C", command) && !read_number(at, &number))
        return false;
    switch (command) {
    case 'F':
    case 'D':
        turtle_draw(turtle);
        break;
    case 'G':
    case 'M':
        turtle->place = plus(turtle->place, turtle->step);
        break;
    case '+':
    case '-':
        turtle_left(turtle, (command == '+' ? walk->sense : -walk->sense) * walk->degrees);
        break;
    case '\\':
    case '/':
        turtle_left(turtle, (command == '\\' ? walk->sense : -walk->sense) * number);
        break;
    case '|':
        turtle_left(turtle, 180);
        break;
    case '!':
        walk->sense = -walk->sense;
        break;
    case '@':
        if (!read_factor(at, &number))
            return false;
        turtle->step = scaled(turtle->step, number);
        break;
    case 'C':
        turtle->color = number / 256;
        break;
    case '<':
    case '>':
        turtle->color += (command == '<' ? number : -number) / 256;
        break;
    case '[':
        return branch(walk);
    case ']':
        if (walk->depth == 0)
            return false;
        *turtle = walk->branches[--walk->depth];
        break;
    default:
        break;
    }
    return true;
}

void lsystem_draw(Table *table, const char *text, int rounds, double step, double degrees)
{
    Grammar grammar;
    if (!sketch_within(table, "iters", rounds, 1, GRAMMAR_MOST_ROUNDS) ||
        !grammar_open(&grammar, table, text))
        return;
    double own_degrees = 90;
    char *rest;
    for (char *line = strtok_r(grammar.text, "\r\n", &rest); line;
         line = strtok_r(NULL, "\r\n", &rest))
        read_line(&grammar, line, &own_degrees);

    size_t count_before = table->count;
    Walk walk = {.turtle = turtle_at(table, 0, 0, step),
                 .degrees = degrees != 0 ? degrees : own_degrees,
                 .sense = 1};
    bool going = grammar_rewrite(&grammar, rounds, LONGEST_WORD) > 0 ||
                 table_fail(table, "its grammar grows past %d letters in its first round",
                            LONGEST_WORD);
    for (const char *at = grammar.word; going && *at;)
        going = obey(&walk, &at);
    if (table->count == count_before)
        table_fail(table, "its grammar draws nothing");
    free(walk.branches);
    grammar_close(&grammar);
}
