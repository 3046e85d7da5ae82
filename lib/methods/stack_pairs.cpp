#include "methods/stack_pairs.hpp"

#include "linalg/dense.hpp"

namespace kmr {

Index PairChoice::size(Index height) const {
    Index pairs = 0;
    for (std::size_t j = 0; j < columns_.size(); ++j) {
        pairs += rows_ ? std::ssize((*rows_)[j]) : height;
    }
    return pairs;
}

Eigen::ArrayXd PairChoice::read(const Matrix& matrix, IndexSpan columns) const {
    Eigen::ArrayXd values(size(matrix.rows()));
    Index next = 0;
    for (std::size_t j = 0; j < columns.size(); ++j) {
        if (rows_) {
            for (const Index row : (*rows_)[j]) {
                values[next++] = matrix(row, columns[j]);
            }
        } else {
            values.segment(j * matrix.rows(), matrix.rows()) = matrix.col(columns[j]);
        }
    }
    return values;
}

Eigen::ArrayXd PairChoice::from_kernel(const Kernel& kernel, IndexSpan row_genes, IndexSpan column_genes) const {
    const Indices chosen_genes = items_at(column_genes, columns_);
    if (!rows_) {
        return from_columns(kernel.block(row_genes, chosen_genes));
    }
    Eigen::ArrayXd values(size(0));
    Index next = 0;
    for (std::size_t j = 0; j < columns_.size(); ++j) {
        if (const Indices& rows = (*rows_)[j]; !rows.empty()) {
            values.segment(next, std::ssize(rows)) = kernel.block(items_at(row_genes, rows), {&chosen_genes[j], 1});
            next += std::ssize(rows);
        }
    }
    return values;
}

}  // namespace kmr
