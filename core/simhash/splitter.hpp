// The default scheme's features. Stored fingerprints depend on every detail, so a change is a new scheme.
#pragma once

#include <bit>
#include <cstdint>

#include "core/base/bytes.hpp"
#include "core/base/lanes.hpp"
#include "core/simhash/feature_counts.hpp"
#include "core/simhash/unicode.hpp"

namespace hashlab::simhash::v1 {

// For how many of a comparison's 16 bytes, from the first, it holds.
[[gnu::always_inline]] inline std::size_t leading_run(auto comparison) {
  using Flags = bool __attribute__((ext_vector_type(16)));
  return std::countr_one(__builtin_bit_cast(std::uint16_t, __builtin_convertvector(comparison, Flags)));
}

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
    const auto bytes = load_vector<ByteVector>(at);
    const ByteVector lower = bytes | 0x20;
    const std::size_t length = leading_run((ByteVector(lower - 'a') < 26) | (ByteVector(bytes - '0') < 10));
    if (length > 0) admit(Kind::letter);
    store_vector(end_, lower);
    end_ += length;
    return length;
  }

  [[gnu::noinline]] void take_folded(char32_t point) {
    const unicode::Replacement parts = tables_.fold(point);
    for (std::size_t place = 0; place < parts.size() && (place == 0 || parts[place] != 0); ++place) {
      if (admit(tables_.kind(parts[place]))) unicode::encode(parts[place], end_);
    }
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

}  // namespace hashlab::simhash::v1
