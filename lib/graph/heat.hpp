/// exp(-beta L) for a sparse Laplacian L, as a Chebyshev series: some dozens of sparse products in place of an
/// eigendecomposition. The series is cut where the terms left sum to under 1e-14. Its length grows as the square root
/// of beta times the largest degree.
#pragma once

#include <optional>
#include <vector>

#include "graph/heat_step.hpp"

namespace kmr {

class HeatSeries {
public:
    /// Nothing if the series would take longer than an eigendecomposition: a dense graph, or a huge beta.
    [[nodiscard]] static std::optional<HeatSeries> if_cheaper(const Network& network, double beta);

    /// X S exp(-beta L) S, with S = diag(scale).
    [[nodiscard]] Matrix apply(const Matrix& x, const Vector& scale) const;
    [[nodiscard]] Vector diagonal() const;

private:
    HeatSeries(const Network& network, double bound, std::vector<double> coefficients);

    /// `newer` and `older` are room to work in.
    void apply_in_place(HeatStep::Panel& x, HeatStep::Panel& newer, HeatStep::Panel& older) const;

    HeatStep step_;
    std::vector<double> coefficients_;
};

/// exp(-beta L) through an eigendecomposition.
[[nodiscard]] Matrix dense_heat(const Network& network, double beta);

}  // namespace kmr
