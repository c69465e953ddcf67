/* Each variation as a function of its own, reached by a pointer. In double this serves `switch` as
 * well, where a second kernel would run no faster and take as long again to build. For the build's
 * sake, too, the long functions of the maths library are called.
 *
 * With WITHOUT_JWILDFIRE it makes a smaller kernel, which is quicker to load and to run. */
#if REAL_IS_DOUBLE
#define LIBM_LONG(name) called_##name
#define CALLED(name)                                                                          \
    template <class... Reals> static __device__ __noinline__ double called_##name(Reals... x) \
    {                                                                                         \
        return name((double)x...);                                                            \
    }
#define EACH_LONG_FUNCTION(X) \
    X(sin)                    \
    X(cos)                    \
    X(tan) X(asin) X(acos) X(atan) X(atan2) X(exp) X(log) X(pow) X(sinh) X(cosh) X(tanh) X(fmod)
EACH_LONG_FUNCTION(CALLED)
#endif

#include "kernels/table_dispatch.cuh"

#ifdef WITHOUT_JWILDFIRE
static constexpr uint32_t PROVIDED = FLAM3_NEEDS, TRAITS_LEFT_OUT = TRAIT_OF_JWILDFIRE;
#else
static constexpr uint32_t PROVIDED = ALL_NEEDS, TRAITS_LEFT_OUT = 0;
#endif

#define DEFINE_CALL(name, family)                                                              \
    static __device__ __noinline__ vec3 call_##name(const real *parameters, vec3 v, Walker &w) \
    {                                                                                          \
        __builtin_assume(__isGlobal(parameters));                                              \
        if constexpr (traits_##name & TRAITS_LEFT_OUT)                                         \
            return v;                                                                          \
        else                                                                                   \
            return APPLY_AT(name, parameters, v, w);                                           \
    }
EACH_VARIATION(DEFINE_CALL)

#define POINTER(name, family) call_##name,
static __device__ vec3 (*const CALLS[])(const real *, vec3, Walker &) = {EACH_VARIATION(POINTER)};

struct ByPointer {
    static constexpr bool IS_LARGE = false;

    static __device__ vec3 variation(uint32_t index, const real *parameters, vec3 v, Walker &w)
    {
        return CALLS[index](parameters, v, w);
    }
};

ITERATE_KERNEL(iterate_table, false)
{
    Team<TableDispatch<ByPointer, PROVIDED>>(launch).iterate();
}
