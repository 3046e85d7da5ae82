#include "evaluation/gene_auc.hpp"

#include "evaluation/statistics.hpp"
#include "linalg/dense.hpp"
#include "support/parallel.hpp"
#include "support/wide_vectors.hpp"

namespace kmr {
namespace {

constexpr Index slot_lanes = 16;
using SlotLanes = std::int32_t __attribute__((vector_size(slot_lanes * sizeof(std::int32_t)), aligned(4)));

/// One gene's pairs in one block.
struct GeneRow {
    std::vector<Slot> edges;
    std::vector<std::int32_t> non_edges;  ///< Padded to whole vectors with a slot that no edge beats.
    Index non_edge_count = 0;
};

/// Twice the number of non-edges that an edge beats, plus those that it ties with.
KMR_WIDE_VECTORS Index doubled_wins(Slot edge, const std::vector<std::int32_t>& non_edges) {
    const auto tie = static_cast<std::int32_t>(edge - 1);
    SlotLanes wins = {};
    for (std::size_t i = 0; i < non_edges.size(); i += slot_lanes) {
        SlotLanes slots;
        __builtin_memcpy(&slots, &non_edges[i], sizeof slots);
        // The sign bit of a difference is its comparison.
        wins -= ((slots - tie) >> 31) + ((slots - tie - 1) >> 31);
    }
    Index total = 0;
    for (Index lane = 0; lane < slot_lanes; ++lane) {
        total += wins[lane];
    }
    return total;
}

std::vector<GeneRow> gene_rows(const SlottedPairs::Slots& slots, Slot untested, Index first, Index count) {
    std::vector<GeneRow> rows(count);
    for (GeneRow& row : rows) {
        row.non_edges.assign((slots.cols() / slot_lanes + 1) * slot_lanes, static_cast<std::int32_t>(untested));
    }
    for (Index j = 0; j < slots.cols(); ++j) {
        for (Index i = 0; i < count; ++i) {
            const Slot slot = slots(first + i, j);
            if (holds_edges(slot)) {
                rows[i].edges.push_back(slot);
            } else if (slot != untested) {
                rows[i].non_edges[rows[i].non_edge_count++] = static_cast<std::int32_t>(slot);
            }
        }
    }
    return rows;
}

}  // namespace

std::vector<double> gene_auc(const SlottedPairs& pairs, const std::vector<Indices>& pools) {
    Matrix aucs(pairs.slots.empty() ? 0 : pairs.slots.front().rows(), pools.size());
    parallel_chunks(aucs.rows(), 16, [&](Index first, Index count) {
        std::vector<std::vector<GeneRow>> rows;
        for (const auto& slots : pairs.slots) {
            rows.push_back(gene_rows(slots, pairs.untested, first, count));
        }
        for (Index i = 0; i < count; ++i) {
            for (Index pool = 0; pool < aucs.cols(); ++pool) {
                double wins = 0;
                double contests = 0;
                for (const Index own : pools[pool]) {
                    for (const Slot edge : rows[own][i].edges) {
                        for (const Index other : pools[pool]) {
                            wins += doubled_wins(edge, rows[other][i].non_edges) / 2.0;
                            contests += rows[other][i].non_edge_count;
                        }
                    }
                }
                aucs(first + i, pool) = contests > 0 ? wins / contests : not_available;
            }
        }
    });
    std::vector<double> means;
    for (Index pool = 0; pool < aucs.cols(); ++pool) {
        means.push_back(statistics_of(aucs.col(pool)).mean);
    }
    return means;
}

}  // namespace kmr
