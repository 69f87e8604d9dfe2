// An index's entries, numbered in order of adding. They lie in pages, so growing never copies them all: wasm
// cannot give back the memory that such a copy leaves behind.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "core/base/buffer.hpp"
#include "core/base/bytes.hpp"
#include "core/simhash/tally.hpp"

namespace hashlab::simhash {

inline constexpr std::uint32_t block_count = 4;
inline constexpr std::uint32_t max_id_size = UINT16_MAX;

// A caller's name for an entry: UTF-8, or the eight bytes of a double.
struct Id {
  Bytes bytes;
  bool is_number;

  bool operator==(const Id& other) const {
    return is_number == other.is_number && text_of(bytes) == text_of(other.bytes);
  }
};

// An entry's number, from 1. Zero links to nothing.
using Link = std::uint32_t;

struct Entry {
  Fingerprint fingerprint;
  // The next entry in the same bucket of each block's table.
  std::array<Link, block_count> next;
  std::uint32_t id_offset;
  std::uint16_t id_size;
  bool id_is_number;
  bool removed;
};

class EntryStore {
 public:
  [[nodiscard]] std::uint32_t size() const { return size_; }

  Entry& operator[](Link link) { return page_of(link).entries[(link - 1) % page_size]; }

  Id id(Link link) {
    const Entry& entry = (*this)[link];
    return {{page_of(link).ids.data() + entry.id_offset, entry.id_size}, entry.id_is_number};
  }

  // The new entry's link is the new size.
  Result<> append(Id id, Fingerprint fingerprint) {
    if (size_ == pages_.size() * page_size) pages_.emplace_back();
    Page& page = pages_.back();
    const auto offset = static_cast<std::uint32_t>(page.ids.size());
    const Entry entry{fingerprint,  {},   offset, static_cast<std::uint16_t>(id.bytes.size()),
                      id.is_number, false};
    if (size_ >= page_size) {
      if (auto room = page.entries.reserve(page_size, "this"); !room) return room;
    }
    if (auto room = page.ids.resize(offset + id.bytes.size(), "this"); !room) return room;
    if (auto room = page.entries.push_back(entry, "this"); !room) return room;
    std::ranges::copy(id.bytes, page.ids.data() + offset);
    ++size_;
    return {};
  }

 private:
  static constexpr std::uint32_t page_size = 4096;

  struct Page {
    Buffer<Entry> entries;
    Buffer<std::uint8_t> ids;
  };

  Page& page_of(Link link) { return pages_[(link - 1) / page_size]; }

  std::vector<Page> pages_;
  std::uint32_t size_ = 0;
};

}  // namespace hashlab::simhash
