#include "analysis_report.h"

#include <math.h>
#include <stdio.h>

/* With more gaps than this, the table only counts those that touch. */
enum { MOST_GAPS_LISTED = 66 };

typedef struct {
    char text[32];
} Cell;

static Cell figure(double number)
{
    Cell cell = {"-"};
    if (isfinite(number))
        snprintf(cell.text, sizeof cell.text, "%.4g", number + 0.0);
    return cell;
}

/* To a fixed place, which hides the rounding left by differences. */
static Cell rounded(double number, double per_unit)
{
    return figure(round(number * per_unit) / per_unit);
}

static Cell percent(double share)
{
    Cell cell = {"-"};
    if (isfinite(share))
        snprintf(cell.text, sizeof cell.text, "%.1f%%", 100 * share);
    return cell;
}

static void print_xform(const char *name, const cuflame_xform_analysis *xform)
{
    printf("  %5s %7s %10s %10s %12s %7s %9s", name, percent(xform->share).text,
           rounded(xform->singular_values[0], 1e6).text,
           rounded(xform->singular_values[1], 1e6).text, rounded(xform->contraction, 1e6).text,
           rounded(xform->turn, 10).text, percent(xform->mirrored).text);
    const double *space = xform->space_singular_values;
    if (isfinite(space[0]))
        printf("  in space %s, %s, %s", rounded(space[0], 1e6).text, rounded(space[1], 1e6).text,
               rounded(space[2], 1e6).text);
    putchar('\n');
}

static void print_flame(const cuflame_analysis *analysis)
{
    printf("  Lyapunov exponent  %s a step", rounded(analysis->lyapunov, 1e6).text);
    if (analysis->forgetful > 0)
        printf(", without the %s that ignore their point", percent(analysis->forgetful).text);
    printf("\n  Box dimension      %s\n", rounded(analysis->dimension, 100).text);
    printf("  Escapes            %s of the steps\n", percent(analysis->escapes).text);
    const cuflame_bounds *bounds = &analysis->bounds;
    printf("  Bounds             x %s to %s, y %s to %s\n", figure(bounds->min_x).text,
           figure(bounds->max_x).text, figure(bounds->min_y).text, figure(bounds->max_y).text);
    printf("  Mean               %s, %s\n", figure(analysis->mean_x).text,
           figure(analysis->mean_y).text);
    for (int i = 0; i < 2; i++) {
        const cuflame_axis *axis = &analysis->axes[i];
        printf("  %s axis         deviation %s along (%s, %s)\n", i == 0 ? "Major" : "Minor",
               figure(axis->deviation).text, rounded(axis->x, 1e3).text,
               rounded(axis->y, 1e3).text);
    }
    const cuflame_density *density = &analysis->density;
    printf("  On screen          %s of the points, on %s of the pixels\n",
           percent(density->on_screen).text, percent(density->covered).text);
    printf("  Fullest pixel      %s of the hits\n", figure(density->peak / density->hits).text);
}

static void print_gaps(const cuflame_analysis *analysis)
{
    int touching = 0;
    for (int i = 0; i < analysis->gap_count; i++)
        touching += analysis->gaps[i].touching;
    printf("\n  Pairs of xforms whose images touch or overlap: %d of %d\n", touching,
           analysis->gap_count);
    if (analysis->gap_count > MOST_GAPS_LISTED) {
        puts("  --json lists their gaps.");
        return;
    }
    for (int i = 0; i < analysis->gap_count; i++) {
        const cuflame_gap *gap = &analysis->gaps[i];
        printf("  %5d and %-4d gap %-10s %s\n", gap->first, gap->second, figure(gap->distance).text,
               gap->touching ? "touching" : "apart");
    }
}

void analysis_print_table(const cuflame_analysis *analysis)
{
    puts("  xform   share       singular values  contraction    turn  mirrored");
    for (int i = 0; i < analysis->xform_count; i++)
        print_xform(figure(i).text, &analysis->xforms[i]);
    if (analysis->final)
        print_xform("final", analysis->final);
    putchar('\n');
    print_flame(analysis);
    if (analysis->gap_count > 0)
        print_gaps(analysis);
}

static void json_numbers(Json *json, const char *key, const double *numbers, size_t count)
{
    json_begin_array(json, key);
    for (size_t i = 0; i < count; i++)
        json_number(json, NULL, numbers[i]);
    json_end_array(json);
}

static void json_xform(Json *json, const char *key, const cuflame_xform_analysis *xform)
{
    json_begin_object(json, key);
    json_number(json, "share", xform->share);
    json_numbers(json, "singular_values", xform->singular_values, 2);
    if (isfinite(xform->space_singular_values[0]))
        json_numbers(json, "space_singular_values", xform->space_singular_values, 3);
    json_number(json, "contraction", xform->contraction);
    json_number(json, "turn", xform->turn);
    json_number(json, "mirrored", xform->mirrored);
    json_end_object(json);
}

static void json_shape(Json *json, const cuflame_analysis *analysis)
{
    json_begin_object(json, "bounds");
    json_number(json, "min_x", analysis->bounds.min_x);
    json_number(json, "min_y", analysis->bounds.min_y);
    json_number(json, "max_x", analysis->bounds.max_x);
    json_number(json, "max_y", analysis->bounds.max_y);
    json_end_object(json);
    json_numbers(json, "mean", (double[]){analysis->mean_x, analysis->mean_y}, 2);
    json_begin_array(json, "axes");
    for (const cuflame_axis *axis = analysis->axes; axis < analysis->axes + 2; axis++) {
        json_begin_object(json, NULL);
        json_numbers(json, "direction", (double[]){axis->x, axis->y}, 2);
        json_number(json, "deviation", axis->deviation);
        json_end_object(json);
    }
    json_end_array(json);
}

static void json_density(Json *json, const cuflame_analysis *analysis)
{
    json_number(json, "on_screen", analysis->density.on_screen);
    json_begin_object(json, "density");
    json_count(json, "samples", analysis->density_samples);
    json_number(json, "hits", analysis->density.hits);
    json_number(json, "peak", analysis->density.peak);
    json_number(json, "covered", analysis->density.covered);
    json_end_object(json);
}

static void json_gaps(Json *json, const cuflame_analysis *analysis)
{
    json_begin_array(json, "gaps");
    for (int i = 0; i < analysis->gap_count; i++) {
        const cuflame_gap *gap = &analysis->gaps[i];
        json_begin_object(json, NULL);
        json_numbers(json, "xforms", (double[]){gap->first, gap->second}, 2);
        json_number(json, "distance", gap->distance);
        json_flag(json, "touching", gap->touching);
        json_end_object(json);
    }
    json_end_array(json);
}

void analysis_print_json(Json *json, const cuflame_analysis *analysis)
{
    json_begin_array(json, "xforms");
    for (int i = 0; i < analysis->xform_count; i++)
        json_xform(json, NULL, &analysis->xforms[i]);
    json_end_array(json);
    if (analysis->final)
        json_xform(json, "final", analysis->final);
    json_number(json, "lyapunov", analysis->lyapunov);
    json_number(json, "forgetful", analysis->forgetful);
    json_number(json, "dimension", analysis->dimension);
    json_number(json, "escapes", analysis->escapes);
    json_shape(json, analysis);
    json_density(json, analysis);
    json_gaps(json, analysis);
}
