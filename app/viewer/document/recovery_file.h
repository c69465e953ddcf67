/* The files in which windows keep their unsaved flames: one each, in cuflame/recovery under the XDG
 * state folder. A window locks its own, so those that are not locked were left behind. */
#pragma once

#include "cuflame.h"
#include "string_list.h"

/* Start it from zero. */
typedef struct {
    char *path;  /* NULL while there is no file */
    char *draft; /* of each new version */
    int lock;    /* a descriptor, while there is a file */
} RecoveryFile;

/* Makes the file, or replaces it in one step. */
bool recovery_file_write(RecoveryFile *file, const char *xml, cuflame_error *error);
void recovery_file_remove(RecoveryFile *file);
/* Leaves it behind. */
void recovery_file_release(RecoveryFile *file);

/* Their paths, oldest first. */
Strings recovery_files_left(void);
