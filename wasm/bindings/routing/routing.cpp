// Routers, and the functions of single systems. Keys and names are in the input area.
#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "core/routing/kafka.hpp"
#include "core/routing/opensearch.hpp"
#include "core/routing/redis_slot.hpp"
#include "core/routing/router.hpp"
#include "wasm/bindings/support/module.hpp"

namespace {

using namespace hashlab;
using namespace hashlab::js;
using namespace hashlab::routing;
using std::int32_t;
using std::uint32_t;

// A hot call returns a signed number, so that no_node and failure both reach JavaScript as -1.
int32_t to_signed(uint32_t number) { return static_cast<int32_t>(number); }

int32_t refuse(const Error& error) {
  report(error);
  return -1;
}

void expose_router() {
  expose("createRouter", [](Scheme scheme, uint32_t virtual_nodes) {
    return hand_over<Router>(Router(scheme, virtual_nodes));
  });
  expose_free<Router>("freeRouter");
  expose("addNode", [](Router& router, uint32_t length, double weight, bool down) {
    return router.add({text_of(input(length)), weight, down});
  });
  expose("removeNode", [](Router& router, uint32_t node) { router.remove(node); });
  expose("setDown", [](Router& router, uint32_t node, bool down) { return router.set_down(node, down); });
  expose("prepare", [](Router& router) { return router.prepare(); });
  expose("route", [](Router& router, uint32_t length) { return to_signed(router.route(input(length))); });
  expose("routeMany", [](Router& router, uint32_t count) {
    std::ranges::transform(batch(count), output<uint32_t>(), [&](Bytes key) { return router.route(key); });
  });
  // The index of the first replica in the heap's words.
  expose("replicas", [](Router& router, uint32_t length, uint32_t count) {
    const auto nodes = router.replicas(input(length), count);
    return nodes ? to_signed(address_of(nodes->data()) / sizeof(uint32_t)) : refuse(nodes.error());
  });
  expose("shares", [](Router& router) { return router.shares(); });
}

void expose_systems() {
  expose("jumpHash", [](std::uint64_t key, uint32_t buckets) { return to_signed(jump_hash(key, buckets)); });
  expose("redisSlot", [](uint32_t length) { return to_signed(redis_route(input(length)).slot); });
  expose("kafkaPartition", [](uint32_t length, uint32_t partitions, bool by_crc32) {
    return to_signed(kafka_route(input(length), partitions, by_crc32).partition);
  });
  // The routing value follows the id.
  expose("openSearchShard", [](uint32_t id_size, uint32_t routing_size, uint32_t shards,
                               uint32_t routing_shards, uint32_t partition_size) {
    const auto route = opensearch_route(input(id_size), input(id_size + routing_size).subspan(id_size),
                                        {shards, routing_shards, partition_size});
    return route ? to_signed(route->shard) : refuse(route.error());
  });
}

// For the labs, but they need the routers in this module's memory.
void expose_explanations() {
  expose("explainRoute", [](Router& router, uint32_t length) {
    Recorder<Reached, Tried> recorder;
    router.explain(input(length), recorder);
    return recorder.facts;
  });
  // Each point's position, then its node.
  expose("points", [](Router& router) {
    std::vector<uint32_t> numbers;
    router.ring().for_each_arc([&](Point point, double /*positions*/) {
      for (const uint32_t number : {point.position, point.node}) numbers.push_back(number);
    });
    return Packed{std::move(numbers)};
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(routing) {
  expose_router();
  expose_systems();
  expose_explanations();
}
