// Double-word arithmetic with a bound on the error, for the elements that cancel too far for float64.
// Functions keep about 80 bits. What leaves the float range or stays uncertain ends as NaN, which the host mends.
typedef struct { real hi, lo, error; } ball;
typedef struct { mask holds, is_unsure; } verdict;

#define FG_CALLED static __attribute__((noinline)) ball
#define FG_FLOOR R(0x1p-1000)  // more than any underflow loses
#define ball_constant(hi, lo) ((ball){R(hi), R(lo), fg_magnitude(R(hi)) * R(0x1p-105)})
#define BALL_LN2 ball_constant(0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56)
#define BALL_PI ball_constant(0x1.921fb54442d18p1, 0x1.1a62633145c07p-53)
#define BALL(x) ball_of((real)((scalar)(x)))
#define BALL_ONCE(slot, needs, v) (((needs) & ~fixed) ? ((ball *)memo)[slot] = (v) : ((ball *)memo)[slot])

static inline ball ball_of(real x) { return (ball){x, R(0.0), R(0.0)}; }
static inline ball ball_blurred(ball x, real error) { return (ball){x.hi, x.lo, x.error + error}; }
static inline ball ball_scaled(ball x, real two_to) { return (ball){x.hi * two_to, x.lo * two_to, x.error * two_to + FG_FLOOR}; }
static inline ball ball_either(mask m, ball a, ball b) { return (ball){m ? a.hi : b.hi, m ? a.lo : b.lo, m ? a.error : b.error}; }

static inline real ball_rounded(ball x) {
    real allowed = sizeof(stored) == 8 ? fg_magnitude(x.hi) * R(0x1p-54) : fma(fg_magnitude(x.hi), R(0x1p-26), R(0x1p-160));
    return x.error <= allowed ? x.hi + x.lo : FG_NAN;
}

// Arithmetic.

static inline ball ball_sum(real a, real b, real error) {
    real hi = a + b, taken = hi - a;
    return (ball){hi, (a - (hi - taken)) + (b - taken), error};
}

static inline ball ball_negative(ball x) { return (ball){-x.hi, -x.lo, x.error}; }

static inline ball ball_plus(ball a, ball b) {
    ball head = ball_sum(a.hi, b.hi, a.error + b.error);
    real low = fg_magnitude(a.lo) + fg_magnitude(b.lo);
    real rounding = fma(low, R(0x1p-52), fg_at_most(fg_magnitude(head.lo) * R(0x1p-52), low));
    return ball_sum(head.hi, head.lo + (a.lo + b.lo), head.error + rounding);
}

static inline ball ball_minus(ball a, ball b) { return ball_plus(a, ball_negative(b)); }

static inline ball ball_times(ball a, ball b) {
    real head = a.hi * b.hi, rest = fma(a.hi, b.lo, fma(a.lo, b.hi, fma(a.hi, b.hi, -head)));
    real error = fma(fg_magnitude(head), R(0x1p-102), FG_FLOOR);
    return ball_sum(head, rest, fma(a.error, fg_magnitude(b.hi), fma(b.error, fg_magnitude(a.hi) + a.error, error)));
}

static inline ball ball_divide(ball a, ball b) {
    real q = a.hi / b.hi, rest = fma(-q, b.lo, fma(-q, b.hi, a.hi) + a.lo) / b.hi;
    real carried = fma(fg_magnitude(q), b.error, a.error + FG_FLOOR) / fg_at_least(fg_magnitude(b.hi) - b.error, R(0.0));
    return ball_sum(q, rest, carried + fma(fg_magnitude(q), R(0x1p-101), FG_FLOOR));
}

static inline ball ball_sqrt(ball x) {
    real y = sqrt(x.hi), error = fma(y, R(0x1p-102), (x.error + FG_FLOOR) / sqrt(x.hi - x.error));
    return ball_sum(y, (fma(-y, y, x.hi) + x.lo) / (y + y), error);
}

static inline ball ball_square(ball x) { return ball_times(x, x); }
static inline ball ball_absolute(ball x) { return ball_either(x.hi < R(0.0), ball_negative(x), x); }
static inline ball ball_half(ball x) { return ball_scaled(x, R(0.5)); }
#define ball_weighted ball_times

// Conditions and choices.

