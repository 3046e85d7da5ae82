#include "evaluation/ranking.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "linalg/dense.hpp"

namespace kmr {

Thresholds::Thresholds(std::vector<double> scores) : values_(std::move(scores)) {
    std::sort(values_.begin(), values_.end());
    values_.erase(std::unique(values_.begin(), values_.end()), values_.end());
    if (values_.empty()) {
        return;
    }
    const std::size_t buckets = 4 * values_.size();
    bucket_scale_ = std::min(buckets / (values_.back() / 2 - values_.front() / 2), std::numeric_limits<double>::max());
    bucket_starts_.resize(buckets + 1);
    for (const double value : values_) {
        ++bucket_starts_[bucket(value) + 1];
    }
    std::partial_sum(bucket_starts_.begin(), bucket_starts_.end(), bucket_starts_.begin());
}

inline std::size_t Thresholds::bucket(double score) const {
    // A difference of halves cannot overflow.
    const auto last = static_cast<double>(std::ssize(bucket_starts_) - 2);
    return static_cast<std::int64_t>(std::max(0.0, std::min((score / 2 - values_.front() / 2) * bucket_scale_, last)));
}

void Thresholds::find_slots(std::span<const double> scores, std::span<Slot> slots) const {
    if (values_.empty()) {
        std::fill(slots.begin(), slots.end(), 0);
        return;
    }
    // Several binary searches in step and without branches, so that their loads overlap.
    constexpr std::size_t together = 8;
    const double* values = values_.data();
    const std::size_t last = values_.size() - 1;
    for (std::size_t first = 0; first < scores.size(); first += together) {
        const std::size_t count = std::min(together, scores.size() - first);
        std::array<double, together> score{};
        std::array<std::size_t, together> below{};
        std::copy_n(&scores[first], count, score.begin());
        std::size_t length = 1;
#pragma GCC unroll 8
        for (std::size_t i = 0; i < together; ++i) {
            const std::uint32_t* starts = &bucket_starts_[bucket(score[i])];
            below[i] = starts[0];
            length = std::max<std::size_t>(length, starts[1] - starts[0]);
        }
        for (std::size_t& start : below) {
            start = std::min(start, values_.size() - length);
        }
        for (; length > 1; length -= length / 2) {
#pragma GCC unroll 8
            for (std::size_t i = 0; i < together; ++i) {
                const std::size_t middle = below[i] + length / 2;
                below[i] = values[middle] < score[i] ? middle : below[i];
            }
        }
        for (std::size_t i = 0; i < count; ++i) {
            const std::size_t k = below[i] + static_cast<std::size_t>(values[below[i]] < score[i]);
            slots[first + i] = 3 * k + static_cast<std::size_t>(values[std::min(k, last)] == score[i]);
        }
    }
}

Ranking::Ranking(const std::vector<std::int64_t>& counts) : steps_{{0, 0}} {
    for (std::size_t slot = counts.size(); slot-- > 0;) {
        (holds_edges(slot) ? edges_ : non_edges_) += counts[slot];
        const Step step{static_cast<double>(edges_), static_cast<double>(non_edges_)};
        // A threshold's edges and its tied non-edges make one step.
        if (!holds_edges(slot) && step.edges + step.non_edges > steps_.back().edges + steps_.back().non_edges) {
            steps_.push_back(step);
        }
    }
}

double Ranking::auc() const {
    double area = 0;
    for (std::size_t i = 1; i < steps_.size(); ++i) {
        area += (steps_[i].non_edges - steps_[i - 1].non_edges) * (steps_[i].edges + steps_[i - 1].edges) / 2;
    }
    return defined() ? area / edges_ / non_edges_ : not_available;
}

double Ranking::aupr() const {
    double sum = 0;
    for (std::size_t i = 1; i < steps_.size(); ++i) {
        sum += (steps_[i].edges - steps_[i - 1].edges) * steps_[i].edges / (steps_[i].edges + steps_[i].non_edges);
    }
    return defined() ? sum / edges_ : not_available;
}

double Ranking::precision_at(std::int64_t k) const {
    if (!defined()) {
        return not_available;
    }
    const double cut = std::min(k, edges_ + non_edges_);
    const auto pairs = [](const Step& step) { return step.edges + step.non_edges; };
    const auto after = std::ranges::lower_bound(steps_, cut, {}, pairs);
    const Step& before = *(after - 1);
    return (before.edges + (after->edges - before.edges) * (cut - pairs(before)) / (pairs(*after) - pairs(before))) /
           cut;
}

std::vector<double> Ranking::roc(std::span<const double> false_positive_rates) const {
    std::vector<double> rates(false_positive_rates.size(), not_available);
    for (std::size_t i = 0; defined() && i < rates.size(); ++i) {
        const double cut = false_positive_rates[i] * non_edges_;
        const auto after = std::ranges::upper_bound(steps_, cut, {}, &Step::non_edges);
        const Step& before = *(after - 1);
        const double slope =
            after == steps_.end() ? 0 : (after->edges - before.edges) / (after->non_edges - before.non_edges);
        rates[i] = (before.edges + slope * (cut - before.non_edges)) / edges_;
    }
    return rates;
}

std::vector<double> Ranking::precision_at_recall(std::span<const double> recalls) const {
    std::vector<double> precisions(recalls.size(), not_available);
    for (std::size_t i = 0; defined() && i < precisions.size(); ++i) {
        const Step& step = *std::ranges::lower_bound(steps_, std::max(1.0, recalls[i] * edges_), {}, &Step::edges);
        precisions[i] = step.edges / (step.edges + step.non_edges);
    }
    return precisions;
}

}  // namespace kmr
