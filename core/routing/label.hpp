// The short texts that schemes hash to place a point: a name, a separator and a decimal number.
#pragma once

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <string_view>

#include "core/base/bytes.hpp"
#include "core/routing/pool.hpp"

namespace hashlab::routing {

class Label {
 public:
  Label(std::string_view name, std::string_view separator) {
    digits_ = std::ranges::copy(separator, std::ranges::copy(name, text_.data()).out).out;
  }
  Label(const Label&) = delete;
  Label& operator=(const Label&) = delete;

  // Valid until the next call.
  [[gnu::noinline]] Bytes numbered(std::uint32_t number) {
    return bytes_of({text_.data(), std::to_chars(digits_, text_.data() + text_.size(), number).ptr});
  }

 private:
  std::array<char, max_name_size + 16> text_;
  char* digits_;
};

}  // namespace hashlab::routing
