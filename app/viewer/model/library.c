/* The flames that are open. */
#include "library.h"

#include "basics.h"

#include <stdlib.h>
#include <string.h>

static Edit *no_edits(const cuflame_pack *pack)
{
    return allocated(calloc((size_t)cuflame_pack_count(pack), sizeof(Edit)));
}

static void release_flames(Source *source)
{
    for (int i = 0; i < cuflame_pack_count(source->pack); i++)
        cuflame_flame_free(source->edits[i].flame);
    free(source->edits);
    cuflame_pack_free(source->pack);
}

Place library_add(Library *library, Source source)
{
    library->sources = grown(library->sources, (size_t)library->source_count, sizeof source);
    source.edits = no_edits(source.pack);
    library->sources[library->source_count] = source;
    return (Place){library->source_count++, 0};
}

void library_release(Library *library)
{
    for (int i = 0; i < library->source_count; i++) {
        release_flames(&library->sources[i]);
        free(library->sources[i].path);
        free(library->sources[i].title);
    }
    free(library->sources);
}

/* ---- Reloading ---- */

/* The entry of that name that is nearest to an index, or -1. */
static int find_near(const cuflame_pack *pack, const char *name, int index)
{
    for (int distance = 0; distance <= index + cuflame_pack_count(pack); distance++) {
        for (int side = -1; side <= 1; side += 2) {
            const cuflame_entry *entry = cuflame_pack_entry(pack, index + side * distance);
            if (entry && strcmp(entry->name, name) == 0)
                return index + side * distance;
        }
    }
    return -1;
}

int library_follow(const Library *library, Place place, const cuflame_pack *pack)
{
    int found = find_near(pack, library_entry(library, place)->name, place.entry);
    return found >= 0 ? found : SDL_min(place.entry, cuflame_pack_count(pack) - 1);
}

/* Several flames of one name may lay claim to one heir, and the nearest has it. */
bool library_has_heir(const Library *library, Place place, const cuflame_pack *pack)
{
    const cuflame_pack *old = library->sources[place.source].pack;
    const char *name = library_entry(library, place)->name;
    int heir = find_near(pack, name, place.entry);
    return heir >= 0 && cuflame_pack_entry(pack, heir)->flame &&
           find_near(old, name, heir) == place.entry;
}

static bool same_view(const cuflame_camera *a, const cuflame_camera *b)
{
    return a->width == b->width && a->height == b->height && a->center_x == b->center_x &&
           a->center_y == b->center_y && a->scale == b->scale && a->zoom == b->zoom &&
           a->rotate == b->rotate && a->pitch == b->pitch && a->yaw == b->yaw &&
           a->perspective == b->perspective;
}

/* A three-way merge of one number, in which the file has the last word. */
static void merge(double *fresh, double old, double edited)
{
    if (*fresh == old)
        *fresh = edited;
}

static void merge_edits(cuflame_flame *fresh, cuflame_flame *old, cuflame_flame *edited)
{
    cuflame_camera *camera = cuflame_flame_camera(fresh);
    if (same_view(camera, cuflame_flame_camera(old))) {
        cuflame_camera kept = *cuflame_flame_camera(edited);
        kept.pixel_aspect = camera->pixel_aspect;
        kept.z_position = camera->z_position;
        kept.depth_of_field = camera->depth_of_field;
        kept.blur_curve = camera->blur_curve;
        *camera = kept;
    }
    cuflame_tone *tone = cuflame_flame_tone(fresh);
    const cuflame_tone *old_tone = cuflame_flame_tone(old), *own = cuflame_flame_tone(edited);
    merge(&tone->brightness, old_tone->brightness, own->brightness);
    merge(&tone->gamma, old_tone->gamma, own->gamma);
    merge(&tone->vibrancy, old_tone->vibrancy, own->vibrancy);
    merge(&cuflame_flame_sampling(fresh)->quality, cuflame_flame_sampling(old)->quality,
          cuflame_flame_sampling(edited)->quality);
}

void library_replace(Library *library, int index, cuflame_pack *pack)
{
    Source *source = &library->sources[index];
    Edit *edits = no_edits(pack);
    for (int i = 0; i < cuflame_pack_count(source->pack); i++) {
        const Edit *edit = &source->edits[i];
        const cuflame_entry *old = cuflame_pack_entry(source->pack, i);
        if (edit->flame && library_has_heir(library, (Place){index, i}, pack)) {
            int heir = find_near(pack, old->name, i);
            edits[heir] = (Edit){copy_flame(cuflame_pack_entry(pack, heir)->flame), edit->palette};
            merge_edits(edits[heir].flame, old->flame, edit->flame);
        }
    }
    release_flames(source);
    source->pack = pack;
    source->edits = edits;
}

/* ---- Finding a flame ---- */

bool is_same_place(Place a, Place b)
{
    return a.source == b.source && a.entry == b.entry;
}

int library_number(const Library *library, Place place)
{
    int number = place.entry;
    for (int i = 0; i < place.source; i++)
        number += cuflame_pack_count(library->sources[i].pack);
    return number;
}

int library_count(const Library *library)
{
    return library_number(library, (Place){library->source_count, 0});
}

Place library_place(const Library *library, int number)
{
    Place place = {0, number};
    while (place.entry >= cuflame_pack_count(library->sources[place.source].pack))
        place.entry -= cuflame_pack_count(library->sources[place.source++].pack);
    return place;
}

const cuflame_entry *library_entry(const Library *library, Place place)
{
    return cuflame_pack_entry(library->sources[place.source].pack, place.entry);
}

Edit *library_edit(const Library *library, Place place)
{
    return &library->sources[place.source].edits[place.entry];
}

cuflame_flame *library_flame(const Library *library, Place place)
{
    cuflame_flame *edited = library_edit(library, place)->flame;
    return edited ? edited : library_entry(library, place)->flame;
}

const char *library_name(const Library *library, Place place)
{
    const char *name = library_entry(library, place)->name;
    return *name ? name : library->sources[place.source].title;
}
