/* Whatever genome is written reads back as itself. */
#include "support/check.h"
#include "support/parse.h"

#include <libxml/parser.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static unsigned short seed[3];

static int below(int limit)
{
    return (int)(erand48(seed) * limit);
}

/* Above zero, and sometimes the 1 that many fields have as their default. */
static double some(void)
{
    return below(4) ? 0.1 + erand48(seed) : 1;
}

static void fill(double *numbers, int count)
{
    for (int i = 0; i < count; i++)
        numbers[i] = below(8) ? ldexp(some(), below(40) - 20) * (below(2) ? 1 : -1) : 0;
}

static void add_use(Xform *xform, const Variation *variation, Stage stage)
{
    VariationUse *use = xform_add_use(xform, variation, stage, some());
    for (int i = 0; i < variation->param_count; i++)
        if (!variation->params[i].only_in_jwildfire)
            fill(&use->params[i], 1);
}

static void random_maps(Xform *xform)
{
    *xform = (Xform){some(),
                     some(),
                     some(),
                     some(),
                     some(),
                     some(),
                     .formulas = (Formulas)below(FORMULAS_COUNT)};
    fill(xform->affine.m, 6);
    fill(xform->post.m, 6);
    for (int i = below(5); i > 0; i--) {
        bool repeats = xform->use_count > 0 && below(3) == 0;
        add_use(xform, repeats ? xform->uses->variation : variation_at(below(variation_count())),
                (Stage)below(3));
    }
}

static void stop_jwildfires_params(VariationUse *amplitude)
{
    for (int i = 0; i < amplitude->variation->param_count; i++)
        if (amplitude->variation->params[i].only_in_jwildfire)
            amplitude->params[i] = 0;
}

static void random_xform(Xform *xform, int xaos_count)
{
    random_maps(xform);
    xform->xaos = calloc((size_t)xaos_count + 1, sizeof(double));
    for (; xform->xaos_count < xaos_count; xform->xaos_count++)
        xform->xaos[xform->xaos_count] = below(3) ? some() : 0;
    xform->motions = calloc(2, sizeof(Motion));
    for (int count = below(3); xform->motion_count < count; xform->motion_count++) {
        Motion *motion = &xform->motions[xform->motion_count];
        *motion = (Motion){.frequency = below(5), .shape = (MotionShape)below(3)};
        random_maps(&motion->amplitude);
        for (int i = 0; i < motion->amplitude.use_count; i++)
            stop_jwildfires_params(&motion->amplitude.uses[i]);
    }
}

static void random_palette(Palette *palette)
{
    static const int COUNTS[] = {1, 7, 256, 1000};
    palette_resize(palette, COUNTS[below(4)]);
    bool is_bytes = below(2), has_alpha = below(2);
    for (int i = 0; i < palette->count; i++) {
        double levels[4];
        for (int c = 0; c < 4; c++)
            levels[c] = is_bytes || !below(9) ? below(4) / 255.0 : erand48(seed);
        palette->colors[i] = (Color){levels[0], levels[1], levels[2], has_alpha ? levels[3] : 1};
    }
    palette->linear = below(2);
    palette->ends_on_last = below(2);
    palette->rounds = below(2);
}

static void random_curves(Flame *flame)
{
    flame->curves = calloc(CURVE_COUNT, sizeof(Curve));
    Curve *curve = &flame->curves[below(CURVE_COUNT)];
    curve->count = 2 + below(CURVE_MAX_POINTS - 1);
    for (int i = 0; i < curve->count; i++) {
        curve->x[i] = i / (curve->count - 1.0);
        curve->y[i] = erand48(seed);
    }
}

static void random_beziers(Flame *flame)
{
    flame->curves = calloc(CURVE_COUNT, sizeof(Curve));
    for (Curve *curve = flame->curves; curve < flame->curves + CURVE_COUNT; curve++)
        *curve = (Curve){.count = BEZIER_HANDLES,
                         .x = {0, some(), some(), 1},
                         .y = {0.1, some(), some(), 1},
                         .is_bezier = true,
                         .weights = {1, some(), some(), 1}};
}

static Flame *random_flame(void)
{
    Flame *flame = flame_new();
    flame_set_name(flame, "a \"b\" = <c> &amp; 'd'\n\xe2\x80\x9c\xc3\xa9");
    flame->camera =
        (cuflame_camera){1 + below(999), 1 + below(999), some(), some(), some(), some(), some(),
                         some(),         some(),         some(), some(), some(), some(), some()};
    flame->sampling = (cuflame_sampling){
        some(), 1 + below(4), (cuflame_filter)below(14), some(), some(), some(), some()};
    flame->tone = (cuflame_tone){some(), some(), some(), some(), some(), {some(), 0, 1}, below(2)};
    flame->key = (Keyframe){some(), below(2),  (AffineBlend)below(4),  (PaletteBlend)below(4),
                            some(), below(99), (ShutterShape)below(3), some(),
                            some()};
    flame->start_range = some();
    flame->warm_up = below(99);
    flame->orbit_length = 1 + below(99);
    for (int count = 1 + below(4); flame->xform_count < count;)
        random_xform(flame_add_xform(flame), below(count + 1));
    if (below(2)) {
        random_xform(flame_add_final(flame), 0);
        flame->final->weight = 1;
    }
    random_palette(&flame->palette);
    if (below(2))
        (below(2) ? random_curves : random_beziers)(flame);
    flame->tones_as_apophysis = below(2);
    for (Credit credit = 0; credit < CREDIT_COUNT; credit++)
        flame_set_credit(flame, credit, below(2) ? flame->name + credit : NULL);
    return flame;
}

