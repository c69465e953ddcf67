/* The chaos game one step at a time and in double, with each step open to inspection. */
#pragma once

#include "cpu/loops.h"
#include "program/compile.h"

enum { SWARM_MAX = 256 };

/* For each walker, an xform and what it did. `to` may have escaped. */
typedef struct {
    uint32_t xforms[SWARM_MAX];
    Probe from[SWARM_MAX], to[SWARM_MAX];
} Move;

typedef struct {
    Compiled compiled;
    const CpuLoops *loops;
    void *scratch;
    size_t size;
    Probe walkers[SWARM_MAX];
    uint32_t histories[SWARM_MAX];
    Move move; /* the latest step */
} Swarm;

/* `size` walkers that have taken `warm_up` steps. The flame must be valid. */
Swarm *swarm_new(const Flame *flame, size_t size, int warm_up, cuflame_error *error);
/* The same walkers in single precision, fit only for swarm_follow and swarm_try_final. */
Swarm *swarm_new_follower(const Flame *flame, size_t size, cuflame_error *error);
void swarm_free(Swarm *swarm);

void swarm_step(Swarm *swarm);
/* Takes the leader's latest step, with its xforms and random numbers, from the follower's points.
 */
void swarm_follow(Swarm *follower, const Swarm *leader);
/* Applies xforms[i] to probes[i], for each walker. */
void swarm_apply(const Swarm *swarm, const uint32_t *xforms, Probe *probes);
/* What the final xform, which there must be, would do to the walkers. */
void swarm_try_final(const Swarm *swarm, Move *move);

/* Whether the xform of its latest step has any opacity. */
bool swarm_shows(const Swarm *swarm, size_t walker);
/* Through the 3D camera, if there is one. */
Probe swarm_project(const Swarm *swarm, Probe probe);
/* Lists what the latest step would plot, after the final xform and the 3D camera, and returns how
 * many points that is. */
size_t swarm_plot(const Swarm *swarm, Probe *points);

/* The most that a step may cost, in plain variations. It bounds a sample without the clock. */
double step_cost(const Flame *flame);

bool probe_escaped(Probe probe);
