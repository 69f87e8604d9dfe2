// From a text, or from a caller's own features, to the votes that make a fingerprint.
#pragma once

#include <cstdint>

#include "core/base/buffer.hpp"
#include "core/simhash/feature_counts.hpp"
#include "core/simhash/scheme_python.hpp"
#include "core/simhash/scheme_v1.hpp"
#include "core/simhash/tally.hpp"

namespace hashlab::simhash {

enum class Scheme : std::uint8_t { v1, python };

// Keeps its working memory from one text to the next. Texts must be valid UTF-8.
class TextReader {
 public:
  Result<Fingerprint> fingerprint(Bytes text, Scheme scheme) {
    if (scheme == Scheme::python) {
      return make_room(text).transform(
          [&] { return python::vote(python::word_characters(text, folded_.data())).fingerprint(); });
    }
    return count(text, scheme).transform([&] {
      return v1::vote(counts_.features(), weights_).fingerprint();
    });
  }

  // Calls visit(feature, weight) for each distinct feature, in order of first occurrence; stems come last.
  Result<> for_each_feature(Bytes text, Scheme scheme, auto visit) {
    return count(text, scheme).transform([&] {
      for (const Feature& feature : counts_.features()) {
        if (feature.count == 0) continue;
        visit(feature.text, scheme == Scheme::v1 ? weights_.of(feature.count) : feature.count);
      }
    });
  }

 private:
  // Whole words and vectors are read and written past the last character.
  static constexpr std::size_t slack = 32;

  Result<> make_room(Bytes text) {
    return folded_.reserve((std::uint64_t{text.size()} * unicode::max_growth) + slack, "text");
  }

  [[gnu::noinline]] Result<> count(Bytes text, Scheme scheme) {
    if (auto room = make_room(text); !room) return room;
    counts_.restart(text.size());
    if (scheme == Scheme::v1) {
      v1::Splitter(folded_.data(), counts_).split(text);
    } else {
      python::for_each_window(python::word_characters(text, folded_.data()),
                              [&](Bytes window) { counts_.add(window); });
    }
    if (auto counted = counts_.finish(); !counted) return counted;
    if (counts_.features().empty()) return fail("NO_FEATURES", "text");
    if (scheme == Scheme::python) return {};
    weights_ = v1::Weights(counts_);
    return v1::share_with_stems(counts_);
  }

  Buffer<std::uint8_t> folded_;
  FeatureCounts counts_;
  v1::Weights weights_;
};

// Takes features as they are: nothing is folded or split. Weights are finite and not negative.
class FeatureVote {
 public:
  explicit FeatureVote(Scheme scheme) : scheme_(scheme) {}

  void add(Bytes feature, double weight) {
    if (scheme_ == Scheme::python) {
      ordered_.add(python::feature_hash(feature), weight);
    } else {
      tally_.add(feature_hash(feature), weight);
    }
  }

  const Tally& finish() {
    if (scheme_ == Scheme::python) tally_ = ordered_.finish();
    return tally_;
  }

 private:
  Scheme scheme_;
  Tally tally_;
  python::OrderedTally ordered_;
};

}  // namespace hashlab::simhash
