/// Stacked kernel regressions. A classifier for each block turns the terms of stack_terms.hpp into the probability
/// of an edge between two genes of the network. With a background, that is multiplied by each new gene's probability of
/// belonging to the network.
#include <algorithm>
#include <stdexcept>

#include "linalg/dense.hpp"
#include "methods/stack_classifier.hpp"
#include "methods/stack_membership.hpp"
#include "methods/stack_terms.hpp"
#include "support/parallel.hpp"
#include "support/random.hpp"

namespace kmr {
namespace {

constexpr Index most_replayed_genes = 1000;
constexpr double easy_non_edges_per_edge = 10;

/// What is added to a non-edge's chance of being an example, for looking like an edge.
double hard_non_edge_chance(double best_guess) {
    return 0.1 * std::pow(std::max(0.0, best_guess), 3);
}

/// Calls body(first, piece) for a few of the columns at a time, on all threads.
void for_each_piece(IndexSpan columns, const std::function<void(Index, IndexSpan)>& body) {
    parallel_chunks(std::ssize(columns), 16,
                    [&](Index first, Index count) { body(first, columns.subspan(first, count)); });
}

Matrix scores_of(const StackClassifier& classifier, const TermMaker& make, Index rows, Index columns) {
    Matrix scores = allocate(rows, columns);
    for_each_piece(first_indices(columns), [&](Index first, IndexSpan piece) {
        const Terms terms = make.terms(PairChoice(piece));
        Eigen::Map<Vector>(scores.col(first).data(), terms.values.rows()) = classifier.probabilities(terms.values);
    });
    return scores;
}

/// The first piece must have a row for each term. The others may be left as constructed.
Examples joined_examples(const std::vector<Examples>& pieces) {
    Index count = 0;
    for (const Examples& piece : pieces) {
        count += piece.labels.size();
    }
    Examples all{Matrix(pieces.front().terms.rows(), count), Vector(count), Vector(count)};
    Index next = 0;
    for (const Examples& piece : pieces) {
        if (const Index size = piece.labels.size(); size > 0) {
            all.terms.middleCols(next, size) = piece.terms;
            all.labels.segment(next, size) = piece.labels;
            all.offsets.segment(next, size) = piece.offsets;
            next += size;
        }
    }
    return all;
}

Indices positions_of_paired(IndexSpan genes, IndexSpan paired) {
    Indices positions = positions_in(genes, paired);
    if (std::ranges::any_of(positions, [](Index position) { return position < 0; })) {
        throw std::invalid_argument("a pair holds a gene that is not in its block");
    }
    return positions;
}

class StackModel : public PairModel {
public:
    explicit StackModel(const Training& training)
        : terms_(training), sources_(std::ssize(training.sources)), seed_(training.seed) {
        if (training.background > 0) {
            membership_.emplace(membership_terms_.emplace(training).replayed(), terms_.known());
        }
    }

    /// With a background, the last part holds the terms of membership.
    Profile profile(IndexSpan genes) const override {
        Profile made = terms_.profile(genes);
        if (membership_terms_) {
            made.parts.push_back(membership_terms_->predicted(genes));
        }
        return made;
    }

    Matrix test_train(const Profile& rows) const override {
        Matrix scores =
            scores_of(classifier(Block::test_train), terms_.test_train(rows), std::ssize(rows.genes), terms_.known());
        scores.array().colwise() *= belonging(rows).array();
        return scores;
    }

    Matrix test_test(const Profile& rows, const Profile& columns) const override {
        const StackClassifier& fitted = classifier(Block::test_test);
        Matrix scores =
            scores_of(fitted, terms_.test_test(rows, columns), std::ssize(rows.genes), std::ssize(columns.genes));
        scores.array().colwise() *= belonging(rows).array();
        scores.array().rowwise() *= belonging(columns).array().transpose();
        if (&rows == &columns) {
            mirror_lower(scores);
        }
        return scores;
    }

    Matrix train_train() const override {
        Matrix scores = scores_of(classifier(Block::train_train), terms_.train_train(), terms_.known(), terms_.known());
        mirror_lower(scores);
        return scores;
    }

