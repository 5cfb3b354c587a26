// In PoCL 3.1 an unusual lane spoils its neighbours: in pow of doubles, and in sin, cos and tan of floats.
// Such a vector is taken lane by lane.
#if defined(POCL_DEVICE_ADDRESS_BITS) && WIDTH > 1
#define FG_UNLESS(is_unusual, f, vector, lanes) real y; \
    if (!RARELY(ANY(is_unusual))) return f vector; \
    for (int i = 0; i < WIDTH; i++) y[i] = f lanes; \
    return y;
#if DOUBLE
static inline real fg_pow(real a, real b) {
    FG_UNLESS(!((a > 0x1p-30) & (a < 0x1p30) & (b < 32.0) & (b > -32.0)), pow, (a, b), (a[i], b[i]))
}
#undef pow
#define pow fg_pow
#else
#define FG_CIRCULAR(name, f) static inline real name(real a) { FG_UNLESS(!((a < 0x1p20f) & (a > -0x1p20f)), f, (a), (a[i])) }
FG_CIRCULAR(fg_sin, sin) FG_CIRCULAR(fg_cos, cos) FG_CIRCULAR(fg_tan, tan)
#undef sin
#undef cos
#undef tan
#define sin fg_sin
#define cos fg_cos
#define tan fg_tan
#endif
#endif
