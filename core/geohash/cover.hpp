// The cells that a shape reaches into, found by halving the world as a geohash does and going on only into
// the halves that the shape's border crosses. Work and memory follow the length of the border, not the area:
// the cells are held as runs of codes, and counted before any is spelled out.
#pragma once

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <optional>

#include "core/base/buffer.hpp"
#include "core/geohash/cell.hpp"

namespace hashlab::geohash {

enum class Overlap : std::uint8_t { none, partial, whole };

// One piece of a shape. It is copied for each half, so it may drop what no longer matters there.
// `narrow` gets a box inside the last one that it got; `effort` is what that call will cost, in steps.
template <class T>
concept Part = requires(T part, const Box& box) {
  { part.narrow(box) } -> std::same_as<Overlap>;
  { part.effort() } -> std::convertible_to<std::uint64_t>;
};

struct CoverOptions {
  std::uint32_t precision;
  // Only the cells that lie wholly inside a part.
  bool inside_only = false;
  // Each full group of 32 becomes its parent, again and again.
  bool merge = false;
  std::uint64_t max_cells;
};

class Cover {
 public:
  explicit Cover(const CoverOptions& options)
      : options_(options),
        // One part's cells may yet merge with another's, so until then only a far larger count is refused.
        part_limit_(options.merge ? std::max(options.max_cells, generous_cells) : options.max_cells),
        steps_left_(steps_per_cell * std::max(options.max_cells, generous_cells)) {}

  [[nodiscard]] const CoverOptions& options() const { return options_; }

  template <Part Piece>
  Result<> add(const Piece& part) {
    steps_left_ += steps_per_edge * part.effort();
    part_cells_ = 0;
    return descend(part, 0, 0);
  }

  // Joins the parts, and counts the cells that `next` will give.
  Result<std::uint64_t> finish() {
    std::ranges::sort(runs_, {}, &Run::first);
    std::size_t kept = 0;
    for (const Run run : runs_) {
      if (kept > 0 && run.first <= runs_[kept - 1].end) {
        runs_[kept - 1].end = std::max(runs_[kept - 1].end, run.end);
      } else {
        runs_[kept++] = run;
      }
    }
    runs_.truncate(kept);
    std::uint64_t count = 0;
    for (const Run run : runs_) count += cells_in(run);
    if (count > options_.max_cells) return too_many();
    return count;
  }

  // In the order of their text.
  std::optional<Cell> next() {
    if (reading_ == runs_.size()) return std::nullopt;
    Run& run = runs_[reading_];
    const Cell cell = take_cell(run);
    if (run.first == run.end) ++reading_;
    return cell;
  }

 private:
  struct Run {
    std::uint64_t first;
    std::uint64_t end;
  };

  // These bound the time spent on a border that is very long but yields few cells.
  static constexpr std::uint64_t generous_cells = 4'000'000;
  static constexpr std::uint64_t steps_per_cell = 16;
  static constexpr std::uint64_t steps_per_edge = 128;

  template <Part Piece>
  Result<> descend(Piece part, std::uint64_t code, std::uint32_t bits) {
    if (part.effort() > steps_left_) return fail("COVER_TOO_INTRICATE", "precision");
    steps_left_ -= part.effort();
    const Overlap overlap = part.narrow(prefix_bounds(code, bits));
    if (overlap == Overlap::partial && bits < options_.precision * letter_bits) {
      if (auto lower = descend(part, code, bits + 1); !lower) return lower;
      return descend(part, code + codes_under(bits + 1), bits + 1);
    }
    if (overlap == Overlap::none || (overlap == Overlap::partial && options_.inside_only)) return {};
    return keep({code, code + codes_under(bits)});
  }

  Result<> keep(Run run) {
    if (part_cells_ > 0 && runs_[runs_.size() - 1].end == run.first) {
      const Run last = runs_[runs_.size() - 1];
      runs_.truncate(runs_.size() - 1);
      part_cells_ -= last_run_cells_;
      run.first = last.first;
    }
    last_run_cells_ = cells_in(run);
    part_cells_ += last_run_cells_;
    if (part_cells_ > part_limit_) return too_many();
    return runs_.push_back(run, "precision");
  }

  // Removes the run's first cell: when merging, the largest that starts there and fits.
  Cell take_cell(Run& run) const {
    Cell cell{run.first, options_.precision};
    while (options_.merge && cell.precision > 1 && parent(cell).code == run.first &&
           codes_under(parent(cell).precision * letter_bits) <= run.end - run.first) {
      cell = parent(cell);
    }
    run.first += codes_under(cell.precision * letter_bits);
    return cell;
  }

  [[nodiscard]] std::uint64_t cells_in(Run run) const {
    std::uint64_t count = 0;
    std::uint64_t size = codes_under(options_.precision * letter_bits);
    // Each round counts the cells at both ends that fill no parent.
    for (; options_.merge && size < codes_under(letter_bits); size <<= letter_bits) {
      const std::uint64_t within_parent = (size << letter_bits) - 1;
      const Run parents{(run.first + within_parent) & ~within_parent, run.end & ~within_parent};
      if (parents.first >= parents.end) break;
      count += (parents.first - run.first + run.end - parents.end) / size;
      run = parents;
    }
    return count + ((run.end - run.first) / size);
  }

  [[nodiscard]] std::unexpected<Error> too_many() const {
    return fail("COVER_TOO_LARGE", "precision", options_.max_cells);
  }

  CoverOptions options_;
  std::uint64_t part_limit_;
  std::uint64_t steps_left_;
  std::uint64_t part_cells_ = 0;
  std::uint64_t last_run_cells_ = 0;
  Buffer<Run> runs_;
  std::size_t reading_ = 0;
};

}  // namespace hashlab::geohash
