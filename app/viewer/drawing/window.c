/* The window itself. */
#include "window.h"

#include "message.h"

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

static bool is_accelerated(SDL_Renderer *renderer)
{
    SDL_RendererInfo info;
    return SDL_GetRendererInfo(renderer, &info) == 0 && info.flags & SDL_RENDERER_ACCELERATED;
}

bool window_open(Window *window, SDL_Point size, bool full_screen, double chosen_scale)
{
    if (!start_video() || !system_fonts_start())
        return false;
    avoid_emulated_opengl();
    Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                   (full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    SDL_Window *handle = SDL_CreateWindow("cuflame", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                          size.x, size.y, flags);
    SDL_Renderer *renderer = handle ? SDL_CreateRenderer(handle, -1, 0) : NULL;
    if (!renderer) {
        message("cannot open a window: %s", SDL_GetError());
        system_fonts_stop();
        SDL_VideoQuit();
        return false;
    }
    *window = (Window){
        .handle = handle, .is_accelerated = is_accelerated(renderer), .chosen_scale = chosen_scale};
    /* The software renderer would only imitate it, by sleeping. */
    if (window->is_accelerated)
        SDL_RenderSetVSync(renderer, 1);
    SDL_SetWindowMinimumSize(handle, MIN_WINDOW_SIDE, MIN_WINDOW_SIDE);
    SDL_StopTextInput(); /* an input method would swallow the keys */
    canvas_start(&window->canvas, renderer);
    window_measure(window);
    return true;
}

/* The window itself is left to the end of the process. SDL wakes its event loop through a second
 * connection to X, and a wake-up that finds the window gone is a fatal error there. */
void window_close(Window *window)
{
    canvas_stop(&window->canvas);
    system_fonts_stop();
    SDL_DestroyRenderer(window->canvas.renderer);
}

/* Wayland tells the density by giving more pixels than were asked for, and X11 by dots an inch,
 * which are often a little off: they count only where the screen is clearly dense. */
static double screen_scale(const Window *window)
{
    int width;
    SDL_GetWindowSize(window->handle, &width, NULL);
    float dpi;
    if (strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0 &&
        SDL_GetDisplayDPI(SDL_GetWindowDisplayIndex(window->handle), NULL, &dpi, NULL) == 0 &&
        dpi >= 132)
        return fmin(round((double)dpi / 48) / 2, 3);
    return (double)window->size.x / width;
}

static Box stage_in_points(const Canvas *canvas, const Panelling *panels)
{
    return (Box){0, panels->top, canvas->width - panels->right,
                 canvas->height - panels->top - panels->bottom};
}

bool window_measure(Window *window)
{
    SDL_Rect before = window->stage;
    const Panelling *panels = &window->panelling;
    SDL_GetRendererOutputSize(window->canvas.renderer, &window->size.x, &window->size.y);
    double scale = window->chosen_scale > 0 ? window->chosen_scale : screen_scale(window);
    double most = fmin(window->size.x / fmax(panels->least_width, MIN_WINDOW_SIDE),
                       window->size.y / fmax(panels->least_height, MIN_WINDOW_SIDE));
    canvas_set_scale(&window->canvas, fmin(scale, most));
    window->stage = canvas_pixels(&window->canvas, stage_in_points(&window->canvas, panels));
    return window->stage.w != before.w || window->stage.h != before.h;
}

cuflame_point window_in_points(const Window *window, cuflame_point pixel)
{
    return (cuflame_point){pixel.x / window->canvas.scale, pixel.y / window->canvas.scale};
}

cuflame_point window_pointer_on_stage(const Window *window)
{
    return (cuflame_point){window->pointer.x - window->stage.x,
                           window->pointer.y - window->stage.y};
}

bool window_points_at_stage(const Window *window)
{
    return SDL_PointInRect(&(SDL_Point){(int)window->pointer.x, (int)window->pointer.y},
                           &window->stage);
}

void window_enter_stage(Window *window)
{
    Canvas *canvas = &window->canvas;
    SDL_RenderSetViewport(canvas->renderer, &window->stage);
    canvas->width = window->stage.w / canvas->scale;
    canvas->height = window->stage.h / canvas->scale;
}

void window_leave_stage(Window *window)
{
    SDL_RenderSetViewport(window->canvas.renderer, NULL);
    canvas_set_scale(&window->canvas, window->canvas.scale);
}

/* Some desktops report the pointer in units larger than a pixel. */
cuflame_point window_pixel_at(const Window *window, int x, int y)
{
    int width, height;
    SDL_GetWindowSize(window->handle, &width, &height);
    return (cuflame_point){(double)x * window->size.x / width, (double)y * window->size.y / height};
}

void window_show_name(Window *window, const char *name)
{
    char title[256];
    SDL_utf8strlcpy(title, name, 200);
    SDL_strlcat(title, " - cuflame", sizeof title);
    SDL_SetWindowTitle(window->handle, title);
}

bool window_is_full_screen(const Window *window)
{
    return SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN;
}

bool window_toggle_full_screen(Window *window)
{
    Uint32 mode = window_is_full_screen(window) ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP;
    return SDL_SetWindowFullscreen(window->handle, mode) == 0;
}
