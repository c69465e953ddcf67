/* What a request comes to before it meets a device. It is worked out once for a picture, however
 * many strips and devices that takes. */
#pragma once

#include "aim/logbook.h"
#include "animation/motion_blur.h"
#include "device/device.h"
#include "render/request.h"

typedef struct {
    const Flame *flame;    /* gives the size, the sampling and the tone */
    const Moment *moments; /* one, unless there is motion blur */
    int moment_count;
    bool is_blurred_frame;      /* of an animation, so that `flame` alone does not give it */
    const cuflame_state *state; /* NULL, or the samples to start from */
    uint64_t seed;
    cuflame_dispatch dispatch;
    cuflame_precision precision;
    cuflame_sampler sampler; /* as requested, or PLAIN once sampler_settle has given up */
    uint64_t shared_memory;
    Patience stop;
    double metered_share; /* how far the exposure is the meter's and not the flame's: 0 to 1 */
    bool flies_deep;      /* it is on a flight's way to or from a deep shot */
    Logbook *logbook;     /* NULL, or the animation's */
    double time;          /* in that */

    bool is_settled;
    uint32_t warm_up;
    bool loses_points; /* see lost_points.h */
    ShadowFrames shadows;
    Aim *aim; /* NULL, unless the sampler is settled as AIMED */
    const char *why_plain;

    /* What `moments` points into. */
    Moment still;
    MotionBlur blur;
} Subject;

/* It must be released even if this fails, and cannot be moved. */
bool subject_open(Subject *subject, const Request *request, cuflame_error *error);
void subject_release(Subject *subject);

/* Runs the trials that choose the precision and the warm-up, unless that has been done. */
bool subject_settle(Subject *subject, Patience patience, cuflame_error *error);

/* What the flame's quality asks of a device. Its `compiled` is left NULL. */
Workload subject_workload(const Subject *subject);

/* Of the whole picture. */
HistogramShape subject_shape(const Subject *subject);

/* Of a subject that is settled. On failure `compiled` is still fit for compiled_release. */
bool subject_compile(const Subject *subject, HistogramShape shape, Compiled *compiled,
                     cuflame_error *error);
