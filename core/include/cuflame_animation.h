/* libcuflame: flames in motion. */
#ifndef CUFLAME_ANIMATION_H
#define CUFLAME_ANIMATION_H

#include "cuflame.h"

#ifdef __cplusplus
extern "C" {
#endif

#pragma GCC visibility push(default)

/* ---- Animation ---- */

/* A flame for every time, which is counted in frames. It never changes, so threads may share it. */
typedef struct cuflame_animation cuflame_animation;

typedef enum {
    CUFLAME_ANIMATE_KEYS,          /* each flame is a key at its own `time`, as in flam3-animate */
    CUFLAME_ANIMATE_LOOP,          /* the first flame makes one seamless turn */
    CUFLAME_ANIMATE_MORPH,         /* each flame turns into the next */
    CUFLAME_ANIMATE_LOOP_AND_MORPH /* each flame loops, and then turns into the next */
} cuflame_animation_kind;

typedef struct {
    int first, count;
} cuflame_frames;

/* Copies the flames; every frame has the first one's size. The animation lasts `frames` frames,
 * which its loops and morphs share equally. Keys are stretched to that length, or keep their own
 * times if it is 0. Fails if the times of keys do not rise, or a morph has only one flame. */
cuflame_animation *cuflame_animation_new(cuflame_animation_kind kind,
                                         const cuflame_flame *const *flames, int count, int frames,
                                         cuflame_error *error);
void cuflame_animation_free(cuflame_animation *animation);

/* At least one frame. They stop one short of the end, so that a loop repeats without a pause. */
cuflame_frames cuflame_animation_frames(const cuflame_animation *animation);

/* The flame at a time, which need not be whole. A time outside the animation gives its end. */
cuflame_flame *cuflame_animation_flame(const cuflame_animation *animation, double time,
                                       cuflame_error *error);

/* Like cuflame_render_start on that flame, but with the motion blur that the flames ask for. */
cuflame_render *cuflame_animation_render_start(cuflame_device *device,
                                               const cuflame_animation *animation, double time,
                                               const cuflame_render_options *options,
                                               cuflame_error *error);

#pragma GCC visibility pop

#ifdef __cplusplus
}
#endif

#endif
