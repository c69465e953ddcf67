/* What the keys do. */
#include "keys.h"

#include "basics.h"
#include "framing.h"
#include "grid.h"
#include "grid_layout.h"
#include "history.h"
#include "look.h"
#include "opening.h"
#include "quitting.h"
#include "recovering.h"
#include "saving.h"
#include "timeline.h"

static void step_flame(Viewer *viewer, int sign)
{
    const Library *library = &viewer->library;
    int number = wrapped(library_number(library, viewer->place) + sign, library_count(library));
    viewer_go(viewer, library_place(library, number));
}

static void go_to_end(Viewer *viewer, int sign)
{
    const Library *library = &viewer->library;
    viewer_go(viewer, library_place(library, sign > 0 ? library_count(library) - 1 : 0));
}

static void step_dispatch(Viewer *viewer, int sign)
{
    cuflame_dispatch *dispatch = &viewer->painter.options.dispatch;
    *dispatch = (cuflame_dispatch)wrapped((int)*dispatch + sign, CUFLAME_DISPATCH_JIT + 1);
    viewer_refresh(viewer, CHANGE_VIEW);
    viewer_notice(viewer, NOTICE_NEWS, "Dispatch: %s%s", dispatch_name(*dispatch),
                  viewer->painter.on_gpu ? "" : " (on the CPU all modes are the same)");
}

static bool is_full_screen(const Viewer *viewer)
{
    return SDL_GetWindowFlags(viewer->window) & SDL_WINDOW_FULLSCREEN;
}

static void toggle_full_screen(Viewer *viewer)
{
    Uint32 mode = is_full_screen(viewer) ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP;
    if (SDL_SetWindowFullscreen(viewer->window, mode) != 0)
        viewer_notice(viewer, NOTICE_ERROR, "%s", SDL_GetError());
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
    else if (viewer->grid)
        viewer->grid = NULL;
    else if (viewer->timeline.animation)
        timeline_close(viewer);
    else if (is_full_screen(viewer))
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
    {"A", "Frame the whole flame", SDLK_a, .act = framing_find},
    {"W", "Take the window's shape", SDLK_w, .act = framing_take_window_shape},
};

static const Binding ANIMATION[] = {
    {"Space", "Play or pause the loop", SDLK_SPACE, .act = timeline_play_or_pause},
    {"K", "Keyframes or loop", SDLK_k, .act = timeline_switch_kind},
    {", .", "Step a frame", SDLK_PERIOD, .step = timeline_step, .reverse = SDLK_COMMA},
};

static const Binding LOOK[] = {
    {"B", "Brightness *", SDLK_b, .step = look_step_brightness},
    {"G", "Gamma *", SDLK_g, .step = look_step_gamma},
    {"V", "Vibrancy *", SDLK_v, .step = look_step_vibrancy},
    {"P", "Next palette *", SDLK_p, .step = look_step_palette},
    {"Q", "Double the quality *", SDLK_q, .step = look_step_quality},
    {"0", "Reset everything", SDLK_0, .act = look_reset},
    {"Ctrl Z", "Undo", SDLK_z, .act = history_undo, .with_ctrl = true},
};

static const Binding FLAMES[] = {
    {"Left Right", "Previous, next", SDLK_RIGHT, .step = step_flame, .reverse = SDLK_LEFT},
    {.key = SDLK_PAGEDOWN, .step = step_flame, .reverse = SDLK_PAGEUP},
    {"Home End", "First, last", SDLK_END, .step = go_to_end, .reverse = SDLK_HOME},
    {"Tab", "Grid of all flames", SDLK_TAB, .act = grid_toggle_pack, .in_grids = true},
    {"M", "Grid of mutations", SDLK_m, .act = grid_breed, .in_grids = true},
    {"Backspace", "Back to the parent", SDLK_BACKSPACE, .act = grid_go_back, .in_grids = true},
};

