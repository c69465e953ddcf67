#include "develop/solid_settings.h"

#include "develop/stencils.h"
#include "flame/jwildfire_camera.h"
#include "flame/jwildfire_raster.h"
#include "program/histogram_shape.h"
#include "program/shadow_frames.h"

#include <stdlib.h>

_Static_assert((int)LIMIT_MATERIALS == MAX_MATERIALS, "SolidParams has too few places");

/* A disc's radius stops at this share of the diagonal, within these pixels. */
static const double WIDEST_DISC = 0.05, LEAST_WIDEST_DISC = 16, MOST_WIDEST_DISC = 256;

/* In bins. */
static double raster_diagonal(const Flame *flame)
{
    int side = flame->sampling.supersample, borders = 2 * jwildfire_border(flame, side);
    return hypot(side * flame->camera.width + borders, side * flame->camera.height + borders);
}

static void blur_occlusion(Occlusion *occlusion, double radius)
{
    if (radius < 0.42)
        return;
    int reach = jwildfire_filter_taps(JWILDFIRE_GAUSSIAN, radius, 1) / 2;
    double step = 3.0 / jwildfire_filter_span(JWILDFIRE_GAUSSIAN, radius, 1), sum = 0;
    for (int i = -reach; i <= reach; i++)
        sum += exp(-2 * step * step * i * i);
    occlusion->blur_reach = reach;
    occlusion->blur_falloff = (float)(-2 * step * step);
    occlusion->blur_peak = (float)(1 / sum);
}

/* The bounds are JWildfire's. */
static Occlusion occlusion_of(const Flame *flame)
{
    if (!flame->occludes || flame->occlusion_intensity <= 0)
        return (Occlusion){0};
    double unit = raster_diagonal(flame) / 500;
    Occlusion occlusion = {.rays = (int32_t)clamp(flame->occlusion_rays, 1, 128),
                           .steps = (int32_t)clamp(flame->occlusion_steps, 1, 128),
                           .radius = (float)(unit * clamp(flame->occlusion_radius, 0.25, 120)),
                           .falloff = (float)clamp(flame->occlusion_falloff, 0, 10),
                           .intensity = (float)fmin(flame->occlusion_intensity, 4),
                           .of_diffuse = (float)flame->occlusion_of_diffuse};
    blur_occlusion(&occlusion, unit * clamp(flame->occlusion_blur, 0.25, 10));
    return occlusion;
}

static int shadow_reach(const Flame *flame)
{
    if (flame->shadows != SHADOWS_SMOOTH || solid_shadow_map_count(flame) == 0)
        return 0;
    return (int)clamp(round(flame->shadow_smoothing * 0.006 * raster_diagonal(flame)), 0, 128);
}

/* A sample of occlusion is jittered by up to a tenth of a step, and a normal reads one bin. */
int solid_shading_reach(const Flame *flame)
{
    Occlusion occlusion = occlusion_of(flame);
    double search = (double)occlusion.radius * (1 + 0.1 / fmax(occlusion.steps, 1));
    return 1 + (int)fmax(ceil(search) + occlusion.blur_reach, shadow_reach(flame));
}

static int widest_disc(const Flame *flame)
{
    if (flame->camera.depth_of_field <= JWILDFIRE_EPSILON)
        return 0;
    double diagonal = hypot(flame->camera.width, flame->camera.height);
    return (int)clamp(WIDEST_DISC * diagonal, LEAST_WIDEST_DISC, MOST_WIDEST_DISC);
}

int solid_bokeh_reach(const Flame *flame)
{
    return widest_disc(flame) * flame->sampling.supersample;
}

