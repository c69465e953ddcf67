/* What the keys do. */
#include "keys.h"

#include "adjusting.h"
#include "framing.h"
#include "macros.h"
#include "making.h"
#include "opening.h"
#include "playback.h"
#include "prompt.h"
#include "ranges.h"
#include "variations_page.h"

static void toggle_flames(Viewer *viewer)
{
    browser_toggle_flames(&viewer->browser);
}

static void breed(Viewer *viewer)
{
    browser_breed(&viewer->browser);
}

static void go_back(Viewer *viewer)
{
    browser_go_back(&viewer->browser);
}

static void save_picture(Viewer *viewer)
{
    saver_save_picture(&viewer->saver);
}

static void save_flame(Viewer *viewer)
{
    if (viewer->editor.is_open)
        prompt_save(&viewer->panels);
    else
        saver_save_flame(&viewer->saver);
}

static void save_flame_as(Viewer *viewer)
{
    prompt_open(&viewer->panels, PROMPT_SAVE_AS);
}

static void open_editor(Viewer *viewer)
{
    panels_show(&viewer->panels, true);
}

static void begin_blank(Viewer *viewer)
{
    make_blank(&viewer->browser);
    open_editor(viewer);
}

static void take_random(Viewer *viewer)
{
    make_random(&viewer->browser, NULL);
}

static void cross(Viewer *viewer)
{
    make_cross(&viewer->browser);
}

static void search_variations(Viewer *viewer)
{
    variations_begin_search(&viewer->panels);
}

static void choose_next(Editor *editor)
{
    editor_choose_neighbour(editor, 1);
}

static void choose_previous(Editor *editor)
{
    editor_choose_neighbour(editor, -1);
}

static void copy(Viewer *viewer)
{
    saver_copy_flame(&viewer->saver);
}

static void paste(Viewer *viewer)
{
    open_pasted(&viewer->browser, &viewer->settings->reading);
}

static void recover(Viewer *viewer)
{
    if (recovery_take_over(&viewer->recovery))
        browser_close(&viewer->browser);
}

static void quit(Viewer *viewer)
{
    quitting_request(&viewer->quitting);
}

static void step_dispatch(FlameView *view, int sign)
{
    cuflame_dispatch *dispatch = &view->live.settings.dispatch;
    *dispatch = (cuflame_dispatch)wrapped((int)*dispatch + sign, CUFLAME_DISPATCH_JIT + 1);
    flame_view_refresh(view, CHANGE_VIEW);
    toast_show(view->toast, TOAST_NEWS, "Dispatch: %s%s", dispatch_name(*dispatch),
               view->live.on_gpu ? "" : " (on the CPU all modes are the same)");
}

static void toggle_full_screen(Viewer *viewer)
{
    if (!window_toggle_full_screen(&viewer->window))
        toast_show(&viewer->toast, TOAST_ERROR, "%s", SDL_GetError());
}

static void toggle_overlay(Viewer *viewer)
{
    viewer->overlay = !viewer->overlay;
}

static void toggle_help(Viewer *viewer)
{
    viewer->help = !viewer->help;
}

static void leave(Viewer *viewer)
{
    if (viewer->help)
        viewer->help = false;
    else if (viewer->browser.open)
        browser_close(&viewer->browser);
    else if (viewer->view.timeline.animation)
        playback_close(&viewer->view);
    else if (viewer->editor.is_open)
        panels_show(&viewer->panels, false);
    else if (window_is_full_screen(&viewer->window))
        toggle_full_screen(viewer);
}

static const Binding CAMERA[] = {
    {"Drag", "Pan", .key = 0},
    {"Wheel", "Zoom at the pointer", .key = 0},
    {"Right\u00a0drag", "Rotate", .key = 0},
    {"Ctrl Drag", "Tilt in 3D", .key = 0},
    {"+ -", "Zoom", SDLK_EQUALS, .step = framing_step_zoom, .reverse = SDLK_MINUS},
    {.key = SDLK_PLUS, .step = framing_step_zoom, .reverse = SDLK_MINUS},
    {.key = SDLK_KP_PLUS, .step = framing_step_zoom, .reverse = SDLK_KP_MINUS},
    {"R", "Rotate *", SDLK_r, .step = framing_step_rotation},
    {"T", "Pitch *", SDLK_t, .step = framing_step_pitch},
    {"Y", "Yaw *", SDLK_y, .step = framing_step_yaw},
    {"E", "Perspective *", SDLK_e, .step = framing_step_perspective},
    {"A", "Frame the whole flame", SDLK_a, .act_on_flame = framing_find},
    {"W", "Take the window's shape", SDLK_w, .act_on_flame = framing_take_window_shape},
};

