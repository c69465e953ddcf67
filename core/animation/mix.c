#include "animation/mix.h"

#include "base/doubles.h"

Mix mix_at(int count, double progress)
{
    double t = progress, u = 1 - progress;
    int later = t > 0.5;
    if (count == 1)
        return (Mix){count, {1}, 0, t};
    if (count == 2)
        return (Mix){count, {u, t}, later, t};
    return (Mix){
        count,
        {-t * u * u / 2, u + t * u * (1 - 1.5 * t), t + t * u * (1 - 1.5 * u), -t * t * u / 2},
        1 + later,
        t};
}

double ease(double progress)
{
    double t = clamp(progress, 0, 1);
    return t * t * (3 - 2 * t);
}

double lerp_in_ratio(double from, double to, double share)
{
    if (from == to || from <= 0 || to <= 0)
        return lerp(from, to, share);
    return pow(from, 1 - share) * pow(to, share);
}

double mix_numbers(const Mix *mix, const double *values)
{
    double base = values[mix->leader], sum = base;
    for (int k = 0; k < mix->count; k++)
        sum += mix->shares[k] * (values[k] - base);
    return sum;
}

double mix_within(const Mix *mix, const double *values, double low, double high)
{
    for (int k = 0; k < mix->count; k++) {
        low = values[k] < low ? values[k] : low;
        high = values[k] > high ? values[k] : high;
    }
    double mixed = mix_numbers(mix, values);
    return mixed < low ? low : mixed > high ? high : mixed;
}

double mix_between(const Mix *mix, const double *values)
{
    return mix_within(mix, values, values[0], values[0]);
}

double mix_positive(const Mix *mix, const double *values)
{
    double least = values[0];
    for (int k = 1; k < mix->count; k++)
        least = fmin(least, values[k]);
    return mix_within(mix, values, least / 16, HUGE_VAL);
}
