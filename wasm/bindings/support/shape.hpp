// How a C++ type looks in JavaScript, worked out at compile time: its names and its TypeScript type.
#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>
#include <variant>

#include <boost/describe/enum.hpp>
#include <boost/describe/enumerators.hpp>
#include <boost/mp11/algorithm.hpp>
#include <boost/pfr/core.hpp>
#include <boost/pfr/core_name.hpp>

namespace hashlab::js {

// Numbers that reach JavaScript as one typed array (a copy) instead of a plain array.
template <std::ranges::contiguous_range Range>
struct Packed {
  Range numbers;
};

template <class T, template <class...> class Template>
inline constexpr bool is_a = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool is_a<Template<Arguments...>, Template> = true;

template <class T>
concept Text = std::convertible_to<T, std::string_view>;

// A fact names itself with `static constexpr std::string_view type`, which tells a union's members apart.
template <class T>
concept Tagged = requires { std::string_view{T::type}; };

constexpr std::string camel_case(std::string_view name) {
  std::string camel;
  bool upper = false;
  for (const char letter : name) {
    if (letter != '_') camel += upper && letter >= 'a' ? static_cast<char>(letter - 'a' + 'A') : letter;
    upper = letter == '_';
  }
  return camel;
}

// Keeps a string made at compile time.
template <auto Make>
inline constexpr auto stored = [] {
  std::array<char, Make().size() + 1> letters{};
  std::ranges::copy(Make(), letters.begin());
  return letters;
}();

template <class T, std::size_t Index>
constexpr std::string field_name() {
  return camel_case(boost::pfr::get_name<Index, T>());
}

template <class Enumerator>
constexpr std::string enumerator_name() {
  return camel_case(Enumerator::name);
}

template <class T>
constexpr void for_each_field_index(auto visit) {
  boost::mp11::mp_for_each<boost::mp11::mp_iota_c<boost::pfr::tuple_size_v<T>>>(visit);
}

template <class Number>
constexpr std::string typed_array_name() {
  const std::string bits = std::array{"8", "16", "32", "64"}[std::countr_zero(sizeof(Number))];
  if (std::is_floating_point_v<Number>) return "Float" + bits + "Array";
  return std::string(sizeof(Number) == 8 ? "Big" : "") + (std::is_signed_v<Number> ? "Int" : "Uint") + bits +
         "Array";
}

template <class T>
constexpr std::string typescript() {
  std::string type;
  if constexpr (std::is_same_v<T, bool>) {
    type = "boolean";
  } else if constexpr (std::is_arithmetic_v<T> || is_a<T, std::unique_ptr>) {
    type = std::is_integral_v<T> && sizeof(T) == 8 ? "bigint" : "number";
  } else if constexpr (Text<T>) {
    type = "string";
  } else if constexpr (std::is_enum_v<T>) {
    boost::mp11::mp_for_each<boost::describe::describe_enumerators<T>>(
        [&]<class Enumerator>(Enumerator) { type += "|'" + enumerator_name<Enumerator>() + "'"; });
  } else if constexpr (is_a<T, std::optional>) {
    type = typescript<typename T::value_type>() + "|null";
  } else if constexpr (is_a<T, std::variant>) {
    boost::mp11::mp_for_each<
        boost::mp11::mp_transform<std::type_identity, boost::mp11::mp_rename<T, std::tuple>>>(
        [&]<class Member>(std::type_identity<Member>) { type += "|" + typescript<Member>(); });
  } else if constexpr (is_a<T, Packed>) {
    type = typed_array_name<std::ranges::range_value_t<decltype(T::numbers)>>();
  } else if constexpr (std::ranges::range<T>) {
    type = "(" + typescript<std::ranges::range_value_t<T>>() + ")[]";
  } else {
    type = "{";
    if constexpr (Tagged<T>) type += "type:'" + std::string(T::type) + "';";
    for_each_field_index<T>([&](auto index) {
      using Field = std::remove_cv_t<boost::pfr::tuple_element_t<index, T>>;
      type += field_name<T, index>() + ":" + typescript<Field>() + ";";
    });
    type += "}";
  }
  return type;
}

}  // namespace hashlab::js
