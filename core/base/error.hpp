// Failures are values. The code picks a message in the topic's errors.ts, which the values fill in.
#pragma once

#include <array>
#include <expected>
#include <string_view>

namespace hashlab {

struct Error {
  std::string_view code;
  std::string_view argument;
  std::array<double, 3> values;
};

template <class T = void>
using Result = std::expected<T, Error>;

template <class... Values>
std::unexpected<Error> fail(std::string_view code, std::string_view argument, Values... values) {
  return std::unexpected(Error{code, argument, {static_cast<double>(values)...}});
}

}  // namespace hashlab
