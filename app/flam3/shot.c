#include "shot.h"

#include "cuflame.h"
#include "exposure.h"
#include "interrupt.h"
#include "output_names.h"
#include "saving.h"

char *shot_path(const Settings *settings, int number)
{
    return settings->out ? format_text("%s", settings->out)
                         : format_text("%s%05d.%s", settings->prefix, number, settings->format);
}

/* flam3's PNG has an alpha channel even where it is opaque. */
static cuflame_pixel_format stored_format(const Settings *settings)
{
    if (settings->file_format != CUFLAME_FILE_PNG)
        return CUFLAME_RGB8;
    return settings->bpc.value == 16 ? CUFLAME_RGBA16 : CUFLAME_RGBA8;
}

static bool begin_image(const Settings *settings, Shot *shot, cuflame_error *error)
{
    const cuflame_camera *camera = cuflame_flame_camera(shot->flame);
    cuflame_pixel_format format = stored_format(settings);
    cuflame_write_options options = {.format = settings->file_format};
    if (!cuflame_writer_check(shot->path, camera->width, camera->height, format, &options, error))
        return false;
    if (!cuflame_file_is_stream(shot->path) && is_same_file(shot->path, settings->in))
        return set_error(error, CUFLAME_BAD_INPUT, "%s is the input, and is not written over",
                         shot->path);
    shot->image = cuflame_image_new(camera->width, camera->height, format, error);
    return shot->image != NULL;
}

static bool expose(Session *session, Shot *shot, cuflame_error *error)
{
    if (!session->settings.fields.value)
        return shot_expose(session, shot, ALL_ROWS, error);
    return shot_expose(session, shot, EVEN_ROWS, error) &&
           shot_expose(session, shot, ODD_ROWS, error);
}

static void warn_if_blank(const Shot *shot)
{
    cuflame_blank blank;
    if (cuflame_flame_explain_blank(shot->flame, shot->image, &blank, NULL) &&
        blank.reason != CUFLAME_NOT_BLANK)
        message("%s: warning: %s", shot->path, blank.message);
}

bool shot_make(Session *session, Shot shot)
{
    cuflame_error error;
    shot.started = seconds_now();
    bool made = begin_image(&session->settings, &shot, &error) && expose(session, &shot, &error);
    if (made)
        warn_if_blank(&shot);
    if (made && session->settings.insert_palette)
        shot_insert_palette(&shot);
    made = made && shot_save(session, &shot, &error);
    if (!made)
        message("%s", interrupted() ? "interrupted" : error.message);
    if (made && session->settings.verbose.value)
        message("wrote %s in %.2f s", shot.path, seconds_now() - shot.started);
    cuflame_image_free(shot.image);
    return made;
}
