// JavaScript's arrays, read and written where they are: a saved filter may be too large for the input area.
#pragma once

#include <cstdint>
#include <span>

#include "core/bloom/redis_dump.hpp"
#include "wasm/bindings/support/expose.hpp"

namespace hashlab::js {

inline val view_of(Bytes bytes) { return val(emscripten::typed_memory_view(bytes.size(), bytes.data())); }

struct BorrowedBytes {
  static constexpr const char* typescript = "Uint8Array";
  val array;

  [[nodiscard]] std::uint64_t size() const {
    return static_cast<std::uint64_t>(array["length"].as<double>());
  }

  void copy(std::uint64_t offset, std::span<std::uint8_t> to) const {
    const val part =
        array.call<val>("subarray", static_cast<double>(offset), static_cast<double>(offset + to.size()));
    view_of(to).call<void>("set", part);
  }

  void write(double offset, Bytes bytes) const { array.call<void>("set", view_of(bytes), offset); }
};

struct BorrowedDump {
  static constexpr const char* typescript = "{iterator:number;data:Uint8Array}[]";
  val array;

  [[nodiscard]] std::size_t size() const { return array["length"].as<std::size_t>(); }
  [[nodiscard]] bool empty() const { return size() == 0; }

  DumpChunk<BorrowedBytes> operator[](std::size_t index) const {
    return {array[index]["iterator"].as<double>(), {array[index]["data"]}};
  }

  void push_copy(DumpChunk<Bytes> chunk) const {
    array.call<void>("push", to_js(DumpChunk<Packed<Bytes>>{chunk.iterator, {chunk.data}}));
  }
};

template <class T>
  requires std::same_as<T, BorrowedBytes> || std::same_as<T, BorrowedDump>
struct Wire<T> {
  using Type = Plain<T>;
  static void declare() {
    static bool declared = false;
    if (!std::exchange(declared, true)) emscripten::register_type<Type>(T::typescript);
  }
  static T read(const Type& value) { return {value}; }
};

}  // namespace hashlab::js