static const Binding ANIMATION[] = {
    {"Space", "Play or pause the loop", SDLK_SPACE, .act_on_flame = playback_play_or_pause},
    {"K", "Keyframes or loop", SDLK_k, .act_on_flame = playback_switch_kind},
    {", .", "Step a frame", SDLK_PERIOD, .step = playback_step, .reverse = SDLK_COMMA},
};

static const Binding ADJUSTMENTS[] = {
    {"B", "Brightness *", SDLK_b, .step = adjust_brightness},
    {"G", "Gamma *", SDLK_g, .step = adjust_gamma},
    {"V", "Vibrancy *", SDLK_v, .step = adjust_vibrancy},
    {"X", "Auto-exposure", SDLK_x, .act_on_flame = adjust_exposure_mode},
    {"P", "Next palette *", SDLK_p, .step = adjust_palette},
    {"Q", "Double the quality *", SDLK_q, .step = adjust_quality},
    {"0", "Reset everything", SDLK_0, .act_on_flame = adjust_reset},
};

static const Binding MAKING[] = {
    {"Ctrl N", "A blank flame", SDLK_n, .act = begin_blank, .with_ctrl = true, .in_grids = true},
    {"N", "A random flame", SDLK_n, .act = take_random, .in_grids = true},
    {"C", "Cross with the last one", SDLK_c, .act = cross},
    {"M", "Grid of mutations", SDLK_m, .act = breed, .in_grids = true},
    {.key = SDLK_z, .act_on_flame = adjust_redo, .with_ctrl = true, .with_shift = true},
    {"Ctrl Z", "Undo", SDLK_z, .act_on_flame = adjust_undo, .with_ctrl = true},
    {"Ctrl Y", "Redo", SDLK_y, .act_on_flame = adjust_redo, .with_ctrl = true},
};

static const Binding EDITOR[] = {
    {"Enter", "Open it; Esc closes it", SDLK_RETURN, .act = open_editor},
    {.key = SDLK_KP_ENTER, .act = open_editor},
    {"Up Down", "Choose an xform", SDLK_DOWN, .act_in_editor = choose_next},
    {.key = SDLK_UP, .act_in_editor = choose_previous},
    {"Insert", "Add an xform", SDLK_INSERT, .act_in_editor = editor_add_xform},
    {"Ctrl D", "Copy it", SDLK_d, .act_in_editor = editor_copy_xform, .with_ctrl = true},
    {"Delete", "Delete it", SDLK_DELETE, .act_in_editor = editor_remove_xform},
    {"O", "Show it alone", SDLK_o, .act_in_editor = editor_toggle_alone},
    {"U", "Its affine or post map", SDLK_u, .act_in_editor = editor_toggle_post},
    {"Ctrl F", "Find a variation", SDLK_f, .act = search_variations, .with_ctrl = true,
     .needs_editor = true},
};

static const Binding FLAMES[] = {
    {"Left Right", "Previous, next", SDLK_RIGHT, .step = browse_to_neighbour, .reverse = SDLK_LEFT},
    {.key = SDLK_PAGEDOWN, .step = browse_to_neighbour, .reverse = SDLK_PAGEUP},
    {"Home End", "First, last", SDLK_END, .step = browse_to_end, .reverse = SDLK_HOME},
    {"Tab", "Grid of all flames", SDLK_TAB, .act = toggle_flames, .in_grids = true},
    {"Backspace", "Back to the parent", SDLK_BACKSPACE, .act = go_back, .in_grids = true},
};

static const Binding FILES[] = {
    {"S", "Save the picture", SDLK_s, .act = save_picture},
    {.key = SDLK_s, .act = save_flame_as, .with_ctrl = true, .with_shift = true},
    {"Ctrl S", "Save the flame; Shift: as", SDLK_s, .act = save_flame, .with_ctrl = true},
    {"Ctrl C", "Copy the flame", SDLK_c, .act = copy, .with_ctrl = true},
    {"Ctrl V", "Paste a flame", SDLK_v, .act = paste, .with_ctrl = true, .in_grids = true},
    {"Ctrl R", "Recover unsaved flames", SDLK_r, .act = recover, .with_ctrl = true,
     .in_grids = true},
    {"Drop", "Open a file", .key = 0},
};

static const Binding WINDOW[] = {
    {"F", "Full screen", SDLK_f, .act = toggle_full_screen, .in_grids = true},
    {.key = SDLK_F11, .act = toggle_full_screen, .in_grids = true},
    {"I", "Overlay", SDLK_i, .act = toggle_overlay},
    {"D", "Dispatch mode *", SDLK_d, .step = step_dispatch},
    {"H", "This help", SDLK_h, .act = toggle_help, .in_grids = true},
    {.key = SDLK_F1, .act = toggle_help, .in_grids = true},
    {"Esc", "Leave", SDLK_ESCAPE, .act = leave, .in_grids = true},
    {"Ctrl Q", "Quit", SDLK_q, .act = quit, .with_ctrl = true, .in_grids = true},
};

