// What each operation on a dict costs, at either pace of rehashing.
#pragma once

#include <string>
#include <vector>

#include <boost/describe/enum.hpp>

#include "core/maps/redis_dict.hpp"

namespace hashlab {

// One unit of work for each bucket looked at, key compared and key moved. Allocation is not counted.
struct WorkCounter {
  std::uint32_t work = 0;

  template <class Fact>
  void operator()(const Fact& /*fact*/) {
    using namespace dict_fact;
    work += std::same_as<Fact, Probed> || std::same_as<Fact, Skipped> || std::same_as<Fact, Compared> ||
            std::same_as<Fact, Moved>;
  }
};

BOOST_DEFINE_FIXED_ENUM_CLASS(DictVerb, std::uint8_t, add, find, remove, resize)

// A new entry's id is the index of its operation.
struct DictOperation {
  DictVerb verb;
  std::string key;
};

using DictRecorder = Recorder<dict_fact::Allocated, dict_fact::Skipped, dict_fact::Moved, dict_fact::Swapped,
                              dict_fact::Probed, dict_fact::Compared, dict_fact::Added, dict_fact::Removed>;

struct DictFrame {
  DictOutcome outcome;
  DictState state;
  std::uint32_t work;
  std::vector<DictRecorder::Fact> facts;
};

Result<DictOutcome> perform(RedisDict& dict, const DictOperation& operation, EntryId id, auto&& trace) {
  const Bytes key = bytes_of(operation.key);
  if (operation.verb == DictVerb::add) return dict.add(key, id, trace);
  if (operation.verb == DictVerb::find) return dict.find(key, trace);
  if (operation.verb == DictVerb::remove) return dict.remove(key, trace);
  return dict.resize(trace);
}

inline Result<std::vector<DictFrame>> record_dict(RedisDict& dict,
                                                  const std::vector<DictOperation>& operations) {
  std::vector<DictFrame> frames;
  for (const DictOperation& operation : operations) {
    DictRecorder recorder;
    WorkCounter counter;
    const auto outcome = perform(dict, operation, static_cast<EntryId>(frames.size()), [&](const auto& fact) {
      recorder(fact);
      counter(fact);
    });
    if (!outcome) return std::unexpected(outcome.error());
    frames.push_back({*outcome, dict.state(), counter.work, std::move(recorder.facts)});
  }
  return frames;
}

struct WorkProfile {
  double total = 0;
  // The dearest add in each run of `run_length` adds.
  std::vector<std::uint32_t> peaks;
};

// Adds the keys k1 to k<count>.
inline Result<WorkProfile> profile_adds(RedisDict& dict, std::uint32_t count, std::uint32_t run_length) {
  WorkProfile profile;
  for (std::uint32_t i = 0; i < count; ++i) {
    WorkCounter counter;
    const auto added = dict.add(bytes_of("k" + std::to_string(i + 1)), 0, counter);
    if (!added) return std::unexpected(added.error());
    if (i % run_length == 0) profile.peaks.push_back(0);
    profile.peaks.back() = std::max(profile.peaks.back(), counter.work);
    profile.total += counter.work;
  }
  return profile;
}

}  // namespace hashlab
