/// Exact ranking measures without sorting all pairs. Edges are few: their distinct scores become thresholds, and every
/// pair is counted into a slot beside one. For threshold k, from the lowest,
///   slot 3k holds the non-edges between it and the one below, 3k + 1 the non-edges that tie with it, 3k + 2 its edges.
/// One more slot holds the non-edges above all thresholds.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace kmr {

using Slot = std::uint32_t;

class Thresholds {
public:
    explicit Thresholds(std::vector<double> scores);

    [[nodiscard]] std::span<const double> values() const { return {values_.data(), values_.size() - 1}; }
    [[nodiscard]] std::size_t slot_count() const { return 3 * values().size() + 1; }
    /// The slot that each score has as a non-edge. An edge belongs in the next.
    void find_slots(std::span<const double> scores, std::span<Slot> slots) const;

private:
    /// Buckets cut the thresholds' range evenly, and leave a score only a few to search.
    struct Buckets {
        double half_lowest;
        double scale;
        std::int64_t last;

        /// Never falls as the score rises.
        [[nodiscard]] std::int64_t of(double score) const;
    };

    std::vector<double> values_;  ///< And then NaN, which no score passes or ties with.
    Buckets buckets_{};
    std::vector<Slot> bucket_starts_;  ///< How many thresholds lie in the buckets before each.
};

[[nodiscard]] inline bool holds_edges(std::size_t slot) {
    return slot % 3 == 2;
}

/// The number of pairs in each slot. Every measure is NaN unless there are both edges and non-edges.
class Ranking {
public:
    explicit Ranking(const std::vector<std::int64_t>& counts);

    [[nodiscard]] std::int64_t edges() const { return edges_; }
    [[nodiscard]] std::int64_t non_edges() const { return non_edges_; }

    /// A tie counts one half.
    [[nodiscard]] double auc() const;
    /// Average precision, with ties grouped.
    [[nodiscard]] double aupr() const;
    /// Among the best k pairs, or all if there are fewer. A tie across the cut counts in proportion.
    [[nodiscard]] double precision_at(std::int64_t k) const;
    /// The true positive rate at each false positive rate.
    [[nodiscard]] std::vector<double> roc(std::span<const double> false_positive_rates) const;
    /// The precision where each recall is first reached.
    [[nodiscard]] std::vector<double> precision_at_recall(std::span<const double> recalls) const;

private:
    /// Edges and non-edges at or above a score.
    struct Step {
        double edges;
        double non_edges;
    };
    [[nodiscard]] bool defined() const { return edges_ > 0 && non_edges_ > 0; }

    std::vector<Step> steps_;  ///< From nothing to everything.
    std::int64_t edges_ = 0;
    std::int64_t non_edges_ = 0;
};

}  // namespace kmr