    Matrix contributions(Block block, std::span<const GenePair> pairs) const override;

    Matrix contributions_from(const Profile& profile, Block block, std::span<const GenePair> pairs) const override {
        return explain(block, profile, profile, pairs);
    }

private:
    /// `rows` and `columns` hold the new genes at each end of the pairs. An end that is known needs no profile.
    Matrix explain(Block block, const Profile& rows, const Profile& columns, std::span<const GenePair> pairs) const;

    Vector belonging(const Profile& profile) const {
        return membership_ ? membership_->probabilities(profile.parts.back()) : Vector::Ones(std::ssize(profile.genes));
    }

    /// For each gene of the profile, or empty without a background.
    std::vector<Evidence> evidence_of_belonging(const Profile& profile) const {
        std::vector<Evidence> found;
        if (membership_ && membership_terms_) {
            const Matrix attributions = membership_->attributions(profile.parts.back());
            for (const auto& gene : attributions.rowwise()) {
                found.push_back({membership_->log_odds_at_mean(), gene.transpose(), membership_terms_->owners()});
            }
        }
        return found;
    }

    /// Fitted when first wanted, since a run may need only some blocks.
    const StackClassifier& classifier(Block block) const {
        if (classifiers_.contains(block)) {
            return classifiers_.at(block);
        }
        const Indices known = first_indices(terms_.known());
        Indices replayed = Random(seed_, Stream::sampling).shuffled(known);
        replayed.resize(std::min(most_replayed_genes, terms_.known()));
        if (block == Block::train_train) {
            return fit(block, terms_.train_train(), known, replayed, replayed);
        }
        // The replay is costly, and serves both blocks of new genes.
        const Profile replay = terms_.replay(replayed);
        fit(Block::test_train, terms_.test_train(replay), replayed, known, known);
        fit(Block::test_test, terms_.test_test(replay, replay), replayed, replayed,
            first_indices(std::ssize(replayed)));
        return classifiers_.at(block);
    }

    /// Learns from every edge and a sample of the non-edges between the training genes at `rows` and `columns`.
    /// `make` knows the columns as `asked`.
    const StackClassifier& fit(Block block, const TermMaker& make, const Indices& rows, const Indices& columns,
                               const Indices& asked) const {
        const Network& network = terms_.network();
        const double density =
            2.0 * std::max<std::size_t>(network.edges().size(), 100) / (1.0 * terms_.known() * terms_.known());
        const double least_chance =
            easy_non_edges_per_edge * density * std::min(1.0, 1.0 * terms_.known() / rows.size());

        std::vector<Examples> pieces(columns.size());
        for_each_piece(asked, [&](Index first, IndexSpan piece) {
            Random random(seed_, Stream::examples, first);
            const Eigen::ArrayXd guesses = make.best_guess(PairChoice(piece));
            std::vector<Indices> drawn(piece.size());
            std::vector<double> labels;
            std::vector<double> offsets;
            for (Index j = 0; j < std::ssize(piece); ++j) {
                for (Index i = 0; i < std::ssize(rows); ++i) {
                    const double chance =
                        std::min(1.0, least_chance + hard_non_edge_chance(guesses[j * rows.size() + i]));
                    const bool edge = network.linked(columns[first + j], rows[i]);
                    if ((random.uniform() < chance || edge) && rows[i] != columns[first + j]) {
                        drawn[j].push_back(i);
                        labels.push_back(edge ? 1 : 0);
                        offsets.push_back(-std::log(chance));
                    }
                }
            }
            pieces[first] = {make.terms(PairChoice(piece, std::move(drawn))).values.transpose(),
                             Vector::Map(labels.data(), std::ssize(labels)),
                             Vector::Map(offsets.data(), std::ssize(offsets))};
        });
        return classifiers_.try_emplace(block, joined_examples(pieces), seed_).first->second;
    }

