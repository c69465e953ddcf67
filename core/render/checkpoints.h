/* The states that a run saves on its way, and when it does. */
#pragma once

#include "render/saving.h"

/* It lasts through all the devices that try the picture. Start all but `request` from zero. */
typedef struct {
    const Request *request;
    double started, next;   /* `started` lies back by the time of a checkpoint that was resumed */
    uint64_t samples_saved; /* in the latest state; 0 before the first */
    double seconds_saved;   /* that went into it */
    bool has_warned;
    bool is_saved;          /* the latest try succeeded */
    cuflame_state *resumed; /* NULL, or what an earlier device left */
} Checkpoints;

/* If an earlier device left a checkpoint, the subject starts from that. */
bool checkpoints_rewind(Checkpoints *checkpoints, Subject *subject, cuflame_error *error);
void checkpoints_release(Checkpoints *checkpoints);

/* Call it as the iteration begins. */
void checkpoints_start_clock(Checkpoints *checkpoints);
bool checkpoint_is_due(const Checkpoints *checkpoints);

/* One that fails is only a warning: the disk may have room again by the next. */
void checkpoint_take(Checkpoints *checkpoints, Render *render);

/* Saves the state, if the request has a path for it. */
bool checkpoints_save(Checkpoints *checkpoints, Render *render, cuflame_error *error);

/* A state of the run, which the request's guard sees unless it only replaces the run's own. */
Saving checkpoints_saving(const Checkpoints *checkpoints);