static inline real ball_gap(ball a, ball b) { return (a.hi - b.hi) + (a.lo - b.lo); }
static inline verdict ball_decided(ball a, ball b, mask holds) {
    real error = a.error + b.error, gap = fg_magnitude(ball_gap(a, b));
    return (verdict){holds, !((gap > error + error) | (gap + error == R(0.0)))};
}
static inline verdict ball_less(ball a, ball b) { return ball_decided(a, b, ball_gap(a, b) < R(0.0)); }
static inline verdict ball_at_most(ball a, ball b) { return ball_decided(a, b, ball_gap(a, b) <= R(0.0)); }
static inline verdict ball_equal(ball a, ball b) { return ball_decided(a, b, ball_gap(a, b) == R(0.0)); }
static inline verdict ball_isnan(ball x) { return (verdict){x.hi != x.hi, x.hi != x.hi}; }
static inline verdict ball_is_unsure(ball x) { return (verdict){(mask)(0), ball_equal(x, BALL(0)).is_unsure}; }
static inline verdict ball_not(verdict v) { return (verdict){!v.holds, v.is_unsure}; }
static inline verdict ball_and(verdict a, verdict b) {
    return (verdict){a.holds & b.holds, (a.is_unsure | b.is_unsure) & (a.is_unsure | a.holds) & (b.is_unsure | b.holds)};
}
static inline verdict ball_or(verdict a, verdict b) { return ball_not(ball_and(ball_not(a), ball_not(b))); }

static inline ball ball_where(verdict v, ball a, ball b) {
    return ball_blurred(ball_either(v.holds, a, b), v.is_unsure ? FG_NAN : R(0.0));
}
static inline ball ball_void(ball x, verdict v) { return ball_blurred(x, (v.holds | v.is_unsure) ? FG_NAN : R(0.0)); }
static inline ball ball_cleared(ball x, verdict v) { return ball_where(v, BALL(0), x); }
static inline ball ball_plus_zero(ball x) { return x; }
static inline ball ball_best(ball a, ball b) { return ball_either((b.error < a.error) | (a.error != a.error), b, a); }
static inline ball ball_indicator(verdict v) { return ball_where(v, BALL(1), BALL(0)); }
static inline ball ball_sign(ball x) { return ball_where(ball_less(x, BALL(0)), BALL(-1), ball_indicator(ball_less(BALL(0), x))); }
static inline ball ball_maximum(ball a, ball b) { return ball_where(ball_less(a, b), b, a); }
static inline ball ball_minimum(ball a, ball b) { return ball_where(ball_less(a, b), a, b); }

// 1 + x/d(1) (1 + x/d(2) (...)) with d(k) = (a k + b) k + c. Past `exact` terms plain floats do; past `terms` is nothing.
static inline ball ball_series(ball x, int a, int b, int c, int exact, int terms) {
    real tail = R(1.0);
#pragma unroll
    for (int k = terms; k > exact; k--) tail = fma(tail, x.hi * (1.0 / ((a * k + b) * k + c)), R(1.0));
    ball sum = ball_blurred(ball_of(tail), fma(fg_magnitude(tail), R(0x1p-50), x.error));
    ball scale = BALL(1);  // the sum is held times the product of the d(k) so far
    for (int k = exact; k > 0; k--) {
        scalar d = (a * k + b) * k + c;
        scale = exact < 10 ? ball_of(scale.hi * d) : ball_times(scale, BALL(d));
        sum = ball_plus(scale, ball_times(sum, x));
    }
    return ball_divide(sum, scale);
}

static inline real ball_nearest(real x) { return (x + FG_ROUNDER) - FG_ROUNDER; }
static inline ball ball_unless(mask is_wrong, ball x) { return ball_blurred(x, is_wrong ? FG_NAN : R(0.0)); }

// Exponentials and logarithms.

FG_CALLED ball_small_expm1(ball r) { return ball_times(r, ball_series(r, 0, 1, 1, 9, 20)); }

// exp(x) - less, for less = 0 or 1.
FG_CALLED ball_exp_less(ball x, real less) {
    real k = ball_nearest(fg_at_least(x.hi, R(-690.0)) * FG_LOG2E), scale = fg_two_to(k + (FG_ROUNDER + FG_BIAS));
    ball y = ball_scaled(ball_small_expm1(ball_minus(x, ball_times(ball_of(k), BALL_LN2))), scale);
    y = ball_plus(ball_sum(scale, -less, R(0.0)), y);
    y = ball_either(x.hi < R(-690.0), ball_blurred(ball_of(-less), R(0x1p-990)), y);
    return ball_unless(!((x.hi < R(700.0)) & (x.error + fg_magnitude(x.lo) < R(0x1p-20))), y);
}

// log(whole), where x = whole - 1. One step of Newton's method doubles the digits of a plain logarithm.
FG_CALLED ball_log_of(ball whole, ball x) {
    fg_bits exponent = fg_exponent(whole.hi);
    real k = fg_unbias(exponent, FG_BIAS);
    ball f = ball_either(k == R(0.0), x, ball_minus(ball_scaled(whole, fg_unscale(R(1.0), exponent)), BALL(1)));
    ball y = ball_of(fg_log1p(f.hi)), back = ball_small_expm1(y);
    ball step = ball_divide(ball_minus(f, back), ball_plus(BALL(1), back));
    y = ball_plus(y, ball_blurred(step, fg_square(fg_magnitude(step.hi) + step.error)));
    mask is_sound = (whole.hi > R(0x1p-900)) & (whole.hi < R(0x1p900)) & (f.error < R(0x1p-20));
    return ball_unless(!is_sound, ball_plus(ball_times(ball_of(k), BALL_LN2), y));
}

