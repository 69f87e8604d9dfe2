// optimize: size
#include "core/table/table.hpp"

#include "core/table/search_lengths.hpp"
#include "wasm/bindings/support/module.hpp"

using namespace hashlab;
using namespace hashlab::js;
using namespace hashlab::table;

namespace {

// Lists go to JavaScript as doubles in one area, which is far smaller and faster than building objects here.
// Each call returns the area's address, and the area starts with its own length.
class Numbers {
 public:
  void restart() {
    if (items_.capacity() > kept_capacity) items_ = {};
    items_.truncate(0);
    error_ = {};
    add(0);
  }

  void add(double number) {
    if (auto added = items_.push_back(number, "this"); !added) error_ = added;
  }

  // A step is the number of its type, then its fields: wasm/src/table/steps.ts reads them.
  void operator()(const Hashed& step) { add_each(0, step.slot, step.k, step.step); }
  void operator()(const Probe& step) {
    add_each(1, step.slot, step.attempt, step.offset, step.holds, step.id);
  }
  void operator()(const Place& step) { add_each(2, step.slot, step.position, step.id); }
  void operator()(const Remove& step) { add_each(3, step.slot, step.position, step.id); }
  void operator()(const Grow& step) { add_each(4, step.size); }
  void operator()(const Move& step) {
    add_each(5, step.slot, step.position, step.id, step.from, step.home, step.attempt);
  }

  Result<std::uint32_t> finish() {
    if (!error_) return std::unexpected(error_.error());
    items_[0] = items_.size();
    return address_of(items_.data());
  }

 private:
  static constexpr std::size_t kept_capacity = 1 << 16;

  void add_each(auto... fields) { (add(static_cast<double>(fields)), ...); }

  Buffer<double> items_;
  Result<> error_;
};

Numbers numbers;

enum class Operation : std::uint8_t { insert, find, erase };

// The steps, then ok and the slot.
Result<std::uint32_t> operate(Table& table, Operation operation, const Result<Key>& key) {
  if (!key) return std::unexpected(key.error());
  numbers.restart();
  const auto outcome = operation == Operation::insert ? table.insert(*key, numbers)
                       : operation == Operation::find ? table.find(*key, numbers)
                                                      : table.erase(*key, numbers);
  if (!outcome) return std::unexpected(outcome.error());
  numbers.add(outcome->ok ? 1 : 0);
  numbers.add(outcome->slot == no_slot ? -1.0 : outcome->slot);
  return numbers.finish();
}

// For each slot, its ids and then 0, or -1 for a tombstone.
Result<std::uint32_t> list_slots(const Slots& slots) {
  numbers.restart();
  for (std::uint32_t slot = 0; slot < slots.scheme().size; ++slot) {
    for (KeyId id = slots.first(slot); id != empty; id = slots.next(id)) numbers.add(id);
    numbers.add(slots.cell(slot) == tombstone ? -1 : 0);
  }
  return numbers.finish();
}

// The sequences for each home, then each home's total. `homes` 0 asks for the hash's own number.
Result<std::uint32_t> list_miss_costs(const Slots& slots, std::uint32_t homes, bool count_null) {
  const auto costs = MissCosts::count(slots, homes == 0 ? slots.scheme().homes() : homes, count_null);
  if (!costs) return std::unexpected(costs.error());
  numbers.restart();
  numbers.add(costs->sequences());
  for (const double total : costs->totals()) numbers.add(total);
  return numbers.finish();
}

}  // namespace

EMSCRIPTEN_BINDINGS(table) {
  expose("create", [](const Options& options) { return hand_over(Table::create(options)); });
  expose_free<Table>("free");
  expose("onInteger", [](Table& table, std::uint32_t operation, double key) {
    return operate(table, static_cast<Operation>(operation), Key{static_cast<std::int64_t>(key)});
  });
  expose("onText", [](Table& table, std::uint32_t operation, std::uint32_t length) {
    return operate(table, static_cast<Operation>(operation), table.key_of(input(length)));
  });
  expose("size", [](Table& table) { return table.size(); });
  expose("count", [](Table& table) { return table.count(); });
  expose("formula", [](Table& table, bool probe) -> std::string_view {
    const Scheme& scheme = table.slots().scheme();
    return (probe ? scheme.probe : scheme.hash).printed();
  });
  expose("slots", [](Table& table) { return list_slots(table.slots()); });
  expose("hitTotal", [](Table& table) { return static_cast<double>(hit_total(table.slots())); });
  expose("missCosts", [](Table& table, std::uint32_t homes, bool count_null) {
    return list_miss_costs(table.slots(), homes, count_null);
  });
}
