#include "evaluation/measured_precision.hpp"

#include <algorithm>

#include "linalg/dense.hpp"

namespace kmr {

MeasuredPrecision::MeasuredPrecision(std::vector<double> scores)
    : thresholds_(std::move(scores)), pairs_(thresholds_.values().size()), edges_(pairs_.size()) {}

void MeasuredPrecision::add(const ScoredBlock& scored, const Split& split, const Network& truth) {
    const std::span<const double> values = thresholds_.values();
    // By the number of thresholds that a pair reaches.
    Indices pairs(values.size() + 1);
    Indices edges(values.size() + 1);
    for (Index j = 0; j < scored.scores.cols() && !values.empty(); ++j) {
        for (Index i = scored.first_counted_row(j); i < scored.scores.rows(); ++i) {
            const double score = scored.scores(i, j);
            const bool among_best = best_total_.pairs < fewest_pairs || score >= best_.begin()->first;
            if (score < values.front() && !among_best) {
                continue;
            }
            const bool edge = truth.linked(scored.rows[i], scored.columns[j]);
            if (!edge || !split.by_pairs() || split.tests_pair(scored.rows[i], scored.columns[j])) {
                const Index reached = std::ranges::upper_bound(values, score) - values.begin();
                ++pairs[reached];
                edges[reached] += edge ? 1 : 0;
                if (among_best) {
                    add_to_best(score, edge);
                }
            }
        }
    }
    for (std::size_t k = values.size(); k-- > 0;) {
        pairs_[k] += pairs[k + 1];
        edges_[k] += edges[k + 1];
        pairs[k] += pairs[k + 1];
        edges[k] += edges[k + 1];
    }
}

void MeasuredPrecision::add_to_best(double score, bool edge) {
    for (Count* count : {&best_[score], &best_total_}) {
        ++count->pairs;
        count->edges += edge ? 1 : 0;
    }
    if (const Count lowest = best_.begin()->second; best_total_.pairs - lowest.pairs >= fewest_pairs) {
        best_total_ = {best_total_.pairs - lowest.pairs, best_total_.edges - lowest.edges};
        best_.erase(best_.begin());
    }
}

double MeasuredPrecision::at(double score) const {
    const Index k = std::ranges::upper_bound(thresholds_.values(), score) - thresholds_.values().begin() - 1;
    const Count count = k >= 0 && pairs_[k] >= fewest_pairs ? Count{pairs_[k], edges_[k]} : best_total_;
    return count.pairs < fewest_pairs ? not_available : static_cast<double>(count.edges) / count.pairs;
}

}  // namespace kmr
