/// The first level of the stack: several kernel regressions, and what they and the kernels say of each pair.
///
/// A regression's weights W for new genes give the predictions W G and W G W^T. Its leave-one-out weights
/// H = I - R / diag(R) replay training genes as though they were new, which gives the classifier examples like the
/// pairs that it will score.
#pragma once

#include <functional>

#include "methods/method_table.hpp"
#include "methods/stack_evidence.hpp"
#include "methods/stack_pairs.hpp"
#include "methods/stack_regressions.hpp"

namespace kmr {

struct Terms {
    Matrix values;   ///< Pairs by terms.
    Indices owners;  ///< Each term's source, as in Evidence.
};

/// Makes the terms of one block's pairs. May be called from several threads.
struct TermMaker {
    /// The first term, which is the best single guess at an edge.
    std::function<Eigen::ArrayXd(const PairChoice&)> best_guess;
    std::function<Terms(const PairChoice&)> terms;
};

class StackTerms {
public:
    /// Leaves the background out, since it has no edges to pass on.
    explicit StackTerms(const Training& training);

    [[nodiscard]] const Indices& genes() const { return regressions_.front().input.genes(); }
    [[nodiscard]] Index known() const { return network_.size(); }
    [[nodiscard]] const Network& network() const { return network_; }

    [[nodiscard]] Profile profile(IndexSpan new_genes) const;
    /// The known genes at these positions, each left out of its own regressions.
    [[nodiscard]] Profile replay(IndexSpan positions) const;

    /// No term uses the pair's own edge, so each also serves for replayed genes. The profiles must outlive the result.
    [[nodiscard]] TermMaker test_train(const Profile& rows) const;
    [[nodiscard]] TermMaker test_test(const Profile& rows, const Profile& columns) const;
    [[nodiscard]] TermMaker train_train() const;

private:
    class List;

    void add_parts(Profile& profile, Matrix weights) const;
    [[nodiscard]] const Matrix& weights(const Profile& profile, std::size_t regression) const;
    [[nodiscard]] const Matrix& prediction(const Profile& profile, std::size_t regression, std::size_t output) const;
    void add_similarities(List& list, const PairChoice& pairs, IndexSpan row_genes, IndexSpan column_genes) const;

    std::vector<Regression> regressions_;
    Network network_;
    std::vector<OutputKernelPtr> outputs_;
};

}  // namespace kmr
