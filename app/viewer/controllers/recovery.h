/* Keeps the unsaved flames in a recovery file, and brings back those of earlier windows. */
#pragma once

#include "document.h"
#include "recovery_file.h"
#include "toast.h"

typedef struct {
    Document *document;
    Toast *toast;
    RecoveryFile file;
    uint64_t revision;    /* of the document, at the latest write */
    bool has_failed;      /* to be written, the last time */
    double due_at;        /* seconds: no write comes earlier */
    double offered_until; /* seconds: the word on the files of earlier windows shows; or 0 */
} Recovery;

/* It says so if an earlier window has left flames. */
void recovery_start(Recovery *recovery, Document *document, Toast *toast);

/* Writes the file soon after a change. Returns true when the word on earlier windows ends. */
bool recovery_update(Recovery *recovery);
/* Writes or removes it now. Returns whether it holds all that is unsaved. */
bool recovery_write(Recovery *recovery);

/* Opens the flames that were left as unsaved ones of this window, whose own file then takes the
 * others' place. Returns whether there were any. */
bool recovery_take_over(Recovery *recovery);
