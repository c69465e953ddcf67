#include "support/parse.h"

#include "support/check.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static cuflame_pack *pack;
static cuflame_error failure;

const cuflame_entry *parse_bytes(const void *bytes, size_t size)
{
    cuflame_pack *next = cuflame_pack_parse(bytes, size, NULL, &failure);
    cuflame_pack_free(pack);
    pack = next;
    return pack ? cuflame_pack_entry(pack, 0) : NULL;
}

const cuflame_entry *parse_text(const char *format, ...)
{
    char *text = NULL;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    assert_true(length >= 0);
    const cuflame_entry *entry = parse_bytes(text, (size_t)length);
    free(text);
    return entry;
}

const Flame *parse_flame(const char *attributes, const char *children)
{
    const cuflame_entry *entry =
        parse_text("<flame %s>" GREY_PALETTE "%s</flame>", attributes, children);
    if (entry && entry->flame)
        return entry->flame;
    fail_msg("%s", entry ? entry->error : failure.message);
    abort();
}

const cuflame_pack *parsed_pack(void)
{
    return pack;
}

const char *parse_failure(void)
{
    return pack ? NULL : failure.message;
}

const char *parsed_warnings(void)
{
    static char text[8192];
    const cuflame_entry *entry = cuflame_pack_entry(pack, 0);
    text[0] = '\0';
    for (int i = 0; i < entry->warning_count; i++)
        snprintf(text + strlen(text), sizeof text - strlen(text), "%s\n", entry->warnings[i]);
    return text;
}

void check_has(const char *text, const char *part, const char *file, int line)
{
    if (text && strstr(text, part))
        return;
    print_error("\"%s\" lacks \"%s\"\n", text ? text : "(null)", part);
    _fail(file, line);
}
