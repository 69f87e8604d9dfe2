#include "core/maps/java_hash_map.hpp"

#include <map>
#include <set>

#include <catch2/catch_test_macros.hpp>

#include "core/base/random.hpp"
#include "core/maps/java_recording.hpp"

using namespace hashlab;

namespace {

// The number of black nodes on every path down, or -1 if the tree breaks a rule.
int black_height(const JavaEntry* node, const JavaEntry* parent) {
  if (node == nullptr) return 0;
  const bool red = node->color == NodeColor::red;
  const bool ordered = (node->left == nullptr || node->left->key() < node->key()) &&
                       (node->right == nullptr || node->key() < node->right->key());
  if (!ordered || node->parent != parent || (red && (parent == nullptr || parent->color == NodeColor::red)))
    return -1;
  const int left = black_height(node->left, node);
  return left >= 0 && left == black_height(node->right, node) ? left + (red ? 0 : 1) : -1;
}

}  // namespace

TEST_CASE("a String hashes as in Java") {
  CHECK(JavaKey::of(u"hello").hash_code() == 99162322);
  CHECK(JavaKey::of(u"polygenelubricants").hash_code() == std::numeric_limits<std::int32_t>::min());
  CHECK(JavaKey::of(u"Aa").spread == JavaKey::of(u"BB").spread);
}

TEST_CASE("a Java map holds what std::set holds, in sound red-black trees") {
  for (std::uint32_t seed = 0; seed < 30; ++seed) {
    Random random(seed);
    auto map = JavaHashMap::create(random.below(100), 0.25F * static_cast<float>(1 + random.below(12)));
    std::set<std::int32_t> expected;
    for (int i = 0; i < 1200; ++i) {
      const auto number = static_cast<std::int32_t>(random.below(200) << (4 + (seed % 5)));
      if (random.below(10) < (i % 600 < 300 ? 8U : 1U)) {
        REQUIRE(map->put(JavaKey::of(number), number)->ok == expected.insert(number).second);
      } else {
        REQUIRE(map->remove(JavaKey::of(number)).ok == (expected.erase(number) == 1));
      }
      const JavaEntry* first = map->first_in(map->find(JavaKey::of(number)).slot);
      if (first != nullptr && first->color != NodeColor::none) REQUIRE(black_height(first, nullptr) > 0);
    }
    std::multiset<std::int32_t> held;
    for (std::uint32_t slot = 0; slot < map->capacity(); ++slot) {
      for (const JavaEntry* entry = map->first_in(slot); entry != nullptr; entry = entry->next)
        held.insert(entry->id);
    }
    REQUIRE(std::ranges::equal(held, expected));
  }
}

TEST_CASE("replaying a Java recording gives the final buckets") {
  Random random(7);
  std::vector<JavaOperation> operations(500);
  for (JavaOperation& operation : operations) operation = {random.below(3) == 0, random.below(150) * 32, {}};
  auto map = JavaHashMap::create();
  const auto recording = JavaRecorder(*map).run(operations, 1024);
  REQUIRE(recording);

  std::map<std::uint32_t, std::span<const std::int32_t>> replayed;
  for (const JavaFrame& frame : recording->frames) {
    for (const auto& [slot, begin, end] : frame.changes) {
      replayed[slot] = std::span(recording->entries).subspan(begin, end - begin);
    }
  }
  for (std::uint32_t slot = 0; slot < map->capacity(); ++slot) {
    Buffer<std::int32_t> actual;
    REQUIRE(describe_bucket(map->first_in(slot), actual));
    REQUIRE(std::ranges::equal(replayed[slot], actual));
  }
}
