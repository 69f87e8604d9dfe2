// What look-ups cost, measured on real tables with seeded keys.
#pragma once

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <vector>

#include "core/base/random.hpp"
#include "core/digest/murmur3.hpp"
#include "core/table/search_lengths.hpp"
#include "core/table/table.hpp"

namespace hashlab::table {

// A made-up address. Each number has its own.
class Url {
 public:
  explicit Url(std::uint32_t number) {
    char* end = std::ranges::copy(site, letters_.data()).out;
    // Multiplying by an odd number scatters the numbers and keeps them distinct.
    length_ =
        std::to_chars(end, letters_.data() + letters_.size(), number * 0x9e3779b1U).ptr - letters_.data();
  }

  [[nodiscard]] std::string_view text() const { return {letters_.data(), length_}; }
  [[nodiscard]] Bytes bytes() const { return bytes_of(text()); }

 private:
  static constexpr std::string_view site = "https://example.com/";

  std::array<char, site.size() + 10> letters_{};
  std::uint8_t length_;
};

// The same URLs in an array and in a chained table. Half of all look-ups are for a URL that was never seen.
class Crawler {
 public:
  static Result<Crawler> create(std::uint32_t most_urls) {
    auto table = Table::create({.size = prime_from(1024),
                                .strategy = Strategy::chaining,
                                .string_hash = StringHash::fnv1a32,
                                .grow_at = 1});
    if (!table) return std::unexpected(table.error());
    Crawler crawler(std::move(*table));
    if (auto room = crawler.array_.reserve(most_urls, "urls"); !room) return std::unexpected(room.error());
    return crawler;
  }

  Result<> crawl_to(std::uint32_t urls) {
    while (array_.size() < urls) {
      const Url url(array_.size());
      if (auto added = table_.insert(*table_.key_of(url.bytes())); !added)
        return std::unexpected(added.error());
      if (auto added = array_.push_back(url, "urls"); !added) return added;
    }
    return {};
  }

  // Both give the number of comparisons made.
  [[nodiscard]] double scan_array(std::uint32_t lookups) const {
    double comparisons = 0;
    for (std::uint32_t i = 0; i < lookups; ++i) {
      const Url wanted = query(i, lookups);
      const Url* found = std::ranges::find(array_, wanted.text(), &Url::text);
      comparisons += static_cast<double>(std::min(found + 1, array_.end()) - array_.begin());
    }
    return comparisons;
  }

  [[nodiscard]] Result<double> ask_table(std::uint32_t lookups) const {
    Counter<Probe> probes;
    for (std::uint32_t i = 0; i < lookups; ++i) {
      const Url wanted = query(i, lookups);
      if (auto found = table_.find(*table_.key_of(wanted.bytes()), probes); !found)
        return std::unexpected(found.error());
    }
    return static_cast<double>(probes.count);
  }

 private:
  explicit Crawler(Table table) : table_(std::move(table)) {}

  // Evenly spaced, so that even a few look-ups give a fair average.
  [[nodiscard]] Url query(std::uint32_t index, std::uint32_t lookups) const {
    return Url((2ULL * index + 1) * array_.size() / lookups);
  }

  Table table_;
  Buffer<Url> array_;
};

struct Probes {
  double hit;
  double miss;
};

// The textbook approximations for a large table. Quadratic probing has those for secondary clustering.
inline Probes predicted_probes(Strategy strategy, double load) {
  const double crowding = 1 / (1 - load);
  switch (strategy) {
    case Strategy::chaining:
      return {1 + (load / 2), load};
    case Strategy::linear:
      return {(1 + crowding) / 2, (1 + (crowding * crowding)) / 2};
    case Strategy::double_:
      return {std::log(crowding) / load, crowding};
    default:
      return {1 + std::log(crowding) - (load / 2), crowding - load + std::log(crowding)};
  }
}

struct LoadPoint {
  double load;
  Probes measured;
  Probes predicted;
};

// Fills a table with random keys, and measures at the load factors 0.1, 0.2, ... 0.9.
inline Result<std::vector<LoadPoint>> probes_by_load(Strategy strategy, std::uint32_t at_least,
                                                     std::uint32_t seed) {
  constexpr std::uint32_t misses = 5000;
  auto table =
      Table::create({.size = prime_from(at_least), .strategy = strategy, .probe = "1 + k mod (m - 2)"});
  if (!table) return std::unexpected(table.error());
  Random random(seed);
  const auto random_key = [&] { return Key{static_cast<std::int64_t>(random.next() >> 11)}; };
  std::vector<LoadPoint> points;
  for (int tenths = 1; tenths <= 9; ++tenths) {
    while (table->count() < table->size() / 10.0 * tenths) {
      const auto added = table->insert(random_key());
      if (!added && added.error().code != "PROBE_CYCLE") return std::unexpected(added.error());
    }
    Counter<Probe> probes;
    for (std::uint32_t i = 0; i < misses; ++i) {
      if (auto found = table->find(random_key(), probes); !found) return std::unexpected(found.error());
    }
    const double load = tenths / 10.0;
    const Probes measured{static_cast<double>(hit_total(table->slots())) / table->count(),
                          static_cast<double>(probes.count) / misses};
    points.push_back({load, measured, predicted_probes(strategy, load)});
  }
  return points;
}

// The number of keys in each bucket.
struct Spread {
  // Ordinary URLs, by the sum of their characters and by seeded MurmurHash3.
  std::vector<std::uint32_t> bad;
  std::vector<std::uint32_t> good;
  // By the same seeded hash, URLs picked so that they all share one bucket under `known_seed`.
  std::vector<std::uint32_t> attacked;
};

inline Spread spread_urls(std::uint32_t urls, std::uint32_t buckets, std::uint32_t seed,
                          std::uint32_t known_seed) {
  const std::vector<std::uint32_t> zeros(buckets);
  Spread spread{zeros, zeros, zeros};
  for (std::uint32_t number = 0; number < urls; ++number) {
    const Url url(number);
    ++spread.bad[text_key(url.bytes(), StringHash::sum)->k % buckets];
    ++spread.good[murmur3_32(url.bytes(), seed) % buckets];
  }
  const std::uint32_t target = murmur3_32(Url(0).bytes(), known_seed) % buckets;
  for (std::uint32_t number = 0, picked = 0; picked < urls; ++number) {
    const Url url(number);
    if (murmur3_32(url.bytes(), known_seed) % buckets != target) continue;
    ++spread.attacked[murmur3_32(url.bytes(), seed) % buckets];
    ++picked;
  }
  return spread;
}

}  // namespace hashlab::table
