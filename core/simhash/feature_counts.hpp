// Counts how often each feature of a text occurs. Features with the same 64-bit hash count as one.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <utility>

#include "core/base/buffer.hpp"
#include "core/base/bytes.hpp"
#include "core/digest/xxhash.hpp"

namespace hashlab::simhash {

[[gnu::noinline]] inline std::uint64_t feature_hash(Bytes feature) { return xxh64(feature); }

struct Feature {
  std::uint64_t hash;
  Bytes text;
  std::uint32_t count;
};

class FeatureCounts {
 public:
  // Forgets the last text, and makes room for a usual text of this many bytes.
  void restart(std::size_t text_size) {
    size_ = 0;
    occurrences_ = 0;
    make_room(std::bit_ceil(std::clamp<std::size_t>(text_size / 3, queue_.size(), 1 << 13)));
  }

  // The feature's bytes must outlive the counts. It waits in a queue, since to read bytes that have only just
  // been written in other pieces stalls the processor.
  [[gnu::always_inline]] void add(Bytes text) {
    queue_[queued_++].text = text;
    if (queued_ == queue_.size()) count_queue();
  }

  // Call it after the last feature. It fails if there was no room for them all.
  Result<> finish() {
    count_queue();
    return status_;
  }

  // Makes room for this many calls of `enter`.
  Result<> reserve(std::size_t more) {
    if (status_ && size_ + more > room_) make_room(std::bit_ceil(size_ + more));
    return status_;
  }

  // The feature with this hash and text; a new one has a count of 0.
  [[gnu::always_inline]] Feature& enter(std::uint64_t hash, Bytes text) {
    std::uint32_t& slot = slot_of(hash);
    if (slot == 0) {
      features_[size_] = {hash, text, 0};
      slot = ++size_;
    }
    return features_[slot - 1];
  }

  // In order of first occurrence.
  std::span<Feature> features() { return {features_.data(), size_}; }
  [[nodiscard]] std::uint32_t occurrences() const { return occurrences_; }

 private:
  static constexpr std::size_t slots_a_feature = 4;

  [[gnu::noinline]] void count_queue() {
    const auto queue = std::span(queue_).first(std::exchange(queued_, 0));
    if (!reserve(queue.size())) return;
    for (Feature& feature : queue) feature.hash = feature_hash(feature.text);
    for (const Feature& feature : queue) ++enter(feature.hash, feature.text).count;
    occurrences_ += queue.size();
  }

  [[gnu::always_inline]] std::uint32_t& slot_of(std::uint64_t hash) {
    for (auto at = static_cast<std::size_t>(hash);; ++at) {
      std::uint32_t& slot = slots_[at & (slots_.size() - 1)];
      if (slot == 0 || features_[slot - 1].hash == hash) return slot;
    }
  }

  [[gnu::noinline]] void make_room(std::size_t room) {
    status_ = features_.reserve(room, "text");
    if (status_) {
      slots_.truncate(0);
      status_ = slots_.resize(std::uint64_t{room} * slots_a_feature, "text");
    }
    if (!status_) return;
    room_ = room;
    for (std::uint32_t i = 0; i < size_; ++i) slot_of(features_[i].hash) = i + 1;
  }

  std::array<Feature, 64> queue_{};
  std::size_t queued_ = 0;
  Buffer<Feature> features_;
  // Each holds a feature's index plus one, or zero.
  Buffer<std::uint32_t> slots_;
  std::size_t room_ = 0;
  std::uint32_t size_ = 0;
  std::uint32_t occurrences_ = 0;
  Result<> status_;
};

}  // namespace hashlab::simhash
