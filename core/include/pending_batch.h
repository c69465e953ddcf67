/* Calls on files, states and strips that are to join cuflame.h. */
#ifndef CUFLAME_PENDING_BATCH_H
#define CUFLAME_PENDING_BATCH_H

#include "cuflame.h"

#pragma GCC visibility push(default)

/* ---- Writing files ---- */

/* cuflame_file_check, which also gives the absolute path of the file that a write to `path` makes
 * or replaces: links are followed, even to a file that is not there yet. A stream keeps its path.
 * Release it with free(). */
char *cuflame_file_target(const char *path, cuflame_error *error);

typedef enum {
    CUFLAME_CONTENT_FLAMES,
    CUFLAME_CONTENT_PICTURE, /* or a video */
    CUFLAME_CONTENT_STATE
} cuflame_content;

/* cuflame_file_check for a file that is to hold `content`. It also fails if the file there holds
 * one of the other two, or if a state would replace anything but a state or an empty file. The
 * calls that write pictures and states check this themselves. */
bool cuflame_file_check_for(const char *path, cuflame_content content, cuflame_error *error);

/* Removes the temporary files of all writes under way in this process, which then fail. It is for a
 * program that is about to end, and may be called from a signal handler. */
void cuflame_files_abandon(void);

/* A further text of a picture file, or NULL if it has none under `key`. Of a PNG only texts under
 * 1024 bytes are found. A PPM has its texts as extended attributes, "user.cuflame.KEY", where the
 * disk takes those. Reads no pipe. Release it with free(). */
char *cuflame_picture_text(const char *path, const char *key);

/* ---- Saved states ---- */

/* Reads the whole histogram, and fails if it is damaged. Needs no device and little memory. */
bool cuflame_state_verify(const cuflame_state *state, cuflame_error *error);

/* Whether two flames fill the same histogram, so that a state of one serves the other: they may
 * differ in name, tone and quality. If not, `why_not` names a difference. */
bool cuflame_flames_share_histogram(const cuflame_flame *a, const cuflame_flame *b,
                                    cuflame_error *why_not);

/* ---- Memory and strips ---- */

/* Why an output of a print was given up. The status of one that was not is CUFLAME_OK. */
typedef struct {
    cuflame_error rows, state;
} cuflame_print_losses;

/* cuflame_render_strips, but if `take_rows` fails the state is still finished, as the rows are if
 * the state cannot be written. Neither fails the call, which ends early once nothing is left to
 * make. */
bool cuflame_render_strips_salvaging(cuflame_device *device, const cuflame_print *print,
                                     const cuflame_render_options *options,
                                     cuflame_print_result *result, cuflame_print_losses *losses,
                                     cuflame_error *error);

#pragma GCC visibility pop

#endif
