#include "program/aperture.h"

#include "base/array.h"
#include "flame/jwildfire_camera.h"

typedef struct {
    const char *variation;
    double weight;
    const char *params[APERTURE_PARAMS]; /* which cam_dof_param1 and the others stand for */
    const char *fixed_param;
    double fixed_value;
} Drawing;

static const Drawing DRAWINGS[] = {
    [APERTURE_CANNABISCURVE] = {"cannabiscurve_wf", 1, {NULL}, "filled", 1},
    [APERTURE_CLOVERLEAF] = {"cloverleaf_wf", 1, {NULL}, "filled", 1},
    [APERTURE_FLOWER] = {"flower", 2, {"holes", "petals"}},
    [APERTURE_HEART] = {"xheart_blur_wf", 1, {"angle", "ratio"}},
    [APERTURE_NBLUR] = {"nBlur",
                        1,
                        {"numEdges", "numStripes", "ratioStripes", "ratioHole", "circumCircle"}},
    [APERTURE_PERLIN_NOISE] = {"dc_perlin", 1, {"shape", "amps", "freqs", "centre", "range"}},
    [APERTURE_RECT] = {"square", 1},
    [APERTURE_SINEBLUR] = {"sineblur", 1, {"power"}},
    [APERTURE_SNOWFLAKE] = {"snowflake_wf",
                            1,
                            {"max_iter", "bg_freeze_level", "fg_freeze_speed", "diffusion_speed",
                             "rnd_bg_noise", "seed"},
                            "buffer_size",
                            256},
    [APERTURE_STARBLUR] = {"starblur", 1, {"power", "range"}},
    [APERTURE_TAURUS] = {"taurus", 0.25, {"r", "n", "inv", "sor"}},
};

static const Variation *variation_for(ApertureShape shape)
{
    const char *name = (int)shape < COUNT_OF(DRAWINGS) ? DRAWINGS[shape].variation : NULL;
    return name ? variation_find(name) : NULL;
}

bool aperture_is_shaped(const Flame *flame)
{
    return flame->is_jwildfires && !flame->renders_solid &&
           fabs(flame->camera.depth_of_field) > JWILDFIRE_EPSILON &&
           variation_for(flame->aperture.shape);
}

static void set_param(VariationUse *use, const char *name, double value)
{
    int param = name ? variation_find_param(use->variation, name) : -1;
    if (param >= 0)
        use->params[param] = value;
}

bool aperture_append(Flame *flame)
{
    const Aperture *aperture = &flame->aperture;
    const Drawing *drawing = &DRAWINGS[aperture->shape];
    Xform *xform = flame_append_final(flame);
    if (!xform)
        return false;
    xform->formulas = FORMULAS_JWILDFIRE;
    xform->direct_color = 0;
    /* The genome's camera turns after the blur, and JWildfire's before it. */
    double turn = to_radians(aperture->angle - flame->camera.rotate);
    double width = aperture->shape == APERTURE_RECT ? aperture->params[0] : 1;
    xform->post = (Affine){{width * cos(turn), width * sin(turn), -sin(turn), cos(turn), 0, 0}};
    VariationUse *use =
        xform_add_use(xform, variation_for(aperture->shape), STAGE_MAIN, drawing->weight);
    for (int i = 0; use && i < APERTURE_PARAMS; i++)
        set_param(use, drawing->params[i], aperture->params[i]);
    if (use)
        set_param(use, drawing->fixed_param, drawing->fixed_value);
    return use;
}
