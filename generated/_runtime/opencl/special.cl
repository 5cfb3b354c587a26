// The error and gamma functions.

// From 1 up the polynomial is log(erfc(a)).
static inline real fg_erf(real x) {
    real a = fg_at_most(fg_magnitude(x), FG_PICK(4.0, 6.0));
    real t, r = fg_exp_reduce(fg_erf_tail_poly(a - R(1.0)), FG_BIAS, &t);
    real large = fma(-fg_exp_reduced(r), fg_two_to(t), R(1.0));
    return fg_signed(a < R(1.0) ? fma(fg_erf_poly(a * a), a, a) : large, x);
}

// erfcx(a) = (1/2 + q p) / (a + 1/2) with q = a / (a + 3); the residual corrects the quotient.
static inline real fg_erfcx_nonnegative(real a) {
    real t = R(1.0) / (a + R(0.5));
    a = fg_at_most(a, FG_PICK(0x1.fffffep127, 0x1.fffffffffffffp1023));
    real q = a / (a + R(3.0)), p = fg_erfcx_poly(q - R(0.5)), y = fma(q, p, R(0.5)) * t;
    return fma(fma(q, p, fma(-y, a, fma(y, R(-0.5), R(0.5)))), t, y);
}

// fg_exp_reduce of the unrounded product a b.
static inline real fg_exp_reduce_product(real a, real b, real offset, real *t) {
    *t = fma(a * b, FG_LOG2E, FG_ROUNDER + offset);
    real k = *t - (FG_ROUNDER + offset);
    return fma(k, -FG_LN2_LO, fma(a, b, k * -FG_LN2_HI));
}

static inline real fg_erfc(real x) {
    real a = fg_at_most(fg_magnitude(x), FG_PICK(11.5, 27.45));
    real t, r = fg_exp_reduce_product(a, -a, FG_BIAS + R(64.0), &t);
    real y = fg_erfcx_nonnegative(fg_magnitude(x)) * fg_exp_scaled_poly(r) * fg_two_to(t);
    return x < R(0.0) ? R(2.0) - y : y;
}

static inline real fg_erfcx(real x) {
    real y = fg_erfcx_nonnegative(fg_magnitude(x));
    if (ANY(x < R(0.0))) {
        real a = fg_at_least(x, FG_PICK(-9.39, -26.632));  // The result overflows here, but 2^k does not.
        real t, r = fg_exp_reduce_product(a, a, FG_BIAS, &t);
        y = x < R(0.0) ? fma(R(2.0) * fg_exp_reduced(r), fg_two_to(t), -y) : y;
    }
    return y;
}

// erfinv(x + low) given u = 1 - (x + low)^2, as a function of w = -log(u).
static inline real fg_erfinv_from(real x, real low, real u) {
    real w = -fg_log(u), p = fma(w, fg_erfinv_poly(w - R(3.0)), FG_ERFINV_SLOPE);
    real y = fma(x, p, fma(low, p, low)) + x;
    if (ANY(w > R(6.0))) {
        real s = sqrt(w), tail = fma(s, fg_erfinv_tail_poly(R(1.0) / sqrt(s) - R(0.4375)), s);
        y = w > R(6.0) ? fg_signed(u == R(0.0) ? FG_INF : tail, x) : y;
    }
    return y;
}

static inline real fg_erfinv(real x) {
    return fg_signed(fg_erfinv_from(fg_magnitude(x), R(0.0), fma(-x, x, R(1.0))), x);
}

static inline real fg_erfcinv(real c) {
    real x = R(1.0) - c;
    return fg_erfinv_from(x, R(1.0) - x - c, fma(-c, c, c + c));
}

// On [1, 3] the two zeros are factored out. Below, lgamma(x + 1) - log(x); above, Stirling's form.
static inline real fg_lgamma(real x) {
    real k, f = fg_split(x, &k) - R(1.0), tail = fg_log_tail(f, k), y = x;
    if (ANY(x < R(3.0))) {
        real z = x - (x < R(1.0) ? R(1.0) : R(2.0)), p = fg_lgamma_poly(z);
        y = x < R(1.0) ? fma(k, -FG_LN2_HI, fma(fma(x, x, -x), p, -tail) - f) : fma(z, z, z) * p;
        y = x > R(0.0) ? y + R(0.0) : x == R(0.0) ? FG_INF : FG_NAN;  // The sum makes lgamma(1) = +0.
    }
    if (ANY(x >= R(3.0))) {
        real t = R(1.0) / x, rest = fma(t, fg_lgamma_tail_poly(t * t), FG_STIRLING);
        real large = fma(x - R(0.5), fma(k, FG_LN2_HI, R(-1.0)) + (f + tail), rest);
        y = x >= R(3.0) ? (x < FG_INF ? large : x) : y;
    }
    return y;
}

