// A message's whole way through a digest, recorded from the round functions that the library runs.
#pragma once

#include <cstdint>
#include <vector>

#include "core/digest/merkle_damgard.hpp"

namespace hashlab {

template <class Rounds>
struct RoundsRecording {
  struct Block {
    std::vector<typename Rounds::Step> steps;
    // After the block's result has been added to the state that it started from.
    ChainState<Rounds> state;
  };

  std::vector<std::uint8_t> padded;
  ChainState<Rounds> initial;
  std::vector<Block> blocks;
  DigestOf<Rounds> digest;
};

template <class Rounds>
RoundsRecording<Rounds> record_rounds(Bytes message) {
  RoundsRecording<Rounds> recording{.padded = {}, .initial = Rounds::initial, .blocks = {}, .digest = {}};
  const std::size_t rest = message.size() % md_block_size;
  const Padding<Rounds> padding(message.last(rest), message.size());
  for (const Bytes part : {message.first(message.size() - rest), padding.blocks()}) {
    recording.padded.insert(recording.padded.end(), part.begin(), part.end());
  }

  ChainState<Rounds> state = Rounds::initial;
  for (std::size_t at = 0; at < recording.padded.size(); at += md_block_size) {
    auto& block = recording.blocks.emplace_back();
    compress_blocks<Rounds>(state, Bytes(recording.padded).subspan(at, md_block_size),
                            [&](const Rounds::Step& step) { block.steps.push_back(step); });
    block.state = state;
  }
  recording.digest = digest_of_state<Rounds>(state);
  return recording;
}

}  // namespace hashlab
