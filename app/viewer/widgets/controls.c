/* Labels, buttons, tabs and lists that scroll. */
#include "controls.h"

#include "ranges.h"
#include "shapes.h"

#include <math.h>

static const double BAR_ROOM = 10, BAR_WIDTH = 5, LEAST_THUMB = 24, ROWS_A_NOTCH = 2;

Box ui_next_row(Box *column)
{
    Box row = box_cut_top(column, UI_ROW);
    box_cut_top(column, UI_GAP);
    return row;
}

Box ui_text_room(Box box)
{
    return (Box){box.x + UI_INSET, box.y, box.width - 2 * UI_INSET, box.height};
}

void ui_label(Ui *ui, Box box, double anchor, SDL_Color color, const char *text)
{
    if (ui->event.kind == UI_DRAW && ui_shows(ui, box) && box.width >= 1)
        canvas_text(ui->canvas, box.x + anchor * box.width, box.y + box.height / 2,
                    (Pen){UI_TEXT_SIZE, false, color, anchor, box.width}, text);
}

void ui_heading(Ui *ui, Box *column, const char *text)
{
    Box row = box_cut_top(column, UI_ROW + UI_GAP);
    canvas_text(ui->canvas, row.x + 2, row.y + 16, (Pen){10, true, COLOR_DIM, 0, 0}, text);
}

double ui_button_width(Ui *ui, const char *label)
{
    return ceil(canvas_text_width(ui->canvas, (Pen){.size = UI_TEXT_SIZE}, label)) + 2.5 * UI_INSET;
}

bool ui_button(Ui *ui, Box box, Button button)
{
    bool is_pointed = !button.is_disabled && ui_points_at(ui, box);
    SDL_Color face = button.is_on ? COLOR_FILLED : is_pointed ? COLOR_POINTED : COLOR_CONTROL;
    canvas_box(ui->canvas, box, UI_RADIUS, face);
    ui_label(ui, box, 0.5, color_faded(COLOR_TEXT, button.is_disabled ? 0.35 : 1), button.label);
    if (button.hint)
        ui_hint(ui, box, "%s", button.hint);
    return !button.is_disabled && ui_pressed(ui, box, SDL_BUTTON_LEFT);
}

int ui_tabs(Ui *ui, Box box, const char *const *labels, int count, int chosen)
{
    canvas_box(ui->canvas, (Box){box.x, box.y + box.height - 1, box.width, 1}, 0, COLOR_POINTED);
    for (int i = 0; i < count; i++) {
        Box tab = box_column(box, i, count, 0);
        if (ui_pressed(ui, tab, SDL_BUTTON_LEFT))
            return i;
        ui_label(ui, tab, 0.5, i == chosen || ui_points_at(ui, tab) ? COLOR_TEXT : COLOR_DIM,
                 labels[i]);
        if (i == chosen)
            canvas_box(ui->canvas, box_cut_bottom(&tab, 2), 0, COLOR_ACCENT);
    }
    return chosen;
}

bool ui_list_row(Ui *ui, Box box, bool is_chosen)
{
    if (is_chosen || ui_points_at(ui, box))
        canvas_box(ui->canvas, box, UI_RADIUS, is_chosen ? COLOR_POINTED : COLOR_CONTROL);
    return ui_pressed(ui, box, SDL_BUTTON_LEFT);
}

Box ui_scroll_begin(Ui *ui, Scroller *scroller, Box box)
{
    scroller->box = box;
    scroller->outer_clip = ui_clip(ui, box_within(box, ui->clip));
    double bar = scroller->content_height > box.height ? BAR_ROOM : 0;
    return (Box){box.x, box.y - round(scroller->offset), box.width - bar, 0};
}

static void scroll_bar(Ui *ui, Scroller *scroller, double most)
{
    Box box = scroller->box, track = box_cut_right(&box, BAR_ROOM);
    double length = fmax(LEAST_THUMB, box.height * box.height / scroller->content_height);
    double travel = fmax(box.height - length, 1);
    Hold hold = ui_hold(ui, (WidgetId)(uintptr_t)scroller, track);
    if (hold == HOLD_BEGUN || hold == HOLD_DRAGGED)
        scroller->offset = most * (ui->pointer.y - box.y - length / 2) / travel;
    Box thumb = {track.x + BAR_ROOM - BAR_WIDTH, box.y + travel * scroller->offset / most,
                 BAR_WIDTH, length};
    canvas_box(ui->canvas, thumb, 2, ui_points_at(ui, track) ? COLOR_DIM : COLOR_POINTED);
}

void ui_scroll_end(Ui *ui, Scroller *scroller, Box rest)
{
    scroller->content_height = rest.y - (scroller->box.y - round(scroller->offset));
    double most = fmax(scroller->content_height - scroller->box.height, 0);
    if (most > 0)
        scroll_bar(ui, scroller, most);
    if (ui_points_at(ui, scroller->box) && ui_takes(ui, UI_WHEEL))
        scroller->offset -= ui->event.notches * ROWS_A_NOTCH * (UI_ROW + UI_GAP);
    scroller->offset = clamped(scroller->offset, 0, most);
    ui_clip(ui, scroller->outer_clip);
}

void scroller_show_row(Scroller *scroller, int row, double height)
{
    double top = row * height;
    scroller->offset = fmin(fmax(scroller->offset, top + height - scroller->box.height), top);
}
