/* `switch` and `pointer` for every flame; compiled once in each precision. Each variation is a
 * function of its own, which both modes share and which keeps the build short. */
#include "kernels/table_dispatch.cuh"

/* By value both ways, so that it stays in registers. */
struct Call {
    vec3 v;
    Walker w;
};

#define DEFINE_CALL(name, family)                                                      \
    static __device__ __noinline__ Call call_##name(const real *parameters, Call call) \
    {                                                                                  \
        call.v = APPLY_AT(name, parameters, call.v, call.w);                           \
        return call;                                                                   \
    }
EACH_VARIATION(DEFINE_CALL)

KERNEL_FUNCTION Call call_by_switch(uint32_t index, const real *parameters, Call call)
{
#define CASE(name, family) \
    case VARIATION_##name: \
        return call_##name(parameters, call);

    switch (index) {
        EACH_VARIATION(CASE)
    }
    __builtin_unreachable();
}

#define POINTER(name, family) call_##name,
static __device__ Call (*const CALLS[])(const real *, Call) = {EACH_VARIATION(POINTER)};

template <bool BY_POINTER> struct Called {
    static __device__ __forceinline__ vec3 variation(uint32_t index, const real *parameters, vec3 v,
                                                     Walker &w)
    {
        Call call = BY_POINTER ? CALLS[index](parameters, {v, w})
                               : call_by_switch(index, parameters, {v, w});
        w.random = call.w.random;
        w.color = call.w.color;
        w.sum = call.w.sum;
        w.input = call.w.input;
        return call.v;
    }
};

ITERATE_KERNEL(iterate_switch)
{
    Team<TableDispatch<Called<false>>>(launch).iterate();
}

ITERATE_KERNEL(iterate_pointer)
{
    Team<TableDispatch<Called<true>>>(launch).iterate();
}
