// Runs puts and removes on a Java map, and keeps each fact with the buckets that it changed.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/maps/layout.hpp"

namespace hashlab {

// The key is the number, or else the text. A new entry's id is the index of its operation.
struct JavaOperation {
  bool remove;
  std::optional<std::int32_t> number;
  std::u16string text;
};

// A bucket's new contents: a range of JavaRecording::entries.
struct BucketChange {
  std::uint32_t slot;
  std::uint32_t begin;
  std::uint32_t end;
};

struct JavaFrame {
  std::variant<java_fact::Hashed, java_fact::Unchanged, java_fact::Added, java_fact::Removed,
               java_fact::Treeified, java_fact::Untreeified, java_fact::Doubled, java_fact::Split>
      fact;
  std::uint32_t operation;
  // The entries compared since the last frame.
  std::vector<EntryId> path;
  std::int32_t size;
  std::uint32_t capacity;
  std::int32_t threshold;
  std::vector<BucketChange> changes;
};

struct JavaRecording {
  std::uint32_t first_capacity;
  std::int32_t first_threshold;
  std::vector<JavaFrame> frames;
  // As describe_bucket writes them.
  Buffer<std::int32_t> entries;
};

class JavaRecorder {
 public:
  explicit JavaRecorder(JavaHashMap& map) : map_(map), recording_{map.capacity(), map.threshold(), {}, {}} {}

  // Refuses to go past `max_capacity`, since a picture shows every bucket.
  Result<JavaRecording> run(const std::vector<JavaOperation>& operations, std::uint32_t max_capacity) {
    for (const auto& [remove, number, text] : operations) {
      const JavaKey key = number ? JavaKey::of(*number) : JavaKey::of(text);
      if (remove) {
        map_.remove(key, *this);
      } else if (auto put = map_.put(key, static_cast<EntryId>(operation_), *this); !put) {
        status_ = std::unexpected(put.error());
      }
      if (!status_) return std::unexpected(status_.error());
      if (map_.capacity() > max_capacity) return fail("TOO_MANY_BUCKETS", "loadFactor", max_capacity);
      ++operation_;
    }
    return std::move(recording_);
  }

  void operator()(const java_fact::Compared& fact) { path_.push_back(fact.id); }

  template <class Fact>
  void operator()(const Fact& fact) {
    using namespace java_fact;
    recording_.frames.push_back(
        {fact, operation_, std::exchange(path_, {}), map_.size(), map_.capacity(), map_.threshold(), {}});
    if constexpr (!(std::same_as<Fact, Hashed> || std::same_as<Fact, Unchanged> ||
                    std::same_as<Fact, Doubled>)) {
      note_change(fact.slot);
    }
    if constexpr (std::same_as<Fact, Split>) note_change(fact.high_slot);
  }

 private:
  void note_change(std::uint32_t slot) {
    const std::uint32_t begin = recording_.entries.size();
    if (status_) status_ = describe_bucket(map_.first_in(slot), recording_.entries);
    const std::uint32_t end = recording_.entries.size();
    recording_.frames.back().changes.push_back({slot, begin, end});
  }

  JavaHashMap& map_;
  JavaRecording recording_;
  std::uint32_t operation_ = 0;
  std::vector<EntryId> path_;
  Result<> status_;
};

}  // namespace hashlab