/* The members from `first` to `last`, which have no padding between them. */
#define assert_same(a, b, first, last)            \
    assert_memory_equal(&(a)->first, &(b)->first, \
                        (size_t)((const char *)(&(a)->last + 1) - (const char *)&(a)->first))

static void assert_same_maps(const Xform *a, const Xform *b)
{
    assert_same(a, b, weight, formulas);
    assert_int_equal(a->use_count, b->use_count);
    for (int i = 0; i < a->use_count; i++) {
        assert_string_equal(a->uses[i].variation->name, b->uses[i].variation->name);
        assert_int_equal(a->uses[i].stage, b->uses[i].stage);
        assert_same(&a->uses[i], &b->uses[i], weight, params);
    }
}

static void assert_same_xform(const Xform *a, const Xform *b, int xform_count)
{
    assert_same_maps(a, b);
    for (int i = 0; i < xform_count; i++)
        assert_near(xform_xaos(a, i), xform_xaos(b, i), 0);
    assert_int_equal(a->motion_count, b->motion_count);
    for (int i = 0; i < a->motion_count; i++) {
        assert_same(&a->motions[i], &b->motions[i], frequency, shape);
        assert_same_maps(&a->motions[i].amplitude, &b->motions[i].amplitude);
    }
}

static void assert_same_colors(const Flame *a, const Flame *b)
{
    assert_same(a, b, palette.count, palette.rounds);
    for (int i = 0; i < a->palette.count; i++) {
        Color one = a->palette.colors[i], other = b->palette.colors[i];
        assert_near(fabs(one.red - other.red) + fabs(one.green - other.green) +
                        fabs(one.blue - other.blue) + fabs(one.alpha - other.alpha),
                    0, 2e-15);
    }
    assert_true(!a->curves == !b->curves);
    for (int i = 0; a->curves && b->curves && i < CURVE_COUNT; i++) {
        assert_same(&a->curves[i], &b->curves[i], count, is_bezier);
        assert_same(&a->curves[i], &b->curves[i], x, weights);
    }
}

static void assert_same_settings(const Flame *a, const Flame *b)
{
    assert_string_equal(a->name, b->name);
    for (Credit credit = 0; credit < CREDIT_COUNT; credit++)
        assert_string_equal(a->credits[credit] ? a->credits[credit] : "",
                            b->credits[credit] ? b->credits[credit] : "");
    assert_int_equal(a->tones_as_apophysis, b->tones_as_apophysis);
    assert_same(a, b, camera, tone.early_clip);
    assert_same(a, b, start_range, orbit_length);
    assert_same(a, b, key.time, key.smooth);
    assert_same(a, b, key.affine_blend, key.shutter_exponent);
}

/* Also frees the flame. */
static void assert_reads_back(Flame *flame)
{
    char *xml = cuflame_flame_to_xml(flame, NULL);
    assert_non_null(xml);
    xmlDoc *strictly = xmlReadMemory(xml, (int)strlen(xml), NULL, NULL, XML_PARSE_NONET);
    assert_non_null(strictly);
    xmlFreeDoc(strictly);
    const cuflame_entry *entry = parse_bytes(xml, strlen(xml));
    free(xml);
    assert_string_equal(entry->error ? entry->error : parsed_warnings(), "");
    const Flame *read = entry->flame;
    assert_same_settings(flame, read);
    assert_same_colors(flame, read);
    assert_int_equal(flame->xform_count, read->xform_count);
    for (int i = 0; i < flame->xform_count; i++)
        assert_same_xform(&flame->xforms[i], &read->xforms[i], flame->xform_count);
    assert_true(!flame->final == !read->final);
    if (flame->final && read->final)
        assert_same_xform(flame->final, read->final, 0);
    cuflame_flame_free(flame);
}

TEST(random_genomes)
{
    for (int i = 0; i < 300; i++)
        assert_reads_back(random_flame());
}

static void assert_all_read_back(Formulas formulas, int first, int count, const Stage *stages,
                                 int stage_count)
{
    Flame *flame = random_flame();
    Xform *all = flame_add_xform(flame);
    all->formulas = formulas;
    for (int i = first; i < first + count && i < variation_count(); i++)
        for (int stage = 0; stage < stage_count; stage++)
            add_use(all, variation_at(i), stages[stage]);
    assert_reads_back(flame);
}

/* No name may be taken for another's, whatever stands beside it. All stages of all variations would
 * be over the limits of an xform. */
TEST(every_variation_in_every_stage_in_one_xform)
{
    static const Stage STAGES[] = {STAGE_PRE, STAGE_MAIN, STAGE_POST, STAGE_PRE};
    static const Formulas SPELLINGS[] = {FORMULAS_FRACTORIUM, FORMULAS_JWILDFIRE};
    enum { GROUP = 150 };
    for (int i = 0; i < 2; i++) {
        for (int stage = 0; stage < 3; stage++)
            assert_all_read_back(SPELLINGS[i], 0, variation_count(), &STAGES[stage], 1);
        for (int first = 0; first < variation_count(); first += GROUP)
            assert_all_read_back(SPELLINGS[i], first, GROUP, STAGES, 4);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_genomes),
        cmocka_unit_test(every_variation_in_every_stage_in_one_xform),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
