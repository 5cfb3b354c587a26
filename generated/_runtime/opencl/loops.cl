// Loops, loads and reductions. A TEAM of work-items shares a row and each holds WIDTH elements: one item with wide
// vectors on a CPU, a work-group with neighbouring loads on a GPU. With ACROSS, each lane has a short row of its own.
// Memory holds `stored` numbers, which are float32 where a program mends them in float64.
#if ACROSS
#define ALONG 1
typedef const real *input;
typedef real *output;
#else
#define ALONG WIDTH
typedef const global stored *input;
typedef global stored *output;
#endif
typedef local scalar *scratch;

// The one value of a row, which every lane holds.
#if ALONG == 1
#define SOLE(v) (v)
#else
#define SOLE(v) (v).s0
#endif

#if TEAM > 1
#define MEMBER ((long)get_local_id(0))
#define WORKER ((long)get_group_id(0))
#else
#define MEMBER 0
#define WORKER ((long)get_global_id(0))
#endif

// A sum runs plainly within a block, and with compensation from block to block.
#define BLOCK (16 * TEAM * ALONG)
#define BLOCKS(start, n) for (long start = 0; start < (n); start += BLOCK)

// No axis is shorter than a vector, so the last vector steps back over the one before. Its last k##_left lanes are new.
// EACH compiles its body twice, so that whole vectors need no mask. EACH_ONCE does not.
#if ALONG == 1
#define EACH(k, from, to) for (long k = (from) + MEMBER, k##_left = 1; k < (to); k += TEAM)
#define EACH_ONCE EACH
#else
#define FG_REST(from, to) ((to) - (from) & (WIDTH - 1))
#define EACH(k, from, to) _Pragma("unroll") for (int tail = 0; tail < 2; tail++) \
    for (long k = tail ? (to) - WIDTH : (from), k##_left = tail ? FG_REST(from, to) : WIDTH; \
         k##_left && k <= (to) - WIDTH; k += WIDTH)
#define EACH_ONCE(k, from, to) for (long k##_left = (to) - (from), k; \
    k = (to) - max(k##_left, (long)WIDTH), k##_left > 0; k##_left -= WIDTH)
#endif

#define EACH_LANE _Pragma("unroll") for (int lane = 0; lane < WIDTH; lane++)

// A costly value that a later pass needs again is kept, if the row is short enough to stay in a CPU's cache.
#define FG_KEPT (ACROSS ? 32 : WIDTH > 1 ? 65536 / sizeof(scalar) : 0)
#define STASH(name) real name[FG_KEPT / ALONG + 1]
#define KEEP(name, k, n, v) if ((n) <= FG_KEPT) name[(ulong)(k + ALONG - 1) / ALONG] = (v)
#define KEPT(name, k, n, otherwise) ((n) <= FG_KEPT ? name[(ulong)(k + ALONG - 1) / ALONG] : (otherwise))

#if ALONG == 1
#define LANES R(0.0)
static inline real fg_load(input p, long stride) { return *p; }
#define FG_WRITE(v, p) (*(p) = (v))
#else
#define FG_SIXTEEN(n) n, n + 1, n + 2, n + 3, n + 4, n + 5, n + 6, n + 7, \
    n + 8, n + 9, n + 10, n + 11, n + 12, n + 13, n + 14, n + 15
constant scalar fg_lane_numbers[] = {FG_SIXTEEN(0), FG_SIXTEEN(16), FG_SIXTEEN(32), FG_SIXTEEN(48)};
#define LANES LOAD_ALL(constant, scalar, fg_lane_numbers)
static inline real fg_load(input p, long stride) {
    if (stride == 1) return LOAD_ALL(global, stored, p);
    scalar lanes[WIDTH];
    for (int i = 0; i < WIDTH; i++) lanes[i] = p[i * stride];
    return LOAD_ALL(private, scalar, lanes);
}
#define FG_WRITE(v, p) STORE_ALL(v, p)
#endif

static inline real fg_positions(long k) { return (scalar)k + LANES; }

static inline real fg_valid(real v, long left, real otherwise) {
    if (ALONG == 1 || left >= WIDTH) return v;
    return LANES < (scalar)(WIDTH - left) ? otherwise : v;
}

// A store puts a value there, adds it to what is there, or only replaces a NaN. It gives the lanes that are NaN.
enum { PUT = 1, ADD, MEND };
static inline real fg_stored(real v, real old, int how) { return how == ADD ? old + v : old != old ? v : old; }

static inline mask fg_store(real v, output p, long left, int how) {
    if (how != PUT) v = fg_stored(how == ADD ? fg_valid(v, left, R(0.0)) : v, fg_load(p, 1), how);
    FG_WRITE(v, p);
    return v != v;
}

static inline mask fg_store_one(real v, output p, int how) {
    if (MEMBER != 0) return (mask)(0);
    if (how != PUT) v = fg_stored(v, (real)(*p), how);
    *p = SOLE(v);
    return v != v;
}

// A look at the position that a label picks. One that is out of range gives NaN elsewhere, and only has to be safe here.
#if ACROSS
#define PICK(k, label, n) for (long k = 0; k < (n); k++)
#define PICKED(k, label, v, before) ((label) == (scalar)k ? (v) : (before))
#else
static inline long fg_label(scalar label, long n) { return label >= 0 && label < n ? min((long)label, n - 1) : 0; }
#define PICK(k, label, n) for (long k = fg_label(SOLE(label), n), k##_due = (n) > 0; k##_due; k##_due = 0)
#define PICKED(k, label, v, before) (v)
#endif

#if DOUBLE
#define BY_PRECISION(single, wide) (wide)
#else
#define BY_PRECISION(single, wide) (single)
#endif

// A costly value stays in its slot of `memo` while the inputs that it needs are `fixed`, as a broadcast number is.
#define ONCE(slot, needs, v) (((needs) & ~fixed) ? memo[slot] = (v) : memo[slot])

// v, or NaN where it is doubted. The doubt is not even worked out unless the row's own gate is open.
#define UNLESS(gate, doubt, v) (RARELY(ANY(gate)) ? ((doubt) ? FG_NAN : (v)) : (v))

static inline real fg_square(real x) { return x * x; }
static inline mask fg_isnan(real x) { return x != x; }
static inline real fg_maximum(real a, real b) { return a != a ? a : a > b ? a : b; }
static inline real fg_minimum(real a, real b) { return a != a ? a : a < b ? a : b; }
static inline real fg_least(real a, real b) { return as_real(fg_as_whole(a) < fg_as_whole(b) ? fg_as_whole(a) : fg_as_whole(b)); }
static inline real fg_most(real a, real b) { return as_real(fg_as_whole(a) > fg_as_whole(b) ? fg_as_whole(a) : fg_as_whole(b)); }
static inline real fg_sign(real x) { return x > R(0.0) ? R(1.0) : x < R(0.0) ? R(-1.0) : x; }
static inline real fg_root(real x, int n) { return n == 4 ? sqrt(sqrt(x)) : x < R(0.0) ? FG_NAN : cbrt(x); }
static inline real fg_weighted(real w, real x) { return ((w == R(0.0)) & (x == x)) ? R(0.0) : w * x; }
static inline real fg_plus(real a, real b) { return a + b; }

// Alarms. Only the sign bit of a vector counts, which takes no comparison.
#if WIDTH == 1
#define FG_ALARM(name, test, sign) static inline mask name(real a, real b) { return test; }
#else
#define FG_ALARM(name, test, sign) static inline mask name(real a, real b) { return fg_as_whole(sign); }
#endif
FG_ALARM(fg_is_below, a < b, a - b)
FG_ALARM(fg_sum_is_negative, a + b < R(0.0), a + b)
FG_ALARM(fg_reaches, !(a < b), fg_as_bits(b) - 1 - fg_as_bits(a))
FG_ALARM(fg_exceeds, !(a <= b), fg_as_bits(b) - fg_as_bits(a))
#define fg_is_negative(x) fg_sum_is_negative(x, R(0.0))  // the sum turns -0 into 0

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
#define FG_FOLD_PART(v, f, part, order) { real other = v; other part = v part.order; v = f(v, other); }
#define FG_FOLD_HALVES(v, f, part) { real other = v; other part.lo = v part.hi; v = f(v, other); }
#define FG_FOLD_16(v, f, part) FG_FOLD_PART(v, f, part, s89abcdef01234567) FG_FOLD_PART(v, f, part, s45670123cdef89ab) \
    FG_FOLD_PART(v, f, part, s23016745ab89efcd) FG_FOLD_PART(v, f, part, s1032547698badcfe)
#if ALONG == 64
#define FG_FOLD_LANES(v, f) FG_FOLD_HALVES(v, f, ) FG_FOLD_HALVES(v, f, .lo) FG_FOLD_16(v, f, .lo.lo) v = (real)(v.s0);
#elif ALONG == 32
#define FG_FOLD_LANES(v, f) FG_FOLD_HALVES(v, f, ) FG_FOLD_16(v, f, .lo) v = (real)(v.s0);
#elif ALONG == 16
#define FG_FOLD_LANES(v, f) FG_FOLD_16(v, f, )
#elif ALONG == 8
#define FG_FOLD_LANES(v, f) v = f(v, v.s45670123); v = f(v, v.s23016745); v = f(v, v.s10325476);
#elif ALONG == 4
#define FG_FOLD_LANES(v, f) v = f(v, v.s2301); v = f(v, v.s1032);
#else
#define FG_FOLD_LANES(v, f)
#endif
#if TEAM > 1
#define FG_FOLD_TEAM(v, f) \
    barrier(CLK_LOCAL_MEM_FENCE); \
    team[MEMBER] = v; \
    for (int reach = TEAM / 2; reach > 0; reach /= 2) { \
        barrier(CLK_LOCAL_MEM_FENCE); \
        if (MEMBER < reach) team[MEMBER] = f(team[MEMBER], team[MEMBER + reach]); \
    } \
    barrier(CLK_LOCAL_MEM_FENCE); \
    v = team[0];
#else
#define FG_FOLD_TEAM(v, f)
#endif
#define FG_FOLD(name, f) static inline real name(real v, scratch team) { FG_FOLD_LANES(v, f) FG_FOLD_TEAM(v, f) return v; }
FG_FOLD(fg_total, fg_plus)
FG_FOLD(fg_product, fg_times)
FG_FOLD(fg_largest, fg_maximum)
FG_FOLD(fg_smallest, fg_minimum)
static inline mask fg_anywhere(mask m, scratch team) {
    return TEAM > 1 ? fg_total(m ? R(1.0) : R(0.0), team) > R(0.0) : ALONG > 1 ? (mask)(-(int)ANY(m)) : m;
}

// A worker leaves a mark in its slot, and in the first one, which the host looks at.
#define SLOTS 255
#define UNUSUAL 1
#define SUMMED 2
static inline bool fg_is_due(global int *marks, long marked) {
    return !marked || atomic_or(marks + 1 + WORKER % SLOTS, 0) & marked;
}
static inline void fg_mark(global int *marks, int mark) { atomic_or(marks + 1 + WORKER % SLOTS, mark), atomic_or(marks, mark); }
