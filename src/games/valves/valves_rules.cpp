#include "games/valves/valves_rules.hpp"

namespace rally86 {

void turn_valve(ValveBoard& board, Point valve) {
    for (const Point cell : board.area()) {
        if (cell.x == valve.x || cell.y == valve.y) {
            board[cell] = board[cell] == Valve::level ? Valve::upright : Valve::level;
        }
    }
}

bool is_solved(const ValveBoard& board) {
    return !contains(board.values(), Valve::upright);
}

// Count the upright valves in a valve's row and column together. With an even side, turning that
// valve changes 2N - 1 of them, and turning any other changes N or 2: so each count's parity is
// flipped by its own valve alone. All must end even, so exactly the odd ones have to be turned.
std::vector<Point> valves_solution(const ValveBoard& board) {
    std::vector<Point> solution;
    for (const Point valve : board.area()) {
        int upright = -static_cast<int>(board[valve]);
        for (int along = 0; along < board.size().width; ++along) {
            upright += static_cast<int>(board[{along, valve.y}]) +
                       static_cast<int>(board[{valve.x, along}]);
        }
        if (upright % 2 == 1) {
            solution.push_back(valve);
        }
    }
    return solution;
}

ValveBoard random_valves(int side, Random& random) {
    ValveBoard board{{side, side}};
    while (is_solved(board)) {
        for (const Point cell : board.area()) {
            board[cell] = static_cast<Valve>(random.below(2));
        }
    }
    return board;
}

} // namespace rally86
