/* Groups of Mobius transformations, which take circles to circles. */
#include "breeding/sketch.h"

/* The xforms from `first` on are two motions, each followed by its inverse. A point that never
 * steps straight back goes further. */
static void forbid_returns(Sketch *sketch, int first)
{
    for (int i = 0; i < 4; i++)
        sketch_xaos(sketch, first + i, first + (i ^ 1), 0);
}

/* Doyle's spiral of beads: the exponential of a hexagonal lattice that repeats after 2 pi i. The
 * final xform brings its far end into view as a second eye. */
static void double_spiral(Sketch *sketch)
{
    int arms = 4 + choose_index(sketch->random, 6),
        skew = 1 + choose_index(sketch->random, arms - 1);
    double complex step = CMPLX(0, 2 * M_PI) / (arms + skew * heading(60));
    double radius = 1;
    for (int i = 0; i < 3; i++) {
        double complex next = cexp(step * heading(60 * i));
        radius = fmin(radius, cabs(next - 1) / (cabs(next) + 1));
    }
    for (int i = 0; i < 4; i++) {
        double complex factor = cexp((i % 2 ? -step : step) * heading(i < 2 ? 0 : 120));
        ADD_XFORM(sketch, .weight = IS(3), .color = IS(i % 2), .color_speed = IS(i < 2 ? 0.12 : 0),
                  .holds_still = true, .uses = {mobius(factor, 0, 0, 1)});
    }
    for (int i = 0; i < 4; i++)
        sketch_xaos(sketch, i, i, 3);
    forbid_returns(sketch, 0);
    if (choose_chance(sketch->random, 0.5))
        ADD_XFORM(sketch, .color = {0.4, 0.6}, .post = {.x = IS(1)}, BALL(radius, radius));
    else
        ADD_XFORM(sketch, .color = {0.4, 0.6}, .color_speed = {0.3, 0.6}, .post = {.x = IS(1)},
                  .affine = {.size = {1.5, 3}, ANY_TURN, .away = {0, 1}}, .blur = {0.05, 0.3},
                  .uses = {{"hemisphere", IS(radius)}});
    ADD_FINAL(sketch, .affine = {ANY_TURN}, .uses = {mobius(1, -1, 1, 1)});
    sketch_view(sketch, VIEW_COMPOSED, choose_between(sketch->random, 1, 1.5));
    sketch->flame->camera.rotate = choose_between(sketch->random, -25, 25);
}

/* It rests on the x axis. */
static void add_bead(Sketch *sketch, double x, double radius, Interval color)
{
    ADD_XFORM(sketch, .weight = IS(0.7 * radius), .color = color,
              .post = {.x = IS(x), .y = IS(radius)}, BALL(radius, radius));
}

/* Maskit's groups, of z + 2 and mu + 1 / z. At these values of mu, the cusps, the limit set is a
 * chain of circles that touch. */
static double complex add_maskit_group(Sketch *sketch)
{
    /* With the radius of the circle of the chain that touches the x axis at -1. */
    static const struct {
        double x, y, radius;
    } CUSPS[] = {{0, 2, 1},
                 {1, 1.73205, 0.577},
                 {0.5812, 1.6939, 0.473},
                 {0.3522, 1.72143, 0.448},
                 {0.22011, 1.76674, 0.449},
                 {0.14273, 1.81029, 0.455},
                 {0.09628, 1.84628, 0.463},
                 {0.06739, 1.87452, 0.469},
                 {0.02768, 1.92678, 0.485}};
    int cusp = choose_index(sketch->random, COUNT_OF(CUSPS));
    double complex mu = CMPLX(CUSPS[cusp].x, CUSPS[cusp].y);
    ADD_XFORM(sketch, .weight = IS(3), .color = {0.3, 0.5}, .color_speed = {0.05, 0.15},
              .holds_still = true, .uses = {mobius(mu, 1, 1, 0)});
    ADD_XFORM(sketch, .weight = IS(3), .color = {0.5, 0.7}, .color_speed = {0.05, 0.15},
              .holds_still = true, .uses = {mobius(0, 1, 1, -mu)});
    sketch_motion(sketch, 1, similarity(1, 2));
    sketch_motion(sketch, 1, similarity(1, -2));
    forbid_returns(sketch, 0);
    add_bead(sketch, 0, 0.5 / cimag(mu), (Interval){0, 0.1});
    add_bead(sketch, -1, CUSPS[cusp].radius, (Interval){0.9, 1});
    add_bead(sketch, 1, CUSPS[cusp].radius, (Interval){0.9, 1});
    return mu;
}

static void kleinian_frieze(Sketch *sketch)
{
    double complex mu = add_maskit_group(sketch);
    sketch_view(sketch, VIEW_COMPOSED, 0.5 * cimag(mu));
    sketch->flame->camera.center_x = creal(mu) / 2;
    sketch->flame->camera.center_y = cimag(mu) / 2;
}

/* The final xform takes the upper half-plane to the unit disc. */
static void kleinian_disc(Sketch *sketch)
{
    add_maskit_group(sketch);
    double complex centre = choose_between(sketch->random, -1, 1);
    centre += CMPLX(0, choose_between(sketch->random, 0.5, 0.9));
    ADD_FINAL(sketch, .uses = {mobius(1, -centre, 1, -conj(centre))}, .post = {ANY_TURN});
    sketch_view(sketch, VIEW_COMPOSED, 1.05);
}

void sketch_mobius(Sketch *sketch)
{
    SKETCH_ONE_OF(sketch, double_spiral, kleinian_disc, double_spiral, kleinian_frieze);
}
