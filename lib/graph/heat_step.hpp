/// The sparse product that a Chebyshev series in a Laplacian L repeats: 2 M, where M = I - 2 L / bound has its spectrum
/// in [-1, 1]. It is laid out for the processor's cache, which is what limits it.
#pragma once

#include <cstdint>
#include <vector>

#include "kmr/network.hpp"

namespace kmr {

/// The summed weights at each gene: the diagonal of L.
[[nodiscard]] Vector strengths(const Network& network);

class HeatStep {
public:
    /// Vectors go through eight at a time: a gene's values fill one cache line.
    static constexpr Index lanes = 8;
    struct alignas(64) Lanes {
        using Values = double __attribute__((vector_size(lanes * sizeof(double))));
        Values values;
    };
    /// A row for each gene of order(), and then padding that stays zero.
    using Panel = std::vector<Lanes>;

    /// No eigenvalue of L may exceed `bound`.
    HeatStep(const Network& network, double bound);

    [[nodiscard]] const Indices& order() const { return order_; }
    [[nodiscard]] Panel zero_panel() const { return Panel(rows_.diagonal.size() + 1); }
    /// Of 2 M.
    [[nodiscard]] double diagonal(Index row) const { return rows_.diagonal[row]; }

    /// older = 2 M newer - older + factor x.
    void advance(const Panel& newer, Panel& older, double factor, const Panel& x) const;
    /// older = 2 M newer - older, and then sum += older . (own older + cross newer), lane by lane.
    void advance_and_add_moments(const Panel& newer, Panel& older, double own, double cross, Lanes& sum) const;

    /// Rows go in bands whose entries are interleaved and padded to one length, so that their sums overlap in time.
    struct Rows {
        static constexpr Index band = 4;
        std::vector<std::uint32_t> starts;   ///< Of each band.
        std::vector<std::uint32_t> offsets;  ///< Of each entry's column, in bytes into a panel.
        std::vector<double> weights;         ///< Divided by the bound. Empty if unweighted, which spares the cache.
        std::vector<double> diagonal;        ///< Padded to whole bands.
        double scale;                        ///< An entry is this, times its `weights` value if there is one.
    };

private:
    Indices order_;
    Rows rows_;
};

}  // namespace kmr
