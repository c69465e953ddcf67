#include "making.h"

#include "cuflame.h"
#include "failure.h"
#include "interrupt.h"
#include "output_names.h"
#include "rendering.h"
#include "saving.h"

/* flam3's PNG has an alpha channel even where it is opaque. */
static cuflame_pixel_format stored_format(const Settings *settings)
{
    if (settings->file_format != CUFLAME_FILE_PNG)
        return CUFLAME_RGB8;
    return settings->bpc.value == 16 ? CUFLAME_RGBA16 : CUFLAME_RGBA8;
}

static bool begin_image(const Settings *settings, Rendition *rendition, cuflame_error *error)
{
    const cuflame_camera *camera = cuflame_flame_camera(rendition->flame);
    cuflame_pixel_format format = stored_format(settings);
    cuflame_write_options options = {.format = settings->file_format};
    if (!cuflame_writer_check(rendition->path, camera->width, camera->height, format, &options,
                              error))
        return false;
    if (!cuflame_file_is_stream(rendition->path) && is_same_file(rendition->path, settings->in))
        return set_error(error, CUFLAME_BAD_INPUT, "%s is the input, and is not written over",
                         rendition->path);
    rendition->image = cuflame_image_new(camera->width, camera->height, format, error);
    return rendition->image != NULL;
}

static bool render_image(Session *session, Rendition *rendition, cuflame_error *error)
{
    if (!session->settings.fields.value)
        return rendition_render(session, rendition, ALL_ROWS, error);
    return rendition_render(session, rendition, EVEN_ROWS, error) &&
           rendition_render(session, rendition, ODD_ROWS, error);
}

static void warn_if_blank(const Rendition *rendition)
{
    cuflame_blank blank;
    if (cuflame_flame_explain_blank(rendition->flame, rendition->image, &blank, NULL) &&
        blank.reason != CUFLAME_NOT_BLANK)
        message("%s: warning: %s", rendition->path, blank.message);
}

bool rendition_make(Session *session, Rendition rendition)
{
    cuflame_error error;
    rendition.started = seconds_now();
    bool made = begin_image(&session->settings, &rendition, &error) &&
                render_image(session, &rendition, &error);
    if (made)
        warn_if_blank(&rendition);
    if (made && session->settings.insert_palette)
        rendition_insert_palette(&rendition);
    made = made && rendition_save(session, &rendition, &error);
    if (!made)
        message("%s", interrupted() ? "interrupted" : error.message);
    if (made && session->settings.verbose.value)
        message("wrote %s in %.2f s", rendition.path, seconds_now() - rendition.started);
    cuflame_image_free(rendition.image);
    return made;
}
