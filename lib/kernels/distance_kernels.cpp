/// The Gaussian and Laplacian kernels. Unless given, sigma is half the median non-zero distance.
#include <fmt/format.h>

#include <algorithm>
#include <mutex>
#include <stdexcept>

#include "kernels/kernel_table.hpp"
#include "kernels/points.hpp"
#include "linalg/elementwise.hpp"
#include "support/parallel.hpp"

namespace kmr {
namespace {

using Metric = Matrix (Points::*)(IndexSpan, IndexSpan) const;

/// exp(-rate metric).
class DecayKernel : public Kernel {
public:
    DecayKernel(Points points, Metric metric, double rate) : points_(std::move(points)), metric_(metric), rate_(rate) {}
    Index size() const override { return points_.size(); }
    Vector diagonal(IndexSpan items) const override { return Vector::Ones(std::ssize(items)); }

    Matrix block(IndexSpan rows, IndexSpan columns) const override {
        Matrix values = (points_.*metric_)(rows, columns);
        // The floor keeps subnormal numbers, which are slow, out of later products.
        values = (-rate_ * values.array()).max(-150.0);
        exp_in_place(std::span(values.data(), values.size()));
        return values;
    }

private:
    Points points_;
    Metric metric_;
    double rate_;
};

/// The non-zero distances among some items that lie in [low, high], and how many lie outside.
struct DistanceBand {
    std::vector<double> inside;
    Index below = 0;
    Index total = 0;

    /// The distance of that rank among all, from 0.
    double at(Index rank) {
        std::nth_element(inside.begin(), inside.begin() + (rank - below), inside.end());
        return inside[rank - below];
    }
    bool holds_median() const { return (total - 1) / 2 >= below && total / 2 < below + std::ssize(inside); }
};

DistanceBand distance_band(const Points& points, Metric metric, IndexSpan items, double low, double high) {
    DistanceBand band;
    std::mutex mutex;
    parallel_chunks(std::ssize(items), 128, [&](Index first, Index count) {
        const Matrix distances = (points.*metric)(items.subspan(first), items.subspan(first, count));
        Vector inside(distances.size());
        Index kept = 0;
        Index below = 0;
        Index total = 0;
        for (Index j = 0; j < count; ++j) {
            for (Index i = j + 1; i < distances.rows(); ++i) {
                // Without branches, which would go each way at random.
                const double distance = inside[kept] = distances(i, j);
                const auto positive = static_cast<Index>(distance > 0);
                total += positive;
                below += positive & static_cast<Index>(distance < low);
                kept += positive & static_cast<Index>(distance >= low) & static_cast<Index>(distance <= high);
            }
        }
        const std::lock_guard lock(mutex);
        band.inside.insert(band.inside.end(), inside.data(), inside.data() + kept);
        band.below += below;
        band.total += total;
    });
    return band;
}

/// The two middle non-zero distances among the first `count` points, exactly. A sample says where they lie, so that
/// only a narrow band is held.
std::optional<std::pair<double, double>> middle_distances(const Points& points, Metric metric, Index count) {
    constexpr double everything = std::numeric_limits<double>::infinity();
    Indices sample;
    for (Index item = 0; item < count; item += count < 200 ? 1 : std::max<Index>(3, count / 1000)) {
        sample.push_back(item);
    }
    DistanceBand band = distance_band(points, metric, sample, 0, everything);
    if (band.total > 0) {
        const auto margin = static_cast<Index>(band.total * std::min(0.4, 1.5 / std::sqrt(sample.size())));
        const double low = band.at(band.total / 2 - margin);
        band = distance_band(points, metric, first_indices(count), low, band.at((band.total - 1) / 2 + margin));
    }
    if (!band.holds_median()) {
        band = distance_band(points, metric, first_indices(count), 0, everything);
    }
    if (band.total == 0) {
        return std::nullopt;
    }
    return std::pair(band.at((band.total - 1) / 2), band.at(band.total / 2));
}

/// exp(-(d / sigma)^order / order), where `metric` gives d^order.
KernelPtr decay_kernel(const Features& features, Metric metric, double order, Settings& settings) {
    Points points(features.values.rowwise() - features.values.topRows(features.reference).colwise().mean());
    if (!settings.has("sigma")) {
        const auto middle = middle_distances(points, metric, features.reference);
        // Points that all coincide have the same kernel at any width.
        settings.set("sigma",
                     middle ? (std::pow(middle->first, 1 / order) + std::pow(middle->second, 1 / order)) / 4 : 1.0);
    }
    const double rate = 1 / (order * std::pow(settings.number("sigma"), order));
    return std::make_shared<DecayKernel>(std::move(points), metric, std::min(rate, 1e300));
}

KernelSpec decay_spec(const std::string& name, Metric metric, double order) {
    return {.name = name,
            .parameters = {{"sigma", Parameter::Kind::positive}},
            .accepts = holds<Features>,
            .make = [=](const KernelData& data,
                        Settings& settings) { return decay_kernel(std::get<Features>(data), metric, order, settings); },
            .width_order = order};
}

}  // namespace

KernelPtr gaussian_kernel(const Matrix& features, double sigma) {
    if (!(sigma > 0)) {
        throw std::invalid_argument(fmt::format("sigma is {}, but must be above 0", sigma));
    }
    Settings settings{{"sigma", sigma}};
    return gaussian_spec().make(Features{features, features.rows()}, settings);
}

KernelSpec gaussian_spec() {
    return decay_spec("gaussian", &Points::squared_distances, 2);
}

KernelSpec laplacian_spec() {
    return decay_spec("laplacian", &Points::manhattan_distances, 1);
}

}  // namespace kmr
