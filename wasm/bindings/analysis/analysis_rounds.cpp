// optimize: size
#include "core/analysis/rounds.hpp"
#include "core/digest/md5.hpp"
#include "core/digest/sha256.hpp"
#include "wasm/bindings/support/module.hpp"

using namespace hashlab;
using namespace hashlab::js;

struct Md5Schedule {
  unsigned word_index;
  unsigned rotation;
};

EMSCRIPTEN_BINDINGS(analysis_rounds) {
  expose("recordMd5", [](std::uint32_t length) { return record_rounds<Md5Rounds>(input(length)); });
  expose("recordSha256", [](std::uint32_t length) { return record_rounds<Sha256Rounds>(input(length)); });
  expose("md5Schedule", [](unsigned step) {
    return Md5Schedule{Md5Rounds::word_index(step / 16, step), Md5Rounds::rotations[step / 16][step % 4]};
  });
}
