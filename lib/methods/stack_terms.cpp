#include "methods/stack_terms.hpp"

#include <utility>

#include "graph/output_kernels.hpp"
#include "linalg/dense.hpp"
#include "linalg/elementwise.hpp"

namespace kmr {
namespace {

/// A value for each chosen pair.
using Term = Eigen::ArrayXd;

/// asinh(scale x): linear near 0, where most pairs lie, and logarithmic beyond.
Term squashed(Term x, double scale = 20) {
    x *= scale;
    asinh_in_place(std::span(x.data(), x.size()));
    return x;
}

}  // namespace

class StackTerms::List {
public:
    void add(Index owner, Term values) {
        owners_.push_back(owner);
        terms_.push_back(std::move(values));
    }
    /// In an order that does not depend on which gene is the row.
    void add_both_ends(Index owner, const Term& one, const Term& other) {
        add(owner, one.max(other));
        add(owner, one.min(other));
    }
    Terms packed() const {
        Terms terms{Matrix(terms_.front().size(), terms_.size()), owners_};
        for (Index i = 0; i < terms.values.cols(); ++i) {
            terms.values.col(i) = terms_[i];
        }
        return terms;
    }

private:
    Indices owners_;
    std::vector<Term> terms_;
};

StackTerms::StackTerms(const Training& training)
    : regressions_(stack_regressions(training, Cosines::with)),
      network_(training.network.among(first_indices(training.input.size() - training.background))),
      outputs_{adjacency_output(network_), diffusion_output(network_, {})} {
    for (Regression& regression : regressions_) {
        regression.input = regression.input.first(known());
    }
}

void StackTerms::add_parts(Profile& profile, Matrix weights) const {
    for (const OutputKernelPtr& output : outputs_) {
        profile.parts.push_back(output->apply(weights));
    }
    profile.parts.push_back(std::move(weights));
}

const Matrix& StackTerms::prediction(const Profile& profile, std::size_t regression, std::size_t output) const {
    return profile.parts[regression * (outputs_.size() + 1) + output];
}

const Matrix& StackTerms::weights(const Profile& profile, std::size_t regression) const {
    return prediction(profile, regression, outputs_.size());
}

Profile StackTerms::profile(IndexSpan new_genes) const {
    Profile made{{new_genes.begin(), new_genes.end()}, {}};
    for (const Regression& regression : regressions_) {
        add_parts(made, regression.input.weights(new_genes, regression.ridge));
    }
    return made;
}

Profile StackTerms::replay(IndexSpan positions) const {
    Profile made{items_at(genes(), positions), {}};
    for (const Regression& regression : regressions_) {
        Matrix h = regression.input.inverse_rows(positions, regression.ridge);
        Vector own(h.rows());
        for (Index i = 0; i < h.rows(); ++i) {
            own[i] = std::exchange(h(i, positions[i]), 0);
        }
        add_parts(made, (-own).cwiseInverse().asDiagonal() * h);
    }
    return made;
}

void StackTerms::add_similarities(List& list, const PairChoice& pairs, IndexSpan row_genes,
                                  IndexSpan column_genes) const {
    const auto add = [&](Index owner, const Term& kernel) {
        list.add(owner, kernel);
        list.add(owner, squashed(kernel, 50));
    };
    for (const Regression& regression : regressions_) {
        if (regression.owner >= 0) {
            const Term kernel = pairs.from_kernel(*regression.input.kernel(), row_genes, column_genes);
            add(regression.owner, kernel);
            if (regression.has_width) {
                add(regression.owner, narrowed(kernel));
            }
        }
    }
}

TermMaker StackTerms::test_train(const Profile& rows) const {
    const auto best_guess = [this, &rows](const PairChoice& pairs) {
        return squashed(pairs.from_block(prediction(rows, 0, 0)));
    };
    const auto terms = [this, &rows, own = positions_in(genes(), rows.genes)](const PairChoice& pairs) {
        List list;
        for (std::size_t r = 0; r < regressions_.size(); ++r) {
            for (std::size_t o = 0; o < outputs_.size(); ++o) {
                list.add(regressions_[r].owner, squashed(pairs.from_block(prediction(rows, r, o))));
            }
        }
        add_similarities(list, pairs, rows.genes, genes());
        const IndexSpan columns = pairs.columns();
        Matrix degrees(own.size(), columns.size());
        for (Index j = 0; j < degrees.cols(); ++j) {
            const Index degree = network_.degree(columns[j]);
            degrees.col(j).setConstant(std::log1p(degree));
            for (Index i = 0; i < degrees.rows(); ++i) {
                if (own[i] >= 0 && network_.linked(columns[j], own[i])) {
                    degrees(i, j) = std::log(degree);
                }
            }
        }
        list.add(Evidence::of_network, pairs.from_columns(degrees));
        return list.packed();
    };
    return {best_guess, terms};
}

TermMaker StackTerms::test_test(const Profile& rows, const Profile& columns) const {
    const Indices own = positions_in(genes(), rows.genes);
    const bool replayed = !own.empty() && own.front() >= 0;
    std::vector<Matrix> among_own;
    for (std::size_t o = 0; replayed && o < outputs_.size(); ++o) {
        among_own.emplace_back(outputs_[o]->apply(unit_rows(own, known()))(Eigen::all, own));
    }
    const auto products = std::make_shared<std::vector<Matrix>>();
    for (std::size_t r = 0; r < regressions_.size(); ++r) {
        for (std::size_t o = 0; o < outputs_.size(); ++o) {
            Matrix& product = products->emplace_back(
                times_transposed(prediction(rows, r, o), weights(columns, r), &rows == &columns));
            if (replayed) {
                // Take out every path through either gene's own row of G.
                const Matrix w = weights(rows, r)(Eigen::all, own);
                const Vector self = prediction(rows, r, o)(Eigen::all, own).diagonal();
                const Matrix one_end = self.asDiagonal() * w.transpose();
                product += w.cwiseProduct(w.transpose()).cwiseProduct(among_own[o]) - one_end - one_end.transpose();
            }
        }
    }
    const auto best_guess = [products](const PairChoice& pairs) {
        return squashed(pairs.from_block(products->front()));
    };
    const auto terms = [this, &rows, &columns, products](const PairChoice& pairs) {
        List list;
        for (std::size_t i = 0; i < products->size(); ++i) {
            list.add(regressions_[i / outputs_.size()].owner, squashed(pairs.from_block((*products)[i])));
        }
        add_similarities(list, pairs, rows.genes, columns.genes);
        return list.packed();
    };
    return {best_guess, terms};
}

TermMaker StackTerms::train_train() const {
    std::vector<std::shared_ptr<const Inverse>> inverses;
    for (const Regression& regression : regressions_) {
        inverses.push_back(regression.input.inverse(regression.ridge));
    }
    // Paths are counted without their weights.
    std::vector<Edge> edges = network_.edges();
    for (Edge& edge : edges) {
        edge.weight = 1;
    }
    const Network graph(network_.size(), std::move(edges));
    const Vector degrees = Vector::NullaryExpr(graph.size(), [&](Index gene) { return graph.degree(gene); });

    // Shared neighbours, of which the rarer count for more.
    const auto best_guess = [graph, degrees](const PairChoice& pairs) {
        const Matrix by_rarity = times_adjacency(unit_rows(pairs.columns(), graph.size()), graph) *
                                 (degrees.array() + 1).inverse().matrix().asDiagonal();
        return squashed(pairs.from_columns(times_adjacency(by_rarity, graph).transpose()));
    };
    const auto terms = [this, inverses, graph, degrees, best_guess](const PairChoice& pairs) {
        const IndexSpan columns = pairs.columns();
        const Matrix units = unit_rows(columns, graph.size());
        const Matrix one_step = times_adjacency(units, graph);
        const Matrix two_steps = times_adjacency(one_step, graph);
        const Term edge = pairs.from_columns(one_step.transpose());
        const Term shared = pairs.from_columns(two_steps.transpose());
        const Term row_degree = pairs.from_columns(degrees.replicate(1, units.rows())) - edge;
        const Term column_degree = pairs.from_columns(degrees(columns).transpose().replicate(graph.size(), 1)) - edge;
        const Term three_steps =
            pairs.from_columns(times_adjacency(two_steps, graph).transpose()) - edge * (row_degree + column_degree + 1);

        List list;
        list.add(Evidence::of_network, best_guess(pairs));
        list.add(Evidence::of_network, shared.log1p());
        list.add(Evidence::of_network, three_steps.log1p());
        list.add(Evidence::of_network, three_steps / (row_degree + 1) / (column_degree + 1));
        list.add_both_ends(Evidence::of_network, shared / (row_degree + 1), shared / (column_degree + 1));
        list.add_both_ends(Evidence::of_network, row_degree.log1p(), column_degree.log1p());
        add_similarities(list, pairs, genes(), genes());

        // Each end's leave-one-out prediction of the other: H G = G - R G / diag(R).
        const Term g = pairs.from_columns(outputs_.front()->apply(units).transpose());
        for (std::size_t r = 0; r < regressions_.size(); ++r) {
            const Matrix& inverse = inverses[r]->values;
            Matrix from_row = inverse(Eigen::all, columns);
            const Matrix from_column = outputs_.front()->apply(from_row.transpose()).transpose() *
                                       inverse.diagonal()(columns).cwiseInverse().asDiagonal();
            for (Index j = 0; j < from_row.cols(); ++j) {
                for (const Neighbor& neighbor : network_.neighbors(columns[j])) {
                    from_row.col(j) += neighbor.weight * inverse.col(neighbor.gene);
                }
            }
            from_row.array().colwise() /= inverse.diagonal().array();
            list.add_both_ends(regressions_[r].owner, squashed(g - pairs.from_columns(from_row)),
                               squashed(g - pairs.from_columns(from_column)));
        }
        return list.packed();
    };
    return {best_guess, terms};
}

}  // namespace kmr
