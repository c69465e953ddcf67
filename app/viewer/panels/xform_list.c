/* The list of xforms, with its buttons and the layers above it. */
#include "xform_list.h"

#include "number_rows.h"
#include "shapes.h"
#include "triangles.h"

#include <math.h>
#include <string.h>

/* The list has this share of the panel's height, so that the rest stays put when it grows. */
static const double LIST_SHARE = 0.22, LEAST_ROWS = 3;

static void layer_rows(Panels *panels, Box *column)
{
    Ui *ui = &panels->ui;
    Editor *editor = panels->editor;
    int count = cuflame_flame_count(editor_flame(editor), "layer");
    int layer = editor->chosen.xform.layer;
    Box row = ui_next_row(column), buttons = box_cut_right(&row, row.width / 2);
    box_cut_right(&row, 2 * UI_GAP);
    Button back = {"\u2039", "The layer before", .is_disabled = layer == 0};
    Button next = {"\u203a", "The next layer", .is_disabled = layer == count - 1};
    if (ui_button(ui, box_cut_left(&row, UI_ROW), back))
        editor_choose(editor, (XformId){.layer = layer - 1});
    if (ui_button(ui, box_cut_right(&row, UI_ROW), next))
        editor_choose(editor, (XformId){.layer = layer + 1});
    ui_label(ui, row, 0.5, COLOR_TEXT, path_format("Layer %d", layer).text);

    if (ui_button(ui, box_column(buttons, 0, 3, UI_GAP), (Button){"Add", .hint = "A new layer"}))
        editor_add_layer(editor);
    if (ui_button(ui, box_column(buttons, 1, 3, UI_GAP), (Button){"Copy", .hint = "This layer"}))
        editor_copy_layer(editor);
    if (ui_button(ui, box_column(buttons, 2, 3, UI_GAP),
                  (Button){"Delete", "This layer", .is_disabled = count == 1}))
        editor_remove_layer(editor);

    static const NumberRow ROWS[] = {{"Layer's weight", "weight", {.high = 2}},
                                     {"Visible", .name = "visible"}};
    if (count > 1)
        number_rows(panels, column, path_format("layer.%d.", editor->chosen.xform.layer), ROWS,
                    COUNT_OF(ROWS), 2);
}

typedef struct {
    size_t part_length;
    char text[160];
} Summary;

static bool add_to_summary(void *user, const cuflame_number *number)
{
    Summary *summary = user;
    if (number->kind == CUFLAME_NUMBER_VARIATION) {
        SDL_strlcat(summary->text, *summary->text ? " + " : "", sizeof summary->text);
        SDL_strlcat(summary->text, number->path + summary->part_length + 1, sizeof summary->text);
    }
    return true;
}

static void draw_xform(Ui *ui, Box row, const cuflame_flame *flame, XformId xform)
{
    Box badge = box_cut_left(&row, 30);
    xform_badge(ui->canvas, (cuflame_point){badge.x + 15, badge.y + badge.height / 2}, xform);
    box_cut_right(&row, UI_INSET);
    Path weight = xform.is_final
                      ? path_format("final")
                      : path_format("%.3g", number_at(flame, xform_path(xform, "weight")));
    ui_label(ui, box_cut_right(&row, 52), 1, COLOR_DIM, weight.text);

    Path part = xform_part(xform);
    Summary summary = {.part_length = strlen(part.text)};
    cuflame_flame_list(flame, part.text, add_to_summary, &summary, NULL);
    bool is_seen = number_at(flame, xform_path(xform, "opacity")) > 0;
    ui_label(ui, row, 0, *summary.text && is_seen ? COLOR_TEXT : COLOR_DIM,
             *summary.text ? summary.text : "no variation");
}

static void xform_rows(Panels *panels, Box box)
{
    Ui *ui = &panels->ui;
    Editor *editor = panels->editor;
    const cuflame_flame *flame = editor_flame(editor);
    XformId chosen = editor->chosen.xform;
    int chosen_place = xform_place(flame, chosen), count = xforms_listed(flame, chosen.layer);
    canvas_box(ui->canvas, box, UI_RADIUS, COLOR_WELL);
    panels->xforms.box = box_grown(box, -2);
    if (chosen_place != panels->place_in_sight)
        scroller_show_row(&panels->xforms, chosen_place, UI_ROW);
    panels->place_in_sight = chosen_place;

    Box column = ui_scroll_begin(ui, &panels->xforms, panels->xforms.box);
    for (int place = 0; place < count; place++) {
        Box row = box_cut_top(&column, UI_ROW);
        if (!ui_shows(ui, row))
            continue;
        XformId xform = xform_listed_at(flame, chosen.layer, place);
        if (ui_list_row(ui, row, place == chosen_place))
            editor_choose(editor, xform);
        if (ui->event.kind == UI_DRAW)
            draw_xform(ui, row, flame, xform);
    }
    ui_scroll_end(ui, &panels->xforms, column);
}

static void xform_buttons(Ui *ui, Editor *editor, Box row)
{
    const struct {
        Button button;
        void (*act)(Editor *editor);
    } buttons[] = {
        {{"Add", .hint = "A new xform (Insert)"}, editor_add_xform},
        {{"Copy", .hint = "A copy of this xform (Ctrl D)"}, editor_copy_xform},
        {{"Delete", .hint = "This xform (Delete)"}, editor_remove_xform},
        {{"Final", .hint = "A final xform, through which the whole flame is seen"},
         editor_add_final},
        {{"Alone", "Show only this xform's points (O)", editor->shows_alone,
          editor->chosen.xform.is_final},
         editor_toggle_alone},
    };
    for (int i = 0; i < (int)COUNT_OF(buttons); i++)
        if (ui_button(ui, box_column(row, i, COUNT_OF(buttons), UI_GAP), buttons[i].button))
            buttons[i].act(editor);
}

void xform_list(Panels *panels, Box *column)
{
    double rows = fmax(floor(LIST_SHARE * column->height / UI_ROW), LEAST_ROWS);
    if (!isnan(number_at(editor_flame(panels->editor), path_format("layer.0.visible"))))
        layer_rows(panels, column);
    xform_rows(panels, box_cut_top(column, rows * UI_ROW + 4));
    box_cut_top(column, UI_GAP);
    xform_buttons(&panels->ui, panels->editor, ui_next_row(column));
}
