// The default scheme's weights, as docs/simhash.md defines them. Stored fingerprints depend on every detail,
// so a change is a new scheme.
//
// A feature weighs its count, with three corrections, each worth its place in the quality benchmark:
// - Words pass their count to their first three letters, which half of all typos leave alone. A short text
//   needs every letter to tell it from others, and a long one would hold nearly every such stem, so both keep
//   their words. The share changes gradually, or a near-duplicate could fall on the other side of a limit.
// - A cap keeps words such as "the" from outvoting the rest, which would bring all texts together.
// - A discount, once there are features to spare, weakens those that occur once, as a typo does.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "core/simhash/feature_counts.hpp"
#include "core/simhash/splitter.hpp"
#include "core/simhash/tally.hpp"

namespace hashlab::simhash::v1 {

// Shares and counts are whole thirty-seconds, so sums are exact in any order.
inline constexpr std::uint32_t whole = 32;
inline constexpr std::uint32_t short_text_features = 40;
inline constexpr std::uint32_t long_text_occurrences = 1024;

// From nothing for a short text, to the whole.
inline std::uint32_t share_for(std::uint32_t features) {
  return std::clamp(features, short_text_features, short_text_features + whole) - short_text_features;
}

// Four or more of the letters a to z, and nothing else. Reads up to 15 bytes past the word.
[[gnu::always_inline]] inline bool has_stem(Bytes word) {
  std::size_t letters = 0;
  for (std::size_t run = sizeof(ByteVector); run == sizeof(ByteVector) && letters < word.size();
       letters += run) {
    run = leading_run(ByteVector(load_vector<ByteVector>(word.data() + letters) - 'a') < 26);
  }
  return letters >= word.size() && word.size() > 3;
}

// Turns the counts into thirty-seconds, and moves a share of them to stems.
inline Result<> share_with_stems(FeatureCounts& counts) {
  const std::size_t words = counts.features().size();
  for (Feature& feature : counts.features()) feature.count *= whole;
  if (words <= short_text_features || counts.occurrences() >= long_text_occurrences) return {};
  if (auto room = counts.reserve(words); !room) return room;

  struct Move {
    Feature* word;
    Feature* stem;
  };
  std::array<Move, long_text_occurrences> moves;
  std::size_t move_count = 0;
  for (Feature& word : counts.features()) {
    if (!has_stem(word.text)) continue;
    const Bytes stem = word.text.first(3);
    moves[move_count++] = {&word, &counts.enter(feature_hash(stem), stem)};
  }
  const std::uint32_t share = std::min(share_for(counts.features().size() - move_count),
                                       (long_text_occurrences - counts.occurrences()) / 16);
  for (const auto [word, stem] : std::span(moves).first(move_count)) {
    const std::uint32_t moved = word->count / whole * share;
    word->count -= moved;
    stem->count += moved;
  }
  return {};
}

class Weights {
 public:
  Weights() = default;

  // From the counts as the splitter left them: at least one.
  explicit Weights(FeatureCounts& counts)
      : cap_(std::max<std::uint64_t>(4 * whole,
                                     std::uint64_t{counts.occurrences()} * 80 / counts.features().size())),
        discount_(0.75 * share_for(counts.features().size()) / whole) {}

  [[nodiscard]] double of(std::uint32_t count) const {
    return (static_cast<double>(std::min<std::uint64_t>(count, cap_)) -
            (discount_ * std::min(count, whole))) /
           whole;
  }

 private:
  std::uint64_t cap_ = 0;
  double discount_ = 0;
};

inline Tally vote(std::span<const Feature> features, const Weights& weights) {
  Tally tally;
  EqualVotes singles(tally, weights.of(whole));
  EqualVotes doubles(tally, weights.of(2 * whole));
  for (const Feature& feature : features) {
    if (feature.count == whole || feature.count == 2 * whole) {
      (feature.count == whole ? singles : doubles).add(feature.hash);
    } else if (feature.count > 0) {
      tally.add(feature.hash, weights.of(feature.count));
    }
  }
  singles.flush();
  doubles.flush();
  return tally;
}

}  // namespace hashlab::simhash::v1
