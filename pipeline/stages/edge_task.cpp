#include "stages/edge_task.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "evaluation/gene_auc.hpp"
#include "support/random.hpp"

namespace kmr {
namespace {

/// A block as it is reported, and the scored blocks that make it up: none if the method lacks any of them.
struct Pools {
    std::vector<std::string> names;
    std::vector<Indices> members;
};

Pools pools_of(const Split& split, const std::vector<ScoredBlock>& blocks) {
    const auto members = [&](const std::vector<Block>& wanted) {
        Indices found;
        for (const Block block : wanted) {
            found.push_back(std::ranges::find(blocks, block, &ScoredBlock::block) - blocks.begin());
        }
        return std::ranges::count(found, std::ssize(blocks)) > 0 ? Indices{} : found;
    };
    if (split.by_pairs()) {
        return {{"train_train"}, {members({Block::train_train})}};
    }
    return {
        {"test_train", "test_test", "pooled"},
        {members({Block::test_train}), members({Block::test_test}), members({Block::test_train, Block::test_test})}};
}

std::string reason_for_na(const Ranking& ranking, const Indices& members) {
    if (members.empty()) {
        return "the method cannot score this block";
    }
    return ranking.edges() == 0       ? "a split has no edge in this block"
           : ranking.non_edges() == 0 ? "a split has only edges in this block"
                                      : "";
}

Vector as_vector(const std::vector<double>& values) {
    return Eigen::Map<const Vector>(values.data(), std::ssize(values));
}

/// The pairs, the edges and the summed scores in each tenth of the probability scale, bin by bin.
Vector calibration_of(const std::vector<ScoredBlock>& blocks, const SlottedPairs& pairs, const Indices& members) {
    Vector totals = Vector::Zero(3 * calibration_bins);
    for (const Index b : members) {
        const Matrix& scores = blocks[b].scores;
        for (Index j = 0; j < scores.cols(); ++j) {
            for (Index i = blocks[b].first_counted_row(j); i < scores.rows(); ++i) {
                if (const Slot slot = pairs.slots[b](i, j); slot != pairs.untested) {
                    const Index bin =
                        std::min(static_cast<Index>(scores(i, j) * calibration_bins), calibration_bins - 1);
                    totals.segment<3>(3 * bin) += Eigen::Vector3d(1, holds_edges(slot) ? 1 : 0, scores(i, j));
                }
            }
        }
    }
    return totals;
}

Vector mean_contributions(const PairModel& model, const Profile& profile, const ScoredBlock& scored, const Split& split,
                          const Network& truth) {
    std::vector<GenePair> edges = held_out_edges(scored, split, truth);
    for (GenePair& edge : edges) {
        edge = {scored.rows[edge.a], scored.columns[edge.b]};
    }
    const Matrix contributions = model.contributions_from(profile, scored.block, edges);
    return contributions.colwise().sum() / static_cast<double>(edges.size());
}

/// Pairs that were not held out become NaN.
Matrix tested_scores(const ScoredBlock& scored, const Split& split) {
    return Matrix::NullaryExpr(scored.scores.rows(), scored.scores.cols(), [&](Index i, Index j) {
        const bool tested = !split.by_pairs() || (i != j && split.tests_pair(scored.rows[i], scored.columns[j]));
        return tested ? scored.scores(i, j) : not_available;
    });
}

}  // namespace

KnownNetwork known_network(const Config& config, const Study& study) {
    if (!config.validation.permute) {
        return {{study.network}};
    }
    KnownNetwork shuffles;
    for (int repeat = 0; repeat < study.splitting.repeats; ++repeat) {
        shuffles.by_repeat.push_back(
            study.network.among(Random(study.splitting.seed, Stream::permutation, repeat).shuffled(study.known)));
    }
    return shuffles;
}

const std::vector<double>& curve_grid() {
    static const std::vector<double> grid = [] {
        std::vector<double> points = {0, 0.001, 0.002, 0.005};
        for (int percent = 1; percent <= 100; percent += percent < 10 ? 1 : 2) {
            points.push_back(percent / 100.0);
        }
        return points;
    }();
    return grid;
}

EdgeTask::EdgeTask(const Experiment& experiment, Observer observer)
    : experiment_(experiment),
      observer_(std::move(observer)),
      bootstrap_(experiment.study.splitting.outsiders ? experiment.study.items.size() : experiment.study.genes,
                 experiment.study.splitting.seed) {}

const Network& EdgeTask::truth(const Split& split) const {
    return std::get<KnownNetwork>(experiment_.trainer.supervision()).of(split);
}

double EdgeTask::merit(const Trial& trial, const Training& training) const {
    const TuningConfig& tuning = experiment_.config.tuning;
    std::vector<ScoredBlock> blocks =
        score_held_out(*trial.method.spec->fit_pairs(training, trial.settings), trial.split);
    // A method that lacks the block asked for is tuned on what it has.
    if (blocks.size() > 1 && tuning.block != "pooled") {
        std::erase_if(blocks, [&](const ScoredBlock& scored) { return block_name(scored.block) != tuning.block; });
    }
    const Ranking ranking =
        pooled_ranking(slot_pairs(blocks, trial.split, truth(trial.split)), first_indices(std::ssize(blocks)));
    return tuning.metric == "auc" ? ranking.auc() : ranking.aupr();
}

std::vector<Outcome> EdgeTask::assess(const Trial& trial, const Training& training, Index split) const {
    const PairModelPtr model = trial.method.spec->fit_pairs(training, trial.settings);
    const Profile profile = profile_held_out(*model, trial.split);
    const std::vector<ScoredBlock> blocks = score_held_out(*model, trial.split, profile);
    const SlottedPairs pairs = slot_pairs(blocks, trial.split, truth(trial.split));
    const Pools pools = pools_of(trial.split, blocks);
    const std::vector<double> by_gene = gene_auc(pairs, pools.members);
    const std::vector<ResampledAreas> resampled = bootstrap_.areas(blocks, pairs, pools.members);

    std::vector<Outcome> outcomes;
    for (std::size_t p = 0; p < pools.names.size(); ++p) {
        const Indices& members = pools.members[p];
        const Ranking ranking = pooled_ranking(pairs, members);
        Outcome& outcome =
            outcomes.emplace_back(Outcome{.block = pools.names[p], .note = reason_for_na(ranking, members)});
        outcome.measures = {{"auc", ranking.auc()},
                            {"aupr", ranking.aupr()},
                            {"precision_at_k", ranking.precision_at(experiment_.config.validation.precision_at)},
                            {"gene_auc", by_gene[p]},
                            {"pairs", ranking.edges() + ranking.non_edges()},
                            {"edges", ranking.edges()}};
        outcome.series = {{"auc", resampled[p].auc},
                          {"aupr", resampled[p].aupr},
                          {"roc", as_vector(ranking.roc(curve_grid()))},
                          {"pr", as_vector(ranking.precision_at_recall(curve_grid()))}};
        if (trial.method.spec->gives_probabilities) {
            outcome.series["calibration"] = calibration_of(blocks, pairs, members);
        }
        if (members.size() == 1) {
            outcome.series["contributions"] =
                mean_contributions(*model, profile, blocks[members[0]], trial.split, truth(trial.split));
        }
    }
    for (const ScoredBlock& scored : blocks) {
        if (experiment_.study.splitting.outsiders && scored.block == Block::test_train) {
            record_ranks(trial, scored, split);
        }
        if (experiment_.config.save_scores) {
            const auto side = [&](bool test) { return fmt::format("/splits/{}/{}", split, test ? "test" : "train"); };
            experiment_.journal.add_matrix(fmt::format("/scores/{}/{}/{}/{}", trial.method.name, trial.sources.name,
                                                       split, block_name(scored.block)),
                                           tested_scores(scored, trial.split), side(scored.block != Block::train_train),
                                           side(scored.block == Block::test_test));
        }
    }
    if (observer_) {
        observer_(blocks, trial.split);
    }
    return outcomes;
}

void EdgeTask::record_ranks(const Trial& trial, const ScoredBlock& scored, Index split) const {
    const Network& network = truth(trial.split);
    const Indices column_of = positions_in(scored.columns, first_indices(network.size()));
    for (Index row = 0; row < std::ssize(scored.rows); ++row) {
        Vector closeness = Vector::Zero(scored.scores.rows());
        bool has_known_neighbor = false;
        for (const Neighbor& neighbor : network.neighbors(scored.rows[row])) {
            if (column_of[neighbor.gene] >= 0) {
                closeness += scored.scores.col(column_of[neighbor.gene]);
                has_known_neighbor = true;
            }
        }
        if (has_known_neighbor) {
            const double rank = (closeness.array() > closeness[row]).count() +
                                ((closeness.array() == closeness[row]).count() + 1) / 2.0;
            experiment_.journal.add_row(
                "/ranks", joined(trial_key(trial, split), {{"gene", experiment_.study.items.names()[scored.rows[row]]},
                                                           {"rank", rank},
                                                           {"candidates", closeness.size()}}));
        }
    }
}

}  // namespace kmr
