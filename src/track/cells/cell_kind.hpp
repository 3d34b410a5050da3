#pragma once

#include "core/names.hpp"
#include "core/point.hpp"
#include "track/cells/car_id.hpp"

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
    crate,
    flag_spot,
    mud,
    ice,
    dash,
    ramp,
    one_way,
    tunnel
};

template <>
inline constexpr auto names_of<CellKind> =
    names("road", "wall", "obstacle", "wreck", "finish", "checkpoint", "start", "crate",
          "flag_spot", "mud", "ice", "dash", "ramp", "one_way", "tunnel");

/// What a cell does to a car that moves onto it. `travel` carries it out.
enum class Surface : std::uint8_t { open, solid, mud, ice, dash, ramp, one_way, tunnel };

struct CellType {
    CellKind kind = CellKind::road;
    Surface surface = Surface::open;
    /// Its characters in a map, as the program writes them.
    std::u32string_view signs;
    /// What people may type for the first of those.
    std::u32string_view other_spellings = {};
    /// The first track format that has it.
    int format = 1;
    /// The way that a one-way cell points.
    Point arrow = {};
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
    CellType{.kind = CellKind::start, .signs = U"@", .format = 2},
    CellType{.kind = CellKind::start, .signs = U"Ф", .other_spellings = U"ф%", .format = 2},
    CellType{.kind = CellKind::crate, .signs = U"?", .format = 2},
    CellType{.kind = CellKind::flag_spot, .signs = U"F", .format = 2},
    CellType{CellKind::mud, Surface::mud, U"~", U"", 2},
    CellType{CellKind::ice, Surface::ice, U"_", U"", 2},
    CellType{CellKind::dash, Surface::dash, U"!", U"", 2},
    CellType{CellKind::ramp, Surface::ramp, U"=", U"", 2},
    CellType{CellKind::one_way, Surface::one_way, U">", U"", 2, {1, 0}},
    CellType{CellKind::one_way, Surface::one_way, U"<", U"", 2, {-1, 0}},
    CellType{CellKind::one_way, Surface::one_way, U"^", U"", 2, {0, -1}},
    CellType{CellKind::one_way, Surface::one_way, U"v", U"V", 2, {0, 1}},
    // With the Cyrillic А, В and С, which look the same.
    CellType{CellKind::tunnel, Surface::tunnel, U"A", U"\u0410", 2},
    CellType{CellKind::tunnel, Surface::tunnel, U"B", U"\u0412", 2},
    CellType{CellKind::tunnel, Surface::tunnel, U"C", U"\u0421", 2},
    CellType{CellKind::tunnel, Surface::tunnel, U"D", U"", 2}};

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
inline constexpr char32_t flag_spot = sign_of(CellKind::flag_spot);
inline constexpr char32_t mud = sign_of(CellKind::mud);
inline constexpr char32_t ice = sign_of(CellKind::ice);
inline constexpr char32_t dash = sign_of(CellKind::dash);
inline constexpr char32_t ramp = sign_of(CellKind::ramp);
inline constexpr std::u32string_view tunnels = U"ABCD";
} // namespace sign

/// The sign of the one-way cell that points along a straight step.
constexpr char32_t one_way_sign(Point arrow) {
    return std::ranges::find(cell_types, arrow, &CellType::arrow)->signs.front();
}

// These take any spelling. The first three return nothing for a character that is no map sign.

const CellType* type_of(char32_t written);
std::optional<char32_t> map_sign(char32_t written);
std::optional<CellKind> kind_of(char32_t written);
bool is_solid(char32_t written);

inline bool is_checkpoint(char32_t written) {
    return kind_of(written) == CellKind::checkpoint;
}

inline bool is_start(char32_t written) {
    return kind_of(written) == CellKind::start;
}

/// True for road and wall, the only cells that a label may hide.
inline bool may_lie_under_label(char32_t written) {
    return kind_of(written) == CellKind::road || kind_of(written) == CellKind::wall;
}

} // namespace rally86
