// An operation takes a tracer as a template argument and calls it with typed facts: trace(Probe{slot}).
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <variant>
#include <vector>

namespace hashlab {

// The default: it compiles to nothing.
struct NoTrace {
  constexpr void operator()(const auto& /*fact*/) const {}
};

// Counts the facts of one type, for charts.
template <class Counted>
struct Counter {
  std::uint64_t count = 0;

  template <class Fact>
  void operator()(const Fact& /*fact*/) {
    count += std::is_same_v<Fact, Counted> ? 1 : 0;
  }
};

// Keeps the first `limit` facts, for animations.
template <class... Facts>
struct Recorder {
  using Fact = std::variant<Facts...>;

  std::size_t limit = 100'000;
  std::vector<Fact> facts{};
  bool truncated = false;

  void operator()(const Fact& fact) {
    if (facts.size() < limit) {
      facts.push_back(fact);
    } else {
      truncated = true;
    }
  }
};

}  // namespace hashlab
