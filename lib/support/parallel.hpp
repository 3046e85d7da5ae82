#pragma once

#include <functional>

#include "kmr/matrix.hpp"

namespace kmr {

/// Limits both our loops and BLAS.
void set_thread_count(int threads);
/// Until the next set_thread_count. BLAS alone rounds differently with more threads.
void keep_blas_to_one_thread();
/// By default, the cores that this process may use.
[[nodiscard]] int thread_count();

/// Calls body(i) for i in [0, count), on all threads. Meanwhile BLAS keeps to its caller's thread, so that cores are
/// not oversubscribed.
void parallel_for(Index count, const std::function<void(Index)>& body);

/// Calls body(first, size) for pieces of [0, count). The pieces do not depend on the thread count.
void parallel_chunks(Index count, Index chunk, const std::function<void(Index, Index)>& body);

}  // namespace kmr
