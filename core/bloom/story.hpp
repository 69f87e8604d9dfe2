// A few items added to, deleted from and tested against a tiny filter, and a counting filter beside it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <boost/describe/enum.hpp>

#include "core/bloom/bloom_filter.hpp"

namespace hashlab {

BOOST_DEFINE_FIXED_ENUM_CLASS(StoryAction, std::uint8_t, add, remove, test)

struct Story {
  std::uint32_t bits;
  std::uint32_t hashes;
  std::uint32_t seed;
  std::vector<std::string> added;
  std::vector<std::string> removed;
  std::vector<std::string> tested;
};

// The answers are those before the action; the cells are as it leaves them.
struct StoryStep {
  StoryAction action;
  std::string item;
  std::vector<std::uint32_t> positions;
  bool member;
  bool bits_say;
  bool counters_say;
  std::vector<std::uint8_t> bits;
  std::vector<std::uint8_t> counters;
};

class StoryFilter {
 public:
  // Four bits, as is usual. A counter that reaches it has lost count, so it stays there.
  static constexpr std::uint8_t max_counter = 15;

  explicit StoryFilter(const Story& story)
      : hashes_(story.hashes), seed_(story.seed), bits_(story.bits), counters_(story.bits) {}

  StoryStep apply(StoryAction action, const std::string& item) {
    const auto at = positions(item);
    const auto member = std::ranges::find(members_, item);
    StoryStep step{action, item, at, member != members_.end(), all_set(bits_, at), all_set(counters_, at),
                   {},     {}};
    if (action == StoryAction::add) {
      members_.push_back(item);
      for (const std::uint32_t position : at) {
        bits_[position] = 1;
        if (counters_[position] < max_counter) ++counters_[position];
      }
    } else if (action == StoryAction::remove) {
      if (step.member) members_.erase(member);
      for (const std::uint32_t position : at) {
        bits_[position] = 0;
        std::uint8_t& counter = counters_[position];
        if (step.counters_say && counter > 0 && counter < max_counter) --counter;
      }
    }
    step.bits = bits_;
    step.counters = counters_;
    return step;
  }

  [[nodiscard]] bool is_false_positive(const std::string& item) const {
    return all_set(bits_, positions(item)) && !std::ranges::contains(members_, item);
  }

 private:
  [[nodiscard]] std::vector<std::uint32_t> positions(const std::string& item) const {
    std::vector<std::uint32_t> found;
    found.reserve(hashes_);
    for_each_position<scrambled_position>(bloom_hash(bytes_of(item), seed_), bits_.size(), hashes_,
                                          [&](std::uint64_t position) { found.push_back(position); });
    return found;
  }

  static bool all_set(const std::vector<std::uint8_t>& cells, const std::vector<std::uint32_t>& positions) {
    return std::ranges::all_of(positions, [&](std::uint32_t position) { return cells[position] > 0; });
  }

  std::uint32_t hashes_;
  std::uint32_t seed_;
  std::vector<std::uint8_t> bits_;
  std::vector<std::uint8_t> counters_;
  std::vector<std::string> members_;
};

inline std::vector<StoryStep> play_story(const Story& story, StoryFilter& filter) {
  std::vector<StoryStep> steps;
  steps.reserve(story.added.size() + story.removed.size() + story.tested.size());
  for (const auto& item : story.added) steps.push_back(filter.apply(StoryAction::add, item));
  for (const auto& item : story.removed) steps.push_back(filter.apply(StoryAction::remove, item));
  for (const auto& item : story.tested) steps.push_back(filter.apply(StoryAction::test, item));
  return steps;
}

// The first of user1, user2, ... that the story has not tested yet and that its filter wrongly accepts.
inline std::optional<std::string> find_false_positive(const Story& story, std::uint32_t tries) {
  StoryFilter filter(story);
  play_story(story, filter);
  for (std::uint32_t number = 1; number <= tries; ++number) {
    std::string item = "user" + std::to_string(number);
    if (filter.is_false_positive(item) && !std::ranges::contains(story.tested, item)) return item;
  }
  return std::nullopt;
}

}  // namespace hashlab
