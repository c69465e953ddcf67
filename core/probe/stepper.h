/* The chaos game one step at a time and in double, with each step open to inspection. Its camera
 * has no depth of field, since those who ask where a flame lies do not mean its blur. */
#pragma once

#include "cpu/loops.h"
#include "program/compile.h"

enum { STEPPER_MAX = 256 };

/* For each walker, an xform and what it did. `to` may have escaped. */
typedef struct {
    uint32_t xforms[STEPPER_MAX];
    Probe from[STEPPER_MAX], to[STEPPER_MAX];
} Move;

typedef struct Stepper {
    Compiled compiled;
    const CpuLoops *loops;
    void *scratch;
    const struct Stepper *leader; /* NULL, but for a follower */
    size_t size;
    Probe walkers[STEPPER_MAX];
    uint32_t histories[STEPPER_MAX];
    double *memory, *earlier_memory; /* each walker's cells, after the latest step and before it */
    Move move;                       /* the latest step */
} Stepper;

/* What a walker makes of its latest step. */
typedef struct {
    Probe point; /* after the final xform and the 3D camera */
    bool counts; /* toward the quality, as a step that escapes mostly does not */
    bool hits;   /* a histogram of one bin for each pixel, without a margin */
    uint32_t bin, color_code;
} Sample;

/* `size` walkers that have taken `warm_up` steps. The flame must be valid. */
Stepper *stepper_new(const Flame *flame, size_t size, int warm_up, cuflame_error *error);
/* The walkers of a leader that has taken no step, with their xforms in single precision. Each of
 * its steps is the leader's latest, with the same xforms and random numbers, from its own points.
 */
Stepper *stepper_new_follower(const Flame *flame, const Stepper *leader, cuflame_error *error);
void stepper_free(Stepper *stepper);

void stepper_step(Stepper *stepper);
/* One for each walker. Taking them changes no later step, but final xforms with memory remember it.
 */
void stepper_sample(const Stepper *stepper, Sample *samples);
/* Whether the walker's latest step is part of the attractor that can be seen: its xform has some
 * opacity, and it did not escape. */
bool stepper_is_seen(const Stepper *stepper, size_t walker);
/* Lists the finite points of the samples that are seen, in view or not, and returns their count. */
size_t stepper_plot(const Stepper *stepper, Probe *points);

/* Whether the xform of its latest step has any opacity. */
bool stepper_shows(const Stepper *stepper, size_t walker);
/* Applies xforms[i] to probes[i], for each walker. */
void stepper_apply(const Stepper *stepper, const uint32_t *xforms, Probe *probes);
/* What the final xform, which there must be, would do to the walkers. */
void stepper_try_final(const Stepper *stepper, Move *move);

/* The most that a step may cost, in plain variations. It bounds a sample without the clock. */
double step_cost(const Flame *flame);

bool probe_escaped(Probe probe);
/* To JWildfire, for which only an infinite point has escaped. */
bool probe_is_lost(Probe probe);
