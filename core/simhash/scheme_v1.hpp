// The default scheme's features and weights. docs/simhash.md defines them; stored fingerprints depend on
// every detail, so a change here is a new scheme.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include "core/base/bytes.hpp"
#include "core/base/lanes.hpp"
#include "core/simhash/feature_counts.hpp"
#include "core/simhash/tally.hpp"
#include "core/simhash/unicode.hpp"

namespace hashlab::simhash::v1 {

// Cuts text into words and, in scripts that are written without spaces, into pairs of characters. A unit is
// a word, or one such character with its marks. Units are written one after another to `folded`.
class Splitter {
 public:
  Splitter(std::uint8_t* folded, FeatureCounts& counts) : counts_(counts), end_(folded) {}

  void split(Bytes text) {
    const std::uint8_t* const stop = text.data() + text.size();
    for (const std::uint8_t* at = text.data(); at < stop;) {
      const bool roomy = stop - at > static_cast<std::ptrdiff_t>(sizeof(ByteVector));
      if (roomy && *at < 0x80) at += take_ascii_letters(at);
      const std::uint8_t* const start = at;
      const char32_t point = unicode::decode(at);
      if (!roomy || !tables_.folds_to_itself(point)) {
        take_folded(point);
      } else if (admit(tables_.kind(point))) {
        store_le(end_, load_le<std::uint32_t>(start));
        end_ += at - start;
      }
    }
    end_run();
  }

 private:
  using Kind = unicode::Kind;

  // Takes the letters and digits that the next 16 bytes start with, and gives their number.
  [[gnu::always_inline]] std::size_t take_ascii_letters(const std::uint8_t* at) {
    using Flags = bool __attribute__((ext_vector_type(16)));
    const auto bytes = load_vector<ByteVector>(at);
    const ByteVector lower = bytes | 0x20;
    const auto wanted = (ByteVector(lower - 'a') < 26) | (ByteVector(bytes - '0') < 10);
    const int length =
        std::countr_one(__builtin_bit_cast(std::uint16_t, __builtin_convertvector(wanted, Flags)));
    if (length > 0) admit(Kind::letter);
    store_vector(end_, lower);
    end_ += length;
    return length;
  }

  [[gnu::noinline]] void take_folded(char32_t point) {
    const unicode::Replacement parts = tables_.fold(point);
    std::size_t place = 0;
#pragma nounroll
    do {
      if (admit(tables_.kind(parts[place]))) unicode::encode(parts[place], end_);
    } while (++place < parts.size() && parts[place] != 0);
  }

  // Ends or starts units as the next character requires, and says whether to write that character.
  [[gnu::always_inline]] bool admit(Kind kind) {
    if (kind == Kind::separator) {
      // Pairs run on across spaces and punctuation, which such scripts place freely.
      if (run_ == Kind::letter) end_run();
      return false;
    }
    if (kind == Kind::ignored) return false;
    if (kind == Kind::mark) return run_ != Kind::separator;
    if (kind != run_) {
      end_run();
      run_ = kind;
      feature_ = unit_ = end_;
    } else if (kind == Kind::unspaced) {
      if (feature_ != unit_) counts_.add({feature_, end_});
      feature_ = unit_;
      unit_ = end_;
    }
    return true;
  }

  [[gnu::always_inline]] void end_run() {
    if (run_ != Kind::separator) counts_.add({feature_, end_});
    run_ = Kind::separator;
  }

  const unicode::Tables& tables_ = unicode::Tables::get();
  FeatureCounts& counts_;
  Kind run_ = Kind::separator;
  // Where the open feature starts, where its last unit starts, and where both end so far.
  std::uint8_t* feature_ = nullptr;
  std::uint8_t* unit_ = nullptr;
  std::uint8_t* end_;
};

// A feature weighs its count, with two corrections. A cap keeps words such as "the" from outvoting the rest,
// which would bring all long texts together. A discount, once the text has enough features to spare, weakens
// those that occur once, as a typo does. Weights are whole sixty-fourths, so sums are exact in any order.
class Weights {
 public:
  explicit Weights(const FeatureCounts& counts) {
    const std::uint64_t distinct = std::max<std::size_t>(counts.features().size(), 1);
    cap_ = unit * 4 * counts.occurrences() / distinct;
    discount_ = std::clamp<std::uint64_t>(distinct, 48, 96) - 48;
  }

  [[nodiscard]] double of(std::uint32_t count) const {
    return static_cast<double>(std::min(unit * count, cap_) - discount_) / unit;
  }

 private:
  static constexpr std::uint64_t unit = 64;

  std::uint64_t cap_;
  std::uint64_t discount_;
};

inline Tally vote(const FeatureCounts& counts) {
  const Weights weights(counts);
  Tally tally;
  EqualVotes singles(tally, weights.of(1));
  for (const Feature& feature : counts.features()) {
    if (feature.count == 1) {
      singles.add(feature.hash);
    } else {
      tally.add(feature.hash, weights.of(feature.count));
    }
  }
  singles.flush();
  return tally;
}

}  // namespace hashlab::simhash::v1
