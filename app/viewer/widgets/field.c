/* Fields to type into. */
#include "field.h"

#include "controls.h"
#include "shapes.h"

#include <math.h>

/* A long text is moved to the left, so that the caret stays in sight. */
static void draw_typed(Ui *ui, Box box)
{
    const TextEdit *typed = &ui->typed;
    Pen pen = {.size = UI_TEXT_SIZE, .color = COLOR_TEXT};
    char start[sizeof typed->text];
    SDL_strlcpy(start, typed->text, typed->caret + 1);
    Box room = ui_text_room(box);
    double caret = canvas_text_width(ui->canvas, pen, start);
    double x = room.x - fmax(caret - room.width, 0);
    Box outer = ui_clip(ui, box_within(box_grown(room, 2), ui->clip));
    if (typed->is_selected)
        canvas_box(
            ui->canvas,
            (Box){x, box.y + 4, canvas_text_width(ui->canvas, pen, typed->text), box.height - 8}, 0,
            COLOR_FILLED);
    canvas_text(ui->canvas, x, box.y + box.height / 2, pen, typed->text);
    canvas_box(ui->canvas, (Box){x + caret, box.y + 5, 1, box.height - 10}, 0, COLOR_ACCENT);
    ui_clip(ui, outer);
}

static Typing ending(Ui *ui)
{
    ui->offers_focus = ui_takes_key(ui, SDLK_TAB);
    if (ui->offers_focus || ui_takes(ui, UI_LEAVE))
        return TYPING_LEFT;
    if (ui_takes_key(ui, SDLK_RETURN))
        return TYPING_ENTERED;
    return ui_takes_key(ui, SDLK_ESCAPE) ? TYPING_CANCELLED : TYPING_NONE;
}

Typing ui_typing(Ui *ui, Box box, const char *placeholder)
{
    ui->has_seen_focus = true;
    ui->focus_box = box;
    if (ui->event.kind == UI_DRAW) {
        SDL_Rect place = canvas_pixels(ui->canvas, box);
        SDL_SetTextInputRect(&place);
        canvas_box(ui->canvas, box, UI_RADIUS, COLOR_ACCENT);
        canvas_box(ui->canvas, box_grown(box, -1), UI_RADIUS - 1, COLOR_WELL);
        if (!*ui->typed.text)
            ui_label(ui, ui_text_room(box), 0, color_faded(COLOR_DIM, 0.6), placeholder);
        draw_typed(ui, box);
    }
    if (ui_pressed(ui, box, SDL_BUTTON_LEFT))
        ui->typed.is_selected = false;
    if (ui_takes(ui, UI_TEXT)) {
        text_edit_insert(&ui->typed, ui->event.text);
        return TYPING_CHANGED;
    }
    if (ui->event.kind == UI_KEY && text_edit_press(&ui->typed, ui->event.key)) {
        ui_takes(ui, UI_KEY);
        return TYPING_CHANGED;
    }
    Typing typing = ending(ui);
    if (typing != TYPING_NONE)
        ui_focus(ui, 0, "");
    return typing;
}

Typing ui_field(Ui *ui, const char *name, Box box, const char *text, const char *placeholder)
{
    WidgetId id = widget_id(name);
    if (ui->focus == id)
        return ui_typing(ui, box, placeholder);
    canvas_box(ui->canvas, box, UI_RADIUS, ui_points_at(ui, box) ? COLOR_DIM : COLOR_POINTED);
    canvas_box(ui->canvas, box_grown(box, -1), UI_RADIUS - 1, COLOR_WELL);
    ui_label(ui, ui_text_room(box), 0, *text ? COLOR_TEXT : COLOR_DIM, *text ? text : placeholder);
    if (!ui_pressed(ui, box, SDL_BUTTON_LEFT))
        return TYPING_NONE;
    ui_focus(ui, id, text);
    return TYPING_CHANGED;
}
