#include "provenance.h"

#include "allocation.h"
#include "fingerprint.h"
#include "message.h"
#include "utf8.h"
#include "video_label.h"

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

static char *place_of(const Assignment *assignment)
{
    char *file = text_cleaned(shown_part(assignment->file), "", '?', MAX_FILE_SHOWN);
    /* A variant's name has its values, and with other values it is the same flame, edited. */
    const Variant *variant = &assignment->variant;
    char *flame = flame_label(file, assignment->index, variant->among ? NULL : assignment->name);
    char *place = assignment->is_frame ? format_text("%s, frame %d", flame, assignment->frame)
                  : variant->among     ? format_text("%s, step %d", flame, variant->step)
                                       : copy_text(flame);
    free(flame);
    free(file);
    return place;
}

uint64_t provenance_source(const Result *result)
{
    const Assignment *assignment = result->assignment;
    return assignment->is_frame
               ? fingerprint_of_pair(assignment->flames_fingerprint, (uint64_t)assignment->frame)
               : fingerprint_after(fingerprint_of_flame(result->original),
                                   assignment->changes_fingerprint);
}

static uint64_t fingerprint_as_rendered(const Result *result)
{
    return result->assignment->is_frame ? provenance_source(result)
                                        : fingerprint_of_flame(result->flame);
}

static char *write_record(uint64_t source, uint64_t rendered, const Assignment *assignment)
{
    char *place = place_of(assignment);
    char *record = format_text("%016" PRIx64 " %016" PRIx64 " %s", source, rendered, place);
    free(place);
    return record;
}

static void parse_record(char *record, Provenance *found)
{
    found->source = strtoull(record, &record, 16);
    found->rendered = strtoull(record, &record, 16);
    found->place = *record == ' ' ? copy_text(record + 1) : NULL;
}

char *provenance_record(const Result *result)
{
    return write_record(provenance_source(result), fingerprint_as_rendered(result),
                        result->assignment);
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
    char *record = cuflame_picture_text(path, SOURCE_KEY);
    if (record)
        parse_record(record, &found);
    free(record);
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

bool provenance_has_place_of(const Provenance *found, const Assignment *assignment)
{
    char *place = place_of(assignment);
    bool same =
        found->place && strcmp(found->place, place) == 0 && strcmp(assignment->file, "-") != 0;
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

/* A flame in the midst of a morph has parts of no weight, which the reader tidies. */
static bool is_same_when_stored(const cuflame_flame *stored, const cuflame_flame *flame)
{
    char *xml = cuflame_flame_to_xml(flame, NULL);
    cuflame_pack *pack = xml ? cuflame_pack_parse(xml, strlen(xml), NULL, NULL) : NULL;
    const cuflame_flame *read = pack ? cuflame_pack_entry(pack, 0)->flame : NULL;
    cuflame_flame *copy = copy_flame(read ? read : flame);
    bool same = is_same_flame(stored, copy);
    cuflame_flame_free(copy);
    cuflame_pack_free(pack);
    free(xml);
    return same;
}

/* Either will do, as a state or a PNG is read as it was rendered. */
static bool has_fingerprint(const Provenance *found, uint64_t fingerprint)
{
    return found->source == fingerprint || found->rendered == fingerprint;
}

/* Another release may have other fingerprints. The place cannot tell --set or a sweep apart. */
static bool is_known_by_place(const Provenance *found, const Assignment *assignment)
{
    return !found->is_of_this_release && !assignment->changes_fingerprint &&
           provenance_has_place_of(found, assignment);
}

bool provenance_is_foreign(const Provenance *found, const Result *result)
{
    if (found->place && (has_fingerprint(found, provenance_source(result)) ||
                         has_fingerprint(found, fingerprint_as_rendered(result))))
        return false;
    if (is_known_by_place(found, result->assignment))
        return false;
    if (!found->pack)
        return found->place != NULL;
    const cuflame_flame *stored = cuflame_pack_entry(found->pack, 0)->flame;
    return !is_same_flame(stored, result->flame) && !is_same_when_stored(stored, result->flame);
}

char *provenance_warning(const char *path, const Result *result)
{
    Provenance found = provenance_read(path);
    bool is_due = result ? !provenance_has_place_of(&found, result->assignment) &&
                               provenance_is_foreign(&found, result)
                         : provenance_is_known(&found);
    char *warning = is_due ? format_text("writing over %s, the picture of another flame%s%s", path,
                                         found.place ? ": " : "", found.place ? found.place : "")
                           : NULL;
    provenance_free(&found);
    return warning;
}

/* ---- Videos, whose label is the release on a line, and then the record ---- */

char *provenance_video_label(const Assignment *first)
{
    char *record = write_record(first->flames_fingerprint, first->flames_fingerprint, first);
    char *label = format_text("%s\n%s", cuflame_version(), record);
    free(record);
    return label;
}

Provenance provenance_read_foreign_video(const char *path, const Assignment *first)
{
    Provenance found = {.exists = true};
    char *label = video_label_read(path), *record = label;
    const char *release = strsep(&record, "\n");
    if (record) {
        parse_record(record, &found);
        found.is_of_this_release = strcmp(release, cuflame_version()) == 0;
    }
    free(label);
    if (!found.place || has_fingerprint(&found, first->flames_fingerprint) ||
        is_known_by_place(&found, first))
        provenance_free(&found);
    return found;
}
