// Loops, loads and reductions. A TEAM of work-items shares a row and each holds WIDTH elements:
// one item with wide vectors on a CPU, a work-group with neighbouring loads on a GPU.
typedef const global scalar *input;
typedef global scalar *output;
typedef local scalar *scratch;

#if TEAM > 1
#define MEMBER ((long)get_local_id(0))
#define WORKER ((long)get_group_id(0))
#else
#define MEMBER 0
#define WORKER ((long)get_global_id(0))
#endif

// A sum runs plainly within a block, and with compensation from block to block.
#define BLOCK (32 * TEAM * WIDTH)
#define BLOCKS(start, n) for (long start = 0; start < (n); start += BLOCK)

// k##_left elements remain. On a CPU the body is compiled twice: for whole vectors, and for the last few elements.
#if WIDTH == 1
#define EACH(k, from, to) for (long k = (from) + MEMBER, k##_left = 1; k < (to); k += TEAM)
#else
#define FG_WHOLE(from, to) ((to) - ((to) - (from) & (WIDTH - 1)))
#define EACH(k, from, to) _Pragma("unroll") for (int tail = 0; tail < 2; tail++) \
    for (long k = tail ? FG_WHOLE(from, to) : (from), k##_end = tail ? (to) : FG_WHOLE(from, to), \
         k##_left = tail ? (to) - k : WIDTH; k < k##_end; k += WIDTH)
#endif

// A costly value that a later pass needs again is kept, if the row is short enough to stay in a CPU's cache.
#define FG_KEPT (WIDTH > 1 ? 8192 : 0)
#define STASH(name) real name[FG_KEPT / WIDTH + 1]
#define KEEP(name, k, n, v) if ((n) <= FG_KEPT) name[(ulong)k / WIDTH] = (v)
#define KEPT(name, k, n, otherwise) ((n) <= FG_KEPT ? name[(ulong)k / WIDTH] : (otherwise))

#if WIDTH == 1
#define LOAD_ALL(p) (*(p))
#define STORE_ALL(v, p) (*(p) = (v))
#define FIRST(v) (v)
#else
#define LOAD_ALL(p) VECTOR(vload)(0, p)
#define STORE_ALL(v, p) VECTOR(vstore)(v, 0, p)
#define FIRST(v) (v).s0
#endif
constant scalar fg_lane_numbers[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
#define LANES LOAD_ALL(fg_lane_numbers)

// `left` elements remain. Lanes past the end repeat the last one, so they raise no false alarm.
static inline real fg_load(input p, long stride, long left) {
    if (WIDTH == 1 || (stride == 1 && left >= WIDTH)) return LOAD_ALL(p);
    scalar lanes[WIDTH];
    for (int i = 0; i < WIDTH; i++) lanes[i] = p[min((long)i, left - 1) * stride];
    return LOAD_ALL(lanes);
}

// A store gives the lanes that are NaN, which the careful path computes again.
static inline mask fg_store(real v, output p, long left) {
    if (WIDTH == 1 || left >= WIDTH) {
        STORE_ALL(v, p);
    } else {
        scalar lanes[WIDTH];
        STORE_ALL(v, lanes);
        for (int i = 0; i < left; i++) p[i] = lanes[i];
    }
    return v != v;
}

static inline mask fg_store_one(real v, output p) {
    if (MEMBER == 0) *p = FIRST(v);
    return v != v;
}

static inline real fg_positions(long k, long left) { return (scalar)k + fg_at_most(LANES, (real)((scalar)(left - 1))); }

static inline real fg_valid(real v, long left, real otherwise) {
    if (WIDTH == 1 || left >= WIDTH) return v;
    return LANES < (scalar)left ? v : otherwise;
}

// Where a label points. One that is out of range gives NaN elsewhere, and only has to be safe here.
static inline long fg_label(real label, long n) { return FIRST(label) >= 0 && FIRST(label) < n ? min((long)FIRST(label), n - 1) : 0; }

#if DOUBLE
#define BY_PRECISION(single, wide) (wide)
#else
#define BY_PRECISION(single, wide) (single)
#endif

// v, or NaN where it is doubted. The doubt is not even worked out unless the row's own gate is open.
#ifdef __clang__
#define FG_RARELY(c) __builtin_expect(c, 0)
#else
#define FG_RARELY(c) (c)
#endif
#define UNLESS(gate, doubt, v) (FG_RARELY(FIRST((mask)(gate)) != 0) ? ((doubt) ? FG_NAN : (v)) : (v))

static inline real fg_square(real x) { return x * x; }
static inline mask fg_isnan(real x) { return x != x; }
static inline real fg_maximum(real a, real b) { return a != a ? a : a > b ? a : b; }
static inline real fg_minimum(real a, real b) { return a != a ? a : a < b ? a : b; }
static inline real fg_sign(real x) { return x > R(0.0) ? R(1.0) : x < R(0.0) ? R(-1.0) : x; }
static inline real fg_root(real x, int n) { return n == 4 ? sqrt(sqrt(x)) : x < R(0.0) ? FG_NAN : cbrt(x); }
static inline real fg_weighted(real w, real x) { return ((w == R(0.0)) & (x == x)) ? R(0.0) : w * x; }
static inline real fg_plus(real a, real b) { return a + b; }

// A product of many. It turns NaN when it underflows, as later factors could have brought it back.
static inline real fg_times(real a, real b) {
    return ((fg_magnitude(a * b) < TINY) & (a != R(0.0)) & (b != R(0.0))) ? FG_NAN : a * b;
}

typedef struct { real sum, lost; } fg_tally;
#define FG_EMPTY {R(0.0), R(0.0)}
static inline void fg_add(fg_tally *t, real x) {
    real sum = t->sum + x, taken = sum - t->sum;
    t->lost += (t->sum - (sum - taken)) + (x - taken);
    t->sum = sum;
}
static inline real fg_settle(fg_tally t) { return t.lost == t.lost ? t.sum + t.lost : t.sum; }

// Folds over the lanes and then the team, and gives every lane of every member the result.
#if WIDTH == 16
#define FG_FOLD_LANES(v, f) v = f(v, v.s89abcdef01234567); v = f(v, v.s45670123cdef89ab); \
    v = f(v, v.s23016745ab89efcd); v = f(v, v.s1032547698badcfe);
#elif WIDTH == 8
#define FG_FOLD_LANES(v, f) v = f(v, v.s45670123); v = f(v, v.s23016745); v = f(v, v.s10325476);
#elif WIDTH == 4
#define FG_FOLD_LANES(v, f) v = f(v, v.s2301); v = f(v, v.s1032);
#else
#define FG_FOLD_LANES(v, f)
#endif
#if TEAM > 1
#define FG_FOLD_TEAM(v, f) \
    barrier(CLK_LOCAL_MEM_FENCE); \
    team[MEMBER] = FIRST(v); \
    for (int reach = TEAM / 2; reach > 0; reach /= 2) { \
        barrier(CLK_LOCAL_MEM_FENCE); \
        if (MEMBER < reach) team[MEMBER] = FIRST(f((real)(team[MEMBER]), (real)(team[MEMBER + reach]))); \
    } \
    barrier(CLK_LOCAL_MEM_FENCE); \
    v = (real)(team[0]);
#else
#define FG_FOLD_TEAM(v, f)
#endif
#define FG_FOLD(name, f) static inline real name(real v, scratch team) { FG_FOLD_LANES(v, f) FG_FOLD_TEAM(v, f) return v; }
FG_FOLD(fg_total, fg_plus)
FG_FOLD(fg_product, fg_times)
FG_FOLD(fg_largest, fg_maximum)
FG_FOLD(fg_smallest, fg_minimum)
static inline mask fg_anywhere(mask m, scratch team) { return fg_total(m ? R(1.0) : R(0.0), team) > R(0.0); }
