/* What JWildfire's files say of solids, beyond the rows of solid_fields.def. */
#include "flame/solid.h"
#include "flame/xml/reading.h"

static void name_reflection_maps(Reading *reading, Element *element, const Lighting *lighting)
{
    for (int i = 0; i < lighting->material_count && i < LIMIT_MATERIALS; i++) {
        char name[64];
        snprintf(name, sizeof name, "sld_render_material_refl_map_filename%d", i);
        const Attribute *file = element_find(element, name);
        if (file && *file->value && lighting->materials[i].reflection > 0)
            name_list_add(&reading->ignored, name, reading->line);
    }
}

void read_jwildfire_solid(Reading *reading, Element *element)
{
    Flame *flame = reading->flame;
    if (!flame_is_solid(flame))
        return;
    name_reflection_maps(reading, element, &flame->lighting);
    if (flame->post_blur_radius > 0)
        name_list_add(&reading->ignored, "post_blur_radius", reading->line);
    /* Spelt out, the standard lights blend with another key's. What we wrote stays as it is. */
    if (!reading->dialect->is_cuflame)
        flame->lighting = solid_lighting(flame);
}
