/* Hands an event or a frame to the widgets, and knows which is held and which has the keys. */
#include "ui.h"

#include "hash.h"

#include <math.h>
#include <stdarg.h>

static void run_pass(Ui *ui, UiEvent event, Layout *layout, void *user)
{
    ui->event = event;
    ui->clip = (Box){0, 0, ui->canvas->width, ui->canvas->height};
    ui->hint[0] = '\0';
    ui->is_covered = ui->has_seen_focus = ui->offers_focus = false;
    ui->canvas->is_muted = event.kind != UI_DRAW;
    layout(ui, user);
    ui->canvas->is_muted = false;
    if (event.kind == UI_DRAW && ui->focus && !ui->has_seen_focus)
        ui_focus(ui, 0, "");
}

/* A field finishes in a pass of its own, before a click or a shortcut changes what it edits. */
static void leave_field(Ui *ui, Layout *layout, void *user)
{
    if (ui->focus)
        run_pass(ui, (UiEvent){.kind = UI_LEAVE}, layout, user);
    ui_focus(ui, 0, "");
}

bool ui_handle(Ui *ui, UiEvent event, Layout *layout, void *user)
{
    bool was_held = ui->held;
    if (event.kind == UI_PRESS && was_held)
        return true;
    if (event.kind == UI_PRESS && !box_holds(ui->focus_box, ui->pointer.x, ui->pointer.y))
        leave_field(ui, layout, user);
    run_pass(ui, event, layout, user);
    bool is_taken = ui->event.kind == UI_NOTHING;
    if (event.kind == UI_RELEASE)
        ui->held = 0;
    if (event.kind == UI_KEY && !is_taken && event.key.mod & KMOD_CTRL && event.key.sym < 128)
        leave_field(ui, layout, user);
    ui->last_pointer = ui->pointer;
    return is_taken || was_held || (event.kind == UI_KEY && ui->focus);
}

void ui_draw(Ui *ui, Layout *layout, void *user)
{
    run_pass(ui, (UiEvent){.kind = UI_DRAW}, layout, user);
    canvas_clip(ui->canvas, NULL);
}

WidgetId widget_id(const char *name)
{
    return text_hash(name) | 1;
}

bool ui_takes(Ui *ui, UiEventKind kind)
{
    bool is_it = ui->event.kind == kind;
    if (is_it)
        ui->event.kind = UI_NOTHING;
    return is_it;
}

bool ui_takes_key(Ui *ui, SDL_Keycode key)
{
    SDL_Keycode pressed = ui->event.key.sym == SDLK_KP_ENTER ? SDLK_RETURN : ui->event.key.sym;
    return pressed == key && ui_takes(ui, UI_KEY);
}

bool ui_points_at(const Ui *ui, Box box)
{
    return !ui->is_covered && !ui->held &&
           box_holds(box_within(box, ui->clip), ui->pointer.x, ui->pointer.y);
}

bool ui_pressed(Ui *ui, Box box, int button)
{
    return ui->event.button == button && ui_points_at(ui, box) && ui_takes(ui, UI_PRESS);
}

void ui_hint(Ui *ui, Box box, const char *format, ...)
{
    if (ui->event.kind != UI_DRAW || !ui_points_at(ui, box))
        return;
    va_list arguments;
    va_start(arguments, format);
    SDL_vsnprintf(ui->hint, sizeof ui->hint, format, arguments);
    va_end(arguments);
}

bool ui_shows(const Ui *ui, Box box)
{
    return box_within(box, ui->clip).height > 0;
}

Box ui_clip(Ui *ui, Box box)
{
    Box before = ui->clip;
    ui->clip = box;
    canvas_clip(ui->canvas, &box);
    return before;
}

Hold ui_hold(Ui *ui, WidgetId id, Box box)
{
    if (ui_pressed(ui, box, SDL_BUTTON_LEFT)) {
        ui->held = id;
        ui->pressed_at = ui->pointer;
        ui->has_moved = false;
        return HOLD_BEGUN;
    }
    if (ui->held != id)
        return HOLD_NONE;
    if (ui_takes(ui, UI_RELEASE))
        return ui->has_moved ? HOLD_DROPPED : HOLD_CLICKED;
    if (!ui_takes(ui, UI_MOVE))
        return HOLD_NONE;
    ui->has_moved |=
        hypot(ui->pointer.x - ui->pressed_at.x, ui->pointer.y - ui->pressed_at.y) >= CLICK_SLACK;
    return ui->has_moved ? HOLD_DRAGGED : HOLD_NONE;
}

/* Text input is off at other times, or an input method would swallow the keys. */
void ui_focus(Ui *ui, WidgetId id, const char *text)
{
    if (id && !ui->focus)
        SDL_StartTextInput();
    if (!id && ui->focus)
        SDL_StopTextInput();
    ui->focus = id;
    ui->focus_box = (Box){0};
    ui->has_seen_focus = true;
    if (id)
        text_edit_start(&ui->typed, text);
}

void ui_keep_focus(Ui *ui, WidgetId id)
{
    TextEdit typed = ui->typed;
    ui_focus(ui, id, "");
    ui->typed = typed;
    ui->focus_box = ui->clip;
}
