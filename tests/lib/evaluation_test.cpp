#include <catch2/catch.hpp>

#include "evaluation/best_pairs.hpp"
#include "evaluation/bootstrap.hpp"
#include "evaluation/measured_precision.hpp"
#include "support/numerics.hpp"

namespace kmr::test {
namespace {

struct WeightedPair {
    double score;
    bool edge;
    double weight;
};

/// AUC and AUPR straight from their definitions.
std::pair<double, double> naive_areas(const std::vector<WeightedPair>& pairs) {
    double wins = 0;
    double contests = 0;
    double precisions = 0;
    double edges = 0;
    for (const WeightedPair& pair : pairs) {
        if (!pair.edge || pair.weight == 0) {
            continue;
        }
        double hits = 0;
        double reached = 0;
        for (const WeightedPair& other : pairs) {
            const double both = other.edge ? 0 : pair.weight * other.weight;
            wins += both * (pair.score > other.score ? 1 : pair.score == other.score ? 0.5 : 0);
            contests += both;
            reached += other.score >= pair.score ? other.weight : 0;
            hits += other.score >= pair.score && other.edge ? other.weight : 0;
        }
        precisions += pair.weight * hits / reached;
        edges += pair.weight;
    }
    return {wins / contests, precisions / edges};
}

}  // namespace

TEST_CASE("a score finds its slot however the thresholds are spread") {
    std::vector<double> crowded{1};
    for (int i = 0; i < 50; ++i) {
        crowded.push_back(1e-9 * i);
    }
    const std::vector<double> values =
        GENERATE_COPY(std::vector(crowded), std::vector<double>{}, std::vector{0.5}, std::vector{0.0, 5e-324, 1e-320},
                      std::vector{-1.7e308, 0.0, 1.7e308});
    std::vector<double> scores{-1.79e308, -0.0, 1.79e308};
    for (const double value : values) {
        scores.insert(scores.end(), {std::nextafter(value, -HUGE_VAL), value, std::nextafter(value, HUGE_VAL)});
    }
    std::vector<Slot> expected;
    expected.reserve(scores.size());
    for (const double score : scores) {
        expected.push_back(3 * std::ranges::count_if(values, [&](double value) { return value < score; }) +
                           std::ranges::count(values, score));
    }
    std::vector<Slot> slots(scores.size());
    Thresholds(values).find_slots(scores, slots);
    CHECK(slots == expected);
}

TEST_CASE("10,000 tied scores with one edge give AUC 0.5 and AUPR 0.0001") {
    const std::vector<ScoredBlock> blocks = {
        {Block::test_train, first_indices(100), index_range(100, 200), Matrix::Ones(100, 100)}};
    const Ranking ranking = pooled_ranking(slot_pairs(blocks, {}, Network(200, {{0, 100}})), {0});
    CHECK(ranking.auc() == 0.5);
    CHECK(ranking.aupr() == Approx(0.0001));
    CHECK(ranking.precision_at(100) == Approx(0.0001));
    CHECK(ranking.roc(std::vector{0.0, 0.25, 1.0}) == std::vector{0.0, 0.25, 1.0});
}

TEST_CASE("AUC is right when edges times non-edges passes 2^32") {
    // Of 250 columns, the first 125 are all edges and score 1. A fifth of the rest score 2, and the others 0.
    const Index rows = 600;
    Matrix scores = Matrix::Zero(rows, 250);
    scores.leftCols(125).setOnes();
    scores.rightCols(25).setConstant(2);
    std::vector<Edge> edges;
    for (Index i = 0; i < rows * 125; ++i) {
        edges.push_back({i % rows, rows + i / rows});
    }
    const Ranking ranking =
        pooled_ranking(slot_pairs({{Block::test_train, first_indices(rows), index_range(rows, rows + 250), scores}}, {},
                                  Network(rows + 250, edges)),
                       {0});
    REQUIRE(ranking.edges() * ranking.non_edges() > std::int64_t{1} << 32);
    CHECK(ranking.auc() == Approx(0.8).epsilon(1e-14));
    CHECK(Ranking({6'000'000'000, 0, 5'000'000'000, 2'000'000'000}).auc() == 0.75);
}

TEST_CASE("a block with one class has no measures") {
    CHECK(std::isnan(Ranking({10}).auc()));
    CHECK(std::isnan(Ranking({0, 0, 4, 0}).aupr()));
}

TEST_CASE("slots and the bootstrap equal the definitions, ties included") {
    const std::uint64_t seed = GENERATE(1, 2, 3);
    const Network truth(40, random_edges(40, 120, seed));
    Matrix all = (random_matrix(40, 40, seed) * seed * seed).array().round();
    mirror_lower(all);
    const Indices test = first_indices(13);
    const Indices train = index_range(13, 40);
    const std::vector<ScoredBlock> blocks = {{Block::test_train, test, train, submatrix(all, test, train)},
                                             {Block::test_test, test, test, submatrix(all, test, test)}};
    const auto naive = [&](const auto& weight) {
        std::vector<WeightedPair> pairs;
        for (const Index a : test) {
            for (Index b = a + 1; b < 40; ++b) {
                pairs.push_back({all(a, b), truth.linked(a, b), 1.0 * weight(a) * weight(b)});
            }
        }
        return naive_areas(pairs);
    };
    const SlottedPairs slotted = slot_pairs(blocks, {}, truth);
    CHECK(pooled_ranking(slotted, {0, 1}).auc() == Approx(naive([](Index) { return 1; }).first));
    CHECK(pooled_ranking(slotted, {0, 1}).aupr() == Approx(naive([](Index) { return 1; }).second));

    const GeneBootstrap bootstrap(40, seed);
    const ResampledAreas resampled = bootstrap.areas(blocks, slotted, {{0, 1}}).front();
    for (const Index resample : {0, 17, 191}) {
        const auto areas = naive([&](Index gene) { return bootstrap.times_drawn(resample, gene); });
        CHECK(resampled.auc[resample] == Approx(areas.first));
        CHECK(resampled.aupr[resample] == Approx(areas.second));
    }
}

TEST_CASE("folds hold out each gene and outsider once, and a family together") {
    const Split whole{.train = first_indices(50), .spare = index_range(50, 150)};
    SplitOptions options{.folds = 4, .outsiders = true};
    for (Index gene = 0; gene < 50; ++gene) {
        options.family_of.push_back(gene / 3);
    }
    Indices tested;
    for (const Split& outer : divide(whole, options)) {
        tested.insert(tested.end(), outer.test.begin(), outer.test.end());
        CHECK(outer.test.size() == 3 * (50 - outer.train.size()));
        CHECK(without(outer.spare, outer.test) == outer.spare);
        for (const Split& inner : divide(outer, options)) {
            CHECK(without(inner.test, outer.test) == inner.test);
            CHECK(without(inner.train, outer.train).empty());
            CHECK(std::ranges::all_of(
                inner.train, [&](Index gene) { return std::ranges::count(inner.train, gene - gene % 3) == 1; }));
        }
    }
    std::sort(tested.begin(), tested.end());
    CHECK(tested == first_indices(150));
}

TEST_CASE("folds of pairs test each pair once, and inner folds none of the outer's") {
    const std::vector<Split> folds = divide({.train = first_indices(30)}, {.by_pairs = true});
    const std::vector<Split> inner = divide(folds[0], {.folds = 3, .by_pairs = true});
    for (const Edge& pair : random_edges(30, 100, 1)) {
        const auto tests = [&](const Split& split) { return split.tests_pair(pair.a, pair.b); };
        CHECK(std::ranges::count_if(folds, tests) == 1);
        CHECK(std::ranges::count_if(inner, tests) == (folds[0].tests_pair(pair.b, pair.a) ? 0 : 1));
    }
}

TEST_CASE("the best pairs pass over known edges") {
    const Matrix scores{{9, 5, 4, 1}, {5, 9, 3, 2}, {4, 3, 9, 0}, {1, 2, 0, 9}};
    const auto kept = [&](Index count, bool per_gene) {
        BestPairs best(count, per_gene, true, 4);
        best.offer(first_indices(4), first_indices(4), scores, Network(4, {{0, 1}}));
        std::vector<double> found;
        for (const RankedPair& pair : best.sorted()) {
            found.push_back(pair.score);
        }
        return found;
    };
    CHECK(kept(2, false) == std::vector<double>{4, 3});
    CHECK(kept(1, true) == std::vector<double>{4, 3, 2});
}

TEST_CASE("measured precision is the share of edges among the pairs that reach a score") {
    MeasuredPrecision precision({99.5, 80, 50});
    MeasuredPrecision only_the_top({99.5});
    const Matrix scores = Vector::LinSpaced(100, 0, 99).transpose();
    for (MeasuredPrecision* each : {&precision, &only_the_top}) {
        each->add({Block::test_train, {100}, first_indices(100), scores}, {},
                  Network(101, {{100, 99}, {100, 80}, {100, 60}, {100, 3}}));
    }
    CHECK(only_the_top.at(99.5) == 2.0 / 20);
    CHECK(precision.at(50) == 3.0 / 50);
    CHECK(precision.at(80) == 2.0 / 20);
    CHECK(precision.at(99.5) == 2.0 / 20);
}

}  // namespace kmr::test
