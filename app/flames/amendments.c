#include "amendments.h"

#include "allocation.h"

#include <string.h>

#define OPERATORS "=+*"

static char *append(Amendments *amendments, Amender *apply, const char *text)
{
    if (amendments->count == MOST_AMENDMENTS)
        return format_text("at most %d changes in all", MOST_AMENDMENTS);
    amendments->items[amendments->count++] = (Amendment){apply, text};
    return NULL;
}

static bool is_assignment(const char *text)
{
    text += strspn(text, " ");
    const char *sign = text + strcspn(text, OPERATORS);
    if (sign == text || !*sign || strchr("-/", sign[-1]))
        return false;
    const char *equals = *sign == '=' ? sign : sign + 1;
    return *equals == '=' && equals[1 + strspn(equals + 1, " ")] && !strchr(equals + 1, '=');
}

char *parse_assignment(const Option *option, const char *text, void *field)
{
    (void)option;
    return is_assignment(text) ? append(field, cuflame_flame_assign, text)
                               : format_text("PATH=V, PATH+=V or PATH*=V");
}

char *parse_addition(const Option *option, const char *text, void *field)
{
    (void)option;
    return *text ? append(field, cuflame_flame_add, text) : format_text("xform, final or layer");
}

char *parse_copy(const Option *option, const char *text, void *field)
{
    (void)option;
    return *text ? append(field, cuflame_flame_duplicate, text) : format_text("such as xform.2");
}

char *parse_removal(const Option *option, const char *text, void *field)
{
    (void)option;
    return *text ? append(field, cuflame_flame_remove, text) : format_text("such as xform.2");
}

SweepText split_sweep(const char *text)
{
    const char *path = text + strspn(text, " ");
    size_t length = strcspn(path, OPERATORS " ");
    const char *equals = path + length + strspn(path + length, " ");
    return (SweepText){path, length > 0 && *equals == '=' ? equals + 1 : "", length};
}

/* Whether the path at the start of `text` is `name`, or an item of it such as "center.x". */
static bool begins_with_name(const char *text, const char *name)
{
    text += strspn(text, " ");
    size_t length = strcspn(text, OPERATORS ". ");
    return length == strlen(name) && strncasecmp(text, name, length) == 0;
}

static AmendmentStage stage_of(const Amendment *amendment)
{
    static const char *const OF_VIEW[] = {"center", "scale", "zoom", "rotate", NULL};
    for (const char *const *name = OF_VIEW; *name; name++)
        if (begins_with_name(amendment->text, *name))
            return AMEND_VIEW;
    return AMEND_ALL_BUT_VIEW;
}

bool amendments_apply(const Amendments *amendments, AmendmentStage stage, cuflame_flame *flame,
                      cuflame_error *error)
{
    for (const Amendment *item = amendments->items; item < amendments->items + amendments->count;
         item++)
        if ((stage_of(item) & stage) && !item->apply(flame, item->text, error))
            return false;
    return true;
}

unsigned path_replaced(const char *path)
{
    static const struct {
        const char *name;
        cuflame_replacement bit;
    } SETTINGS[] = {{"quality", CUFLAME_REPLACE_QUALITY},
                    {"supersample", CUFLAME_REPLACE_SUPERSAMPLE},
                    {"brightness", CUFLAME_REPLACE_BRIGHTNESS},
                    {"gamma", CUFLAME_REPLACE_GAMMA},
                    {"vibrancy", CUFLAME_REPLACE_VIBRANCY}};
    for (size_t i = 0; i < COUNT_OF(SETTINGS); i++)
        if (begins_with_name(path, SETTINGS[i].name))
            return SETTINGS[i].bit;
    return 0;
}

unsigned amendments_replaced(const Amendments *amendments)
{
    unsigned replaced = 0;
    for (int i = 0; i < amendments->count; i++) {
        const char *text = amendments->items[i].text;
        replaced |= text[strcspn(text, OPERATORS)] == '=' ? path_replaced(text) : 0;
    }
    return replaced;
}
