/* Single-precision maths without calls or branches, good to a few units in the last place of the
 * argument. A GPU has instructions for sine, cosine, exp2 and log2; the CPU gets polynomials that
 * its compiler can vectorise. Part of real.h. */
#pragma once

#ifdef __CUDACC__

#define r_sin __sinf
#define r_cos __cosf
#define r_exp2 exp2f
#define r_log2 __log2f

#else

/* sin(2 pi t) for |t| <= 1/4, by its Taylor series. */
KERNEL_FUNCTION float sine_of_turns(float t)
{
    float s = t * t;
    float tail = -76.70585975f + s * (42.05869394f + s * -15.09464258f);
    return t * (TAU + s * (-41.34170224f + s * (81.60524928f + s * tail)));
}

/* The angle in turns, within [-1/2, 1/2] however large it is. */
KERNEL_FUNCTION float principal_turns(float angle)
{
    float turns = angle * (1 / TAU);
    return turns - r_rint(turns);
}

KERNEL_FUNCTION float r_exp2(float x)
{
    /* The two ends of the range are the bit patterns of zero and of infinity. */
    float bounded = r_clamp(x, -127, 128);
    float whole = r_rint(bounded);
    float t = (bounded - whole) * LN2;
    float tail = 1.0f / 24 + t * (1.0f / 120 + t * (1.0f / 720));
    float series = 1 + t * (1 + t * (0.5f + t * (1.0f / 6 + t * tail)));
    float power = series * float_from_bits((uint32_t)((int32_t)whole + 127) << 23);
    return x == x ? power : x;
}

KERNEL_FUNCTION float r_log2(float x)
{
    /* x = mantissa * 2^exponent, with the mantissa between sqrt(1/2) and sqrt(2). */
    uint32_t bits = float_to_bits(x);
    int32_t exponent = (int32_t)(bits - 0x3f3504f3u) >> 23;
    float mantissa = float_from_bits(bits - ((uint32_t)exponent << 23));
    float t = (mantissa - 1) / (mantissa + 1);
    float s = t * t;
    float series = 2 / LN2 * t * (1 + s * (1.0f / 3 + s * (0.2f + s * (1.0f / 7))));
    float finite = x < __builtin_inff() ? (float)exponent + series : x;
    float outside = x == 0 ? -__builtin_inff() : __builtin_nanf("");
    return x > 0 ? finite : outside;
}

#endif

/* The polynomial is Abramowitz and Stegun's 4.4.49. */
KERNEL_FUNCTION float r_atan2(float y, float x)
{
    bool steep = r_abs(y) > r_abs(x);
    float rise = steep ? r_abs(x) : r_abs(y);
    float run = steep ? r_abs(y) : r_abs(x);
    float t = rise / (run == 0 ? 1 : run);
    float s = t * t;
    float tail = -0.0752896400f + s * (0.0429096138f + s * (-0.0161657367f + s * 0.0028662257f));
    float middle = 0.1999355085f + s * (-0.1420889944f + s * (0.1065626393f + s * tail));
    float octant = t + t * s * (-0.3333314528f + s * middle);
    float quadrant = steep ? PI / 2 - octant : octant;
    return r_copysign(x < 0 ? PI - quadrant : quadrant, y);
}

/* sinh(x) / x by its Taylor series, for s = x^2 < 1/16. */
KERNEL_FUNCTION float sinh_series(float s)
{
    return 1 + s * (1.0f / 6 + s * (1.0f / 120));
}

KERNEL_FUNCTION float r_fmod(float x, float divisor)
{
    return x - divisor * r_trunc(x / divisor);
}
