/* `flam3-render`: every flame of one file to a picture. */
#include "allocation.h"
#include "interrupt.h"
#include "making.h"
#include "utf8.h"

enum { MAX_NAME_SIZE = 64 }; /* flam3's */

/* Unlike flam3 it replaces slashes too: a stranger's flame must not choose the folder. */
static char *picture_path(const Settings *settings, const cuflame_flame *flame, int index)
{
    const char *name = cuflame_flame_name(flame);
    if (settings->out || !settings->name_enable.value || !name || !*name)
        return rendition_path(settings, index);
    char *stem = text_cleaned(name, " /", '_', MAX_NAME_SIZE);
    char *path = format_text("%s.%s", stem, settings->format);
    free(stem);
    return path;
}

static bool render_flame(Session *session, int index)
{
    cuflame_flame *flame = session_take_flame(session, index);
    if (!flame)
        return false;
    char *path = picture_path(&session->settings, flame, index);
    bool made = rendition_make(session, (Rendition){.path = path, .flame = flame});
    free(path);
    return made;
}

int main(int argc, char **argv)
{
    (void)argv;
    Session session = session_open(FLAM3_RENDER, argc);
    const char *out = session.settings.out;
    int count = cuflame_pack_count(session.pack);
    if (out && count > 1 && !cuflame_file_is_stream(out))
        message("warning: %d flames go to %s, which keeps only the last", count, out);
    bool all_made = true;
    for (int i = 0; i < count && !interrupted(); i++)
        all_made &= render_flame(&session, i);
    return session_close(&session, all_made);
}
