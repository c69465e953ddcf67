/* The tab of the palette: changes to it, and others to choose from. */
#include "palette_tab.h"

#include "number_rows.h"
#include "prompt.h"
#include "shapes.h"

#include <string.h>

enum { BANDS = 96 };
static const double NAME_WIDTH = 124;

static void shelf_buttons(Panels *panels, Box row)
{
    Ui *ui = &panels->ui;
    PaletteShelf *shelf = panels->shelf;
    const Button buttons[SHELF_COUNT] = {
        {"Built-in", .hint = "The built-in palettes, or those of --palette"},
        {"flam3", .hint = "flam3's library"},
        {"From a file\u2026", .hint = "Gradients, other flames, or a picture. Or drop one here"}};
    for (ShelfSet set = 0; set < SHELF_COUNT; set++) {
        Button button = buttons[set];
        button.is_on = set == shelf->shown;
        if (!ui_button(ui, box_column(row, (int)set, SHELF_COUNT, UI_GAP), button))
            continue;
        panels->palette_of = 0;
        if (set == SHELF_FLAM3)
            shelf_open_flam3(shelf);
        else if (set == SHELF_FILE && (button.is_on || !shelf->loaded[set]))
            prompt_open(panels, PROMPT_PALETTE);
        else
            shelf->shown = set;
    }
}

static void draw_palette(Ui *ui, Box row, const cuflame_palettes *palettes, int index)
{
    row = box_grown(row, -3);
    box_cut_left(&row, UI_GAP);
    ui_label(ui, box_cut_left(&row, NAME_WIDTH), 0, COLOR_TEXT,
             cuflame_palettes_name(palettes, index));
    box_cut_left(&row, UI_GAP);
    double rgb[BANDS][3];
    if (cuflame_palettes_sample(palettes, index, rgb, BANDS, NULL))
        canvas_gradient(ui->canvas, row, rgb, BANDS);
}

static void palette_rows(Panels *panels, Box box)
{
    Ui *ui = &panels->ui;
    Editor *editor = panels->editor;
    Search *search = &panels->palettes;
    const cuflame_palettes *palettes = shelf_palettes(panels->shelf);
    canvas_box(ui->canvas, box, UI_RADIUS, COLOR_WELL);
    Box column = ui_scroll_begin(ui, &search->scroller, box_grown(box, -2));
    for (int i = 0; i < cuflame_palettes_count(palettes); i++) {
        if (!strcasestr(cuflame_palettes_name(palettes, i), search->query))
            continue;
        Box row = box_cut_top(&column, UI_ROW + 2);
        if (ui_list_row(ui, row,
                        i == search->pointed && panels->palette_of == editor_serial(editor))) {
            editor_set_palette(editor, palettes, i);
            search->pointed = i;
            panels->palette_of = editor_serial(editor);
        }
        if (ui->event.kind == UI_DRAW && ui_shows(ui, row))
            draw_palette(ui, row, palettes, i);
    }
    ui_scroll_end(ui, &search->scroller, column);
}

void palette_tab(Panels *panels, Box box)
{
    static const NumberRow ROWS[] = {{"Rotate", "rotate", {.low = -0.5, .high = 0.5}},
                                     {"Hue", "hue", {.low = -0.5, .high = 0.5}},
                                     {"Saturation", "saturation", {.high = 2}},
                                     {"Brightness", "brightness", {.high = 2}},
                                     {"Reverse", .name = "reverse"}};
    Ui *ui = &panels->ui;
    number_rows(panels, &box, layer_path(panels->editor->chosen.xform.layer, "palette."), ROWS,
                COUNT_OF(ROWS), 1);
    Button spread = {"Spread the xforms' colours",
                     .hint = "From one end of the palette to the other"};
    if (ui_button(ui, ui_next_row(&box), spread))
        editor_spread_colors(panels->editor);
    ui_heading(ui, &box, "OTHER PALETTES");
    shelf_buttons(panels, ui_next_row(&box));
    if (search_field(ui, &box, &panels->palettes, "Find a palette\u2026"))
        panels->palette_of = 0;
    palette_rows(panels, box);
}
