#include "variations/table.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

/* clang-format off */

/* For an array: the compiler warns if it has no room for the final zero. */
#define ENDED(text) text "\0"

/* The notes that a PARAM may carry. */
#define WHOLE .whole = true
#define NAMED(text) .attribute = ENDED(text)
#define IN_FLAM3(value) .differs_in_flam3 = true, .flam3_fallback = value
#define IN_APOPHYSIS(value) .differs_in_apophysis = true, .apophysis_fallback = value
#define IN_JWILDFIRE(value) .differs_in_jwildfire = true, .jwildfire_fallback = value
#define SPELT(text) .jwildfire_name = ENDED(text)
#define ONLY_IN_JWILDFIRE .only_in_jwildfire = true
#define NOT_IN_JWILDFIRE .not_in_jwildfire = true
#define TRUNCATED_BY_JWILDFIRE .truncated_by_jwildfire = true
#define ROUNDED_BY_JWILDFIRE .rounded_by_jwildfire = true
#define REAL_IN_JWILDFIRE .real_in_jwildfire = true
#define CLAMPED_BY_JWILDFIRE(low, high) .jwildfire_low = low, .jwildfire_high = high
#define DRAWN(seed, ...) .drawn = {ENDED(seed), __VA_ARGS__}
#define ROUNDED_BY_APOPHYSIS .rounded_by_apophysis = true
#define AT_MOST(value) .limit = value
#define NEUTRAL(value) .has_neutral = true, .neutral = value
#define ALIAS(text) .alias = ENDED(text)
#define WRITTEN(text) .written = ENDED(text)
#define HOLDS_FLAME .holds_flame = true

/* Those that IN_FILES may carry. */
#define TEXTS(...) (const char *const[]){__VA_ARGS__, NULL}
#define ALIASES(...) .aliases = TEXTS(__VA_ARGS__)
#define SHARES_NAME(name, ...) .shared_name = name, .shared_beside = TEXTS(__VA_ARGS__)
#define PARAM_PREFIXES(...) .param_prefixes = TEXTS(__VA_ARGS__)
#define PRE_NAME(text) .pre_name = text
#define POST_IN_APOPHYSIS(text) .post_in_apophysis = text
#define DIFFERS_AS_PLUGIN .differs_as_plugin = true
#define KEEPS_DEPTH(stages) .keeps_depth = (stages)
#define DEPTH_PARAM(text) .depth_param = text
#define JWILDFIRE_NAMES(...) .jwildfire_names = TEXTS(__VA_ARGS__)
#define POST_IN_JWILDFIRE .is_post_in_jwildfire = true
#define MAIN_IN_JWILDFIRE .is_main_in_jwildfire = true
#define IDLE_AT_ZERO .is_idle_at_zero = true
#define UNLIKE_JWILDFIRE(...) .unlike_jwildfire = {.how = __VA_ARGS__}
enum { AS_PRE = 1 << STAGE_PRE, AS_MAIN = 1 << STAGE_MAIN, AS_POST = 1 << STAGE_POST };

#define LISTED_A(kind, ...) LISTED_##kind(__VA_ARGS__) LISTED_B
#define LISTED_B(kind, ...) LISTED_##kind(__VA_ARGS__) LISTED_A
#define LISTED_A_END
#define LISTED_B_END
#define LISTED_param(field, ...) {.name = ENDED(#field), .fallback = __VA_ARGS__},
#define LISTED_derived(...)
#define LISTED_trait(...)
#define LISTED_memory(...)
#define LISTED_files(...)
#define LISTED_text(...)
#define LISTED_table(...)

#define CELLS_A(kind, ...) CELLS_##kind(__VA_ARGS__) CELLS_B
#define CELLS_B(kind, ...) CELLS_##kind(__VA_ARGS__) CELLS_A
#define CELLS_A_END
#define CELLS_B_END
#define CELLS_param(...)
#define CELLS_derived(...)
#define CELLS_trait(...)
#define CELLS_memory(cells) + (cells)
#define CELLS_files(...)
#define CELLS_text(...)
#define CELLS_table(...)

