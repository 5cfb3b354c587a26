// The kernels that do not depend on a formula. Each work-item is a team of its own.

// Copies between strided layouts of up to 8 dimensions, converting from SOURCE to TARGET.
#ifdef SOURCE
kernel void copy(global const SOURCE *from, long from_start, long8 from_strides,
                 global TARGET *to, long to_start, long8 to_strides, long8 shape, long count) {
    if (WORKER >= count) return;
    long sizes[8], reads[8], writes[8], rest = WORKER;
    vstore8(shape, 0, sizes), vstore8(from_strides, 0, reads), vstore8(to_strides, 0, writes);
    for (int d = 0; d < 8 && rest > 0; d++) {
        from_start += rest % sizes[d] * reads[d];
        to_start += rest % sizes[d] * writes[d];
        rest /= sizes[d];
    }
    WRITE(READ(from_start, from), to_start, to);
}
#else

// Leaves a mark if a float32 magnitude is in [least, limit). Bits are compared, since a subnormal may equal 0.
kernel void mark_between(global const uint *x, global int *marks, long least, long limit, long mark, long count) {
    if (WORKER >= count) return;
    long size = x[WORKER] & 0x7fffffff;
    if (least <= size && size < limit) fg_mark(marks, mark);
}

// (outer, n, inner) to (outer, runs, inner): each result is the sum of one run of n, times `repeats`.
kernel void add_runs(input x, output sums, global int *marks, long n, long runs, long inner, long repeats, long count) {
    if (WORKER >= count) return;
    long vectors = (inner + WIDTH - 1) / WIDTH, i = min(WORKER % vectors * WIDTH, inner - WIDTH), run = WORKER / vectors;
    long length = (n + runs - 1) / runs, first = run % runs * length, last = min(first + length, n);
    fg_tally sum = FG_EMPTY;
    for (long k = first; k < last; k++) fg_add(&sum, fg_load(x + (run / runs * n + k) * inner + i, 1));
    if (ANY(fg_store(fg_settle(sum) * (scalar)repeats, sums + run * inner + i, WIDTH, PUT))) fg_mark(marks, SUMMED);
}

// (batch, m, k) times (batch, k, n). A work-item holds a tile of TILE rows by two vectors.
#define TILE 4
kernel void multiply(input a, input b, output c, global int *marks, long m, long k, long n, long count) {
    if (WORKER >= count) return;
    long across = (n + 2 * WIDTH - 1) / (2 * WIDTH), down = (m + TILE - 1) / TILE;
    long tile = WORKER % (across * down), batch = WORKER / (across * down);
    // Neighbouring items share their columns of b on a CPU, and read neighbouring ones on a GPU.
    long row = (WIDTH > 1 ? tile % down : tile / across) * TILE;
    long left = min((WIDTH > 1 ? tile / down : tile % across) * 2 * WIDTH, n - WIDTH), right = min(left + WIDTH, n - WIDTH);
    a += batch * m * k, b += batch * k * n, c += batch * m * n;
    fg_tally sums[TILE][2];
    for (int r = 0; r < TILE; r++) sums[r][0] = sums[r][1] = (fg_tally)FG_EMPTY;
    for (long start = 0; start < k; start += 64) {
        real parts[TILE][2] = {{R(0.0)}};
        for (long j = start; j < min(start + 64, k); j++) {
            real b0 = fg_load(b + j * n + left, 1), b1 = fg_load(b + j * n + right, 1);
#pragma unroll
            for (int r = 0; r < TILE; r++) {
                real factor = (real)(a[min(row + r, m - 1) * k + j]);
                parts[r][0] = fma(factor, b0, parts[r][0]), parts[r][1] = fma(factor, b1, parts[r][1]);
            }
        }
#pragma unroll
        for (int r = 0; r < TILE; r++) fg_add(&sums[r][0], parts[r][0]), fg_add(&sums[r][1], parts[r][1]);
    }
    mask suspect = 0;
    for (int r = 0; r < TILE && row + r < m; r++) {
        suspect |= fg_store(fg_settle(sums[r][0]), c + (row + r) * n + left, WIDTH, PUT);
        if (right != left) suspect |= fg_store(fg_settle(sums[r][1]), c + (row + r) * n + right, WIDTH, PUT);
    }
    if (ANY(suspect)) fg_mark(marks, SUMMED);
}
#endif
