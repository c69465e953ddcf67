#include "support/editing.h"

#include "support/check.h"
#include "support/parse.h"

#include <math.h>
#include <stdlib.h>

double path_get(const Flame *flame, const char *path)
{
    cuflame_error error;
    double value = NAN;
    if (!cuflame_flame_get(flame, path, &value, &error))
        fail_msg("%s", error.message);
    return value;
}

void path_set(Flame *flame, const char *path, double value)
{
    cuflame_error error;
    if (!cuflame_flame_set(flame, path, value, &error))
        fail_msg("%s", error.message);
}

char *xml_of(const Flame *flame)
{
    cuflame_error error;
    char *xml = cuflame_flame_to_xml(flame, &error);
    if (!xml)
        fail_msg("%s", error.message);
    return xml;
}

const Flame *read_back(const Flame *flame)
{
    char *xml = xml_of(flame);
    const cuflame_entry *entry = parse_text("%s", xml);
    if (!entry->flame)
        fail_msg("%s in %s", entry->error, xml);
    free(xml);
    return entry->flame;
}
