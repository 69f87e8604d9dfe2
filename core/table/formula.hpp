// A hash, step or offset formula, evaluated exactly. formula_parser.hpp has the grammar.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>

#include "core/base/error.hpp"
#include "core/table/arithmetic.hpp"
#include "core/table/formula_parser.hpp"

namespace hashlab::table {

struct Variables {
  std::int64_t key;
  std::uint32_t size;
  std::uint32_t attempt = 0;
};

class Formula {
 public:
  // This also bounds the parser's recursion and the evaluator's stack.
  static constexpr std::size_t max_length = 200;

  // `argument` is "hash", "step" or "offset", and must outlive the formula.
  static Result<Formula> parse(std::string_view text, std::string_view argument) {
    const std::string plain = plain_formula(bytes_of(text));
    if (plain.size() > max_length) return fail("TOO_LARGE", argument, max_length, plain.size());
    Formula formula;
    formula.argument_ = argument;
    FormulaParser parser(plain, argument == "offset");
    if (!parser.parse()) {
      if (parser.position() == plain.size()) return fail("FORMULA_INCOMPLETE", argument);
      return fail("FORMULA_SYNTAX", argument, parser.position() + 1);
    }
    formula.program_ = std::move(parser.program());
    return formula;
  }

  [[nodiscard]] const std::string& printed() const { return program_.printed; }

  [[nodiscard]] bool uses(Op op) const {
    return std::ranges::any_of(program_.instructions, [op](const Instruction& one) { return one.op == op; });
  }

  [[nodiscard]] bool has_modulus() const { return program_.instructions.back().op == Op::modulo; }

  // The p of `... mod p`, or 0 where the formula does not end in a fixed, whole modulus.
  [[nodiscard]] Wide modulus(std::uint32_t size) const {
    if (!has_modulus()) return 0;
    const Formula operand = reread(std::string_view(printed()).substr(
        program_.modulus_start, program_.modulus_end - program_.modulus_start));
    return operand.uses(Op::key) ? 0 : operand.evaluate({0, size}).value_or(0);
  }

  // Makes `... mod 7` into `... mod m`. It needs `has_modulus()`.
  void follow_size() {
    std::string text(printed(), 0, program_.modulus_start);
    text += "m";
    text += printed().c_str() + program_.modulus_end;
    *this = reread(text);
  }

  [[nodiscard]] Result<Wide> evaluate(const Variables& variables) const {
    // Every value but the top one has a sign or a name of its own after it.
    std::array<Fraction, max_length + 2> stack;
    std::size_t depth = 0;
    Arithmetic arithmetic;
    for (const auto [op, number] : program_.instructions) {
      if (op <= Op::size) {
        const std::array<std::int64_t, 4> values{number, variables.key, variables.attempt, variables.size};
        stack[depth++] = {values[static_cast<std::size_t>(op)], 1};
      } else if (op <= Op::abs) {
        stack[depth - 1] = apply(op, stack[depth - 1]);
      } else {
        --depth;
        stack[depth - 1] = apply(op, stack[depth - 1], stack[depth], arithmetic);
      }
    }
    // A list of offsets leaves all its values on the stack, and attempt 1 takes the first.
    const Fraction& value = stack[depth == 1 ? 0 : (variables.attempt + depth - 1) % depth];
    if (!arithmetic.fault().empty()) return fail(arithmetic.fault(), argument_, variables.key);
    if (!value.whole()) return fail("FORMULA_NOT_WHOLE", argument_, variables.key);
    return value.top;
  }

 private:
  // Printed text always parses.
  [[nodiscard]] Formula reread(std::string_view text) const {
    const std::string plain = plain_formula(bytes_of(text));
    FormulaParser parser(plain, argument_ == "offset");
    parser.parse();
    Formula formula;
    formula.argument_ = argument_;
    formula.program_ = std::move(parser.program());
    return formula;
  }

  static Fraction apply(Op op, const Fraction& a) {
    if (op == Op::floor) return Arithmetic::floor(a);
    if (op == Op::ceil) return Arithmetic::negate(Arithmetic::floor(Arithmetic::negate(a)));
    return op == Op::negate || a.top < 0 ? Arithmetic::negate(a) : a;
  }

  static Fraction apply(Op op, const Fraction& a, const Fraction& b, Arithmetic& arithmetic) {
    switch (op) {
      case Op::add:
        return arithmetic.add(a, b);
      case Op::subtract:
        return arithmetic.add(a, Arithmetic::negate(b));
      case Op::multiply:
        return arithmetic.multiply(a, b);
      case Op::divide:
        return arithmetic.divide(a, b);
      case Op::floor_divide:
        return Arithmetic::floor(arithmetic.divide(a, b));
      case Op::modulo:
        return arithmetic.modulo(a, b);
      default:
        return arithmetic.power(a, b);
    }
  }

  Program program_;
  std::string_view argument_;
};

}  // namespace hashlab::table
