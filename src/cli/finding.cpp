#include "cli/finding.hpp"

#include "core/text.hpp"
#include "screen/widgets/glyph_check.hpp"

#include <fmt/format.h>

namespace rally86 {

Finding track_finding(const Path& path, const TrackReading& reading, const Options& options) {
    auto [track, problems] = check_reading(reading);
    if (reading.draft) {
        std::ranges::move(check_glyphs(*reading.draft, options.drop_ins.languages()),
                          std::back_inserter(problems));
    }
    const auto lap =
        track && track->circuit ? std::optional{track->circuit->lap_length()} : std::nullopt;
    return {.path = path,
            .problems = std::move(problems),
            .verdict = lap ? Message{"check.circuit", shown(path), *lap}
                           : Message{"check.arena", shown(path)},
            .draft = reading.draft,
            .track = track,
            .lap_length = lap};
}

std::string problems_text(const Finding& finding, const Options& options) {
    std::string text;
    for (const Problem& problem : finding.problems) {
        text += fmt::format("{}: {}: {}\n", shown(finding.path),
                            options.text(message_for("severity", problem.severity)),
                            options.text(problem.in_full()));
        if (problem.cell && finding.draft) {
            text += fmt::format("    {}\n    {:>{}}\n",
                                printable(encode(item(finding.draft->rows, problem.cell->y))), '^',
                                problem.cell->x + 1);
        }
    }
    return text;
}

std::string verdict_text(const Finding& finding, const Options& options) {
    return finding.ok() ? options.text(finding.verdict) + '\n' : "";
}

std::string json_text(const Finding& finding, const Options& options) {
    const auto or_null = [](std::optional<int> number) {
        return number ? std::to_string(*number) : "null";
    };
    std::string problems;
    for (const Problem& problem : finding.problems) {
        const auto cell = problem.cell;
        problems += fmt::format(
            R"({}{{"severity": "{}", "code": "{}", "message": {}, "row": {}, "column": {}}})",
            problems.empty() ? "" : ", ", name_of(problem.severity), problem.code(),
            in_quotes(options.text(problem.in_full())),
            or_null(cell ? std::optional{cell->y + 1} : std::nullopt),
            or_null(cell ? std::optional{cell->x + 1} : std::nullopt));
    }
    return fmt::format(R"({{"file": {}, "ok": {}, "lap_length": {}, "problems": [{}]}})",
                       in_quotes(to_utf8(finding.path)), finding.ok(), or_null(finding.lap_length),
                       problems);
}

} // namespace rally86
