#include "base/text.h"

#include <stdio.h>

bool text_file_field(const char *path, const char *key, char *value, size_t size)
{
    FILE *file = fopen(path, "re");
    if (!file)
        return false;
    char line[256];
    const char *rest = NULL;
    while (!rest && fgets(line, sizeof line, file))
        rest = after_prefix(line, key);
    fclose(file);
    if (!rest)
        return false;
    rest += strspn(rest, BLANKS ":");
    snprintf(value, size, "%.*s", (int)strcspn(rest, "\n"), rest);
    return true;
}
