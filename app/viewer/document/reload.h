/* Takes in a newer save of the selected flame's file, without losing the user's edits. */
#pragma once

#include "document.h"

typedef enum {
    RELOAD_REFUSED,
    RELOAD_DONE,
    /* Done, and unsaved flames that the file has lost, or whose edits could not be carried over,
     * are now at the end. */
    RELOAD_KEPT_ORPHANS
} ReloadOutcome;

/* Takes over the flames. The selection and the edits follow each flame by its name, and where the
 * file has changed what the user changed, the file wins. The history is emptied.
 * A save that breaks the selected flame is refused, and `error` says why. */
ReloadOutcome document_reload(Document *document, cuflame_pack *flames, cuflame_error *error);
