/* Whether a loop shows any movement. An xform may turn and change nothing, as a blur does. */
#include "base/array.h"
#include "flame/miniature.h"

enum { LONG_SIDE = 48, SAMPLES = 800000 };

/* No symmetry of a low order brings the picture back at all of these shares of a turn. */
static const double PHASES[] = {0.382, 0.146, 0.764};

/* Mean squares of 8-bit levels. A change shows if it is this far above the noise. */
static const double ABOVE_NOISE = 1.75, LEAST_CHANGE = 1;
/* Past this noise, as in a view that few samples reach, it would hide a movement. */
static const double MOST_NOISE = 100;

static bool has_moving_part(const Flame *flame)
{
    for (const Xform *xform = flame->xforms; xform < flame->xforms + flame->xform_count; xform++)
        if ((xform->animate != 0 && xform->weight > 0) || xform->motion_count > 0)
            return true;
    return flame->final && flame->final->motion_count > 0;
}

typedef struct {
    cuflame_device *device;
    cuflame_animation *loop; /* one frame long, so that a time is a phase */
    cuflame_image *first, *other;
} Trial;

static bool render_phase(const Trial *trial, double phase, uint64_t seed, cuflame_image *image,
                         cuflame_error *error)
{
    cuflame_render_options options = {.seed = seed, .precision = CUFLAME_PRECISION_SINGLE};
    Flame *frame = cuflame_animation_flame(trial->loop, phase, error);
    cuflame_render *render =
        frame ? cuflame_render_start(trial->device, frame, &options, error) : NULL;
    bool ok = render && cuflame_render_advance(render, SAMPLES, error) &&
              cuflame_render_develop(render, NULL, image, error);
    cuflame_render_free(render);
    cuflame_flame_free(frame);
    return ok;
}

/* The mean square difference from the first picture. */
static bool measure_change(const Trial *trial, double phase, double *change, cuflame_error *error)
{
    if (!render_phase(trial, phase, 2, trial->other, error))
        return false;
    const uint8_t *first = trial->first->pixels, *other = trial->other->pixels;
    int count = 3 * trial->first->width * trial->first->height;
    *change = 0;
    for (int i = 0; i < count; i++)
        *change += (double)(first[i] - other[i]) * (first[i] - other[i]) / count;
    return true;
}

static bool compare_phases(const Trial *trial, bool *still, cuflame_error *error)
{
    double noise = 0, change = 0;
    if (!render_phase(trial, 0, 1, trial->first, error) || !measure_change(trial, 0, &noise, error))
        return false;
    *still = noise > 0 && noise <= MOST_NOISE;
    for (int i = 0; *still && i < COUNT_OF(PHASES); i++) {
        if (!measure_change(trial, PHASES[i], &change, error))
            return false;
        *still = change < ABOVE_NOISE * noise + LEAST_CHANGE;
    }
    return true;
}

static bool looks_still(const Flame *flame, bool *still, cuflame_error *error)
{
    const Flame small = flame_miniature(flame, LONG_SIDE), *key = &small;
    int width = small.camera.width, height = small.camera.height;
    Trial trial = {0};
    bool ok = (trial.loop = cuflame_animation_new(CUFLAME_ANIMATE_LOOP, &key, 1, 1, error)) &&
              (trial.device = cuflame_device_open("cpu", 1, error)) &&
              (trial.first = cuflame_image_new(width, height, CUFLAME_RGB8, error)) &&
              (trial.other = cuflame_image_new(width, height, CUFLAME_RGB8, error)) &&
              compare_phases(&trial, still, error);
    cuflame_image_free(trial.other);
    cuflame_image_free(trial.first);
    cuflame_device_free(trial.device);
    cuflame_animation_free(trial.loop);
    return ok;
}

bool cuflame_flame_explain_still_loop(const cuflame_flame *flame, cuflame_stillness *stillness,
                                      cuflame_error *error)
{
    *stillness = (cuflame_stillness){.message = ""};
    if (!cuflame_flame_validate(flame, error))
        return false;
    if (!has_moving_part(flame)) {
        *stillness = (cuflame_stillness){
            true, "the loop is a still picture: every xform has animate=\"0\" or a symmetry above "
                  "0, and none has a <motion>"};
        return true;
    }
    bool still = false;
    if (!looks_still(flame, &still, error))
        return false;
    if (still)
        *stillness = (cuflame_stillness){
            true, "the loop hardly moves: the xforms that turn look the same at every angle; give "
                  "another animate=\"1\", or a <motion>"};
    return true;
}
