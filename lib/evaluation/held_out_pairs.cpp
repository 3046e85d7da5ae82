#include "evaluation/held_out_pairs.hpp"

#include <mutex>

#include "linalg/dense.hpp"
#include "support/parallel.hpp"

namespace kmr {
namespace {

/// Fills the slots that count, and returns how many pairs each has.
std::vector<std::int64_t> slot_block(const ScoredBlock& scored, const Split& split, const Thresholds& thresholds,
                                     SlottedPairs::Slots& slots) {
    const Slot untested = thresholds.slot_count();
    std::vector<std::int64_t> counts(untested + 1);
    std::mutex mutex;
    parallel_chunks(slots.cols(), std::max<Index>(64, slots.cols() / 32), [&](Index first, Index count) {
        std::vector<std::int64_t> own(counts.size());
        for (Index j = first; j < first + count; ++j) {
            const Index start = scored.first_counted_row(j);
            const std::size_t length = slots.rows() - start;
            thresholds.find_slots({scored.scores.col(j).data() + start, length}, {slots.col(j).data() + start, length});
            for (Index i = start; i < slots.rows(); ++i) {
                if (split.by_pairs() && !split.tests_pair(scored.rows[i], scored.columns[j])) {
                    slots(i, j) = untested;
                }
                ++own[slots(i, j)];
            }
        }
        const std::lock_guard lock(mutex);
        std::transform(own.begin(), own.end(), counts.begin(), counts.begin(), std::plus<>());
    });
    counts.pop_back();
    return counts;
}

}  // namespace

std::string block_name(Block block) {
    return block == Block::test_train ? "test_train" : block == Block::test_test ? "test_test" : "train_train";
}

Profile profile_held_out(const PairModel& model, const Split& split) {
    return split.by_pairs() ? Profile{} : model.profile(split.test);
}

std::vector<ScoredBlock> score_held_out(const PairModel& model, const Split& split, const Profile& profile) {
    std::vector<ScoredBlock> blocks;
    const auto add = [&](Block block, const Indices& rows, const Indices& columns, Matrix scores) {
        require_finite(scores);
        scores.conservativeResize(std::ssize(rows), std::ssize(columns));
        blocks.push_back({block, rows, columns, std::move(scores)});
    };
    if (split.by_pairs()) {
        if (model.can_score(Block::train_train)) {
            add(Block::train_train, split.train, split.train, model.train_train());
        }
        return blocks;
    }
    if (model.can_score(Block::test_train)) {
        add(Block::test_train, split.test, split.train, model.test_train(profile));
    }
    if (model.can_score(Block::test_test)) {
        add(Block::test_test, split.test, split.test, model.test_test(profile, profile));
    }
    return blocks;
}

std::vector<GenePair> held_out_edges(const ScoredBlock& scored, const Split& split, const Network& truth) {
    const Indices row_of = positions_in(scored.rows, first_indices(truth.size()));
    std::vector<GenePair> edges;
    for (Index j = 0; j < std::ssize(scored.columns); ++j) {
        for (const Neighbor& neighbor : truth.neighbors(scored.columns[j])) {
            if (row_of[neighbor.gene] >= scored.first_counted_row(j) &&
                (!split.by_pairs() || split.tests_pair(neighbor.gene, scored.columns[j]))) {
                edges.push_back({row_of[neighbor.gene], j});
            }
        }
    }
    return edges;
}

SlottedPairs slot_pairs(const std::vector<ScoredBlock>& blocks, const Split& split, const Network& truth) {
    std::vector<std::vector<GenePair>> edges;
    std::vector<double> edge_scores;
    for (const ScoredBlock& scored : blocks) {
        for (const GenePair& edge : edges.emplace_back(held_out_edges(scored, split, truth))) {
            edge_scores.push_back(scored.scores(edge.a, edge.b));
        }
    }
    const Thresholds thresholds(std::move(edge_scores));

    SlottedPairs pairs{.untested = static_cast<Slot>(thresholds.slot_count())};
    for (std::size_t b = 0; b < blocks.size(); ++b) {
        auto& slots = pairs.slots.emplace_back(blocks[b].scores.rows(), blocks[b].scores.cols());
        auto& counts = pairs.counts.emplace_back(slot_block(blocks[b], split, thresholds, slots));
        for (const GenePair& edge : edges[b]) {
            --counts[slots(edge.a, edge.b)];
            ++counts[++slots(edge.a, edge.b)];
        }
        if (blocks[b].symmetric()) {
            slots.diagonal().setConstant(pairs.untested);
            slots.triangularView<Eigen::StrictlyUpper>() = slots.transpose();
        }
    }
    return pairs;
}

Ranking pooled_ranking(const SlottedPairs& pairs, const Indices& blocks) {
    std::vector<std::int64_t> counts(pairs.untested);
    for (const Index block : blocks) {
        std::transform(counts.begin(), counts.end(), pairs.counts[block].begin(), counts.begin(), std::plus<>());
    }
    return Ranking(counts);
}

}  // namespace kmr
