/* libcuflame: long renders and prints. Saved states, other ends than a quality, and strips. */
#ifndef CUFLAME_STATE_H
#define CUFLAME_STATE_H

#include "cuflame_animation.h"

#ifdef __cplusplus
extern "C" {
#endif

#pragma GCC visibility push(default)

/* ---- Stopping on time or noise ---- */

typedef struct {
    double seconds; /* from the call on; 0 for no budget */
    /* The root mean square of the picture's random error over all pixels and channels, in 8-bit
     * levels, with the flame's own tone. At least 0.01, or 0 to measure nothing. */
    double noise;
    bool within_quality; /* stop at the flame's quality too; else go on past it */
} cuflame_goal;

typedef enum { CUFLAME_STOP_QUALITY, CUFLAME_STOP_TIME, CUFLAME_STOP_NOISE } cuflame_stop;

typedef struct {
    cuflame_stop stop; /* which came first */
    double quality;    /* as reached */
    double noise;      /* the estimate, or -1 if none was made */
} cuflame_outcome;

/* cuflame_render_run, but to a goal; with neither seconds nor noise the two are the same. The
 * quality reached becomes the render's own, so a state saved afterwards is a finished one. A stop
 * on noise repeats for a seed unless the budget came close. `outcome` may be NULL, and is filled
 * in after a cancel too. */
bool cuflame_render_run_until(cuflame_render *render, const cuflame_goal *goal,
                              cuflame_progress progress, void *user, cuflame_outcome *outcome,
                              cuflame_error *error);

/* ---- Saved states ---- */

/* An open state file: a flame and its histogram, which stays on the disk. The file may be
 * replaced while it is open. */
typedef struct cuflame_state cuflame_state;

typedef struct {
    const cuflame_flame *flame; /* owned by the state */
    uint64_t seed;              /* of its first render */
    uint64_t samples;
} cuflame_state_info;

/* Writes the render's state, which gets its name only when it is whole and on the disk. For a
 * checkpoint, call this from the progress function. A frame with motion blur cannot be saved. */
bool cuflame_render_save(cuflame_render *render, const char *path, cuflame_error *error);

/* Whether `path` is a plain file that begins like a state of any version. Reads no pipe. */
bool cuflame_file_is_state(const char *path);

/* Refuses a foreign, newer or truncated file, or a damaged head; damage to the histogram shows
 * when that is read. Messages leave the file's name to the caller. */
cuflame_state *cuflame_state_open(const char *path, cuflame_error *error);
void cuflame_state_free(cuflame_state *state);
cuflame_state_info cuflame_state_describe(const cuflame_state *state);

/* Like cuflame_render_start, on any device, but the render holds the state's samples. Running it
 * adds only what the quality still lacks, from random numbers that the state has not used,
 * whatever the seed. `flame` is NULL for the state's own, or a copy of that with another tone or
 * quality; any other change is refused. NULL `options` take the state's seed. */
cuflame_render *cuflame_state_resume(cuflame_device *device, const cuflame_state *state,
                                     const cuflame_flame *flame,
                                     const cuflame_render_options *options, cuflame_error *error);

/* Writes the sum of states to `output`, which may be one of them. It has the first one's tone and
 * the quality of all together. Refuses other flames and repeated seeds, also those inside earlier
 * merges. Needs no device and little memory. Messages name the files. */
bool cuflame_state_merge(const char *const *paths, int count, const char *output,
                         cuflame_error *error);

/* ---- Memory and strips ---- */

/* Keeps later renders under this many bytes, or with 0 under what the device has free. The limit
 * counts the histogram, one developed picture, and an allowance for the rest of a program that
 * writes picture files. */
void cuflame_device_limit_memory(cuflame_device *device, uint64_t bytes);

/* Whether the picture can be made in one piece. If not, `why_not` gives the sizes. */
bool cuflame_render_fits(cuflame_device *device, const cuflame_flame *flame,
                         cuflame_pixel_format format, cuflame_error *why_not);

typedef struct {
    /* What to render: a flame, a state (with `flame` as for cuflame_state_resume), or an animation
     * at a time, with its motion blur. Leave the others NULL. */
    const cuflame_flame *flame;
    const cuflame_state *state;
    const cuflame_animation *animation;
    double time;

    cuflame_pixel_format format;
    /* Gets all rows, from the top down. To end the render it fills in `error` and returns false. */
    bool (*take_rows)(void *user, const cuflame_image *rows, cuflame_error *error);
    cuflame_progress progress; /* may be NULL */
    void *user;

    const char *save_state; /* NULL, or a path that gets the state after the last strip */
} cuflame_print;

typedef struct {
    int strips;
    cuflame_render_status status; /* samples count once; seconds are summed over the strips */
    cuflame_density density;
} cuflame_print_result;

/* Renders a picture of any size to its quality, in as few strips as the memory allows. They leave
 * no seams, and each costs the whole picture's iterations. The whole histogram never exists at
 * once, so there is no stop on time or noise, no checkpoint, and no state after a cancel.
 * `options` and `result` may be NULL. */
bool cuflame_render_strips(cuflame_device *device, const cuflame_print *print,
                           const cuflame_render_options *options, cuflame_print_result *result,
                           cuflame_error *error);

#pragma GCC visibility pop

#ifdef __cplusplus
}
#endif

#endif
