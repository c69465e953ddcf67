/* Changes the tone, the palette and the quality of the flame on view. */
#include "look.h"

#include "basics.h"
#include "history.h"

#include <math.h>

typedef struct {
    const char *name;
    Change change;
    double *(*find)(cuflame_flame *flame);
    double factor, increment; /* of one step up */
    double low, high;
} Knob;

static void turn(Viewer *viewer, Knob knob, int sign)
{
    cuflame_flame *flame = edit_begin(viewer, knob.change);
    if (!flame)
        return;
    double *value = knob.find(flame);
    double next = *value * pow(knob.factor, sign) + sign * knob.increment;
    /* A file may hold a value beyond the knob's ends, and a step must not throw it far back. */
    *value = clamped(next, fmin(knob.low, sign < 0 ? *value : knob.low), fmax(knob.high, *value));
    edit_end(viewer, knob.change);
    viewer_notice(viewer, NOTICE_HINT, "%s %.*f", knob.name, *value < 100 ? 2 : 0, *value);
}

static double *brightness(cuflame_flame *flame)
{
    return &cuflame_flame_tone(flame)->brightness;
}

static double *gamma_of(cuflame_flame *flame)
{
    return &cuflame_flame_tone(flame)->gamma;
}

static double *vibrancy(cuflame_flame *flame)
{
    return &cuflame_flame_tone(flame)->vibrancy;
}

static double *quality(cuflame_flame *flame)
{
    return &cuflame_flame_sampling(flame)->quality;
}

void look_step_brightness(Viewer *viewer, int sign)
{
    turn(viewer, (Knob){"Brightness", CHANGE_TONE, brightness, 1.25, 0, 0.01, 1e6}, sign);
}

void look_step_gamma(Viewer *viewer, int sign)
{
    turn(viewer, (Knob){"Gamma", CHANGE_TONE, gamma_of, 1, 0.25, 0.25, 20}, sign);
}

void look_step_vibrancy(Viewer *viewer, int sign)
{
    turn(viewer, (Knob){"Vibrancy", CHANGE_TONE, vibrancy, 1, 0.1, 0, 1}, sign);
}

void look_step_quality(Viewer *viewer, int sign)
{
    turn(viewer, (Knob){"Quality", CHANGE_QUALITY, quality, 2, 0, 1, 1e6}, sign);
}

static void apply_palette(Viewer *viewer, const Edit *edit)
{
    cuflame_error error;
    if (edit->palette > 0 &&
        !cuflame_flame_set_palette(edit->flame, viewer->palettes, edit->palette - 1, &error))
        viewer_notice(viewer, NOTICE_ERROR, "%s", error.message);
}

/* The flame as it was read has its own palette: it takes over the other changes. */
static void bring_back_palette(Viewer *viewer, Edit *edit)
{
    cuflame_flame *flame = copy_flame(library_entry(&viewer->library, viewer->place)->flame);
    *cuflame_flame_camera(flame) = *cuflame_flame_camera(edit->flame);
    *cuflame_flame_tone(flame) = *cuflame_flame_tone(edit->flame);
    *cuflame_flame_sampling(flame) = *cuflame_flame_sampling(edit->flame);
    cuflame_flame_free(edit->flame);
    edit->flame = flame;
}

void look_step_palette(Viewer *viewer, int sign)
{
    if (!edit_begin(viewer, CHANGE_SUBJECT))
        return;
    int count = cuflame_palettes_count(viewer->palettes);
    Edit *edit = library_edit(&viewer->library, viewer->place);
    edit->palette = wrapped(edit->palette + sign, count + 1);
    if (edit->palette == 0) {
        viewer_notice(viewer, NOTICE_HINT, "The flame's own palette");
        bring_back_palette(viewer, edit);
    } else {
        viewer_notice(viewer, NOTICE_HINT, "Palette %d of %d: %s", edit->palette, count,
                      cuflame_palettes_name(viewer->palettes, edit->palette - 1));
        apply_palette(viewer, edit);
    }
    edit_end(viewer, CHANGE_SUBJECT);
}

void look_reset(Viewer *viewer)
{
    viewer->history.last_edit_at = 0; /* always a step of its own to undo */
    if (!edit_begin(viewer, CHANGE_SUBJECT))
        return;
    Edit *edit = library_edit(&viewer->library, viewer->place);
    cuflame_flame_free(edit->flame);
    *edit = (Edit){0};
    edit_end(viewer, CHANGE_SUBJECT);
    viewer_notice(viewer, NOTICE_HINT, "Reset");
}

void look_restore_palettes(Viewer *viewer, int source)
{
    for (int i = 0; i < cuflame_pack_count(viewer->library.sources[source].pack); i++)
        apply_palette(viewer, library_edit(&viewer->library, (Place){source, i}));
}
