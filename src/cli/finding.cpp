#include "cli/finding.hpp"

#include "core/text.hpp"
#include "screen/glyph_check.hpp"

#include <fmt/format.h>

namespace rally86 {

namespace {

Message verdict_on_track(const Path& path, const SharedTrack& track) {
    return track && track->circuit
               ? Message{"check.circuit", shown(path), track->circuit->lap_length()}
               : Message{"check.arena", shown(path)};
}

} // namespace

Finding track_finding(const Path& path, const TrackReading& reading, const Options& options) {
    auto [track, problems] = check_reading(reading);
    if (reading.draft) {
        std::ranges::move(check_glyphs(*reading.draft, options.drop_ins.languages()),
                          std::back_inserter(problems));
    }
    return {path, std::move(problems), verdict_on_track(path, track), reading.draft, track};
}

Finding mod_finding(const Path& path, const Mod& mod) {
    return {path, mod.problems,
            mod.pack ? Message{"check.pack", shown(path), mod.pack->races.size()}
                     : verdict_on_track(path, mod.track),
            std::nullopt, mod.track};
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
    return finding.ok() ? options.line(finding.verdict) : "";
}

std::string json_text(const Finding& finding, const Options& options) {
    std::string problems;
    for (const Problem& problem : finding.problems) {
        const auto cell = problem.cell;
        problems += fmt::format(
            R"({}{{"severity": "{}", "code": "{}", "message": {}, "row": {}, "column": {}}})",
            problems.empty() ? "" : ", ", name_of(problem.severity), problem.code(),
            in_quotes(options.text(problem.in_full())), cell ? std::to_string(cell->y + 1) : "null",
            cell ? std::to_string(cell->x + 1) : "null");
    }
    const SharedTrack& track = finding.track;
    const std::string lap_length =
        track && track->circuit ? std::to_string(track->circuit->lap_length()) : "null";
    return fmt::format(R"({{"file": {}, "ok": {}, "lap_length": {}, "problems": [{}]}})",
                       in_quotes(to_utf8(finding.path)), finding.ok(), lap_length, problems);
}

} // namespace rally86
