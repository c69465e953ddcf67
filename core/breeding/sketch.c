#include "breeding/sketch.h"

#include "base/doubles.h"
#include "edit/fresh.h"
#include "flame/affine.h"

bool sketch_begin(Sketch *sketch, BreedContext *context, uint64_t way)
{
    Flame *flame = fresh_flame();
    *sketch = (Sketch){.flame = flame, .context = context, .random = &context->random, .way = way};
    if (!flame)
        return false;
    sketch_view(sketch, VIEW_NONE, 1);
    flame->sampling.estimator_curve = 0.5;
    flame->tone.gamma_threshold = 0.02;
    /* Where xforms contract slowly, flam3's 15 steps leave a haze of stray points. */
    flame->warm_up = 150;
    return true;
}

static bool has_failed(const Sketch *sketch)
{
    return sketch->lacking || sketch->out_of_memory;
}

static Xform *add_part(Sketch *sketch, Xform *add(Flame *), const XformRecipe *recipe)
{
    if (!sketch->lacking)
        sketch->lacking = context_lacks(sketch->context, recipe);
    if (has_failed(sketch))
        return &sketch->scrap;
    Xform *xform = add(sketch->flame);
    sketch->out_of_memory = !generate_xform(xform, recipe, sketch->context);
    return xform ? xform : &sketch->scrap;
}

Xform *sketch_add(Sketch *sketch, const XformRecipe *recipe)
{
    return add_part(sketch, flame_add_xform, recipe);
}

Xform *sketch_final(Sketch *sketch, const XformRecipe *recipe)
{
    return add_part(sketch, flame_add_final, recipe);
}

Xform *sketch_motion(Sketch *sketch, double weight, MapRecipe map)
{
    return ADD_XFORM(sketch, .weight = IS(weight), .affine = map, .holds_still = true, LINEAR);
}

void sketch_xaos(Sketch *sketch, int from, int to, double factor)
{
    if (has_failed(sketch))
        return;
    Xform *xform = &sketch->flame->xforms[from];
    sketch->out_of_memory = !xform_lengthen_xaos(xform, to + 1);
    if (!sketch->out_of_memory)
        xform->xaos[to] = factor;
}

static Affine inverse_of(Affine map)
{
    const double *m = map.m, d = affine_determinant(map);
    return (Affine){{m[3] / d, -m[1] / d, -m[2] / d, m[0] / d, (m[2] * m[5] - m[3] * m[4]) / d,
                     (m[1] * m[4] - m[0] * m[5]) / d}};
}

void sketch_echoes(Sketch *sketch, const MapRecipe *maps, int count)
{
    int first = sketch->flame->xform_count, end = first + 2 * count;
    double weight = flame_total_weight(sketch->flame);
    for (int i = 0; i < count; i++) {
        Affine there = sketch_motion(sketch, weight, maps[i])->affine;
        Xform *back = sketch_motion(sketch, weight, (MapRecipe){0});
        back->affine = inverse_of(there);
        back->opacity = 0;
    }
    for (int from = 0; from < end; from++) {
        bool goes_there = from >= first && (from - first) % 2 == 0;
        for (int to = 0; to < end; to++) {
            bool comes_back = to >= first && (to - first) % 2 == 1;
            if (goes_there ? to != from + 1 : comes_back)
                sketch_xaos(sketch, from, to, 0);
        }
    }
}

MapRecipe similarity(double complex factor, double complex shift)
{
    return (MapRecipe){.size = IS(cabs(factor)),
                       .turn = IS(to_degrees(carg(factor))),
                       .x = IS(creal(shift)),
                       .y = IS(cimag(shift))};
}

UseRecipe mobius(double complex a, double complex b, double complex c, double complex d)
{
    return (UseRecipe){"mobius", .params = {{"re_a", IS(creal(a))},
                                            {"im_a", IS(cimag(a))},
                                            {"re_b", IS(creal(b))},
                                            {"im_b", IS(cimag(b))},
                                            {"re_c", IS(creal(c))},
                                            {"im_c", IS(cimag(c))},
                                            {"re_d", IS(creal(d))},
                                            {"im_d", IS(cimag(d))}}};
}

UseRecipe any_of_turns(int count)
{
    return (UseRecipe){"cpow", .params = {{"r", IS(count)}, {"i", IS(0)}, {"power", IS(count)}}};
}

double complex heading(double degrees)
{
    return cexp(CMPLX(0, to_radians(degrees)));
}

void sketch_view(Sketch *sketch, ViewOrigin view, double reach)
{
    sketch->view = view;
    sketch->flame->camera.scale = sketch->flame->camera.height / (2 * reach);
}
