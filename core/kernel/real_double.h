/* Double-precision maths without calls or branches, for a CPU's vector loops. It is good to a few
 * units in the last place of the argument, and needs a fused multiply-add. The polynomials
 * interpolate their functions at Chebyshev's nodes. Part of real.h. */
#pragma once

typedef union {
    double value;
    uint64_t bits;
} DoubleBits;

/* Added to a small whole number, it leaves that in the lowest bits. */
#define UNIT_IN_LAST_PLACE 0x1p52

/* The terms start with the constant one. */
#define POLYNOMIAL(x, ...) \
    horner(x, (const double[]){__VA_ARGS__}, sizeof((const double[]){__VA_ARGS__}) / sizeof(double))

KERNEL_FUNCTION double horner(double x, const double *terms, uint64_t count)
{
    double sum = terms[count - 1];
#pragma GCC unroll 16
    for (uint64_t i = count - 1; i > 0; i--)
        sum = __builtin_fma(sum, x, terms[i - 1]);
    return sum;
}

/* sin(2 pi t) for |t| <= 1/4. */
KERNEL_FUNCTION double sine_of_turns(double t)
{
    return t * POLYNOMIAL(t * t, 6.283185307179586, -41.341702240399755, 81.60524927607362,
                          -76.70585975282492, 42.058693925428685, -15.0946416761179,
                          3.8199280942271643, -0.7177337921413454, 0.10089695501646812);
}

/* The angle in turns, within [-1/2, 1/2]. Some variations hash with the sine of a huge number, so
 * it takes 1 / (2 pi) to twice a double's digits. */
KERNEL_FUNCTION double principal_turns(double angle)
{
    const double high = 0x1.45f306dc9c883p-3, low = -0x1.6b01ec5417056p-57;
    double turns = __builtin_fma(angle, low, __builtin_fma(angle, high, -r_rint(angle * high)));
    return turns - r_rint(turns);
}

/* For a whole exponent that a double can have. */
KERNEL_FUNCTION double power_of_two(double exponent)
{
    DoubleBits biased = {exponent + (1023 + UNIT_IN_LAST_PLACE)};
    return (DoubleBits){.bits = biased.bits << 52}.value;
}

KERNEL_FUNCTION double r_exp2(double x)
{
    double bounded = r_clamp(x, -1100, 1100), whole = r_rint(bounded), t = bounded - whole;
    double series = POLYNOMIAL(t, 1, 0.6931471805599453, 0.24022650695910097, 0.0555041086648216,
                               0.009618129107606888, 0.0013333558146416936, 0.0001540353044173605,
                               1.525273382983612e-05, 1.321544258792169e-06, 1.0178062445845774e-07,
                               7.072585949269223e-09, 4.4549605981865186e-10);
    /* In two factors, so that it overflows and underflows as a product does. */
    double half = r_rint(0.5 * whole);
    double power = series * power_of_two(half) * power_of_two(whole - half);
    return x == x ? power : x;
}

KERNEL_FUNCTION double r_log2(double x)
{
    /* x = mantissa * 2^exponent, with the mantissa between sqrt(1/2) and sqrt(2). */
    const DoubleBits one = {1}, lowest = {SQRT2 / 2}, last_place = {UNIT_IN_LAST_PLACE};
    bool is_subnormal = x < 0x1p-1022;
    DoubleBits normal = {x * (is_subnormal ? 0x1p64 : 1)};
    uint64_t biased = (normal.bits + (one.bits - lowest.bits)) >> 52;
    double mantissa = (DoubleBits){.bits = normal.bits + one.bits - (biased << 52)}.value;
    double bias = UNIT_IN_LAST_PLACE + (is_subnormal ? 1023.0 + 64 : 1023.0);
    double exponent = (DoubleBits){.bits = last_place.bits | biased}.value - bias;
    double t = (mantissa - 1) / (mantissa + 1);
    double series = t * POLYNOMIAL(t * t, 2.8853900817779268, 0.9617966939259898,
                                   0.5770780163455203, 0.4121985858409005, 0.32059853491395984,
                                   0.262334352504183, 0.2209130842311768, 0.2136589569431927);
    double finite = x < __builtin_inf() ? exponent + series : x;
    double outside = x == 0 ? -__builtin_inf() : __builtin_nan("");
    return x > 0 ? finite : outside;
}

KERNEL_FUNCTION double r_atan2(double y, double x)
{
    bool steep = r_abs(y) > r_abs(x);
    double rise = steep ? r_abs(x) : r_abs(y);
    double run = steep ? r_abs(y) : r_abs(x);
    /* An angle in the upper half of the octant is measured from the diagonal. */
    bool is_upper = rise > (SQRT2 - 1) * run;
    double across = is_upper ? rise - run : rise, along = is_upper ? rise + run : run;
    double t = across / (along == 0 ? 1 : along);
    double series =
        t * POLYNOMIAL(t * t, 1, -0.3333333333333333, 0.1999999999999552, -0.14285714284666542,
                       0.11111111015256361, -0.09090904578123903, 0.07692183190826087,
                       -0.06664511447381948, 0.05858148912802209, -0.05085449737940256,
                       0.039231658295587106, -0.019176887119062166);
    double octant = series + (is_upper ? PI / 4 : 0);
    double quadrant = steep ? PI / 2 - octant : octant;
    return r_copysign(r_copysign(1, x) < 0 ? PI - quadrant : quadrant, y);
}

/* sinh(x) / x by its Taylor series, for s = x^2 < 1/16. */
KERNEL_FUNCTION double sinh_series(double s)
{
    return POLYNOMIAL(s, 1, 1.0 / 6, 1.0 / 120, 1.0 / 5040, 1.0 / 362880, 1.0 / 39916800);
}

/* Exact, as hashes need it, for quotients up to 2^104: each round takes off 52 bits. */
KERNEL_FUNCTION double r_fmod(double x, double divisor)
{
    double size = r_abs(divisor), rest = r_abs(x);
    rest = __builtin_fma(-r_floor(rest / size), size, rest);
    rest = __builtin_fma(-r_floor(rest / size), size, rest);
    return r_copysign(rest + (rest < 0 ? size : 0), x);
}
