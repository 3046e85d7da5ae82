#include "evaluation/bootstrap.hpp"

#include "linalg/dense.hpp"
#include "support/parallel.hpp"
#include "support/random.hpp"
#include "support/wide_vectors.hpp"

namespace kmr {
namespace {

using Counts = GeneBootstrap::Counts;
using Sums = double __attribute__((vector_size(GeneBootstrap::lanes * sizeof(double))));

/// The pairs in each slot, as often as each resample has them.
KMR_WIDE_VECTORS void count_resampled(const ScoredBlock& scored, const SlottedPairs::Slots& slots,
                                      const std::vector<Counts>& draws, std::vector<Counts>& totals) {
    std::vector<Counts> row_draws;
    for (const Index gene : scored.rows) {
        row_draws.push_back(draws[gene]);
    }
    const Index rows = slots.rows();
    const Counts* drawn = row_draws.data();
    Counts* total = totals.data();
    for (Index j = 0; j < slots.cols(); ++j) {
        const Counts::Values column_draws = draws[scored.columns[j]].counts;
        const Slot* slot = slots.col(j).data();
        for (Index i = scored.first_counted_row(j); i < rows; ++i) {
            total[slot[i]].counts += drawn[i].counts * column_draws;
        }
    }
}

/// Ranking::auc and Ranking::aupr, for a batch of resamples at once.
KMR_WIDE_VECTORS void resampled_areas(const std::vector<std::vector<Counts>>& totals, const Indices& pool, Slot slots,
                                      double* auc, double* aupr) {
    Sums edges = {};
    Sums non_edges = {};
    Sums roc_area = {};
    Sums precisions = {};
    Sums new_edges = {};
    for (Slot slot = slots; slot-- > 0;) {
        Sums pairs = {};
        for (const Index block : pool) {
            pairs += __builtin_convertvector(totals[block][slot].counts, Sums);
        }
        if (holds_edges(slot)) {
            new_edges = pairs;
            continue;
        }
        roc_area += pairs * (edges + new_edges / 2);
        edges += new_edges;
        non_edges += pairs;
        // Before the first pair this is 0 / 0, which the tiny term makes 0.
        precisions += new_edges * edges / (edges + non_edges + 1e-300);
        new_edges = Sums{};
    }
    for (Index lane = 0; lane < GeneBootstrap::lanes; ++lane) {
        const bool defined = edges[lane] > 0 && non_edges[lane] > 0;
        auc[lane] = defined ? roc_area[lane] / edges[lane] / non_edges[lane] : not_available;
        aupr[lane] = defined ? precisions[lane] / edges[lane] : not_available;
    }
}

}  // namespace

GeneBootstrap::GeneBootstrap(Index genes, std::uint64_t seed) : draws_(resamples / lanes, std::vector<Counts>(genes)) {
    Random random(seed, Stream::bootstrap);
    for (Index resample = 0; resample < resamples; ++resample) {
        for (Index draw = 0; draw < genes; ++draw) {
            draws_[resample / lanes][random.below(genes)].counts[resample % lanes] += 1;
        }
    }
}

std::vector<ResampledAreas> GeneBootstrap::areas(const std::vector<ScoredBlock>& blocks, const SlottedPairs& pairs,
                                                 const std::vector<Indices>& pools) const {
    std::vector<ResampledAreas> found(pools.size(), {Vector(resamples), Vector(resamples)});
    parallel_for(std::ssize(draws_), [&](Index batch) {
        std::vector<std::vector<Counts>> totals;
        for (std::size_t b = 0; b < blocks.size(); ++b) {
            count_resampled(blocks[b], pairs.slots[b], draws_[batch], totals.emplace_back(pairs.untested + 1));
        }
        for (std::size_t p = 0; p < pools.size(); ++p) {
            resampled_areas(totals, pools[p], pairs.untested, &found[p].auc[batch * lanes],
                            &found[p].aupr[batch * lanes]);
        }
    });
    return found;
}

}  // namespace kmr
