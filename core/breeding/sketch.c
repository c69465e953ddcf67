#include "breeding/sketch.h"

bool sketch_begin(Sketch *sketch, BreedContext *context, bool on_paper)
{
    Flame *flame = flame_new();
    *sketch = (Sketch){
        .flame = flame, .context = context, .random = &context->random, .on_paper = on_paper};
    if (!flame)
        return false;
    flame->camera.width = 1920;
    flame->camera.height = 1080;
    sketch_view(sketch, VIEW_NONE, 1);
    flame->sampling.quality = 1000;
    flame->sampling.supersample = 2;
    flame->sampling.estimator_radius = 5;
    flame->sampling.estimator_curve = 0.5;
    flame->tone.gamma = 3;
    flame->tone.gamma_threshold = 0.02;
    flame->tone.highlight_power = 1;
    flame->palette.linear = true;
    return true;
}

static Xform *add_part(Sketch *sketch, Xform *add(Flame *), const XformRecipe *recipe)
{
    if (!sketch->lacking)
        sketch->lacking = context_lacks(sketch->context, recipe);
    if (sketch->lacking || sketch->out_of_memory)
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

void sketch_view(Sketch *sketch, ViewOrigin view, double reach)
{
    sketch->view = view;
    sketch->flame->camera.scale = sketch->flame->camera.height / (2 * reach);
}
