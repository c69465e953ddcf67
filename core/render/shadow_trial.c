#include "render/shadow_trial.h"

#include "base/doubles.h"
#include "flame/layers.h"
#include "probe/stepper.h"

enum { SAMPLES = 40960, WARM_UP = 24, LEAST_WALKERS = 8 };

/* Samples times their cost. */
static const double MOST_WORK = 2e6;

typedef struct {
    uint32_t count;
    Basis bases[MAX_LIGHTS];
    double low[MAX_LIGHTS][2], high[MAX_LIGHTS][2];
    bool has_points;
} Extents;

static void take_in(Extents *extents, Probe point)
{
    if (!(fabs(point.z) <= 1e10))
        return;
    for (uint32_t map = 0; map < extents->count; map++) {
        for (int axis = 0; axis < 2; axis++) {
            const double *along = extents->bases[map].axes[axis];
            double place = along[0] * point.x + along[1] * point.y + along[2] * point.z;
            double *low = &extents->low[map][axis], *high = &extents->high[map][axis];
            *low = extents->has_points ? fmin(*low, place) : place;
            *high = extents->has_points ? fmax(*high, place) : place;
        }
    }
    extents->has_points = true;
}

/* `share` is the layer's, of the samples and of the work. */
static bool try_layer(Extents *extents, Flame layer, double share, cuflame_error *error)
{
    /* This camera leaves the points where they are. */
    layer.camera.pitch = layer.camera.yaw = layer.camera.perspective = layer.bank = 0;
    layer.camera_x = layer.camera_y = layer.camera_z = 0;
    double samples = share * fmin(SAMPLES, MOST_WORK / step_cost(&layer));
    double walkers = floor(clamp(samples / (4 * WARM_UP), LEAST_WALKERS, STEPPER_MAX));
    Stepper *stepper = stepper_new(&layer, (size_t)walkers, WARM_UP, error);
    if (!stepper)
        return false;
    for (int step = 0; step * walkers < samples; step++) {
        Probe points[STEPPER_MAX];
        stepper_step(stepper);
        for (size_t i = 0, count = stepper_plot(stepper, points); i < count; i++)
            take_in(extents, points[i]);
    }
    stepper_free(stepper);
    return true;
}

/* With 3% to spare. Round numbers keep another machine's last digits from mattering. */
static void set_bounds(float *bounds, double low, double high)
{
    double extent = fmax(high - low, fmax(1e-3, 1e-4 * fabs(low)));
    double unit = exp2(floor(log2(extent)) - 7);
    bounds[0] = (float)(unit * floor((low - 0.03 * extent) / unit));
    bounds[1] = (float)(unit * ceil((high + 0.03 * extent) / unit));
}

bool shadow_frames_fit(ShadowFrames *frames, const Flame *flame, cuflame_error *error)
{
    *frames = shadow_frames_of(flame);
    Extents extents = {.count = frames->count};
    for (uint32_t map = 0; map < frames->count; map++)
        extents.bases[map] = shadow_basis(flame, map);
    int layers = flame_layer_count(flame);
    for (int i = 0; frames->count > 0 && i < layers; i++)
        if (flame_layer(flame, i)->is_visible &&
            !try_layer(&extents, flame_layer_alone(flame, i), 1.0 / layers, error))
            return false;
    for (uint32_t map = 0; map < frames->count; map++)
        for (int axis = 0; axis < 2; axis++)
            set_bounds(frames->bounds[map][axis], extents.low[map][axis], extents.high[map][axis]);
    return true;
}
