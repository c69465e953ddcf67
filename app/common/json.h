/* Writes JSON to standard output, one value a line. It stays valid whatever bytes a text holds.
 *
 * `key` is NULL for the outermost value and for the items of an array. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { JSON_MOST_DEPTH = 8 };

/* Start it from zero. The line is printed when its outermost object or array ends. */
typedef struct {
    struct json_object *open[JSON_MOST_DEPTH]; /* from the outermost inward */
    int depth;
} Json;

void json_begin_object(Json *json, const char *key);
void json_end_object(Json *json);
void json_begin_array(Json *json, const char *key);
void json_end_array(Json *json);

/* A NULL text and a number that is not finite are written as null. */
void json_text(Json *json, const char *key, const char *text);
void json_number(Json *json, const char *key, double number);
void json_count(Json *json, const char *key, uint64_t count);
void json_flag(Json *json, const char *key, bool flag);
void json_texts(Json *json, const char *key, const char *const *texts, size_t count);

/* The members "file", "index" and "name". A negative index stands for the whole file. */
void json_flame(Json *json, const char *file, int index, const char *name);
