#include "json.h"

#include "allocation.h"
#include "utf8.h"

#include <assert.h>
#include <json-c/json_object.h>
#include <math.h>
#include <stdio.h>

/* json-c's own form has 17 digits, as in 0.10000000000000001, and gives a width as 1920.0. */
static json_object *new_number(double number)
{
    char digits[32];
    snprintf(digits, sizeof digits, "%.15g", number);
    return allocated(json_object_new_double_s(number, digits));
}

/* The innermost open object or array takes over `value`, for which NULL is null. */
static void add(Json *json, const char *key, json_object *value)
{
    json_object *parent = json->open[json->depth - 1];
    int status =
        key ? json_object_object_add(parent, key, value) : json_object_array_add(parent, value);
    allocated(status == 0 ? parent : NULL);
}

/* json-c passes on every byte from 0x7f up as it is. But damaged UTF-8 is no JSON, a terminal obeys
 * the controls there, and some readers of lines split at the line and paragraph separators. */
static void print_line(const char *text)
{
    while (*text) {
        const char *start = text;
        uint32_t character = utf8_next(&text);
        bool separator = character == 0x2028 || character == 0x2029;
        if (character == REPLACEMENT_CHARACTER || is_control(character) || separator)
            printf("\\u%04x", (unsigned)character);
        else
            fwrite(start, 1, (size_t)(text - start), stdout);
    }
    putchar('\n');
}

static void begin(Json *json, const char *key, json_object *value)
{
    assert(json->depth < JSON_MOST_DEPTH);
    if (json->depth > 0)
        add(json, key, value);
    json->open[json->depth++] = value;
}

static void end(Json *json)
{
    if (--json->depth > 0)
        return;
    const char *text =
        json_object_to_json_string_ext(json->open[0], JSON_C_TO_STRING_NOSLASHESCAPE);
    print_line(allocated((void *)text));
    json_object_put(json->open[0]);
}

void json_begin_object(Json *json, const char *key)
{
    begin(json, key, allocated(json_object_new_object()));
}

void json_end_object(Json *json)
{
    end(json);
}

void json_begin_array(Json *json, const char *key)
{
    begin(json, key, allocated(json_object_new_array()));
}

void json_end_array(Json *json)
{
    end(json);
}

void json_text(Json *json, const char *key, const char *text)
{
    add(json, key, text ? allocated(json_object_new_string(text)) : NULL);
}

void json_number(Json *json, const char *key, double number)
{
    add(json, key, isfinite(number) ? new_number(number) : NULL);
}

void json_count(Json *json, const char *key, uint64_t count)
{
    add(json, key, allocated(json_object_new_uint64(count)));
}

void json_flag(Json *json, const char *key, bool flag)
{
    add(json, key, allocated(json_object_new_boolean(flag)));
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
