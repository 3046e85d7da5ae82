#include "stages/memory.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "linalg/dense.hpp"
#include "stages/kernels.hpp"
#include "support/parallel.hpp"
#include "system/machine.hpp"

namespace kmr {
namespace {

constexpr double program_bytes = 150e6;
constexpr double small_cache_bytes = 64e6;
/// Freed blocks that the allocator keeps for reuse.
constexpr double most_idle_bytes = 128e6;

/// What stays for the whole run: the sources' data and stored kernels, and whatever `save` keeps.
double resident_bytes(const Config& config, const Study& study, const std::vector<Split>& splits) {
    const double square = matrix_bytes(study.genes, study.genes);
    double bytes = program_bytes + thread_count() * 4 * matrix_bytes(study.items.size(), 128);
    bytes += std::min(most_idle_bytes, square / 2);
    for (const AlignedSource& source : study.sources) {
        const double held = std::ranges::count(source.holds, true);
        const double kept = remembered_items(source, study);
        const auto* features = std::get_if<Features>(&source.data);
        bytes += combinations(source.settings).size() *
                 ((source.kernel->stored ? matrix_bytes(held, held) : 0) + matrix_bytes(kept, kept) +
                  (features != nullptr ? 3 * matrix_bytes(features->values.rows(), features->values.cols()) : 0));
    }
    bytes += config.save_kernels ? (study.sources.size() + 2) * square : 0;
    for (const Split& split : splits) {
        const double rows = split.by_pairs() ? split.train.size() : split.test.size();
        bytes += config.save_scores ? config.methods.size() * config.source_sets.size() *
                                          matrix_bytes(rows, split.train.size() + split.test.size())
                                    : 0;
    }
    return bytes;
}

/// `rows` new genes are scored at once.
MemoryPlan fit_memory(const Footprint& footprint, double genes, double train, double rows, bool tuned) {
    const double square = matrix_bytes(train, train);
    const double block = matrix_bytes(rows, train);
    // A fit that cannot share an inverse keeps its own instead, which is no larger.
    const double shared =
        std::max(matrix_bytes(genes, genes) + matrix_bytes(genes - std::min(genes, train), train), square);
    const double cache =
        footprint.shared_inverses * (shared + (tuned ? 1.7 * square : 0)) + std::min(footprint.squares, 1.0) * square;
    const double scores = 1.5 * (block + matrix_bytes(rows, rows));
    return {small_cache_bytes + cache, cache + footprint.squares * square + footprint.profile_parts * block + scores};
}

}  // namespace

MemoryPlan plan_memory(const Config& config, const Study& study, const std::vector<Split>& splits, Work work) {
    const double square = matrix_bytes(study.genes, study.genes);
    if (work == Work::kernel_export) {
        return {0, resident_bytes(config, study, {}) + 3 * square};
    }
    // The sizes of training set and scored rows that the work goes through.
    std::set<std::pair<double, double>> shapes;
    for (const Split& split : splits) {
        const double rows = split.by_pairs() ? split.train.size() : split.test.size();
        shapes.emplace(split.train.size(),
                       work == Work::prediction ? std::min<double>(rows, most_calibration_genes) : rows);
    }
    if (work == Work::prediction) {
        shapes.emplace(study.genes, std::min(3 * candidate_panel, std::ssize(study.candidates)));
        shapes.emplace(study.genes, study.genes);
    } else if (config.goal != Config::Goal::edges) {
        shapes.emplace(study.known.size(), study.genes);
    }

    const bool sources_tuned =
        std::ranges::any_of(study.sources, [](const auto& source) { return combinations(source.settings).size() > 1; });
    MemoryPlan plan;
    for (const Method& method : config.methods) {
        const std::vector<Settings> candidates = combinations(method.grid);
        for (const Settings& settings : candidates) {
            const double background =
                std::min<double>(settings.optional_number("background").value_or(0), study.items.size() - study.genes);
            for (const auto& [train, rows] : shapes) {
                const MemoryPlan fit =
                    fit_memory(method.spec->footprint(settings, study.sources.size()), study.known.size(),
                               train + background, rows, sources_tuned || candidates.size() > 1);
                plan = {std::max(plan.cache_bytes, fit.cache_bytes), std::max(plan.peak_bytes, fit.peak_bytes)};
            }
        }
    }
    plan.peak_bytes += small_cache_bytes + resident_bytes(config, study, splits) +
                       (config.goal == Config::Goal::kernel ? 5 * square : 0);
    return plan;
}

void require_memory(const MemoryPlan& plan, const Config& config, const Study& study) {
    if (const double limit = memory_limit(); plan.peak_bytes > limit) {
        throw InputError(
            config.file,
            fmt::format(
                "this run needs about {} of memory, but only {} may be used here. Memory grows with the square of the "
                "{} genes: use fewer, "
                "{}choose a lighter method (kmr with one ridge above 0 is the lightest), or ask for more memory",
                describe_bytes(plan.peak_bytes), describe_bytes(limit), study.genes,
                config.save_scores || config.save_kernels ? "drop 'save', " : ""));
    }
}

}  // namespace kmr
