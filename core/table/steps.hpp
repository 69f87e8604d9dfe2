// The facts that a table reports to its tracer. Replaying Place, Remove, Grow and Move gives its state.
#pragma once

#include <cstdint>

#include "core/table/keys.hpp"

namespace hashlab::table {

struct Hashed {
  std::uint32_t slot;
  std::int64_t k;
  // The second hash, under double hashing.
  std::int64_t step;
};

enum class Holds : std::uint8_t { empty, deleted, other, match };

// A look at one slot, or at one node of a chain.
struct Probe {
  std::uint32_t slot;
  std::uint32_t attempt;
  std::int64_t offset;
  Holds holds;
  KeyId id;
};

// `position` counts along a chain, and is 0 under open addressing.
struct Place {
  std::uint32_t slot;
  std::uint32_t position;
  KeyId id;
};

struct Remove {
  std::uint32_t slot;
  std::uint32_t position;
  KeyId id;
};

// A new, empty table. A Move follows for each key.
struct Grow {
  std::uint32_t size;
};

struct Move {
  std::uint32_t slot;
  std::uint32_t position;
  KeyId id;
  std::uint32_t from;
  std::uint32_t home;
  std::uint32_t attempt;
};

}  // namespace hashlab::table
