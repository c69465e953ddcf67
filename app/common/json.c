#include "json.h"

#include "text.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

static void write_string(const char *text)
{
    putchar('"');
    while (*text) {
        const char *start = text;
        uint32_t character = utf8_next(&text);
        /* Some readers of lines also split at the line and paragraph separators. */
        bool separator = character == 0x2028 || character == 0x2029;
        if (character == '"' || character == '\\')
            printf("\\%c", *start);
        else if (is_control(character) || separator || character == REPLACEMENT_CHARACTER)
            printf("\\u%04" PRIx32, character);
        else
            fwrite(start, 1, (size_t)(text - start), stdout);
    }
    putchar('"');
}

static void begin_value(Json *json, const char *key)
{
    if (json->needs_comma)
        putchar(',');
    if (key) {
        write_string(key);
        putchar(':');
    }
    json->needs_comma = true;
}

static void open_bracket(Json *json, const char *key, char bracket)
{
    begin_value(json, key);
    putchar(bracket);
    json->depth++;
    json->needs_comma = false;
}

static void close_bracket(Json *json, char bracket)
{
    putchar(bracket);
    json->needs_comma = --json->depth > 0;
    if (json->depth == 0)
        putchar('\n');
}

void json_begin_object(Json *json, const char *key)
{
    open_bracket(json, key, '{');
}

void json_end_object(Json *json)
{
    close_bracket(json, '}');
}

void json_begin_array(Json *json, const char *key)
{
    open_bracket(json, key, '[');
}

void json_end_array(Json *json)
{
    close_bracket(json, ']');
}

void json_text(Json *json, const char *key, const char *text)
{
    begin_value(json, key);
    if (text)
        write_string(text);
    else
        fputs("null", stdout);
}

void json_number(Json *json, const char *key, double number)
{
    begin_value(json, key);
    if (isfinite(number))
        printf("%.15g", number);
    else
        fputs("null", stdout);
}

void json_count(Json *json, const char *key, uint64_t count)
{
    begin_value(json, key);
    printf("%" PRIu64, count);
}

void json_flag(Json *json, const char *key, bool flag)
{
    begin_value(json, key);
    fputs(flag ? "true" : "false", stdout);
}

void json_texts(Json *json, const char *key, const char *const *texts, size_t count)
{
    json_begin_array(json, key);
    for (size_t i = 0; i < count; i++)
        json_text(json, NULL, texts[i]);
    json_end_array(json);
}

void json_flame(Json *json, const char *file, int index, const char *name)
{
    json_text(json, "file", file);
    json_number(json, "index", index < 0 ? (double)NAN : index);
    json_text(json, "name", name);
}
