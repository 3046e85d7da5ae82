/// Functions of each entry of an array, in place and in the processor's widest vectors. Entries must be finite. Results
/// are good to a few units in the last place, and equal entries get equal results, so ties survive.
#pragma once

#include <span>

namespace kmr {

void exp_in_place(std::span<double> values);
/// Its error is small beside 1, but not beside a result near 0.
void asinh_in_place(std::span<double> values);

}  // namespace kmr
