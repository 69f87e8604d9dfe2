// An array whose size a user chooses. std::vector aborts the module when memory runs out; this fails instead.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <span>
#include <string_view>
#include <type_traits>
#include <utility>

#include "core/base/error.hpp"

namespace hashlab {

template <class T>
  requires std::is_trivially_copyable_v<T>
class Buffer {
 public:
  Buffer() = default;
  Buffer(Buffer&& other) noexcept { swap(other); }
  Buffer& operator=(Buffer&& other) noexcept {
    swap(other);
    return *this;
  }
  ~Buffer() { std::free(items_); }

  static Result<Buffer> zeroed(std::uint64_t size, std::string_view argument) {
    Buffer buffer;
    if (auto grown = buffer.resize(size, argument); !grown) return std::unexpected(grown.error());
    return buffer;
  }

  // On failure the items stay as they were.
  Result<> reserve(std::uint64_t capacity, std::string_view argument) {
    if (capacity <= capacity_) return {};
    void* items = capacity <= max_bytes / sizeof(T) ? std::realloc(items_, capacity * sizeof(T)) : nullptr;
    if (items == nullptr) return fail("OUT_OF_MEMORY", argument, static_cast<double>(capacity) * sizeof(T));
    items_ = static_cast<T*>(items);
    capacity_ = capacity;
    return {};
  }

  // New items are zero.
  Result<> resize(std::uint64_t size, std::string_view argument) {
    if (auto room = make_room(size, argument); !room) return room;
    if (size > size_) std::memset(static_cast<void*>(items_ + size_), 0, (size - size_) * sizeof(T));
    size_ = size;
    return {};
  }

  Result<> push_back(T item, std::string_view argument) {
    if (auto room = make_room(size_ + 1ULL, argument); !room) return room;
    items_[size_++] = item;
    return {};
  }

  void truncate(std::size_t size) { size_ = std::min(size, size_); }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::size_t capacity() const { return capacity_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  T* data() { return items_; }
  [[nodiscard]] const T* data() const { return items_; }
  T* begin() { return items_; }
  T* end() { return items_ + size_; }
  [[nodiscard]] const T* begin() const { return items_; }
  [[nodiscard]] const T* end() const { return items_ + size_; }
  T& operator[](std::size_t index) { return items_[index]; }
  const T& operator[](std::size_t index) const { return items_[index]; }

 private:
  // The same bound natively as in wasm, so that native tests see the same refusals.
  static constexpr std::uint64_t max_bytes = (1ULL << 31) - 4096;

  Result<> make_room(std::uint64_t size, std::string_view argument) {
    if (size <= capacity_) return {};
    if (reserve(std::max<std::uint64_t>(size, capacity_ + (capacity_ / 2ULL)), argument)) return {};
    return reserve(size, argument);
  }

  void swap(Buffer& other) noexcept {
    std::swap(items_, other.items_);
    std::swap(size_, other.size_);
    std::swap(capacity_, other.capacity_);
  }

  T* items_ = nullptr;
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
};

}  // namespace hashlab
