#include "saving.h"

#include "allocation.h"
#include "clock.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { MAX_TEXTS = 8 };

typedef struct {
    cuflame_text items[MAX_TEXTS];
    int count;
    char version[48], error_rate[32], samples[32], seconds[32];
} Texts;

/* In flam3's order. A PNG gets the flame from the writer, and a chunk even for what is not set. */
static void gather_texts(Texts *texts, const Settings *settings, const Rendition *rendition,
                         const char *xml)
{
    bool png = settings->file_format == CUFLAME_FILE_PNG;
    snprintf(texts->version, sizeof texts->version, "cuflame-%s", cuflame_version());
    snprintf(texts->error_rate, sizeof texts->error_rate, "%g", rendition->escaped);
    snprintf(texts->samples, sizeof texts->samples, "%g", (double)rendition->samples);
    snprintf(texts->seconds, sizeof texts->seconds, "%.0f", seconds_now() - rendition->started);
    const cuflame_text all[MAX_TEXTS] = {
        {"flam3_version", texts->version},
        {"flam3_nickname", settings->nick},
        {"flam3_url", settings->url},
        {"flam3_id", settings->id},
        {"flam3_error_rate", texts->error_rate},
        {"flam3_samples", texts->samples},
        {"flam3_time", texts->seconds},
        {"flam3_genome", xml},
    };
    for (int i = 0; i < MAX_TEXTS - png; i++)
        if (all[i].value || png)
            texts->items[texts->count++] =
                (cuflame_text){all[i].key, all[i].value ? all[i].value : ""};
}

static bool save_picture(const Session *session, const Rendition *rendition, const char *xml,
                         cuflame_error *error)
{
    const Settings *settings = &session->settings;
    Number comments = settings->file_format == CUFLAME_FILE_PNG ? settings->enable_png_comments
                                                                : settings->enable_jpeg_comments;
    Texts texts = {0};
    if (comments.value == 1)
        gather_texts(&texts, settings, rendition, xml);
    cuflame_write_options options = {.format = settings->file_format,
                                     .threads = session->render.threads,
                                     .jpeg_quality = (int)fmin(fmax(settings->jpeg.value, 1), 100),
                                     .flame = comments.value == 1 ? rendition->flame : NULL,
                                     .seed = render_seed(&session->render),
                                     .texts = texts.items,
                                     .text_count = texts.count};
    return cuflame_image_save(rendition->image, rendition->path, &options, error);
}

static bool save_genome(const Rendition *rendition, const char *xml, cuflame_error *error)
{
    char *path = format_text("%s.flam3", rendition->path);
    bool saved = cuflame_file_save(path, xml, strlen(xml), error);
    free(path);
    return saved;
}

/* The picture comes last, since a caller may take it for the sign that all is done. */
bool rendition_save(const Session *session, const Rendition *rendition, cuflame_error *error)
{
    char *xml = cuflame_flame_to_xml(rendition->flame, error);
    bool saved = xml &&
                 (!session->settings.write_genome.value || save_genome(rendition, xml, error)) &&
                 save_picture(session, rendition, xml, error);
    free(xml);
    return saved;
}
