#include "linalg/dense.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <memory>
#include <numeric>
#include <stdexcept>

#include "support/parallel.hpp"

namespace kmr {

Indices first_indices(Index count) {
    Indices indices(count);
    std::iota(indices.begin(), indices.end(), 0);
    return indices;
}

Matrix allocate(Index rows, Index columns) {
    Matrix matrix(rows, columns);
    constexpr std::size_t huge_page = 2 << 20;
    void* start = matrix.data();
    std::size_t bytes = matrix.size() * sizeof(double);
    if (std::align(huge_page, huge_page, start, bytes) != nullptr) {
        madvise(start, bytes, MADV_HUGEPAGE);
    }
    return matrix;
}

Matrix copy_of(const Matrix& matrix) {
    Matrix copy = allocate(matrix.rows(), matrix.cols());
    parallel_chunks(copy.cols(), 256,
                    [&](Index first, Index count) { copy.middleCols(first, count) = matrix.middleCols(first, count); });
    return copy;
}

Indices positions_in(IndexSpan items, IndexSpan wanted) {
    Indices position(items.empty() ? 0 : *std::max_element(items.begin(), items.end()) + 1, -1);
    for (Index i = 0; i < std::ssize(items); ++i) {
        position[items[i]] = i;
    }
    Indices found;
    found.reserve(wanted.size());
    for (const Index item : wanted) {
        found.push_back(item >= 0 && item < std::ssize(position) ? position[item] : -1);
    }
    return found;
}

Indices items_at(IndexSpan items, IndexSpan positions) {
    Indices chosen;
    chosen.reserve(positions.size());
    for (const Index position : positions) {
        chosen.push_back(items[position]);
    }
    return chosen;
}

Indices without(IndexSpan items, IndexSpan removed) {
    const Indices position = positions_in(removed, items);
    Indices rest;
    for (Index i = 0; i < std::ssize(items); ++i) {
        if (position[i] < 0) {
            rest.push_back(items[i]);
        }
    }
    return rest;
}

Matrix submatrix(const Matrix& matrix, IndexSpan rows, IndexSpan columns) {
    Matrix part = allocate(std::ssize(rows), std::ssize(columns));
    parallel_chunks(part.cols(), 256, [&](Index first, Index count) {
        for (Index j = first; j < first + count; ++j) {
            const auto column = matrix.col(columns[j]);
            for (Index i = 0; i < part.rows(); ++i) {
                part(i, j) = column[rows[i]];
            }
        }
    });
    return part;
}

Vector subvector(const Vector& vector, IndexSpan items) {
    return Vector::NullaryExpr(std::ssize(items), [&](Index i) { return vector[items[i]]; });
}

Matrix unit_rows(IndexSpan positions, Index size) {
    Matrix units = Matrix::Zero(std::ssize(positions), size);
    for (Index i = 0; i < units.rows(); ++i) {
        units(i, positions[i]) = 1;
    }
    return units;
}

void require_finite(const Matrix& scores) {
    parallel_chunks(scores.cols(), 256, [&](Index first, Index count) {
        // NaN and infinity survive a sum, which is quicker than a test of each.
        if (!std::isfinite(scores.middleCols(first, count).sum())) {
            throw std::runtime_error("a method gave scores that are not finite: are the data or the settings extreme?");
        }
    });
}

void mirror_lower(Matrix& square) {
    parallel_chunks(square.cols(), 64, [&](Index first, Index count) {
        for (Index i = 0; i < first + count; ++i) {
            for (Index j = std::max(first, i + 1); j < first + count; ++j) {
                square(i, j) = square(j, i);
            }
        }
    });
}

Matrix times_transposed(const Matrix& a, const Matrix& b, bool symmetric) {
    if (!symmetric) {
        return a * b.transpose();
    }
    Matrix product = allocate(a.rows(), b.rows());
    parallel_chunks(product.cols(), 192, [&](Index first, Index count) {
        const Index below = product.rows() - first;
        product.block(first, first, below, count).noalias() =
            a.bottomRows(below) * b.middleRows(first, count).transpose();
    });
    mirror_lower(product);
    return product;
}

Matrix double_centered(Matrix square) {
    const Vector means = square.rowwise().mean();
    square.colwise() -= means;
    square.rowwise() -= (means.array() - means.mean()).matrix().transpose();
    return square;
}

}  // namespace kmr
