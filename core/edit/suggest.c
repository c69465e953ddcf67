#include "edit/suggest.h"

#include "base/error.h"
#include "edit/quote.h"
#include "edit/sources.h"
#include "edit/use_names.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

typedef struct {
    char text[PATH_SIZE];
} Word;

/* The first word of the name is the one that is wrong. Letter case is no slip. */
typedef struct {
    Word typed, nearest; /* in lower case */
    Word suggestion;
} Guess;

static Word first_word(const char *text)
{
    Word word;
    snprintf(word.text, sizeof word.text, "%.*s", (int)strcspn(text, "."), text);
    return word;
}

static Word in_lower_case(Word word)
{
    for (char *at = word.text; *at; at++)
        *at = (char)tolower((unsigned char)*at);
    return word;
}

static void consider(Guess *guess, const char *text, const char *suggestion)
{
    Word word = in_lower_case(first_word(text));
    const char *best = *guess->nearest.text ? guess->nearest.text : NULL;
    if (cuflame_nearer_word(guess->typed.text, word.text, best) != word.text)
        return;
    guess->nearest = word;
    snprintf(guess->suggestion.text, sizeof guess->suggestion.text, "%s", suggestion);
}

/* An item may stand for its field, as "width" does for "size.width". */
static bool consider_number(void *guess, const Number *number)
{
    const char *name = number->told.path, *item = strchr(name, '.');
    consider(guess, name, first_word(name).text);
    if (item && strlen(item) > strlen(".x"))
        consider(guess, item + 1, name);
    return true;
}

static void consider_variations(Guess *guess, const Part *part)
{
    UseName use = {0};
    names_after_stage(guess->typed.text, &use.stage);
    for (int i = 0; i < variation_count(); i++) {
        use.variation = variation_at(i);
        Spelling name = spell_use(part, use, 0);
        consider(guess, name.text, name.text);
    }
}

/* Whether the name is known once `lead` is put before it. */
static bool is_known_after(const Flame *flame, const char *lead, const char *name)
{
    Part part;
    const char *rest;
    Number number;
    return part_find(flame, lead, &part, &rest, NULL) &&
           sources_find(&(Query){&part, name, name, NULL}, &number) == NUMBER_FOUND;
}

/* The lead under which the name is right as it is, or NULL. */
static const char *proper_lead(const Query *query)
{
    static const char *const LEADS[] = {"", "palette", "xform.0", NULL};
    for (const char *const *lead = LEADS; *lead; lead++)
        if (is_known_after(query->part->flame, *lead, query->name))
            return *lead;
    return NULL;
}

static Guess guess_word(const Query *query)
{
    const Part *part = query->part;
    Guess guess = {.typed = in_lower_case(first_word(query->name))};
    sources_list(part, (Visitor){consider_number, &guess});
    for (PartKind kind = 0; kind < PART_KINDS; kind++)
        if (part_holds(part, kind))
            consider(&guess, PART_NAMES[kind], PART_NAMES[kind]);
    if (part->kind == PART_XFORM)
        consider(&guess, XAOS_FIELD.name, XAOS_FIELD.name);
    if (part->xform)
        consider_variations(&guess, part);
    return guess;
}

/* A row wants its place, which the wrong word may hold, as "xform[2]" does. */
static void add_place(Guess *guess, const Part *part, const char *tail)
{
    PartKind kind = part_kind_named(part, guess->suggestion.text);
    if (kind == PART_KINDS || kind == PART_PALETTE || (*tail && isdigit((unsigned char)tail[1])))
        return;
    const char *digits = guess->typed.text + strcspn(guess->typed.text, "0123456789");
    snprintf(guess->suggestion.text, sizeof guess->suggestion.text, "%s.%lu", PART_NAMES[kind],
             strtoul(digits, NULL, 10));
}

bool fail_for_unknown(const Query *query)
{
    if (!query->error)
        return false;
    const Quote path = quote(query->path);
    const char *lead = query->part->xform ? NULL : proper_lead(query);
    if (lead)
        return fail(query->error, CUFLAME_BAD_INPUT, "unknown path %s (did you mean %s%s%s?)",
                    path.text, lead, *lead ? "." : "", query->name);
    Guess guess = guess_word(query);
    if (!*guess.suggestion.text)
        return fail(query->error, CUFLAME_BAD_INPUT, "unknown path %s", path.text);
    /* If the first word is right, what follows it is not. */
    bool is_right = strcmp(guess.typed.text, guess.nearest.text) == 0;
    const char *tail = is_right ? "" : query->name + strcspn(query->name, ".");
    add_place(&guess, query->part, tail);
    return fail(query->error, CUFLAME_BAD_INPUT, "unknown path %s (did you mean %.*s%s%.*s?)",
                path.text, (int)(query->name - query->path), query->path, guess.suggestion.text,
                (int)strcspn(tail, "\n\r\t"), tail);
}

bool fail_for_part(const Query *query)
{
    Number number;
    Query quiet = {query->part, query->path, query->name, NULL};
    if (*query->name && part_kind_named(query->part, query->name) == PART_KINDS &&
        sources_find(&quiet, &number) == NUMBER_UNKNOWN)
        return fail_for_unknown(query);
    return fail(query->error, CUFLAME_BAD_INPUT,
                "%s is not the path of a part, such as xform.0, final.0 or layer.0",
                quote(query->path).text);
}
