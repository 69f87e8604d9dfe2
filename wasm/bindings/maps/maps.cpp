// JavaHashMap and RedisDict. A key arrives in the input area, and an outcome leaves in the output area.
#include "core/maps/layout.hpp"
#include "core/maps/redis_dict.hpp"
#include "wasm/bindings/support/module.hpp"

using namespace hashlab;
using namespace hashlab::js;

namespace {

using Numbers = Packed<Buffer<std::int32_t>>;

Numbers packed(Buffer<std::int32_t>&& numbers) { return {std::move(numbers)}; }

// `value` is the Integer, or the String's length in UTF-16 units.
JavaKey java_key(bool is_string, std::int32_t value) {
  if (!is_string) return JavaKey::of(value);
  return JavaKey::of({reinterpret_cast<const char16_t*>(input_area.data()), static_cast<std::size_t>(value)});
}

bool give(const DictOutcome& outcome) {
  std::ranges::copy(std::array{static_cast<std::uint32_t>(outcome.id), outcome.slot, outcome.table},
                    output<std::uint32_t>());
  return outcome.ok;
}

bool give(const JavaOutcome& outcome) { return give(DictOutcome{outcome.ok, 0, outcome.slot, outcome.id}); }

template <class Outcome>
Result<bool> give(const Result<Outcome>& outcome) {
  return outcome.transform([](const Outcome& value) { return give(value); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(java_hash_map) {
  expose("mapCreate", [](std::uint32_t capacity, float load_factor) {
    return hand_over(JavaHashMap::create(capacity, load_factor));
  });
  expose_free<JavaHashMap>("mapFree");
  expose("mapPut", [](JavaHashMap& map, bool is_string, std::int32_t value, EntryId id) {
    return give(map.put(java_key(is_string, value), id));
  });
  expose("mapFind", [](JavaHashMap& map, bool is_string, std::int32_t value) {
    return give(map.find(java_key(is_string, value)));
  });
  expose("mapRemove", [](JavaHashMap& map, bool is_string, std::int32_t value) {
    return give(map.remove(java_key(is_string, value)));
  });
  expose("mapSize", [](JavaHashMap& map) { return map.size(); });
  expose("mapCapacity", [](JavaHashMap& map) { return map.capacity(); });
  expose("mapThreshold", [](JavaHashMap& map) { return map.threshold(); });
  expose("mapKeys", [](JavaHashMap& map) {
    const auto first_in = [&](std::uint32_t slot) { return map.first_in(slot); };
    return list_keys(map.capacity(), map.size(), first_in).transform(packed);
  });
  expose("mapBucket", [](JavaHashMap& map, std::uint32_t slot) {
    Buffer<std::int32_t> numbers;
    return describe_bucket(map.first_in(slot), numbers).transform([&] { return packed(std::move(numbers)); });
  });
}

EMSCRIPTEN_BINDINGS(redis_dict) {
  expose("dictCreate", [] {
    SipSeed seed;
    std::ranges::copy(input(seed.size()), seed.begin());
    return hand_over(Result<RedisDict>(RedisDict(seed)));
  });
  expose_free<RedisDict>("dictFree");
  expose("dictAdd",
         [](RedisDict& dict, std::uint32_t length, EntryId id) { return give(dict.add(input(length), id)); });
  expose("dictFind", [](RedisDict& dict, std::uint32_t length) { return give(dict.find(input(length))); });
  expose("dictDelete",
         [](RedisDict& dict, std::uint32_t length) { return give(dict.remove(input(length))); });
  expose("dictResize", [](RedisDict& dict) { return give(dict.resize()); });
  expose("dictHash", [](RedisDict& dict, std::uint32_t length) { return dict.hash(input(length)); });
  expose("dictState", [](RedisDict& dict) { return dict.state(); });
  expose("dictKeys", [](RedisDict& dict, std::uint32_t index) {
    const auto& table = dict.table(index);
    const auto first_in = [&](std::uint32_t slot) { return table[slot]; };
    return list_keys(table.capacity(), dict.state().used[index], first_in).transform(packed);
  });
}
