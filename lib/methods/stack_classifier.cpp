#include "methods/stack_classifier.hpp"

#include <cmath>

#include "methods/stack_evidence.hpp"
#include "support/parallel.hpp"
#include "support/random.hpp"

namespace kmr {
namespace {

constexpr Index ensemble_size = 2;
constexpr Index hidden_units = 24;
constexpr int descent_steps = 1500;
constexpr Index batch_size = 256;
constexpr double first_rate = 0.01;
constexpr double weight_decay = 0.003;
/// Adam's epsilon. At the usual 1e-8, weights near their optimum take unstable steps, which magnify round-off a
/// millionfold, and scores then depend on the thread count.
constexpr double gradient_floor = 3e-4;

/// Adam (Kingma and Ba 2015) for one matrix of weights, with a rate that falls to zero.
class Adam {
public:
    Adam(Index rows, Index columns) : mean_(Matrix::Zero(rows, columns)), square_(mean_) {}

    void step(Eigen::Ref<Matrix> weights, const Matrix& gradient, int number) {
        mean_ += 0.1 * (gradient - mean_);
        square_ += 0.01 * (gradient.cwiseAbs2() - square_);
        const double rate = first_rate * (1 - 1.0 * number / descent_steps) * std::sqrt(1 - std::pow(0.99, number)) /
                            (1 - std::pow(0.9, number));
        weights.array() -= rate * mean_.array() / (square_.array().sqrt() + gradient_floor);
    }

private:
    Matrix mean_;
    Matrix square_;
};

/// `inputs` has a column for each example, which ends in a 1.
StackClassifier::Weights descend(const Matrix& inputs, const Examples& examples, Random random) {
    const Index width = inputs.rows();
    StackClassifier::Weights w{
        Matrix::NullaryExpr(width, hidden_units, [&] { return random.normal() / std::sqrt(width); }),
        Vector::NullaryExpr(hidden_units, [&] { return 0.1 * random.normal(); }), Vector::Zero(width)};
    const double edges = examples.labels.sum();
    w.direct[width - 1] = std::log((edges + 1) / (inputs.cols() - edges + 1)) - examples.offsets.mean();

    Adam hidden(width, hidden_units);
    Adam output(hidden_units, 1);
    Adam direct(width, 1);
    Indices batch(batch_size);
    for (int number = 1; number <= descent_steps; ++number) {
        std::generate(batch.begin(), batch.end(), [&] { return random.below(inputs.cols()); });
        const Matrix z = inputs(Eigen::all, batch);
        const Matrix active = (z.transpose() * w.hidden).cwiseMax(0);
        const Vector miss =
            logistic(active * w.output + z.transpose() * w.direct + examples.offsets(batch)) - examples.labels(batch);
        const Vector error = miss / batch_size;

        Vector direct_gradient = z * error;
        direct_gradient.head(width - 1) += weight_decay * w.direct.head(width - 1);
        const Matrix backward = (active.array() > 0).cast<double>().colwise() * error.array();
        hidden.step(w.hidden, z * backward * w.output.asDiagonal() + weight_decay * w.hidden, number);
        output.step(w.output, active.transpose() * error + weight_decay * w.output, number);
        direct.step(w.direct, direct_gradient, number);
    }
    return w;
}

}  // namespace

StackClassifier::StackClassifier(const Examples& examples, std::uint64_t seed)
    : means_(examples.terms.rowwise().mean()),
      scales_(((examples.terms.colwise() - means_).array().square().rowwise().mean().sqrt() + 1e-4).inverse()) {
    const Matrix inputs = standardized(examples.terms.transpose()).transpose();
    std::vector<Weights> members(ensemble_size);
    parallel_for(ensemble_size,
                 [&](Index i) { members[i] = descend(inputs, examples, Random(seed, Stream::descent, i)); });

    // The mean of several such models is one with all their hidden units.
    weights_ = {Matrix(inputs.rows(), ensemble_size * hidden_units), Vector(ensemble_size * hidden_units),
                Vector::Zero(inputs.rows())};
    for (Index i = 0; i < ensemble_size; ++i) {
        weights_.hidden.middleCols(i * hidden_units, hidden_units) = members[i].hidden;
        weights_.output.segment(i * hidden_units, hidden_units) = members[i].output / ensemble_size;
        weights_.direct += members[i].direct / ensemble_size;
    }
}

Matrix StackClassifier::standardized(const Matrix& terms) const {
    Matrix z(terms.rows(), terms.cols() + 1);
    z << (terms.rowwise() - means_.transpose()) * scales_.asDiagonal(), Vector::Ones(terms.rows());
    return z;
}

Vector StackClassifier::probabilities(const Matrix& terms) const {
    Vector log_odds(terms.rows());
    // In pieces that stay in the cache.
    for (Index first = 0; first < terms.rows(); first += 512) {
        const Matrix z = standardized(terms.middleRows(first, std::min<Index>(512, terms.rows() - first)));
        const Matrix active = (z * weights_.hidden).cwiseMax(0);
        log_odds.segment(first, z.rows()) = active * weights_.output + z * weights_.direct;
    }
    return logistic(log_odds);
}

double StackClassifier::log_odds_at_mean() const {
    const Index last = means_.size();
    return weights_.hidden.row(last).cwiseMax(0).dot(weights_.output) + weights_.direct[last];
}

Matrix StackClassifier::attributions(const Matrix& terms) const {
    const Index count = terms.cols();
    const Matrix z = standardized(terms).leftCols(count);
    // Along the straight path from the mean, a unit's mean slope is its rise over its run.
    const Eigen::ArrayXXd start = weights_.hidden.row(count).replicate(z.rows(), 1);
    const Eigen::ArrayXXd run = z * weights_.hidden.topRows(count);
    const Matrix slopes = (run != 0).select(((start + run).max(0) - start.max(0)) / run, 0.0);
    const Matrix gradients = slopes * weights_.output.asDiagonal() * weights_.hidden.topRows(count).transpose();
    return z.cwiseProduct(gradients.rowwise() + weights_.direct.head(count).transpose());
}

}  // namespace kmr
