#pragma once

#include "core/checksum.hpp"
#include "core/point.hpp"

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace rally86 {

/// A set of the screen's cells. A column is one machine word, so a whole wave of a search costs a
/// few vector instructions.
class CellSet {
public:
    constexpr CellSet() : columns_{} {}
    explicit CellSet(Point cell) : CellSet() { insert(cell); }
    static CellSet of(std::optional<Point> cell) { return cell ? CellSet{*cell} : CellSet{}; }
    static CellSet of(std::span<const Point> cells) {
        CellSet set;
        set.insert_all(cells);
        return set;
    }
    /// The cells of `area` for which `predicate` is true.
    static CellSet where(Rect area, const auto& predicate) {
        CellSet set;
        for (const Point cell : area) {
            if (predicate(cell)) {
                set.insert(cell);
            }
        }
        return set;
    }
    /// The next wave of a search: `wave.grown() & open`, built in place with no copy.
    CellSet(const CellSet& wave, const CellSet& open);

    bool contains(Point cell) const {
        return whole_screen.contains(cell) && (columns_[column(cell)] & bit(cell)) != 0;
    }
    void insert(Point cell) { columns_[column(cell)] |= bit(cell); }
    void insert_all(const auto& cells) {
        for (const Point cell : cells) {
            insert(cell);
        }
    }
    void erase(Point cell) { columns_[column(cell)] &= ~bit(cell); }

    bool empty() const { return *this == CellSet{}; }
    int size() const;
    /// The cell at `index`, counting down each column from the left.
    Point nth(int index) const;
    /// Every cell, in reading order.
    std::vector<Point> cells() const;
    /// Visits every cell, down each column from the left.
    void for_each(const auto& visit) const {
        for (int x = 0; x < screen_size.width; ++x) {
            for (std::uint32_t bits = columns_[column({x, 0})]; bits != 0;
                 bits = without_lowest(bits)) {
                visit(Point{x, std::countr_zero(bits)});
            }
        }
    }

    /// Visits those of the cells that are one move from `centre`. It may erase them.
    void for_each_around(Point centre, const auto& visit) const {
        // The 3×3 block round the centre, with four bits for each column and the top cell lowest.
        constexpr int bits_per_column = 4;
        constexpr unsigned three_rows = 0b111U;
        constexpr unsigned centre_bit = 1U << (bits_per_column + 1);
        unsigned block = 0;
        for (int x = 0; x < 3; ++x) {
            // With an empty row added on top, the row above the centre is bit `centre.y`.
            const std::uint32_t padded = columns_[column(centre + Point{x - 1, 0})] << 1U;
            const unsigned rows = (padded >> centre.y) & three_rows;
            block |= rows << (bits_per_column * x);
        }
        for (block &= ~centre_bit; block != 0; block = without_lowest(block)) {
            const int place = std::countr_zero(block);
            visit(centre + Point{place / bits_per_column - 1, place % bits_per_column - 1});
        }
    }
    /// These cells, and all that are one move from them.
    CellSet grown() const;
    /// Adds all the open cells that can be reached from these.
    void spread_over(const CellSet& open);
    /// Adds `cells - left_out`, with no copy.
    void insert_except(const CellSet& cells, const CellSet& left_out);

    void add_to(Checksum& sum) const {
        for (const std::uint32_t bits : columns_) {
            sum.add(bits);
        }
    }

    friend CellSet operator&(CellSet a, const CellSet& b) {
        for (std::size_t x = 0; x < column_count; ++x) {
            a.columns_[x] &= b.columns_[x];
        }
        return a;
    }
    friend CellSet operator|(CellSet a, const CellSet& b) {
        for (std::size_t x = 0; x < column_count; ++x) {
            a.columns_[x] |= b.columns_[x];
        }
        return a;
    }
    friend CellSet operator-(CellSet a, const CellSet& b) {
        for (std::size_t x = 0; x < column_count; ++x) {
            a.columns_[x] &= ~b.columns_[x];
        }
        return a;
    }
    bool operator==(const CellSet&) const = default;

private:
    // One column on each side stays empty, so that growing needs no test at the edges.
    static constexpr std::size_t column_count = screen_size.width + 2;

    static std::size_t column(Point cell) { return static_cast<std::size_t>(cell.x) + 1; }
    static std::uint32_t without_lowest(std::uint32_t bits) { return bits & (bits - 1); }
    static std::uint32_t bit(Point cell) { return 1U << static_cast<unsigned>(cell.y); }

    std::array<std::uint32_t, column_count> columns_;
};

} // namespace rally86
