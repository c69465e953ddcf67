#include "animation/flight.h"

#include "animation/mix.h"
#include "base/doubles.h"
#include "base/error.h"
#include "flame/solid.h"

#include <stdlib.h>

/* In doublings. A shot this much closer than its whole flame is deep, and the meter takes over from
 * a shot's own exposure within as many. Aiming, whose brightness is uncertain, begins about there.
 */
static const double DEEP = 5;

/* Of a leg on which more than the view changes, or nothing at all. */
static const double LEAST_LENGTH = 1;

/* The zoom goes into the scale, where it does not multiply the samples. */
static cuflame_camera fitted_view(const Flame *shot, const Flame *first)
{
    cuflame_camera view = shot->camera;
    view.scale = cuflame_camera_pixels_per_unit(&view);
    view.zoom = 0;
    cuflame_camera_resize(&view, first->camera.width, first->camera.height, CUFLAME_FIT_CONTAIN);
    return view;
}

static bool differ_only_in_view(const Flame *from, const Flame *to)
{
    Flame moved = *from;
    moved.camera.width = to->camera.width;
    moved.camera.height = to->camera.height;
    moved.camera.center_x = to->camera.center_x;
    moved.camera.center_y = to->camera.center_y;
    moved.camera.scale = to->camera.scale;
    moved.camera.zoom = to->camera.zoom;
    moved.camera.rotate = to->camera.rotate;
    moved.sampling = to->sampling;
    return cuflame_flames_share_histogram(&moved, to, NULL);
}

static Leg leg_after(const Flame *const *shots, int index)
{
    cuflame_camera from = fitted_view(shots[index], shots[0]);
    cuflame_camera to = fitted_view(shots[index + 1], shots[0]);
    Leg leg = leg_between(&from, &to);
    if (leg.length == 0 || !differ_only_in_view(shots[index], shots[index + 1]))
        leg.length = fmax(leg.length, LEAST_LENGTH);
    return leg;
}

double cuflame_flight_length(const cuflame_flame *const *shots, int count)
{
    double length = 0;
    for (int i = 0; i + 1 < count; i++)
        length += leg_after(shots, i).length;
    return length;
}

static bool share_out_time(Flight *flight, const Flame *const *keys, int count,
                           cuflame_error *error)
{
    FlightShot *shots = flight->shots;
    for (int i = 0; i + 1 < count; i++) {
        shots[i].leg = leg_after(keys, i);
        shots[i + 1].arrival = shots[i].arrival + shots[i].leg.length;
        if (!isfinite(shots[i + 1].arrival))
            return fail(error, CUFLAME_BAD_INPUT, "shots %d and %d are too far apart", i, i + 1);
    }
    for (int i = 0; i < count; i++)
        shots[i].arrival /= shots[count - 1].arrival;
    return true;
}

static double nearest_turn(double radians, double near)
{
    return radians - 2 * M_PI * round((radians - near) / (2 * M_PI));
}

static void turn_the_short_way(Flame *key, const Flame *before)
{
    key->camera.pitch = nearest_turn(key->camera.pitch, before->camera.pitch);
    key->camera.yaw = nearest_turn(key->camera.yaw, before->camera.yaw);
    key->bank = nearest_turn(key->bank, before->bank);
}

static bool is_deep(const Flame *key)
{
    Flame whole = *key;
    return cuflame_flame_auto_frame(&whole, NULL) &&
           log2(key->camera.scale / whole.camera.scale) > DEEP;
}

/* As when the shot was made by zooming out of the one before. */
static bool inherits_deep_exposure(const Flight *flight, Flame *const *keys, int index)
{
    return index > 0 && flight->shots[index - 1].is_metered && keys[index]->density_factor != 1 &&
           keys[index]->density_factor == keys[index - 1]->density_factor;
}

/* A deep shot without a density factor has the brightness that was chosen for its whole flame. */
static void settle_exposure(Flight *flight, Flame *const *keys, int index, unsigned options)
{
    Flame *key = keys[index];
    if (options & CUFLAME_FLIGHT_OWN_EXPOSURE || flame_is_solid(key) ||
        !(inherits_deep_exposure(flight, keys, index) || is_deep(key)))
        return;
    flight->shots[index].is_metered = true;
    if (key->density_factor == 1 && !(options & CUFLAME_FLIGHT_OWN_BRIGHTNESS))
        key->tone.brightness = CUFLAME_USUAL_BRIGHTNESS;
}

static bool ready_keys(Flight *flight, Flame *const *keys, int count, unsigned options,
                       cuflame_error *error)
{
    for (int i = 0; i < count; i++) {
        keys[i]->camera = fitted_view(keys[i], keys[0]);
        if (i > 0)
            turn_the_short_way(keys[i], keys[i - 1]);
        if (options & CUFLAME_FLIGHT_NO_BLUR)
            keys[i]->key.temporal_samples = 1;
        if (!cuflame_flame_validate(keys[i], error))
            return false;
        settle_exposure(flight, keys, i, options);
    }
    return true;
}

Flight *flight_plan(Flame *const *keys, int count, unsigned options, cuflame_error *error)
{
    Flight *flight = calloc(1, sizeof *flight + (size_t)count * sizeof(FlightShot));
    if (!flight) {
        fail_out_of_memory(error);
        return NULL;
    }
    flight->loops = options & CUFLAME_FLIGHT_LOOP;
    if (share_out_time(flight, (const Flame *const *)keys, count, error) &&
        ready_keys(flight, keys, count, options, error))
        return flight;
    free(flight);
    return NULL;
}

/* How far the way of exposing has become the next shot's. */
static double handed_over(const FlightShot *shot, double progress)
{
    double haste = fmax(shot->leg.length / DEEP, 1);
    if (shot[0].is_metered == shot[1].is_metered)
        return progress;
    return shot[1].is_metered ? ease(progress * haste) : 1 - ease((1 - progress) * haste);
}

double flight_metered_share(const FlightShot *shot, double progress)
{
    return lerp(shot[0].is_metered, shot[1].is_metered, handed_over(shot, progress));
}

void flight_expose(Flame *flame, const FlightShot *shot, Flame *const *keys, double progress)
{
    flame->density_factor =
        lerp_in_ratio(keys[0]->density_factor, keys[1]->density_factor, progress);
    flame->tone.brightness = lerp_in_ratio(keys[0]->tone.brightness, keys[1]->tone.brightness,
                                           handed_over(shot, progress));
}
