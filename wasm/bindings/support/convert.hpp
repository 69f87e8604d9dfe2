// Copies plain values between C++ and JavaScript, in the shapes that shape.hpp describes.
#pragma once

#include <emscripten/val.h>

#include "wasm/bindings/support/shape.hpp"

namespace hashlab::js {

using emscripten::val;

template <class T>
val to_js(const T& value) {
  if constexpr (std::is_same_v<T, bool> || (std::is_integral_v<T> && sizeof(T) == 8)) {
    return val(value);
  } else if constexpr (std::is_arithmetic_v<T>) {
    return val(static_cast<double>(value));
  } else if constexpr (is_a<T, std::unique_ptr>) {
    static_assert(false, "return an object on its own, so that JavaScript takes it over");
  } else if constexpr (Text<T>) {
    return val(std::string(value));
  } else if constexpr (std::is_enum_v<T>) {
    const char* name = "";
    boost::mp11::mp_for_each<boost::describe::describe_enumerators<T>>([&]<class Enumerator>(Enumerator) {
      if (Enumerator::value == value) name = stored<enumerator_name<Enumerator>>.data();
    });
    return val(name);
  } else if constexpr (is_a<T, std::optional>) {
    return value ? to_js(*value) : val::null();
  } else if constexpr (is_a<T, std::variant>) {
    return std::visit([](const auto& member) { return to_js(member); }, value);
  } else if constexpr (is_a<T, Packed>) {
    const val view(emscripten::typed_memory_view(value.numbers.size(), value.numbers.data()));
    return view.call<val>("slice");
  } else if constexpr (std::ranges::range<T>) {
    val array = val::array();
    std::uint32_t index = 0;
    for (const std::ranges::range_value_t<T>& item : value) array.set(index++, to_js(item));
    return array;
  } else {
    val object = val::object();
    if constexpr (Tagged<T>) object.set("type", to_js(T::type));
    for_each_field_index<T>([&](auto index) {
      // Decoding a name costs more than the store, so each is decoded once.
      static const auto key = val(stored<field_name<T, index>>.data()).release_ownership();
      val borrowed = val::take_ownership(key);
      object.set(borrowed, to_js(boost::pfr::get<index>(value)));
      borrowed.release_ownership();
    });
    return object;
  }
}

// TypeScript has already checked the value's type and range.
template <class T>
T from_js(const val& value) {
  T result{};
  if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, std::string> ||
                (std::is_integral_v<T> && sizeof(T) == 8)) {
    result = value.as<T>();
  } else if constexpr (std::is_arithmetic_v<T>) {
    result = static_cast<T>(value.as<double>());
  } else if constexpr (std::is_enum_v<T>) {
    boost::mp11::mp_for_each<boost::describe::describe_enumerators<T>>([&]<class Enumerator>(Enumerator) {
      if (value.strictlyEquals(val(stored<enumerator_name<Enumerator>>.data()))) result = Enumerator::value;
    });
  } else if constexpr (is_a<T, std::optional>) {
    if (!value.isNull()) result = from_js<typename T::value_type>(value);
  } else if constexpr (std::ranges::range<T>) {
    const auto length = from_js<std::uint32_t>(value["length"]);
    if constexpr (requires { result.resize(length); }) result.resize(length);
    for (std::uint32_t i = 0; i < result.size(); ++i) result[i] = from_js<typename T::value_type>(value[i]);
  } else {
    for_each_field_index<T>([&](auto index) {
      using Field = boost::pfr::tuple_element_t<index, T>;
      boost::pfr::get<index>(result) = from_js<Field>(value[stored<field_name<T, index>>.data()]);
    });
  }
  return result;
}

}  // namespace hashlab::js
