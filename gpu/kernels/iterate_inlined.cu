/* `switch` in single precision, with the variations inlined. It is compiled for every flame but
 * JWildfire's, and again with PROVIDED as one of the smaller sets of needs in launch.h, which it
 * then runs faster.
 */
#define WITHOUT_JWILDFIRE
#include "kernels/table_dispatch.cuh"

static constexpr bool COMMON_ONLY = PROVIDED != FLAM3_NEEDS;

struct InlineSwitch {
    static constexpr bool IS_LARGE = !COMMON_ONLY;

    static __device__ __forceinline__ vec3 variation(uint32_t index, const real *parameters, vec3 v,
                                                     Walker &w)
    {
#define CASE(name, family)                                                       \
    case VARIATION_##name:                                                       \
        if constexpr (bool(COMMON_ONLY ? traits_##name & TRAIT_COMMON            \
                                       : !(traits_##name & TRAIT_OF_JWILDFIRE))) \
            return APPLY_AT(name, parameters, v, w);                             \
        break;

        switch (index) {
            EACH_VARIATION(CASE)
        }
        __builtin_unreachable();
    }
};

ITERATE_KERNEL(iterate_table, COMMON_ONLY)
{
    Team<TableDispatch<InlineSwitch, PROVIDED>>(launch).iterate();
}
