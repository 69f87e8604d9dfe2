// Reads a formula into postfix instructions, and prints it back as it was understood.
//
//   list    = sum {"," sum}                        only an offset may be a list
//   sum     = product {("+" | "-") product} ["(" "mod" sum ")"]
//   product = signed {("*" | "/" | "div" | "mod") signed}
//   signed  = ("+" | "-") signed | power {power}   3k is one factor, so k mod 2m is k mod (2m)
//   power   = atom [superscript | "^" exponent]
//   atom    = number | variable | "(" sum ")" | function "(" sum ")" | "⌊" sum "⌋" | "⌈" sum "⌉" | "|" sum
//   "|"
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/table/formula_text.hpp"

namespace hashlab::table {

enum class Op : std::uint8_t {
  number,
  key,
  attempt,
  size,
  negate,
  floor,
  ceil,
  abs,
  add,
  subtract,
  multiply,
  divide,
  floor_divide,
  modulo,
  power,
};

struct Instruction {
  Op op;
  std::int64_t number;
};

struct Program {
  std::vector<Instruction> instructions;
  // With the key as k, the attempt as i, the size as m, and every × written out.
  std::string printed;
  // Where the right side of the last `mod` stands in `printed`.
  std::size_t modulus_start = 0;
  std::size_t modulus_end = 0;
};

class FormulaParser {
 public:
  // In an offset, i is the attempt. Elsewhere it is one more name for the key.
  FormulaParser(std::string_view plain, bool is_offset)
      : text_(plain), is_offset_(is_offset), exact_(is_offset) {}

  // False if the text is no formula: then `position` is the first character that does not fit, from 0.
  bool parse() {
    sum();
    while (is_offset_ && take(",", ", ")) sum();
    skip_spaces();
    return !failed_ && at_ == text_.size();
  }

  [[nodiscard]] std::size_t position() const { return at_; }
  Program& program() { return program_; }

 private:
  static constexpr int max_digits = 18;

  void sum() {
    product();
    while (true) {
      if (take("+", " + ")) {
        product();
        emit(Op::add);
      } else if (take("-", " − ")) {
        product();
        emit(Op::subtract);
      } else {
        break;
      }
    }
    if (!sees_congruence()) return;
    take("(", " (");
    take("mod", "mod ");
    modulus(&FormulaParser::sum);
    expect(")", ")");
  }

  void product() {
    signed_factor();
    while (true) {
      Op op = Op::multiply;
      if (take("modulo", " mod ") || take("mod", " mod ") || take("%", " mod ")) {
        modulus(&FormulaParser::right_side);
        continue;
      }
      if (take("div", " div ") || take("//", " div ")) {
        op = Op::floor_divide;
      } else if (take("/", " / ")) {
        op = exact_ ? Op::divide : Op::floor_divide;
      } else if (!take("*", " × ") && !(sees_times_x() && take("x", " × "))) {
        return;
      }
      right_side();
      emit(op);
    }
  }

  void modulus(void (FormulaParser::*operand)()) {
    const std::size_t start = program_.printed.size();
    (this->*operand)();
    program_.modulus_start = start;
    program_.modulus_end = program_.printed.size();
    emit(Op::modulo);
  }

  // Once its × is written out, the 2m of `k mod 2m` needs brackets.
  void right_side() {
    const std::size_t start = program_.printed.size();
    if (!signed_factor()) return;
    program_.printed.insert(start, "(");
    program_.printed += ")";
  }

  // Whether it was an unwritten product.
  bool signed_factor() {
    if (take("+", "")) return signed_factor();
    bool unwritten = false;
    if (take("-", "−")) {
      unwritten = signed_factor();
      emit(Op::negate);
      return unwritten;
    }
    for (power(); sees_factor(); unwritten = true) {
      program_.printed += " × ";
      power();
      emit(Op::multiply);
    }
    return unwritten;
  }

  void power() {
    atom();
    if (sees_digit(superscript_zero)) {
      program_.printed += "^";
      number(superscript_zero);
      emit(Op::power);
    } else if (take("^", "^") || take("**", "^")) {
      const bool negative = take("-", "−");
      power();
      if (negative) emit(Op::negate);
      emit(Op::power);
    }
  }

