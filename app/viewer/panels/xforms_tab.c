/* The tab of the xforms: their list, and the chosen one's weight, colour, maps and xaos. */
#include "xforms_tab.h"

#include "number_rows.h"
#include "shapes.h"
#include "triangles.h"
#include "variations_page.h"
#include "xform_list.h"

#include <math.h>

static void stretch_row(Ui *ui, Box row, const char *label, const double values[2], bool is_current)
{
    double opacity = is_current ? 1 : 0.5;
    ui_label(ui, row, 0, color_faded(COLOR_DIM, opacity), label);
    if (values && !isnan(values[0]))
        ui_label(ui, row, 1, color_faded(values[0] > 1.005 ? COLOR_ACCENT : COLOR_TEXT, opacity),
                 path_format("%.3g \u00d7 %.3g", values[0], values[1]).text);
}

static void singular_values(Panels *panels, Box *column)
{
    const double height = 18;
    Ui *ui = &panels->ui;
    MapId map = panels->editor->chosen;
    Box box = box_cut_top(column, 2 * height);
    if (ui->event.kind != UI_DRAW)
        return;
    ui_hint(ui, box, "The largest and the smallest stretch. A flame needs xforms that shrink");
    box = ui_text_room(box);
    double of_map[2];
    triangle_singular_values(triangle_of(editor_flame(panels->editor), map), of_map);
    stretch_row(ui, box_cut_top(&box, height),
                map.is_post ? "Singular values, post map" : "Singular values, affine", of_map,
                true);
    const cuflame_xform_analysis *measured = diagnosis_of_chosen(panels->diagnosis);
    stretch_row(ui, box, "With its variations", measured ? measured->singular_values : NULL,
                diagnosis_is_current(panels->diagnosis));
}

static void map_buttons(Ui *ui, Editor *editor, Box *column)
{
    Triangle now = triangle_of(editor_flame(editor), editor->chosen);
    const struct {
        const char *label, *hint;
        Triangle result;
    } buttons[] = {
        {"\u221290\u00b0", "Turn it to the left", triangle_turned(now, -90)},
        {"+90\u00b0", "Turn it to the right", triangle_turned(now, 90)},
        {"\u00bd", "Halve it", triangle_scaled(now, 0.5, 0.5)},
        {"\u00d72", "Double it", triangle_scaled(now, 2, 2)},
        {"Flip x", "Mirror it left to right", triangle_scaled(now, -1, 1)},
        {"Flip y", "Mirror it top to bottom", triangle_scaled(now, 1, -1)},
        {"Centre", "Move it to the origin", {now.x, now.y, {0, 0}}},
        {"Reset", "Make it the identity", UNIT_TRIANGLE},
    };
    Box row = {0};
    for (int i = 0; i < (int)COUNT_OF(buttons); i++) {
        row = i % 4 == 0 ? ui_next_row(column) : row;
        Button button = {buttons[i].label, .hint = buttons[i].hint};
        if (ui_button(ui, box_column(row, i % 4, 4, UI_GAP), button) && editor_begin(editor))
            editor_set_triangle(editor, buttons[i].result);
    }
}

static void affine_page(Panels *panels, Box *column)
{
    static const NumberRow OF_WHOLE[] = {{"Turn", "turn", {.low = -180, .high = 180}},
                                         {"Size", "size", {.high = 2}}};
    static const NumberRow COEFFICIENTS[] = {{"X x", .name = "0"}, {"X y", .name = "1"},
                                             {"Y x", .name = "2"}, {"Y y", .name = "3"},
                                             {"O x", .name = "4"}, {"O y", .name = "5"}};
    Ui *ui = &panels->ui;
    Editor *editor = panels->editor;
    MapId *map = &editor->chosen;
    Box row = ui_next_row(column);
    if (ui_button(ui, box_column(row, 0, 2, UI_GAP),
                  (Button){"Affine", "The map before the variations (U)", .is_on = !map->is_post}))
        map->is_post = false;
    if (ui_button(ui, box_column(row, 1, 2, UI_GAP),
                  (Button){"Post", "The map after the variations (U)", .is_on = map->is_post}))
        map->is_post = true;
    number_rows(panels, column, xform_path(map->xform, map->is_post ? "post." : ""), OF_WHOLE,
                COUNT_OF(OF_WHOLE), 2);
    number_rows(panels, column, xform_path(map->xform, map->is_post ? "post." : "coefs."),
                COEFFICIENTS, COUNT_OF(COEFFICIENTS), 2);
    map_buttons(ui, editor, column);
}

static Path xaos_path(XformId from, XformId to)
{
    return xform_path(from, path_format("chaos.%d", to.index).text);
}

static void xaos_page(Panels *panels, Box *column)
{
    Ui *ui = &panels->ui;
    XformId chosen = panels->editor->chosen.xform;
    ui_label(ui, ui_next_row(column), 0.5, COLOR_DIM,
             chosen.is_final ? "A final xform has no xaos" : "Factors on the next xform's weight");
    int count = cuflame_flame_count(editor_flame(panels->editor), xform_row(chosen).text);
    const Span span = {.high = 2};
    for (XformId other = {.layer = chosen.layer}; !chosen.is_final && other.index < count;
         other.index++) {
        Box row = ui_next_row(column), badge = box_cut_left(&row, 28);
        if (!ui_shows(ui, row))
            continue;
        xform_badge(ui->canvas, (cuflame_point){badge.x + 12, badge.y + UI_ROW / 2}, other);
        bool is_itself = is_same_xform(other, chosen);
        path_slider(panels, is_itself ? row : box_column(row, 0, 2, UI_GAP),
                    is_itself ? "To itself" : "To", xaos_path(chosen, other), span);
        if (!is_itself)
            path_slider(panels, box_column(row, 1, 2, UI_GAP), "From", xaos_path(other, chosen),
                        span);
    }
}

void xforms_tab(Panels *panels, Box box)
{
    static const NumberRow SHARES[] = {{"Weight", "weight", {.high = 3}},
                                       {"Opacity", "opacity", {.high = 1, .is_bounded = true}}};
    static const NumberRow COLORS[] = {
        {"Colour", "color", {.high = 1, .is_bounded = true}},
        {"Colour speed", "color_speed", {.high = 1, .is_bounded = true}}};
    static const char *const PAGES[PAGE_COUNT] = {"Variations", "Affine", "Xaos"};
    Ui *ui = &panels->ui;
    xform_list(panels, &box);
    box_cut_top(&box, UI_GAP);
    XformId chosen = panels->editor->chosen.xform;
    number_rows(panels, &box, xform_path(chosen, ""), SHARES, COUNT_OF(SHARES),
                chosen.is_final ? 1 : 2);
    number_rows(panels, &box, xform_path(chosen, ""), COLORS, COUNT_OF(COLORS), 2);
    singular_values(panels, &box);
    panels->page =
        (XformPage)ui_tabs(ui, box_cut_top(&box, 30), PAGES, PAGE_COUNT, (int)panels->page);
    box_cut_top(&box, 2 * UI_GAP);
    if (panels->page == PAGE_VARIATIONS) {
        variations_page(panels, box);
        return;
    }
    Box column = ui_scroll_begin(ui, &panels->pages[panels->page], box);
    (panels->page == PAGE_AFFINE ? affine_page : xaos_page)(panels, &column);
    ui_scroll_end(ui, &panels->pages[panels->page], column);
}
