// For the labs only: the arithmetic of single systems, and what a change of nodes costs.
// optimize: size
#include <cstdint>
#include <vector>

#include "core/routing/kafka.hpp"
#include "core/routing/opensearch.hpp"
#include "core/routing/redis_slot.hpp"
#include "core/routing/resize.hpp"
#include "wasm/bindings/support/module.hpp"

namespace {

using namespace hashlab::js;
using namespace hashlab::routing;
using std::uint32_t;
using Numbers = Packed<std::vector<uint32_t>>;

struct SlotOwners {
  Numbers before;
  Numbers after;
};

struct Comparison {
  Numbers flows;
  std::vector<MissRate> misses;
};

}  // namespace

EMSCRIPTEN_BINDINGS(routing_lab) {
  expose("explainSlot", [](uint32_t length) { return redis_route(input(length)); });
  expose("explainPartition", [](uint32_t length, uint32_t partitions, bool by_crc32) {
    return kafka_route(input(length), partitions, by_crc32);
  });
  expose("explainShard", [](uint32_t id_size, uint32_t routing_size, uint32_t shards, uint32_t routing_shards,
                            uint32_t partition_size) {
    return opensearch_route(input(id_size), input(id_size + routing_size).subspan(id_size),
                            {shards, routing_shards, partition_size});
  });
  expose("leastMoved", [](const std::vector<double>& before, const std::vector<double>& after) {
    return least_moved(before, after);
  });
  expose("dealSlots", [](const std::vector<double>& before, const std::vector<double>& after) {
    std::vector<uint32_t> first(redis_slots, no_node);
    deal_slots(first, before);
    std::vector<uint32_t> second = first;
    deal_slots(second, after);
    return SlotOwners{{std::move(first)}, {std::move(second)}};
  });
  // The input area holds each key's node before, then each key's node after.
  expose("compareOwners", [](uint32_t keys, uint32_t nodes) {
    const Owners owners(reinterpret_cast<const uint32_t*>(input_area.data()), 2 * keys);
    const Owners before = owners.first(keys);
    const Owners after = owners.last(keys);
    return Comparison{{count_flows(before, after, nodes)}, miss_burst(before, after, 1)};
  });
}