#define NOTED_A(kind, ...) NOTED_##kind(__VA_ARGS__) NOTED_B
#define NOTED_B(kind, ...) NOTED_##kind(__VA_ARGS__) NOTED_A
#define NOTED_A_END
#define NOTED_B_END
#define NOTED_param(...)
#define NOTED_derived(...)
#define NOTED_trait(...)
#define NOTED_memory(...)
#define NOTED_files(...) {__VA_ARGS__},
#define NOTED_text(...)
#define NOTED_table(...)

#define WORDED_A(kind, ...) WORDED_##kind(__VA_ARGS__) WORDED_B
#define WORDED_B(kind, ...) WORDED_##kind(__VA_ARGS__) WORDED_A
#define WORDED_A_END
#define WORDED_B_END
#define WORDED_param(...)
#define WORDED_derived(...)
#define WORDED_trait(...)
#define WORDED_memory(...)
#define WORDED_files(...)
#define WORDED_text(field, ...) {.name = #field, .fallback = __VA_ARGS__},
#define WORDED_table(...)

typedef void (*Prepare)(double *numbers, const double affine[6]);
typedef void (*Tabulate)(double *numbers, const char *const *texts, Table *table);

/* `noted_` begins with the notes of IN_FILES, or else with empty ones. `hook_` is a tentative
 * definition: it stays NULL unless a PREPARE follows, and so does `table_hook_`. */
