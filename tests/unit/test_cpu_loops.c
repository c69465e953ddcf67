/* However the CPU sorts its points and its hits, the histogram is the same. These flames multiply
 * only by powers of two, so that every instruction set also rounds alike. */
#include "cpu/cpu_device.h"
#include "support/devices.h"
#include "support/parse.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 256, HEIGHT = 128, BINS = WIDTH * HEIGHT, MOST_XFORMS = 40 };

/* 37 walkers a team, which fill no vector. */
enum { ORBIT_LENGTH = 500, SAMPLES = 2 * 37 * ORBIT_LENGTH - 11 };

typedef enum { PLAIN, XAOS, ESCAPES, DEPTH, TRANSLUCENT, KIND_COUNT } Kind;

static void write_xform(FILE *text, Kind kind, int index)
{
    bool escapes = kind == ESCAPES && index == 0;
    fprintf(text, "<xform weight='%d' color='%g' coefs='.5 0 0 .5 %g %g' ", 1 + index % 3,
            index % 5 / 4.0, escapes ? 1e12 : index % 4 / 2.0 - 1, index % 7 / 4.0 - 0.75);
    fputs(kind == DEPTH ? "linear3D='1' " : "linear='1' ", text);
    if (kind == DEPTH)
        fprintf(text, "ztranslate='%g' ", index % 2 ? 1 / 64.0 : -1 / 64.0);
    if (kind == XAOS && index % 2)
        fputs("chaos='0 2' ", text);
    if (kind == TRANSLUCENT)
        fprintf(text, "opacity='%g' ", index % 3 / 2.0);
    fputs("/>", text);
}

static Flame *exact_flame(Kind kind, int xform_count)
{
    char *children;
    size_t size;
    FILE *text = open_memstream(&children, &size);
    for (int i = 0; i < xform_count; i++)
        write_xform(text, kind, i);
    fclose(text);
    Flame *flame = cuflame_flame_copy(parse_flame(
        kind == DEPTH ? "cam_perspective='.25' palette_mode='step'" : "palette_mode='step'",
        children));
    free(children);
    paint_palette(flame);
    flame->camera.width = WIDTH;
    flame->camera.height = HEIGHT;
    flame->camera.scale = 64;
    flame->orbit_length = ORBIT_LENGTH;
    return flame;
}

static void plot(const Flame *flame, const CpuLoops *loops, int threads, uint64_t samples,
                 Bin *bins)
{
    CpuDevice *cpu = (CpuDevice *)cuflame_device_open("cpu", threads, NULL);
    cpu->best_loops[loops->is_double] = loops;
    plot_bins(&cpu->device, flame, CUFLAME_DISPATCH_AUTO, loops->is_double, samples, bins);
    cuflame_device_free(&cpu->device);
}

static size_t bins_with_hits(const Bin *bins)
{
    size_t count = 0;
    for (size_t i = 0; i < BINS; i++)
        count += bins[i].sums[3] > 0;
    return count;
}

static Bin expected[BINS], found[BINS];

/* The plainest loops come last, and sort by counting. */
static void hold_loops_together(Kind kind, int xform_count, bool is_double)
{
    Flame *flame = exact_flame(kind, xform_count);
    bool is_first = true;
    for (int i = cpu_loops_count() - 1; i >= 0; i--) {
        const CpuLoops *loops = cpu_loops_at(i);
        if (loops->is_double != is_double)
            continue;
        plot(flame, loops, 1, SAMPLES, is_first ? expected : found);
        assert_true(bins_with_hits(expected) > 20);
        if (!is_first && memcmp(found, expected, sizeof found) != 0)
            fail_msg("%s differs with %d xforms of kind %d", loops->name, xform_count, kind);
        is_first = false;
    }
    cuflame_flame_free(flame);
}

TEST(every_instruction_set_groups_points_alike)
{
    const int counts[] = {3, 6, 8, 9, 16, 17, MOST_XFORMS};
    for (Kind kind = PLAIN; kind < KIND_COUNT; kind++)
        for (size_t i = 0; i < sizeof counts / sizeof *counts; i++) {
            hold_loops_together(kind, counts[i], false);
            hold_loops_together(kind, counts[i], true);
        }
}

/* These have 1, 2, 4 and 64 stripes, and samples enough to fill the backlogs many times. */
TEST(any_number_of_stripes_takes_the_same_hits)
{
    const int threads[] = {2, 3, 5};
    const uint64_t samples = 1500000;
    for (Kind kind = PLAIN; kind < KIND_COUNT; kind += TRANSLUCENT) {
        Flame *flame = exact_flame(kind, 5);
        for (int i = 0; i < cpu_loops_count(); i++) {
            plot(flame, cpu_loops_at(i), 1, samples, expected);
            assert_true(bins_with_hits(expected) > 1000);
            for (size_t t = 0; t < sizeof threads / sizeof *threads; t++) {
                plot(flame, cpu_loops_at(i), threads[t], samples, found);
                if (memcmp(found, expected, sizeof found) != 0)
                    fail_msg("%s differs on %d threads", cpu_loops_at(i)->name, threads[t]);
            }
        }
        cuflame_flame_free(flame);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_instruction_set_groups_points_alike),
        cmocka_unit_test(any_number_of_stripes_takes_the_same_hits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
