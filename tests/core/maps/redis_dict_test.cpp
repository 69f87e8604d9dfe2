#include "core/maps/redis_dict.hpp"

#include <deque>
#include <set>

#include <catch2/catch_test_macros.hpp>

#include "core/base/random.hpp"
#include "core/maps/rehash_experiment.hpp"

using namespace hashlab;

namespace {

using IdTable = std::vector<std::deque<EntryId>>;

// Rebuilds both tables from the facts alone.
struct DictReplay {
  std::array<IdTable, 2> tables;

  void operator()(const dict_fact::Allocated& fact) { tables[fact.table].resize(fact.size); }
  void operator()(const dict_fact::Swapped& /*fact*/) { tables[0] = std::exchange(tables[1], {}); }
  void operator()(const dict_fact::Added& fact) { tables[fact.table][fact.slot].push_front(fact.id); }
  void operator()(const dict_fact::Removed& fact) { std::erase(tables[fact.table][fact.slot], fact.id); }
  void operator()(const dict_fact::Moved& fact) {
    tables[0][fact.from].pop_front();
    tables[1][fact.to].push_front(fact.id);
  }
  void operator()(const auto& /*fact*/) {}
};

IdTable ids_in(const Chains<DictEntry>& table) {
  IdTable ids(table.capacity());
  for (std::uint32_t slot = 0; slot < ids.size(); ++slot) {
    for (const DictEntry* entry = table[slot]; entry != nullptr; entry = entry->next)
      ids[slot].push_back(entry->id);
  }
  return ids;
}

}  // namespace

TEST_CASE("a dict holds what std::set holds, and replaying its facts gives its tables") {
  for (std::uint8_t seed = 0; seed < 20; ++seed) {
    Random random(seed);
    RedisDict dict({seed}, seed % 2 == 0 ? RehashPace::incremental : RehashPace::at_once);
    std::set<std::string> expected;
    DictReplay replay;
    for (EntryId id = 0; id < 2000; ++id) {
      const std::string key = std::to_string(random.below(10 + (seed * 8U)));
      const std::uint32_t roll = random.below(20);
      if (roll == 0) {
        REQUIRE(dict.resize(replay));
      } else if (roll < 4) {
        REQUIRE(dict.find(bytes_of(key), replay).ok == expected.contains(key));
      } else if (id % 1000 < 300) {
        REQUIRE(dict.add(bytes_of(key), id, replay)->ok == expected.insert(key).second);
      } else {
        REQUIRE(dict.remove(bytes_of(key), replay).ok == (expected.erase(key) == 1));
      }
      if (id % 50 == 0) REQUIRE(replay.tables == std::array{ids_in(dict.table(0)), ids_in(dict.table(1))});
    }
    CHECK(dict.state().used[0] + dict.state().used[1] == expected.size());
  }
}

TEST_CASE("a rehash step gives up after ten empty buckets") {
  RedisDict dict({});
  for (int i = 0; i < 2000; ++i) REQUIRE(dict.add(bytes_of(std::to_string(i)), i));
  for (int i = 1; i < 2000; ++i) REQUIRE(dict.remove(bytes_of(std::to_string(i))).ok);
  REQUIRE(dict.resize()->ok);
  CHECK_FALSE(dict.resize()->ok);
  const std::uint64_t slot = dict.hash(bytes_of("0")) % 2048;
  std::uint64_t steps = 0;
  for (; dict.state().rehash_index != -1; ++steps) REQUIRE(dict.find(bytes_of("0")).ok);
  CHECK(steps == (slot / 10) + 1);
}
