#include "variations/figures/host/hamid.h"

/* Of a multiple of `t`, which runs to pi over the strokes; and their powers. */
#define SIN(rate) r_sin((rate)*t)
#define COS(rate) r_cos((rate)*t)
#define SINP(rate, power) r_pow(SIN(rate), power)
#define COSP(rate, power) r_pow(COS(rate), power)

typedef struct {
    double x, y, to_x, to_y;
} Line;

/* Round the unit square in 400 steps. */
static vec3 on_square(int step)
{
    double way = step % 400 / 100.0;
    return xyz(r_clamp(r_min(way, 3 - way), 0, 1), r_clamp(r_min(way - 1, 4 - way), 0, 1), 0);
}

static Line line_of(int preset, int index, int count, HamidFactors q)
{
    static const double RATES[][3] = {{4, 8, 4}, {2, 8, 12}, {8, 6, 2}, {10, 12, 2}};
    double t = PI * (preset == 4 ? index + 699 : index) / count;
    switch (preset) {
    case 4:
        return (Line){SIN(10 * q.a), COS(8 * q.b), SIN(12 * q.c), COS(10 * q.d)};
    case 5:
        return (Line){-2 * q.a * COS(q.b * count / 250), q.c / 2 * COSP(6 * q.d, 3 * q.i),
                      -2 * q.e * q.j / 15 * SIN(6 * q.f), 4 * q.g * q.k / 15 * SIN(2 * q.h)};
    case 6:
        return (Line){3 * q.a * SINP(2 * q.b, 3 * q.h), -COS(8 * q.c),
                      1.5 * q.d * SINP(2 * q.e, 3 * q.i), -q.f / 2 * COS(6 * q.g)};
    case 7:
        return (Line){COS(6 * q.a), -COS(8 * q.b), 1.5 * q.c * SINP(2, 3 * q.f),
                      -q.d / 2 * COS(6 * q.e)};
    case 8:
        return (Line){SINP(20 * q.a, 3), COSP(18 * q.b, 3 * q.e), SINP(16 * q.c, 3),
                      COSP(14 * q.d, 3 * q.f)};
    case 9: {
        vec3 from = on_square(index), to = on_square(index + 199);
        return (Line){from.x, from.y, to.x, to.y};
    }
    default:
        return (Line){-SIN(RATES[preset][0] * q.a), -COS(2 * q.b),
                      -q.e / 2 * SIN(RATES[preset][1] * q.c),
                      -q.f / 2 * COS(RATES[preset][2] * q.d)};
    }
}

/* The centre, and as z the radius. */
static vec3 circle_of(int preset, double t, HamidFactors q)
{
    const double least = 1.0 / 150;
    switch (preset) {
    case 10:
        return xyz((2 * q.a * SIN(2 * q.b) + q.k * SIN(36 * q.c) * COS(30 * q.d) +
                    q.m * SINP(14, 3 * q.l)) /
                   3,
                   (2 * q.e * q.n * COS(2 * q.f) + q.o * COS(36 * q.g) * COS(30 * q.h)) / 3 +
                   q.p / 5 * COSP(14 * q.i, 3),
                   least + SINP(36 * q.j, 4) / 9);
    case 11:
        return xyz(SIN(14 * q.a), COS(32 * q.b), q.d / 3 * SINP(20 * q.c, 2));
    case 12:
        return xyz(2 * q.a / 3 * SIN(6 * q.b) +
                   (SIN(36 * q.c) * COS(30 * q.d) + q.l * SINP(14 * q.e, 3 * q.k)) / 4,
                   (2 * q.f * COS(6 * q.g) + COS(28 * q.h) * COS(30 * q.i)) / 3 +
                   q.n / 5 * COSP(14, 3 * q.m),
                   least + q.p / 20 * SINP(36 * q.j, 4 * q.o));
    case 13:
        return xyz(SIN(10 * q.a), COSP(28 * q.b, 3 * q.e), q.d / 3 * SINP(18 * q.c, 2));
    case 14:
        return xyz((2 * q.a * SIN(18 * q.b) + SINP(40 * q.c, 3) * COS(30 * q.d)) / 3 +
                   q.l / 4 * SINP(34 * q.e, 3 * q.k),
                   (2 * q.f * COS(18 * q.g) + COSP(28 * q.h, 3) * COS(40) +
                    q.n * COSP(34 * q.i, 3 * q.m)) /
                   3,
                   least + q.p / 8 * SINP(56 * q.j, 4 * q.o));
    case 15:
        return xyz((2 * q.a * SIN(14 * q.b) + SINP(10 * q.c, 3) * COS(28 * q.d) +
                    q.n * SINP(46 * q.e, 3 * q.m)) /
                   3,
                   (2 * COS(14 * q.f) + COSP(10 * q.g, 3) * COS(28 * q.h) +
                    COSP(34 * q.j, 3 * q.o)) /
                   3,
                   least + SINP(72 * q.k, 6) / 9 + q.p / 20 * SINP(12 * q.l, 4));
    case 16:
        return xyz((SIN(38 * q.a) * COS(26 * q.b) + q.m * SINP(18 * q.c, 3 * q.l)) / 2,
                   (2 * COS(18 * q.d) + COS(38 * q.e) * COS(36 * q.f)) / 3 +
                   q.o / 4 * COSP(18 * q.g, 3 * q.n),
                   least + SINP(18 * q.h, 10) * SINP(100 * q.i, 6) / 100 +
                   q.p / 20 * SINP(72 * q.j, 8) * COSP(18 * q.k, 6));
    case 17:
        return xyz(2 * q.a * SIN(10 * q.b) + SINP(6 * q.c, 3) * COS(28 * q.d) / 3 +
                   q.l / 10 * SIN(126 * q.e),
                   (2 * COS(6 * q.f) + COSP(18 * q.g, 3) * COS(36 * q.h)) / 3 +
                   q.m / 10 * COS(126 * q.i),
                   least + q.o / 18 * SINP(48 * q.j, 4) * (1 + SINP(12 * q.k, 2 * q.n)));
    case 18:
        return xyz(0.4 * q.a * SIN(18 * q.b) +
                   (q.k * SINP(34 * q.c, 3 * q.j) + q.m * SINP(50 * q.d, 3 * q.l)) / 3,
                   (2 * COS(18 * q.e) + COSP(34 * q.f, 3)) / 3 + q.o / 10 * COSP(50 * q.g, 3 * q.n),
                   least + q.p / 10 * SINP(58 * q.i, 4));
    default:
        return xyz(COS(10 * q.a) * (q.c - q.i / 2 * SINP(16 * q.b, 2 * q.h)),
                   SIN(10 * q.d) * (q.f - q.k / 2 * COSP(34 * q.e, 2 * q.j)),
                   1.0 / 200 + q.m / 10 * SINP(52 * q.g, 4 * q.l));
    }
}

void hamid_draw(Table *table, int preset, int count, HamidFactors factors)
{
    if (!sketch_within(table, "the number of lines or circles", count, 1, HAMID_MOST_STROKES))
        return;
    for (int index = 1; index <= count; index++) {
        if (preset < 10) {
            Line line = line_of(preset, index, count, factors);
            sketch_line(table, xyz(line.x, line.y, 0), xyz(line.to_x, line.to_y, 0), 0);
        } else {
            vec3 circle = circle_of(preset, PI * index / count, factors);
            sketch_line(table, circle, xyz(circle.z, 0, 0), 0);
        }
    }
}
