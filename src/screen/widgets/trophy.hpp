#pragma once

#include "race/session/medals.hpp"
#include "ui/canvas.hpp"

namespace rally86 {

/// The sign of a medal or a trophy, which tells it from the others in any theme.
constexpr char32_t sign_of(Medal medal) {
    return EnumMap<Medal, char32_t>{{U'◆', U'★', U'●', U'○'}}[medal];
}

constexpr Colour colour_of(Medal medal) {
    return EnumMap<Medal, Colour>{
        {Colour::second, Colour::flag, Colour::third, Colour::first}}[medal];
}

/// Draws a medal's sign at the right end of a list's row, whose text has `style`.
void draw_medal(Canvas& canvas, Rect row, Medal medal, Style style = {});

/// Draws the cup in the middle of an area, with its winner's sign on it if it has one.
void draw_trophy(Canvas& canvas, Rect area, std::optional<CarId> winner = {},
                 Medal metal = Medal::gold);

inline constexpr Size small_trophy_size{7, 4};
void draw_small_trophy(Canvas& canvas, Point corner, Colour colour);

} // namespace rally86
