#include "state/row_code.h"

#include "base/integers.h"

#include <math.h>

enum { ALPHA = 3, CHANNELS = 4, LONGEST_NUMBER = 10 };

size_t row_code_bound(uint32_t columns)
{
    /* Two divisors. A run's two counts take no more bytes than it has bins, plus one. */
    return 2 * (size_t)LONGEST_NUMBER + (size_t)columns * (CHANNELS * LONGEST_NUMBER + 2);
}

/* Exact division as a multiplication by the inverse modulo 2^64, which also shows whether a number
 * divides (Granlund and Montgomery). The value 0 divides only 0. */
typedef struct {
    uint64_t value, inverse, largest_quotient;
    int twos;
} Divisor;

static Divisor divisor_of(uint64_t value)
{
    if (value == 0)
        return (Divisor){.inverse = 1};
    int twos = __builtin_ctzll(value);
    uint64_t odd = value >> twos, inverse = odd;
    while (odd * inverse != 1)
        inverse *= 2 - odd * inverse;
    return (Divisor){value, inverse, UINT64_MAX / value, twos};
}

static uint64_t quotient(uint64_t number, const Divisor *divisor)
{
    uint64_t product = number * divisor->inverse;
    return product >> divisor->twos | product << (-divisor->twos & 63);
}

static uint64_t greatest_common_divisor(uint64_t a, uint64_t b)
{
    return b == 0 ? a : greatest_common_divisor(b, a % b);
}

static inline void make_divide(Divisor *divisor, uint64_t number)
{
    if (quotient(number, divisor) > divisor->largest_quotient)
        *divisor = divisor_of(greatest_common_divisor(divisor->value, number));
}

static inline bool is_empty(const Bin *bin)
{
    return (bin->sums[0] | bin->sums[1] | bin->sums[2] | bin->sums[3]) == 0;
}

static inline uint8_t *put_number(uint8_t *at, uint64_t number)
{
    for (; number >= 0x80; number >>= 7)
        *at++ = (uint8_t)(number | 0x80);
    *at = (uint8_t)number;
    return at + 1;
}

static uint32_t run_length(const Bin *bins, uint32_t count, bool empty)
{
    uint32_t length = 0;
    while (length < count && is_empty(&bins[length]) == empty)
        length++;
    return length;
}

/* Opaque hits make the alphas multiples of one hit, so that they are stored as plain counts. */
size_t row_encode(const Bin *bins, uint32_t columns, uint8_t *bytes)
{
    Divisor color = divisor_of(0), alpha = divisor_of(0);
    for (uint32_t x = 0; x < columns; x++) {
        for (int channel = 0; channel < ALPHA; channel++)
            make_divide(&color, bins[x].sums[channel]);
        make_divide(&alpha, bins[x].sums[ALPHA]);
    }
    uint8_t *at = put_number(put_number(bytes, color.value), alpha.value);
    for (uint32_t x = 0; x < columns;) {
        uint32_t empty = run_length(bins + x, columns - x, true);
        x += empty;
        uint32_t filled = run_length(bins + x, columns - x, false);
        at = put_number(put_number(at, empty), filled);
        for (; filled > 0; filled--, x++) {
            for (int channel = 0; channel < ALPHA; channel++)
                at = put_number(at, quotient(bins[x].sums[channel], &color));
            at = put_number(at, quotient(bins[x].sums[ALPHA], &alpha));
        }
    }
    return (size_t)(at - bytes);
}

typedef struct {
    const uint8_t *at, *end;
    bool broken;
} Numbers;

static inline uint64_t take_number(Numbers *numbers)
{
    uint64_t number = 0;
    for (int shift = 0; shift < 64 && numbers->at < numbers->end; shift += 7) {
        uint8_t byte = *numbers->at++;
        number |= (uint64_t)(byte & 0x7f) << shift;
        if (byte < 0x80)
            return number;
    }
    numbers->broken = true;
    return 0;
}

static inline uint64_t rescaled(uint64_t sum, double scale)
{
    return scale == 1 ? sum : (uint64_t)fmin(round((double)sum * scale), 0x1.fp63);
}

static inline uint64_t joined(uint64_t there, uint64_t stored, RowMapping mapping)
{
    if (mapping.joining == JOIN_BY_SUM)
        return there + rescaled(stored, mapping.scale);
    if (mapping.joining == JOIN_BY_MAXIMUM)
        return most(there, stored);
    return most(there >> 32, stored >> 32) << 32 | most(there & UINT32_MAX, stored & UINT32_MAX);
}

bool row_decode_and_add(const uint8_t *bytes, size_t size, RowMapping mapping, Bin *bins)
{
    Numbers numbers = {bytes, bytes + size, false};
    uint64_t color = take_number(&numbers), alpha = take_number(&numbers);
    int64_t shift = ((int64_t)mapping.columns - mapping.stored_columns) / 2;
    for (uint64_t x = 0; x < mapping.stored_columns;) {
        uint64_t empty = take_number(&numbers), filled = take_number(&numbers);
        uint64_t left = mapping.stored_columns - x;
        if (numbers.broken || empty > left || filled > left - empty)
            return false;
        for (x += empty; filled > 0; filled--, x++) {
            uint64_t place = x + (uint64_t)shift; /* wraps to a huge one on the left */
            for (int channel = 0; channel < CHANNELS; channel++) {
                uint64_t sum = take_number(&numbers) * (channel == ALPHA ? alpha : color);
                if (place < mapping.columns)
                    bins[place].sums[channel] = joined(bins[place].sums[channel], sum, mapping);
            }
        }
    }
    return !numbers.broken && numbers.at == numbers.end;
}
