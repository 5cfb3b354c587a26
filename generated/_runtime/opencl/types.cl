// The types of a program. The runtime defines DOUBLE (0 or 1) and WIDTH (1, 4, 8 or 16).
#pragma OPENCL FP_CONTRACT OFF
#ifdef __has_warning
#if __has_warning("-Wpsabi")  // Raised by every call on a vector wider than a register.
#pragma clang diagnostic ignored "-Wpsabi"
#endif
#endif

#define FG_JOIN(a, b) a##b
#define FG_PASTE(a, b) FG_JOIN(a, b)

#if WIDTH == 1
#define VECTOR(name) name
#else
#define VECTOR(name) FG_PASTE(name, WIDTH)
#endif

#if DOUBLE
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
typedef double scalar;
typedef VECTOR(double) real;
typedef VECTOR(long) mask;
typedef VECTOR(ulong) fg_bits;
#define as_real(x) VECTOR(as_double)(x)
#define as_mask(x) VECTOR(as_long)(x)
#define fg_as_bits(x) VECTOR(as_ulong)(x)
#define R(literal) ((real)(literal))
#define TINY R(0x1p-1022)
#else
typedef float scalar;
typedef VECTOR(float) real;
typedef VECTOR(int) mask;
typedef VECTOR(uint) fg_bits;
#define as_real(x) VECTOR(as_float)(x)
#define as_mask(x) VECTOR(as_int)(x)
#define fg_as_bits(x) VECTOR(as_uint)(x)
#define R(literal) ((real)(FG_JOIN(literal, f)))
#define TINY R(0x1p-126)
#endif

// Folding by halves leaves one branch, where PoCL's any() takes one for every other lane.
static inline bool fg_any(mask m) {
#if WIDTH == 16
    m.lo |= m.hi;
#endif
#if WIDTH >= 8
    m.s0123 |= m.s4567;
#endif
#if WIDTH == 1
    return m != 0;
#else
    m.s01 |= m.s23;
    return (m.s0 | m.s1) < 0;
#endif
}
#define ANY(m) fg_any(m)
#define ALL(m) (!fg_any(!(m)))
