#pragma once

#include <memory>
#include <span>
#include <vector>

#include "kmr/matrix.hpp"

namespace kmr {

/// The kinds of pair: one gene is new, both are, or neither is.
enum class Block { test_train, test_test, train_train };

/// What a model has worked out about some new genes. Only that model can read `parts`.
struct Profile {
    Indices genes;
    std::vector<Matrix> parts;
};

/// Two items of the input kernel. In a test_train pair, `a` is the new gene.
struct GenePair {
    Index a;
    Index b;
};

/// A fitted method, which scores blocks of pairs. A pair's score does not depend on the block that it is asked in.
class PairModel {
public:
    virtual ~PairModel() = default;

    /// Asking for a block that the method cannot score throws std::logic_error.
    [[nodiscard]] virtual bool can_score(Block /*block*/) const { return true; }

    [[nodiscard]] virtual Profile profile(IndexSpan genes) const { return {{genes.begin(), genes.end()}, {}}; }
    /// New genes by training genes. Here and in train_train, genes that were only background may be left off the end.
    [[nodiscard]] virtual Matrix test_train(const Profile& rows) const;
    /// New genes by new genes. Passing one object twice halves the work.
    [[nodiscard]] virtual Matrix test_test(const Profile& rows, const Profile& columns) const;
    /// Training genes by training genes.
    [[nodiscard]] virtual Matrix train_train() const;

    /// Pairs by sources: what each source adds to the pair's log odds. No columns if the method cannot say.
    [[nodiscard]] virtual Matrix contributions(Block /*block*/, std::span<const GenePair> pairs) const {
        return {std::ssize(pairs), 0};
    }
    /// The same, from a profile that already holds the pairs' new genes.
    [[nodiscard]] virtual Matrix contributions_from(const Profile& /*profile*/, Block block,
                                                    std::span<const GenePair> pairs) const {
        return contributions(block, pairs);
    }
};

using PairModelPtr = std::unique_ptr<const PairModel>;

}  // namespace kmr
