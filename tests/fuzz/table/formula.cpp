// Any text is refused or evaluates without a fault, and its printed form means the same.
#include "core/table/formula.hpp"

#include <cstdlib>

using namespace hashlab;
using namespace hashlab::table;

namespace {

void check(std::string_view text, std::string_view argument) {
  auto formula = Formula::parse(text, argument);
  if (!formula) return;
  const auto again = Formula::parse(formula->printed(), argument);
  if (!again && again.error().code != "TOO_LARGE") std::abort();
  for (const std::int64_t key : {0LL, 23LL, -7LL, (1LL << 53) - 1}) {
    const Variables variables{key, 11, 3};
    const auto value = formula->evaluate(variables);
    if (again && value && again->evaluate(variables).value_or(~*value) != *value) std::abort();
  }
  if (argument == "offset" || !formula->has_modulus()) return;
  static_cast<void>(formula->modulus(11));
  formula->follow_size();
  if (formula->modulus(11) != 11) std::abort();
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  // Random bytes seldom parse, so the same bytes also choose among the words of the grammar.
  constexpr std::array words{"k", "i", "m", "key", "x",      "2",    "7", "0", "99999999999", ".5", "+",
                             "-", "*", "/", "^",   " mod ",  "div",  "(", ")", "⌊",           "⌋",  "⌈",
                             "⌉", "|", "²", ",",   "floor(", "abs(", " ", "=", "(mod ",       "%"};
  std::string sentence;
  for (const std::uint8_t byte : Bytes(data, size)) sentence += words[byte % words.size()];
  for (const std::string_view argument : {"hash", "offset"}) {
    check(text_of({data, size}), argument);
    check(sentence, argument);
  }
  return 0;
}
