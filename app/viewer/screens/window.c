/* The window itself. */
#include "window.h"

#include "banners.h"
#include "basics.h"
#include "grid_screen.h"
#include "help.h"
#include "message.h"
#include "overlay.h"
#include "question.h"
#include "stage.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool start_video(void)
{
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    /* Left to itself, SDL would fall back on a window that nobody can see. Before 2.0.22 it has no
     * hint for this, and setenv is not safe beside the thread that readies the GPU. */
    const char *drivers = getenv("SDL_VIDEODRIVER");
    if (!drivers || !*drivers)
        drivers = getenv("WAYLAND_DISPLAY") ? "wayland,x11" : "x11";
    if (SDL_VideoInit(drivers) == 0)
        return true;
    const char *display = getenv("DISPLAY");
    if (display && *display)
        message("cannot open a window on the display %s: %s", display, SDL_GetError());
    else
        message("cannot open a window: there is no display (DISPLAY is not set). "
                "'cuflame render' needs none");
    return false;
}

/* Without a graphics card OpenGL is emulated, which starts slowly and takes the cores that the
 * flame needs. SDL's own software renderer is far lighter. */
static void avoid_emulated_opengl(void)
{
    if (strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0 && access("/dev/dri", F_OK) != 0 &&
        access("/dev/nvidia-modeset", F_OK) != 0) {
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
}

bool window_open(Viewer *viewer)
{
    if (!start_video())
        return false;
    avoid_emulated_opengl();
    const Settings *settings = viewer->settings;
    Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                   (settings->full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    viewer->window = SDL_CreateWindow("cuflame", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      settings->window[0], settings->window[1], flags);
    SDL_Renderer *renderer = viewer->window ? SDL_CreateRenderer(viewer->window, -1, 0) : NULL;
    if (!renderer) {
        message("cannot open a window: %s", SDL_GetError());
        SDL_VideoQuit();
        return false;
    }
    /* The software renderer would only imitate it, by sleeping. */
    if (is_accelerated(renderer))
        SDL_RenderSetVSync(renderer, 1);
    SDL_SetWindowMinimumSize(viewer->window, MIN_WINDOW_SIDE, MIN_WINDOW_SIDE);
    SDL_StopTextInput(); /* an input method would swallow the keys */
    canvas_start(&viewer->canvas, renderer);
    window_measure(viewer);
    return true;
}

/* The window itself is left to the end of the process. SDL wakes its event loop through a second
 * connection to X, and a wake-up that finds the window gone is a fatal error there. */
void window_close(Viewer *viewer)
{
    canvas_stop(&viewer->canvas);
    SDL_DestroyRenderer(viewer->canvas.renderer);
}

/* Wayland tells the density by giving more pixels than were asked for, and X11 by dots an inch,
 * which are often a little off: they count only where the screen is clearly dense. */
static double screen_scale(const Viewer *viewer)
{
    int width;
    SDL_GetWindowSize(viewer->window, &width, NULL);
    float dpi;
    if (strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0 &&
        SDL_GetDisplayDPI(SDL_GetWindowDisplayIndex(viewer->window), NULL, &dpi, NULL) == 0 &&
        dpi >= 132)
        return fmin(round((double)dpi / 48) / 2, 3);
    return (double)viewer->size.x / width;
}

bool window_measure(Viewer *viewer)
{
    SDL_Point before = viewer->size;
    SDL_GetRendererOutputSize(viewer->canvas.renderer, &viewer->size.x, &viewer->size.y);
    Number chosen = viewer->settings->ui_scale;
    double scale = chosen.given ? chosen.value : screen_scale(viewer);
    double most = (double)SDL_min(viewer->size.x, viewer->size.y) / MIN_WINDOW_SIDE;
    canvas_set_scale(&viewer->canvas, fmin(scale, most));
    return viewer->size.x != before.x || viewer->size.y != before.y;
}

void window_draw(Viewer *viewer)
{
    Canvas *canvas = &viewer->canvas;
    if (viewer->grid || !viewer->painter.flame)
        canvas_box(canvas, (Box){0, 0, canvas->width, canvas->height}, 0, COLOR_BACKDROP);
    if (viewer->grid) {
        grid_screen_draw(viewer);
    } else {
        stage_draw(&viewer->painter);
        if (viewer->overlay && !viewer->help)
            overlay_draw(viewer);
    }
    if (viewer->help)
        help_draw(canvas);
    else
        banners_draw(viewer);
    if (viewer->quitting == QUIT_ASKING)
        question_draw(viewer);
    SDL_RenderPresent(canvas->renderer);
}
