/* Changes the tone, the palette and the quality of the flame on view, and takes edits back. */
#include "adjusting.h"

#include "edits.h"
#include "ranges.h"

#include <math.h>

typedef struct {
    const char *name;
    Change change;
    double *(*find)(cuflame_flame *flame);
    double factor, increment; /* of one step up */
    double low, high;
} Knob;

static void turn(FlameView *view, Knob knob, int sign)
{
    cuflame_flame *flame = flame_view_begin_edit(view);
    if (!flame)
        return;
    double *value = knob.find(flame);
    double next = *value * pow(knob.factor, sign) + sign * knob.increment;
    /* A file may hold a value beyond the knob's ends, and a step must not throw it far back. */
    *value = clamped(next, fmin(knob.low, sign < 0 ? *value : knob.low), fmax(knob.high, *value));
    document_edit(view->document, flame, knob.change);
    toast_show(view->toast, TOAST_HINT, "%s %.*f", knob.name, *value < 100 ? 2 : 0, *value);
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

void adjust_brightness(FlameView *view, int sign)
{
    turn(view, (Knob){"Brightness", CHANGE_TONE, brightness, 1.25, 0, 0.01, 1e6}, sign);
}

void adjust_gamma(FlameView *view, int sign)
{
    turn(view, (Knob){"Gamma", CHANGE_TONE, gamma_of, 1, 0.25, 0.25, 20}, sign);
}

void adjust_vibrancy(FlameView *view, int sign)
{
    turn(view, (Knob){"Vibrancy", CHANGE_TONE, vibrancy, 1, 0.1, 0, 1}, sign);
}

void adjust_quality(FlameView *view, int sign)
{
    turn(view, (Knob){"Quality", CHANGE_QUALITY, quality, 2, 0, 1, 1e6}, sign);
}

void adjust_palette(FlameView *view, int sign)
{
    if (!flame_view_prepare_edit(view))
        return;
    Document *document = view->document;
    int count = cuflame_palettes_count(document->palettes);
    int palette =
        wrapped(document_version(document, document->selected)->palette + sign, count + 1);
    document_choose_palette(document, palette);
    if (palette == 0)
        toast_show(view->toast, TOAST_HINT, "The flame's own palette");
    else
        toast_show(view->toast, TOAST_HINT, "Palette %d of %d: %s", palette, count,
                   cuflame_palettes_name(document->palettes, palette - 1));
}

void adjust_exposure_mode(FlameView *view)
{
    bool was_on = view->depth.mode == EXPOSE_ALWAYS || view->live.exposing.share > 0;
    view->depth.mode = was_on ? EXPOSE_NEVER : EXPOSE_ALWAYS;
    flame_view_refresh(view, CHANGE_TONE);
    toast_show(view->toast, TOAST_HINT, was_on ? "The flame's own exposure" : "Auto-exposure");
}

void adjust_reset(FlameView *view)
{
    if (!flame_view_prepare_edit(view))
        return;
    document_revert(view->document);
    toast_show(view->toast, TOAST_HINT, "Reset");
}

void adjust_undo(FlameView *view)
{
    if (!document_undo(view->document))
        toast_show(view->toast, TOAST_HINT, "Nothing to undo");
}

void adjust_redo(FlameView *view)
{
    if (!document_redo(view->document))
        toast_show(view->toast, TOAST_HINT, "Nothing to redo");
}
