#include "core/table/formula.hpp"

#include <catch2/catch_test_macros.hpp>

using namespace hashlab;
using namespace hashlab::table;

namespace {

std::int64_t value_of(std::string_view text, std::int64_t key) {
  const auto formula = Formula::parse(text, "hash");
  REQUIRE(formula);
  const auto value = formula->evaluate({key, 13});
  REQUIRE(value);
  return static_cast<std::int64_t>(*value);
}

}  // namespace

TEST_CASE("mod is floored and binds like a product") {
  CHECK(value_of("k mod 7", -1) == 6);
  CHECK(value_of("k mod -7", 1) == -6);
  CHECK(value_of("-k mod 7", 1) == 6);
  CHECK(value_of("1 + k mod 10", 19) == 10);
  CHECK(value_of("k mod 7 * 2", 13) == 12);
  CHECK(value_of("2 * k mod 7", 13) == 5);
  CHECK(value_of("k mod 2m", 30) == 4);
  CHECK(value_of("-k^2", 3) == -9);
  CHECK(value_of("2^3^2", 0) == 512);
}

TEST_CASE("fractions are exact") {
  CHECK(value_of("floor(0.1 * 3 * k)", 10) == 3);
  CHECK(value_of("floor(k / -2)", 5) == -3);
  CHECK(value_of("ceil(k / 2)", -5) == -2);
  CHECK(value_of("floor(100 * 2^-k)", 3) == 12);
}

TEST_CASE("values may reach 2^127 - 1 and no further") {
  // 2^127 is 2 modulo 7.
  CHECK(value_of("(2^126 - 1 + 2^126) mod 7", 0) == 1);
  CHECK(value_of("(1 - 2^126 - 2^126) mod 7", 0) == 6);
  for (const char* text : {"2^126 + 2^126", "-2^126 - 2^126", "2^64 * 2^63", "-2^63 * 2^64"}) {
    CHECK(Formula::parse(text, "hash")->evaluate({0, 13}).error().code == "FORMULA_OVERFLOW");
  }
}

TEST_CASE("the deepest formulas that fit the limit are safe") {
  std::string nested = "k";
  std::string tower = "1";
  std::string list = "1";
  while (tower.size() + 2 <= Formula::max_length) {
    nested.insert(0, "(").append(")");
    tower += "^1";
    list += ",1";
  }
  CHECK(value_of(nested, 5) == 5);
  CHECK(value_of(tower, 5) == 1);
  CHECK(Formula::parse(list, "offset")->evaluate({0, 13, 7}) == 1);
  CHECK(Formula::parse(nested + "+1", "hash").error().code == "TOO_LARGE");
}
