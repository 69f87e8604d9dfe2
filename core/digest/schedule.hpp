// The message schedule of SHA-1 and SHA-256: a block's 16 words, then more that are made from earlier ones.
// `Rounds::expand(back)` makes a word, where back(n) is the word n steps earlier. Ask for the steps in order.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "core/base/lanes.hpp"

namespace hashlab {

template <class Rounds, class Word>
class Schedule {
 public:
  // `block` is overwritten: it holds the last 16 words.
  explicit Schedule(std::array<Word, 16>& block) : window_(block) {}

  [[gnu::always_inline]] Word word_plus_constant(unsigned step) {
    Word& word = window_[step % 16];
    if (step >= 16) word = Rounds::expand([&](unsigned back) { return window_[(step - back) % 16]; });
    return word + constants_[step];
  }

 private:
  std::array<Word, 16>& window_;
  const std::uint32_t* constants_ = opaque(Rounds::constants.data());
};

// One message leaves the SIMD unit idle, so its lanes take four successive words, 16 steps ahead of the
// rounds.
template <class Rounds>
class Schedule<Rounds, std::uint32_t> {
 public:
  explicit Schedule(const std::array<std::uint32_t, 16>& block) : window_(std::bit_cast<Window>(block)) {}

  [[gnu::always_inline]] std::uint32_t word_plus_constant(unsigned step) {
    if (step % 4 == 0) {
      ready_ = window_[0] + load_vector<Four>(constants_ + step);
      // The last of four new words depend on the first, so one pass finds those and a second the rest.
      window_ = {window_[1], window_[2], window_[3], expand(expand(Four{}))};
    }
    return ready_[step % 4];
  }

 private:
  using Four = Lanes<4>;
  using Window = std::array<Four, 4>;

  [[nodiscard, gnu::always_inline]] Four expand(Four so_far) const {
    const std::array words{window_[0], window_[1], window_[2], window_[3], so_far};
    return Rounds::expand([&](unsigned back) {
      const Four low = words[(16 - back) / 4];
      const Four high = words[((16 - back) / 4) + 1];
      const std::array shifted{low, __builtin_shufflevector(low, high, 1, 2, 3, 4),
                               __builtin_shufflevector(low, high, 2, 3, 4, 5),
                               __builtin_shufflevector(low, high, 3, 4, 5, 6)};
      return shifted[(16 - back) % 4];
    });
  }

  Window window_;
  Four ready_{};
  const std::uint32_t* constants_ = opaque(Rounds::constants.data());
};

}  // namespace hashlab
