#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "core/simhash/index_format.hpp"

using namespace hashlab;

namespace {

// Whatever loads must save as the same bytes, and find each of its own entries.
void check(Bytes bytes) {
  auto index = simhash::load(bytes);
  if (!index) return;
  if (!std::ranges::equal(*simhash::save(*index), bytes)) std::abort();
  Buffer<simhash::Match> matches;
  index->for_each([&](simhash::Id id, simhash::Fingerprint fingerprint) {
    const auto is_it = [&](const simhash::Match& match) { return index->id(match.link) == id; };
    if (!index->near(fingerprint, index->max_distance(), matches)) std::abort();
    if (std::ranges::count_if(matches, is_it) != 1) std::abort();
  });
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  check({data, size});
  // A fuzzer cannot guess a checksum, so the same bytes are tried again inside a right frame.
  std::vector<std::uint8_t> framed{'H', 'L', 'S', 'I', simhash::saved::version};
  framed.insert(framed.end(), data, data + size);
  const std::uint32_t checksum = crc32_compact(framed);
  framed.resize(framed.size() + sizeof checksum);
  store_le(&framed[framed.size() - sizeof checksum], checksum);
  check(framed);
  return 0;
}
