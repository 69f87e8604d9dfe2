// optimize: size
#include "core/simhash/simhash.hpp"

#include <bit>
#include <cstdint>
#include <optional>

#include "core/simhash/index.hpp"
#include "core/simhash/index_format.hpp"
#include "wasm/bindings/support/module.hpp"

namespace {

using namespace hashlab;
using namespace hashlab::js;
using namespace hashlab::simhash;

TextReader reader;
std::optional<FeatureVote> ballot;
Buffer<Match> matches;
// Results of any size. JavaScript copies them at once.
Buffer<std::uint8_t> result_bytes;
Buffer<double> result_weights;

Scheme scheme_of(bool python) { return python ? Scheme::python : Scheme::v1; }

// Hot calls leave a failure for Engine.takeError, and give -1.
template <class T>
std::int32_t or_report(const Result<T>& result, std::int32_t value) {
  if (result) return value;
  report(result.error());
  return -1;
}

// A string id is in the input area; a negative length says that the id is the number.
Id id_of(std::int32_t length, const double& number) {
  if (length >= 0) return {input(length), false};
  return {{reinterpret_cast<const std::uint8_t*>(&number), sizeof number}, true};
}

void expose_fingerprints() {
  // Writes the fingerprints, and gives their number: fewer than `count` after a failure.
  expose("fingerprintBatch", [](std::uint32_t count, bool python) {
    std::uint32_t done = 0;
    for (const Bytes text : batch(count)) {
      const auto fingerprint = reader.fingerprint(text, scheme_of(python));
      if (or_report(fingerprint, 0) < 0) break;
      output<Fingerprint>()[done++] = *fingerprint;
    }
    return done;
  });
  // Writes the address and size of the features, each followed by a space, and the address of the weights.
  expose("listFeatures", [](std::uint32_t length, bool python) {
    result_bytes.truncate(0);
    result_weights.truncate(0);
    Result<> kept;
    const auto read =
        reader.for_each_feature(input(length), scheme_of(python), [&](Bytes text, double weight) {
          const std::size_t start = result_bytes.size();
          if (kept) kept = result_weights.push_back(weight, "text");
          if (kept) kept = result_bytes.resize(start + text.size() + 1, "text");
          if (kept) *std::ranges::copy(text, &result_bytes[start]).out = ' ';
        });
    auto* const out = output<std::uint32_t>();
    out[0] = address_of(result_bytes.data());
    out[1] = result_bytes.size();
    out[2] = address_of(result_weights.data());
    return or_report(read ? kept : read, static_cast<std::int32_t>(result_weights.size()));
  });
  expose("startVote", [](bool python) { ballot.emplace(scheme_of(python)); });
  // The weights come in the output area.
  expose("addVotes", [](std::uint32_t count) {
    const double* weight = output<double>();
    for (const Bytes feature : batch(count)) ballot->add(feature, *weight++);
  });
  // Also writes the tally: each bit's votes in favour, then the total.
  expose("finishVote", [] { return (*output<Tally>() = ballot->finish()).fingerprint(); });
  expose("hammingDistance", [](Fingerprint a, Fingerprint b) { return hamming_distance(a, b); });
}

void expose_index() {
  expose("createIndex", [](std::uint32_t max_distance) { return hand_over<Index>(Index(max_distance)); });
  expose("loadIndex", [](std::uint32_t length) { return hand_over(load(input(length))); });
  expose_free<Index>("freeIndex");
  expose("indexSize", [](Index& index) { return index.size(); });
  expose("indexDistance", [](Index& index) { return index.max_distance(); });
  expose("add", [](Index& index, std::int32_t length, double number, Fingerprint fingerprint) {
    const auto is_new = index.add(id_of(length, number), fingerprint);
    return or_report(is_new, is_new.value_or(false) ? 1 : 0);
  });
  expose("remove", [](Index& index, std::int32_t length, double number) {
    return index.remove(id_of(length, number));
  });
  // Writes the fingerprint, if there is one.
  expose("find", [](Index& index, std::int32_t length, double number) {
    const Entry* entry = index.find(id_of(length, number));
    if (entry != nullptr) *output<Fingerprint>() = entry->fingerprint;
    return entry != nullptr;
  });
  expose("near", [](Index& index, Fingerprint query, std::uint32_t distance) {
    const auto searched = index.near(query, distance, matches);
    return or_report(searched, static_cast<std::int32_t>(matches.size()));
  });
  // Gives the distance of one of the last matches, and writes its id: the size (-1 for a number), then the
  // address or the number.
  expose("readMatch", [](Index& index, std::uint32_t rank) {
    const Id id = index.id(matches[rank].link);
    auto* const out = output<double>();
    out[0] = id.is_number ? -1 : static_cast<double>(id.bytes.size());
    out[1] = id.is_number ? std::bit_cast<double>(load_le<std::uint64_t>(id.bytes.data()))
                          : address_of(id.bytes.data());
    return matches[rank].distance;
  });
  expose("saveIndex", [](Index& index) {
    return save(index).transform([](Buffer<std::uint8_t> bytes) { return Packed{std::move(bytes)}; });
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(simhash) {
  expose_fingerprints();
  expose_index();
}
