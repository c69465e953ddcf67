/* What JWildfire says in a way of its own, and which of its features are named as lacking. */
#include "flame/xml/reading.h"
#include "flame/xml/writing.h"

#include "flame/jwildfire_camera.h"
#include "flame/jwildfire_shares.h"
#include "flame/xml/field_text.h"
#include "flame/xml/jwildfire_tracks.h"
#include "flame/xml/names.h"

/* We write the genome's centre beside JWildfire's, since turning it there and back rounds. It
 * counts as long as the two agree. */
static void read_center(Flame *flame, Element *element)
{
    cuflame_camera *camera = &flame->camera;
    PlanePoint center = jwildfire_turned(flame, camera->center_x, camera->center_y, -1);
    double exact[2];
    if (element_numbers(element, "unturned_center", exact, 2) &&
        hypot(exact[0] - center.x, exact[1] - center.y) <= 1e-9 * hypot(center.x, center.y))
        center = (PlanePoint){exact[0], exact[1]};
    camera->center_x = center.x;
    camera->center_y = center.y;
}

/* What we write has each number as it is at the flame's frame already. */
static void read_tracks_of(const Reading *reading, Element *element, TrackTargets targets,
                           Tracks *tracks, void *record)
{
    read_tracks(element, targets, tracks);
    if (!reading->dialect->is_cuflame)
        tracks_apply(targets, tracks, record, reading->whole->frame);
}

static bool has_zoom_track(const Tracks *tracks)
{
    for (int i = 0; i < tracks->count; i++)
        if (FLAME_TARGETS.rows[tracks->items[i].target].unit == AS_ZOOM)
            return true;
    return false;
}

void read_jwildfire_layer(Reading *reading, Element *element)
{
    Flame *layer = reading->flame;
    fields_read(element, LAYER_FIELDS, layer, true);
    read_tracks_of(reading, element, LAYER_TARGETS, &layer->layer_tracks, layer);
}

void read_jwildfire_settings(Reading *reading, Element *element)
{
    Flame *flame = reading->flame;
    double number = 0;
    read_tracks_of(reading, element, FLAME_TARGETS, &flame->tracks, flame);
    if (element_number(element, "cam_zoom", &number) && number != 0 && flame->camera.zoom == 0 &&
        !has_zoom_track(&flame->tracks))
        flame->camera.scale *= number;
    if (element_number(element, "smooth_gradient", &number))
        flame->palette.linear = number == 1;
    read_center(flame, element);
    if (flame->camera.depth_of_field != 0 && flame->aperture.shape >= APERTURE_BRUSH_STROKE)
        name_list_add(&reading->ignored, "cam_dof_shape", reading->line);
    if (flame->symmetry == SYMMETRY_POINT && flame->symmetry_order > MOST_SYMMETRY_ORDER)
        report_warning(reading->report, reading->line, "post_symmetry_order %d is drawn as %d",
                       flame->symmetry_order, MOST_SYMMETRY_ORDER);
    read_jwildfire_develop(reading, element);
    read_jwildfire_solid(reading, element);
}

void write_jwildfire_settings(FILE *out, const Flame *flame)
{
    const cuflame_camera *camera = &flame->camera;
    if (camera->zoom != 0)
        write_numbers(out, "cam_zoom", &(double){exp2(camera->zoom)}, 1);
    if (camera->rotate != 0 && jwildfire_views_in_3d(flame))
        write_numbers(out, "unturned_center", (double[]){camera->center_x, camera->center_y}, 2);
    bool keeps_z =
        flame->xform_count > 0 && flame->xforms->formulas == FORMULAS_JWILDFIRE_KEEPING_Z;
    fprintf(out, " preserve_z=\"%d\" smooth_gradient=\"%d\"", keeps_z, flame->palette.linear);
    write_jwildfire_develop(out, flame);
}

/* Old files have the antialiasing on their xforms. */
static void read_old_antialiasing(Flame *flame, Element *element)
{
    double number = 0;
    if (element_number(element, "antialias_amount", &number) && number > 0)
        flame->antialias_amount = number;
    if (element_number(element, "antialias_radius", &number) && number > 0)
        flame->antialias_radius = number;
}

void read_jwildfire_xform(Reading *reading, Element *element, Xform *xform)
{
    read_old_antialiasing(reading->whole, element);
    if (!reading->dialect->is_cuflame) {
        double symmetry = 0;
        element_number(element, "symmetry", &symmetry);
        xform->color_speed = (1 - symmetry) / 2;
        xform->color = element_find(element, "color") ? xform->color : 0;
    }
    read_tracks_of(reading, element, XFORM_TARGETS, &xform->tracks, xform);
    xform->map_frame = reading->whole->frame;
}

bool is_jwildfire_feature(const Attribute *attribute)
{
    /* clang-format off */
    static const char *const FEATURES[] = {
        "shading_shading", "stereo3d_mode", "background_image", "gradient_map", "*Curve_enabled",
        "sld_render_light_*_enabled", NULL};
    /* clang-format on */
    static const char *const NEUTRAL[] = {"",    "0",    "0.0",   "-0.0", "none",
                                          "off", "flat", "false", NULL};
    static const char *const IDLE[] = {"mixer??Curve_*", "mixer_*", "gradientEditor*",
                                       "weightingFieldColorMap*", NULL};
    return names_match(attribute->name, FEATURES) && !names_match(attribute->name, IDLE) &&
           !names_match(attribute->value, NEUTRAL);
}
