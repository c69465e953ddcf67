/* Finds variations by a part of their names, or by their family. */
#include "variation_search.h"

#include "allocation.h"

#include <string.h>

typedef enum { MATCH_NAME, MATCH_START, MATCH_PART, MATCH_FAMILY, MATCH_NONE } Match;

static Match match_of(const cuflame_variation_info *variation, const char *word)
{
    const char *found = strcasestr(variation->name, word);
    if (found == variation->name)
        return found[strlen(word)] ? MATCH_START : MATCH_NAME;
    return found ? MATCH_PART : strcasestr(variation->family, word) ? MATCH_FAMILY : MATCH_NONE;
}

const char *variation_stage(const char *text)
{
    return strncasecmp(text, "pre_", 4) == 0    ? "pre_"
           : strncasecmp(text, "post_", 5) == 0 ? "post_"
                                                : "";
}

Strings variations_matching(const char *text)
{
    text += strspn(text, " ");
    const char *stage = variation_stage(text), *nearest = NULL;
    text += strlen(stage);
    char word[64] = "";
    strncat(word, text, strcspn(text, " ") < sizeof word ? strcspn(text, " ") : sizeof word - 1);

    Strings names = {0};
    cuflame_variation_info variation;
    for (int rank = 0; rank < 2 * MATCH_NONE; rank++)
        for (int i = 0; cuflame_variation_describe(i, &variation); i++)
            if (rank == 2 * (int)match_of(&variation, word) + !!strcmp(variation.family, "flam3"))
                strings_add(&names, format_text("%s%s", stage, variation.name));
    for (int i = 0; names.count == 0 && cuflame_variation_describe(i, &variation); i++)
        nearest = cuflame_nearer_word(word, variation.name, nearest);
    if (nearest)
        strings_add(&names, format_text("%s%s", stage, nearest));
    return names;
}

const char *variation_family(const char *name)
{
    name += strlen(variation_stage(name));
    cuflame_variation_info variation;
    for (int i = 0; cuflame_variation_describe(i, &variation); i++)
        if (strcmp(variation.name, name) == 0)
            return variation.family;
    return "";
}
