// Exponentials and logarithms from arithmetic, bit operations and selects alone.
#if DOUBLE
#define FG_PICK(single, wide) R(wide)
#define FG_FRACTION_BITS 52
#else
#define FG_PICK(single, wide) R(single)
#define FG_FRACTION_BITS 23
#endif
#define FG_BIAS FG_PICK(127.0, 1023.0)
#define FG_INF ((real)(INFINITY))
#define FG_NAN ((real)(NAN))
// Adding this rounds to an integer and leaves that integer in the low bits.
#define FG_ROUNDER FG_PICK(0x1.8p23, 0x1.8p52)

// Both bounds keep a NaN in x.
static inline real fg_at_least(real x, real bound) { return x < bound ? bound : x; }
static inline real fg_at_most(real x, real bound) { return x > bound ? bound : x; }
static inline real fg_magnitude(real x) { return as_real(fg_as_bits(x) & ~fg_as_bits(R(-0.0))); }
// y, which is positive or has that sign already, with the sign of x.
static inline real fg_signed(real y, real x) {
    return as_real(fg_as_bits(y) | (fg_as_bits(x) & fg_as_bits(R(-0.0))));
}

// 2^k from t = FG_ROUNDER + FG_BIAS + k.
static inline real fg_two_to(real t) { return as_real(fg_as_bits(t) << FG_FRACTION_BITS); }

// y 2^k from t = FG_ROUNDER + 2 FG_BIAS + k. Two factors reach both overflow and the denormals.
static inline real fg_scale(real y, real t) {
    fg_bits all_of = fg_as_bits(t), half_of = all_of >> 1;
    return y * as_real(half_of << FG_FRACTION_BITS) * as_real((all_of - half_of) << FG_FRACTION_BITS);
}

// Returns r in x = k log(2) + r, |r| <= log(2) / 2, and sets t = FG_ROUNDER + offset + k.
static inline real fg_exp_reduce(real x, real offset, real *t) {
    *t = fma(x, FG_LOG2E, FG_ROUNDER + offset);
    real k = *t - (FG_ROUNDER + offset);
    return fma(k, -FG_LN2_LO, fma(k, -FG_LN2_HI, x));
}

static inline real fg_exp_reduced(real r) { return fma(fma(fg_exp_poly(r), r, R(1.0)), r, R(1.0)); }

static inline real fg_exp(real x) {
    real t, r;
    if (RARELY(!ALL(fg_magnitude(x) < FG_PICK(87.0, 708.0)))) {
        r = fg_exp_reduce(fg_at_most(fg_at_least(x, FG_PICK(-176.0, -1418.0)), FG_PICK(89.0, 710.0)), FG_BIAS + FG_BIAS, &t);
        return fg_scale(fg_exp_reduced(r), t);
    }
    r = fg_exp_reduce(x, FG_BIAS, &t);
    return fg_exp_reduced(r) * fg_two_to(t);
}

// The scaled polynomial is 2^-64 exp(r), so one factor 2^(k + 64) reaches the denormals.
// At the lower bound that factor is zero, which spares -inf a slow underflow.
static inline real fg_exp_nonpositive(real x) {
    real t, r = fg_exp_reduce(fg_at_least(x, FG_PICK(-132.4, -753.5)), FG_BIAS + R(64.0), &t);
    return fg_exp_scaled_poly(r) * fg_two_to(t);
}

// With h = 2^(k - 1), which cannot overflow: expm1(x) / 2 = (h - 1/2) + h head + h tail.
static inline real fg_expm1(real x) {
    real a = fg_at_most(fg_at_least(x, R(-40.0)), FG_PICK(89.0, 710.0));
    real shift = FG_ROUNDER + FG_BIAS - R(1.0), t = fma(a, FG_LOG2E, shift), k = t - shift, h = fg_two_to(t);
    real head = fma(k, -FG_LN2_HI, a), low = k * -FG_LN2_LO, r = head + low;
    real tail = fma(r * r, fg_expm1_poly(r), low);
    real y = fma(h, tail, fma(h, head, h - R(0.5)));
    return fg_magnitude(x) < R(0x1p-60) ? x : y + y;
}

// The biased exponent of 2^k in x = 2^k m, 3/4 <= m < 3/2, for a positive normal x.
static inline fg_bits fg_exponent(real x) {
    return (fg_as_bits(x) + (fg_as_bits(R(1.0)) - fg_as_bits(R(0.75)))) >> FG_FRACTION_BITS;
}
static inline real fg_unbias(fg_bits exponent, real bias) {
    return as_real(exponent | fg_as_bits(FG_ROUNDER)) - (FG_ROUNDER + bias);
}
// x 2^-k for the biased exponent of 2^k.
static inline real fg_unscale(real x, fg_bits exponent) {
    return as_real(fg_as_bits(x) + fg_as_bits(R(1.0)) - (exponent << FG_FRACTION_BITS));
}

// Returns m and sets k in x = 2^k m, 3/4 <= m < 3/2, for a positive finite x.
static inline real fg_split(real x, real *k) {
    mask denormal = x < TINY;
    x = denormal ? x * R(0x1p64) : x;
    fg_bits exponent = fg_exponent(x);
    *k = fg_unbias(exponent, denormal ? FG_BIAS + R(64.0) : FG_BIAS);
    return fg_unscale(x, exponent);
}

// log(2^k (1 + f)) = k FG_LN2_HI + f + fg_log_tail(f, k).
static inline real fg_log_tail(real f, real k) { return fma(f * f, fg_log_poly(f), k * FG_LN2_LO); }
static inline real fg_log_reduced(real f, real k) { return fma(k, FG_LN2_HI, f + fg_log_tail(f, k)); }

static inline mask fg_is_positive_and_normal(real x) {
    return fg_as_bits(x) - fg_as_bits(TINY) < fg_as_bits(FG_INF) - fg_as_bits(TINY);
}

static inline real fg_log(real x) {
    if (RARELY(!ALL(fg_is_positive_and_normal(x)))) {
        real k, f = fg_split(x, &k) - R(1.0);
        real y = x < FG_INF ? fg_log_reduced(f, k) : x;
        return x > R(0.0) ? y : x == R(0.0) ? -FG_INF : FG_NAN;
    }
    fg_bits exponent = fg_exponent(x);
    return fg_log_reduced(fg_unscale(x, exponent) - R(1.0), fg_unbias(exponent, FG_BIAS));
}

// 1 + x only chooses k: f = x 2^-k + (2^-k - 1) is exact. 4 2^-k stays normal for every k.
static inline real fg_log1p(real x) {
    fg_bits exponent = fg_exponent(x + R(1.0));
    real f = fg_unscale(x, exponent) + fma(fg_unscale(R(4.0), exponent), R(0.25), R(-1.0));
    real y = fg_signed(fg_log_reduced(f, fg_unbias(exponent, FG_BIAS)), x);
    if (RARELY(!ALL(fg_is_positive_and_normal(x + R(1.0)))))
        return x > R(-1.0) ? (x < FG_INF ? y : x) : x == R(-1.0) ? -FG_INF : FG_NAN;
    return y;
}

static inline real fg_log1p_unit(real x) { return fma(x * fg_log1p_unit_poly(x), x, x); }

// Its slope takes the same exponential.
static inline real fg_tanh(real x) {
    real a = fg_magnitude(x), s = a * a, e = fg_exp_nonpositive(R(-2.0) * a);
    return fg_signed(a < R(0.875) ? fma(s * fg_tanh_poly(s), a, a) : fma(e / (R(1.0) + e), R(-2.0), R(1.0)), x);
}
