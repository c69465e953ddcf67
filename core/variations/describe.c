/* The public view of the variation table. */
#include "cuflame.h"
#include "variations/table.h"

_Static_assert(sizeof((cuflame_parameter_info){0}.attribute) == VARIATION_NAME_SIZE,
               "an attribute's name must fit");

static const Variation *variation_or_null(int index)
{
    return index >= 0 && index < variation_count() ? variation_at(index) : NULL;
}

bool cuflame_variation_describe(int variation, cuflame_variation_info *info)
{
    const Variation *found = variation_or_null(variation);
    if (found)
        *info = (cuflame_variation_info){found->name, found->family, found->param_count};
    return found;
}

bool cuflame_parameter_describe(int variation, int parameter, cuflame_parameter_info *info)
{
    const Variation *found = variation_or_null(variation);
    if (!found || parameter < 0 || parameter >= found->param_count)
        return false;
    *info = (cuflame_parameter_info){.default_value = found->params[parameter].fallback,
                                     .whole = found->params[parameter].whole};
    variation_param_attribute(found, parameter, info->attribute);
    return true;
}
