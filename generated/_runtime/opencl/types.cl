// The types of a program. The runtime defines DOUBLE (0 or 1), WIDTH (1, 4, 8, 16, 32 or 64) and `stored`.
#pragma OPENCL FP_CONTRACT OFF
#ifdef __has_warning
#if __has_warning("-Wpsabi")  // Raised by every call on a vector wider than a register.
#pragma clang diagnostic ignored "-Wpsabi"
#endif
#endif

#define inline inline __attribute__((always_inline))
#define FG_JOIN(a, b) a##b
#define FG_PASTE(a, b) FG_JOIN(a, b)

#if DOUBLE
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#define scalar double
#define fg_whole long
#define R(literal) ((real)(literal))
#define TINY R(0x1p-1022)
#else
#define scalar float
#define fg_whole int
#define R(literal) ((real)(FG_JOIN(literal, f)))
#define TINY R(0x1p-126)
#endif

#if WIDTH <= 16
#if WIDTH == 1
#define VECTOR(name) name
#else
#define VECTOR(name) FG_PASTE(name, WIDTH)
#endif
typedef VECTOR(scalar) real;
#if WIDTH == 1
typedef bool mask;  // LLVM 15 can crash on the vectors that it makes of integer ones
#else
typedef VECTOR(fg_whole) mask;
#endif
typedef VECTOR(FG_PASTE(u, fg_whole)) fg_bits;
#define as_real(x) VECTOR(FG_PASTE(as_, scalar))(x)
#define fg_as_whole(x) VECTOR(FG_PASTE(as_, fg_whole))(x)
#define fg_as_bits(x) VECTOR(FG_PASTE(as_u, fg_whole))(x)
#define LOAD_ALL(space, type, p) VECTOR(FG_PASTE(convert_, scalar))(VECTOR(vload)(0, p))
#define STORE_ALL(v, p) VECTOR(vstore)(VECTOR(FG_PASTE(convert_, stored))(v), 0, p)
#else
// OpenCL stops at 16 lanes, but Clang does not. Several registers at a time hide the latency of a polynomial.
#define FG_LANES(count) __attribute__((ext_vector_type(count)))
typedef scalar real FG_LANES(WIDTH);
typedef fg_whole mask FG_LANES(WIDTH);
typedef FG_PASTE(u, fg_whole) fg_bits FG_LANES(WIDTH);
typedef real __attribute__((aligned(sizeof(scalar)))) fg_unaligned;
#define as_real(x) __builtin_astype(x, real)
#define fg_as_whole(x) __builtin_astype(x, mask)
#define fg_as_bits(x) __builtin_astype(x, fg_bits)
#define LOAD_ALL(space, type, p) (*(const space fg_unaligned *)(p))
#define STORE_ALL(v, p) (*(global fg_unaligned *)(p) = (v))
// The built-in functions take 16 lanes at a time.
#if WIDTH == 32
#define FG_PARTS(call, f) real y; call(f, .lo); call(f, .hi); return y;
#else
#define FG_PARTS(call, f) real y; call(f, .lo.lo); call(f, .lo.hi); call(f, .hi.lo); call(f, .hi.hi); return y;
#endif
#define FG_OF_1(f, part) y part = f(a part)
#define FG_OF_2(f, part) y part = f(a part, b part)
#define FG_OF_3(f, part) y part = f(a part, b part, c part)
#define FG_WIDER(f, call, parameters) static inline __attribute__((overloadable)) real f parameters { FG_PARTS(call, f) }
#define FG_UNARY(f) FG_WIDER(f, FG_OF_1, (real a))
FG_UNARY(sqrt) FG_UNARY(cbrt) FG_UNARY(floor) FG_UNARY(tgamma) FG_UNARY(sinpi) FG_UNARY(cospi)
FG_UNARY(sin) FG_UNARY(cos) FG_UNARY(tan) FG_UNARY(asin) FG_UNARY(acos) FG_UNARY(atan)
FG_UNARY(sinh) FG_UNARY(cosh) FG_UNARY(asinh) FG_UNARY(acosh) FG_UNARY(atanh)
FG_WIDER(pow, FG_OF_2, (real a, real b)) FG_WIDER(atan2, FG_OF_2, (real a, real b))
FG_WIDER(fma, FG_OF_3, (real a, real b, real c))
#endif

#ifndef __has_builtin
#define __has_builtin(name) 0
#endif
#if __has_builtin(__builtin_reduce_or)  // one branch, where PoCL's any() takes one for every other lane
#define ANY_LANE(m) (__builtin_reduce_or(m) < 0)
#else
#define ANY_LANE(m) any(m)
#endif
#if WIDTH == 1
static inline bool fg_any(mask m) { return m != 0; }
#else
static inline bool fg_any(mask m) { return ANY_LANE(m); }
#endif
#define ANY(m) fg_any(m)
#define ALL(m) (!fg_any(!(m)))

#ifdef __clang__
#define RARELY(c) __builtin_expect(c, 0)
#else
#define RARELY(c) (c)
#endif
