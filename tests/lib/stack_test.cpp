#include <catch2/catch.hpp>

#include "methods/stack_classifier.hpp"
#include "methods/stack_evidence.hpp"
#include "methods/stack_membership.hpp"
#include "methods/stack_terms.hpp"
#include "support/numerics.hpp"

namespace kmr::test {
namespace {

double log_odds_of_all(const std::vector<Evidence>& factors, bool at_mean) {
    double product = 1;
    for (const Evidence& factor : factors) {
        product /= 1 + std::exp(-factor.at_mean - (at_mean ? 0 : factor.attributions.sum()));
    }
    return std::log(product / (1 - product));
}

}  // namespace

TEST_CASE("contributions sum to the change in the log odds of a product of probabilities") {
    const std::vector<Evidence> factors{{-2, Vector{{1.5, -0.25, 0.5}}, {0, 1, Evidence::of_blend}},
                                        {-4, Vector{{2.0, 3.0}}, {0, 1}}};
    CHECK(contributions_by_source(factors, 2).sum() ==
          Approx(log_odds_of_all(factors, false) - log_odds_of_all(factors, true)));
}

TEST_CASE("one model's contributions are its sources' attributions, without the network's") {
    const std::vector<Evidence> alone{{-2, Vector{{1.5, -0.25, 3.0}}, {0, 1, Evidence::of_network}}};
    CHECK(gap(contributions_by_source(alone, 2), Vector{{1.5, -0.25}}) < 1e-9);
}

TEST_CASE("the classifier does not magnify round-off in tied and redundant terms") {
    const Matrix causes = random_matrix(2, 600, GENERATE(1, 2, 3)).array().round();
    const Vector labels = ((causes.row(0) + random_matrix(1, 600, 4)).array() > 2).cast<double>().transpose();
    const Examples exact{random_matrix(8, 2, 5) * causes, labels, Vector::Zero(600)};
    Examples rounded = exact;
    rounded.terms += 1e-15 * random_matrix(8, 600, 6);
    const Matrix asked = exact.terms.transpose();
    CHECK(gap(StackClassifier(exact, 1).probabilities(asked), StackClassifier(rounded, 1).probabilities(asked)) <
          1e-13);
}

TEST_CASE("membership follows the telling term, and stays at its prior without one") {
    const Index known = GENERATE(20, 100);
    Matrix terms = 0.1 * random_matrix(200, 2, 1);
    terms.col(0).head(known).array() += 1;
    const Vector belongs = Membership(terms, known).probabilities(terms);
    CHECK(belongs.head(known).minCoeff() > belongs.tail(200 - known).maxCoeff());

    const Matrix blank = Matrix::Ones(200, 2);
    CHECK(Membership(blank, known).probabilities(blank)[0] == Approx(1.0 / 11));
}

TEST_CASE("membership takes nothing from a kernel that is centred on the known genes") {
    Training training = training_on(matrix_kernel(random_definite(30, 100, 1)), first_indices(30));
    training.background = 10;
    const Matrix plain = MembershipTerms(training).replayed();
    training.sources.front().cosine = matrix_kernel(random_definite(30, 100, 2));
    const Matrix beside_cosine = MembershipTerms(training).replayed();
    REQUIRE(beside_cosine.cols() == plain.cols());
    CHECK(gap(beside_cosine, plain) < 1e-12);
}

TEST_CASE("a replayed gene's membership is that of a regression fitted without it") {
    const KernelPtr kernel = matrix_kernel(random_definite(30, 100, 1));
    const auto training_without = [&](const Indices& left_out, Index known) {
        Training training = training_on(kernel, without(first_indices(30), left_out));
        training.network = Network(known, random_edges(known, 40, 1));
        training.output = diffusion_output(training.network);
        training.background = 30 - std::ssize(left_out) - known;
        return training;
    };
    const Matrix replayed = MembershipTerms(training_without({}, 20)).replayed();
    for (const Index gene : {3, 25}) {
        const MembershipTerms refitted(training_without({gene}, gene < 20 ? 19 : 20));
        CHECK(gap(replayed.row(gene), refitted.predicted(Indices{gene})) < 1e-10);
    }
}

TEST_CASE("chosen pairs have the terms that they have in their whole block") {
    Training training = training_on(matrix_kernel(random_definite(30, 100, 1)), index_range(10, 30));
    training.network = Network(20, random_edges(20, 50, 1));
    const StackTerms terms(training);
    const Profile profile = GENERATE(true, false) ? terms.profile(first_indices(10)) : terms.replay(index_range(2, 12));
    const Indices columns{7, 0, 4};
    for (const TermMaker& make : {terms.test_train(profile), terms.test_test(profile, profile), terms.train_train()}) {
        const Matrix whole = make.terms(PairChoice(columns)).values;
        const Index height = whole.rows() / 3;
        const PairChoice chosen(columns, {{9, 1}, {}, {3}});
        CHECK(gap(make.terms(chosen).values, whole(Indices{9, 1, 2 * height + 3}, Eigen::all)) < 1e-12);
        CHECK(gap(make.best_guess(PairChoice(columns)).matrix(), whole.col(0)) == 0);
        CHECK(make.terms(PairChoice(columns, {{}, {}, {}})).values.rows() == 0);
    }
}

TEST_CASE("a profile explains the pairs that it holds, and refuses others") {
    Training training = training_on(matrix_kernel(random_definite(30, 100, 1)), first_indices(20));
    training.network = Network(20, random_edges(20, 50, 1));
    const PairModelPtr model = fit_pairs("stack", training);
    const Profile profile = model->profile(index_range(20, 26));
    const auto check_block = [&](Block block, std::vector<GenePair> pairs, GenePair stranger) {
        CHECK(gap(model->contributions_from(profile, block, pairs), model->contributions(block, pairs)) < 1e-10);
        CHECK(model->contributions_from(model->profile({}), block, {}).rows() == 0);
        pairs.push_back(stranger);
        CHECK_THROWS_AS(model->contributions_from(profile, block, pairs), std::invalid_argument);
    };
    check_block(Block::test_train, {{25, 3}, {21, 0}}, {28, 3});
    check_block(Block::test_test, {{25, 22}, {21, 20}}, {21, 28});
    check_block(Block::train_train, {{5, 3}, {1, 0}}, {1, 22});
    check_block(Block::train_train, {{5, 3}}, {-1, 2});
}

}  // namespace kmr::test
