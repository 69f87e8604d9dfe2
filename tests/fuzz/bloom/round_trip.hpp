// What holds for any bytes: they are refused, or they load into a working filter that saves them unchanged.
#pragma once

#include <algorithm>
#include <cstdlib>

#include "tests/core/bloom/span_source.hpp"

namespace hashlab {

template <class Filter>
void check_round_trip(Result<Filter> filter, Bytes saved, auto save) {
  if (!filter) return;
  if (!std::ranges::equal(save(*filter), saved)) std::abort();
  const HashPair hash = filter->hash(saved);
  const Result<bool> added = filter->insert(hash);
  if (added && !filter->contains(hash)) std::abort();
}

// Random bytes seldom get past a header, so the input also edits a sound file: pairs of a place and a value.
inline ByteList patched(ByteList bytes, Bytes edits) {
  for (; edits.size() >= 2; edits = edits.subspan(2)) bytes[edits[0] % bytes.size()] = edits[1];
  return bytes;
}

}  // namespace hashlab
