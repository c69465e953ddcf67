#include "direction.h"

#include "allocation.h"
#include "failure.h"
#include "fingerprint.h"
#include "hash.h"

#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Unless --seconds is given: of a loop, a morph or a sweep, and of a flight's doubling. */
static const double TURN_SECONDS = 6, DOUBLING_SECONDS = 1;

char *parse_film_sweep(const Option *option, const char *text, void *field)
{
    (void)option;
    SweepText sweep = split_sweep(text);
    double stops[3];
    bool has_third = read_numbers(sweep.values, ":", stops, 3, -DBL_MAX, DBL_MAX);
    if (!has_third && !read_numbers(sweep.values, ":", stops, 2, -DBL_MAX, DBL_MAX))
        return copy_text("PATH=A:B, or PATH=A:B:A to go there and back");
    if (has_third && stops[2] != stops[0])
        return copy_text("PATH=A:B, or PATH=A:B:A to go there and back (the number of frames comes "
                         "from --seconds and --fps)");
    FilmSweeps *sweeps = field;
    sweeps->items = grown(sweeps->items, sweeps->count, sizeof(FilmSweep));
    sweeps->items[sweeps->count++] =
        (FilmSweep){allocated(strndup(sweep.path, sweep.path_length)), stops[0], stops[1],
                    has_third ? CUFLAME_SWEEP_THERE_AND_BACK : CUFLAME_SWEEP_ONE_WAY};
    return NULL;
}

void direction_free(Direction *direction)
{
    for (size_t i = 0; i < direction->sweeps.count; i++)
        free(direction->sweeps.items[i].path);
    free(direction->sweeps.items);
}

bool has_motion_curves(const FlameList *list)
{
    bool found = false;
    for (size_t i = 0; !found && i < list->count; i++)
        found = cuflame_flame_has_motion_curves(list->flames[i]);
    return found;
}

static bool look_for_motion(void *found, const cuflame_number *number)
{
    return !(*(bool *)found = strstr(number->path, ".motion.") != NULL);
}

bool has_motion_elements(const FlameList *list)
{
    bool found = false;
    for (size_t i = 0; !found && i < list->count; i++)
        cuflame_flame_list(list->flames[i], NULL, look_for_motion, &found, NULL);
    return found;
}

/* ---- Reading ---- */

static Overrides camera_options(const Overrides *all)
{
    return (Overrides){.zoom = all->zoom, .center = all->center, .rotate = all->rotate};
}

/* The camera's options give a lone flame its second shot, and else change every shot. */
static void frame_shots(FlameList *list, const Overrides *camera, const Command *command,
                        Assignments *failures)
{
    bool is_alone = list->count == 1;
    if (is_alone && !camera->zoom.given && !camera->center.given && !camera->rotate.given)
        usage_error(command, "--fly needs a second flame, or a view to fly to: give --zoom, "
                             "--center or --rotate");
    if (is_alone) {
        list->flames = grown(list->flames, list->count++, sizeof(cuflame_flame *));
        list->flames[1] = copy_flame(list->flames[0]);
    }
    cuflame_error error;
    for (size_t i = is_alone; i < list->count && failures->count == 0; i++)
        if (!overrides_apply(camera, list->flames[i], &error))
            assignments_add_failure(failures, list->first.file, error.message);
}

static FlameList read_shots(Operands files, const Picking *picking, const Overrides *overrides,
                            const Command *command, Assignments *failures)
{
    Overrides camera = camera_options(overrides), rest = *overrides;
    rest.zoom.given = rest.center.given = rest.rotate.given = false;
    Picking shots = *picking;
    shots.replaced |= CUFLAME_REPLACE_ZOOM;
    FlameList list = flame_list_read(files, &shots, &rest, INT_MAX, failures);
    if (failures->count == 0 && list.count > 0)
        frame_shots(&list, &camera, command, failures);
    return list;
}

/* Takes over `text`. */
static void add_to_fingerprint(FlameList *list, char *text)
{
    uint64_t *fingerprint = &list->first.flames_fingerprint;
    *fingerprint = fingerprint_of_pair(*fingerprint, text_hash(text));
    free(text);
}

