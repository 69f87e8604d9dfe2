#include "core/table/exercise.hpp"
#include "core/table/experiments.hpp"
#include "wasm/bindings/support/module.hpp"

using namespace hashlab;
using namespace hashlab::js;
using namespace hashlab::table;

EMSCRIPTEN_BINDINGS(table_lab) {
  expose("makeExercise", [](std::uint32_t seed) { return make_exercise(seed); });
  expose("createCrawler", [](std::uint32_t most_urls) { return hand_over(Crawler::create(most_urls)); });
  expose_free<Crawler>("freeCrawler");
  expose("crawlTo", [](Crawler& crawler, std::uint32_t urls) { return crawler.crawl_to(urls); });
  expose("scanArray", [](Crawler& crawler, std::uint32_t lookups) { return crawler.scan_array(lookups); });
  expose("askTable", [](Crawler& crawler, std::uint32_t lookups) { return crawler.ask_table(lookups); });
  expose("probesByLoad", [](Strategy strategy, std::uint32_t size, std::uint32_t seed) {
    return probes_by_load(strategy, size, seed);
  });
  expose("spreadUrls", [](std::uint32_t urls, std::uint32_t buckets, std::uint32_t seed,
                          std::uint32_t known_seed) { return spread_urls(urls, buckets, seed, known_seed); });
}
