// Requests pass a filter, then a cache, then a store. One run tells each request's fate with the filter and
// without it: the cache holds only keys that exist, and the filter passes all of those, so it is the same.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include <boost/describe/enum.hpp>

#include "core/base/random.hpp"
#include "core/bloom/bloom_filter.hpp"

namespace hashlab {

// Without the filter, `stopped` and `slipped` both end as a read that finds nothing.
BOOST_DEFINE_FIXED_ENUM_CLASS(RequestFate, std::uint8_t, cached, found, stopped, slipped)

struct ShieldSetup {
  std::uint32_t keys;
  std::uint32_t cache_size;
  double missing_share;
  double error_rate;
  std::uint32_t requests;
  // How many of the last requests are listed.
  std::uint32_t listed;
};

struct ShieldRequest {
  std::uint32_t key;
  RequestFate fate;
};

struct ShieldRun {
  FilterShape shape;
  // By RequestFate.
  std::array<std::uint32_t, 4> totals;
  std::vector<ShieldRequest> last;
};

// The stored keys are "1" to the count of keys, and the missing ones come after them. The cache is
// direct-mapped, and low keys are the popular ones.
inline Result<ShieldRun> run_shield(const ShieldSetup& setup) {
  constexpr std::uint32_t missing_keys = 9'000'000;
  auto filter = BloomFilter::sized(setup.keys, setup.error_rate, 0);
  if (!filter) return std::unexpected(filter.error());
  const auto hash = [&](std::uint32_t key) { return filter->hash(bytes_of(std::to_string(key))); };
  for (std::uint32_t key = 1; key <= setup.keys; ++key) filter->insert(hash(key));

  std::vector<std::uint32_t> cache(setup.cache_size);
  const auto serve = [&](std::uint32_t key) {
    if (key > setup.keys) return filter->contains(hash(key)) ? RequestFate::slipped : RequestFate::stopped;
    const bool hit = !cache.empty() && std::exchange(cache[key % cache.size()], key) == key;
    return hit ? RequestFate::cached : RequestFate::found;
  };

  ShieldRun run{filter->shape(), {}, {}};
  Random random(1);
  for (std::uint32_t left = setup.requests; left > 0; --left) {
    const bool missing = random.unit() < setup.missing_share;
    const double rank = random.unit();
    const auto key = static_cast<std::uint32_t>(missing ? setup.keys + 1 + (rank * missing_keys)
                                                        : std::pow(setup.keys + 1.0, rank));
    const RequestFate fate = serve(key);
    ++run.totals[std::to_underlying(fate)];
    if (left <= setup.listed) run.last.push_back({key, fate});
  }
  return run;
}

}  // namespace hashlab
