#include "provenance.h"

#include "message.h"
#include "text.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* A PNG's text of twice this would be compressed, and could not be read back. */
enum { MAX_FILE_SHOWN = 512 };

/* A path from the current folder down, or else only the file's name: pictures get passed on, and
 * the rest would tell of their maker's machine. */
static const char *shown_part(const char *file)
{
    char *folder = getcwd(NULL, 0);
    size_t length = folder ? strlen(folder) : 0;
    if (folder && strncmp(file, folder, length) == 0 && file[length] == '/')
        file += length + 1;
    free(folder);
    while (strncmp(file, "./", 2) == 0)
        file += 2;
    bool is_outside = *file == '/' || strstr(file, "../");
    return is_outside || strlen(file) > MAX_FILE_SHOWN ? basename(file) : file;
}

static char *place_of(const Job *job)
{
    char *file = text_cleaned(shown_part(job->file), "", '?', MAX_FILE_SHOWN);
    char *flame = flame_label(file, job->index, job->name);
    char *place = job->is_frame ? format_text("%s, frame %d", flame, job->frame) : copy_text(flame);
    free(flame);
    free(file);
    return place;
}

static uint64_t fingerprint_as_rendered(const Result *result)
{
    return result->job->is_frame ? result->source : fingerprint_of_flame(result->flame);
}

char *provenance_record(const Result *result)
{
    char *place = place_of(result->job);
    char *record = format_text("%016" PRIx64 " %016" PRIx64 " %s", result->source,
                               fingerprint_as_rendered(result), place);
    free(place);
    return record;
}

static void read_record(const char *path, Provenance *found)
{
    char *record = cuflame_picture_text(path, SOURCE_KEY), *rest = record;
    if (!record)
        return;
    found->source = strtoull(rest, &rest, 16);
    found->rendered = strtoull(rest, &rest, 16);
    found->place = *rest == ' ' ? copy_text(rest + 1) : NULL;
    free(record);
}

static bool is_of_this_release(const char *path)
{
    char *maker = cuflame_picture_text(path, "Software");
    char *own = format_text("cuflame %s", cuflame_version());
    bool same = maker && strcmp(maker, own) == 0;
    free(maker);
    free(own);
    return same;
}

/* A PNG's flame is compressed and has a reader of its own. Others' PNGs are read by their name. */
static cuflame_pack *read_flame(const char *path)
{
    char *xml = cuflame_picture_text(path, "flam3_genome");
    char *seed = cuflame_picture_text(path, "cuflame_seed");
    bool is_png = seed || cuflame_file_format_of(path) == CUFLAME_FILE_PNG;
    cuflame_pack *pack = xml      ? cuflame_pack_parse(xml, strlen(xml), NULL, NULL)
                         : is_png ? cuflame_pack_read(path, NULL, NULL)
                                  : NULL;
    free(xml);
    free(seed);
    if (pack && cuflame_pack_entry(pack, 0)->flame)
        return pack;
    cuflame_pack_free(pack);
    return NULL;
}

Provenance provenance_read(const char *path)
{
    struct stat facts;
    Provenance found = {.exists = !cuflame_file_is_stream(path) && stat(path, &facts) == 0 &&
                                  S_ISREG(facts.st_mode) && facts.st_size > 0};
    if (!found.exists)
        return found;
    read_record(path, &found);
    found.is_of_this_release = found.place && is_of_this_release(path);
    found.pack = found.is_of_this_release ? NULL : read_flame(path);
    return found;
}

void provenance_free(Provenance *found)
{
    free(found->place);
    cuflame_pack_free(found->pack);
    *found = (Provenance){0};
}

bool provenance_is_known(const Provenance *found)
{
    return found->place || found->pack;
}

bool provenance_has_place_of(const Provenance *found, const Job *job)
{
    char *place = place_of(job);
    bool same = found->place && strcmp(found->place, place) == 0 && strcmp(job->file, "-") != 0;
    free(place);
    return same;
}

/* The same name, xforms, palette and view. Size, sampling and tone may have come from options. */
static bool is_same_flame(const cuflame_flame *stored, cuflame_flame *flame)
{
    cuflame_flame *fitted = copy_flame(stored);
    cuflame_camera *camera = cuflame_flame_camera(fitted), *wanted = cuflame_flame_camera(flame);
    if (camera->width != wanted->width || camera->height != wanted->height) {
        camera->width = wanted->width;
        camera->height = wanted->height;
        camera->scale = wanted->scale;
    }
    *cuflame_flame_sampling(fitted) = *cuflame_flame_sampling(flame);
    bool same = strcmp(cuflame_flame_name(fitted), cuflame_flame_name(flame)) == 0 &&
                cuflame_flames_share_histogram(fitted, flame, NULL);
    cuflame_flame_free(fitted);
    return same;
}

/* Either will do, as a state or a PNG is read as it was rendered. */
static bool has_fingerprint(const Provenance *found, uint64_t fingerprint)
{
    return found->source == fingerprint || found->rendered == fingerprint;
}

bool provenance_is_foreign(const Provenance *found, const Result *result)
{
    if (found->place && (has_fingerprint(found, result->source) ||
                         has_fingerprint(found, fingerprint_as_rendered(result))))
        return false;
    if (!found->is_of_this_release && provenance_has_place_of(found, result->job))
        return false;
    if (found->pack)
        return !is_same_flame(cuflame_pack_entry(found->pack, 0)->flame, result->flame);
    return found->place != NULL;
}

char *provenance_warning(const char *path, const Result *result)
{
    Provenance found = provenance_read(path);
    bool is_due = result ? provenance_is_foreign(&found, result) &&
                               !provenance_has_place_of(&found, result->job)
                         : provenance_is_known(&found);
    char *warning = is_due ? format_text("writing over %s, the picture of another flame%s%s", path,
                                         found.place ? ": " : "", found.place ? found.place : "")
                           : NULL;
    provenance_free(&found);
    return warning;
}
