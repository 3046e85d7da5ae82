/// The C library offers its vector functions only under -ffast-math. So this file is compiled alone, and keeps clear
/// of inline code that other files rely on, such as Eigen's.
#include "linalg/elementwise.hpp"

#include <array>
#include <cmath>
#include <cstring>

#include "support/wide_vectors.hpp"

namespace kmr {
namespace {

constexpr std::size_t group = 64;

KMR_WIDE_VECTORS void exp_group(double* values) {
    for (std::size_t i = 0; i < group; ++i) {
        values[i] = std::exp(values[i]);
    }
}

KMR_WIDE_VECTORS void asinh_group(double* values) {
    for (std::size_t i = 0; i < group; ++i) {
        const double x = values[i];
        values[i] = std::copysign(std::log(std::abs(x) + std::sqrt(x * x + 1)), x);
    }
}

/// The last entries are padded to a group, since scalar code would round them differently.
void in_groups(void (*function)(double*), std::span<double> values) {
    for (; values.size() >= group; values = values.subspan(group)) {
        function(values.data());
    }
    if (!values.empty()) {
        std::array<double, group> padded{};
        std::memcpy(padded.data(), values.data(), values.size_bytes());
        function(padded.data());
        std::memcpy(values.data(), padded.data(), values.size_bytes());
    }
}

}  // namespace

void exp_in_place(std::span<double> values) {
    in_groups(exp_group, values);
}

void asinh_in_place(std::span<double> values) {
    in_groups(asinh_group, values);
}

}  // namespace kmr
