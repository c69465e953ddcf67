/* libFuzzer target: any lines are edits without a fault, and a flame that is valid after them reads
 * back. A line is an assignment, or a path after a sign: + adds, & copies, - removes, ? lists. */
#include "cuflame.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static const char START[] =
    "<flame red_curve='0 0 0.5 0.7 1 1' contrast='2'><xform weight='1' julian='1' name='a'>"
    "<motion motion_frequency='1' julian='0.1'/></xform><edit/>"
    "<palette count='2'>ff00000000ff</palette></flame>";

static bool check_found(void *flame, const cuflame_number *number)
{
    double value;
    bool is_cut = strlen(number->path) + 1 == sizeof number->path;
    if (!is_cut &&
        (!cuflame_flame_get(flame, number->path, &value, NULL) || value != number->value))
        abort();
    return true;
}

static bool edit(cuflame_flame *flame, const char *line, cuflame_error *error)
{
    switch (*line) {
    case '+':
        return cuflame_flame_add(flame, line + 1, error);
    case '&':
        return cuflame_flame_duplicate(flame, line + 1, error);
    case '-':
        return cuflame_flame_remove(flame, line + 1, error);
    case '?':
        return cuflame_flame_list(flame, line + 1, check_found, flame, error);
    default:
        return cuflame_flame_assign(flame, line, error);
    }
}

static void check_reads_back(const cuflame_flame *flame)
{
    char *xml = cuflame_flame_to_xml(flame, NULL);
    cuflame_pack *pack = xml ? cuflame_pack_parse(xml, strlen(xml), NULL, NULL) : NULL;
    if (xml && (!pack || !cuflame_pack_entry(pack, 0)->flame))
        abort();
    cuflame_pack_free(pack);
    free(xml);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    cuflame_pack *pack = cuflame_pack_parse(START, strlen(START), NULL, NULL);
    cuflame_flame *flame = cuflame_pack_entry(pack, 0)->flame;
    char *text = strndup((const char *)bytes, size), *rest = text;
    for (const char *line; (line = strsep(&rest, "\n"));) {
        cuflame_error error = {0};
        if (!edit(flame, line, &error) && (!*error.message || strpbrk(error.message, "\r\t")))
            abort();
    }
    check_reads_back(flame);
    free(text);
    cuflame_pack_free(pack);
    return 0;
}
