/* What JWildfire says in a way of its own, and which of its features are named as lacking. */
#include "flame/xml/reading.h"

#include "base/array.h"
#include "base/doubles.h"
#include "flame/xml/names.h"

/* Its background is a gradient between five colours, which are mostly the same. */
static void read_background(Reading *reading, Element *element)
{
    static const char *const PLACES[] = {"background_cc", "background_ul", "background_ur",
                                         "background_ll", "background_lr"};
    double *mean = reading->flame->tone.background, color[3];
    int count = 0;
    for (int i = 0; i < COUNT_OF(PLACES); i++) {
        if (!element_numbers(element, PLACES[i], color, 3))
            continue;
        count++;
        for (int c = 0; c < 3; c++) {
            if (count > 1 && color[c] != mean[c])
                name_list_add(&reading->ignored, "the background's gradient", element->line);
            mean[c] = count > 1 ? lerp(mean[c], color[c], 1.0 / count) : color[c];
        }
    }
}

/* Its 3D camera turns the picture about the origin, and the centre is a place in the result. */
static void settle_center(cuflame_camera *camera)
{
    if (!camera_is_3d(camera))
        return;
    double turn = to_radians(camera->rotate), x = camera->center_x, y = camera->center_y;
    camera->center_x = cos(turn) * x + sin(turn) * y;
    camera->center_y = cos(turn) * y - sin(turn) * x;
}

void read_jwildfire_settings(Reading *reading, Element *element)
{
    read_background(reading, element);
    settle_center(&reading->flame->camera);
}

void read_jwildfire_coloring(Reading *reading, Element *element, Xform *xform)
{
    static const char *const USUAL[] = {"diffusion", NULL}, *const NONE[] = {"none", NULL};
    const Attribute *type = element_take(element, "color_type");
    if (type ? names_match(type->value, NONE) : xform == reading->flame->final)
        xform->color_speed = 0;
    else if (type && !names_match(type->value, USUAL))
        name_list_add(&reading->ignored, type->name, element->line);
}

bool is_jwildfire_feature(const Attribute *attribute)
{
    /* clang-format off */
    static const char *const FEATURES[] = {
        "post_symmetry_type", "sld_render_enabled", "mixer_mode", "shading_shading", "cam_pos_?",
        "cam_roll", "cam_zdimish", "new_dof", "stereo3d_mode", "background_image", "gradient_map",
        "post_blur_radius", "motion_blur_length", NULL};
    /* clang-format on */
    static const char *const NEUTRAL[] = {"", "0", "0.0", "-0.0", "none", "off", "flat", NULL};
    return names_match(attribute->name, FEATURES) && !names_match(attribute->value, NEUTRAL);
}
