/* The weights and parameters of an xform's variations. */
#include "base/error.h"
#include "edit/number.h"
#include "edit/use_names.h"
#include "flame/limits.h"
#include "flame/xml/jwildfire_names.h"

#include <string.h>
#include <strings.h>

static const char PRIORITY[] = "_fx_priority";

static UseName name_of(const VariationUse *use, int repeat)
{
    return (UseName){use->variation, use->stage, repeat > 0};
}

/* As the reader gives it where a file says nothing. */
static int usual_priority(const Part *part, const VariationUse *use)
{
    bool is_main = use->stage == STAGE_POST && use->variation->in_files->is_main_in_jwildfire &&
                   ARE_JWILDFIRES((int)part_formulas(part));
    return is_main ? PRIORITY_MAIN : use_priority(use) - use->priority_shift;
}

/* Outside JWildfire, `flatten` comes after the others of its stage. */
static void keep_flatten_last(Xform *xform)
{
    VariationUse *last = &xform->uses[xform->use_count - 1], added = *last;
    VariationUse *flatten = xform_find_use(xform, variation_find("flatten"), added.stage);
    if (!flatten || added.variation == flatten->variation || xform_uses_before(xform, last) > 0)
        return;
    memmove(flatten + 1, flatten, (size_t)(last - flatten) * sizeof *last);
    *flatten = added;
}

static bool add_use(const Number *number, double weight, cuflame_error *error)
{
    const Part *part = &number->part;
    if (part->xform->use_count >= LIMIT_USES)
        return fail(error, CUFLAME_BAD_INPUT, "the xform is at the limit of %d variations",
                    LIMIT_USES);
    if (number->variation->text_count > 0 && number->variation->texts->holds_flame && !part->moved)
        return fail(error, CUFLAME_BAD_INPUT,
                    "it needs an inner flame, which only a file can give");
    VariationUse *use = xform_add_use(part->xform, number->variation, number->stage, weight);
    if (!use)
        return fail_out_of_memory(error);
    use->priority_shift = usual_priority(part, use) - use_priority(use);
    if (part->moved)
        memset(use->params, 0, sizeof use->params);
    if (!ARE_JWILDFIRES((int)part_formulas(part)))
        keep_flatten_last(part->xform);
    return true;
}

static Number weight_of(const Part *part, UseName name, VariationUse *use, const Spelling *spelt)
{
    Number number =
        number_new(part, CUFLAME_NUMBER_VARIATION, use ? use->weight : 0, 0, "%s", spelt->text);
    number.told.keeps_samples = part->moved != NULL;
    number.record = use ? &use->weight : NULL;
    number.item = use ? (int)(use - part->xform->uses) : 0;
    number.is_absent = !use;
    number.set = use ? number.set : add_use;
    number.variation = name.variation;
    number.stage = name.stage;
    return number;
}

/* Beyond it, the variation takes the nearer end. */
static Range useful_range(const VariationParam *param, Formulas formulas)
{
    bool is_clamped = ARE_JWILDFIRES((int)formulas) && param->jwildfire_low < param->jwildfire_high;
    Range range = is_clamped ? (Range){param->jwildfire_low, param->jwildfire_high}
                             : (Range){-HUGE_VAL, HUGE_VAL};
    return (Range){range.low, param->limit > 0 ? fmin(range.high, param->limit) : range.high};
}

static bool is_rounded(const VariationParam *param, Formulas formulas)
{
    if (!ARE_JWILDFIRES((int)formulas))
        return param->whole;
    return param->truncated_by_jwildfire || param->rounded_by_jwildfire ||
           (param->whole && !param->real_in_jwildfire);
}

static Number param_of(const Part *part, VariationUse *use, int repeat, const Spelling *spelt,
                       int param)
{
    Formulas formulas = part_formulas(part);
    const VariationParam *described = &use->variation->params[param];
    double value = use->params[param];
    double usual = part->moved ? 0 : variation_param_fallback(use->variation, param, formulas);
    Number number = number_new(part, CUFLAME_NUMBER_PARAMETER, value, usual, "%s",
                               spell_param(part, name_of(use, repeat), spelt, param).text);
    number.record = &use->params[param];
    number.takes_fractions = true;
    number.told.keeps_samples = part->moved != NULL;
    if (part->moved)
        return number;
    Range range = useful_range(described, formulas);
    number_bound(&number, (Range){fmin(range.low, fmin(value, usual)),
                                  fmax(range.high, fmax(value, usual))});
    number.told.whole = is_rounded(described, formulas);
    number.told.is_whole_elsewhere =
        described->rounded_by_apophysis || described->rounded_by_jwildfire;
    return number;
}

static bool set_priority(const Number *number, double value, cuflame_error *error)
{
    (void)error;
    VariationUse *use = number->record;
    use->priority_shift += (int)value - use_priority(use);
    return true;
}

static Number priority_of(const Part *part, VariationUse *use, const Spelling *spelt)
{
    Number number = number_new(part, CUFLAME_NUMBER_PARAMETER, use_priority(use),
                               usual_priority(part, use), "%s%s", spelt->text, PRIORITY);
    number_bound(&number, (Range){-PRIORITY_AROUND, PRIORITY_AROUND});
    number.told.whole = true;
    number.set = set_priority;
    number.record = use;
    return number;
}

static bool has_param(const Part *part, const VariationUse *use, int param)
{
    return !use->variation->params[param].only_in_jwildfire ||
           ARE_JWILDFIRES((int)part_formulas(part));
}

