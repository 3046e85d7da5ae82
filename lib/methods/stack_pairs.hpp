#pragma once

#include <optional>
#include <vector>

#include "kmr/kernel.hpp"

namespace kmr {

/// The pairs of a block whose terms are wanted: a few of its columns, with all their rows or some. Each reader gives a
/// value for each pair, column by column.
class PairChoice {
public:
    explicit PairChoice(IndexSpan columns) : columns_(columns) {}
    /// `rows` has a list for each column.
    PairChoice(IndexSpan columns, std::vector<Indices> rows) : columns_(columns), rows_(std::move(rows)) {}

    [[nodiscard]] IndexSpan columns() const { return columns_; }

    /// From a matrix with all of the block's columns.
    [[nodiscard]] Eigen::ArrayXd from_block(const Matrix& block) const { return read(block, columns_); }
    /// From a matrix with the chosen columns alone.
    [[nodiscard]] Eigen::ArrayXd from_columns(const Matrix& chosen) const {
        return read(chosen, first_indices(chosen.cols()));
    }
    /// The genes are those of the whole block.
    [[nodiscard]] Eigen::ArrayXd from_kernel(const Kernel& kernel, IndexSpan row_genes, IndexSpan column_genes) const;

private:
    [[nodiscard]] Eigen::ArrayXd read(const Matrix& matrix, IndexSpan columns) const;
    [[nodiscard]] Index size(Index height) const;

    IndexSpan columns_;
    std::optional<std::vector<Indices>> rows_;
};

}  // namespace kmr
