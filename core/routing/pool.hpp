// The nodes of a router, in the order that they were given. Schemes name a node by its index here.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

#include "core/base/buffer.hpp"
#include "core/base/bytes.hpp"

namespace hashlab::routing {

// Stands for a node's index where the scheme has no fixed answer.
inline constexpr std::uint32_t no_node = 0xffffffff;
inline constexpr std::uint32_t max_nodes = 100'000;
inline constexpr std::uint32_t max_name_size = 1024;

struct Node {
  std::string_view name;
  double weight = 1;
  bool down = false;
};

class Pool {
 public:
  Result<> add(const Node& node) {
    if (size() == max_nodes) return fail("TOO_LARGE", "nodes", max_nodes, max_nodes + 1);
    if (node.name.size() > max_name_size) return fail("TOO_LARGE", "name", max_name_size, node.name.size());
    const auto start = static_cast<std::uint32_t>(names_.size());
    if (auto room = names_.resize(start + node.name.size(), "nodes"); !room) return room;
    std::ranges::copy(node.name, names_.begin() + start);
    auto added = entries_.push_back(
        {node.weight, start, static_cast<std::uint32_t>(node.name.size()), node.down}, "nodes");
    if (!added) names_.truncate(start);
    return added;
  }

  void remove(std::uint32_t index) {
    const Entry gone = entries_[index];
    std::shift_left(names_.begin() + gone.name_start, names_.end(), static_cast<int>(gone.name_size));
    names_.truncate(names_.size() - gone.name_size);
    for (std::uint32_t later = index + 1; later < size(); ++later) {
      entries_[later - 1] = entries_[later];
      entries_[later - 1].name_start -= gone.name_size;
    }
    entries_.truncate(size() - 1);
  }

  void set_down(std::uint32_t index, bool down) { entries_[index].down = down; }

  [[nodiscard]] std::uint32_t size() const { return entries_.size(); }

  Node operator[](std::uint32_t index) const {
    const Entry& entry = entries_[index];
    return {{names_.data() + entry.name_start, entry.name_size}, entry.weight, entry.down};
  }

  struct Live {
    std::uint32_t count = 0;
    double weight = 0;
    // The live node, where there is only one.
    std::uint32_t sole = no_node;
  };

  [[nodiscard]] Live live() const {
    Live live;
    for (std::uint32_t node = 0; node < size(); ++node) {
      if (entries_[node].down) continue;
      live.sole = live.count++ == 0 ? node : no_node;
      live.weight += entries_[node].weight;
    }
    return live;
  }

 private:
  struct Entry {
    double weight;
    std::uint32_t name_start;
    std::uint32_t name_size;
    bool down;
  };

  Buffer<Entry> entries_;
  Buffer<char> names_;
};

}  // namespace hashlab::routing
