#pragma once

#include "track/car_id.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace rally86 {

enum class CellKind : std::uint8_t {
    road,
    wall,
    obstacle,
    wreck,
    finish,
    checkpoint,
    start,
    crate
};

/// What a cell does to a car that moves onto it. `Terrain` carries it out.
enum class Surface : std::uint8_t { open, solid };

struct CellType {
    CellKind kind = CellKind::road;
    Surface surface = Surface::open;
    /// Its characters in a map, as the program writes them.
    std::u32string_view signs;
    /// What people may type for the first of those.
    std::u32string_view other_spellings = {};
    /// `import` takes it for a cell. Otherwise it is text in a drawing.
    bool in_drawings = true;
};

/// Everything that a map may hold.
inline constexpr std::array cell_types{
    CellType{CellKind::road, Surface::open, U" ", U".\u00A0"},
    CellType{CellKind::wall, Surface::solid, U"X", U"x#\u0425\u0445"}, // With the Cyrillic Х and х.
    CellType{CellKind::obstacle, Surface::solid, U"+"},
    CellType{CellKind::wreck, Surface::solid, U"*"},
    CellType{CellKind::finish, Surface::open, U":"},
    CellType{CellKind::checkpoint, Surface::open, U"123456789"},
    CellType{CellKind::start, Surface::open, U"$"},
    CellType{CellKind::start, Surface::open, U"Ж", U"ж&"},
    CellType{.kind = CellKind::start, .signs = U"@", .in_drawings = false},
    CellType{
        .kind = CellKind::start, .signs = U"Ф", .other_spellings = U"ф%", .in_drawings = false},
    CellType{.kind = CellKind::crate, .signs = U"?", .in_drawings = false}};

/// The usual spelling of a kind of cell.
constexpr char32_t sign_of(CellKind kind) {
    return std::ranges::find(cell_types, kind, &CellType::kind)->signs.front();
}

namespace sign {
inline constexpr char32_t road = sign_of(CellKind::road);
inline constexpr char32_t wall = sign_of(CellKind::wall);
inline constexpr char32_t obstacle = sign_of(CellKind::obstacle);
inline constexpr char32_t wreck = sign_of(CellKind::wreck);
inline constexpr char32_t finish = sign_of(CellKind::finish);
inline constexpr char32_t crate = sign_of(CellKind::crate);
} // namespace sign

// These take a character in any spelling. The first two return nullopt if it means nothing in a
// map.

std::optional<char32_t> map_sign(char32_t written);
std::optional<CellKind> kind_of(char32_t written);
bool is_solid(char32_t written);
bool is_cell_in_drawings(char32_t written);

inline bool is_checkpoint(char32_t written) {
    return kind_of(written) == CellKind::checkpoint;
}

inline bool is_start(char32_t written) {
    return kind_of(written) == CellKind::start;
}

} // namespace rally86
