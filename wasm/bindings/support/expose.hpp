// expose("name", lambda) exports a function through embind, with its TypeScript type.
//
//   numbers and bool            cross as they are: the hot path
//   T& parameter                the address of an object that JavaScript owns
//   std::unique_ptr<T> result   a new such object; free it through expose_free<T>
//   Result<T> result            T, or a HashlabError thrown in JavaScript once wasm has returned
//   anything else               copied as plain data (convert.hpp)
#pragma once

#include <cstdint>
#include <vector>

#include <emscripten/bind.h>

#include "core/base/error.hpp"
#include "wasm/bindings/support/convert.hpp"

namespace hashlab::js {

// The failure that JavaScript has yet to collect. A hot function may set it and return a sentinel.
inline Error last_error;
inline std::uint32_t failed = 0;
inline std::vector<std::string_view> fallible_names;

inline void report(const Error& error) {
  last_error = error;
  failed = 1;
}

template <class T>
struct Plain : val {
  explicit Plain(const val& value) : val(value) {}
};

template <class T>
struct Wire {
  using Type = Plain<T>;
  static void declare() {
    static bool declared = false;
    if (!std::exchange(declared, true)) emscripten::register_type<Type>(stored<typescript<T>>.data());
  }
  static T read(const Type& value) { return from_js<T>(value); }
  static Type write(const T& value) { return Type(to_js(value)); }
  static Type nothing() { return Type(val::undefined()); }
};

template <class T>
struct Wire<const T&> : Wire<T> {};

template <class T>
  requires std::is_arithmetic_v<T>
struct Wire<T> {
  using Type = T;
  static void declare() {}
  static T read(T value) { return value; }
  static T write(T value) { return value; }
  static T nothing() { return {}; }
};

template <>
struct Wire<void> {
  using Type = void;
  static void declare() {}
  static void nothing() {}
};

template <class T>
struct Wire<T&> : Wire<std::uint32_t> {
  static T& read(std::uint32_t address) { return *reinterpret_cast<T*>(address); }
};

template <class T>
struct Wire<std::unique_ptr<T>> : Wire<std::uint32_t> {
  static std::uint32_t write(std::unique_ptr<T> object) {
    return reinterpret_cast<std::uintptr_t>(object.release());
  }
};

template <class T>
struct Wire<Result<T>> : Wire<T> {
  static Wire<T>::Type write(Result<T> result) {
    if (!result) {
      report(result.error());
      return Wire<T>::nothing();
    }
    if constexpr (!std::is_void_v<T>) return Wire<T>::write(std::move(*result));
  }
};

template <class Lambda, class Return, class... Parameters>
void expose_call(const char* name, Return (Lambda::* /*call*/)(Parameters...) const) {
  Wire<Return>::declare();
  (Wire<Parameters>::declare(), ...);
  if constexpr (is_a<Return, std::expected>) fallible_names.emplace_back(name);
  // NOLINTBEGIN(performance-unnecessary-value-param): embind hands each argument over by value
  emscripten::function(
      name, +[](Wire<Parameters>::Type... arguments) -> Wire<Return>::Type {
        if constexpr (std::is_void_v<Return>) {
          Lambda{}(Wire<Parameters>::read(arguments)...);
        } else {
          return Wire<Return>::write(Lambda{}(Wire<Parameters>::read(arguments)...));
        }
      });
  // NOLINTEND(performance-unnecessary-value-param)
}

template <class Lambda>
void expose(const char* name, Lambda /*lambda*/) {
  expose_call(name, &Lambda::operator());
}

template <class T>
void expose_free(const char* name) {
  expose(name, [](T& object) { delete &object; });
}

// Moves a checked object to the heap, for JavaScript to own.
template <class T>
Result<std::unique_ptr<T>> hand_over(Result<T> object) {
  if (!object) return std::unexpected(object.error());
  T* moved = new (std::nothrow) T(std::move(*object));
  if (moved == nullptr) return fail("OUT_OF_MEMORY", "this", sizeof(T));
  return std::unique_ptr<T>(moved);
}

}  // namespace hashlab::js
