#pragma once

#include <bit>

#include "core/base/bytes.hpp"

namespace hashlab::table {

// Takes the first character off UTF-8 text, which must not be empty. Broken text gives some value.
inline char32_t take_code_point(Bytes& text) {
  const int ones = std::countl_one(text[0]);
  char32_t point = text[0] & (0x7f >> ones);
  text = text.subspan(1);
  for (int i = 1; i < ones && !text.empty(); ++i, text = text.subspan(1))
    point = (point << 6) | (text[0] & 0x3f);
  return point;
}

}  // namespace hashlab::table