// On [1, 3] the root is factored out. Below, digamma(x + 1) - 1 / x; above, the asymptotic form.
static inline real fg_digamma_nonnegative(real x) {
    real t = R(1.0) / x, y = x;
    if (ANY(x < R(3.0))) {
        real step = x < R(1.0) ? R(1.0) : R(0.0), p = fg_digamma_poly(x - (R(2.0) - step));
        y = fma(x - (FG_ROOT_HI - step), p, fma(-FG_ROOT_LO, p, x < R(1.0) ? -t : R(0.0)));
    }
    if (ANY(x >= R(3.0)))
        y = x >= R(3.0) ? fma(-t, fma(t, fg_digamma_tail_poly(t * t), R(0.5)), fg_log(x)) : y;
    return y;
}

// An unevaluated sum, which keeps the error of a power from growing with its exponent.
typedef struct { real high, low; } fg_pair;

static inline fg_pair fg_pair_product(fg_pair a, fg_pair b) {
    real high = a.high * b.high;
    return (fg_pair){high, fma(a.high, b.low, fma(a.low, b.high, fma(a.high, b.high, -high)))};
}

// (x / (x + k))^n for n >= 1.
static inline real fg_ratio_power(real x, real k, int n) {
    real t = R(1.0) / (x + k), q = x * t;
    fg_pair ratio = {q, fma(-q, k, fma(-q, x, x)) * t}, y = ratio;
    for (int bit = 30 - clz(n); bit >= 0; bit--) {
        y = fg_pair_product(y, y);
        if (n >> bit & 1) y = fg_pair_product(y, ratio);
    }
    return y.high + y.low;
}

// n! zeta(n + 1, x) for n >= 1 and x >= 0: a few terms and the Euler-Maclaurin remainder,
// all relative to (n - 1)! / x^n, whose exponent e is kept apart so that no step overflows.
static inline real fg_hurwitz(real x, int n) {
    const real bernoulli[] = FG_BERNOULLI;  // B(2j) / (2j)! from j = 1.
    const int orders = sizeof(bernoulli) / sizeof(real), terms = DOUBLE ? 9 : 4;
    real order = (real)((scalar)n), last = (real)((scalar)terms);

    real t = R(1.0) / (x + last), series = R(0.0), sum = R(0.0);
    for (int j = orders - 1; j >= 0; j--)
        series = fma(series, t * t * ((scalar)(n + 2 * j + 2) * (n + 2 * j + 3)), bernoulli[j]);
    series = fma(series * t, order + R(1.0), R(0.5)) * t * order;
    for (int k = terms - 1; k > 0; k--) sum += fg_ratio_power(x, (real)((scalar)k), n + 1);
    real remainder = fg_ratio_power(x, last, n), slope = order / x;
    sum = fma(slope, sum, remainder * series) + slope + remainder;

    real k, m = fg_split(x, &k), e = -k * order, q = R(1.0) / m;
    fg_pair inverse = {q, fma(-q, m, R(1.0)) * q}, lead = inverse;
    for (int j = 1; j < n; j++) {
        lead = fg_pair_product(fg_pair_product(lead, inverse), (fg_pair){(real)((scalar)j), R(0.0)});
        fg_bits exponent = fg_exponent(lead.high);
        lead = (fg_pair){fg_unscale(lead.high, exponent), lead.low * fg_unscale(R(1.0), exponent)};
        e += fg_unbias(exponent, FG_BIAS);
    }
    e = fg_at_most(fg_at_least(e, R(-2.0) * FG_BIAS), R(2.0) * FG_BIAS);
    real y = fg_scale(fma(lead.high, sum, lead.low * sum), e + (FG_ROUNDER + R(2.0) * FG_BIAS));
    return x < FG_PICK(0x1p-64, 0x1p-512) ? FG_INF : x == FG_INF ? R(0.0) : y;
}

static inline real fg_polygamma_nonnegative(real x, int n) {
    return n == 0 ? fg_digamma_nonnegative(x) : n & 1 ? fg_hurwitz(x, n) : -fg_hurwitz(x, n);
}

// With f = polygamma(n, .), a and b the distances to the poles below and above x < 0, and
// s = (-1)^(n + 1): f(x) = f(a) + s f(b) - s f(1 - x). For even n these terms cancel near the
// negative roots, where the error is small only next to them, and the poles have no sign.
static inline real fg_polygamma(real x, int n) {
    real y = fg_polygamma_nonnegative(x < R(0.0) ? R(1.0) - x : fg_magnitude(x), n);
    if (ANY(x < R(0.0))) {
        real pole = floor(x), a = x - pole, b = pole + R(1.0) - x;
        real below = fg_polygamma_nonnegative(a, n), above = fg_polygamma_nonnegative(b, n);
        real lost = x - (a + pole);  // a is rounded for -1/2 < x < 0.
        below *= R(1.0) - lost / a * (scalar)(n + 1);
        real poles = n & 1 ? below + above : a == b ? R(0.0) : below - above;
        poles = poles == poles ? poles : (a - b) * FG_INF;  // If both overflow, the nearer one decides.
        real reflected = fg_magnitude(poles) == FG_INF ? poles : n & 1 ? poles - y : poles + y;
        y = x < R(0.0) ? (a == R(0.0) ? (n & 1 ? FG_INF : FG_NAN) : reflected) : y;
    }
    return n & 1 ? y : fg_as_bits(x) == fg_as_bits(R(-0.0)) ? FG_INF : y;
}