    StackTerms terms_;
    Index sources_;
    std::uint64_t seed_;
    std::optional<MembershipTerms> membership_terms_;
    std::optional<Membership> membership_;
    mutable std::map<Block, StackClassifier> classifiers_;
};

Matrix StackModel::contributions(Block block, std::span<const GenePair> pairs) const {
    if (block == Block::train_train) {
        return explain(block, {}, {}, pairs);
    }
    Matrix found(pairs.size(), sources_);
    // Pairs go in batches, so that the profiles of their genes stay small.
    Indices order = first_indices(std::ssize(pairs));
    std::stable_sort(order.begin(), order.end(), [&](Index x, Index y) { return pairs[x].a < pairs[y].a; });
    for (auto next = order.begin(); next != order.end();) {
        std::set<Index> rows;
        std::set<Index> columns;
        std::vector<GenePair> batch;
        const auto first = next;
        for (; next != order.end() && rows.size() + columns.size() <= 2500; ++next) {
            rows.insert(batch.emplace_back(pairs[*next]).a);
            if (block == Block::test_test) {
                columns.insert(pairs[*next].b);
            }
        }
        found(Indices(first, next), Eigen::all) =
            explain(block, profile(Indices(rows.begin(), rows.end())),
                    columns.empty() ? Profile{} : profile(Indices(columns.begin(), columns.end())), batch);
    }
    return found;
}

Matrix StackModel::explain(Block block, const Profile& rows, const Profile& columns,
                           std::span<const GenePair> pairs) const {
    if (pairs.empty()) {
        return {0, sources_};
    }
    const bool new_rows = block != Block::train_train;
    const bool new_columns = block == Block::test_test;
    Indices row_genes;
    std::map<Index, Indices> by_column_gene;
    for (Index pair = 0; pair < std::ssize(pairs); ++pair) {
        row_genes.push_back(pairs[pair].a);
        by_column_gene[pairs[pair].b].push_back(pair);
    }
    Indices column_genes;
    for (const auto& column : by_column_gene) {
        column_genes.push_back(column.first);
    }
    const Indices row_of = positions_of_paired(new_rows ? rows.genes : terms_.genes(), row_genes);
    const Indices column_of = positions_of_paired(new_columns ? columns.genes : terms_.genes(), column_genes);

    const StackClassifier& fitted = classifier(block);
    const TermMaker make = new_columns ? terms_.test_test(rows, columns)
                           : new_rows  ? terms_.test_train(rows)
                                       : terms_.train_train();
    const auto row_evidence = new_rows ? evidence_of_belonging(rows) : std::vector<Evidence>();
    const auto column_evidence = new_columns ? evidence_of_belonging(columns) : std::vector<Evidence>();

    Matrix found(pairs.size(), sources_);
    for_each_piece(column_of, [&](Index first, IndexSpan piece) {
        std::vector<Indices> chosen;
        for (Index j = 0; j < std::ssize(piece); ++j) {
            chosen.push_back(items_at(row_of, by_column_gene.at(column_genes[first + j])));
        }
        const Terms terms = make.terms(PairChoice(piece, std::move(chosen)));
        const Matrix attributions = fitted.attributions(terms.values);
        for (Index j = 0, next = 0; j < std::ssize(piece); ++j) {
            for (const Index pair : by_column_gene.at(column_genes[first + j])) {
                std::vector<Evidence> factors{
                    {fitted.log_odds_at_mean(), attributions.row(next++).transpose(), terms.owners}};
                if (!row_evidence.empty()) {
                    factors.push_back(row_evidence[row_of[pair]]);
                }
                if (!column_evidence.empty()) {
                    factors.push_back(column_evidence[piece[j]]);
                }
                found.row(pair) = contributions_by_source(factors, sources_);
            }
        }
    });
    return found;
}

}  // namespace

MethodSpec stack_spec() {
    return {.name = "stack",
            .fit_pairs = [](const Training& training, const Settings&) -> PairModelPtr {
                return std::make_unique<StackModel>(training);
            },
            .footprint =
                [](const Settings&, std::size_t sources) {
                    const double regressions = 2.0 * sources + 1;
                    return Footprint{regressions, 1, 8 * regressions};
                },
            .infers_edges = true,
            .gives_probabilities = true};
}

}  // namespace kmr
