#include "evaluation/ranking.hpp"

#include <algorithm>
#include <numeric>

#include "linalg/dense.hpp"

namespace kmr {

inline std::int64_t Thresholds::Buckets::of(double score) const {
    // A difference of halves cannot overflow.
    const double place = (score / 2 - half_lowest) * scale;
    return static_cast<std::int64_t>(std::max(0.0, std::min(place, static_cast<double>(last))));
}

Thresholds::Thresholds(std::vector<double> scores) : values_(std::move(scores)) {
    std::sort(values_.begin(), values_.end());
    values_.erase(std::unique(values_.begin(), values_.end()), values_.end());
    if (values_.size() > 1) {
        const std::int64_t count = 8 * std::ssize(values_);
        const double half_range = values_.back() / 2 - values_.front() / 2;
        buckets_ = {values_.front() / 2, count / std::max(half_range, 1e-290), count - 1};
    }
    bucket_starts_.resize(buckets_.last + 2);
    for (const double value : values_) {
        ++bucket_starts_[buckets_.of(value) + 1];
    }
    std::partial_sum(bucket_starts_.begin(), bucket_starts_.end(), bucket_starts_.begin());
    values_.push_back(not_available);
}

void Thresholds::find_slots(std::span<const double> scores, std::span<Slot> slots) const {
    const Buckets buckets = buckets_;
    const double* values = values_.data();
    const Slot* starts = bucket_starts_.data();
    for (std::size_t i = 0; i < scores.size(); ++i) {
        const double score = scores[i];
        const std::int64_t bucket = buckets.of(score);
        // Two steps without a branch settle nearly every score.
        std::size_t k = starts[bucket];
        k += static_cast<std::size_t>(values[k] < score);
        k += static_cast<std::size_t>(values[k] < score);
        if (values[k] < score) {
            k = std::lower_bound(values + k, values + starts[bucket + 1], score) - values;
        }
        slots[i] = 3 * k + static_cast<std::size_t>(values[k] <= score);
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