static inline ball ball_exp(ball x) { return ball_exp_less(x, R(0.0)); }
static inline ball ball_expm1(ball x) { return ball_exp_less(x, R(1.0)); }
static inline ball ball_log(ball x) { return ball_log_of(x, ball_minus(x, BALL(1))); }
static inline ball ball_log1p(ball x) { return ball_log_of(ball_plus(BALL(1), x), x); }
static inline ball ball_power(ball x, ball y) { return ball_exp(ball_times(y, ball_log(x))); }
static inline ball ball_root(ball x, int n) { return ball_exp(ball_divide(ball_log(x), BALL(n))); }
static inline ball ball_sinh(ball x) { return ball_half(ball_minus(ball_expm1(x), ball_expm1(ball_negative(x)))); }
static inline ball ball_cosh(ball x) { ball e = ball_exp(ball_absolute(x)); return ball_half(ball_plus(e, ball_divide(BALL(1), e))); }
static inline ball ball_odd(ball x, ball y) { return ball_either(x.hi < R(0.0), ball_negative(y), y); }

static inline ball ball_tanh(ball x) {
    ball e = ball_expm1(ball_times(BALL(-2), ball_absolute(x)));
    return ball_odd(x, ball_divide(e, ball_minus(BALL(-2), e)));
}
static inline ball ball_atanh(ball x) { return ball_half(ball_log1p(ball_divide(ball_plus(x, x), ball_minus(BALL(1), x)))); }
static inline ball ball_asinh(ball x) {
    ball s = ball_square(x), rest = ball_divide(s, ball_plus(BALL(1), ball_sqrt(ball_plus(BALL(1), s))));
    return ball_odd(x, ball_log1p(ball_plus(ball_absolute(x), rest)));
}
static inline ball ball_acosh(ball x) {
    ball d = ball_minus(x, BALL(1));
    return ball_unless(x.hi < R(1.0), ball_log1p(ball_plus(d, ball_sqrt(ball_times(d, ball_plus(x, BALL(1)))))));
}

// Circular functions.

// sin(x + quarters pi / 2).
FG_CALLED ball_turned(ball x, real quarters) {
    real k = ball_nearest(x.hi * R(0.6366197723675814));
    ball r = ball_minus(x, ball_times(ball_of(k), ball_half(BALL_PI)));
    ball y = ball_times(r, ball_series(ball_negative(ball_square(r)), 4, 2, 0, 6, 13));
    fg_bits turn = fg_as_bits(k + quarters + FG_ROUNDER);
    y = ball_either((turn & 1) != 0, ball_sqrt(ball_minus(BALL(1), ball_square(y))), y);
    return ball_unless(!((fg_magnitude(x.hi) < R(0x1p30)) & (x.error < R(0x1p-20))), ball_either((turn & 2) != 0, ball_negative(y), y));
}

static inline ball ball_sin(ball x) { return ball_turned(x, R(0.0)); }
static inline ball ball_cos(ball x) { return ball_turned(x, R(1.0)); }
static inline ball ball_tan(ball x) { return ball_divide(ball_sin(x), ball_cos(x)); }
static inline ball ball_sinpi(ball x) { return ball_sin(ball_times(BALL_PI, x)); }
static inline ball ball_cospi(ball x) { return ball_cos(ball_times(BALL_PI, x)); }

// The point is turned back by a plain angle, which leaves one so small that it is its own tangent.
FG_CALLED ball_atan2(ball y, ball x) {
    ball angle = ball_of(atan2(y.hi, x.hi)), s = ball_sin(angle), c = ball_cos(angle);
    ball rest = ball_divide(ball_minus(ball_times(y, c), ball_times(x, s)), ball_plus(ball_times(x, c), ball_times(y, s)));
    mask is_on_the_cut = (x.hi < R(0.0)) & !(fg_magnitude(y.hi) > y.error);
    return ball_unless(is_on_the_cut, ball_plus(angle, ball_blurred(rest, fg_square(fg_magnitude(rest.hi) + rest.error))));
}

static inline ball ball_other_leg(ball x) { return ball_sqrt(ball_times(ball_minus(BALL(1), x), ball_plus(BALL(1), x))); }
static inline ball ball_atan(ball x) { return ball_atan2(x, BALL(1)); }
static inline ball ball_asin(ball x) { return ball_atan2(x, ball_other_leg(x)); }
static inline ball ball_acos(ball x) { return ball_atan2(ball_other_leg(x), x); }

