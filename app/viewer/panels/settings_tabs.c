/* The tabs of the flame's own numbers: camera, tone, and a search of all. */
#include "settings_tabs.h"

#include "allocation.h"
#include "framing.h"
#include "number_rows.h"

#include <math.h>
#include <string.h>

static const Path FLAME = {""};

static void section(Panels *panels, Box *column, const char *title, const NumberRow *rows,
                    size_t count)
{
    ui_heading(&panels->ui, column, title);
    number_rows(panels, column, FLAME, rows, count, 1);
}

/* ---- Camera ---- */

/* It keeps the view, which a new `size` alone would widen or crop. */
static void resize(Editor *editor, int width, int height)
{
    if (!editor_begin(editor))
        return;
    cuflame_flame *flame = copy_flame(editor_flame(editor));
    cuflame_camera *camera = cuflame_flame_camera(flame);
    cuflame_camera_resize(camera, width, height, CUFLAME_FIT_CONTAIN);
    const PathValue numbers[] = {
        {{"size.width"}, width}, {{"size.height"}, height}, {{"scale"}, camera->scale}};
    editor_set_all(editor, numbers, COUNT_OF(numbers));
    cuflame_flame_free(flame);
}

static void size_buttons(Ui *ui, Editor *editor, Box row)
{
    static const struct {
        const char *label;
        int width, height;
    } SIZES[] = {
        {"HD", 1920, 1080}, {"4K", 3840, 2160}, {"Square", 2048, 2048}, {"A4", 2480, 3508}};
    for (int i = 0; i < (int)COUNT_OF(SIZES); i++) {
        Path hint = path_format("The same view at %d \u00d7 %d", SIZES[i].width, SIZES[i].height);
        if (ui_button(ui, box_column(row, i, COUNT_OF(SIZES), UI_GAP),
                      (Button){SIZES[i].label, .hint = hint.text}))
            resize(editor, SIZES[i].width, SIZES[i].height);
    }
}

void camera_tab(Panels *panels, Box box)
{
    static const NumberRow DEPTH[] = {
        {"Pitch", "cam_pitch", {.low = -M_PI, .high = M_PI}},
        {"Yaw", "cam_yaw", {.low = -M_PI, .high = M_PI}},
        {"Perspective", "cam_perspective", {.low = -1, .high = 1}},
        {"Position in z", .name = "cam_zpos"},
        {"Depth of field", "cam_dof", {.high = 1}},
    };
    static const NumberRow SIZE[] = {{"Width", "size.width", {.high = 4096}},
                                     {"Height", "size.height", {.high = 4096}}};
    Ui *ui = &panels->ui;
    FlameView *view = panels->editor->view;
    const cuflame_camera *camera = cuflame_flame_camera(view->live.flame);
    double reach = camera->width / cuflame_camera_pixels_per_unit(camera) / 2;
    const NumberRow plane[] = {{"Centre x", "center.x", {.low = -reach, .high = reach}},
                               {"Centre y", "center.y", {.low = -reach, .high = reach}},
                               {"Scale", "scale", {20, 5000, .is_logarithmic = true}},
                               {"Rotate", "rotate", {.low = -180, .high = 180}}};
    Box column = ui_scroll_begin(ui, &panels->tabs[TAB_CAMERA], box);
    section(panels, &column, "VIEW", plane, COUNT_OF(plane));
    if (ui_button(ui, ui_next_row(&column), (Button){"Frame the whole flame", .hint = "(A)"}))
        framing_find(view);
    section(panels, &column, "3D", DEPTH, COUNT_OF(DEPTH));
    section(panels, &column, "PICTURE", SIZE, COUNT_OF(SIZE));
    size_buttons(ui, panels->editor, ui_next_row(&column));
    ui_scroll_end(ui, &panels->tabs[TAB_CAMERA], column);
}

/* ---- Tone ---- */

static void background_buttons(Ui *ui, Editor *editor, Box row)
{
    static const struct {
        const char *label;
        double rgb[3];
    } COLORS[] = {{"Black", {0, 0, 0}},
                  {"Night", {0.02, 0.03, 0.08}},
                  {"Paper", {0.96, 0.94, 0.88}},
                  {"White", {1, 1, 1}}};
    for (int i = 0; i < (int)COUNT_OF(COLORS); i++) {
        const double *rgb = COLORS[i].rgb;
        if (ui_button(ui, box_column(row, i, COUNT_OF(COLORS), UI_GAP),
                      (Button){.label = COLORS[i].label}) &&
            editor_begin(editor))
            for (int channel = 0; channel < 3; channel++)
                editor_set(editor, path_format("background.%d", channel), rgb[channel]);
    }
}

void tone_tab(Panels *panels, Box box)
{
    static const NumberRow TONE[] = {
        {"Brightness", "brightness", {0.25, 64, .is_logarithmic = true}},
        {"Gamma", "gamma", {.low = 1, .high = 6}},
        {"Gamma threshold", "gamma_threshold", {.high = 0.2, .is_bounded = true}},
        {"Vibrancy", "vibrancy", {.high = 1}},
        {"Highlight power", "highlight_power", {.low = -1, .high = 2}},
        {"Contrast", "contrast", {.high = 2}},
        {"Saturation", "saturation", {.high = 2}},
    };
    static const NumberRow BACKGROUND[] = {
        {"Red", "background.0", {.high = 1, .is_bounded = true}},
        {"Green", "background.1", {.high = 1, .is_bounded = true}},
        {"Blue", "background.2", {.high = 1, .is_bounded = true}}};
    static const NumberRow SAMPLING[] = {
        {"Quality", "quality", {10, 10000, .is_logarithmic = true}},
        {"Supersample", "supersample", {1, 4, .is_bounded = true}},
        {"Filter radius", "filter", {.high = 2}},
        {"Density estimation", "estimator_radius", {.high = 12}},
    };
    Ui *ui = &panels->ui;
    Box column = ui_scroll_begin(ui, &panels->tabs[TAB_TONE], box);
    section(panels, &column, "TONE", TONE, COUNT_OF(TONE));
    section(panels, &column, "BACKGROUND", BACKGROUND, COUNT_OF(BACKGROUND));
    background_buttons(ui, panels->editor, ui_next_row(&column));
    section(panels, &column, "SAMPLING", SAMPLING, COUNT_OF(SAMPLING));
    ui_scroll_end(ui, &panels->tabs[TAB_TONE], column);
}

/* ---- All ---- */

/* The density factor is the window's to choose. */
static bool note_if_matching(void *user, const cuflame_number *number)
{
    Search *search = user;
    if (strcasestr(number->path, search->query) && strcmp(number->path, "density_factor") != 0)
        strings_add(&search->found, copy_text(number->path));
    return true;
}

void numbers_tab(Panels *panels, Box box)
{
    Ui *ui = &panels->ui;
    Search *search = &panels->numbers;
    uint64_t serial = editor_serial(panels->editor);
    if (search_field(ui, &box, search, "Find any number by its path\u2026") ||
        (panels->numbers_of != serial && !ui->held)) {
        strings_free(&search->found);
        cuflame_flame_list(editor_flame(panels->editor), "", note_if_matching, search, NULL);
        panels->numbers_of = serial;
    }
    Box column = ui_scroll_begin(ui, &search->scroller, box);
    for (size_t i = 0; i < search->found.count; i++) {
        const char *path = search->found.items[i];
        Box row = ui_next_row(&column);
        if (ui_shows(ui, row))
            path_slider(panels, row, path, path_format("%s", path), (Span){0});
    }
    ui_scroll_end(ui, &search->scroller, column);
}
