/* The files that a command reads: flame files, folders of them, PNGs, saved states and
 * standard input. */
#pragma once

#include "cuflame.h"
#include "option_ranges.h"
#include "string_list.h"

typedef struct {
    Ranges indices;
    const char *name;
    bool ignore_unknown;
    bool keeps_preview_quality;
    unsigned replaced; /* from overrides_replaced: faults in these settings fail no flame */
} Picking;

extern const Option PICKING_OPTIONS[];

/* The operands, with each folder replaced by the flame files in and below it, sorted. A folder
 * that has none stays, and fails when it is read. */
Strings inputs_list(Operands operands);

typedef struct {
    cuflame_pack *pack;
    Seed seed;     /* of the render, if it is a PNG or a state */
    bool is_state; /* then the pack holds just its flame */
} Input;

/* Fails also if `picking` picks none of its flames. Unless the quality is replaced or kept, an
 * editor's preview quality gives way to a final one, with a warning in the entry. */
bool input_read(Input *input, const char *path, const Picking *picking, cuflame_error *error);
/* The same for text that has no file, such as the clipboard's. */
cuflame_pack *input_parse(const char *text, const Picking *picking, cuflame_error *error);
void input_free(Input *input);

/* A file that cannot be read is an entry with only an error, at the index -1. */
typedef struct {
    const char *file;
    int index, flame_count;
    cuflame_entry entry; /* its flame may be changed, and is gone after the visit */
    size_t bytes;        /* that a flame of this file takes in memory, on average */
} Visit;

/* Calls `visit` for each picked flame of each file, until it returns false. */
void inputs_visit(const Strings *paths, const Picking *picking,
                  bool (*visit)(void *user, const Visit *visited), void *user);

bool is_picked(const Picking *picking, const cuflame_pack *pack, int index);

/* False for standard input and pipes. */
bool can_be_read_again(const char *path);
