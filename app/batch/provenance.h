/* The record that a picture keeps of its source, by which one flame's picture is told from
 * another's. It holds no absolute path, and nothing that depends on where the picture is. */
#pragma once

#include "cuflame.h"
#include "result.h"

#define SOURCE_KEY "cuflame_source"

/* The fingerprint of the result's flame as it was read and changed by --set or a sweep, or of its
 * frame. */
uint64_t provenance_source(const Result *result);

/* The text to store under that key. Release it with free(). */
char *provenance_record(const Result *result);

/* What the file at a path says of itself. A file from elsewhere may say nothing. */
typedef struct {
    bool exists;               /* a plain file that is not empty */
    char *place;               /* NULL without a record; else its flame's file, index and name */
    uint64_t source, rendered; /* fingerprints of the flame before and after the options */
    /* Fingerprints hold within a release. For other pictures, `pack` has their flame if they do. */
    bool is_of_this_release;
    cuflame_pack *pack;
} Provenance;

Provenance provenance_read(const char *path);
void provenance_free(Provenance *found);

/* Whether it says enough to be held against a flame. */
bool provenance_is_known(const Provenance *found);

/* Whether it is known to show a flame other than the result's. Options for size, tone and
 * the like do not count. */
bool provenance_is_foreign(const Provenance *found, const Result *result);

/* Whether its flame had this assignment's file, index and name, and so at most has been edited
 * since. */
bool provenance_has_place_of(const Provenance *found, const Assignment *assignment);

/* The warning for writing over the picture at `path`, or NULL if none is due. `result` is what
 * replaces it, or NULL for something that is no flame's picture. Release it with free(). */
char *provenance_warning(const char *path, const Result *result);

/* The label of a video whose flames begin with `first`. Release it with free(). */
char *provenance_video_label(const Assignment *first);

/* All zero, unless the video at `path` is known to be of other flames. */
Provenance provenance_read_foreign_video(const char *path, const Assignment *first);
