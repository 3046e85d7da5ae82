/// Functions of each entry of an array, in place. With GCC and glibc they use the processor's widest vectors. Entries
/// must be finite. Equal entries get equal results, so ties survive.
#pragma once

#include <span>

namespace kmr {

/// Good to a few units in the last place.
void exp_in_place(std::span<double> values);
/// For entries whose square is finite. Its error is small beside 1, but not beside a result near 0.
void asinh_in_place(std::span<double> values);

}  // namespace kmr