#define DESCRIBE_VARIATION(id, items) \
    static const VariationParam listed_##id[] = {EACH_ITEM(LISTED, items){.name = ""}}; \
    static const FileNotes noted_##id[] = {EACH_ITEM(NOTED, items){.aliases = NULL}}; \
    _Static_assert(sizeof noted_##id <= 2 * sizeof(FileNotes), #id " has IN_FILES twice"); \
    static const VariationText worded_##id[] = {EACH_ITEM(WORDED, items){.name = NULL}}; \
    enum { \
        texts_##id = sizeof worded_##id / sizeof(VariationText) - 1, \
        cells_##id = 0 EACH_ITEM(CELLS, items), \
        count_##id = sizeof listed_##id / sizeof(VariationParam) - 1 \
    }; \
    _Static_assert((int)count_##id <= (int)VARIATION_MAX_PARAMS, #id " has too many parameters"); \
    _Static_assert((int)texts_##id <= (int)VARIATION_MAX_TEXTS, #id " has too many texts"); \
    static const Prepare hook_##id; \
    static const Tabulate table_hook_##id;

#define DESCRIBE_PREPARE(id) \
    KERNEL_FUNCTION void prepare_##id(params_##id *p, affine2 affine); \
    static void prepare_numbers_##id(double *numbers, const double m[6]) \
    { \
        params_##id p; \
        memcpy(&p, numbers, sizeof p); \
        prepare_##id(&p, (affine2){m[0], m[1], m[2], m[3], m[4], m[5]}); \
        memcpy(numbers, &p, sizeof p); \
    } \
    static const Prepare hook_##id = prepare_numbers_##id;

#define TABULATING
#define TABULATE(id) \
    static void tabulate_##id(params_##id *p, const char *const *texts, Table *table); \
    static void tabulate_numbers_##id(double *numbers, const char *const *texts, Table *table) \
    { \
        params_##id p; \
        memcpy(&p, numbers, sizeof p); \
        p.table_start = (double)table->count; \
        tabulate_##id(&p, texts, table); \
        p.table_size = (double)table->count - p.table_start; \
        memcpy(numbers, &p, sizeof p); \
    } \
    static const Tabulate table_hook_##id = tabulate_numbers_##id; \
    static void tabulate_##id(MAYBE_UNUSED params_##id *p, MAYBE_UNUSED const char *const *texts, \
                              Table *table)

#define REAL_IS_DOUBLE 1
#include "variations/all.h"
#include "kernel/java_random.h"

#define ROW(id, folder) \
    {.name = #id, \
     .family = #folder, \
     .params = listed_##id, \
     .param_count = count_##id, \
     .texts = worded_##id, \
     .text_count = texts_##id, \
     .constant_count = (sizeof(params_##id) / sizeof(double) + 3) / 4 * 4, \
     .memory_cells = cells_##id, \
     .traits = traits_##id, \
     .in_files = noted_##id, \
     .prepare = &hook_##id, \
     .tabulate = &table_hook_##id},

/* clang-format on */

/* Sorted by name, whatever the letter case. */
static const Variation VARIATIONS[] = {EACH_VARIATION(ROW)};

int variation_count(void)
{
    return (int)(sizeof VARIATIONS / sizeof VARIATIONS[0]);
}

const Variation *variation_at(int index)
{
    return &VARIATIONS[index];
}

int variation_index(const Variation *variation)
{
    return (int)(variation - VARIATIONS);
}

const Variation *variation_find(const char *name)
{
    int low = 0, high = variation_count();
    while (low < high) {
        int middle = (low + high) / 2;
        int order = strcasecmp(name, VARIATIONS[middle].name);
        if (order == 0)
            return &VARIATIONS[middle];
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return NULL;
}

int variation_find_param(const Variation *variation, const char *name)
{
    for (int i = 0; i < variation->param_count; i++)
        if (strcasecmp(name, variation->params[i].name) == 0)
            return i;
    return -1;
}

void variation_param_attribute(const Variation *variation, int param,
                               char attribute[VARIATION_NAME_SIZE])
{
    const VariationParam *described = &variation->params[param];
    if (*described->attribute)
        snprintf(attribute, VARIATION_NAME_SIZE, "%s", described->attribute);
    else
        snprintf(attribute, VARIATION_NAME_SIZE, "%s_%s", variation->name, described->name);
}

double variation_param_fallback(const Variation *variation, int param, Formulas formulas)
{
    const VariationParam *described = &variation->params[param];
    if (formulas == FORMULAS_FLAM3 && described->differs_in_flam3)
        return described->flam3_fallback;
    if (FORMULAS_INCLUDE((int)formulas, FORMULAS_APOPHYSIS) && described->differs_in_apophysis)
        return described->apophysis_fallback;
    if (ARE_JWILDFIRES((int)formulas) && described->differs_in_jwildfire)
        return described->jwildfire_fallback;
    return described->fallback;
}

double variation_param_drawn(const VariationParam *param, double seed)
{
    JavaRandom random = java_random((int32_t)fmin(fmax(seed, INT32_MIN), INT32_MAX));
    for (int i = 0; i < param->drawn.place; i++)
        java_unit(&random);
    return r_lerp(param->drawn.low, param->drawn.high, java_unit(&random));
}

static double value_in_jwildfire(const VariationParam *param, double value)
{
    if (param->jwildfire_low < param->jwildfire_high)
        value = fmin(fmax(value, param->jwildfire_low), param->jwildfire_high);
    if (param->truncated_by_jwildfire)
        return trunc(value);
    bool rounds = param->rounded_by_jwildfire || (param->whole && !param->real_in_jwildfire);
    return rounds ? round(value) : value;
}

static double value_in_use(const VariationParam *param, double value, Formulas formulas)
{
    if (ARE_JWILDFIRES((int)formulas))
        return value_in_jwildfire(param, value);
    return param->whole && formulas != FORMULAS_FLAM3 ? floor(value + 0.5) : value;
}

void variation_constants(const Variation *variation, double weight, const double *params,
                         Formulas formulas, const double affine[6], double *numbers)
{
    memset(numbers, 0, (size_t)variation->constant_count * sizeof *numbers);
    numbers[0] = weight;
    numbers[1] = formulas;
    for (int i = 0; i < variation->param_count; i++) {
        double value = value_in_use(&variation->params[i], params[i], formulas);
        double limit = variation->params[i].limit;
        numbers[2 + i] = limit > 0 ? fmin(value, limit) : value;
    }
    if (*variation->prepare)
        (*variation->prepare)(numbers, affine);
}
