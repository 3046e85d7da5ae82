#include "graph/heat.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "linalg/dense.hpp"
#include "linalg/lapack.hpp"
#include "support/parallel.hpp"

namespace kmr {
namespace {

/// No eigenvalue of L exceeds the largest of D + A, nor that the largest entry of (D + A) x / x for any positive x
/// (Collatz and Wielandt). Power iteration brings this bound down.
double spectral_bound(const Network& network) {
    if (network.edges().empty()) {
        return 1;
    }
    const Vector strength = strengths(network);
    Vector x = Vector::Ones(network.size());
    double bound = std::numeric_limits<double>::infinity();
    for (int step = 0; step < 12; ++step) {
        Vector product = strength.cwiseProduct(x);
        for (const Edge& edge : network.edges()) {
            product[edge.a] += edge.weight * x[edge.b];
            product[edge.b] += edge.weight * x[edge.a];
        }
        bound = std::min(bound, product.cwiseQuotient(x).maxCoeff());
        x = (product / product.maxCoeff()).cwiseMax(1e-12);
    }
    return bound;
}

double terms_at_most(double z) {
    return 30 + 10 * std::sqrt(z);
}

/// exp(z (x - 1)) = sum of c_k T_k(x), with c_k = 2 exp(-z) I_k(z) and c_0 half of that. The Bessel functions overflow,
/// so their ratios come from Miller's backward recurrence, and the scale from the c_k summing to 1.
std::vector<double> exponential_coefficients(double z) {
    std::vector<double> c(static_cast<std::size_t>(terms_at_most(z)));
    double ratio = 0;
    for (std::size_t k = c.size() - 1; k > 0; --k) {
        c[k] = ratio = z / (2.0 * k + z * ratio);
    }
    c[0] = 2;
    double total = 1;
    for (std::size_t k = 1; k < c.size(); ++k) {
        total += c[k] *= c[k - 1];
    }
    c[0] = 1;
    for (double& coefficient : c) {
        coefficient /= total;
    }
    for (double tail = c.back(); c.size() > 2 && tail < 1e-14; tail += c.back()) {
        c.pop_back();
    }
    return c;
}

/// Rows of X are taken this many at a time, since memory gives short pieces of its columns slowly.
constexpr Index panels_together = 4;

}  // namespace

std::optional<HeatSeries> HeatSeries::if_cheaper(const Network& network, double beta) {
    const double bound = spectral_bound(network);
    const double z = beta * bound / 2;
    const double genes = network.size();
    if (terms_at_most(z) * (genes + 2.0 * network.edges().size()) > 10 * genes * genes) {
        return std::nullopt;
    }
    return HeatSeries(network, bound, exponential_coefficients(z));
}

HeatSeries::HeatSeries(const Network& network, double bound, std::vector<double> coefficients)
    : step_(network, bound), coefficients_(std::move(coefficients)) {}

void HeatSeries::apply_in_place(HeatStep::Panel& x, HeatStep::Panel& newer, HeatStep::Panel& older) const {
    for (std::size_t i = 0; i < x.size(); ++i) {
        newer[i].values = coefficients_.back() * x[i].values;
        older[i] = HeatStep::Lanes{};
    }
    // Clenshaw: b_k = c_k x + 2 M b_(k+1) - b_(k+2), and the sum is c_0 x + M b_1 - b_2.
    for (std::size_t k = coefficients_.size() - 2; k > 0; --k) {
        step_.advance(newer, older, coefficients_[k], x);
        newer.swap(older);
    }
    for (HeatStep::Lanes& row : newer) {
        row.values /= 2;
    }
    step_.advance(newer, older, coefficients_[0], x);
    x.swap(older);
}

Matrix HeatSeries::apply(const Matrix& x, const Vector& scale) const {
    constexpr Index lanes = HeatStep::lanes;
    using Piece = Eigen::Map<Eigen::Matrix<double, Eigen::Dynamic, 1, 0, lanes>, Eigen::Aligned16>;
    const Indices row_of = positions_in(step_.order(), first_indices(x.cols()));
    Matrix result = allocate(x.rows(), x.cols());
    parallel_chunks(x.rows(), panels_together * lanes, [&](Index first, Index count) {
        std::vector<HeatStep::Panel> panels((count + lanes - 1) / lanes, step_.zero_panel());
        const auto for_each_piece = [&](const Matrix& matrix, const auto& body) {
            for (Index gene = 0; gene < x.cols(); ++gene) {
                for (Index done = 0; done < count; done += lanes) {
                    __builtin_prefetch(&matrix.coeffRef(first + done, std::min(gene + 4, x.cols() - 1)));
                    auto* values = reinterpret_cast<double*>(&panels[done / lanes][row_of[gene]]);
                    body(Piece(values, std::min(lanes, count - done)), first + done, gene);
                }
            }
        };
        for_each_piece(x, [&](Piece piece, Index row, Index gene) {
            piece = scale[gene] * x.col(gene).segment(row, piece.size());
        });
        HeatStep::Panel newer = step_.zero_panel();
        HeatStep::Panel older = step_.zero_panel();
        for (HeatStep::Panel& panel : panels) {
            apply_in_place(panel, newer, older);
        }
        for_each_piece(result, [&](const Piece& piece, Index row, Index gene) {
            result.col(gene).segment(row, piece.size()) = scale[gene] * piece;
        });
    });
    return result;
}

Vector HeatSeries::diagonal() const {
    // With v_k = T_k(M) e, e.T_2k(M) e = 2 v_k.v_k - 1 and e.T_(2k-1)(M) e = 2 v_k.v_(k-1) - e.M e, so half the
    // products give the whole series.
    std::vector<double> c = coefficients_;
    c.resize(c.size() | 1U);
    Vector result(step_.order().size());
    parallel_chunks(result.size(), HeatStep::lanes, [&](Index first, Index count) {
        HeatStep::Panel older = step_.zero_panel();
        HeatStep::Panel newer = step_.zero_panel();
        HeatStep::Lanes sum = {};
        // v_1 is 2 M times half of v_0.
        for (Index lane = 0; lane < count; ++lane) {
            older[first + lane].values[lane] = 0.5;
        }
        step_.advance_and_add_moments(older, newer, 2 * c[2], 4 * c[1], sum);
        for (Index lane = 0; lane < count; ++lane) {
            older[first + lane].values[lane] = 1;
        }
        double even = c[2];
        double odd = c[1];
        for (std::size_t k = 4; k < c.size(); k += 2) {
            step_.advance_and_add_moments(newer, older, 2 * c[k], 2 * c[k - 1], sum);
            newer.swap(older);
            even += c[k];
            odd += c[k - 1];
        }
        for (Index lane = 0; lane < count; ++lane) {
            result[step_.order()[first + lane]] =
                c[0] + sum.values[lane] - even - odd * step_.diagonal(first + lane) / 2;
        }
    });
    return result;
}

Matrix dense_heat(const Network& network, double beta) {
    Matrix laplacian = strengths(network).asDiagonal();
    for (const Edge& edge : network.edges()) {
        laplacian(edge.b, edge.a) = -edge.weight;
    }
    Eigensystem system = eigensystem(std::move(laplacian));
    // A large beta would magnify the round-off in the zero eigenvalues, of which each component has one.
    const Indices component = network.components();
    system.values.head(component.empty() ? 0 : *std::max_element(component.begin(), component.end()) + 1).setZero();
    return system.with_values((-beta * system.values).array().exp());
}

}  // namespace kmr
