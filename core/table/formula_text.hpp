// Turns a formula as printed, H(key)=(key×3) MOD 7, into one ASCII character for each character typed.
#pragma once

#include <string>
#include <string_view>

#include "core/table/code_points.hpp"

namespace hashlab::table {

// Superscript digits become the characters from here up, which nothing else becomes.
inline constexpr char superscript_zero = 0x10;

inline char plain_character(char32_t point) {
  // In `plain`, < stands for ⌊, > for ⌋, { for ⌈ and } for ⌉.
  constexpr std::u32string_view signs =
      U"\t\n\r\u00a0\u202f\u205f\u3000\ufeff×✕·⋅∙∗•−‐‑–—÷∕≡[]{}【】⌊⌋⌈⌉<>、;。";
  constexpr std::string_view plain = "        *******-----//=()()()<>{}??,,.";
  static_assert(signs.size() == plain.size());
  constexpr std::u32string_view superscripts = U"⁰¹²³⁴⁵⁶⁷⁸⁹";

  // The typesetter's spaces, from the en quad to the one of no width.
  if (point >= U'\u2000' && point <= U'\u200b') return ' ';
  if (point >= U'！' && point <= U'～') point -= U'！' - U'!';
  // What a PDF or an equation editor gives for italic letters.
  if (point >= U'𝑎' && point <= U'𝑧') point -= U'𝑎' - U'a';
  if (point >= U'𝐴' && point <= U'𝑍') point -= U'𝐴' - U'A';
  if (point >= U'A' && point <= U'Z') point += U'a' - U'A';
  for (std::size_t i = 0; i < signs.size(); ++i) {
    if (signs[i] == point) return plain[i];
    if (i < superscripts.size() && superscripts[i] == point) return static_cast<char>(superscript_zero + i);
  }
  return point >= U' ' && point <= U'~' ? static_cast<char>(point) : '?';
}

// A name such as `H(key) =` and a closing full stop become spaces, so that positions stay as typed.
inline std::string plain_formula(Bytes text) {
  std::string plain;
  bool named = false;
  while (!text.empty()) {
    plain += plain_character(take_code_point(text));
    if (plain.back() != '=' || named) continue;
    // Arithmetic on the left is no name: `k mod 7 = 3` must not read as 3.
    named = true;
    if (plain.find_first_of("+-*/%^") != std::string::npos || plain.contains("mod")) continue;
    for (char& character : plain) character = ' ';
  }
  const std::size_t last = plain.find_last_not_of(' ');
  if (last != std::string::npos && (plain[last] == '.' || plain[last] == ',')) plain[last] = ' ';
  return plain;
}

}  // namespace hashlab::table
