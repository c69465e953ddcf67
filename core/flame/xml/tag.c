#include "flame/xml/tag.h"

#include "flame/xml/field_text.h"
#include "flame/xml/keeping.h"
#include "flame/xml/mend.h"
#include "flame/xml/name_set.h"
#include "flame/xml/names.h"

#include <stdlib.h>
#include <string.h>

/* The attributes that the caller wrote, which overrule leftovers of their names. */
typedef struct {
    NameSet names;
    int count;
} Own;

/* Cuts the text into names as the reader will see them. A value has no quotation mark. */
static bool find_own(char *text, Own *own)
{
    for (char *name = text + 1, *end; name[-1] && (end = strchr(name, '=')); own->count++) {
        *end = '\0';
        mend_name(name);
        if (!name_set_add(&own->names, name))
            return false;
        name = strchr(end + 2, '"') + 2;
    }
    return true;
}

static bool is_written_child(const Tag *tag, Leftover entry)
{
    return leftover_is_element(entry) &&
           !(tag->has_finals && strcmp(entry.name, "finalxform/") == 0) &&
           !(tag->has_layers && strcmp(entry.name, "layer/") == 0);
}

/* Counts it in `own`, whose last place is for the list. */
static bool takes_attribute(Own *own, Leftover entry)
{
    return !leftover_is_element(entry) && !name_set_has(&own->names, entry.name) &&
           ++own->count < FILE_MAX_ATTRIBUTES;
}

/* The reader made ".1." of JWildfire's "#1#". */
static void write_attribute(const Tag *tag, Leftover entry)
{
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "%s", entry.name);
    char *mark = tag->is_jwildfires ? strchr(name, '.') : NULL;
    size_t digits = mark ? strspn(mark + 1, "0123456789") : 0;
    if (digits > 0 && mark[1 + digits] == '.')
        mark[0] = mark[1 + digits] = '#';
    write_text(tag->out, name, entry.text);
}

/* Names that are harmless in any flame need no place in the list. */
static void write_list(const Tag *tag, Own own)
{
    const char *last = NULL;
    for (Leftover entry = {0}; leftovers_next(tag->leftovers, &entry);) {
        if ((!takes_attribute(&own, entry) && !is_written_child(tag, entry)) ||
            strcmp(entry.name, "name") == 0 || strcmp(entry.name, "edit/") == 0 ||
            (last && strcmp(entry.name, last) == 0))
            continue;
        if (last)
            fprintf(tag->out, " %s", entry.name);
        else
            fprintf(tag->out, " %s=\"%s", IGNORED_NAMES, entry.name);
        last = entry.name;
    }
    if (last)
        fputc('"', tag->out);
}

static void write_attributes(const Tag *tag, Own own)
{
    for (Leftover entry = {0}; leftovers_next(tag->leftovers, &entry);)
        if (takes_attribute(&own, entry))
            write_attribute(tag, entry);
}

static bool write_with_leftovers(Tag *tag)
{
    Own own = {0};
    bool is_whole = !(ferror(tag->attributes) | fclose(tag->attributes)) &&
                    fputs(tag->text, tag->out) != EOF && find_own(tag->text, &own);
    if (is_whole) {
        write_attributes(tag, own);
        write_list(tag, own);
    }
    name_set_release(&own.names);
    free(tag->text);
    return is_whole;
}

bool tag_begin(Tag *tag)
{
    fprintf(tag->out, "%*s<%s", tag->indent, "", tag->name);
    tag->attributes = tag->leftovers ? open_memstream(&tag->text, &tag->size) : tag->out;
    return tag->attributes != NULL;
}

bool tag_end_attributes(Tag *tag)
{
    if (tag->leftovers && !write_with_leftovers(tag))
        return false;
    for (Leftover entry = {0}; leftovers_next(tag->leftovers, &entry);)
        tag->has_children |= is_written_child(tag, entry);
    fputs(tag->has_children ? ">\n" : "/>\n", tag->out);
    return true;
}

bool tag_close(const Tag *tag)
{
    for (Leftover entry = {0}; leftovers_next(tag->leftovers, &entry);)
        if (is_written_child(tag, entry))
            fprintf(tag->out, "%*s%s\n", tag->indent + 2, "", entry.text);
    if (tag->has_children)
        fprintf(tag->out, "%*s</%s>\n", tag->indent, "", tag->name);
    return !ferror(tag->out);
}
