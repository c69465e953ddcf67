/* A bar with a number's name and value. */
#include "slider.h"

#include "controls.h"
#include "field.h"
#include "ranges.h"
#include "shapes.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* However narrow a bar is, a drag across its span is this many points long. Shift slows it. */
static const double DRAG_LENGTH = 320, FINE_SHARE = 0.1;

typedef struct {
    char text[32];
} Digits;

static Digits digits_of(double value, int count)
{
    Digits digits;
    snprintf(digits.text, sizeof digits.text, "%.*g", count, value + 0.0);
    return digits;
}

static Digits exact_digits(double value)
{
    Digits digits = digits_of(value, 15);
    return strtod(digits.text, NULL) == value ? digits : digits_of(value, 17);
}

/* 0 and 1 are the bar's ends. */
static double share_of(Span span, double value)
{
    if (span.is_logarithmic)
        return value > 0 ? log(value / span.low) / log(span.high / span.low) : 0;
    return (value - span.low) / (span.high - span.low);
}

/* With no more digits than a drag can tell apart. */
static double value_at(Span span, double share, bool is_fine)
{
    double value = span.is_logarithmic ? span.low * pow(span.high / span.low, share)
                                       : span.low + share * (span.high - span.low);
    double size = span.is_logarithmic ? value : span.high - span.low;
    double decimals = (is_fine ? 4 : 3) - ceil(log10(size / 2)), unit = pow(10, fabs(decimals));
    return decimals < 0 ? round(value / unit) * unit : round(value * unit) / unit;
}

static double dragged_value(Ui *ui, const cuflame_number *number, Span span)
{
    double step = (ui->pointer.x - ui->last_pointer.x) / DRAG_LENGTH;
    ui->held_value = clamped(ui->held_value + step * (ui->shift_held ? FINE_SHARE : 1),
                             span.is_logarithmic ? -HUGE_VAL : share_of(span, number->low),
                             share_of(span, number->high));
    if (span.is_bounded)
        ui->held_value = clamped(ui->held_value, 0, 1);
    double value = value_at(span, ui->held_value, ui->shift_held);
    value = clamped(number->whole ? round(value) : value, number->low, number->high);
    /* A bound that lies just above 0 stands for "above 0", which is no value to land on. */
    return value != 0 && fabs(value) < 1e-300 ? number->value : value;
}

static void draw_filling(Ui *ui, Box box, Span span, double value)
{
    double zero = span.is_logarithmic ? 0 : clamped(share_of(span, 0), 0, 1);
    double share = clamped(share_of(span, value), 0, 1);
    Box filled = {box.x + fmin(zero, share) * box.width, box.y, fabs(share - zero) * box.width,
                  box.height};
    Box outer = ui_clip(ui, box_within(filled, ui->clip));
    if (ui->clip.width >= 1)
        canvas_box(ui->canvas, box, UI_RADIUS, color_faded(COLOR_ACCENT, 0.27));
    ui_clip(ui, outer);
}

static void draw_bar(Ui *ui, Box box, const char *label, const cuflame_number *number, Span span)
{
    bool is_lit = ui_points_at(ui, box) || ui->held == widget_id(number->path);
    canvas_box(ui->canvas, box, UI_RADIUS, is_lit ? COLOR_POINTED : COLOR_CONTROL);
    if (!number->words)
        draw_filling(ui, box, span, number->value);
    Digits digits = digits_of(number->value, fabs(number->value) < 1e3 ? 4 : 6);
    const char *text = number->words ? number->words[(int)number->value] : digits.text;
    Box room = ui_text_room(box);
    ui_label(ui, room, 1, COLOR_TEXT, text);
    room.width -= canvas_text_width(ui->canvas, (Pen){UI_TEXT_SIZE, .max_width = room.width}, text);
    /* In steps, so that the label is not cut anew for each value. */
    room.width = floor(room.width / 16) * 16;
    ui_label(ui, room, 0, color_faded(COLOR_TEXT, 0.8), label);
}

static Slide type_value(Ui *ui, Box box, const char *label, const cuflame_number *number)
{
    Typing typing = ui_typing(ui, box, label);
    bool is_new = *ui->typed.text && strcmp(ui->typed.text, exact_digits(number->value).text) != 0;
    return is_new && (typing == TYPING_ENTERED || typing == TYPING_LEFT) ? SLIDE_TYPED : SLIDE_NONE;
}

Slide ui_slider(Ui *ui, Box box, const char *label, const cuflame_number *number, Span span,
                double *value)
{
    WidgetId id = widget_id(number->path);
    if (ui->focus == id)
        return type_value(ui, box, label, number);
    if (ui->event.kind == UI_DRAW && ui_shows(ui, box))
        draw_bar(ui, box, label, number, span);
    ui_hint(ui, box, "%s  \u00b7  %s, right-click to reset", number->path,
            number->words ? "click for the next" : "drag (Shift: finely), click to type");

    *value = number->usual;
    if (ui_pressed(ui, box, SDL_BUTTON_RIGHT))
        return SLIDE_CHOSEN;
    if (number->words) {
        *value = number->words[(int)number->value + 1] ? number->value + 1 : 0;
        return ui_pressed(ui, box, SDL_BUTTON_LEFT) ? SLIDE_CHOSEN : SLIDE_NONE;
    }
    Hold hold = ui_hold(ui, id, box);
    if (hold == HOLD_CLICKED || (ui->offers_focus && ui_shows(ui, box))) {
        ui->offers_focus = false;
        ui_focus(ui, id, exact_digits(number->value).text);
    }
    if (hold == HOLD_BEGUN) {
        ui->held_value = share_of(span, number->value);
        return SLIDE_BEGUN;
    }
    *value = hold == HOLD_DRAGGED ? dragged_value(ui, number, span) : number->value;
    return *value != number->value ? SLIDE_DRAGGED : SLIDE_NONE;
}