  void atom() {
    skip_spaces();
    if (sees_digit('0')) return number('0');
    if (take("(", "(")) {
      sum();
      return expect(")", ")");
    }
    if (take("<", "⌊")) return rounded(Op::floor, ">", "⌋");
    if (take("{", "⌈")) return rounded(Op::ceil, "}", "⌉");
    if (take_call("floor", "⌊") || take_call("int", "⌊")) return rounded(Op::floor, ")", "⌋");
    if (take_call("ceil", "⌈")) return rounded(Op::ceil, ")", "⌉");
    if (const bool bars = take("|", "|"); bars || take_call("abs", "|")) {
      sum();
      expect(bars ? "|" : ")", "|");
      return emit(Op::abs);
    }
    variable();
  }

  void rounded(Op op, std::string_view close, const char* printed) {
    const bool outer = std::exchange(exact_, true);
    sum();
    exact_ = outer;
    expect(close, printed);
    emit(op);
  }

  void variable() {
    if (!sees("mod") && (take("tablesize", "m") || take("size", "m") || take("m", "m") || take("n", "m")))
      return emit(Op::size);
    if (is_offset_ && (take("i", "i") || take("j", "i"))) return emit(Op::attempt);
    // One name for the key: in `k + i`, the i cannot be meant as the key.
    for (const std::string_view name : {"key", "k", "x", "i"}) {
      if ((key_name_ == 0 || key_name_ == name[0]) && take(name, "k")) {
        key_name_ = name[0];
        return emit(Op::key);
      }
    }
    failed_ = true;
  }

  void number(char zero) {
    std::int64_t value = 0;
    std::int64_t scale = 0;
    for (int digits = 0; digits < max_digits && sees_digit(zero); ++digits) {
      const int digit = text_[at_++] - zero;
      program_.printed += static_cast<char>('0' + digit);
      value = (value * 10) + digit;
      scale *= 10;
      if (scale == 0 && zero == '0' && text_.substr(at_).starts_with('.')) {
        take(".", ".");
        scale = 1;
      }
    }
    emit(Op::number, value);
    if (scale == 0) return;
    emit(Op::number, scale);
    emit(Op::divide);
  }

  // An x is a times sign beside a k (`3 x k`), and before an operand in an offset (`3 x i`).
  bool sees_times_x() {
    if (!sees("x")) return false;
    if (text_.contains('k')) return true;
    const std::size_t letter = at_++;
    const bool before_operand = sees_letter_or_bracket() || sees_digit('0');
    at_ = letter;
    return is_offset_ && before_operand;
  }

  // A number never starts an unwritten product: `k 7` is a slip, and `k2` a lost superscript.
  bool sees_factor() { return !sees_times_x() && sees_letter_or_bracket(); }

  bool sees_letter_or_bracket() {
    if (sees("mod") || sees("div") || sees_congruence()) return false;
    if (failed_ || at_ == text_.size()) return false;
    const char next = text_[at_];
    return (next >= 'a' && next <= 'z') || next == '(' || next == '<' || next == '{';
  }

  // The `(mod 7)` of `3k + 1 (mod 7)`.
  bool sees_congruence() {
    if (!sees("(")) return false;
    const std::size_t bracket = at_++;
    const bool found = sees("mod");
    at_ = bracket;
    return found;
  }

  [[nodiscard]] bool sees_digit(char zero) const {
    return !failed_ && at_ < text_.size() && text_[at_] >= zero && text_[at_] <= zero + 9;
  }

  bool sees(std::string_view word) {
    skip_spaces();
    return !failed_ && text_.substr(at_).starts_with(word);
  }

  bool take(std::string_view word, const char* printed) {
    if (!sees(word)) return false;
    at_ += word.size();
    program_.printed += printed;
    return true;
  }

  bool take_call(std::string_view name, const char* printed) {
    if (!take(name, printed)) return false;
    expect("(", "");
    return true;
  }

  void expect(std::string_view word, const char* printed) { failed_ = !take(word, printed); }
  void emit(Op op, std::int64_t number = 0) { program_.instructions.push_back({op, number}); }

  void skip_spaces() {
    while (at_ < text_.size() && text_[at_] == ' ') ++at_;
  }

  std::string_view text_;
  bool is_offset_;
  // Whether `/` keeps the remainder: in an offset such as i/2 + i²/2, and inside ⌊ ⌋ or ⌈ ⌉.
  bool exact_;
  bool failed_ = false;
  char key_name_ = 0;
  std::size_t at_ = 0;
  Program program_;
};

}  // namespace hashlab::table
