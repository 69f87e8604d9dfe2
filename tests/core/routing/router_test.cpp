#include "core/routing/router.hpp"

#include <string>

#include <boost/crc.hpp>
#include <catch2/catch_test_macros.hpp>

#include "core/routing/redis_slot.hpp"

using namespace hashlab;
using namespace hashlab::routing;

TEST_CASE("every scheme routes to live nodes while nodes come and go") {
  for (const Scheme scheme : {Scheme::ring, Scheme::modulo, Scheme::jump, Scheme::rendezvous, Scheme::ketama,
                              Scheme::nginx, Scheme::nginx_consistent}) {
    Router router(scheme);
    CHECK(router.prepare().error().code == "NO_LIVE_NODE");
    REQUIRE(router.add({std::string(max_name_size, 'x')}));
    for (std::uint32_t count = 2; count <= 12; ++count) {
      REQUIRE(router.add({"passing"}));
      REQUIRE(router.add({"node" + std::to_string(count)}));
      router.remove(count - 1);
      const bool first_is_down = router.set_down(0, true).has_value();
      REQUIRE(router.prepare());
      for (int key = 0; key < 50; ++key) {
        const std::uint32_t node = router.route(bytes_of(std::to_string(key)));
        REQUIRE(node < count);
        REQUIRE((node > 0 || !first_is_down));
      }
    }
  }
}

TEST_CASE("nginx splits an address at its last colon, if only digits follow") {
  const auto split = [](std::string_view name) {
    const auto [host, port] = nginx::split_address(name);
    return std::string(host) + "|" + std::string(port);
  };
  CHECK(split("10.0.0.1:80") == "10.0.0.1|80");
  CHECK(split("10.0.0.1") == "10.0.0.1|");
  CHECK(split("[::1]:80") == "[::1]|80");
  CHECK(split("[::1]") == "[::1]|");
  CHECK(split("UNIX:/run/a:1") == "/run/a:1|");
  CHECK(split("80") == "80|");
}

TEST_CASE("the sliced CRC-16 agrees with Boost's at every length") {
  CHECK(crc16(bytes_of("123456789")) == 0x31c3);
  Random random(2);
  for (std::string text; text.size() < 40; text += static_cast<char>(random.next())) {
    boost::crc_xmodem_t expected;
    expected.process_bytes(text.data(), text.size());
    REQUIRE(crc16(bytes_of(text)) == expected.checksum());
  }
}
