// Hashes many messages at once, one on each SIMD lane. A lane that finishes takes the next message, so
// lengths may be mixed freely; the last few messages, too few to pay for the lanes, finish one by one.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "core/digest/merkle_damgard.hpp"

namespace hashlab {

template <class Rounds, std::size_t Count = Rounds::lanes>
class LaneScheduler {
 public:
  LaneScheduler(std::span<const Bytes> messages, DigestOf<Rounds>* digests)
      : messages_(messages), digests_(digests) {}

  void run() {
    for (std::size_t lane = 0; lane < Count; ++lane) start_next(lane);
    while (busy_ >= Rounds::fewest_lanes) advance();
    for (std::size_t lane = 0; lane < Count; ++lane) {
      if (jobs_[lane].digest != nullptr) finish_alone(lane);
    }
  }

 private:
  struct Job {
    DigestOf<Rounds>* digest = nullptr;  // Null while the lane is idle.
    Bytes blocks;
    Bytes later_blocks;
    Padding<Rounds> padding;
  };

  std::uint32_t& word_of(std::size_t lane, std::size_t index) {
    return reinterpret_cast<std::uint32_t*>(&state_[index])[lane];
  }

  ChainState<Rounds> state_of(std::size_t lane) {
    ChainState<Rounds> state;
    for (std::size_t i = 0; i < state.size(); ++i) state[i] = word_of(lane, i);
    return state;
  }

  void start_next(std::size_t lane) {
    Job& job = jobs_[lane];
    job.digest = nullptr;
    if (started_ == messages_.size()) return;
    const Bytes message = messages_[started_];
    const std::size_t rest = message.size() % md_block_size;
    job.digest = &digests_[started_++];
    job.padding.assign(message.last(rest), message.size());
    job.blocks = message.first(message.size() - rest);
    job.later_blocks = job.padding.blocks();
    if (job.blocks.empty()) job.blocks = std::exchange(job.later_blocks, {});
    for (std::size_t i = 0; i < Rounds::initial.size(); ++i) word_of(lane, i) = Rounds::initial[i];
    ++busy_;
  }

  // Runs every lane until the first of them comes to the end of its blocks.
  void advance() {
    Bytes shortest;
    for (const Job& job : jobs_) {
      if (job.digest != nullptr && (shortest.empty() || job.blocks.size() < shortest.size())) {
        shortest = job.blocks;
      }
    }
    std::array<const std::uint8_t*, Count> sources;
    for (std::size_t lane = 0; lane < Count; ++lane) {
      sources[lane] = jobs_[lane].digest != nullptr ? jobs_[lane].blocks.data() : shortest.data();
    }
    compress_lanes<Rounds, Lanes<Count>>(state_, sources.data(), shortest.size());
    for (std::size_t lane = 0; lane < Count; ++lane) {
      Job& job = jobs_[lane];
      if (job.digest == nullptr) continue;
      job.blocks = job.blocks.subspan(shortest.size());
      if (job.blocks.empty()) job.blocks = std::exchange(job.later_blocks, {});
      if (!job.blocks.empty()) continue;
      *job.digest = digest_of_state<Rounds>(state_of(lane));
      --busy_;
      start_next(lane);
    }
  }

  void finish_alone(std::size_t lane) {
    ChainState<Rounds> state = state_of(lane);
    compress_blocks<Rounds>(state, jobs_[lane].blocks);
    compress_blocks<Rounds>(state, jobs_[lane].later_blocks);
    *jobs_[lane].digest = digest_of_state<Rounds>(state);
  }

  ChainState<Rounds, Lanes<Count>> state_{};
  std::array<Job, Count> jobs_;
  std::span<const Bytes> messages_;
  DigestOf<Rounds>* digests_;
  std::size_t started_ = 0;
  std::size_t busy_ = 0;
};

// Writes one digest for each message. The digests must not overlap the messages.
template <class Rounds>
void hash_many(std::span<const Bytes> messages, DigestOf<Rounds>* digests) {
  LaneScheduler<Rounds>(messages, digests).run();
}

}  // namespace hashlab