const KeyGroup key_groups[KEY_GROUPS] = {
    {"CAMERA", CAMERA, COUNT_OF(CAMERA)},
    {"ANIMATION", ANIMATION, COUNT_OF(ANIMATION)},
    {"LOOK", ADJUSTMENTS, COUNT_OF(ADJUSTMENTS)},
    {"FLAMES", FLAMES, COUNT_OF(FLAMES)},
    {"MAKING", MAKING, COUNT_OF(MAKING)},
    {"EDITOR", EDITOR, COUNT_OF(EDITOR)},
    {"FILES", FILES, COUNT_OF(FILES)},
    {"WINDOW", WINDOW, COUNT_OF(WINDOW)},
};

/* How many cells a key moves the selection of a grid. */
static int grid_move(const ThumbnailGrid *grid, SDL_Keycode key)
{
    GridLayout layout = grid_measure(grid);
    int page = SDL_max(1, (int)(layout.page.height / layout.row_pitch)) * layout.columns;
    const struct {
        SDL_Keycode forward, back;
        int cells;
    } moves[] = {{SDLK_RIGHT, SDLK_LEFT, 1},
                 {SDLK_DOWN, SDLK_UP, layout.columns},
                 {SDLK_PAGEDOWN, SDLK_PAGEUP, page},
                 {SDLK_END, SDLK_HOME, grid->count}};
    for (size_t i = 0; i < COUNT_OF(moves); i++)
        if (key == moves[i].forward || key == moves[i].back)
            return key == moves[i].forward ? moves[i].cells : -moves[i].cells;
    return 0;
}

static bool applies(const Viewer *viewer, const Binding *row, SDL_Keysym press)
{
    bool ctrl = press.mod & KMOD_CTRL, shift = press.mod & KMOD_SHIFT;
    return (press.sym == row->key || press.sym == row->reverse) && ctrl == row->with_ctrl &&
           (shift || !row->with_shift) && (row->in_grids || !viewer->browser.open) &&
           (viewer->editor.is_open || !(row->act_in_editor || row->needs_editor));
}

static const Binding *binding_for(const Viewer *viewer, SDL_Keysym press)
{
    for (const KeyGroup *group = key_groups; group < key_groups + KEY_GROUPS; group++)
        for (const Binding *row = group->bindings; row < group->bindings + group->count; row++)
            if (applies(viewer, row, press))
                return row;
    return NULL;
}

/* With or without Ctrl, so that the keys to quit and to save mean here what they do elsewhere. */
static void answer(Quitting *quitting, SDL_Keycode key)
{
    if (key == SDLK_KP_ENTER || key == SDLK_s)
        key = SDLK_RETURN;
    for (int i = 0; i < ANSWERS; i++)
        if (key == quitting_answers[i].key)
            quitting_answers[i].act(quitting);
}

static void press_bound(Viewer *viewer, const Binding *binding, SDL_Keysym press, bool is_repeat)
{
    if (binding->step) {
        bool reversed = binding->reverse ? press.sym == binding->reverse : press.mod & KMOD_SHIFT;
        binding->step(&viewer->view, reversed ? -1 : 1);
    } else if (!is_repeat && binding->act_on_flame) {
        binding->act_on_flame(&viewer->view);
    } else if (!is_repeat && binding->act_in_editor) {
        binding->act_in_editor(&viewer->editor);
    } else if (!is_repeat) {
        binding->act(viewer);
    }
}

static void press_in_grid(Browser *browser, SDL_Keycode key)
{
    int move = grid_move(browser->open, key);
    if (key == SDLK_RETURN || key == SDLK_KP_ENTER)
        browser_choose(browser);
    else if (move != 0)
        grid_select(browser->open, browser->open->selected + move);
}

void keys_press(Viewer *viewer, const SDL_KeyboardEvent *event)
{
    SDL_Keysym press = event->keysym;
    if (viewer->drag == DRAG_HANDLE)
        return; /* it could change the xform under the drag */
    if (press.sym == SDLK_UNKNOWN || press.mod & (KMOD_LALT | KMOD_GUI))
        return; /* such as Alt+Tab, which is the desktop's */
    if (press.sym > 127 && press.scancode >= SDL_SCANCODE_A && press.scancode <= SDL_SCANCODE_Z)
        press.sym = SDLK_a + (int)press.scancode - SDL_SCANCODE_A; /* a layout of another script */
    viewer->window.needs_drawing = true;

    const Binding *binding = binding_for(viewer, press);
    if (viewer->quitting.state >= QUIT_ASKING) {
        if (viewer->quitting.state == QUIT_ASKING && !event->repeat)
            answer(&viewer->quitting, press.sym);
    } else if (binding) {
        press_bound(viewer, binding, press, event->repeat);
    } else if (viewer->browser.open) {
        press_in_grid(&viewer->browser, press.sym);
    }
}
