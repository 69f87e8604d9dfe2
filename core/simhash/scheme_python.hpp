// The features and hashes of the Python package simhash 2.1, on Python 3.11.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "core/base/bytes.hpp"
#include "core/digest/md5.hpp"
#include "core/simhash/tally.hpp"
#include "core/simhash/unicode.hpp"

namespace hashlab::simhash::python {

inline bool cased_letter_follows(const std::uint8_t* at, const std::uint8_t* stop) {
  const auto& tables = unicode::Tables::get();
  while (at < stop) {
    const char32_t point = unicode::decode(at);
    if (!tables.has(point, unicode::case_ignorable)) return tables.has(point, unicode::cased);
  }
  return false;
}

// Writes what `\w` matches in `text.lower()` to `to`.
[[gnu::noinline]] inline Bytes word_characters(Bytes text, std::uint8_t* to) {
  const auto& tables = unicode::Tables::get();
  const std::uint8_t* const stop = text.data() + text.size();
  std::uint8_t* end = to;
  bool after_cased = false;
  for (const std::uint8_t* at = text.data(); at < stop;) {
    const char32_t point = unicode::decode(at);
    const bool final_sigma = point == U'Σ' && after_cased && !cased_letter_follows(at, stop);
    const char32_t lower = final_sigma ? U'ς' : tables.lower(point);
    if (tables.has(lower, unicode::python_word)) unicode::encode(lower, end);
    if (!tables.has(point, unicode::case_ignorable)) after_cased = tables.has(point, unicode::cased);
  }
  return {to, end};
}

// Every four characters in a row; shorter text, even none, is one feature.
void for_each_window(Bytes characters, auto visit) {
  const auto after = [] [[gnu::always_inline]] (Bytes::iterator at) {
    return at + (*at < 0x80 ? 1 : std::countl_one(*at));
  };
  auto first = characters.begin();
  auto last = first;
  for (int taken = 0; taken < 4 && last != characters.end(); ++taken) last = after(last);
  for (;; first = after(first), last = after(last)) {
    visit(Bytes(first, last));
    if (last == characters.end()) return;
  }
}

// The last eight bytes of its MD5.
inline std::uint64_t feature_hash(Bytes feature) { return load_be<std::uint64_t>(md5(feature).data() + 8); }

// Hashes windows on SIMD lanes. A window has at most 16 bytes, so each is one block that is nearly all zeros,
// and writing those words in place takes far less time than padding each message.
class WindowVotes {
 public:
  explicit WindowVotes(Tally& tally) : votes_(tally, 1) {}

  // Reads up to 20 bytes from the window's start.
  [[gnu::always_inline]] void add(Bytes window) {
    const std::size_t whole = window.size() / 4;
    const std::size_t spare_bits = 8 * (window.size() % 4);
    const auto word = [&](std::size_t index) { return load_le<std::uint32_t>(window.data() + (4 * index)); };
    for (std::size_t i = 0; i < whole; ++i) block_[i][lane_] = word(i);
    block_[whole][lane_] = (word(whole) & ((1U << spare_bits) - 1)) | (0x80U << spare_bits);
    block_[14][lane_] = 8 * window.size();
    if (++lane_ == lanes) hash_block();
  }

  void finish() {
    if (lane_ > 0) hash_block();
    votes_.flush();
  }

 private:
  static constexpr std::size_t lanes = Md5Rounds::lanes;
  using Word = Lanes<lanes>;
  template <std::size_t Count>
  using Words = std::array<std::array<std::uint32_t, lanes>, Count>;

  [[gnu::noinline]] void hash_block() {
    ChainState<Md5Rounds, Word> state;
    for (std::size_t i = 0; i < state.size(); ++i) state[i] = Md5Rounds::initial[i];
    Md5Rounds::compress(state, __builtin_bit_cast(std::array<Word, 16>, block_));
    const auto words = __builtin_bit_cast(Words<4>, state);
    for (std::size_t lane = 0; lane < lane_; ++lane) {
      votes_.add(std::byteswap((std::uint64_t{words[3][lane]} << 32) | words[2][lane]));
    }
    std::fill_n(block_.begin(), 5, Words<1>::value_type{});
    lane_ = 0;
  }

  Words<16> block_{};
  std::size_t lane_ = 0;
  EqualVotes votes_;
};

// A weight that is a count is the same as one vote for each occurrence, so nothing needs counting.
inline Tally vote(Bytes characters) {
  Tally tally;
  WindowVotes votes(tally);
  for_each_window(characters, [&] [[gnu::always_inline]] (Bytes window) { votes.add(window); });
  votes.finish();
  return tally;
}

// Fractions round as they are added, so a near tie depends on the order. The package sets whole weights up to
// 50 aside, and adds them as one term when they reach 200 and at the end.
class OrderedTally {
 public:
  void add(std::uint64_t hash, double weight) {
    total_ += weight;
    (weight <= 50 && weight == static_cast<int>(weight) ? aside_ : sums_).add(hash, weight);
    if (aside_.total >= 200) merge();
  }

  Tally finish() {
    merge();
    sums_.total = total_;
    return sums_;
  }

 private:
  [[gnu::noinline]] void merge() {
#pragma nounroll
    for (std::size_t bit = 0; bit < fingerprint_bits; ++bit) sums_.in_favour[bit] += aside_.in_favour[bit];
    aside_ = {};
  }

  Tally sums_;
  Tally aside_;
  double total_ = 0;
};

}  // namespace hashlab::simhash::python
