/* The geometry of the tilings, above all of those that no reference picture can check. */
#include "support/check.h"

#define REAL_IS_DOUBLE 1
#include "variations/family_tiling.h"
#include "variations/waves/waves2b.h"

#include <math.h>

enum { SAMPLES = 20000 };

static const affine2 IDENTITY = {1, 0, 0, 1, 0, 0};
static const vec3 ORIGIN = {0, 0, 0};

static Walker new_walker(void)
{
    return (Walker){.random = random_stream(1, 0), .stage = STAGE_MAIN};
}

static double distance(vec3 a, vec3 b)
{
    return radius_of(minus(a, b));
}

TEST(a_point_belongs_to_the_nearest_hexagon)
{
    Walker w = new_walker();
    for (int i = 0; i < SAMPLES; i++) {
        vec3 v = random_in_field(&w, 30, 30);
        vec3 centre = hexagon_centre(hexagon_cell(v));
        assert_true(hexagon_reach(minus(v, centre)) <= 1 + 1e-12);
        for (int side = 0; side < 6; side++) {
            vec3 neighbour = plus(centre, polar(SQRT3, side * PI / 3, 0));
            assert_true(distance(v, centre) <= distance(v, neighbour) + 1e-12);
        }
    }
}

TEST(circletrans1_halves_the_plane_toward_its_corner_between_the_circles)
{
    params_CircleTrans1 p = {.weight = 2, .sc = 1, .dens = 1, .x = 6, .y = 4};
    Walker w = new_walker();
    /* This lands next to a corner of the grid, which no circle reaches. */
    vec3 to = apply_CircleTrans1(p, xyz(2.2, -7.9, 0), &w);
    assert_near(to.x, 2 * 4.1, 1e-12);
    assert_near(to.y, 2 * -1.95, 1e-12);
}

TEST(circletrans1_moves_the_inside_of_a_circle_to_the_outline_of_any)
{
    params_CircleTrans1 p = {.weight = 1, .sc = 1, .dens = 1, .x = 6, .y = 4};
    Walker w = new_walker();
    double radii[6][4] = {{0}};
    for (int i = 0; i < SAMPLES; i++) {
        /* This lands on (1, 1), the centre of a circle. */
        vec3 to = apply_CircleTrans1(p, xyz(-4, -2, 0), &w);
        int column = (int)floor(to.x / 2) + 3, row = (int)floor(to.y / 2) + 2;
        assert_in_range(column, 0, 5);
        assert_in_range(row, 0, 3);
        double radius = distance(to, xyz(2 * column - 5, 2 * row - 3, 0));
        if (radii[column][row] == 0)
            radii[column][row] = radius;
        assert_near(radius, radii[column][row], 1e-12);
    }
    for (int column = 0; column < 6; column++)
        for (int row = 0; row < 4; row++)
            assert_near(radii[column][row], 0.65, 0.35);
}

TEST(circletrans1_avoids_the_cells_that_have_no_circle)
{
    params_CircleTrans1 p = {.weight = 1, .sc = 1, .dens = 0.6, .x = 10, .y = 10, .seed = 3};
    Walker w = new_walker();
    int moved = 0, strayed = 0;
    for (int i = 0; i < SAMPLES; i++) {
        vec3 start = random_in_field(&w, 10, 10);
        vec3 to = apply_CircleTrans1(p, minus(scaled(start, 2), xyz(10, 10, 0)), &w);
        if (distance(start, to) > 1e-9) {
            moved++;
            assert_true(field_circle(start, 1, p.seed).lot <= p.dens);
            strayed += field_circle(to, 1, p.seed).lot > p.dens;
        }
    }
    /* A radius uniform in [0.3, 1] covers 36% of its cell on average. */
    assert_near((double)moved / SAMPLES, 0.6 * 0.364, 0.05);
    assert_in_range(strayed, 0, moved / 200);
}

/* Which corner of its hexagon, counter-clockwise from 30 degrees, the point is `radius` from. */
static int corner_at(vec3 offset, double radius)
{
    int best = 0;
    double least = INFINITY;
    for (int corner = 0; corner < 6; corner++) {
        double error = fabs(distance(offset, polar(1, (corner + 0.5) * PI / 3, 0)) - radius);
        best = error < least ? corner : best;
        least = fmin(error, least);
    }
    assert_near(least, 0, 1e-9);
    return best;
}

TEST(hex_truchet_draws_arcs_round_every_other_corner_of_each_tile)
{
    params_hex_truchet p = {.weight = SQRT3 / 2, .size = 0, .side = 2, .seed = 1};
    prepare_hex_truchet(&p, IDENTITY);
    Walker w = new_walker();
    unsigned corners[5][5] = {{0}};
    for (int i = 0; i < SAMPLES; i++) {
        vec3 to = apply_hex_truchet(p, ORIGIN, &w), cell = hexagon_cell(to);
        int column = (int)cell.x + 2, row = (int)cell.y + 2;
        assert_in_range(column, 0, 4);
        assert_in_range(row, 0, 4);
        /* The radius is all but half a side, so that the arcs of neighbours meet. */
        corners[column][row] |= 1u << corner_at(minus(to, hexagon_centre(cell)), 0.575 * p.weight);
    }
    int turned_tiles = 0;
    for (int column = 0; column < 5; column++) {
        for (int row = 0; row < 5; row++) {
            assert_true(corners[column][row] == 025 || corners[column][row] == 052);
            turned_tiles += corners[column][row] == 052;
        }
    }
    assert_in_range(turned_tiles, 5, 20);
}

