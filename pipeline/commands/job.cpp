#include "commands/job.hpp"

#include <fmt/format.h>
#include <malloc.h>

#include <algorithm>
#include <iostream>

#include "commands/output_files.hpp"
#include "linalg/lapack.hpp"
#include "report/report.hpp"
#include "stages/kernels.hpp"
#include "stages/split.hpp"
#include "store/hdf5.hpp"
#include "store/tsv.hpp"
#include "support/parallel.hpp"

namespace kmr {
namespace {

/// Up to here, BLAS gains too little from threads to be worth results that depend on their number.
constexpr Index most_items_for_serial_blas = 1000;

}  // namespace

void set_up_process(std::optional<int> threads, bool quiet) {
    set_quiet(quiet);
    if (threads) {
        set_thread_count(*threads);
    }
    // Blocks of some tens of megabytes come and go all the time. Reusing them spares the kernel zeroing fresh pages.
    mallopt(M_MMAP_THRESHOLD, 32 << 20);  // The most that glibc takes before 2.35.
    mallopt(M_MMAP_THRESHOLD, 64 << 20);
    mallopt(M_TRIM_THRESHOLD, 256 << 20);
}

Config load_config_for(const std::string& command, Config::Goal goal, const ConfigOptions& options) {
    Config config = load_config(options.config, options.overrides);
    if (config.goal != goal) {
        const char* key = goal == Config::Goal::edges    ? "network"
                          : goal == Config::Goal::kernel ? "target"
                                                         : "response";
        throw InputError(config.file, fmt::format("'kmr {}' needs a config with the key '{}'", command, key));
    }
    return config;
}

bool uses_outsiders(const Config& config) {
    return config.validation.options.outsiders ||
           std::ranges::any_of(config.methods, [](const Method& method) { return method.grid.contains("background"); });
}

Job::Job(const std::string& command, Config loaded, const std::string& out, bool outsiders)
    : config(std::move(loaded)),
      folder(out.empty() ? std::filesystem::path("results/runs") / config.name / command : std::filesystem::path(out)),
      study(ingest(config, outsiders, journal)) {
    protect_inputs(command, config, folder);
    if (study.items.size() <= most_items_for_serial_blas) {
        keep_blas_to_one_thread();
    }
    journal.results.attributes["/"] = {{"kmr_version", KMR_VERSION},
                                       {"command", command},
                                       {"config", config.resolved},
                                       {"name", config.name},
                                       {"simulated", std::int64_t{config.simulated ? 1 : 0}},
                                       {"blas", blas_description()},
                                       {"threads", std::int64_t{thread_count()}}};
    inform(fmt::format(
        "kmr {} {}: {} {}, {} sources, {} threads, {}", KMR_VERSION, command, study.genes,
        config.goal == Config::Goal::edges ? fmt::format("genes, {} edges", study.network.edges().size()) : "items",
        study.sources.size(), thread_count(), blas_description()));
}

void Job::plan(Work work) {
    if (work != Work::kernel_export && splits.empty()) {
        splits = make_splits(config, study);
    }
    memory_ = plan_memory(config, study, splits, work);
    require_memory(memory_, config, study);
}

Experiment Job::prepare(Supervision supervision) {
    store_splits(config, study, splits, journal);
    trainer_.emplace(build_sources(config, study, journal), std::move(supervision), study.splitting.seed,
                     memory_.cache_bytes);
    return {config, study, *trainer_, journal};
}

void Job::write_table(const std::string& path, const std::string& file) {
    folder.write(file, [&](std::ostream& out) { write_tsv(out, journal.results.tables[path]); });
}

void Job::write_square(const std::string& path, const std::string& file) {
    folder.write(
        file, [&](std::ostream& out) { write_square_tsv(out, study.items.names(), journal.results.arrays.at(path)); });
}

void Job::publish() {
    trainer_.reset();
    retire_earlier_outputs(config, folder);
    write_results(journal.results, folder.stage("results.h5"));
    std::vector<Results> runs;
    runs.push_back(std::move(journal.results));
    write_report(runs, folder);
    folder.commit();
    std::cout << terminal_summary(runs.front()) << std::flush;
    inform("Results are in " + folder.path().string() + "; open report.html there.");
}

}  // namespace kmr
