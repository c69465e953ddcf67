#include "analysis/gaps.h"

#include "base/integers.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_IN_IMAGE = 2048, MOST_STEPS = 1024 };

/* Two samples that share only a corner still come within this many spacings of each other. */
static const double TOUCHING_SPACINGS = 6;

typedef struct {
    int xform;
    Position *points;
    size_t count;
    double spacing; /* the median distance to a neighbour */
} Image;

typedef struct {
    Image items[GAP_XFORMS]; /* by ascending xform */
    size_t count;
    size_t room; /* for the points of each */
} Images;

static void choose_images(Images *images, const cuflame_xform_analysis *xforms, int count)
{
    for (int i = 0; i < count; i++) {
        int ahead = 0;
        for (int other = 0; other < count; other++)
            ahead += xforms[other].share > xforms[i].share ||
                     (xforms[other].share == xforms[i].share && other < i);
        if (xforms[i].share > 0 && ahead < GAP_XFORMS)
            images->items[images->count++].xform = i;
    }
    images->room = least(GAP_POINTS / most(images->count, 1), MOST_IN_IMAGE);
}

static int compare_xforms(const void *xform, const void *image)
{
    return (int)*(const uint32_t *)xform - ((const Image *)image)->xform;
}

static void fill_images(Images *images, Stepper *stepper)
{
    size_t missing = images->count * images->room;
    for (int step = 0; step < MOST_STEPS && missing > 0; step++) {
        stepper_step(stepper);
        for (size_t i = 0; i < stepper->size; i++) {
            Image *image = bsearch(&stepper->move.xforms[i], images->items, images->count,
                                   sizeof(Image), compare_xforms);
            Probe to = stepper->move.to[i];
            if (image && image->count < images->room && !probe_escaped(to) && isfinite(to.z)) {
                image->points[image->count++] = (Position){to.x, to.y, to.z};
                missing--;
            }
        }
    }
}

static double spacing_of(DeviceStats *stats, const Image *image)
{
    size_t half = image->count / 2;
    if (half == 0)
        return 0;
    stats_nearest(stats, (Positions){image->points, half}, (Positions){image->points + half, half},
                  stats->values);
    return sqrt(stats_quantile(stats, stats->values, half, 0.5));
}

static cuflame_gap gap_between(DeviceStats *stats, const Image *first, const Image *second)
{
    stats_nearest(stats, (Positions){first->points, first->count},
                  (Positions){second->points, second->count}, stats->values);
    double distance = sqrt(stats_summary(stats, stats->values, first->count).low);
    return (cuflame_gap){first->xform, second->xform, distance,
                         distance <= TOUCHING_SPACINGS * fmax(first->spacing, second->spacing)};
}

static int list_gaps(DeviceStats *stats, Images *images, cuflame_gap *gaps)
{
    Image *end = images->items + images->count;
    for (Image *image = images->items; image < end; image++)
        image->spacing = spacing_of(stats, image);
    int count = 0;
    for (const Image *first = images->items; first < end; first++)
        for (const Image *second = first + 1; second < end; second++)
            if (first->count > 0 && second->count > 0)
                gaps[count++] = gap_between(stats, first, second);
    return count;
}

int study_gaps(DeviceStats *stats, const Flame *flame, const cuflame_xform_analysis *xforms,
               cuflame_gap *gaps)
{
    Images images = {0};
    choose_images(&images, xforms, flame->xform_count);
    Position *points = stats_allocate(stats, GAP_POINTS, sizeof(Position));
    Stepper *stepper = settled_stepper(stats, flame, STEPPER_MAX);
    int count = 0;
    if (stepper) {
        for (size_t i = 0; i < images.count; i++)
            images.items[i].points = points + i * images.room;
        fill_images(&images, stepper);
        count = list_gaps(stats, &images, gaps);
    }
    stepper_free(stepper);
    free(points);
    return count;
}
