#include "screen/widgets/problem_list.hpp"

#include "core/text.hpp"

namespace rally86 {

void draw_problems(Canvas& canvas, Rect area, const Problems& problems, const Context& context) {
    const int last_row = area.height - 1;
    int row = 0;
    int left_out = count_of(problems);
    for (const Severity severity : all_of<Severity>()) {
        for (const Problem& problem : problems) {
            if (problem.severity != severity || row >= last_row) {
                continue;
            }
            const auto lines = wrap_text(context.text(problem.in_full()), area.width);
            // The first is shown even if only its beginning fits.
            const bool fits = row == 0 || row + count_of(lines) <= last_row;
            for (int line = 0; fits && line < std::min(count_of(lines), last_row); ++line) {
                canvas.write(area.row(row + line), item(lines, line),
                             {severity == Severity::error ? Colour::text : Colour::dim});
            }
            left_out -= fits ? 1 : 0;
            row += count_of(lines) + 1;
        }
    }
    if (left_out > 0) {
        canvas.write(area.row(last_row),
                     context.text(context.fitting_key("problems.more"), left_out),
                     {Colour::accent});
    }
}

} // namespace rally86
