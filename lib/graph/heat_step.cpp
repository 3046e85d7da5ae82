#include "graph/heat_step.hpp"

#include <algorithm>
#include <array>
#include <queue>
#include <tuple>

#include "linalg/dense.hpp"
#include "support/wide_vectors.hpp"

namespace kmr {
namespace {

using Lanes = HeatStep::Lanes;
constexpr Index band = HeatStep::Rows::band;
/// This many rows of a panel fit in the nearest cache.
constexpr Index nearby_rows = 256;

/// Keeps modules together. Next comes the gene with the most neighbours placed, and among those the latest reached.
Indices modules_together(const Network& network) {
    constexpr Index placed = -1;
    Indices order;
    Indices placed_neighbors(network.size());
    std::priority_queue<std::tuple<Index, Index, Index>> waiting;
    for (Index gene = 0; gene < network.size(); ++gene) {
        waiting.emplace(0, 0, gene);
    }
    while (!waiting.empty()) {
        const Index gene = std::get<2>(waiting.top());
        waiting.pop();
        if (placed_neighbors[gene] == placed) {
            continue;
        }
        placed_neighbors[gene] = placed;
        order.push_back(gene);
        for (const Neighbor& neighbor : network.neighbors(gene)) {
            if (placed_neighbors[neighbor.gene] != placed) {
                waiting.emplace(++placed_neighbors[neighbor.gene], std::ssize(order), neighbor.gene);
            }
        }
    }
    return order;
}

/// Nearby rows go by degree, so that a band needs little padding.
Indices row_order(const Network& network) {
    Indices order = modules_together(network);
    for (Index first = 0; first < network.size(); first += nearby_rows) {
        std::stable_sort(order.begin() + first, order.begin() + std::min(first + nearby_rows, network.size()),
                         [&](Index a, Index b) { return network.degree(a) < network.degree(b); });
    }
    return order;
}

/// Calls finish(i, row i of 2 M newer - older). Inlined, so as to take its caller's vector width.
template <bool Weighted, class Finish>
[[gnu::always_inline]] inline void sweep_rows(const HeatStep::Rows& rows, const Lanes* newer, const Lanes* older,
                                              const Finish& finish) {
    const std::uint32_t* starts = rows.starts.data();
    const std::uint32_t* offsets = rows.offsets.data();
    const double* weights = rows.weights.data();
    const double* diagonal = rows.diagonal.data();
    const double scale = rows.scale;
    for (std::size_t first = 0, count = rows.diagonal.size(); first < count; first += band) {
        std::array<Lanes, band> sums;
#pragma GCC unroll 4
        for (Index r = 0; r < band; ++r) {
            sums[r].values = Lanes::Values{};
        }
        for (std::size_t k = starts[first / band], end = starts[first / band + 1]; k < end; k += band) {
#pragma GCC unroll 4
            for (Index r = 0; r < band; ++r) {
                const auto* column =
                    reinterpret_cast<const Lanes*>(reinterpret_cast<const char*>(newer) + offsets[k + r]);
                sums[r].values += Weighted ? weights[k + r] * column->values : column->values;
            }
        }
#pragma GCC unroll 4
        for (Index r = 0; r < band; ++r) {
            const std::size_t i = first + r;
            finish(i, Lanes{diagonal[i] * newer[i].values - older[i].values + scale * sums[r].values});
        }
    }
}

template <class Finish>
[[gnu::always_inline]] inline void sweep(const HeatStep::Rows& rows, const Lanes* newer, const Lanes* older,
                                         const Finish& finish) {
    if (rows.weights.empty()) {
        sweep_rows<false>(rows, newer, older, finish);
    } else {
        sweep_rows<true>(rows, newer, older, finish);
    }
}

KMR_WIDE_VECTORS void sweep_adding(const HeatStep::Rows& rows, const Lanes* newer, Lanes* older, double factor,
                                   const Lanes* x) {
    sweep(
        rows, newer, older, [=](std::size_t i, const Lanes& row) __attribute__((always_inline)) {
            older[i].values = row.values + factor * x[i].values;
        });
}

KMR_WIDE_VECTORS void sweep_for_moments(const HeatStep::Rows& rows, const Lanes* newer, Lanes* older, double own,
                                        double cross, Lanes& sum) {
    Lanes::Values squares = {};
    Lanes::Values products = {};
    sweep(
        rows, newer, older, [&](std::size_t i, const Lanes& row) __attribute__((always_inline)) {
            squares += row.values * row.values;
            products += row.values * newer[i].values;
            older[i].values = row.values;
        });
    sum.values += own * squares + cross * products;
}

}  // namespace

Vector strengths(const Network& network) {
    Vector strength = Vector::Zero(network.size());
    for (const Edge& edge : network.edges()) {
        strength[edge.a] += edge.weight;
        strength[edge.b] += edge.weight;
    }
    return strength;
}

HeatStep::HeatStep(const Network& network, double bound)
    : order_(row_order(network)), rows_{.starts = {0}, .scale = 4} {
    const Indices position = positions_in(order_, first_indices(network.size()));
    const Vector strength = strengths(network);
    rows_.diagonal.resize((network.size() + band - 1) / band * band);
    const auto zero_row = static_cast<std::uint32_t>(rows_.diagonal.size() * sizeof(Lanes));
    for (Index first = 0; first < network.size(); first += band) {
        const Index last = std::min(first + band, network.size()) - 1;
        const Index start = rows_.starts.back();
        rows_.starts.push_back(static_cast<std::uint32_t>(start + band * network.degree(order_[last])));
        rows_.offsets.resize(rows_.starts.back(), zero_row);
        rows_.weights.resize(rows_.starts.back());
        for (Index row = first; row <= last; ++row) {
            rows_.diagonal[row] = 2 - 4 * strength[order_[row]] / bound;
            Index k = start + row - first;
            for (const Neighbor& neighbor : network.neighbors(order_[row])) {
                rows_.offsets[k] = static_cast<std::uint32_t>(position[neighbor.gene] * sizeof(Lanes));
                rows_.weights[k] = neighbor.weight / bound;
                k += band;
            }
        }
    }
    if (std::ranges::all_of(network.edges(), [](const Edge& edge) { return edge.weight == 1; })) {
        rows_.weights = std::vector<double>();
        rows_.scale /= bound;
    }
}

void HeatStep::advance(const Panel& newer, Panel& older, double factor, const Panel& x) const {
    sweep_adding(rows_, newer.data(), older.data(), factor, x.data());
}

void HeatStep::advance_and_add_moments(const Panel& newer, Panel& older, double own, double cross, Lanes& sum) const {
    sweep_for_moments(rows_, newer.data(), older.data(), own, cross, sum);
}

}  // namespace kmr
