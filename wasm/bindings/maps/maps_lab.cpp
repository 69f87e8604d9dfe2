// Recordings and simulations for the labs java-map, rehash and segments.
#include "core/maps/java_recording.hpp"
#include "core/maps/rehash_experiment.hpp"
#include "core/maps/segments.hpp"
#include "wasm/bindings/support/module.hpp"

using namespace hashlab;
using namespace hashlab::js;

namespace hashlab {

BOOST_DESCRIBE_ENUM(RehashPace, incremental, at_once)

struct PackedJavaRecording {
  std::uint32_t first_capacity;
  std::int32_t first_threshold;
  std::vector<JavaFrame> frames;
  Packed<Buffer<std::int32_t>> entries;
};

struct RecordedWrite {
  SegmentWrite write;
  // The number of keys in each bucket of the segment afterwards.
  Packed<std::vector<std::uint8_t>> loads;
};

struct SegmentRecording {
  SegmentTotals totals;
  std::uint32_t first_capacity;
  std::vector<RecordedWrite> writes;
};

}  // namespace hashlab

namespace {

Result<PackedJavaRecording> record_java_map(JavaHashMap map, const std::vector<JavaOperation>& operations,
                                            std::uint32_t max_capacity) {
  return JavaRecorder(map).run(operations, max_capacity).transform([](JavaRecording&& recording) {
    auto& [capacity, threshold, frames, entries] = recording;
    return PackedJavaRecording{capacity, threshold, std::move(frames), {std::move(entries)}};
  });
}

std::vector<std::uint8_t> loads_of(const JavaHashMap& map) {
  std::vector<std::uint8_t> loads(map.capacity());
  for (std::uint32_t slot = 0; slot < loads.size(); ++slot) {
    for (const JavaEntry* entry = map.first_in(slot); entry != nullptr; entry = entry->next) ++loads[slot];
  }
  return loads;
}

}  // namespace

EMSCRIPTEN_BINDINGS(maps_lab) {
  expose("recordJavaMap", [](std::uint32_t capacity, float load_factor,
                             const std::vector<JavaOperation>& operations, std::uint32_t max_capacity) {
    return JavaHashMap::create(capacity, load_factor).and_then([&](JavaHashMap&& map) {
      return record_java_map(std::move(map), operations, max_capacity);
    });
  });
  expose("recordDict",
         [](const SipSeed& seed, RehashPace pace, const std::vector<DictOperation>& operations) {
           RedisDict dict(seed, pace);
           return record_dict(dict, operations);
         });
  expose("profileAdds",
         [](const SipSeed& seed, RehashPace pace, std::uint32_t count, std::uint32_t run_length) {
           RedisDict dict(seed, pace);
           return profile_adds(dict, count, run_length);
         });
  expose("recordSegments", [](const Workload& workload, std::uint32_t segments) {
    std::vector<RecordedWrite> writes;
    const auto keep = [&](const SegmentWrite& write, const JavaHashMap& map) {
      writes.push_back({write, {loads_of(map)}});
    };
    return SegmentSimulation::run(workload, segments, keep).transform([&](const SegmentTotals& totals) {
      return SegmentRecording{totals, first_segment_capacity(segments), std::move(writes)};
    });
  });
  expose("measureSegments", [](const Workload& workload, std::uint32_t segments) {
    return SegmentSimulation::run(workload, segments, [](const SegmentWrite&, const JavaHashMap&) {});
  });
}
