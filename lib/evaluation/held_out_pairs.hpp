/// Scoring a split's held-out pairs, and setting the scores against the truth.
#pragma once

#include <string>
#include <vector>

#include "evaluation/ranking.hpp"
#include "evaluation/splits.hpp"
#include "kmr/model.hpp"

namespace kmr {

[[nodiscard]] std::string block_name(Block block);

struct ScoredBlock {
    Block block;
    Indices rows;
    Indices columns;
    Matrix scores;

    /// A block of genes against themselves holds each pair twice. Only the entry below the diagonal counts.
    [[nodiscard]] bool symmetric() const { return block != Block::test_train; }
    [[nodiscard]] Index first_counted_row(Index column) const { return symmetric() ? column + 1 : 0; }
};

/// Of the split's held-out genes. Empty if it holds out pairs.
[[nodiscard]] Profile profile_held_out(const PairModel& model, const Split& split);

/// The blocks that the split holds out and the model can score. Background genes are left out of them.
[[nodiscard]] std::vector<ScoredBlock> score_held_out(const PairModel& model, const Split& split,
                                                      const Profile& profile);
[[nodiscard]] inline std::vector<ScoredBlock> score_held_out(const PairModel& model, const Split& split) {
    return score_held_out(model, split, profile_held_out(model, split));
}

/// The held-out edges of a block, each once, as its row and column.
[[nodiscard]] std::vector<GenePair> held_out_edges(const ScoredBlock& scored, const Split& split, const Network& truth);

/// Each pair's slot against the held-out edges of all the blocks, so that blocks can be pooled by adding counts.
struct SlottedPairs {
    using Slots = Eigen::Matrix<Slot, Eigen::Dynamic, Eigen::Dynamic>;
    std::vector<Slots> slots;                       ///< Like each block's scores.
    std::vector<std::vector<std::int64_t>> counts;  ///< By block and slot.
    Slot untested;  ///< Marks the pairs that are not held out. It is also the number of slots.
};

[[nodiscard]] SlottedPairs slot_pairs(const std::vector<ScoredBlock>& blocks, const Split& split, const Network& truth);

/// The ranking of some of the blocks together.
[[nodiscard]] Ranking pooled_ranking(const SlottedPairs& pairs, const Indices& blocks);

}  // namespace kmr
