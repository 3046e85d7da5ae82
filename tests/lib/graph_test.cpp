#include <catch2/catch.hpp>

#include "graph/heat.hpp"
#include "graph/output_kernels.hpp"
#include "graph/simulation.hpp"
#include "support/numerics.hpp"

namespace kmr::test {
namespace {

Matrix naive_diffusion(const Network& network, double beta, bool normalize) {
    Matrix laplacian = Matrix::Zero(network.size(), network.size());
    for (const Edge& edge : network.edges()) {
        laplacian(edge.a, edge.b) = laplacian(edge.b, edge.a) = -edge.weight;
    }
    laplacian.diagonal() = -laplacian.rowwise().sum().eval();
    const Eigensystem system = eigensystem(laplacian);
    Matrix heat = system.with_values((-beta * system.values).array().exp());
    const Vector scale = normalize ? Vector(heat.diagonal().array().rsqrt()) : Vector::Ones(network.size());
    return scale.asDiagonal() * heat * scale.asDiagonal();
}

void check_diffusion(const Network& network, double beta, bool by_series) {
    REQUIRE(HeatSeries::if_cheaper(network, beta).has_value() == by_series);
    const Matrix x = random_matrix(35, network.size(), 1);
    for (const bool normalize : {false, true}) {
        CHECK(gap(diffusion_output(network, {beta, normalize})->apply(x),
                  x * naive_diffusion(network, beta, normalize)) < 1e-9);
    }
}

}  // namespace

TEST_CASE("an edge listed in both directions is one edge, and a self-loop is none") {
    const Network network(4, {{2, 0, 1}, {0, 2, 3}, {1, 1}, {3, 2}});
    REQUIRE(network.edges().size() == 2);
    CHECK(network.edges()[0].weight == 3);
    CHECK((network.linked(2, 0) && network.linked(2, 3) && !network.linked(1, 1) && !network.linked(9, 0)));
    CHECK(network.components() == Indices{0, 1, 0, 0});
    CHECK(network.among(Indices{3, 7, 2}).linked(0, 2));
    CHECK_THROWS_AS(Network(2, {{0, 2}}), std::invalid_argument);
}

TEST_CASE("the diffusion operator equals the matrix exponential") {
    std::vector<Edge> edges = random_edges(600, 1500, 1);
    SECTION("on a plain graph, at any beta") {
        check_diffusion(Network(600, edges), GENERATE(1e-9, 0.3, 1.0), true);
    }
    SECTION("with a hub of degree 500") {
        for (Index gene = 1; gene <= 500; ++gene) {
            edges.push_back({0, gene});
        }
        check_diffusion(Network(600, edges), 1, true);
    }
    SECTION("on a disconnected graph with lone genes") {
        std::erase_if(edges, [](const Edge& edge) { return edge.a % 3 != edge.b % 3; });
        check_diffusion(Network(620, edges), 1, true);
    }
    SECTION("with weights") {
        for (Edge& edge : edges) {
            edge.weight = 0.01 + edge.a % 7;
        }
        check_diffusion(Network(600, edges), 1, true);
    }
    SECTION("with one weight throughout that is not 1") {
        const double weight = GENERATE(1e-300, 0.5);
        for (Edge& edge : edges) {
            edge.weight = weight;
        }
        check_diffusion(Network(601, edges), 1, true);
    }
    SECTION("on a star and on a ring, whose largest eigenvalues reach the bound") {
        std::vector<Edge> star;
        std::vector<Edge> ring;
        for (Index gene = 0; gene < 100; ++gene) {
            star.push_back({0, gene});
            ring.push_back({gene, (gene + 1) % 100});
        }
        check_diffusion(Network(100, star), 3, true);
        check_diffusion(Network(100, ring), 3, true);
    }
    SECTION("with a large beta") {
        check_diffusion(Network(600, edges), 100, true);
        check_diffusion(Network(600, edges), 2000, false);
    }
    SECTION("with no edge") {
        check_diffusion(Network(20), 1, true);
    }
}

TEST_CASE("the adjacency output is A + I, and can be restricted") {
    const OutputKernelPtr output = adjacency_output(Network(3, {{0, 1, 2}}));
    CHECK(gap(output->dense(), Matrix{{1, 2, 0}, {2, 1, 0}, {0, 0, 1}}) == 0);
    CHECK(gap(restricted_output(output, {1, 0})->dense(), Matrix{{1, 2}, {2, 1}}) == 0);
}

TEST_CASE("a simulated network has about 11 edges at a gene, none over 100 and none without") {
    const Network network = simulate(1500, 0, 1).network;
    CHECK(2.0 * network.edges().size() / network.size() == Approx(11).margin(0.5));
    CHECK(std::ranges::all_of(first_indices(1500),
                              [&](Index gene) { return network.degree(gene) > 0 && network.degree(gene) <= 100; }));
}

}  // namespace kmr::test