static const Binding FILES[] = {
    {"S", "Save the picture", SDLK_s, .act = saving_picture},
    {"Ctrl S", "Save the flame", SDLK_s, .act = saving_flame, .with_ctrl = true},
    {"Ctrl C", "Copy the flame", SDLK_c, .act = saving_to_clipboard, .with_ctrl = true},
    {"Ctrl V", "Paste a flame", SDLK_v, .act = opening_paste, .with_ctrl = true, .in_grids = true},
    {"Ctrl R", "Recover unsaved flames", SDLK_r, .act = recovering_take_over, .with_ctrl = true,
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
    {"Ctrl Q", "Quit", SDLK_q, .act = quitting_request, .with_ctrl = true, .in_grids = true},
};

const KeyGroup key_groups[KEY_GROUPS] = {
    {"CAMERA", CAMERA, COUNT_OF(CAMERA)}, {"ANIMATION", ANIMATION, COUNT_OF(ANIMATION)},
    {"LOOK", LOOK, COUNT_OF(LOOK)},       {"FLAMES", FLAMES, COUNT_OF(FLAMES)},
    {"FILES", FILES, COUNT_OF(FILES)},    {"WINDOW", WINDOW, COUNT_OF(WINDOW)},
};

/* How many cells a key moves the selection of the open grid. */
static int grid_move(const Viewer *viewer, SDL_Keycode key)
{
    GridLayout layout = grid_layout(viewer->grid, &viewer->canvas);
    int page = SDL_max(1, (int)(layout.page.height / layout.row_pitch)) * layout.columns;
    const struct {
        SDL_Keycode forward, back;
        int cells;
    } moves[] = {{SDLK_RIGHT, SDLK_LEFT, 1},
                 {SDLK_DOWN, SDLK_UP, layout.columns},
                 {SDLK_PAGEDOWN, SDLK_PAGEUP, page},
                 {SDLK_END, SDLK_HOME, viewer->grid->count}};
    for (size_t i = 0; i < COUNT_OF(moves); i++)
        if (key == moves[i].forward || key == moves[i].back)
            return key == moves[i].forward ? moves[i].cells : -moves[i].cells;
    return 0;
}

static const Binding *binding_for(const Viewer *viewer, SDL_Keysym press)
{
    bool ctrl = press.mod & KMOD_CTRL;
    for (const KeyGroup *group = key_groups; group < key_groups + KEY_GROUPS; group++)
        for (const Binding *row = group->bindings; row < group->bindings + group->count; row++)
            if ((press.sym == row->key || press.sym == row->reverse) && ctrl == row->with_ctrl &&
                (row->in_grids || !viewer->grid))
                return row;
    return NULL;
}

/* With or without Ctrl, so that the keys to quit and to save mean here what they do elsewhere. */
static void answer(Viewer *viewer, SDL_Keycode key)
{
    if (key == SDLK_KP_ENTER || key == SDLK_s)
        key = SDLK_RETURN;
    for (int i = 0; i < ANSWERS; i++)
        if (key == quitting_answers[i].key)
            quitting_answers[i].act(viewer);
}

void keys_press(Viewer *viewer, const SDL_KeyboardEvent *event)
{
    SDL_Keysym press = event->keysym;
    if (press.sym == SDLK_UNKNOWN || press.mod & (KMOD_LALT | KMOD_GUI))
        return; /* such as Alt+Tab, which is the desktop's */
    if (press.sym > 127 && press.scancode >= SDL_SCANCODE_A && press.scancode <= SDL_SCANCODE_Z)
        press.sym = SDLK_a + (int)press.scancode - SDL_SCANCODE_A; /* a layout of another script */
    viewer->redraw = true;

    const Binding *binding = binding_for(viewer, press);
    if (viewer->quitting >= QUIT_ASKING) {
        if (viewer->quitting == QUIT_ASKING && !event->repeat)
            answer(viewer, press.sym);
    } else if (binding && binding->step) {
        bool reversed = binding->reverse ? press.sym == binding->reverse : press.mod & KMOD_SHIFT;
        binding->step(viewer, reversed ? -1 : 1);
    } else if (binding && !event->repeat) {
        binding->act(viewer);
    } else if (viewer->grid && (press.sym == SDLK_RETURN || press.sym == SDLK_KP_ENTER)) {
        grid_choose(viewer);
    } else if (viewer->grid && grid_move(viewer, press.sym) != 0) {
        grid_select(viewer, viewer->grid->selected + grid_move(viewer, press.sym));
    }
}
