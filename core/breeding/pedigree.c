#include "breeding/pedigree.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Keeps the search for repeated lines quick, whatever a file's notes hold. */
enum { LONGEST_SEARCH = 1 << 14 };

typedef struct {
    FILE *out;
    char *text; /* each line stands between two line ends */
    size_t size;
} Notes;

static bool has_line(Notes *notes, const char *line, size_t length)
{
    if (fflush(notes->out) != 0 || notes->size > LONGEST_SEARCH)
        return false;
    for (const char *end = notes->text; end; end = strchr(end + 1, '\n'))
        if (strncmp(end + 1, line, length) == 0 && end[length + 1] == '\n')
            return true;
    return false;
}

static void add_new_lines(Notes *notes, const char *text)
{
    while (*(text += strspn(text, "\n"))) {
        size_t length = strcspn(text, "\n");
        if (!has_line(notes, text, length))
            fprintf(notes->out, "%.*s\n", (int)length, text);
        text += length;
    }
}

static bool add_parent(Notes *notes, const Flame *parent)
{
    const char *nick = parent->credits[CREDIT_NICK], *url = parent->credits[CREDIT_URL];
    char *line = NULL;
    if (nick || url) {
        if (asprintf(&line, "Bred from %s%s%s%s%s", *parent->name ? parent->name : "a flame",
                     nick ? " by " : "", nick ? nick : "", url ? ", " : "", url ? url : "") < 0)
            return false;
        add_new_lines(notes, line);
        free(line);
    }
    if (parent->credits[CREDIT_NOTES])
        add_new_lines(notes, parent->credits[CREDIT_NOTES]);
    return true;
}

bool pedigree_write(Flame *child, const Flame *mother, const Flame *father)
{
    Notes notes = {0};
    notes.out = open_memstream(&notes.text, &notes.size);
    if (!notes.out)
        return false;
    fputc('\n', notes.out);
    bool ok =
        add_parent(&notes, mother) && (!father || add_parent(&notes, father)) && !ferror(notes.out);
    ok = fclose(notes.out) == 0 && ok;
    if (ok)
        notes.text[notes.size - 1] = '\0';
    ok = ok && flame_set_credit(child, CREDIT_NOTES, notes.size > 1 ? notes.text + 1 : NULL) &&
         flame_set_credit(child, CREDIT_NICK, NULL) && flame_set_credit(child, CREDIT_URL, NULL);
    free(notes.text);
    return ok;
}