static bool list_use(const Part *part, VariationUse *use, Visitor visitor)
{
    int repeat = xform_uses_before(part->xform, use);
    Spelling spelt = spell_use(part, name_of(use, repeat), repeat);
    bool goes_on = offer(visitor, weight_of(part, name_of(use, repeat), use, &spelt));
    for (int i = 0; goes_on && i < use->variation->param_count; i++)
        goes_on =
            !has_param(part, use, i) || offer(visitor, param_of(part, use, repeat, &spelt, i));
    return goes_on && (use_priority(use) == usual_priority(part, use) ||
                       offer(visitor, priority_of(part, use, &spelt)));
}

static bool list_uses(const Part *part, Visitor visitor)
{
    for (int i = 0; part->xform && i < part->xform->use_count; i++)
        if (!list_use(part, &part->xform->uses[i], visitor))
            return false;
    return true;
}

static Finding find_weight(const Query *query, UseName name, int repeat, Number *number)
{
    const Part *part = query->part;
    if (repeat > 0 && !use_find(part->xform, name, repeat - 1))
        return query_refuse(query, "would skip a use: the xform has no %s",
                            spell_use(part, name, repeat - 1).text);
    Spelling spelt = spell_use(part, name, repeat);
    return found(number, weight_of(part, name, use_find(part->xform, name, repeat), &spelt));
}

/* -1 if it has none of that name. */
static int param_named(const Part *part, const char *name, UseName use, Strictness strictness)
{
    if (use.variation->param_count == 0)
        return -1;
    Spelling spelt = spell_use(part, use, 0);
    for (int i = 0; i < use.variation->param_count; i++)
        if (names_param(part, name, use, &spelt, i, strictness))
            return i;
    return -1;
}

/* Of the looser spellings, one may fit several uses. */
static Finding find_param(const Query *query, const PlainName *name, Strictness strictness,
                          Number *number)
{
    const Part *part = query->part;
    Finding finding = NUMBER_UNKNOWN;
    for (int i = 0; i < part->xform->use_count; i++) {
        VariationUse *use = &part->xform->uses[i];
        int param = param_named(part, name->text, name_of(use, name->repeat), strictness);
        if (param < 0 || xform_uses_before(part->xform, use) != name->repeat)
            continue;
        if (!has_param(part, use, param))
            return query_refuse(query, "is only in xforms with JWildfire's formulas");
        Spelling spelt = spell_use(part, name_of(use, name->repeat), name->repeat);
        Number match = param_of(part, use, name->repeat, &spelt, param);
        if (finding == NUMBER_FOUND)
            return query_refuse(query, "could be %s or %s", number->told.path, match.told.path);
        finding = found(number, match);
        if (strictness == TO_THE_LETTER)
            break;
    }
    return finding;
}

static Finding find_priority(const Query *query, PlainName name, Number *number)
{
    const Part *part = query->part;
    size_t length = strlen(name.text), tail = strlen(PRIORITY);
    if (length <= tail || strcasecmp(name.text + length - tail, PRIORITY) != 0)
        return NUMBER_UNKNOWN;
    name.text[length - tail] = '\0';
    VariationUse *use = use_find(part->xform, use_named(part, name.text), name.repeat);
    if (!use || !ARE_JWILDFIRES((int)part_formulas(part)))
        return query_refuse(query, "needs a use of %s under JWildfire's formulas", name.text);
    Spelling spelt = spell_use(part, name_of(use, name.repeat), name.repeat);
    return found(number, priority_of(part, use, &spelt));
}

static Finding refuse_stray_param(const Query *query, const PlainName *name)
{
    UseName owner = {.is_repeat = name->repeat > 0};
    const char *bare = names_after_stage(name->text, &owner.stage);
    for (int i = variation_count() - 1; i >= 0; i--) {
        owner.variation = variation_at(i);
        bool fits = param_named(query->part, name->text, owner, IN_ANY_CASE) >= 0;
        for (int param = 0; !fits && param < owner.variation->param_count; param++) {
            char attribute[VARIATION_NAME_SIZE];
            variation_param_attribute(owner.variation, param, attribute);
            fits = strcasecmp(bare, attribute) == 0;
        }
        if (fits)
            return query_refuse(query,
                                "is a parameter of a variation that the xform lacks: set its "
                                "weight, %.*s%s, first",
                                (int)(query->name - query->path), query->path,
                                spell_use(query->part, owner, name->repeat).text);
    }
    const char *reason = jwildfire_refusal(name->text);
    return reason ? query_refuse(query, "%s", reason) : NUMBER_UNKNOWN;
}

/* No parameter has a variation's name for its usual one. Of a looser spelling, as in a file, the
 * variation has the first claim. */
static Finding find_in_uses(const Query *query, Number *number)
{
    if (!query->part->xform)
        return NUMBER_UNKNOWN;
    const PlainName name = plain_name(query->name);
    Finding finding =
        strchr(name.text, '_') ? find_param(query, &name, TO_THE_LETTER, number) : NUMBER_UNKNOWN;
    UseName use = finding == NUMBER_UNKNOWN ? use_named(query->part, name.text) : (UseName){0};
    if (use.variation)
        return find_weight(query, use, name.repeat, number);
    for (Strictness how = TO_THE_LETTER; how <= AS_FILES_MAY && finding == NUMBER_UNKNOWN; how++)
        finding = find_param(query, &name, how, number);
    if (finding == NUMBER_UNKNOWN)
        finding = find_priority(query, name, number);
    return finding == NUMBER_UNKNOWN && query->error ? refuse_stray_param(query, &name) : finding;
}

const Source USE_NUMBERS = {find_in_uses, list_uses};
