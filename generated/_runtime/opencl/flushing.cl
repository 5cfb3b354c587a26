// Follows the math functions in a float32 program, on a device that flushes subnormal numbers to 0.

// The guards doubt what is below TINY. At this size, a flushed term is an error in the last bit.
#undef TINY
#define TINY R(0x1p-102)

// No guard watches erfcx, which has most of its digits even where it is subnormal.
static inline real fg_unless_huge(real x) { return x > R(0x1p100) ? FG_NAN : x; }
#define fg_erfcx(x) fg_erfcx(fg_unless_huge(x))
#define fg_erfcx_nonnegative(x) fg_erfcx_nonnegative(fg_unless_huge(x))