TEST(hex_truchet_widens_its_arcs_with_size)
{
    params_hex_truchet p = {.weight = 1, .size = 0.2, .side = 0, .seed = 1};
    prepare_hex_truchet(&p, IDENTITY);
    Walker w = new_walker();
    double nearest = INFINITY;
    for (int i = 0; i < SAMPLES; i++)
        nearest = fmin(nearest, radius_of(apply_hex_truchet(p, ORIGIN, &w)));
    assert_near(nearest, 2 / SQRT3 - (0.575 + 0.425 * p.size), 0.002);
}

static params_crackle crackle_with(double power, double scale, double distort, double z)
{
    params_crackle p = {
        .weight = 1, .cellsize = 0.5, .power = power, .distort = distort, .scale = scale, .z = z};
    prepare_crackle(&p, IDENTITY);
    return p;
}

TEST(crackle_without_distortion_draws_squares_at_power_zero)
{
    params_crackle p = crackle_with(0, 0.8, 0, 0);
    Walker w = new_walker();
    for (int i = 0; i < SAMPLES; i++) {
        vec3 to = scaled(apply_crackle(p, ORIGIN, &w), 4);
        assert_near(square_radius(minus(to, nearest_whole_point(to))), 0.4, 1e-9);
    }
}

static CrackleSites sites_of(params_crackle p)
{
    return (CrackleSites){p.distort, p.phase_x, p.phase_y};
}

TEST(crackle_draws_the_borders_of_voronoi_cells)
{
    params_crackle p = crackle_with(0, 1, 0.5, 0.3);
    Walker w = new_walker();
    for (int sample = 0; sample < SAMPLES / 10; sample++) {
        vec3 to = scaled(apply_crackle(p, ORIGIN, &w), 4);
        double nearest = INFINITY, second = INFINITY;
        for (int i = -7; i <= 7; i++) {
            for (int j = -7; j <= 7; j++) {
                double away = distance(to, crackle_site(sites_of(p), ORIGIN, i, j));
                second = fmin(second, fmax(away, nearest));
                nearest = fmin(nearest, away);
            }
        }
        assert_near(nearest, second, 1e-9);
    }
}

TEST(crackle_moves_its_sites_as_far_and_as_fast_as_simplex_noise_would)
{
    const double step = 0.01;
    params_crackle p = crackle_with(1, 1, 1, 0.4), later = crackle_with(1, 1, 1, 0.4 + step);
    double ours = 0, theirs = 0, our_speed = 0, their_speed = 0, shared = 0;
    for (int i = -50; i < 50; i++) {
        for (int j = -50; j < 50; j++) {
            vec3 cell = xyz(i, j, 0), site = crackle_site(sites_of(p), cell, 0, 0);
            double noise = simplex_noise(scaled(xyz(i, j, p.z), 2.5));
            ours += norm2(site) / 2;
            theirs += noise * noise;
            our_speed += norm2(minus(crackle_site(sites_of(later), cell, 0, 0), site)) / 2;
            their_speed += r_square(simplex_noise(scaled(xyz(i, j, later.z), 2.5)) - noise);
            shared += site.x * (site.y + crackle_site(sites_of(p), cell, 0, 1).y - 1);
        }
    }
    assert_near(sqrt(ours / theirs), 1, 0.1);
    assert_near(sqrt(our_speed / their_speed), 1, 0.1);
    assert_near(shared / ours, 0, 0.05);
}

TEST(simplex_noise_is_smooth_and_centred)
{
    Walker w = new_walker();
    double sum = 0;
    for (int i = 0; i < SAMPLES; i++) {
        vec3 v = random_in_field(&w, 40, 40);
        v.z = 40 * random11(&w);
        sum += simplex_noise(v);
        /* A corner reaches a little past its simplices, so the noise has small steps. */
        assert_near(simplex_noise(plus(v, xyz(1e-3, 1e-3, -1e-3))), simplex_noise(v), 0.02);
    }
    assert_near(sum / SAMPLES, 0, 0.01);
}

TEST(the_bessel_wave_is_j1)
{
    for (int tenths = -400; tenths <= 400; tenths++)
        assert_near(waves2b_bessel(tenths / 10.0), j1(tenths / 10.0), 3e-5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_point_belongs_to_the_nearest_hexagon),
        cmocka_unit_test(circletrans1_halves_the_plane_toward_its_corner_between_the_circles),
        cmocka_unit_test(circletrans1_moves_the_inside_of_a_circle_to_the_outline_of_any),
        cmocka_unit_test(circletrans1_avoids_the_cells_that_have_no_circle),
        cmocka_unit_test(hex_truchet_draws_arcs_round_every_other_corner_of_each_tile),
        cmocka_unit_test(hex_truchet_widens_its_arcs_with_size),
        cmocka_unit_test(crackle_without_distortion_draws_squares_at_power_zero),
        cmocka_unit_test(crackle_draws_the_borders_of_voronoi_cells),
        cmocka_unit_test(crackle_moves_its_sites_as_far_and_as_fast_as_simplex_noise_would),
        cmocka_unit_test(simplex_noise_is_smooth_and_centred),
        cmocka_unit_test(the_bessel_wave_is_j1),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
