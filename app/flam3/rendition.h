/* One picture of a look-alike command. */
#pragma once

#include "clock.h"
#include "cuflame.h"
#include "session.h"

typedef struct {
    const char *path;
    cuflame_flame *flame;               /* of an animation, the one at `time` */
    const cuflame_animation *animation; /* or NULL */
    double time;

    /* Filled in on the way. */
    cuflame_image *image;
    uint64_t samples;
    double escaped; /* the share of the steps */
    double started; /* from seconds_now() */
} Rendition;

/* `out`, or else the name with this number. Release it with free(). */
char *rendition_path(const Settings *settings, int number);