/* All that says which moment a frame shows. As elsewhere, size, quality and tone do not count. */
static void mark_direction(FlameList *list, const Direction *direction, const Overrides *overrides)
{
    if (!direction->fly && direction->sweeps.count == 0)
        return;
    add_to_fingerprint(list, format_text("%d %d %d %a %a", direction->fly, direction->loop,
                                         direction->morph && !direction->fly,
                                         direction->seconds.value, direction->fps.value));
    if (direction->fly)
        add_to_fingerprint(list, format_text("%a %d %a %a %d %a", overrides->zoom.value,
                                             overrides->center.given, overrides->center.xy[0],
                                             overrides->center.xy[1], overrides->rotate.given,
                                             overrides->rotate.value));
    for (size_t i = 0; i < direction->sweeps.count; i++) {
        const FilmSweep *sweep = &direction->sweeps.items[i];
        add_to_fingerprint(
            list, format_text("%s %a %a %d", sweep->path, sweep->from, sweep->to, sweep->kind));
    }
}

FlameList direction_read(const Direction *direction, Operands files, const Picking *picking,
                         const Overrides *overrides, const Command *command, Assignments *failures)
{
    if (direction->own_exposure && (!direction->fly || overrides->auto_expose))
        usage_error(command, "--own-exposure is for --fly without --auto-expose");
    size_t most = direction->loop && !direction->morph ? 1 : INT_MAX;
    FlameList list = direction->fly ? read_shots(files, picking, overrides, command, failures)
                                    : flame_list_read(files, picking, overrides, most, failures);
    mark_direction(&list, direction, overrides);
    return list;
}

/* ---- Staging ---- */

static const cuflame_flame *const *flames_of(const FlameList *list)
{
    return (const cuflame_flame *const *)list->flames;
}

static double count_turns(const Direction *direction, const FlameList *list)
{
    double flames = (double)list->count;
    if (direction->fly)
        return fmax(flames - 1, cuflame_flight_length(flames_of(list), (int)list->count) *
                                    DOUBLING_SECONDS / TURN_SECONDS);
    if (direction_takes_keys(direction))
        return direction->sweeps.count > 0 && list->count == 1 && !has_motion_curves(list);
    return direction->loop * flames + direction->morph * (flames - 1);
}

/* 0 leaves keys at their own times. */
static int length_in_frames(const Direction *direction, const FlameList *list)
{
    double fps = direction->fps.value;
    if (direction->seconds.given)
        return (int)fmax(round(direction->seconds.value * fps), 1);
    return (int)fmin(round(count_turns(direction, list) * ceil(TURN_SECONDS * fps)), INT_MAX);
}

static unsigned flight_options(const Direction *direction, const Overrides *overrides)
{
    bool has_brightness = overrides_replaced(overrides) & CUFLAME_REPLACE_BRIGHTNESS;
    bool has_exposure = direction->own_exposure || overrides->density_factor.given;
    return (direction->loop ? CUFLAME_FLIGHT_LOOP : 0) |
           (direction->no_blur ? CUFLAME_FLIGHT_NO_BLUR : 0) |
           (has_brightness ? CUFLAME_FLIGHT_OWN_BRIGHTNESS : 0) |
           (has_exposure ? CUFLAME_FLIGHT_OWN_EXPOSURE : 0);
}

static cuflame_animation_kind kind_of(const Direction *direction)
{
    if (direction->morph)
        return direction->loop ? CUFLAME_ANIMATE_LOOP_AND_MORPH : CUFLAME_ANIMATE_MORPH;
    return direction->loop ? CUFLAME_ANIMATE_LOOP : CUFLAME_ANIMATE_KEYS;
}

static cuflame_animation *animate_flames(const Direction *direction, const FlameList *list,
                                         const Overrides *overrides, cuflame_error *error)
{
    int count = (int)list->count, frames = length_in_frames(direction, list);
    if (direction->fly)
        return cuflame_animation_new_flight(flames_of(list), count, frames,
                                            flight_options(direction, overrides), error);
    cuflame_error cause;
    cuflame_animation *animation =
        cuflame_animation_new(kind_of(direction), flames_of(list), count, frames, &cause);
    if (!animation)
        set_error(error, cause.status, "%s%s", cause.message,
                  direction_takes_keys(direction) ? "; --morph needs no times" : "");
    return animation;
}

cuflame_animation *direction_stage(const Direction *direction, const FlameList *list,
                                   const Overrides *overrides, cuflame_error *error)
{
    cuflame_animation *animation = animate_flames(direction, list, overrides, error);
    for (size_t i = 0; animation && i < direction->sweeps.count; i++) {
        const FilmSweep *sweep = &direction->sweeps.items[i];
        if (!cuflame_animation_add_sweep(animation, sweep->path, sweep->from, sweep->to,
                                         sweep->kind, error)) {
            cuflame_animation_free(animation);
            return NULL;
        }
    }
    return animation;
}