static Bokeh bokeh_of(const Flame *flame, const SolidView *view)
{
    double radius = flame->camera.depth_of_field * raster_diagonal(flame) / 100;
    Bokeh bokeh = {
        .reach = widest_disc(flame),
        .radius = (float)clamp(radius / flame->sampling.supersample, 0, 1e30),
        .focus = {(float)view->focus[0], (float)view->focus[1], (float)view->focus[2]},
        .area = (float)view->focus_area,
        .exponent = (float)view->focus_exponent,
        .glint_chance =
            (float)(flame->glint_chance * 1000 / hypot(flame->camera.width, flame->camera.height)),
        .glint_gain = (float)flame->glint_brightness,
        .glint_threshold = (float)flame->glint_threshold,
    };
    /* The floor gives every disc some weight, even under a kernel that is hollow. */
    double step = jwildfire_kernel_support(flame->bokeh_kernel) / BOKEH_STEPS;
    for (int i = 0; i <= BOKEH_STEPS; i++)
        bokeh.profile[i] = (float)fmax(jwildfire_kernel_value(flame->bokeh_kernel, i * step), 1e-8);
    return bokeh;
}

static SolidLight light_of(const DistantLight *light, int map)
{
    Basis basis = light_basis(light);
    return (SolidLight){
        {(float)-basis.axes[2][0], (float)-basis.axes[2][1], (float)-basis.axes[2][2]},
        {(float)light->red, (float)light->green, (float)light->blue},
        (float)light->intensity,
        map,
        (float)(1 - clamp(light->shadow_intensity, 0, 1))};
}

static SolidMaterial material_of(const Material *material)
{
    static const float RESPONSES[][3] = {[RESPONSE_PLAIN] = {0, 1, 0},
                                         [RESPONSE_SQUARED] = {0, 0, 1},
                                         [RESPONSE_HALVED] = {0.5f, 0.5f, 0},
                                         [RESPONSE_HALVED_SQUARED] = {0.25f, 0.5f, 0.25f}};
    const float *response = RESPONSES[material->response];
    return (SolidMaterial){
        .ambient = (float)material->ambient,
        .diffuse = (float)material->diffuse,
        .blended_diffuse = (float)material->reflection,
        .phong = (float)material->phong,
        .phong_size = (float)material->phong_size,
        .phong_color = {(float)material->phong_red, (float)material->phong_green,
                        (float)material->phong_blue},
        .response = {response[0], response[1], response[2]},
    };
}

static void set_lighting(SolidParams *solid, const Flame *flame)
{
    Lighting lighting = solid_lighting(flame);
    solid->light_count = lighting.light_count;
    solid->material_count = lighting.material_count;
    for (int i = 0, maps = 0; i < lighting.light_count; i++) {
        bool has_map = flame->shadows != SHADOWS_OFF && lighting.lights[i].casts_shadows;
        solid->lights[i] = light_of(&lighting.lights[i], has_map ? maps++ : -1);
    }
    for (int i = 0; i < lighting.material_count; i++)
        solid->materials[i] = material_of(&lighting.materials[i]);
}

bool solid_params_build(DevelopParams *params, const Flame *flame)
{
    SolidParams *solid = params->solid = malloc(sizeof *solid);
    if (!solid)
        return false;
    const JwildfireParams *own = &params->jwildfire;
    int top = (int)params->grid.top, side = flame->sampling.supersample;
    SolidView view = solid_view_of(flame);
    *solid = (SolidParams){
        .raster = {own->left, own->top + top, own->right, own->bottom + top},
        .height = flame->camera.height,
        .bins_per_unit =
            (float)histogram_bin_map(flame, (HistogramShape){.supersample = side}).across,
        .balance = {(float)flame->balancing_red, (float)flame->balancing_green,
                    (float)flame->balancing_blue},
        .has_filter =
            jwildfire_filter_taps(flame->filter_kernel, flame->sampling.filter_radius, side) > 1,
        .occlusion = occlusion_of(flame),
        .shadow_bias = (float)flame->shadow_bias,
        .shadow_reach = shadow_reach(flame),
        .bokeh = bokeh_of(flame, &view),
    };
    for (int i = 0; i < 9; i++)
        solid->axes[i / 3][i % 3] = (float)view.basis.axes[i / 3][i % 3];
    set_lighting(solid, flame);
    return true;
}