// The error functions.

#define FG_NEAR(a) ((a).hi < R(2.5))

// exp(a^2) erf(a) where a >= 0 is near, and exp(a^2) erfc(a) by its continued fraction elsewhere.
FG_CALLED ball_scaled_error(ball a) {
    ball y = a, twice = ball_plus(a, a);
    if (ANY(FG_NEAR(a))) y = ball_times(twice, ball_series(ball_times(twice, a), 0, 2, 1, 32, 64));
    if (!ALL(FG_NEAR(a))) {
        real lo = a.hi, hi = a.hi + R(60.5) / a.hi;  // each step back narrows these bounds on the rest
        for (int k = 120; k > 40; k--) {
            real next = a.hi + (scalar)(0.5 * k) / hi;
            hi = a.hi + (scalar)(0.5 * k) / lo, lo = next;
        }
        ball rest = ball_blurred(ball_of(lo), fma(hi, R(0x1p-48), hi - lo) + R(8.0) * a.error);
        for (int k = 40; k > 0; k--) rest = ball_plus(a, ball_divide(BALL(0.5 * k), rest));
        y = ball_either(FG_NEAR(a), y, ball_divide(BALL(1), rest));
    }
    return ball_divide(y, ball_sqrt(BALL_PI));
}

static inline ball ball_error_or_tail(ball a) { return ball_times(ball_scaled_error(a), ball_exp(ball_negative(ball_square(a)))); }

static inline ball ball_erf(ball x) {
    ball a = ball_absolute(x), y = ball_error_or_tail(a);
    return ball_odd(x, ball_either(FG_NEAR(a), y, ball_minus(BALL(1), y)));
}
static inline ball ball_erfc(ball x) {
    ball a = ball_absolute(x), y = ball_error_or_tail(a);
    y = ball_either(FG_NEAR(a), ball_minus(BALL(1), y), y);
    return ball_either(x.hi < R(0.0), ball_minus(BALL(2), y), y);
}
static inline ball ball_erfcx(ball x) {
    ball a = ball_absolute(x), y = ball_scaled_error(a), growth = ball_exp(ball_square(a));
    y = ball_either(FG_NEAR(a), ball_minus(growth, y), y);
    return ball_either(x.hi < R(0.0), ball_minus(ball_plus(growth, growth), y), y);
}

// The gamma functions of a positive x, from Stirling's series at x + FG_SHIFT.

#define FG_SHIFT 32

// The sum of B(2j) / (2j)! (2j - 1 + order)! / z^(2j + order) over j >= 1, for order = -1 or 0.
static inline ball ball_stirling(ball z, int order) {
    const real bernoulli[] = FG_BERNOULLI;
    ball t = ball_divide(BALL(1), z), s = ball_square(t);
    real tail = R(0.0);
    for (int j = 9; j > 2; j--) tail = (tail + bernoulli[j - 1]) * s.hi * (scalar)((2 * j - 1 + order) * (2 * j - 2 + order));
    ball sum = ball_minus(ball_blurred(ball_of(tail), fma(fg_magnitude(tail), R(0x1p-49), s.error + R(0x1p-72))), ball_divide(BALL(1), BALL(720)));
    sum = ball_plus(ball_divide(BALL(1), BALL(12)), ball_times(ball_times(sum, s), BALL((3 + order) * (2 + order))));
    return ball_times(sum, order ? t : s);
}

FG_CALLED ball_lgamma(ball x) {
    ball z = ball_plus(x, BALL(FG_SHIFT)), rising = x;
    for (int k = 1; k < FG_SHIFT; k++) rising = ball_times(rising, ball_plus(x, BALL(k)));
    ball lead = ball_minus(ball_times(ball_minus(z, BALL(0.5)), ball_log(z)), z);
    ball rest = ball_log(ball_divide(ball_sqrt(ball_plus(BALL_PI, BALL_PI)), rising));
    return ball_unless(x.hi <= x.error, ball_plus(ball_plus(lead, rest), ball_stirling(z, -1)));
}

// Only digamma, whose order is 0.
FG_CALLED ball_polygamma(ball x, int order) {
    ball z = ball_plus(x, BALL(FG_SHIFT)), y = ball_plus(ball_divide(BALL(0.5), z), ball_stirling(z, 0));
    for (int k = 0; k < FG_SHIFT; k++) y = ball_plus(y, ball_divide(BALL(1), ball_plus(x, BALL(k))));
    return ball_unless((x.hi <= x.error) | (mask)(-(order != 0)), ball_minus(ball_log(z), y));
}

static inline ball ball_gamma(ball x) { return ball_exp(ball_lgamma(x)); }
