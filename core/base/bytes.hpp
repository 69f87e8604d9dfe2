// Views of bytes, and words read from them in a stated byte order.
#pragma once

#include <bit>
#include <concepts>
#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>

namespace hashlab {

static_assert(std::endian::native == std::endian::little);

using Bytes = std::span<const std::uint8_t>;

inline Bytes bytes_of(std::string_view text) {
  return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

inline std::string_view text_of(Bytes bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

template <std::unsigned_integral Word>
Word load_le(const std::uint8_t* from) {
  Word word;
  std::memcpy(&word, from, sizeof word);
  return word;
}

template <std::unsigned_integral Word>
Word load_be(const std::uint8_t* from) {
  return std::byteswap(load_le<Word>(from));
}

template <std::unsigned_integral Word>
void store_le(std::uint8_t* to, Word word) {
  std::memcpy(to, &word, sizeof word);
}

template <std::unsigned_integral Word>
void store_be(std::uint8_t* to, Word word) {
  store_le(to, std::byteswap(word));
}

}  // namespace hashlab
