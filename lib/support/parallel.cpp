#include "support/parallel.hpp"

#include <cblas.h>
#include <tbb/global_control.h>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <mutex>
#include <optional>

namespace kmr {
namespace {

/// Keeps BLAS to one thread for as long as any of these lives.
class SerialBlas {
public:
    SerialBlas() {
        const std::lock_guard lock(mutex_);
        if (holders_++ == 0) {
            threads_ = openblas_get_num_threads();
            openblas_set_num_threads(1);
        }
    }
    SerialBlas(const SerialBlas&) = delete;
    SerialBlas& operator=(const SerialBlas&) = delete;
    ~SerialBlas() {
        const std::lock_guard lock(mutex_);
        if (--holders_ == 0) {
            openblas_set_num_threads(threads_);
        }
    }

private:
    static inline std::mutex mutex_;
    static inline int holders_ = 0;
    static inline int threads_ = 1;
};

}  // namespace

void set_thread_count(int threads) {
    static std::optional<tbb::global_control> limit;
    limit.emplace(tbb::global_control::max_allowed_parallelism, threads);
    openblas_set_num_threads(threads);
}

void keep_blas_to_one_thread() {
    openblas_set_num_threads(1);
}

int thread_count() {
    return static_cast<int>(tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism));
}

void parallel_for(Index count, const std::function<void(Index)>& body) {
    if (count == 1) {
        body(0);
        return;
    }
    const SerialBlas serial;
    tbb::parallel_for(Index{0}, count, body, tbb::simple_partitioner());
}

void parallel_chunks(Index count, Index chunk, const std::function<void(Index, Index)>& body) {
    parallel_for((count + chunk - 1) / chunk, [&](Index i) { body(i * chunk, std::min(chunk, count - i * chunk)); });
}

}  // namespace kmr
