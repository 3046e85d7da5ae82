#include "linalg/elementwise.hpp"

#include <catch2/catch.hpp>
#include <cmath>

namespace kmr::test {

TEST_CASE("vector exp and asinh match the scalar ones, and equal entries stay equal wherever they stand") {
    const double x = GENERATE(-150, -3.7, -1e-9, 0.0, 0.3, 41.0);
    const std::size_t size = GENERATE(1, 64, 135);
    std::vector<double> powers(size, x);
    exp_in_place(powers);
    CHECK(powers == std::vector(size, powers.front()));
    CHECK(std::abs(powers.front() / std::exp(x) - 1) < 1e-15);

    std::vector<double> arcs(size, x);
    asinh_in_place(arcs);
    CHECK(arcs == std::vector(size, arcs.front()));
    CHECK(std::abs(arcs.front() - std::asinh(x)) < 4e-15);
}

}  // namespace kmr::test
